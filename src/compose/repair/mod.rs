//! What would make a draft a proper puzzle?
//!
//! If it has no loop, `conflict` finds the fewest clues that stand in the way. Then `single_out`
//! writes clues until one loop is left. Both come down to a smallest `hitting` set, if all the
//! loops fit in a `pool`; until they do, a `draft` takes one clue at a time.

mod conflict;
mod draft;
mod hitting;
mod pool;
mod single_out;

use crate::answer::Solution;
use crate::board::{Board, Cell, Clue, Loop, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::solve::solve;
use conflict::Diagnosis;
pub use conflict::{Conflicts, conflicts};
use single_out::Editor;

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
            Repair::Unique(_) | Repair::Limit { .. } => None,
        }
    }

    /// The clues that conflict, of which there are none unless it is `NoLoop`.
    pub fn conflict(&self) -> &[Cell] {
        if let Repair::NoLoop { conflict, .. } = self { conflict } else { &[] }
    }
}

pub fn repair(board: &Board, limits: &Limits) -> Repair {
    let budget = Budget::new(limits);
    let editor = Editor { original: board, budget: &budget };
    let repair = match solve(board, &Marks::new(), limits) {
        Solution::Unique(only) => Ok(Repair::Unique(only)),
        Solution::Multiple(..) => editor.mend(&[], &[]).map(|mend| Repair::Multiple { mend }),
        Solution::NoLoop => Diagnosis::find(board, &budget).and_then(|found| {
            let mend = editor.mend(&found.cure, &found.swaps)?;
            Ok(Repair::NoLoop { conflict: found.smallest, mend })
        }),
        Solution::Limit { stop, .. } => Err(stop),
    };
    repair.unwrap_or_else(|stop| Repair::Limit { stop })
}
