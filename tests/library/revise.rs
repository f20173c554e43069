//! Repairs with an aim, on squares and on maps. Their loops are counted by the sweep or by brute
//! force, and their grades are the teacher's.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use testkit::{Polygons, seeded};
use zombie_fences::{
    Aim, AnyBoard, Board, Cancel, Cell, Clue, GenerateError, Grade, Grading, Limits, Map, Mended,
    Progress, Recipe, Repair, Status, Stop, Symmetry,
};

use crate::maps::map_of;

const DRAFT: &str = "3--2--2--3\n-1--33--1-\n--2----2--\n2--0--1--2\n-3------3-\n\
                     -2------2-\n1--3--2--2\n--2----1--\n-1--22--2-\n3--2--2--3";

fn puzzle(side: usize, grade: Grade, seed: u64) -> Board {
    Recipe::new(side, side).grade(grade).generate(seed, &Limits::new()).unwrap().board
}

fn with(board: &Board, changes: impl IntoIterator<Item = (Cell, Option<u8>)>) -> Board {
    let mut board = board.clone();
    changes.into_iter().for_each(|(cell, clue)| board.set_clue(cell, clue.and_then(Clue::new)));
    board
}

fn grade_of(board: &Board) -> Option<Grade> {
    board.query().grade().unwrap().grade()
}

/// The result of an aim, with all that any result promises checked.
fn mended(draft: &Board, aim: &Aim) -> (Board, Mended) {
    let revision = draft.query().revise(aim);
    assert_eq!((&revision.shortfall, revision.verdict), (&None, draft.query().grade().ok()));
    let best = revision.best.unwrap();
    assert!(best.changes.iter().all(|&(cell, clue)| draft.clue(cell).map(Clue::walls) != clue));
    let board = with(draft, best.changes.iter().copied());
    assert_eq!(best.board, board.clone().into());
    assert_eq!(board.query().count().unwrap().to_string(), "1", "{draft:?} {aim:?}");
    let explanation = board.query().explain();
    assert_eq!(explanation.solution().first(), Some(&best.solution));
    assert_eq!(explanation.grade(), Some(best.grade));
    (board, best)
}

#[test]
fn a_symmetric_draft_stays_so_and_gets_its_grade_from_few_clues() {
    let draft = Board::parse(DRAFT).unwrap();
    let (board, best) = mended(&draft, &Aim::new().grade(Grade::Medium).symmetry(Symmetry::Rotate));
    assert!(best.grade == Grade::Medium && best.changes.len() <= 14, "{best:?}");
    assert!(best.changes.iter().all(|&(cell, _)| draft.clue(cell).is_none()));
    assert!(board.clues().all(|(at, _)| board.clue(Cell::new(9 - at.row, 9 - at.col)).is_some()));
}

#[test]
fn any_draft_gets_its_grade_and_symmetry_and_keeps_its_kept_cells() {
    for seed in 0..8 {
        let (rng, grade) = (&mut seeded(seed), Grade::ALL[seed as usize % 4]);
        let source = puzzle(5, Grade::Easy, seed);
        let clues = Vec::from_iter(source.clues().map(|(cell, _)| cell));
        let spoilt =
            clues.choose_multiple(rng, 3).map(|&cell| (cell, [None, Some(3)][seed as usize / 4]));
        let draft = with(&source, spoilt);
        let kept = [Cell::new(rng.random_range(0..5), 0), Cell::new(rng.random_range(0..5), 1)];
        let aim = Aim::new().grade(grade).symmetry(Symmetry::Mirror).keep(kept).seed(seed);
        let (board, best) = mended(&draft, &aim);
        assert_eq!(best.grade, grade);
        assert!(kept.iter().all(|&cell| board.clue(cell) == draft.clue(cell)));
        assert!(board.clues().all(|(at, _)| board.clue(Cell::new(at.row, 4 - at.col)).is_some()));
    }
}

