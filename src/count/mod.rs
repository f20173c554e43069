//! Exact counts and uniform samples, by a sweep that adds up the ways to each state.
//!
//! - Before the sweep: `prepare` marks what all loops share, `forecast` chooses a `course` through
//!   the posts, in stages, and the `sieve` leaves a `filter` against the states that lead nowhere.
//!   The `counter` sets up each sweep that a question needs.
//! - What is swept: a `state` has its `pairings`, and `values` for each `score`. Between stages the
//!   states lie in a `layer`, `piece` by piece. Threads take on its batches, a `table` for each post.
//! - The sweeps: `forward` from the first post to the last, and `walls` and `unrank` back again.
//!   A `sample` takes as many of those as it needs.
//!
//! `docs/counting.md` tells it at more length.

mod census;
mod counter;
mod course;
mod filter;
mod forecast;
mod forward;
mod index;
mod layer;
mod meter;
mod number;
mod pairings;
mod piece;
mod prepare;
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

use crate::board::{Board, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::Layout;
use prepare::{BYTES_PER_SITE, prepare};

pub fn census(
    board: &Board,
    marks: &Marks,
    limits: &Limits,
    breakdown: Breakdown,
) -> Result<Census, Stop> {
    let budget = Budget::new(limits);
    let mut memory = budget.memory();
    memory.resize(BYTES_PER_SITE * Layout::of(board).post_count())?;
    match prepare(board, marks, budget)? {
        Some(mut counter) => counter.census(breakdown),
        None => Ok(Census::of_no_loop(board, breakdown)),
    }
}
