//! A setter's work: making puzzles, and mending drafts.
//!
//! A `recipe` is an `order`, from which each seed draws its `goals`. `generate` asks the `setter` for
//! drafts until one meets them. The setter grows a loop (`region`) in a `field`, gives it a length
//! (`mould`), bends it until its clues give it away (`fit`), takes away every clue that the grade can
//! do without (`thin`), with `symmetry`, and trades clues for the sake of the goals (`tune`). The judge
//! of all that is the ladder of `deduce`, through `trial`. `repair` stands by itself.

mod blots;
mod field;
mod fit;
mod generate;
mod goals;
mod mould;
mod order;
mod puzzle;
mod recipe;
mod region;
mod repair;
mod setter;
mod symmetry;
mod thin;
mod trial;
mod tune;

pub use blots::blots;
pub use puzzle::{GenerateError, Puzzle};
pub use recipe::Recipe;
pub use repair::{Aim, Conflicts, Mend, Mended, Repair, Revision, Unneeded, conflicts, revise};
pub use symmetry::Symmetry;

/// A seed gives the same numbers on every platform.
pub type Random = rand_pcg::Pcg64Mcg;
