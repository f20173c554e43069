//! `solve`, `loops` and `shared_marks` against the brute force, with and without a player's marks.

use std::collections::BTreeSet;

use zombie_fences::{Board, BoardError, Cell, Clue, Loop, Mark, Marks, Post, Solution, Wall};

use crate::case::{self, Case};
use crate::longest::proved;

fn check(case: Case) {
    check_verdict(&case);
    check_shared_marks(&case);
    if case.loops.len() <= 1000 {
        check_loops(&case);
    }
}

fn check_verdict(case: &Case) {
    let answer = case.query().solve();
    let right = match &answer {
        Solution::NoLoop => case.loops.is_empty(),
        Solution::Unique(only) => case.loops.len() == 1 && case.has(only),
        Solution::Multiple(first, second) => first != second && case.has(first) && case.has(second),
        Solution::Limit { .. } => false,
    };
    assert!(right, "{answer:?} for {case}");
}

fn check_loops(case: &Case) {
    let one_too_many = case.loops.len() + 1;
    let mut found: Vec<Loop> =
        case.query().loops().take(one_too_many).map(Result::unwrap).collect();
    found.sort();
    assert!(found == case.loops, "{} loops listed for {case}", found.len());
}

fn check_shared_marks(case: &Case) {
    let shared = |first: &Loop| -> Marks {
        let marks =
            case::walls(&case.board).into_iter().map(|wall| (wall, case::mark_in(first, wall)));
        marks
            .filter(|&(wall, mark)| {
                case.loops.iter().all(|other| case::mark_in(other, wall) == mark)
            })
            .collect()
    };
    assert_eq!(case.query().shared_marks(), Ok(case.loops.first().map(shared)), "{case}");
}

#[test]
fn every_tiny_board() {
    case::tiny().for_each(check);
}

#[test]
fn seeded_boards() {
    case::seeded(11, 800).for_each(check);
}

#[test]
fn from_marks() {
    case::marked(12, 1500).for_each(check);
}

#[test]
fn traps() {
    case::traps().for_each(check);
}

#[test]
fn thin_boards() {
    case::thin(13).for_each(check);
}

#[test]
fn a_blank_4x4_board_lists_its_9349_loops() {
    let loops: Vec<Loop> =
        Board::blank(4, 4).unwrap().query().loops().map(Result::unwrap).collect();
    assert_eq!(loops.len(), 9349);
    assert_eq!(BTreeSet::from_iter(loops).len(), 9349);
}

#[test]
fn solve_and_longest_agree_past_the_brute_force() {
    for grid in case::grids(14, 6..=8, 6..=16).take(200) {
        let board = case::board(&grid);
        let (solution, longest) = (board.solve(), board.longest());
        let agree = match &solution {
            Solution::NoLoop => proved(&longest).is_none(),
            Solution::Unique(only) => longest.best() == Some(only),
            Solution::Multiple(a, b) => {
                a != b && proved(&longest) >= Some(a.length().max(b.length()))
            }
            Solution::Limit { .. } => false,
        };
        assert!(agree, "{solution:?} and {longest:?} for {grid:?}");
    }
}

#[test]
fn a_mark_off_the_board_is_refused() {
    let board = Board::blank(2, 3).unwrap();
    for wall in [Wall::right_of(Post::new(0, 3)), Wall::below(Post::new(2, 0))] {
        let marks = Marks::from_iter([(wall, Mark::Cross)]);
        assert_eq!(board.query().marks(&marks).err(), Some(BoardError::OffBoard(wall)));
    }
}

#[test]
fn a_board_large_enough_to_be_stitched() {
    let mut board =
        case::board(&testkit::planted_throughout(90, 90, 0.5, 1.5, &mut testkit::seeded(1)));
    let Solution::Multiple(first, second) = board.solve() else { panic!("it has many loops") };
    assert_ne!(first, second);
    // A loop round one cell leaves every other clue short.
    board.set_clue(Cell::new(80, 80), Some(Clue::Four));
    assert_eq!(board.solve(), Solution::NoLoop);
}
