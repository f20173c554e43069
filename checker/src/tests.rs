//! By brute force: every loop that a claim denies satisfies every line that is accepted.

use std::collections::BTreeSet;

use testkit::rand::Rng;
use testkit::rand::seq::IteratorRandom;
use testkit::{Family, Grid, Random, brute};

use crate::answer::{Claim, read};
use crate::board::{Board, Shape};
use crate::formula::Denied;
use crate::var::{Var, rectangle};

/// The names of the variables that are 1 for a loop, worked out afresh from its posts.
struct Truth {
    names: BTreeSet<String>,
    length: usize,
}

impl Truth {
    fn of(posts: &[brute::Post], grid: &Grid) -> Truth {
        let mut names = BTreeSet::new();
        for (&a, &b) in posts.iter().zip(posts.iter().cycle().skip(1)) {
            let (letter, (row, col)) = (if a.0 == b.0 { 'h' } else { 'v' }, a.min(b));
            names.extend([format!("p{}_{}", a.0, a.1), format!("{letter}{row}_{col}")]);
        }
        for row in 0..grid.rows() {
            let mut is_inside = false;
            for col in 0..grid.cols() {
                is_inside ^= names.contains(&format!("v{row}_{col}"));
                let is_buried = is_inside && !posts.contains(&(row, col));
                names.extend(is_inside.then(|| format!("c{row}_{col}")));
                names.extend(is_buried.then(|| format!("b{row}_{col}")));
            }
        }
        Truth { names, length: posts.len() }
    }

    fn all(grid: &Grid) -> Vec<Truth> {
        brute::loops(grid).iter().map(|posts| Truth::of(posts, grid)).collect()
    }

    fn satisfies(&self, line: &str) -> bool {
        let words = Vec::from_iter(line.split(' '));
        let [_label, terms @ .., ">=", least, ";"] = &words[..] else { panic!("{line}") };
        let holds =
            |name: &str| self.names.contains(name.trim_start_matches('~')) != name.starts_with('~');
        let factors = terms.chunks(2).filter(|term| holds(term[1])).map(|term| term[0]);
        factors.map(|factor| factor.parse::<i32>().unwrap()).sum::<i32>() >= least.parse().unwrap()
    }
}

fn blank(rows: i32, cols: i32, longer_than: usize) -> (Denied, Vec<Truth>) {
    let mut loops = Truth::all(&Grid::blank(rows as usize, cols as usize));
    loops.retain(|truth| truth.length > longer_than);
    let board = Board { shape: Shape::Squares { rows, cols }, clues: Vec::new() };
    (Denied { board, longer_than, other_than: None }, loops)
}

