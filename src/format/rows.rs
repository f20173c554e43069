//! A board that is built cell by cell, and takes its width from its first row.

use super::complaint::Complaint;
use crate::board::{Board, Clue};

#[derive(Default)]
pub(super) struct Rows {
    rows: usize,
    cols: usize,
    cells: Vec<Option<Clue>>,
}

impl Rows {
    /// The whole rows so far.
    pub fn count(&self) -> usize {
        self.rows
    }

    fn in_open_row(&self) -> usize {
        self.cells.len() - self.rows * self.cols
    }

    pub fn push(&mut self, cell: Option<Clue>) -> Result<(), Complaint> {
        if self.rows.max(self.in_open_row()) == Board::MAX_SIDE {
            return Err(Complaint::Size);
        }
        self.cells.push(cell);
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<(), Complaint> {
        let found = self.in_open_row();
        let cols = if self.rows == 0 { found } else { self.cols };
        match found {
            _ if cols == 0 => return Err(Complaint::Size),
            _ if found < cols => return Err(Complaint::ShortRow { found, cols }),
            _ if found > cols => return Err(Complaint::LongRow { found, cols }),
            _ => (self.rows, self.cols) = (self.rows + 1, cols),
        }
        Ok(())
    }

    pub fn into_board(self) -> Result<Board, Complaint> {
        Board::new(self.rows, self.cols, self.cells).map_err(|_| Complaint::Size)
    }
}
