//! The longest Slitherlink loop, exactly and fast.
//!
//! A [`Board`] is a grid of cells, some with a [`Clue`]. A [`Loop`] runs along the grid lines, never
//! touches itself, and has as many walls round each clue as it says.
//!
//! ```
//! use zombie_fences::{Board, Solution};
//!
//! let board: Board = "3-2\n---\n-13".parse()?;
//! assert_eq!(board.longest().length(), Some(12));
//! assert!(matches!(board.solve(), Solution::Unique(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Query`] adds a player's [`Marks`] or [`Limits`] on the work, and has every other question.
//! Nothing is called longest, unique or impossible without a proof: at a limit, the answer says so.
//!
//! ```
//! use std::time::Duration;
//! use zombie_fences::{Board, Limits, Longest};
//!
//! let board = Board::blank(20, 20)?;
//! let limits = Limits::new().time(Duration::from_secs(60)).threads(2);
//! match board.query().limits(&limits).longest() {
//!     Longest::Optimal(fence) => assert_eq!(fence.length(), 440),
//!     Longest::NoLoop => unreachable!("a blank board has loops"),
//!     Longest::Limit { bound, .. } => assert!(bound >= 440),
//! }
//! # Ok::<(), zombie_fences::BoardError>(())
//! ```
//!
//! [`mod@format`] reads and writes boards as people have them, and [`draw`] makes pictures.
//! The feature `machine`, which `cli` turns on, adds a module that gives the machine's memory and cores.
//! The feature `certificates`, likewise, adds one that saves a [`Certificate`] and verifies it.
//! [`judge`] has boards on which to test another program.

mod answer;
mod bits;
mod board;
mod budget;
#[cfg(feature = "certificates")]
pub mod certificates;
mod compose;
mod count;
mod deduce;
pub mod draw;
mod family;
pub mod format;
mod grid;
mod harmless;
pub mod judge;
mod longest;
#[cfg(feature = "machine")]
pub mod machine;
mod name;
mod prices;
mod proof;
mod query;
mod reduce;
mod search;
mod solve;
mod status;
mod sweep;
#[cfg(test)]
mod testing;
mod why;

pub use answer::{Longest, Solution};
pub use board::{
    AnyBoard, Board, BoardError, BoardRef, Cell, Clue, Loop, LoopError, Map, MapError, Mark, Marks,
    Post, Shape, Tiling, Wall,
};
pub use budget::{Cancel, Limits, Progress, Stop};
pub use compose::{
    Aim, Conflicts, GenerateError, Mend, Mended, Puzzle, Recipe, Repair, Revision, Symmetry,
    Unneeded,
};
pub use count::{Breakdown, Census, Count, Length, Sampling};
pub use deduce::{
    Explanation, Fault, FaultKind, Glance, Grade, Grading, Hint, Justification, Label, Link,
    Mistake, Place, Places, Ruling, Shade, Shades, Step, Stroke, Support, Technique, Verdict,
};
pub use family::Family;
pub use longest::{Stats, TacticStats, Tuning};
pub use name::NameError;
pub use proof::Certificate;
pub use query::Query;
pub use status::Status;
pub use why::{Colours, Reason, ReasonKind, Tally, Why};
