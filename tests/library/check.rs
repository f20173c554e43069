//! `check`: its verdicts against the brute force, and each kind of fault on a drawing of it.

use std::collections::BTreeSet;

use testkit::Random;
use testkit::rand::Rng;
use zombie_fences::{
    Board, Cancel, Cell, FaultKind, Limits, Loop, Mark, Marks, Post, Verdict, Wall,
};

use crate::case::{self, Case, mark_in};

#[test]
fn verdicts_and_faults_agree_with_the_brute_force() {
    let (mut rng, mut kinds) = (testkit::seeded(31), BTreeSet::new());
    for (case, marked) in case::seeded(31, 1500).zip(case::marked(31, 1500)) {
        for marks in [marked.marks, outlines(&case.board, &mut rng)] {
            let verdict = case.board.query().marks(&marks).unwrap().check();
            assert_true(&verdict, &case, &marks);
            kinds.extend(verdict.faults().iter().map(|fault| fault.kind));
        }
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}

#[test]
fn a_glance_sees_a_part_of_what_check_finds() {
    let mut rng = testkit::seeded(32);
    for case in case::seeded(32, 1000) {
        let marks = outlines(&case.board, &mut rng);
        let query = case.board.query().marks(&marks).unwrap();
        let (glance, verdict) = (query.glance(), query.check());
        assert!(verdict.faults().starts_with(&glance.faults), "{marks:?} and {case}");
        let is_solved = matches!(verdict, Verdict::Solved(_));
        assert_eq!(glance.solution.map(Verdict::Solved), is_solved.then_some(verdict));
    }
}

#[test]
fn a_loop_is_the_border_of_its_inside() {
    for fence in case::seeded(33, 200).flat_map(|case| case.loops.into_iter().take(50)) {
        let mut border = Marks::new();
        for wall in fence.inside().flat_map(Cell::walls) {
            border.set(wall, border.get(wall).xor(Some(Mark::Wall)));
        }
        assert_eq!(border, Marks::along(fence.posts()));
    }
}

/// The border of a few cells, perhaps with a gap: loops that touch, nest or lie apart.
fn outlines(board: &Board, rng: &mut Random) -> Marks {
    let mut marks = Marks::new();
    let mut any_cell =
        || Cell::new(rng.random_range(0..board.rows()), rng.random_range(0..board.cols()));
    let cells = [any_cell(), any_cell(), any_cell()];
    for wall in cells.into_iter().flat_map(Cell::walls).skip(rng.random_range(0..2)) {
        marks.set(wall, marks.get(wall).xor(Some(Mark::Wall)));
    }
    marks
}

fn assert_true(verdict: &Verdict, case: &Case, marks: &Marks) {
    let story = format!("{verdict:?} on {marks:?} and {case}");
    let has = |fence: &Loop, wall| Some(mark_in(fence, wall)) == marks.get(wall);
    let loop_with =
        |walls: &[Wall]| case.loops.iter().find(|fence| walls.iter().all(|&wall| has(fence, wall)));
    let mut unblamed: Vec<Wall> = marks.iter().map(|(wall, _)| wall).collect();
    let drawn = case.loops.iter().find(|fence| {
        fence.walls().all(|wall| has(fence, wall)) && unblamed.iter().all(|&wall| has(fence, wall))
    });
    match verdict {
        Verdict::Solved(fence) => assert_eq!(Some(fence), drawn, "{story}"),
        Verdict::Unfinished => {
            assert!(drawn.is_none() && loop_with(&unblamed).is_some(), "{story}")
        }
        _ => assert!(loop_with(&unblamed).is_none() && !verdict.faults().is_empty(), "{story}"),
    }
    let says_no_loop = verdict.faults().iter().any(|fault| fault.kind == FaultKind::NoLoop);
    assert_eq!(says_no_loop, case.loops.is_empty(), "{story}");
    for fault in verdict.faults() {
        let walls = &fault.places.walls;
        if matches!(fault.kind, FaultKind::WrongMark | FaultKind::Conflict) {
            let is_needed =
                |i: usize| loop_with(&[&walls[..i], &walls[i + 1..]].concat()).is_some();
            assert!(loop_with(walls).is_none() && (0..walls.len()).all(is_needed), "{story}");
        }
        unblamed.retain(|wall| !walls.contains(wall));
    }
    if !says_no_loop && has_an_end(marks) {
        assert!(loop_with(&unblamed).is_some(), "a fault is missed: {story}");
    }
}

fn has_an_end(marks: &Marks) -> bool {
    let walls = marks.iter().filter(|&(_, mark)| mark == Mark::Wall);
    let posts: Vec<Post> = walls.flat_map(|(wall, _)| wall.ends()).collect();
    posts.iter().any(|post| posts.iter().filter(|&other| other == post).count() == 1)
}

/// A drawing with a character for each post, wall and cell; `/` stands for a line break.
fn drawing(text: &str) -> (Board, Marks) {
    let lines: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    let mut clues = format!("{}x{}", lines.len() / 2, lines[0].len() / 2);
    let mut marks = Marks::new();
    for (y, line) in lines.iter().enumerate() {
        clues.push('\n');
        for (x, &byte) in line.iter().enumerate() {
            let post = Post::new(y / 2, x / 2);
            let wall = if y % 2 == 0 { Wall::right_of(post) } else { Wall::below(post) };
            match byte {
                b'-' | b'|' => marks.set(wall, Some(Mark::Wall)),
                b'x' => marks.set(wall, Some(Mark::Cross)),
                b' ' if x % 2 == 1 && y % 2 == 1 => clues.push('-'),
                b'0'..=b'4' => clues.push(char::from(byte)),
                _ => {}
            }
        }
    }
    (Board::parse(&clues).unwrap(), marks)
}

fn texts(verdict: &Verdict) -> Vec<&str> {
    verdict.faults().iter().map(|fault| fault.text.as_str()).collect()
}

#[test]
fn each_fault_is_named_once_with_its_place() {
    for (text, expected) in [
        ("+-+ +/|1   /+ + +", &["wrong count: the 1 at row 1, column 1 has 2 walls"][..]),
        ("+x+ +/x3   /+ + +", &["wrong count: the 3 at row 1, column 1 has room for 2 walls"]),
        ("+-+ +/| |3 /+-+ +", &["wrong count: the 3 at row 1, column 2 has 1 wall"]),
        (
            "+-+ + + +/| |2 2 3 /+-+ + + +",
            &[
                "closed early: the loop of 4 walls through post (1, 1) leaves 3 clues short of walls",
            ],
        ),
        (
            "+-+ + + +/|3|2 2 3 /+-+ + + +",
            &[
                "closed early: the loop of 4 walls through post (1, 1) leaves 3 clues short of walls",
                "wrong count: the 3 at row 1, column 1 has 4 walls",
            ],
        ),
        ("+-+-+/  |  /+ + +", &["branch: 3 walls meet at post (1, 2)"]),
        (
            "+-+ +/x    /+ + +",
            &["loose end: the line ends at post (1, 1), and every way on is crossed out"],
        ),
        (
            "+-+ +-+-+/| | |   |/+-+ +-+-+",
            &[
                "second loop: the loop of 4 walls through post (1, 1) is apart from the one through post (1, 3)",
            ],
        ),
        (
            "+-+ +-+/| |  3 /+-+ + +",
            &[
                "second loop: the loop of 4 walls through post (1, 1) closes early, and the other walls cannot join it",
            ],
        ),
        (
            "+-+ +-+/|4|    /+-+ + +",
            &["loose end: the line through post (1, 3) is no part of the finished loop"],
        ),
        (
            "+ +x+/ 3   /+ + +",
            &["wrong mark: no solution has the cross between post (1, 2) and post (1, 3)"],
        ),
        (
            "+-+x+-+/       /+ + + +",
            &["conflict: these 3 marks are each possible, but not together: \
               the wall between post (1, 1) and post (1, 2); \
               the cross between post (1, 2) and post (1, 3); \
               the wall between post (1, 3) and post (1, 4)"],
        ),
        ("+ +/ 0 /+ +", &["no loop: nothing meets this board's clues, whatever is drawn"]),
        (
            "+-+-+ + +/  |  2|3 /+ + + + +",
            &[
                "branch: 3 walls meet at post (1, 2)",
                "wrong mark: no solution has the wall between post (1, 4) and post (2, 4)",
            ],
        ),
    ] {
        let (board, marks) = drawing(text);
        assert_eq!(texts(&board.query().marks(&marks).unwrap().check()), expected, "{text}");
    }
}

#[test]
fn a_limit_hides_only_the_faults_that_take_a_search() {
    let cancel = Cancel::new();
    cancel.cancel();
    let limits = Limits::new().cancel(cancel);
    let check = |text| {
        let (board, marks) = drawing(text);
        board.query().marks(&marks).unwrap().limits(&limits).check()
    };
    assert!(matches!(check("+ +x+/ 3   /+ + +"), Verdict::Limit { .. }));
    assert!(matches!(check("+-+-+/  |  /+ + +"), Verdict::Wrong(_)));
    assert!(matches!(check("+-+/|4|/+-+"), Verdict::Solved(_)));
}

#[test]
fn a_list_of_posts_has_its_own_faults() {
    let board = Board::blank(1, 2).unwrap();
    for (posts, expected) in [
        (&[][..], "malformed: a loop has at least 4 posts, and this has no post"),
        (&[(0, 0), (0, 1), (1, 1), (2, 1)], "malformed: post (3, 2) is off the board"),
        (
            &[(0, 0), (0, 1), (0, 2), (1, 2), (1, 1)],
            "loose end: the loop breaks off at post (2, 2), and goes on at post (1, 1)",
        ),
        (
            &[(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)],
            "branch: the loop comes to post (1, 1) more than once; \
             the list does not repeat its first post",
        ),
    ] {
        assert_eq!(texts(&board.check_loop(&case::to_posts(posts))), [expected]);
    }
}

#[test]
fn any_slip_in_a_list_of_posts_is_a_fault() {
    let mut rng = testkit::seeded(32);
    for case in case::seeded(32, 500) {
        for fence in case.loops.iter().take(5) {
            let mut posts = fence.posts().to_vec();
            assert_eq!(case.board.check_loop(&posts), Verdict::Solved(fence.clone()));
            let slip = rng.random_range(0..posts.len());
            posts[slip] = Post::new(rng.random_range(0..6), rng.random_range(0..6));
            match case.board.check_loop(&posts) {
                Verdict::Solved(other) => assert!(case.has(&other), "{case}"),
                verdict => assert!(!verdict.faults().is_empty(), "{case}"),
            }
        }
    }
}
