//! Exact counts and uniform samples, by a sweep that adds up the ways to each state.
//!
//! - Before the sweep: `prepare` marks what all loops share, `forecast` chooses a `course` through
//!   the posts, in stages, and the `sieve` leaves a `filter` against the states that lead nowhere.
//!   The `counter` sets up each sweep that a question needs.
//! - What is swept: a `state` has its `pairings`, and `values` for each `score`. Between stages the
//!   states lie in a `layer`, `piece` by piece. Threads take on its batches, a `table` for each post.
//! - The sweeps: `forward` from the first post to the last, and `walls` and `unrank` back again.
//!   A `sample` takes as many of those as it needs.
//! - All that is for squares. A `map` has plainer ones, and `sweeps` is what the two have in common.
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
mod map;
mod meter;
mod number;
mod pairings;
mod piece;
mod prepare;
mod sample;
mod score;
mod sieve;
mod state;
mod sweeps;
mod table;
#[cfg(test)]
mod tests;
mod unrank;
mod values;
mod walls;

pub use census::{Breakdown, Census, Length, Sampling};
pub use number::Count;
pub use sample::Samples;

use crate::board::{BoardRef, Marks};
use crate::budget::{Budget, Limits, Stop};
use prepare::{BYTES_PER_SITE, Prepared};

pub fn census(
    board: BoardRef,
    marks: &Marks,
    limits: &Limits,
    breakdown: Breakdown,
) -> Result<Census, Stop> {
    let budget = Budget::new(limits);
    let mut memory = budget.memory();
    memory.resize(BYTES_PER_SITE * prepare::size(board))?;
    match Prepared::new(board, marks, budget)? {
        Some(mut counter) => counter.sweeps().census(breakdown),
        None => Ok(Census::of_no_loop(board, breakdown)),
    }
}