#[test]
fn a_proper_puzzle_becomes_easier_or_harder_and_keeps_its_loop() {
    let full = |board: &Board| {
        let walls = BTreeSet::from_iter(board.solve().first().unwrap().walls());
        let cells = (0..36).map(|index| Cell::new(index / 6, index % 6));
        with(
            board,
            cells.map(|it| {
                (it, Some(it.walls().iter().filter(|it| walls.contains(it)).count() as u8))
            }),
        )
    };
    let (easy, expert) = (puzzle(6, Grade::Easy, 1), puzzle(6, Grade::Expert, 1));
    for (draft, grade, most) in [
        (&easy, Grade::Easy, 0),
        (&easy, Grade::Medium, 1),
        (&easy, Grade::Hard, 3),
        (&full(&easy), Grade::Medium, 12),
        (&expert, Grade::Hard, 1),
        (&expert, Grade::Easy, 5),
    ] {
        let (_, best) = mended(draft, &Aim::new().grade(grade));
        assert!(best.grade == grade && best.changes.len() <= most, "{grade}: {best:?}");
        assert_eq!(draft.solve().first(), Some(&best.solution));
    }
}

#[test]
fn a_seed_repeats_its_repair_and_other_seeds_give_others() {
    let draft = Board::parse("2--2\n1--3\n----\n----").unwrap();
    let changes = |seed| mended(&draft, &Aim::new().grade(Grade::Easy).seed(seed)).1.changes;
    assert_eq!(changes(1), changes(1));
    assert!(BTreeSet::from_iter((0..6).map(changes)).len() > 1);
}

#[test]
fn a_few_typos_take_no_more_changes() {
    for seed in 0..12 {
        let (rng, typos) = (&mut seeded(seed), 1 + seed as usize % 3);
        let source = puzzle(8, Grade::Medium, seed);
        let clues = Vec::from_iter(source.clues());
        let victims = clues.choose_multiple(rng, typos);
        let spoilt =
            victims.map(|&(cell, clue)| (cell, Some((clue.walls() + rng.random_range(1..4)) % 4)));
        let draft = with(&source, spoilt);
        let (_, best) = mended(&draft, &Aim::new());
        // A small draft with so many loops is taken for unfinished, and keeps its clues.
        let is_unfinished = draft.query().loops().nth(199).is_some();
        assert!(best.changes.len() <= typos || is_unfinished, "seed {seed}: {best:?}");
    }
}

#[test]
fn one_typo_takes_one_change_where_a_bold_guess_takes_more() {
    let mut board = puzzle(20, Grade::Easy, 1);
    assert_eq!(board.clue(Cell::new(3, 18)), Some(Clue::Two));
    board.set_clue(Cell::new(3, 18), Some(Clue::Three));
    assert_eq!(board.query().revise(&Aim::new()).best.unwrap().changes.len(), 1);
}

#[test]
fn a_typo_on_a_large_board_has_a_conflict_near_it() {
    let draft = Board::parse(include_str!("../../benches/boards/drafts/typo100.txt")).unwrap();
    let [conflict] = &draft.query().conflicts().sets[..] else { panic!("there is one typo") };
    assert!(conflict.len() < 250 && conflict[conflict.len() - 1].row - conflict[0].row < 40);
}

#[test]
fn the_unneeded_clues_are_just_those_that_can_go() {
    let mut listed = 0;
    for (seed, grade) in [(0, None), (1, None), (3, None), (2, Some(Grade::Medium))] {
        let board = puzzle(6, Grade::Easy, seed);
        let aim = grade.into_iter().fold(Aim::new().list_unneeded(true), Aim::grade);
        let (revision, board) = (board.query().revise(&aim), mended(&board, &aim).0);
        let unneeded = revision.unneeded.unwrap();
        let spare = |board: &Board| {
            let fits = |its: Grade| grade.is_none_or(|aim| its == aim);
            let can_go = |&cell: &Cell| grade_of(&with(board, [(cell, None)])).is_some_and(fits);
            Vec::from_iter(board.clues().map(|(cell, _)| cell).filter(can_go))
        };
        assert_eq!(unneeded.each, spare(&board), "seed {seed}");
        listed += unneeded.each.len();
        let bare = with(&board, unneeded.together.iter().map(|&cell| (cell, None)));
        assert!(grade_of(&bare).is_some() && spare(&bare).is_empty(), "seed {seed}");
    }
    assert!(listed > 5, "{listed}");
}

