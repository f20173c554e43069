//! Writing as few clues as can be found, until one loop is left.
//!
//! With every loop in hand, that is a hitting set for each loop, and the best of them is taken. With
//! too many, clues are written greedily until few are left. The result is then improved by rubbing
//! out a few neighbouring changes at a time, which leaves few enough loops to do those exactly.

use super::pool::Pool;
use super::{Mend, hitting};
use crate::board::Budget;
use crate::{Board, Cell, Clue, Loop, Post, Stop};

/// The most loops that are compared: at first, for a greedy choice, and for an improvement.
const FIRST_POOL: usize = 600;
const GREEDY_POOL: usize = 16;
const IMPROVING_POOL: usize = 100;
/// The most changes that are rubbed out together.
const MOST_RUBBED: usize = 3;

pub struct Editor<'a> {
    pub original: &'a Board,
    pub budget: &'a Budget<'a>,
}

impl Editor<'_> {
    /// Each cure is some clues without which the original has a loop. One of them is used.
    pub fn mend(&self, cures: &[Vec<Cell>]) -> Result<Mend, Stop> {
        let fewest = cures[0].len().max(1);
        let mut best = self.lone_four();
        for (index, cure) in cures.iter().enumerate() {
            let bound = best.as_ref().map_or(usize::MAX, |best| best.changes.len());
            if bound > fewest {
                let most = if index == 0 { FIRST_POOL } else { IMPROVING_POOL };
                let draft = rubbed_out(self.original, cure);
                best = self.finish(&draft, &Pool::of(&draft, most, self.budget)?, bound)?.or(best);
            }
        }
        match best {
            Some(best) => Ok(best),
            None => self.improve(self.greedily(rubbed_out(self.original, &cures[0]))?),
        }
    }

    /// A 4 leaves one loop out of any number. It is tried first since no pool would show that.
    fn lone_four(&self) -> Option<Mend> {
        let mut needy = self.original.clues().filter(|&(_, clue)| clue > Clue::Zero);
        if needy.nth(4).is_some() {
            return None;
        }
        cells(self.original).find_map(|cell @ Cell { row, col }| {
            let mut board = self.original.clone();
            board.set_clue(cell, board.clue(cell).is_none().then_some(Clue::Four));
            let square = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(a, b)| Post::new(row + a, col + b));
            let solution =
                Loop::new(&board, square.to_vec()).ok().filter(|_| board.clue(cell).is_some())?;
            Some(self.mend_of(board, solution))
        })
    }

    /// The best way to finish a draft with fewer changes in all than `bound`, if the pool has all its
    /// loops. Where a clue of the original is rubbed out, the loop's own is written.
    fn finish(&self, draft: &Board, pool: &Pool, mut bound: usize) -> Result<Option<Mend>, Stop> {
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

    /// Two loops can have the same clue in every cell. Only a changed clue gets away from those, so
    /// the clues round them are rubbed out, ever more widely.
    fn greedily(&self, mut draft: Board) -> Result<Mend, Stop> {
        let mut reach = 0;
        loop {
            let pool = Pool::of(&draft, GREEDY_POOL, self.budget)?;
            if let Some(mend) = self.finish(&draft, &pool, usize::MAX)? {
                return Ok(mend);
            } else if let Some((cell, clue)) = pool.rarest_clue() {
                draft.set_clue(cell, Some(clue));
            } else {
                let centre = pool.where_twins_part();
                reach += 1;
                let near: Vec<Cell> =
                    cells(&draft).filter(|&cell| distance(cell, centre) <= reach).collect();
                draft = rubbed_out(&draft, &near);
            }
        }
    }

    fn improve(&self, mut mend: Mend) -> Result<Mend, Stop> {
        for together in 1..=MOST_RUBBED {
            for (cell, _) in mend.changes.clone() {
                let mut near: Vec<Cell> = mend.changes.iter().map(|&(cell, _)| cell).collect();
                near.sort_by_key(|&other| distance(cell, other));
                near.truncate(together);
                let draft = rubbed_out(&mend.board, &near);
                let pool =
                    Pool::of(&draft, if together == 1 { 1 } else { IMPROVING_POOL }, self.budget)?;
                mend = self.finish(&draft, &pool, mend.changes.len())?.unwrap_or(mend);
            }
        }
        Ok(mend)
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
