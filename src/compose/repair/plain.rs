//! The answer to a repair with no aim, by cases.

use super::aim::{Mended, Revision};
use crate::board::{AnyBoard, Board, Cell, Clue, Loop};
use crate::budget::Stop;
use crate::deduce::Grading;

/// The answer to [`Query::repair`](crate::Query::repair), by the loops of the board as given.
///
/// ```
/// use zombie_fences::{Board, Repair};
/// let Repair::NoLoop { conflict, mend, .. } = Board::parse("1-\n-0")?.query().repair() else { panic!() };
/// assert_eq!((conflict.len(), mend.changes.len()), (2, 1));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repair {
    /// It has this loop and no other, so nothing is to be done.
    Unique(Loop),
    /// It has several loops.
    #[non_exhaustive]
    Multiple {
        /// The changes only add clues, unless loops are left that have the same clue in every cell.
        mend: Mend,
    },
    /// It has no loop.
    #[non_exhaustive]
    NoLoop {
        /// No loop meets the clues in these cells, but one does if any of them is left out.
        conflict: Vec<Cell>,
        /// The changes that mend this conflict and any other.
        mend: Mend,
    },
    /// A limit came first.
    #[non_exhaustive]
    Limit {
        /// Which limit it was.
        stop: Stop,
    },
    /// It is a [`Map`](crate::Map), for which a [`Mend`] has no room.
    OfMap(Box<Revision>),
}

/// The fewest changes that were found to give a board exactly one loop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mend {
    /// The clues to write, in reading order: each in a blank cell, or over another clue.
    pub changes: Vec<(Cell, Clue)>,
    /// The board with the changes made.
    pub board: Board,
    /// Its only loop.
    pub solution: Loop,
}

impl Repair {
    /// The changes, if any are needed and were found.
    pub fn mend(&self) -> Option<&Mend> {
        match self {
            Repair::Multiple { mend } | Repair::NoLoop { mend, .. } => Some(mend),
            Repair::Unique(_) | Repair::Limit { .. } | Repair::OfMap(_) => None,
        }
    }

    /// The clues that conflict, of which there are none unless it is `NoLoop`.
    pub fn conflict(&self) -> &[Cell] {
        match self {
            Repair::NoLoop { conflict, .. } => conflict,
            Repair::OfMap(revision) => revision.conflict(),
            _ => &[],
        }
    }

    /// The revision must have had no aim, so it takes no clue away and falls short only at a limit.
    pub(crate) fn of(revision: Revision) -> Repair {
        if let Some(stop) = revision.stop() {
            return Repair::Limit { stop };
        }
        let conflict = revision.conflict().to_vec();
        let Some(Mended { changes, board: AnyBoard::Squares(board), solution, .. }) = revision.best
        else {
            return Repair::OfMap(Box::new(revision));
        };
        let changes = changes.iter().filter_map(|&(cell, _)| Some((cell, board.clue(cell)?)));
        let mend = Mend { changes: changes.collect(), board, solution };
        match revision.verdict {
            Some(Grading::NoLoop) => Repair::NoLoop { conflict, mend },
            Some(Grading::Multiple) => Repair::Multiple { mend },
            _ => Repair::Unique(mend.solution),
        }
    }
}
