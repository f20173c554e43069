//! What a setter asks for, what can be seen to be impossible in that, and what comes of the rest.

use std::collections::BTreeSet;

use rand::{RngCore, SeedableRng};

use super::Random;
use super::symmetry::Symmetry;
use crate::board::{Board, Cell, Loop};
use crate::budget::Stop;
use crate::deduce::{Grade, Technique};

/// The kind of puzzle to make.
///
/// ```
/// use zombie_fences::{Grade, Grading, Limits, Recipe, Symmetry};
/// let recipe = Recipe::new(7, 7).grade(Grade::Hard).symmetry(Symmetry::Rotate);
/// let puzzle = recipe.generate(1, &Limits::new())?;
/// assert_eq!(puzzle.board.query().grade()?, Grading::Unique(Grade::Hard));
/// assert_eq!(recipe.generate(1, &Limits::new())?, puzzle);
/// # Ok::<(), zombie_fences::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) grade: Option<Grade>,
    pub(super) symmetry: Symmetry,
    pub(super) mask: Option<BTreeSet<Cell>>,
    pub(super) needs: BTreeSet<Technique>,
    pub(super) hidden: Option<Loop>,
}

/// A board with exactly one loop, made by [`Recipe::generate`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues.
    pub board: Board,
    /// Its loop.
    pub solution: Loop,
    /// It yields to the techniques of this grade, and resists those below.
    pub grade: Grade,
    /// The same recipe makes it again from this.
    pub seed: u64,
}

/// Why a [`Recipe`] gave no puzzle.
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

impl Recipe {
    /// A puzzle of this size, with no symmetry. Without a grade it is medium if it can be.
    pub fn new(rows: usize, cols: usize) -> Recipe {
        let (grade, symmetry, mask, needs, hidden) = Default::default();
        Recipe { rows, cols, grade, symmetry, mask, needs, hidden }
    }

    /// Asks for exactly this grade.
    pub fn grade(self, grade: Grade) -> Recipe {
        Recipe { grade: Some(grade), ..self }
    }

    /// Places the clues with this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Recipe {
        Recipe { symmetry, ..self }
    }

    /// Puts a clue in each of these cells, and in no other.
    pub fn mask(self, cells: impl IntoIterator<Item = Cell>) -> Recipe {
        Recipe { mask: Some(cells.into_iter().collect()), ..self }
    }

    /// Asks that a step of its [explanation](crate::Query::explain) use this technique, as well as
    /// any asked for before. Without a grade, the puzzle has that of the hardest.
    pub fn needs(mut self, technique: Technique) -> Recipe {
        self.needs.insert(technique);
        self
    }

    /// Makes this loop the solution.
    pub fn hiding(self, fence: Loop) -> Recipe {
        Recipe { hidden: Some(fence), ..self }
    }

    /// A seed for each puzzle of a series, starting with `first`. Series from different starts have
    /// nothing in common, and the later seeds are short enough for a number in JavaScript.
    ///
    /// ```
    /// use std::collections::BTreeSet;
    /// let start = |first| BTreeSet::from_iter(zombie_fences::Recipe::seeds(first).take(100));
    /// assert!(start(1).contains(&1) && start(1).len() == 100 && start(1).is_disjoint(&start(2)));
    /// ```
    pub fn seeds(first: u64) -> impl Iterator<Item = u64> {
        let mut random = Random::seed_from_u64(!first);
        std::iter::successors(Some(first), move |_| Some(random.next_u64() % 1_000_000_000_000))
    }

    /// Whether it leaves nothing to choose.
    pub(super) fn is_fixed(&self) -> bool {
        self.mask.is_some() && self.hidden.is_some()
    }

    pub(super) fn vet(&self) -> Result<(), String> {
        let Recipe { rows, cols, symmetry, .. } = *self;
        let board = Board::blank(rows, cols).map_err(|error| error.to_string())?;
        let name = symmetry.name();
        if symmetry.needs_a_square() && rows != cols {
            return Err(format!("the symmetry `{name}` needs a square board, not {rows}x{cols}"));
        }
        if self.needs.contains(&Technique::Search) {
            return Err(
                "`search` is what is left when no technique helps: it cannot be asked for".into()
            );
        }
        if let (Some(technique), Some(grade)) = (self.needs.last(), self.grade)
            && technique.grade() > grade
        {
            let its = technique.grade();
            return Err(format!(
                "a puzzle that needs `{technique}` is {its} at least, not {grade}"
            ));
        }
        if let Some(fence) = &self.hidden {
            Loop::new(&board, fence.posts().to_vec())
                .map_err(|error| format!("the loop does not fit {rows}x{cols}: {error}"))?;
        }
        let Some(mask) = &self.mask else { return Ok(()) };
        for &cell in mask {
            if cell.row >= rows || cell.col >= cols {
                return Err(format!("the mask has {cell}, which is off a board of {rows}x{cols}"));
            }
            if let Some(image) =
                symmetry.orbit(cell, rows, cols).iter().find(|it| !mask.contains(it))
            {
                return Err(format!(
                    "the mask lacks the symmetry `{name}`: it has {cell} but not {image}"
                ));
            }
        }
        if mask.is_empty() { Err("the mask has no place for a clue".into()) } else { Ok(()) }
    }
}
