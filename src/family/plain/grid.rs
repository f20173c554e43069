//! Cells in rows, and nothing else.

/// A board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    cols: usize,
    cells: Vec<Option<u8>>,
}

impl Grid {
    /// The board with `clue(row, col)` in each cell, asked in reading order.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut clue: impl FnMut(usize, usize) -> Option<u8>,
    ) -> Grid {
        assert!(rows > 0 && cols > 0, "a board has at least one cell");
        Grid { cols, cells: (0..rows * cols).map(|i| clue(i / cols, i % cols)).collect() }
    }

    /// A board with no clue.
    pub fn blank(rows: usize, cols: usize) -> Grid {
        Grid::from_fn(rows, cols, |_, _| None)
    }

    /// The number of rows of cells.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The number of columns of cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Option<u8>] {
        &self.cells
    }

    /// The clue in a cell.
    pub fn clue(&self, row: usize, col: usize) -> Option<u8> {
        self.cells[row * self.cols..][..self.cols][col]
    }

    /// Writes or erases a clue.
    pub fn set(&mut self, row: usize, col: usize, clue: Option<u8>) {
        self.cells[row * self.cols..][..self.cols][col] = clue;
    }

    /// The board turned a quarter clockwise.
    #[must_use]
    pub fn turned(&self) -> Grid {
        Grid::from_fn(self.cols, self.rows(), |row, col| self.clue(self.rows() - 1 - col, row))
    }

    /// The board with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Grid {
        Grid::from_fn(self.rows(), self.cols, |row, col| self.clue(row, self.cols - 1 - col))
    }
}
