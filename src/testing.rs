//! Seeded boards for the engines' own tests, each with the sweep's exact answer.

use std::fmt;
use std::ops::RangeInclusive;

use testkit::Family;
use testkit::rand::Rng;

use crate::board::Budget;
use crate::board::grid::Grid;
use crate::sweep::{Swept, WholeSweep};
use crate::{Board, Clue, Limits, Marks};

pub static NO_LIMITS: Limits = Limits::new();

pub struct Sample {
    seed: u64,
    pub board: Board,
    pub grid: Grid,
    pub longest: Option<usize>,
}

impl Sample {
    /// A board of any family, with its width and its length in the given ranges.
    pub fn new(seed: u64, widths: RangeInclusive<usize>, lengths: RangeInclusive<usize>) -> Sample {
        let rng = &mut testkit::seeded(seed);
        let (width, length) = (rng.random_range(widths), rng.random_range(lengths));
        let (rows, cols) = if rng.random() { (width, length) } else { (length, width) };
        let cells = Family::any(rng).board(rows, cols, rng);
        let clues = cells.cells().iter().map(|cell| cell.and_then(Clue::new)).collect();
        let board = Board::new(rows, cols, clues).expect("the size is allowed");
        let grid = Grid::new(&board, &Marks::new());
        Sample { seed, longest: swept(&grid), board, grid }
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "seed {}: {:?}", self.seed, self.board)
    }
}

/// The length of the longest loop by the sweep alone.
pub fn swept(grid: &Grid) -> Option<usize> {
    let budget = Budget::new(&NO_LIMITS);
    match WholeSweep::new(grid, &budget).advance(0, usize::MAX / 2) {
        Ok(Swept::Wholly(best)) => best.map(|cover| cover.length()),
        _ => unreachable!("the sweep has no limit"),
    }
}
