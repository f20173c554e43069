//! Which boards a program has to cope with.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use crate::board::{Board, Clue};

/// The boards that a program has to cope with, and how many it is given at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rules {
    pub(super) sides: RangeInclusive<usize>,
    pub(super) clues: RangeInclusive<usize>,
    pub(super) is_square: bool,
    needs_clue: bool,
    per_run: usize,
}

impl Rules {
    /// Boards with these sides and clues, one in a run. `None` if a range is empty, or has a number
    /// that no board has.
    pub fn new(sides: RangeInclusive<usize>, clues: RangeInclusive<usize>) -> Option<Rules> {
        let has_sides = !sides.is_empty() && *sides.start() > 0 && *sides.end() <= Board::MAX_SIDE;
        let has_clues = !clues.is_empty() && *clues.end() <= Clue::Four.walls().into();
        let rules = Rules { sides, clues, is_square: false, needs_clue: false, per_run: 1 };
        (has_sides && has_clues).then_some(rules)
    }

    /// Whether every board is square.
    pub fn square(self, is_square: bool) -> Rules {
        Rules { is_square, ..self }
    }

    /// Whether every board has a clue.
    pub fn no_blank(self, needs_clue: bool) -> Rules {
        Rules { needs_clue, ..self }
    }

    /// Puts at most so many boards in a run.
    pub fn per_run(self, boards: NonZeroUsize) -> Rules {
        Rules { per_run: boards.get(), ..self }
    }

    pub(super) fn admit(&self, board: &Board) -> bool {
        self.admit_shrunk(board)
            && board.rows().max(board.cols()) <= *self.sides.end()
            && board.clues().all(|(_, clue)| self.clues.contains(&clue.walls().into()))
    }

    /// The rules that a board can break by shrinking. A user's own board need not keep the others.
    pub(super) fn admit_shrunk(&self, board: &Board) -> bool {
        board.rows().min(board.cols()) >= *self.sides.start()
            && (board.rows() == board.cols() || !self.is_square)
            && (board.clues().next().is_some() || !self.needs_clue)
    }

    /// The boards, in runs.
    pub fn runs(
        &self,
        boards: impl IntoIterator<Item = Board>,
    ) -> impl Iterator<Item = Vec<Board>> {
        let mut boards = boards.into_iter();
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
