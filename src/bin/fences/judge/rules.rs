//! Which boards a program has to cope with.

use std::ops::RangeInclusive;

use zombie_fences::format::{Entry, Format};
use zombie_fences::{Board, Clue};

use super::Args;

pub struct Rules {
    pub format: Format,
    pub sides: RangeInclusive<usize>,
    pub clues: RangeInclusive<usize>,
    pub per_run: usize,
    no_blank: bool,
}

impl Rules {
    pub fn new(args: &Args) -> Result<Rules, String> {
        let least = *args.sides.start();
        let smallest = Entry::new(board(least, least, |_, _| None));
        args.to.write(&smallest).map_err(|error| format!("{error}; choose other `--sides`"))?;
        if args.to == Format::Grid && least == 1 {
            return Err(
                "a `grid` one cell wide can look like a header; choose other `--sides`".into()
            );
        }
        Ok(Rules {
            format: args.to,
            sides: args.sides.clone(),
            clues: args.clues.clone(),
            per_run: args.per_run as usize,
            no_blank: args.no_blank,
        })
    }

    pub fn is_square(&self) -> bool {
        self.format == Format::Icpc
    }

    pub fn admit(&self, board: &Board) -> bool {
        self.admit_shrunk(board)
            && board.rows().max(board.cols()) <= *self.sides.end()
            && board.clues().all(|(_, clue)| self.clues.contains(&clue.walls().into()))
    }

    /// The rules that a board can break by shrinking. A user's own board need not keep the others.
    pub fn admit_shrunk(&self, board: &Board) -> bool {
        board.rows().min(board.cols()) >= *self.sides.start()
            && (board.rows() == board.cols() || !self.is_square())
            && (board.clues().next().is_some() || !self.no_blank)
    }

    /// The boards, in runs.
    pub fn runs(
        &self,
        mut boards: impl Iterator<Item = Board>,
    ) -> impl Iterator<Item = Vec<Board>> {
        let run = move || boards.by_ref().take(self.per_run).collect::<Vec<_>>();
        std::iter::repeat_with(run).take_while(|run| !run.is_empty())
    }
}

/// A board of a size that is known to be allowed, with `clue(row, col)` in each cell.
pub fn board(
    rows: usize,
    cols: usize,
    mut clue: impl FnMut(usize, usize) -> Option<usize>,
) -> Board {
    let cells = (0..rows * cols).map(|index| Clue::new(clue(index / cols, index % cols)? as u8));
    Board::new(rows, cols, cells.collect()).expect("the size is allowed")
}

/// What makes one board smaller than another: its cells, and then its clues.
pub fn size(board: &Board) -> (usize, usize) {
    (board.rows() * board.cols(), board.clues().count())
}
