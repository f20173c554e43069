//! Makes a failing input smaller, for as long as it fails in the same way.
//!
//! First boards are dropped, by delta debugging (Zeller and Hildebrandt); then lines and clues of
//! those that remain. That finds an input with no smaller neighbour. A much smaller board may fail
//! too without being one, so last comes a search among the smaller boards.

use std::collections::HashSet;
use std::ops::Range;

use super::rules::{Rules, board, size};
use super::{fixed, random};
use crate::board::{Board, Cell};

/// The random boards in the last search.
const SEARCHED: usize = 500;

/// A run that went wrong.
pub trait Failure {
    /// Its input: one board at least.
    fn boards(&self) -> Vec<Board>;

    /// The index of the board that is likeliest to blame.
    fn suspect(&self) -> usize;

    /// Whether the program ran out of time.
    fn is_too_slow(&self) -> bool;
}

impl Rules {
    /// Replaces a failure by smaller and smaller ones, within the rules.
    ///
    /// `attempt` runs the program on some boards, and gives the failure if it is of the same kind.
    /// Its error ends the work, and leaves the smallest failure so far.
    #[doc(hidden)]
    pub fn shrink<F: Failure, E>(
        &self,
        failure: &mut F,
        mut attempt: impl FnMut(Vec<Board>) -> Result<Option<F>, E>,
    ) -> Result<(), E> {
        let (attempt, tried) = (&mut attempt, HashSet::new());
        let mut shrinker = Shrinker { rules: self, attempt, best: failure, tried };
        shrinker.descend()?;
        shrinker.search()
    }
}

struct Shrinker<'a, F, E> {
    rules: &'a Rules,
    attempt: &'a mut dyn FnMut(Vec<Board>) -> Result<Option<F>, E>,
    best: &'a mut F,
    tried: HashSet<Vec<Board>>,
}

impl<F: Failure, E> Shrinker<'_, F, E> {
    fn descend(&mut self) -> Result<(), E> {
        while self.isolate()? || self.drop_boards()? || self.crop()? || self.erase_clues()? {}
        Ok(())
    }

    /// Tries the suspect alone, and then with the board before it. A program that runs out of time
    /// has often printed nothing, and is dear to see fail, so there each board is tried alone.
    fn isolate(&mut self) -> Result<bool, E> {
        let (boards, suspect) = (self.best.boards(), self.best.suspect());
        let others = if self.best.is_too_slow() { 0..boards.len() } else { 0..0 };
        let alone = [suspect].into_iter().chain(others).map(|index| index..index + 1);
        let pair = suspect.saturating_sub(1)..suspect + 1;
        let parts = alone.chain([pair]).filter(|part| part.len() < boards.len());
        self.take_first(parts.map(|part| boards[part].to_vec()))
    }

    /// Drops a half, or else a quarter, and so on down to one board.
    fn drop_boards(&mut self) -> Result<bool, E> {
        let boards = self.best.boards();
        let lengths = (1..=boards.len().ilog2()).map(|halvings| boards.len() >> halvings);
        let parts = lengths.flat_map(|length| parts(boards.len(), length));
        self.take_first(parts.map(|part| [&boards[..part.start], &boards[part.end..]].concat()))
    }

    fn crop(&mut self) -> Result<bool, E> {
        let (boards, rules) = (self.best.boards(), self.rules);
        let smaller = boards.iter().enumerate().flat_map(|(index, whole)| {
            cuts(whole, rules.is_square).map(move |cut| (index, without(whole, cut)))
        });
        let smaller = smaller.filter(|(_, part)| rules.admit_shrunk(part));
        self.take_first(smaller.map(|(index, part)| replaced(&boards, index, part)))
    }

    fn erase_clues(&mut self) -> Result<bool, E> {
        let mut any = false;
        for (index, whole) in self.best.boards().iter().enumerate() {
            for (cell, _) in whole.clues() {
                let mut boards = self.best.boards();
                boards[index].set_clue(cell, None);
                any |= self.rules.admit_shrunk(&boards[index]) && self.take_first([boards])?;
            }
        }
        Ok(any)
    }

    /// For a board that fails alone: tries every tiny board and some random ones, the smallest first.
    fn search(&mut self) -> Result<(), E> {
        let ([board], rules) = (&self.best.boards()[..], self.rules) else { return Ok(()) };
        let (bound, most) = (size(board), board.rows().max(board.cols()));
        let most = most.clamp(*rules.sides.start(), *rules.sides.end());
        let random = random::boards(rules, most, 0).take(SEARCHED);
        let mut smaller: Vec<Board> = fixed::tiny(rules).into_iter().chain(random).collect();
        smaller.retain(|board| size(board) < bound);
        smaller.sort_by_key(size);
        for run in rules.runs(smaller) {
            let alone = run.clone().into_iter().map(|board| vec![board]);
            if (self.attempt)(run)?.is_some() && self.take_first(alone)? {
                return self.descend();
            }
        }
        Ok(())
    }

    /// Makes the first of these inputs that fails the best so far, and says whether there was one.
    fn take_first(&mut self, inputs: impl IntoIterator<Item = Vec<Board>>) -> Result<bool, E> {
        for boards in inputs {
            if self.tried.insert(boards.clone())
                && let Some(failure) = (self.attempt)(boards)?
            {
                *self.best = failure;
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// `0..total` in parts of this length, but for the last.
fn parts(total: usize, length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    (0..total).step_by(length).map(move |start| start..total.min(start + length))
}

/// The rows and the columns to take out.
type Cut = [Range<usize>; 2];

/// A board loses half of its lines or else one, at a time: rows or columns, or if square, both.
fn cuts(board: &Board, is_square: bool) -> impl Iterator<Item = Cut> {
    let lines = |side: usize| {
        let lengths = [side / 2, 1].into_iter().filter(move |&length| length > 0 && side > 1);
        lengths.flat_map(move |length| parts(side, length))
    };
    let (rows, cols) = (lines(board.rows()), lines(board.cols()));
    let either = rows.clone().map(|rows| [rows, 0..0]).chain(cols.clone().map(|cols| [0..0, cols]));
    let both = rows.flat_map(move |rows| cols.clone().map(move |cols| [rows.clone(), cols]));
    either.chain(both).filter(move |[rows, cols]| !is_square || rows.len() == cols.len())
}

fn without(whole: &Board, [rows, cols]: Cut) -> Board {
    let skip = |index: usize, cut: &Range<usize>| {
        if index < cut.start { index } else { index + cut.len() }
    };
    board(whole.rows() - rows.len(), whole.cols() - cols.len(), |row, col| {
        Some(whole.clue(Cell::new(skip(row, &rows), skip(col, &cols)))?.walls().into())
    })
}

fn replaced(boards: &[Board], index: usize, board: Board) -> Vec<Board> {
    [&boards[..index], &[board], &boards[index + 1..]].concat()
}
