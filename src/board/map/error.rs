//! Why a map could not be made.

use super::Map;
use crate::board::Board;

/// Why some polygons are no [`Map`]. Cells and posts have their numbers, from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MapError {
    #[error("a map has 1 to {} cells, not {cells}", Map::MAX_CELLS)]
    #[non_exhaustive]
    Cells { cells: usize },
    #[error("a map has {} posts at most, not {posts}", Map::MAX_POSTS)]
    #[non_exhaustive]
    Posts { posts: usize },
    #[error("cell {cell} has {sides} posts, and must have 3 to {}", Map::MAX_SIDES)]
    #[non_exhaustive]
    Sides { cell: usize, sides: usize },
    #[error(
        "cell {cell} has post {post}, where {walls} walls meet: the most is {}",
        Map::MAX_SPOKES
    )]
    #[non_exhaustive]
    Spokes { cell: usize, post: usize, walls: usize },
    #[error("cell {cell} names post {post}, but there are only {posts}, numbered from 0")]
    #[non_exhaustive]
    NoSuchPost { cell: usize, post: usize, posts: usize },
    #[error("there is no cell {cell}: there are only {cells}, numbered from 0")]
    #[non_exhaustive]
    NoSuchCell { cell: usize, cells: usize },
    #[error("cell {cell} names post {post} twice")]
    #[non_exhaustive]
    Repeat { cell: usize, post: usize },
    #[error(
        "{}post {post}{} is out of range: a coordinate is 0, or finite and from {:e} to {:e} in size",
        cell.map_or(String::new(), |cell| format!("cell {cell} has ")),
        cell.map_or("", |_| ", which"),
        Map::COORDINATES.start(),
        Map::COORDINATES.end()
    )]
    #[non_exhaustive]
    OutOfRange { cell: Option<usize>, post: usize },
    #[error(
        "cell {cell} has post {post}, which stands where post {other} does: cells that meet must name the same post"
    )]
    #[non_exhaustive]
    SamePoint { cell: usize, post: usize, other: usize },
    #[error("cell {cell} has no area: its posts lie on one line")]
    #[non_exhaustive]
    Flat { cell: usize },
    #[error(
        "the wall {wall:?} of cell {cell} runs over post {post} of cell {other}: a cell must name every post on its sides"
    )]
    #[non_exhaustive]
    OverPost { cell: usize, wall: [usize; 2], post: usize, other: usize },
    #[error("the wall {wall:?} of cell {cell} crosses the wall {other_wall:?} of cell {other}")]
    #[non_exhaustive]
    Crossing { cell: usize, wall: [usize; 2], other: usize, other_wall: [usize; 2] },
    #[error("cell {cell} overlaps cell {other}")]
    #[non_exhaustive]
    Overlap { cell: usize, other: usize },
    #[error(
        "the clues must be as many as the cells, {cells}, not {clues}: a blank cell needs one too"
    )]
    #[non_exhaustive]
    ClueCount { cells: usize, clues: usize },
    #[error("cell {cell} has {sides} sides, so its clue cannot be {clue}")]
    #[non_exhaustive]
    Clue { cell: usize, clue: u8, sides: usize },
    #[error("a tiling has 1 to {} rows and columns, not {rows}x{cols}", Board::MAX_SIDE)]
    #[non_exhaustive]
    Size { rows: usize, cols: usize },
    #[error("the shape leaves no cell: none has its centre on a filled square")]
    AllCutAway,
}

impl MapError {
    /// The number of the cell at fault, if one is.
    pub fn cell(&self) -> Option<usize> {
        use MapError::*;
        match *self {
            Sides { cell, .. }
            | Spokes { cell, .. }
            | NoSuchPost { cell, .. }
            | Repeat { cell, .. }
            | SamePoint { cell, .. }
            | Flat { cell }
            | OverPost { cell, .. }
            | Crossing { cell, .. }
            | Overlap { cell, .. }
            | Clue { cell, .. } => Some(cell),
            OutOfRange { cell, .. } => cell,
            _ => None,
        }
    }
}
