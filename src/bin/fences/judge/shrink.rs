//! Makes a failing input smaller, for as long as it fails in the same way.
//!
//! First boards are dropped, by delta debugging (Zeller and Hildebrandt); then lines and clues of
//! those that remain. That finds an input with no smaller neighbour. A much smaller board may fail
//! too without being one, so last comes a search among the smaller boards.

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use zombie_fences::{Board, Cell};

use super::rules::{board, size};
use super::test::Case;
use super::verdict::{Failure, Fault};
use super::{Judge, fixed, random};

/// No run starts after this long.
const PATIENCE: Duration = Duration::from_secs(15);
/// The random boards in the last search.
const SEARCHED: usize = 500;

pub struct Shrunk {
    pub failure: Failure,
    /// False if time ran out, or Ctrl-C came, with things left to try.
    pub is_finished: bool,
}

pub fn shrink(judge: &mut Judge, failure: Failure) -> Shrunk {
    let deadline = Instant::now() + PATIENCE;
    let mut shrinker = Shrinker { judge, best: failure, tried: HashSet::new(), deadline };
    let is_finished = shrinker.descend().and_then(|()| shrinker.search()).is_ok();
    Shrunk {
        failure: shrinker.best,
        is_finished: is_finished && !judge.program.cancel.is_cancelled(),
    }
}

/// Out of time, interrupted, or the program can no longer be started.
struct GaveUp;

struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    best: Failure,
    tried: HashSet<Vec<Board>>,
    deadline: Instant,
}

impl Shrinker<'_, '_> {
    fn descend(&mut self) -> Result<(), GaveUp> {
        while self.isolate()? || self.drop_boards()? || self.crop()? || self.erase_clues()? {}
        Ok(())
    }

    /// Tries the suspect alone, and then with the board before it. A program that runs out of time
    /// has often printed nothing, and is dear to see fail, so there each board is tried alone.
    fn isolate(&mut self) -> Result<bool, GaveUp> {
        let (boards, suspect) = (self.boards(), self.best.suspect());
        let others = if self.best.fault == Fault::TimeLimit { 0..boards.len() } else { 0..0 };
        let alone = [suspect].into_iter().chain(others).map(|index| index..index + 1);
        let pair = suspect.saturating_sub(1)..suspect + 1;
        let parts = alone.chain([pair]).filter(|part| part.len() < boards.len());
        self.take_first(parts.map(|part| boards[part].to_vec()))
    }

    /// Drops a half, or else a quarter, and so on down to one board.
    fn drop_boards(&mut self) -> Result<bool, GaveUp> {
        let boards = self.boards();
        let lengths = (1..=boards.len().ilog2()).map(|halvings| boards.len() >> halvings);
        let parts = lengths.flat_map(|length| parts(boards.len(), length));
        self.take_first(parts.map(|part| [&boards[..part.start], &boards[part.end..]].concat()))
    }

    fn crop(&mut self) -> Result<bool, GaveUp> {
        let (boards, rules) = (self.boards(), self.judge.rules);
        let smaller = boards.iter().enumerate().flat_map(|(index, whole)| {
            cuts(whole, rules.is_square()).map(move |cut| (index, without(whole, cut)))
        });
        let smaller = smaller.filter(|(_, part)| rules.admit_shrunk(part));
        self.take_first(smaller.map(|(index, part)| replaced(&boards, index, part)))
    }

    fn erase_clues(&mut self) -> Result<bool, GaveUp> {
        let mut any = false;
        for (index, whole) in self.boards().iter().enumerate() {
            for (cell, _) in whole.clues() {
                let mut boards = self.boards();
                boards[index].set_clue(cell, None);
                any |=
                    self.judge.rules.admit_shrunk(&boards[index]) && self.take_first([boards])?;
            }
        }
        Ok(any)
    }

    /// For a board that fails alone: tries every tiny board and some random ones, the smallest first.
    fn search(&mut self) -> Result<(), GaveUp> {
        let ([Case { board, .. }], rules) = (&self.best.cases[..], self.judge.rules) else {
            return Ok(());
        };
        let (bound, most) = (size(board), board.rows().max(board.cols()));
        let most = most.clamp(*rules.sides.start(), *rules.sides.end());
        let random = random::boards(rules, most, 0).take(SEARCHED);
        let mut smaller: Vec<Board> = fixed::tiny(rules).into_iter().chain(random).collect();
        smaller.retain(|board| size(board) < bound);
        smaller.sort_by_key(size);
        for run in rules.runs(smaller.into_iter()) {
            let alone = run.clone().into_iter().map(|board| vec![board]);
            if self.attempt(run)?.is_some() && self.take_first(alone)? {
                return self.descend();
            }
        }
        Ok(())
    }

    fn boards(&self) -> Vec<Board> {
        self.best.cases.iter().map(|case| case.board.clone()).collect()
    }

    /// Makes the first of these inputs that fails the best so far, and says whether there was one.
    fn take_first(&mut self, inputs: impl IntoIterator<Item = Vec<Board>>) -> Result<bool, GaveUp> {
        for boards in inputs {
            if self.tried.insert(boards.clone())
                && let Some(failure) = self.attempt(boards)?
            {
                self.best = failure;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The failure on these boards, if it is of the kind in hand.
    fn attempt(&mut self, boards: Vec<Board>) -> Result<Option<Failure>, GaveUp> {
        if Instant::now() > self.deadline || self.judge.program.cancel.is_cancelled() {
            return Err(GaveUp);
        }
        self.judge.progress.show("shrinking a failing input");
        let cases = boards.into_iter().map(|board| Case::solved(board, self.judge.limits));
        let Some(cases) = cases.collect() else { return Ok(None) };
        let failure = self.judge.test(cases).map_err(|_| GaveUp)?;
        Ok(failure.filter(|failure| failure.fault == self.best.fault))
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