#[test]
fn an_aim_that_cannot_be_met_says_why() {
    let why = |text: &str, aim: Aim| {
        let revision = Board::parse(text).unwrap().query().revise(&aim);
        assert_eq!(revision.best, None);
        match revision.shortfall.unwrap() {
            GenerateError::Impossible { reason, .. } => reason,
            other => format!("not proved: {other}"),
        }
    };
    let top = || Aim::new().keep([Cell::new(0, 0), Cell::new(0, 1)]);
    assert_eq!(
        why("04\n--", top()),
        "no loop meets the kept clues at row 1, column 1; row 1, column 2"
    );
    assert!(
        why("3-\n--", top().symmetry(Symmetry::Mirror))
            .starts_with("the kept cells lack the symmetry")
    );
    assert!(why("3-", Aim::new().symmetry(Symmetry::Quarter)).contains("needs a square board"));
    assert!(why("3", top()).ends_with("row 1, column 2 is off the board"));
    assert!(
        why("--", top())
            .starts_with("not proved: gave up: every repair that was tried leaves several")
    );
    assert!(why("4", Aim::new().grade(Grade::Hard)).contains("easier than hard"));
}

#[test]
fn the_stages_come_in_order_and_a_limit_keeps_the_last() {
    let draft =
        Board::parse("03-----\n0------\n-------\n---2---\n-------\n------0\n-----30").unwrap();
    let heard = Arc::new(Mutex::new(Vec::new()));
    let ear = Arc::clone(&heard);
    let limits = Limits::new().on_progress(move |news| {
        let Progress::Repair { loops: 0, conflicts, changes, .. } = news else {
            panic!("{news:?}")
        };
        ear.lock().unwrap().push((conflicts, changes));
    });
    let (aim, mut stages) = (Aim::new().grade(Grade::Easy), Vec::new());
    let whole = draft.query().limits(&limits).revise_each(&aim, |stage| stages.push(stage.clone()));
    let sizes =
        stages.iter().map(|it| (it.conflicts.len(), it.best.as_ref().map(|it| it.changes.len())));
    let sizes = Vec::from_iter(sizes);
    assert_eq!(sizes[..3], [(0, None), (1, None), (2, None)]);
    assert!(sizes.len() > 4 && sizes[3..].is_sorted_by(|earlier, later| earlier.1 > later.1));
    assert_eq!((stages.last(), &sizes), (Some(&whole), &*heard.lock().unwrap()));

    for (index, stage) in stages.iter().enumerate().take(4) {
        let (cancel, mut count) = (Cancel::new(), 0);
        let limits = Limits::new().cancel(cancel.clone());
        let mut cut = draft.query().limits(&limits).revise_each(&aim, |_| {
            count += 1;
            if count > index {
                cancel.cancel();
            }
        });
        assert_eq!((cut.status(), cut.stop()), (Status::Limit, Some(Stop::Cancelled)));
        cut.shortfall = None;
        assert_eq!(&cut, stage);
    }
}

