//! The longest Slitherlink loop, exactly and fast.

mod answer;
mod board;
mod deduce;
pub mod draw;
pub mod format;
mod longest;
mod query;
mod reduce;
mod search;
mod solve;
mod sweep;
#[cfg(test)]
mod testing;

pub use answer::{Longest, Solution};
pub use board::{
    Board, BoardError, Cancel, Cell, Clue, Limits, Loop, LoopError, Mark, Marks, Post, Progress,
    Stop, Wall,
};
pub use deduce::{Fault, FaultKind, Places, Verdict};
pub use query::Query;
