//! A board on its way to being a puzzle, and the clue that takes it furthest.
//!
//! Loops are too many to count for every clue that might be written. The ladder stands in: the best
//! clue is the one after which it leaves the fewest walls open.

use super::pool::LoopPool;
use crate::board::{Board, Cell, Clue, Marks};
use crate::budget::{Budget, Stop};
use crate::deduce::ladder::{Rule, Slate};
use crate::grid::Topology;

/// The loops that are looked at after each clue.
const POOL: usize = 24;
/// The most cells that are compared for one clue.
const MOST_CELLS: usize = 600;

pub struct Draft {
    pub board: Board,
    pub pool: LoopPool,
    /// The walls that the ladder left open after the last clue.
    pub open: usize,
}

impl Draft {
    pub fn new(board: Board, budget: &Budget) -> Result<Draft, Stop> {
        Ok(Draft { pool: LoopPool::of(&board, POOL, budget)?, board, open: usize::MAX })
    }

    /// With the best clue in one of these cells, of those that leave a loop that clues can single
    /// out. The draft must have a loop.
    pub fn with_best_clue(
        &self,
        cells: impl Iterator<Item = Cell>,
        budget: &Budget,
    ) -> Result<Option<Draft>, Stop> {
        Ok(self.with_best_clues(cells, 1, budget)?.pop())
    }

    /// The same for each of the `count` best clues, the best first.
    pub fn with_best_clues(
        &self,
        cells: impl Iterator<Item = Cell>,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Draft>, Stop> {
        let mut drafts = Vec::new();
        for (open, cell, clue) in self.ranked_clues(cells, budget)? {
            let mut board = self.board.clone();
            board.set_clue(cell, Some(clue));
            let draft = Draft { open, ..Draft::new(board, budget)? };
            drafts.extend(draft.pool.has_a_loop_without_twin().then_some(draft));
            if drafts.len() == count {
                break;
            }
        }
        Ok(drafts)
    }

    /// The clues that the ladder does not refute, each after the number of walls that it leaves open.
    fn ranked_clues(
        &self,
        cells: impl Iterator<Item = Cell>,
        budget: &Budget,
    ) -> Result<Vec<(usize, Cell, Clue)>, Stop> {
        let mut slate = Slate::of(&self.board, &Marks::new());
        let layout = slate.layout;
        let _memory = Slate::reserve(layout, budget)?;
        slate.settle_with_what_ifs(&layout.marks_of(&self.pool.loops[0]), budget)?;
        let id = |cell: Cell| layout.cell_at(cell.row, cell.col);
        let (mut cells, settled): (Vec<Cell>, Vec<Cell>) = (cells
            .filter(|&it| self.board.clue(it).is_none()))
        .partition(|&cell| slate.is_open(id(cell)));
        cells.truncate(MOST_CELLS);
        // A lone cell is one that must have a clue, even if that tells nothing.
        cells.extend(settled.first().filter(|_| cells.is_empty() && settled.len() == 1));
        let (before, mut ranked) = (slate.checkpoint(), Vec::new());
        for cell in cells {
            budget.check()?;
            for clue in (0..).map_while(Clue::new) {
                slate.give(id(cell), clue);
                if slate.follow(Rule::QUICK, usize::MAX).is_ok() {
                    ranked.push((slate.open(), cell, clue));
                }
                slate.rewind(&before);
            }
        }
        ranked.sort_unstable();
        Ok(ranked)
    }
}
