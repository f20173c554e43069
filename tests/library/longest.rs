//! `longest` against the brute force, and past its reach against laws that the answer must obey.

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use testkit::{Family, Grid, brute};
use zombie_fences::{Board, Breakdown, Longest};

use crate::case::{self, Case};

fn check(case: Case) {
    let answer = case.query().longest();
    assert_eq!(proved(&answer), case.longest(), "{case}");
    assert!(answer.best().is_none_or(|best| case.has(best)), "{answer:?} is not a loop of {case}");
}

/// The length in an answer that had no limit to stop at.
pub fn proved(answer: &Longest) -> Option<usize> {
    assert!(!matches!(answer, Longest::Limit { .. }), "{answer:?}");
    answer.length()
}

fn length(grid: &Grid) -> Option<usize> {
    proved(&case::board(grid).longest())
}

#[test]
fn every_tiny_board() {
    case::tiny().for_each(check);
}

#[test]
fn seeded_boards() {
    case::seeded(1, 1500).for_each(check);
}

#[test]
fn sparse_5x5_boards() {
    for grid in case::grids(2, 5..=5, 5..=5).take(20) {
        assert_eq!(length(&grid), brute::longest(&grid), "{grid:?}");
    }
}

#[test]
fn from_marks() {
    case::marked(3, 1500).for_each(check);
}

#[test]
fn traps() {
    case::traps().for_each(check);
}

#[test]
fn thin_boards() {
    case::thin(4).for_each(check);
}

#[test]
fn turning_or_mirroring_never_changes_the_length() {
    let long = case::grids(5, 1..=5, 30..=100).take(30);
    for grid in case::grids(6, 4..=8, 4..=9).take(120).chain(long) {
        let expected = length(&grid);
        for image in grid.symmetries().skip(1) {
            assert_eq!(length(&image), expected, "{image:?} and {grid:?}");
        }
    }
}

#[test]
fn removing_a_clue_never_shortens_the_loop() {
    let mut rng = testkit::seeded(7);
    for mut grid in case::grids(8, 4..=7, 4..=12).take(120) {
        let mut clues: Vec<_> = case::board(&grid).clues().map(|(cell, _)| cell).collect();
        clues = clues.choose_multiple(&mut rng, 6).copied().collect();
        let mut before = length(&grid);
        for cell in clues {
            grid.set(cell.row, cell.col, None);
            let after = length(&grid);
            assert!(after >= before, "{before:?} fell to {after:?} without {cell} of {grid:?}");
            before = after;
        }
    }
}

#[test]
fn a_blank_board_misses_one_post_at_most() {
    for (rows, cols) in
        [(1, 512), (512, 1), (2, 512), (511, 3), (4, 512), (5, 512), (6, 512), (7, 9), (8, 8)]
    {
        let posts = (rows + 1) * (cols + 1);
        let answer = Board::blank(rows, cols).unwrap().longest();
        assert_eq!(proved(&answer), Some(posts - posts % 2), "{rows}×{cols}");
    }
}

#[test]
fn a_long_planted_board_has_a_loop() {
    let mut rng = testkit::seeded(9);
    for (rows, density) in [(2, 0.1), (3, 0.3), (4, 0.6), (6, 0.2), (6, 0.5)] {
        let grid = testkit::planted(rows, 512, density, 2.0, &mut rng);
        assert!(length(&grid).is_some(), "{grid:?}");
    }
}

#[test]
fn an_odd_sum_leaves_no_loop() {
    let (family, mut rng) = (Family::named("parity").unwrap(), testkit::seeded(10));
    for (rows, cols) in [(6, 6), (7, 7), (8, 8), (6, 20)].repeat(5) {
        let grid = family.board(rows, cols, &mut rng);
        assert_eq!(length(&grid), None, "{grid:?}");
    }
}

/// The row tables repeat after a dozen rows, and a loop that ends early loses more than they hold.
#[test]
fn long_narrow_boards_agree_with_the_count_by_length() {
    let mut rng = testkit::seeded(10);
    for (width, rows) in (1..=6).flat_map(|width| (7..45).step_by(3).map(move |it| (width, it))) {
        let mut grid = Grid::blank(rows, width);
        let dam = rng.random_range(0..rows);
        (0..width).for_each(|col| grid.set(dam, col, Some(0)));
        for _ in 0..rng.random_range(0..4) {
            grid.set(
                rng.random_range(0..rows),
                rng.random_range(0..width),
                Some(rng.random_range(1..4)),
            );
        }
        let board = case::board(&grid);
        let census = board.query().census(Breakdown::new().by_length(true)).unwrap();
        let longest = census.by_length().unwrap().last().map(|&(length, _)| length);
        assert_eq!([length(&grid), length(&grid.turned())], [longest; 2], "{grid:?}");
    }
}
