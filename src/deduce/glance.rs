//! What a player can see in a drawing without thinking ahead.

use super::drawing::Drawing;
use super::faults::{Fault, lettered};
use crate::board::{Cell, Loop, Marks};
use crate::grid::Tiled;

/// The answer to [`Query::glance`](crate::Query::glance).
///
/// ```
/// use zombie_fences::{Board, Cell, Mark, Marks};
/// let marks = Marks::from_iter([(Cell::new(0, 0).walls()[1], Mark::Wall)]);
/// let glance = Board::parse("10-2")?.query().marks(&marks)?.glance();
/// assert_eq!(glance.finished, [Cell::new(0, 0)]);
/// assert_eq!(glance.faults[0].places.cells, [Cell::new(0, 1)]);
/// assert_eq!(glance.solution, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Glance {
    /// The loop, if the walls are one that solves the board.
    pub solution: Option<Loop>,
    /// The rules that are broken, and that no further mark can mend.
    pub faults: Vec<Fault>,
    /// The clues that have just the walls they ask for. A 0 is finished once it is crossed out.
    pub finished: Vec<Cell>,
}

pub fn glance(board: impl Tiled, marks: &Marks) -> Glance {
    let drawing = Drawing::new(board, marks);
    let (solution, finished) = (drawing.solution(), drawing.finished());
    Glance { solution, faults: lettered(drawing.faults()), finished }
}
