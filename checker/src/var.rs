//! Places, and the variables that describe a loop.

use std::fmt;

/// A row and a column, from 0. A cell has those of the post at its top left.
pub type Place = (i32, i32);

/// The row of a map's posts, cells and gaps. Their column is their number.
pub const NUMBERED: i32 = i32::MIN;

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
    /// `w`: the loop has the wall between these posts of a map, the lower first.
    Wall(i32, i32),
    /// The constant 1.
    One,
}

use Var::*;

impl fmt::Display for Var {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Inside((NUMBERED, number)) => write!(out, "c{number}"),
            Visited((NUMBERED, number)) => write!(out, "p{number}"),
            Wall(low, high) => write!(out, "w{low}_{high}"),
            Buried((row, col)) => write!(out, "b{row}_{col}"),
            Inside((row, col)) => write!(out, "c{row}_{col}"),
            Right((row, col)) => write!(out, "h{row}_{col}"),
            Visited((row, col)) => write!(out, "p{row}_{col}"),
            Down((row, col)) => write!(out, "v{row}_{col}"),
            One => write!(out, "1"),
        }
    }
}

/// The variable of a post or a wall that is written so.
pub fn named(text: &str) -> Option<Var> {
    let numbers = text.get(1..)?.split('_').map(|number| number.parse().ok());
    let place = match numbers.collect::<Option<Vec<i32>>>()?[..] {
        [number] => (NUMBERED, number),
        [row, col] => (row, col),
        _ => return None,
    };
    let vars = [Visited(place), Right(place), Down(place), Wall(place.0, place.1)];
    vars.into_iter().find(|var| var.to_string() == text)
}

/// The wall above a square and the one on its left, each with its two cells.
pub fn pairs_with(cell @ (row, col): Place) -> [[Var; 3]; 2] {
    [
        [Right(cell), Inside(cell), Inside((row - 1, col))],
        [Down(cell), Inside(cell), Inside((row, col - 1))],
    ]
}

/// The places from one corner to the other, with both, row by row.
pub fn rectangle((top, left): Place, (bottom, right): Place) -> impl Iterator<Item = Place> {
    (top..=bottom).flat_map(move |row| (left..=right).map(move |col| (row, col)))
}
