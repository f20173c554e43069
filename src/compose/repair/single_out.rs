//! Writing as few clues as can be found, until one loop is left.
//!
//! With every loop in hand, that is a hitting set for each loop, and the best of them is taken. With
//! too many, clues are written greedily until few are left. The result is then improved by rubbing
//! out a few neighbouring changes at a time, and doing just those again.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::pool::{LoopPool, filled};
use super::{Mend, hitting};
use crate::answer::Solution;
use crate::board::{Board, Cell, Clue, Loop, Marks, Post};
use crate::budget::{Budget, Stop};
use crate::solve::solve;

/// The most loops that are compared: at first, and later.
const FIRST_POOL: usize = 600;
const LATER_POOL: usize = 100;
/// The most cells that are searched for one clue that does it all.
const MOST_TRIED_ALONE: usize = 1200;
/// The most changes that are rubbed out together.
const MOST_RUBBED: usize = 4;

pub struct Editor<'a> {
    pub original: &'a Board,
    pub budget: &'a Budget<'a>,
}

impl Editor<'_> {
    /// Without the clues of the cure, the original has a loop; and so it does after any one swap.
    pub fn mend(&self, cure: &[Cell], swaps: &[[Cell; 2]]) -> Result<Mend, Stop> {
        let mut best = self.exactly(cure, FIRST_POOL, usize::MAX)?;
        let size = |best: &Option<Mend>| best.as_ref().map_or(usize::MAX, |it| it.changes.len());
        if let [_] = cure {
            for &[_, other] in swaps {
                if size(&best) > 1 {
                    best = self.exactly(&[other], LATER_POOL, size(&best))?.or(best);
                }
            }
        }
        if best.is_none() || (size(&best) > cure.len() && !swaps.is_empty()) {
            let greedy = self.approximately(self.best_cured(cure, swaps)?)?;
            best = best.filter(|it| it.changes.len() <= greedy.changes.len()).or(Some(greedy));
        }
        Ok(best.expect("the greedy way always ends in a puzzle"))
    }

    /// The best mend by a cure, if it leaves few loops or one change is enough.
    fn exactly(&self, cure: &[Cell], most: usize, bound: usize) -> Result<Option<Mend>, Stop> {
        let draft = rubbed_out(self.original, cure);
        let pool = LoopPool::of(&draft, most, self.budget)?;
        match cure {
            _ if pool.is_complete => self.finish(&draft, &pool, bound),
            [] => self.one_clue(&draft, &pool, cells(&draft).take(MOST_TRIED_ALONE)),
            &[cell] => self.one_clue(&draft, &pool, [cell].into_iter()),
            _ => Ok(None),
        }
    }

    /// If few clues are needed, much hangs on the first, so several are tried in its place.
    fn approximately(&self, draft: Draft) -> Result<Mend, Stop> {
        const FIRST_CLUES: usize = 12;
        const FEW: usize = 10;
        let made = self.changes(&draft.board).count();
        let starts = draft.with_best_clues(cells(&draft.board), FIRST_CLUES, self.budget)?;
        let mut best = self.single_out(draft)?;
        for mut start in starts.into_iter().skip(1) {
            if (made + 2..made + FEW).contains(&best.changes.len()) {
                best = self.greedily(&mut start, best.changes.len())?.unwrap_or(best);
            }
        }
        self.improve(best)
    }

    /// Writes new clues in the cells of a cure, and takes each swap that then leaves less open.
    fn best_cured(&self, cure: &[Cell], swaps: &[[Cell; 2]]) -> Result<Draft, Stop> {
        let mut best =
            self.refilled(Draft::new(rubbed_out(self.original, cure), self.budget)?, cure)?;
        let mut stand_ins: BTreeMap<Cell, Cell> = cure.iter().map(|&cell| (cell, cell)).collect();
        for &[cell, other] in swaps {
            let mut board = best.board.clone();
            board.set_clue(stand_ins[&cell], self.original.clue(stand_ins[&cell]));
            let draft = Draft::new(rubbed_out(&board, &[other]), self.budget)?;
            if !draft.pool.loops.is_empty() {
                let draft = self.refilled(draft, &[other])?;
                if draft.open < best.open {
                    best = draft;
                    stand_ins.insert(cell, other);
                }
            }
        }
        Ok(best)
    }

    fn refilled(&self, draft: Draft, cells: &[Cell]) -> Result<Draft, Stop> {
        cells.iter().try_fold(draft, |draft, &cell| {
            Ok(draft.with_best_clue([cell].into_iter(), self.budget)?.unwrap_or(draft))
        })
    }

    /// A clue in one of the cells that leaves one loop of however many. Each is put to the search,
    /// unless two loops are known to have it.
    fn one_clue(
        &self,
        draft: &Board,
        pool: &LoopPool,
        cells: impl Iterator<Item = Cell>,
    ) -> Result<Option<Mend>, Stop> {
        let mut known: BTreeMap<Loop, Board> =
            pool.loops.iter().cloned().zip(pool.filled.iter().cloned()).collect();
        for cell in cells.filter(|&cell| draft.clue(cell).is_none()) {
            for clue in (0..).map_while(Clue::new) {
                if known.values().filter(|filled| filled.clue(cell) == Some(clue)).nth(1).is_some()
                {
                    continue;
                }
                self.budget.check()?;
                let mut board = draft.clone();
                board.set_clue(cell, Some(clue));
                match solve(&board, &Marks::new(), &self.budget.rest()) {
                    Solution::Unique(only) => return Ok(Some(self.mend_of(board, only))),
                    Solution::Multiple(a, b) => {
                        known.extend([a, b].map(|it| (it.clone(), filled(draft, &it))))
                    }
                    Solution::NoLoop => {}
                    Solution::Limit { stop, .. } => return Err(stop),
                }
            }
        }
        Ok(None)
    }

    /// The best way to finish a draft with fewer changes in all than `bound`, if the pool has all its
    /// loops. Where a clue of the original is rubbed out, the loop's own is written.
    fn finish(
        &self,
        draft: &Board,
        pool: &LoopPool,
        mut bound: usize,
    ) -> Result<Option<Mend>, Stop> {
        let rubbed =
            self.original.clues().map(|(cell, _)| cell).filter(|&it| draft.clue(it).is_none());
        let rubbed: Vec<Cell> = rubbed.collect();
        let made = self.changes(draft).count();
        let mut best = None;
        for (index, filled) in pool.filled.iter().enumerate().filter(|_| pool.is_complete) {
            self.budget.check()?;
            let is_changed = |&&cell: &&Cell| filled.clue(cell) != self.original.clue(cell);
            let made = made + rubbed.iter().filter(is_changed).count();
            if made.max(1) >= bound {
                continue;
            }
            let differences =
                pool.differences(index).filter(|it| !rubbed.iter().any(|cell| it.contains(cell)));
            if let Some(added) = hitting::smallest(&Vec::from_iter(differences), bound - made) {
                bound = made + added.len();
                let mut board = draft.clone();
                rubbed
                    .iter()
                    .chain(&added)
                    .for_each(|&cell| board.set_clue(cell, filled.clue(cell)));
                best = Some(self.mend_of(board, pool.loops[index].clone()));
            }
        }
        Ok(best)
    }

    /// Writes the best clue again and again, while the changes are fewer than `bound`. The draft is
    /// left where it got to.
    fn greedily(&self, draft: &mut Draft, bound: usize) -> Result<Option<Mend>, Stop> {
        loop {
            let mend = self.finish(&draft.board, &draft.pool, bound)?;
            if mend.is_some()
                || draft.pool.is_complete
                || self.changes(&draft.board).count() + 1 >= bound
            {
                return Ok(mend);
            }
            match draft.with_best_clue(cells(&draft.board), self.budget)? {
                Some(next) => *draft = next,
                None => return Ok(None),
            }
        }
    }

    /// Two loops can have the same clue in every cell. To get away from those, the clues round them
    /// are rubbed out ever more widely: first the new ones, and only then the setter's own.
    fn single_out(&self, mut draft: Draft) -> Result<Mend, Stop> {
        const REACH_OF_NEW: usize = 6;
        let mut reach = 0;
        loop {
            if let Some(mend) = self.greedily(&mut draft, usize::MAX)? {
                return Ok(mend);
            }
            reach += 1;
            let centre = draft.pool.where_twins_part();
            let is_doomed = |&cell: &Cell| {
                let is_own = self.original.clue(cell).is_some();
                distance(cell, centre) + if is_own { REACH_OF_NEW } else { 0 } < reach
            };
            let doomed = Vec::from_iter(cells(&draft.board).filter(is_doomed));
            draft = Draft::new(rubbed_out(&draft.board, &doomed), self.budget)?;
        }
    }

    /// Goes round the changes for as long as a round makes them fewer.
    fn improve(&self, mut mend: Mend) -> Result<Mend, Stop> {
        let mut before = usize::MAX;
        while mend.changes.len() < before {
            before = mend.changes.len();
            for together in 1..=MOST_RUBBED.min(before) {
                for (cell, _) in mend.changes.clone() {
                    mend = self.redo(&mend, cell, together)?.unwrap_or(mend);
                }
            }
        }
        Ok(mend)
    }

    /// Rubs out the changes nearest to a cell, and does with fewer if it can.
    fn redo(&self, mend: &Mend, centre: Cell, together: usize) -> Result<Option<Mend>, Stop> {
        let mut near: Vec<Cell> = mend.changes.iter().map(|&(cell, _)| cell).collect();
        near.sort_by_key(|&other| distance(centre, other));
        near.truncate(together);
        let (board, bound) = (rubbed_out(&mend.board, &near), mend.changes.len());
        let pool = LoopPool::of(&board, if together == 1 { 1 } else { LATER_POOL }, self.budget)?;
        if pool.is_complete || together == 1 {
            return self.finish(&board, &pool, bound);
        }
        near.retain(|&cell| self.original.clue(cell).is_some());
        self.greedily(&mut self.refilled(Draft { board, pool, open: usize::MAX }, &near)?, bound)
    }

    fn changes(&self, board: &Board) -> impl Iterator<Item = (Cell, Clue)> {
        board.clues().filter(|&(cell, clue)| self.original.clue(cell) != Some(clue))
    }

    fn mend_of(&self, board: Board, solution: Loop) -> Mend {
        let changes = self.changes(&board).collect();
        Mend { changes, board, solution }
    }
}

fn cells(board: &Board) -> impl Iterator<Item = Cell> {
    (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Cell::new(row, col)))
}

fn rubbed_out(board: &Board, cells: &[Cell]) -> Board {
    let mut board = board.clone();
    cells.iter().for_each(|&cell| board.set_clue(cell, None));
    board
}

fn distance(a: Cell, b: Cell) -> usize {
    Post::new(a.row, a.col).distance(Post::new(b.row, b.col))
}
