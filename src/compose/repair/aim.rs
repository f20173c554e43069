//! What a setter asks of a repair, and what comes of it.

use std::collections::BTreeSet;

use crate::board::{AnyBoard, Cell, Loop};
use crate::budget::Stop;
use crate::compose::puzzle::GenerateError;
use crate::compose::symmetry::Symmetry;
use crate::deduce::{Grade, Grading};

/// The kind of puzzle that [`Query::revise`](crate::Query::revise) makes of a draft.
///
/// ```
/// use zombie_fences::{Aim, Board, Cell, Grade, Symmetry};
/// let aim = Aim::new().grade(Grade::Easy).symmetry(Symmetry::Rotate).keep([Cell::new(0, 1)]);
/// let mended = Board::parse("3---\n--1-\n-2--\n---3")?.query().revise(&aim).best.unwrap();
/// assert_eq!(mended.board.query().grade()?.grade(), Some(Grade::Easy));
/// assert!(mended.changes.iter().all(|&(cell, _)| cell != Cell::new(0, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Aim {
    pub(super) grade: Option<Grade>,
    pub(super) symmetry: Symmetry,
    pub(super) kept: BTreeSet<Cell>,
    pub(super) seed: u64,
    pub(super) lists_unneeded: bool,
    /// Whether a draft with several loops keeps its clues even if one seems mistyped.
    pub(super) only_adds: bool,
}

impl Aim {
    /// Exactly one loop, and no more than that.
    pub fn new() -> Aim {
        Aim::default()
    }

    /// That of [`Query::repair`](crate::Query::repair).
    pub(crate) fn plain() -> Aim {
        Aim { only_adds: true, ..Aim::new() }
    }

    /// Asks for exactly this grade. Clues are taken away if the puzzle is too easy.
    pub fn grade(self, grade: Grade) -> Aim {
        Aim { grade: Some(grade), ..self }
    }

    /// Asks that the places of the clues have this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Aim {
        Aim { symmetry, ..self }
    }

    /// Leaves these cells as they are, with a clue or blank, as well as any named before.
    pub fn keep(mut self, cells: impl IntoIterator<Item = Cell>) -> Aim {
        self.kept.extend(cells);
        self
    }

    /// Another seed than 0 may give another repair. Within a version, it is the same everywhere.
    pub fn seed(self, seed: u64) -> Aim {
        Aim { seed, ..self }
    }

    /// Whether to find the [`Unneeded`] clues of the result too.
    pub fn list_unneeded(self, lists_unneeded: bool) -> Aim {
        Aim { lists_unneeded, ..self }
    }
}

/// What [`Query::revise`](crate::Query::revise) has found. The fields are filled in their order.
///
/// ```
/// use zombie_fences::{Aim, Board, Grading};
/// let revision = Board::parse("1-\n-0")?.query().revise(&Aim::new());
/// assert_eq!((revision.verdict, revision.conflicts.len()), (Some(Grading::NoLoop), 1));
/// assert_eq!(revision.best.unwrap().changes.len(), 1);
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Revision {
    /// The loops of the board as it was given, and its grade if it has one loop.
    pub verdict: Option<Grading>,
    /// If it has no loop, the separate conflicts, as in [`Conflicts`](crate::Conflicts).
    pub conflicts: Vec<Vec<Cell>>,
    /// The puzzle that meets the aim with the fewest changes found, which may be none.
    pub best: Option<Mended>,
    /// The clues of that puzzle that it can do without, if they were asked for.
    pub unneeded: Option<Unneeded>,
    /// Why the work ended early: no puzzle meets the aim, none was found, or a limit came first.
    pub shortfall: Option<GenerateError>,
}

impl Revision {
    /// The limit that came first, if one did. What was found by then holds all the same.
    pub fn stop(&self) -> Option<Stop> {
        if let Some(GenerateError::Limit(stop)) = self.shortfall { Some(stop) } else { None }
    }

    /// The conflict with the fewest clues, which is empty if there is none.
    pub fn conflict(&self) -> &[Cell] {
        self.conflicts.iter().min_by_key(|set| set.len()).map_or(&[], Vec::as_slice)
    }
}

/// A draft made into a puzzle: the [`best`](Revision::best) of a revision.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mended {
    /// Each cell that is changed, in the board's order, with its new clue; `None` is a blank.
    pub changes: Vec<(Cell, Option<u8>)>,
    /// The board with the changes made.
    pub board: AnyBoard,
    /// Its only loop.
    pub solution: Loop,
    /// It yields to the techniques of this grade, and resists those below.
    pub grade: Grade,
}

/// Clues without which a puzzle still has one loop, and the grade and symmetry of the [`Aim`].
///
/// ```
/// use zombie_fences::{Aim, Board};
/// let revision = Board::parse("41")?.query().revise(&Aim::new().list_unneeded(true));
/// let unneeded = revision.unneeded.unwrap();
/// assert_eq!((unneeded.each.len(), unneeded.together.len()), (2, 1));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unneeded {
    /// Every clue that can go, with its images under the symmetry, if the others stay.
    pub each: Vec<Cell>,
    /// Some of those that can all go at once, after which no other can.
    pub together: Vec<Cell>,
}
