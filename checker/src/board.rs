//! A board, and the variables that describe a loop on it.

use std::fmt;

/// A row and a column, from 0. A cell has those of the post at its top left.
pub type Place = (i32, i32);

/// Each is 1 or 0 for a given loop. Whatever lies off the board is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Var {
    /// `b`: the post is inside the loop, and not on it.
    Buried(Place),
    /// `c`: the cell is inside the loop.
    Inside(Place),
    /// `h`: the loop has the wall to the right of the post.
    Right(Place),
    /// `p`: the loop visits the post.
    Visited(Place),
    /// `v`: the loop has the wall below the post.
    Down(Place),
    /// The constant 1.
    One,
}

use Var::*;

impl fmt::Display for Var {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Buried((row, col)) => write!(out, "b{row}_{col}"),
            Inside((row, col)) => write!(out, "c{row}_{col}"),
            Right((row, col)) => write!(out, "h{row}_{col}"),
            Visited((row, col)) => write!(out, "p{row}_{col}"),
            Down((row, col)) => write!(out, "v{row}_{col}"),
            One => write!(out, "1"),
        }
    }
}

/// A post's four walls, each with the post at its far end.
pub fn ways((row, col): Place) -> [(Var, Place); 4] {
    [
        (Right((row, col)), (row, col + 1)),
        (Down((row, col)), (row + 1, col)),
        (Right((row, col - 1)), (row, col - 1)),
        (Down((row - 1, col)), (row - 1, col)),
    ]
}

/// A cell's four walls.
pub fn walls_round((row, col): Place) -> [Var; 4] {
    [Right((row, col)), Down((row, col)), Right((row + 1, col)), Down((row, col + 1))]
}

/// The places from one corner to the other, with both, row by row.
pub fn rectangle((top, left): Place, (bottom, right): Place) -> impl Iterator<Item = Place> {
    (top..=bottom).flat_map(move |row| (left..=right).map(move |col| (row, col)))
}

pub struct Board {
    pub rows: i32,
    pub cols: i32,
    pub clues: Vec<(Place, i32)>,
}

impl Board {
    pub fn posts(&self) -> impl Iterator<Item = Place> + use<> {
        rectangle((0, 0), (self.rows, self.cols))
    }

    pub fn has(&self, var: Var) -> bool {
        let ((row, col), height, width) = match var {
            Buried(post) | Visited(post) => (post, 0, 0),
            Inside(cell) => (cell, 1, 1),
            Right(post) => (post, 0, 1),
            Down(post) => (post, 1, 0),
            One => return true,
        };
        (0..=self.rows - height).contains(&row) && (0..=self.cols - width).contains(&col)
    }
}
