//! Places on a board. Code counts rows and columns from 0; `Display` counts from 1, for people.
//!
//! ```text
//! post (0,0) ●───● post (0,1)
//!            │   │ ← the wall between posts (0,1) and (1,1)
//!            ●───●     the cell is (0,0), as is the post at its top left
//! ```
//!
//! A [`Map`](super::Map) has no rows and columns, so its places are *numbered*: the number is the
//! column, in a row that no board has. One set of marks and answers thus serves both kinds of board.

use std::fmt;

/// The row of every numbered place.
const NUMBERED: usize = usize::MAX;

/// A square of the grid, or a polygon of a map.
///
/// ```
/// assert_eq!(zombie_fences::Cell::new(0, 2).to_string(), "row 1, column 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub col: usize,
}

impl Cell {
    /// The cell in that row and column.
    pub const fn new(row: usize, col: usize) -> Cell {
        Cell { row, col }
    }

    /// The cell of a [`Map`](super::Map) with this number, from 0. Its row and column mean nothing.
    pub const fn numbered(number: usize) -> Cell {
        Cell::new(NUMBERED, number)
    }

    /// Its number, if it is [`numbered`](Self::numbered).
    pub fn number(self) -> Option<usize> {
        (self.row == NUMBERED).then_some(self.col)
    }

    /// The top, right, bottom and left walls of a square.
    pub fn walls(self) -> [Wall; 4] {
        let Cell { row, col } = self;
        [
            Wall::right_of(Post::new(row, col)),
            Wall::below(Post::new(row, col + 1)),
            Wall::right_of(Post::new(row + 1, col)),
            Wall::below(Post::new(row, col)),
        ]
    }
}

/// A point where grid lines meet.
///
/// ```
/// assert_eq!(zombie_fences::Post::new(0, 2).to_string(), "post (1, 3)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Post {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub col: usize,
}

impl Post {
    /// The post at the top left of the cell in that row and column.
    pub const fn new(row: usize, col: usize) -> Post {
        Post { row, col }
    }

    /// The post of a [`Map`](super::Map) with this number, from 0. Its row and column mean nothing.
    pub const fn numbered(number: usize) -> Post {
        Post::new(NUMBERED, number)
    }

    /// Its number, if it is [`numbered`](Self::numbered).
    pub fn number(self) -> Option<usize> {
        (self.row == NUMBERED).then_some(self.col)
    }

    /// The fewest walls that join the two.
    pub(crate) fn distance(self, other: Post) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// The stretch of grid line between two neighbouring posts.
///
/// ```
/// use zombie_fences::{Post, Wall};
/// let wall = Wall::between(Post::new(1, 0), Post::new(0, 0));
/// assert_eq!(wall, Some(Wall::below(Post::new(0, 0))));
/// assert_eq!(Wall::between(Post::new(0, 0), Post::new(1, 1)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wall {
    start: Post,
    vertical: bool,
    /// On a map, the number of its higher post; on squares, 0.
    far: u32,
}

impl Wall {
    /// The wall that runs right from a post.
    pub const fn right_of(start: Post) -> Wall {
        Wall { start, vertical: false, far: 0 }
    }

    /// The wall that runs down from a post.
    pub const fn below(start: Post) -> Wall {
        Wall { start, vertical: true, far: 0 }
    }

    /// The wall between two posts, if they are neighbours. Any two numbered posts may be.
    pub fn between(a: Post, b: Post) -> Option<Wall> {
        if let Some(far) = a.max(b).number() {
            a.min(b).number().filter(|&near| near != far)?;
            return Some(Wall { start: a.min(b), vertical: false, far: far.try_into().ok()? });
        }
        match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
            (0, 1) => Some(Wall::right_of(a.min(b))),
            (1, 0) => Some(Wall::below(a.min(b))),
            _ => None,
        }
    }

    /// Its two posts, the upper or left one first; on a map, the lower number.
    pub fn ends(self) -> [Post; 2] {
        if self.far > 0 {
            return [self.start, Post::numbered(self.far as usize)];
        }
        let Post { row, col } = self.start;
        let (down, right) = (usize::from(self.vertical), usize::from(!self.vertical));
        [self.start, Post::new(row.saturating_add(down), col.saturating_add(right))]
    }

    /// The numbers of its posts, if it lies on a map.
    pub(super) fn numbers(self) -> Option<[u32; 2]> {
        (self.far > 0).then_some([self.start.col as u32, self.far])
    }

    /// Whether it runs up and down. No wall of a map is said to.
    pub fn is_vertical(self) -> bool {
        self.vertical
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.number() {
            return write!(f, "cell {number}");
        }
        write!(f, "row {}, column {}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.number() {
            return write!(f, "post {number}");
        }
        write!(f, "post ({}, {})", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = self.ends();
        write!(f, "the wall from {from} to {to}")
    }
}