fn json(grid: &Grid, fields: &str) -> String {
    let (rows, cols) = (grid.rows(), grid.cols());
    let cell = |row, col| grid.clue(row, col).map_or('-', |clue| char::from(b'0' + clue));
    let clues =
        Vec::from_iter((0..rows).map(|row| String::from_iter((0..cols).map(|col| cell(row, col)))));
    format!(r#"{{"rows":{rows},"cols":{cols},"clues":{clues:?},{fields}}}"#)
}

#[test]
fn the_rules_admit_just_the_loops_that_the_claim_denies() {
    let (rng, candidates) = (&mut testkit::seeded(1), Truth::all(&Grid::blank(3, 3)));
    let mut denials = 0;
    for _ in 0..150 {
        let grid = Family::any(rng).board(3, 3, rng);
        let (loops, bound) = (brute::loops(&grid), rng.random_range(0..16));
        let mut wanted = Truth::all(&grid);
        let fields = if rng.random()
            && let Some(first) = loops.first()
        {
            wanted.remove(0);
            format!(r#""status":"unique","loop":{}"#, serde_json::to_string(first).unwrap())
        } else {
            wanted.retain(|truth| truth.length > bound);
            format!(r#""status":"limit","bound":{bound}"#)
        };
        let (_, denied) = read(json(&grid, &fields).as_bytes()).unwrap().unwrap();
        let rules = Vec::from_iter(denied.rules());
        for truth in &candidates {
            let is_wanted = wanted.iter().any(|it| it.names == truth.names);
            assert_eq!(rules.iter().all(|rule| truth.satisfies(rule)), is_wanted, "{grid:?}");
        }
        denials += wanted.len();
    }
    assert!(denials > 300, "{denials}");
}

#[test]
fn every_loop_satisfies_every_lemma_with_a_label() {
    for (rows, cols, longer_than) in
        [(1, 1, 0), (1, 4, 4), (3, 2, 5), (3, 3, 0), (3, 3, 9), (3, 4, 4)]
    {
        let (denied, loops) = blank(rows, cols, longer_than);
        let near =
            || rectangle((-1, -1), (rows + 1, cols + 1)).map(|(row, col)| format!("_{row}_{col}"));
        let mut labels = Vec::from_iter(near().map(|post| format!("@buried{post}")));
        for (first, last) in near().flat_map(|first| near().map(move |last| (first.clone(), last)))
        {
            for name in ["@inside", "@outside"] {
                labels.extend(near().map(|witness| format!("{name}{first}{last}{witness}")));
            }
        }
        labels.push("@pick".to_owned());
        let lemmas =
            Vec::from_iter(labels.iter().filter_map(|label| denied.lemmas(label)).flatten());
        assert!(lemmas.len() > 25);
        for lemma in lemmas {
            assert!(denied.is_lemma(&lemma) && !denied.is_lemma(&lemma.replace(">= ", ">= 1")));
            assert!(loops.iter().all(|truth| truth.satisfies(&lemma)), "{lemma}");
        }
    }
}

/// Here the inside can surround a cell, and the outside a loop.
#[test]
fn euler_s_lemmas_hold_where_there_is_room_for_holes() {
    let (denied, loops) = blank(4, 4, 8);
    for label in ["@inside_1_1_2_2_1_1", "@inside_1_1_3_3_2_2", "@outside_1_1_2_3_1_1"] {
        let lemma = &denied.lemmas(label).unwrap()[0];
        assert!(loops.iter().all(|truth| truth.satisfies(lemma)), "{lemma}");
    }
    assert_eq!(denied.lemmas("@outside_1_1_3_3_1_1"), None);
}

/// The walls round a random set of posts, perhaps short of one, with up to three posts.
fn random_cut(board: &Board, rng: &mut Random) -> String {
    let share = rng.random_range(0.1..0.9);
    let set = Vec::from_iter(board.posts().filter(|_| rng.random_bool(share)));
    let ways = set.iter().flat_map(|&post| board.ways(post));
    let walls = ways.filter(|(wall, next)| board.has(*wall) && !set.contains(next));
    let walls = Vec::from_iter(walls.filter(|_| !rng.random_ratio(1, 12)));
    let mut line = "@cut".to_owned();
    for _ in 0..rng.random_range(0..4) {
        let post = board.posts().choose(rng).unwrap();
        line += &format!(" +1 ~{}", Var::Visited(post));
    }
    walls.iter().for_each(|(wall, _)| line += &format!(" +1 {wall}"));
    line + " >= 1 ;"
}

#[test]
fn every_loop_satisfies_every_cut_that_is_accepted() {
    let (rng, mut accepted, mut untrue) = (&mut testkit::seeded(2), 0, 0);
    for (rows, cols) in [(1, 3), (2, 2), (2, 3), (3, 3)] {
        for longer_than in 0..12 {
            let (denied, loops) = blank(rows, cols, longer_than);
            for line in (0..400).map(|_| random_cut(&denied.board, rng)) {
                let is_true = loops.iter().all(|truth| truth.satisfies(&line));
                assert!(is_true || !denied.is_lemma(&line), "{line} above {longer_than}");
                accepted += usize::from(denied.is_lemma(&line));
                untrue += usize::from(!is_true);
            }
        }
    }
    assert!(accepted > 3000 && untrue > 1000, "{accepted}, {untrue}");
}

#[test]
fn a_cut_is_read_only_in_its_plain_form() {
    let (denied, _) = blank(1, 2, 0);
    let cut = "@cut +1 ~p0_0 +1 ~p0_2 +1 h0_0 +1 h1_0 >= 1 ;";
    assert!(denied.is_lemma(cut));
    let changes = [("~p0_0", "p0_0"), ("h0_0", "~h0_0"), ("h0_0", "h00_0"), ("h0_0", "h+0_0")];
    let more = [("~p0_2", "~p0_3"), ("+1 h1", "-1 h1"), (">= 1", ">= 2"), (";", "; +1 x1 >= 2 ;")];
    for (old, new) in changes.into_iter().chain(more) {
        assert!(!denied.is_lemma(&cut.replace(old, new)), "{new}");
    }
}

#[test]
fn an_answer_must_agree_with_itself() {
    let square = "[[0,0],[0,1],[1,1],[1,0]]";
    let claim = |board, fields: &str| {
        let json = json(&Grid::parse(board), &fields.replace("SQUARE", square));
        read(json.as_bytes()).map(|answer| answer.map(|(claim, _)| claim))
    };
    let optimal = r#""status":"optimal","length":4,"bound":4,"loop":SQUARE"#;
    assert_eq!(claim("4-", optimal), Ok(Some(Claim::Longest(4))));
    assert_eq!(claim("4-", r#""status":"limit","loop":SQUARE"#), Ok(None));
    for (board, fields, reason) in [
        ("3-", optimal, "4 walls round the 3"),
        ("4-", &optimal.replace(":4", ":6"), "its length is wrong"),
        ("4-", &optimal.replace("d\":4", "d\":6"), "does not fit"),
        ("4-", &optimal.replace("optimal", "none"), "does not fit"),
        ("4-", &format!(r#"{optimal},"length":4"#), "duplicate field"),
        ("4-", r#""status":"unique""#, "does not fit"),
        ("4-", r#""status":"limit","length":4,"bound":2,"loop":SQUARE"#, "does not fit"),
        ("--", r#""status":"multiple","loop":SQUARE,"other":[[1,0],[1,1],[0,1],[0,0]]"#, "not fit"),
        ("--", r#""status":"unique","loop":[[0,0],[0,1]]"#, "three posts"),
        ("--", r#""status":"unique","loop":[[0,0],[0,1],[0,0],[1,0]]"#, "none twice"),
        ("--", r#""status":"unique","loop":[[0,0],[0,2],[1,2],[1,0]]"#, "jumps"),
        ("--", r#""status":"unique","loop":[[1,0],[1,1],[2,1],[2,0]]"#, "off the board"),
    ] {
        assert!(claim(board, fields).unwrap_err().contains(reason), "{fields}");
    }
}

/// Eight squares in a ring, with posts numbered by rows.
const RING: &str = r#""posts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"clues":[null,null,null,null,null,null,null,null],
    "cells":[[0,1,5,4],[1,2,6,5],[2,3,7,6],[4,5,9,8],[6,7,11,10],[8,9,13,12],[9,10,14,13],[10,11,15,14]]"#;

/// With too few faces, the formula would rule out the loops round the gap.
#[test]
fn a_map_must_have_just_the_faces_that_make_every_loop() {
    let complaint = |board: &str, gaps: &str| {
        let (_, mut denied) = read(format!(r#"{{{board},"status":"none"}}"#).as_bytes())?.unwrap();
        denied.check(gaps.as_bytes())
    };
    let gap = "* gap w5_6 w6_10 w9_10 w5_9\n";
    assert!(complaint(RING, gap).unwrap_err().starts_with("it ends before the line @post"));
    let rim = "w0_1 w1_2 w2_3 w3_7 w7_11 w11_15 w14_15 w13_14 w12_13 w8_12 w4_8 w0_4";
    for gaps in [
        "",
        "* gap w5_6 w6_10 w9_10",
        "* gap w0_1 w1_5 w4_5 w0_4",
        "* gap w5_6 w5_6",
        &gap.repeat(2),
        &format!("* gap w5_6 w6_10 w9_10 w5_9 {rim}"),
    ] {
        assert!(complaint(RING, gaps).unwrap_err().contains("a flat map"), "{gaps}");
    }
    assert!(complaint(RING, "* gap w5_10").unwrap_err().contains("not walls of the board"));
    assert!(complaint(&RING.replace("15,14", "16,14"), gap).unwrap_err().contains("cell 7"));
}