#[test]
fn maps_are_mended_and_their_conflicts_are_those_of_the_brute_force() {
    let mut kinds = [0; 3];
    for seed in 0..150 {
        let polygons = Polygons::small(&mut seeded(seed));
        let (map, loops) = (map_of(&polygons), polygons.loops().len());
        let count = |clues: Vec<Option<u8>>| Polygons { clues, ..polygons.clone() }.loops().len();
        let only = |keep: &dyn Fn(Cell) -> bool| {
            let clues = polygons.clues.iter().enumerate();
            count(clues.map(|(at, clue)| clue.filter(|_| keep(Cell::numbered(at)))).collect())
        };
        let Repair::OfMap(revision) = map.query().repair() else { panic!("seed {seed}") };
        assert_eq!(
            revision.status(),
            [Status::NoLoop, Status::Unique, Status::Multiple][loops.min(2)]
        );
        kinds[loops.min(2)] += 1;

        let all = revision.conflicts.concat();
        assert_eq!(revision.conflicts, map.query().conflicts().sets);
        assert!(
            only(&|cell| !all.contains(&cell)) > 0 && BTreeSet::from_iter(&all).len() == all.len()
        );
        for set in &revision.conflicts {
            assert_eq!(only(&|cell| set.contains(&cell)), 0, "seed {seed}");
            assert!(set.iter().all(|&out| only(&|it| it != out && set.contains(&it)) > 0));
        }

        let Some(Mended { changes, board: AnyBoard::Map(mended), .. }) = revision.best else {
            panic!()
        };
        let differences = map.clues().iter().zip(mended.clues()).filter(|(old, new)| old != new);
        assert_eq!((count(mended.clues().to_vec()), differences.count()), (1, changes.len()));
        for (cell, posts) in polygons.cells.iter().enumerate().filter(|_| changes.len() > 1) {
            for clue in
                (0..=posts.len() as u8).filter(|_| loops == 0 || map.clues()[cell].is_none())
            {
                let mut clues = polygons.clues.clone();
                clues[cell] = Some(clue);
                assert_ne!(count(clues), 1, "seed {seed}: one change would do");
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 10), "{kinds:?}");
}

#[test]
fn squares_as_a_map_meet_their_aim_too() {
    let source = puzzle(6, Grade::Hard, 3);
    let (typo, _) = source.clues().find(|&(_, clue)| clue == Clue::Three).unwrap();
    let draft = Map::from(&with(&source, [(typo, Some(0))]));
    assert_eq!(draft.query().revise(&Aim::new()).best.unwrap().changes.len(), 1);
    let kept = Cell::numbered(7);
    let aim = Aim::new().grade(Grade::Medium).symmetry(Symmetry::Rotate).keep([kept]);
    let AnyBoard::Map(map) = draft.query().revise(&aim).best.unwrap().board else { panic!() };
    assert_eq!(
        (map.query().grade(), map.clues()[7]),
        (Ok(Grading::Unique(Grade::Medium)), draft.clues()[7])
    );
    assert!(
        map.clues().iter().map(Option::is_some).eq(map.clues().iter().rev().map(Option::is_some))
    );
}

#[test]
fn an_aim_on_a_random_map_leaves_one_loop_by_brute_force() {
    let (mut met, mut odd) = (0, 0);
    for seed in 0..120 {
        let rng = &mut seeded(seed);
        let (polygons, grade) = (Polygons::small(rng), Grade::ALL[seed as usize % 2]);
        let kept = rng.random_range(0..polygons.cells.len());
        let aim = Aim::new().grade(grade).keep([Cell::numbered(kept)]).seed(seed);
        let Some(best) = map_of(&polygons).query().revise(&aim).best else { continue };
        let AnyBoard::Map(map) = best.board else { panic!("seed {seed}") };
        let loops = Polygons { clues: map.clues().to_vec(), ..polygons.clone() }.loops();
        assert_eq!(Vec::from_iter(loops.iter().map(Vec::len)), [best.solution.length()]);
        assert_eq!(map.query().explain().grade(), Some(grade), "seed {seed}");
        assert_eq!(map.clues()[kept], polygons.clues[kept], "seed {seed}");
        (met, odd) = (met + 1, odd + best.solution.length() % 2);
    }
    assert!(met > 60 && odd > 5, "{met} {odd}");
}

#[test]
fn a_loop_may_run_along_the_rim_of_a_map_for_more_walls_than_a_clue_can_count() {
    let draft = Map::from(&Board::parse(&format!("3{}30", "2".repeat(130))).unwrap());
    assert_eq!(draft.query().revise(&Aim::new()).best.unwrap().changes.len(), 1);
}
