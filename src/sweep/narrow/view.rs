//! How a board is turned for the search: its rows short, and its costly clues near the top.
//!
//! The outlook knows nothing of clues, so a clue that costs length near the bottom is met by every
//! path that comes so far. Near the top it is met once. On random boards that saves three moves in four.

use super::clues::kind;
use crate::board::{Board, Clue};

/// About how much each kind of cell holds the loop back.
const COSTS: [isize; 6] = [4, 2, 1, 1, 1, 0];

#[derive(Clone, Copy)]
pub struct View {
    pub length: usize,
    pub transposed: bool,
    /// Upside down, after it is transposed.
    pub flipped: bool,
}

impl View {
    /// The board's shorter side must be `WIDTH`.
    pub fn of<const WIDTH: usize>(board: &Board) -> View {
        let (rows, cols) = (board.rows(), board.cols());
        let view = View { length: rows.max(cols), transposed: cols > rows, flipped: false };
        // The moments of the costs about the middle of the board.
        let (mut along, mut across) = (0, 0);
        let off_middle = |index: usize, count: usize| (2 * index + 1) as isize - count as isize;
        for (row, cells) in view.rows::<WIDTH>(board).enumerate() {
            let costs = cells.map(|cell| COSTS[kind(cell)]);
            along += costs.iter().sum::<isize>() * off_middle(row, view.length);
            across += (0..WIDTH).map(|col| costs[col] * off_middle(col, WIDTH)).sum::<isize>();
        }
        let turns = (rows == cols) & (across.abs() > along.abs());
        let flipped = if turns { across } else { along } > 0;
        View { transposed: view.transposed | turns, flipped, ..view }
    }

    /// The rows as they are seen, from the top.
    #[inline(always)]
    pub fn rows<const WIDTH: usize>(
        self,
        board: &Board,
    ) -> impl Iterator<Item = [Option<Clue>; WIDTH]> {
        let (cells, cols) = (board.cells(), board.cols());
        let (down, right) = if self.transposed { (1, cols) } else { (cols, 1) };
        (0..self.length).map(move |row| {
            let row = if self.flipped { self.length - 1 - row } else { row };
            std::array::from_fn(|col| cells[row * down + col * right])
        })
    }
}
