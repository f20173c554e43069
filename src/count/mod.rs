//! Exact counts and uniform samples, by a sweep that adds up the ways to each state.
//!
//! - Before the sweep: `outlook` chooses a `course` through the posts, in stages, and the `sieve`
//!   finds the states that lead nowhere. The `counter` sets up each sweep that a question needs.
//! - What is swept: a `state` has its `pairings`, and `values` for each `score`. Between stages the
//!   states lie in a `layer`, whose batches a `crew` of threads takes on, a `table` for each post.
//! - The sweeps: `forward` from the first post to the last, and `walls` and `unrank` back again.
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

use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::board::Budget;
use crate::board::grid::Grid;
use crate::{Board, Limits, Longest, Loop, Marks, Post, Stop, reduce};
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
    match prepare(board, marks, &budget)? {
        Some(mut counter) => counter.census(breakdown),
        None => Ok(Census::of_no_loop(board, breakdown)),
    }
}

pub fn sample(
    board: &Board,
    marks: &Marks,
    limits: &Limits,
    Sampling { seed, loops, length }: Sampling,
) -> Result<Vec<Loop>, Stop> {
    let budget = Budget::new(limits);
    let length = match length {
        Length::Any => None,
        Length::Exactly(length) => Some(length),
        Length::Longest => match crate::longest::longest(board, marks, limits) {
            Longest::Optimal(best) => Some(best.length()),
            Longest::NoLoop => return Ok(Vec::new()),
            Longest::Limit { stop, .. } => return Err(stop),
        },
    };
    let (mut memory, loop_bytes) = (budget.memory(), 256 + posts(board) * (size_of::<Post>() + 2));
    memory
        .resize(loops.saturating_mul(loop_bytes).saturating_add(BYTES_PER_SITE * posts(board)))?;
    let Some(mut counter) = prepare(board, marks, &budget)? else { return Ok(Vec::new()) };
    let mut rng = Pcg64::seed_from_u64(seed);
    counter.unrank(board, length, |total| {
        (0..loops).map(|_| unrank::random_below(total, &mut rng)).collect()
    })
}

fn posts(board: &Board) -> usize {
    (board.rows() + 1) * (board.cols() + 1)
}

/// Marks the walls that all loops agree on, as far as that is worth its time, and chooses how to
/// sweep the rest. `None` if that shows the board to have no loop.
fn prepare<'a>(
    board: &Board,
    marks: &Marks,
    budget: &'a Budget,
) -> Result<Option<Counter<'a>>, Stop> {
    let mut grid = Grid::new(board, marks);
    if reduce::mark_forced(&mut grid, 0).is_err() {
        return Ok(None);
    }
    let is_blank = marks.is_empty() && board.clues().next().is_none();
    if board.rows().min(board.cols()) > NARROW && !is_blank {
        let Some(shared) = crate::solve::shared_marks(board, marks, &budget.rest())? else {
            return Ok(None);
        };
        grid = Grid::new(board, &shared);
    }
    Ok(Some(Counter::new(Outlook::best(&grid, budget)?, budget)))
}
