//! What comes of a recipe.

use crate::board::{Board, Loop};
use crate::budget::Stop;
use crate::deduce::Grade;

/// A board with exactly one loop, made by [`Recipe::generate`](crate::Recipe::generate).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle<B = Board> {
    /// The clues.
    pub board: B,
    /// Its loop.
    pub solution: Loop,
    /// It yields to the techniques of this grade, and resists those below.
    pub grade: Grade,
    /// How hard it is, [more finely](crate::Query::score).
    pub score: u32,
    /// The same recipe makes it again from this.
    pub seed: u64,
}

/// Why a [`Recipe`](crate::Recipe) gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle meets the recipe.
    #[error("{reason}")]
    #[non_exhaustive]
    Impossible {
        /// Why, in words.
        reason: String,
    },
    /// None was found in a fair number of tries. Another seed might find one.
    #[error("{reason}")]
    #[non_exhaustive]
    GaveUp {
        /// What was tried and how it fell short, in words.
        reason: String,
    },
    /// A limit came first.
    #[error(transparent)]
    Limit(#[from] Stop),
}
