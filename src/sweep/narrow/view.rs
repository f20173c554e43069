//! How a board is turned for the search: its rows short, and its costly clues near the top.
//!
//! The outlook knows nothing of clues, so a clue that costs length near the bottom is met by every
//! path that comes so far. Near the top it is met once. On random boards that saves three moves in four.

use crate::{Board, Cell, Post};

/// About how much a clue of each number holds the loop back; last, no clue.
const COSTS: [isize; 6] = [4, 2, 1, 1, 1, 0];

#[derive(Clone, Copy)]
pub struct View {
    pub width: usize,
    pub length: usize,
    transposed: bool,
    /// Upside down, after it is transposed.
    flipped: bool,
}

impl View {
    pub fn of(board: &Board) -> View {
        let (rows, cols) = (board.rows(), board.cols());
        // The moments of the costs about the middle of the board.
        let (mut down, mut right) = (0, 0);
        for row in 0..rows {
            for (col, clue) in board.row(row).iter().enumerate() {
                let cost = COSTS[clue.map_or(5, |clue| usize::from(clue.walls()))];
                down += cost * ((2 * row + 1) as isize - rows as isize);
                right += cost * ((2 * col + 1) as isize - cols as isize);
            }
        }
        let transposed = (cols, right.abs()) > (rows, down.abs());
        let flipped = if transposed { right > 0 } else { down > 0 };
        View { width: rows.min(cols), length: rows.max(cols), transposed, flipped }
    }

    /// The row and column at which a cell of the board is seen.
    pub fn cell(self, Cell { row, col }: Cell) -> (usize, usize) {
        let (row, col) = if self.transposed { (col, row) } else { (row, col) };
        (if self.flipped { self.length - 1 - row } else { row }, col)
    }

    /// The post of the board that is seen at a row and column.
    pub fn post(self, row: usize, col: usize) -> Post {
        let row = if self.flipped { self.length - row } else { row };
        if self.transposed { Post::new(col, row) } else { Post::new(row, col) }
    }
}
