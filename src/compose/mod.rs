//! A setter's work: making puzzles, and mending drafts.
//!
//! `generate` follows a `recipe`. It draws a loop (`region`), bends it until its clues give it away
//! (`fit`), and takes away every clue that the grade can do without (`thin`), with `symmetry`.
//! The judge of all that is the ladder of `deduce`, through `trial`. `repair` stands by itself.

mod fit;
mod generate;
mod recipe;
mod region;
mod repair;
mod symmetry;
mod thin;
mod trial;

pub use recipe::{GenerateError, Puzzle, Recipe};
pub use region::blots;
pub use repair::{Conflicts, Mend, Repair, conflicts, repair};
pub use symmetry::Symmetry;

/// A seed gives the same numbers on every platform.
pub type Random = rand_pcg::Pcg64Mcg;
