//! Exact counts and uniform samples, by a sweep that adds up the ways to each state.
//!
//! - Before the sweep: `outlook` chooses a `course` through the posts, in stages, and the `sieve`
//!   finds the states that lead nowhere. The `counter` sets up each sweep that a question needs.
//! - What is swept: a `state` has its `pairings`, and `values` for each `score`. Between stages the
//!   states lie in a `layer`, whose batches a `crew` of threads takes on, a `table` for each post.
//! - The sweeps: `forward` from the first post to the last, and `walls` and `unrank` back again.
//!   A `sample` takes as many of those as it needs.
//!
//! `docs/counting.md` tells it at more length.

mod census;
mod counter;
mod course;
mod crew;
mod forward;
mod index;
mod layer;
mod meter;
mod number;
mod outlook;
mod pairings;
mod sample;
mod score;
mod sieve;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod unrank;
mod values;
mod walls;

pub use census::{Breakdown, Census, Length, Sampling};
pub use number::Count;
pub use sample::Samples;

use crate::board::Budget;
use crate::board::grid::Grid;
use crate::{Board, Limits, Marks, Stop, reduce};
use counter::Counter;
use outlook::Outlook;

/// What the grids, two courses and an answer of small numbers take, at most.
const BYTES_PER_SITE: usize = 320;
/// A board up to this wide is swept faster than a search could settle its walls.
const NARROW: usize = 7;

pub fn census(
    board: &Board,
    marks: &Marks,
    limits: &Limits,
    breakdown: Breakdown,
) -> Result<Census, Stop> {
    let budget = Budget::new(limits);
    let mut memory = budget.memory();
    memory.resize(BYTES_PER_SITE * posts(board))?;
    match prepare(board, marks, budget)? {
        Some(mut counter) => counter.census(breakdown),
        None => Ok(Census::of_no_loop(board, breakdown)),
    }
}

fn posts(board: &Board) -> usize {
    (board.rows() + 1) * (board.cols() + 1)
}

/// Marks the walls that all loops agree on, as far as that is worth its time, and chooses how to
/// sweep the rest. `None` if that shows the board to have no loop.
fn prepare<'a>(
    board: &Board,
    marks: &Marks,
    budget: Budget<'a>,
) -> Result<Option<Counter<'a>>, Stop> {
    let mut grid = Grid::new(board, marks);
    if reduce::mark_forced(&mut grid, 0).is_err() {
        return Ok(None);
    }
    budget.check()?;
    let is_blank = marks.is_empty() && board.clues().next().is_none();
    if board.rows().min(board.cols()) > NARROW && !is_blank {
        let Some(shared) = crate::solve::shared_marks(board, marks, &budget.rest())? else {
            return Ok(None);
        };
        grid = Grid::new(board, &shared);
    }
    Ok(Some(Counter::new(Outlook::best(&grid, &budget)?, budget)))
}
