//! Why a map could not be made.

use super::Map;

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
    #[error("cell {cell} names post {post}, but there are only {posts}, numbered from 0")]
    #[non_exhaustive]
    NoSuchPost { cell: usize, post: usize, posts: usize },
    #[error("there is no cell {cell}: there are only {cells}, numbered from 0")]
    #[non_exhaustive]
    NoSuchCell { cell: usize, cells: usize },
    #[error("cell {cell} names post {post} twice")]
    #[non_exhaustive]
    Repeat { cell: usize, post: usize },
    #[error("cell {cell} overlaps cell {other}")]
    #[non_exhaustive]
    Overlap { cell: usize, other: usize },
    #[error("there are {cells} cells and {clues} clues: a blank cell needs one too")]
    #[non_exhaustive]
    ClueCount { cells: usize, clues: usize },
    #[error("cell {cell} has {sides} sides, so its clue cannot be {clue}")]
    #[non_exhaustive]
    Clue { cell: usize, clue: u8, sides: usize },
}
