//! The main job: the longest loop.
//!
//! A board up to six wide goes straight to the row tables. Any other is split into blocks, and on
//! each a `race` closes in from both sides: `polish` lengthens the best loop, `cores` lowers the
//! bound, and on a narrow block `exhaust` sweeps it all. `docs/method.md` tells it with pictures.

mod cores;
mod exhaust;
mod ledger;
mod polish;
mod race;
mod standing;
#[cfg(test)]
mod tests;

use crate::board::Budget;
use crate::board::grid::Grid;
use crate::reduce::{self, Blocks};
use crate::sweep::narrow;
use crate::{Board, Limits, Longest, Loop, Marks, Stop};
use exhaust::{Exhaust, SweepShare};
use standing::Standing;

/// What the grids, the blocks and the best loop take, at most.
const BYTES_PER_SITE: usize = 128;

pub fn longest(board: &Board, marks: &Marks, limits: &Limits) -> Longest {
    let budget = Budget::new(limits);
    if !narrow::is_narrow(board) || !marks.is_empty() {
        return longest_large(board, marks, Exhaust::share, &budget);
    }
    match narrow::longest(board, &budget) {
        Ok(Some(posts)) => Longest::Optimal(Loop::verified(board, posts)),
        Ok(None) => Longest::NoLoop,
        Err(stop) => {
            Longest::Limit { best: None, bound: Grid::new(board, marks).colour_bound(), stop }
        }
    }
}

/// The method for boards of any size.
fn longest_large(board: &Board, marks: &Marks, sweep: SweepShare, budget: &Budget) -> Longest {
    let _thread = budget.own_thread();
    let grid = Grid::new(board, marks);
    let standing = Standing::new(budget, grid.colour_bound());
    let result = settle(grid, &standing, sweep, budget);
    let (best, bound) = standing.finish();
    let best = best.map(|cover| Loop::verified(board, cover.posts()));
    match (result, best) {
        (Err(stop), best) if bound > best.as_ref().map_or(0, Loop::length) => {
            Longest::Limit { best, bound, stop }
        }
        (_, Some(best)) => Longest::Optimal(best),
        (_, None) => Longest::NoLoop,
    }
}

/// Splits the grid into blocks, and races on each that could hold a longer loop than the best.
fn settle(grid: Grid, standing: &Standing, sweep: SweepShare, budget: &Budget) -> Result<(), Stop> {
    let mut memory = budget.memory();
    memory.resize(BYTES_PER_SITE * grid.layout.sites())?;
    let mut splits: Vec<(Grid, Blocks)> = Vec::new();
    let mut next = Some(grid);
    loop {
        budget.check()?;
        if let Some(mut grid) = next
            && reduce::mark_forced(&mut grid, standing.shortest()).is_ok()
        {
            let blocks = Blocks::of(&grid);
            if blocks.is_whole {
                let others = splits.iter().map(|(_, blocks)| blocks.bound()).max();
                standing.enter(blocks.bound(), others.unwrap_or(0));
                race::run(&grid, standing, sweep(&grid), budget)?;
            } else {
                splits.push((grid, blocks));
            }
        }
        splits.retain(|(_, blocks)| blocks.bound() >= standing.shortest());
        let Some((grid, blocks)) = splits.iter_mut().max_by_key(|(_, blocks)| blocks.bound())
        else {
            return Ok(());
        };
        next = blocks.take_best(grid);
    }
}
