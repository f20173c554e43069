//! The things that every other module speaks of: boards, places on them, loops and marks.

mod any;
mod fence;
mod map;
mod marks;
mod place;
mod shape;
mod tiling;

pub(crate) use any::on_either;
pub use any::{AnyBoard, BoardRef};
pub use fence::{Loop, LoopError};
pub(crate) use map::Plan;
pub use map::{Map, MapError};
pub use marks::{Mark, Marks};
pub use place::{Cell, Post, Wall};
pub(crate) use shape::Cut;
pub use shape::Shape;
pub(crate) use tiling::Paving;
pub use tiling::Tiling;

/// How many of a cell's four walls the loop must use.
///
/// ```
/// use zombie_fences::Clue;
/// assert_eq!(Clue::new(3).map(Clue::walls), Some(3));
/// assert_eq!(Clue::new(5), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Clue {
    Zero,
    One,
    Two,
    Three,
    Four,
}

impl Clue {
    /// The clue that asks for `walls` walls, if that is 4 at most.
    pub fn new(walls: u8) -> Option<Clue> {
        use Clue::*;
        [Zero, One, Two, Three, Four].get(usize::from(walls)).copied()
    }

    /// The number of walls that it asks for.
    pub fn walls(self) -> u8 {
        self as u8
    }
}

/// A grid of cells, some with a clue.
///
/// ```
/// use zombie_fences::{Board, Cell, Clue};
/// let mut board = Board::blank(2, 3)?;
/// board.set_clue(Cell::new(0, 1), Some(Clue::Three));
/// assert_eq!(board.clue(Cell::new(0, 1)), Some(Clue::Three));
/// assert_eq!(board.row(1), [None; 3]);
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    cols: usize,
    clues: Vec<Option<Clue>>,
}

/// Why a board could not be made, or marks not laid on it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BoardError {
    #[error("a board has 1 to {} cells a side, not {rows}×{cols}", Board::MAX_SIDE)]
    #[non_exhaustive]
    Size { rows: usize, cols: usize },
    #[error("the board has {expected} cells, not {found}")]
    #[non_exhaustive]
    CellCount { expected: usize, found: usize },
    #[error("{0} is off the board")]
    OffBoard(Wall),
    #[error("the cell at {0} is off the board")]
    CellOffBoard(Cell),
}

impl Board {
    /// The most cells that a side may have.
    pub const MAX_SIDE: usize = 512;

    /// A board with the given cells, row by row; `None` is a blank.
    pub fn new(rows: usize, cols: usize, clues: Vec<Option<Clue>>) -> Result<Board, BoardError> {
        let expected = cell_count(rows, cols)?;
        if clues.len() != expected {
            return Err(BoardError::CellCount { expected, found: clues.len() });
        }
        Ok(Board { rows, cols, clues })
    }

    /// A board with no clue.
    pub fn blank(rows: usize, cols: usize) -> Result<Board, BoardError> {
        Ok(Board { rows, cols, clues: vec![None; cell_count(rows, cols)?] })
    }

    /// The number of rows of cells.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cells of one row. Panics if there is no such row.
    pub fn row(&self, row: usize) -> &[Option<Clue>] {
        &self.clues[row * self.cols..][..self.cols]
    }

    /// The clue in a cell; `None` if the cell is blank or off the board.
    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        self.index(cell).and_then(|index| self.clues[index])
    }

    /// Writes or erases a clue. Panics if the cell is off the board.
    pub fn set_clue(&mut self, cell: Cell, clue: Option<Clue>) {
        let index = self.index(cell).expect("the cell is on the board");
        self.clues[index] = clue;
    }

    /// Every clue with its cell, row by row.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, Clue)> + '_ {
        self.clues.chunks_exact(self.cols).enumerate().flat_map(|(row, cells)| {
            let clues = cells.iter().enumerate();
            clues.filter_map(move |(col, clue)| Some((Cell::new(row, col), (*clue)?)))
        })
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> &[Option<Clue>] {
        &self.clues
    }

    pub(crate) fn has_cell(&self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    pub(crate) fn has_wall(&self, wall: Wall) -> bool {
        self.has_post(wall.ends()[1])
    }

    pub(crate) fn has_post(&self, post: Post) -> bool {
        post.row <= self.rows && post.col <= self.cols
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols).then(|| cell.row * self.cols + cell.col)
    }
}

fn cell_count(rows: usize, cols: usize) -> Result<usize, BoardError> {
    let sides = 1..=Board::MAX_SIDE;
    if sides.contains(&rows) && sides.contains(&cols) {
        Ok(rows * cols)
    } else {
        Err(BoardError::Size { rows, cols })
    }
}
