//! Places on a board. Code counts rows and columns from 0; `Display` counts from 1, for people.
//!
//! ```text
//! post (0,0) ●───● post (0,1)
//!            │   │ ← the wall between posts (0,1) and (1,1)
//!            ●───●     the cell is (0,0), as is the post at its top left
//! ```

use std::fmt;

/// A square of the grid.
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

    /// Its top, right, bottom and left walls.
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
}

impl Wall {
    /// The wall that runs right from a post.
    pub const fn right_of(start: Post) -> Wall {
        Wall { start, vertical: false }
    }

    /// The wall that runs down from a post.
    pub const fn below(start: Post) -> Wall {
        Wall { start, vertical: true }
    }

    /// The wall between two posts, if they are neighbours.
    pub fn between(a: Post, b: Post) -> Option<Wall> {
        match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
            (0, 1) => Some(Wall::right_of(a.min(b))),
            (1, 0) => Some(Wall::below(a.min(b))),
            _ => None,
        }
    }

    /// Its two posts, the upper or left one first.
    pub fn ends(self) -> [Post; 2] {
        let Post { row, col } = self.start;
        let (down, right) = (usize::from(self.vertical), usize::from(!self.vertical));
        [self.start, Post::new(row.saturating_add(down), col.saturating_add(right))]
    }

    /// Whether it runs up and down.
    pub fn is_vertical(self) -> bool {
        self.vertical
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "post ({}, {})", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = self.ends();
        write!(f, "the wall from {from} to {to}")
    }
}
