//! Which boards a program has to cope with.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use crate::board::{Board, Cell, Clue};

/// The boards that a program has to cope with, and how many it is given at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rules {
    pub(super) sides: RangeInclusive<usize>,
    pub(super) clues: RangeInclusive<usize>,
    pub(super) is_square: bool,
    pub(super) needs_clue: bool,
    pub(super) per_run: usize,
}

/// How a board breaks the [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Breach {
    /// It has a side of so many cells, which is outside the range.
    #[error("its side of {0} is not within {least}..{most}", least = .1.start(), most = .1.end())]
    Side(usize, RangeInclusive<usize>),
    /// This cell has a clue outside the range.
    #[error(
        "its {clue} in row {row}, column {col} is not within {least}..{most}",
        clue = .1.walls(), row = .0.row + 1, col = .0.col + 1, least = .2.start(), most = .2.end()
    )]
    Clue(Cell, Clue, RangeInclusive<usize>),
    /// It is not square.
    #[error("it is not square")]
    Oblong,
    /// It has no clue.
    #[error("it has no clue")]
    Blank,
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

    /// The first rule that a board breaks, if any.
    ///
    /// ```
    /// let rules = zombie_fences::judge::Rules::new(1..=6, 0..=3).unwrap();
    /// let breach = rules.check(&"-4".parse()?).unwrap_err();
    /// assert_eq!(breach.to_string(), "its 4 in row 1, column 2 is not within 0..3");
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn check(&self, board: &Board) -> Result<(), Breach> {
        let sides = [board.rows(), board.cols()];
        let is_stray = |(_, clue): &(Cell, Clue)| !self.clues.contains(&clue.walls().into());
        if let Some(side) = sides.into_iter().find(|side| !self.sides.contains(side)) {
            Err(Breach::Side(side, self.sides.clone()))
        } else if let Some((cell, clue)) = board.clues().find(is_stray) {
            Err(Breach::Clue(cell, clue, self.clues.clone()))
        } else if self.is_square && board.rows() != board.cols() {
            Err(Breach::Oblong)
        } else if self.needs_clue && board.clues().next().is_none() {
            Err(Breach::Blank)
        } else {
            Ok(())
        }
    }

    pub(super) fn admit(&self, board: &Board) -> bool {
        self.check(board).is_ok()
    }

    /// The rules that a board can break by shrinking. A user's own board need not keep the others.
    pub(super) fn admit_shrunk(&self, board: &Board) -> bool {
        board.rows().min(board.cols()) >= *self.sides.start()
            && (board.rows() == board.cols() || !self.is_square)
            && (board.clues().next().is_some() || !self.needs_clue)
    }

    /// The boards, in runs.
    #[doc(hidden)]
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
