//! The four ways to sweep a board, and how each sees it.

use crate::grid::{CellId, Layout, Plus, PostId, Quad};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    /// Row by row, or else column by column.
    pub by_rows: bool,
    /// From the far corner: the sweep is of the board turned half round.
    pub is_turned: bool,
}

impl Heading {
    /// Each as unlike the one before as can be.
    pub fn all() -> [Heading; 4] {
        [(true, false), (false, true), (true, true), (false, false)]
            .map(|(by_rows, is_turned)| Heading { by_rows, is_turned })
    }

    /// A row and a column, exchanged if the sweep's rows are the board's columns.
    pub fn swap(self, row: usize, col: usize) -> (usize, usize) {
        if self.by_rows { (row, col) } else { (col, row) }
    }

    /// The board's rows and columns, as the sweep counts them.
    pub fn size(self, layout: Layout) -> (usize, usize) {
        self.swap(layout.rows, layout.cols)
    }

    /// The board's own post for one that the sweep sees; likewise below.
    pub fn post(self, layout: Layout, row: usize, col: usize) -> PostId {
        let (row, col) = self.swap(row, col);
        if self.is_turned {
            layout.post_at(layout.rows - row, layout.cols - col)
        } else {
            layout.post_at(row, col)
        }
    }

    pub fn cell(self, layout: Layout, row: usize, col: usize) -> CellId {
        let further = usize::from(self.is_turned);
        self.post(layout, row + further, col + further).cell()
    }

    pub fn quad(self, seen: Quad) -> Quad {
        let quad = if self.is_turned { seen.turned() } else { seen };
        if self.by_rows { quad } else { quad.transposed() }
    }

    pub fn plus(self, seen: Plus) -> Plus {
        let plus = if self.is_turned { seen.turned() } else { seen };
        if self.by_rows { plus } else { plus.transposed() }
    }
}
