//! The main job: the longest loop.
//!
//! A board up to six wide goes straight to the row tables. Any other is split into blocks, and on
//! each the [`TACTICS`] `race` to close in from both sides. `polish` and `patches` lengthen
//! the best loop; `cores` and `priced` lower the bound; `exhaust` and `guided` sweep the whole block.
//! A map has only `cores`, and `balls` to lengthen the loop.
//! `docs/method.md` tells it with pictures.

mod account;
mod balls;
mod clusters;
mod cores;
mod cover;
mod exhaust;
mod guided;
mod helpers;
mod holes;
mod ledger;
mod patches;
mod polish;
mod priced;
mod race;
mod redraw;
mod standing;
mod stats;
mod tactic;
#[cfg(test)]
mod tests;
mod tour;
mod tuning;

pub use account::Account;
pub use cover::{Rates, rates};
pub use ledger::{Posts, quota};
pub use stats::{Stats, TacticStats};
pub use tuning::Tuning;

use crate::answer::Longest;
use crate::board::{BoardRef, Loop, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Grid, Planar, Tiled, Topology};
use crate::reduce::{self, Blocks};
use crate::sweep::narrow;
use standing::{COLOURS, Scoreboard, Standing};
use tactic::Profile;

/// In the order of their first turns.
const TACTICS: &[Profile] = &[
    Profile::CORES,
    polish::WINDOWS,
    patches::PATCHES,
    exhaust::SWEEP,
    priced::PRICES,
    guided::GUIDED,
];

fn map_tactics<'a>() -> [Profile<Planar<'a>>; 2] {
    [Profile::CORES, Profile::BALLS]
}

/// What the grids, the blocks and the best loop take, at most.
const BYTES_PER_SITE: usize = 128;

impl std::str::FromStr for Tuning {
    type Err = String;

    fn from_str(text: &str) -> Result<Tuning, String> {
        let names = TACTICS.iter().map(|tactic| tactic.name);
        Tuning::parse(text, &Vec::from_iter(names.chain(map_tactics().map(|tactic| tactic.name))))
    }
}

pub fn longest<'a>(
    board: impl Into<BoardRef<'a>>,
    marks: &Marks,
    limits: &Limits,
    tuning: &Tuning,
) -> (Longest, Stats) {
    const TABLES: &str = "tables";
    let budget = Budget::new(limits);
    let board = match board.into() {
        BoardRef::Squares(board) => board,
        BoardRef::Map(board) => {
            return Problem { board, marks, tactics: &map_tactics(), tuning }.solve(&budget);
        }
    };
    if !(tuning.tables && narrow::is_narrow(board) && marks.is_empty()) {
        return Problem { board, marks, tactics: TACTICS, tuning }.solve(&budget);
    }
    match narrow::longest(board, &budget) {
        Ok(Some(posts)) => {
            let best = Loop::verified(board, marks, posts);
            (Longest::Optimal(best), Stats::new(Some(TABLES), TABLES))
        }
        Ok(None) => (Longest::NoLoop, Stats::new(None, TABLES)),
        Err(stop) => stopped_at_once(board.layout(), stop),
    }
}

fn stopped_at_once(layout: impl Topology, stop: Stop) -> (Longest, Stats) {
    let bound = layout.parity().at_most(layout.post_count());
    (Longest::Limit { best: None, bound, stop }, Stats::new(None, COLOURS))
}

/// The method for boards of any size.
struct Problem<'a, B: Tiled> {
    board: B,
    marks: &'a Marks,
    tactics: &'a [Profile<B::Layout>],
    tuning: &'a Tuning,
}

impl<B: Tiled> Problem<'_, B> {
    fn solve(&self, budget: &Budget) -> (Longest, Stats) {
        let _thread = budget.own_thread();
        let first = self.attempt(budget, true);
        if !matches!(first.0, Longest::Limit { stop: Stop::Memory, .. }) || first.1.threads == 1 {
            return first;
        }
        // Helpers change the course of a race, and so the memory that it needs. They must not cost
        // an answer that one thread would have given.
        match self.attempt(&budget.alone(), false) {
            (Longest::Limit { .. }, _) => first,
            proved => proved,
        }
    }

    fn attempt(&self, budget: &Budget, reports_progress: bool) -> (Longest, Stats) {
        let Problem { board, marks, .. } = *self;
        let mut memory = budget.memory();
        if let Err(stop) = memory.resize(BYTES_PER_SITE * board.layout().sites()) {
            return stopped_at_once(board.layout(), stop);
        }
        let grid = Grid::new(board, marks);
        let scoreboard = Scoreboard::new(&grid, reports_progress.then_some(budget));
        let result = self.settle(grid, scoreboard.standing(), budget);
        let (best, bound, stats) = scoreboard.finish();
        let best = best.map(|cycle| Loop::verified(board.either(), marks, cycle.posts()));
        let answer = match (result, best) {
            (Err(stop), best) if bound > best.as_ref().map_or(0, Loop::length) => {
                Longest::Limit { best, bound, stop }
            }
            (_, Some(best)) => Longest::Optimal(best),
            (_, None) => Longest::NoLoop,
        };
        (answer, stats)
    }

    /// Splits the grid into blocks, and races on each that could hold a longer loop than the best.
    fn settle(
        &self,
        grid: Grid<B::Layout>,
        standing: Standing<B::Layout>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let mut splits: Vec<(Grid<B::Layout>, Blocks)> = Vec::new();
        let mut next = Some(grid);
        loop {
            budget.check()?;
            if let Some(mut grid) = next
                && (!self.tuning.forced
                    || reduce::mark_forced(&mut grid, standing.shortest()).is_ok())
            {
                let blocks = Blocks::of(&grid);
                if blocks.is_whole {
                    let others = splits.iter().map(|(_, blocks)| blocks.bound()).max();
                    standing.enter(blocks.bound(), others.unwrap_or(0));
                    race::run(&grid, self.tactics, self.tuning, standing, budget)?;
                } else {
                    splits.push((grid, blocks));
                }
            }
            splits.retain(|(_, blocks)| blocks.bound() >= standing.shortest());
            let Some((grid, blocks)) = splits.iter_mut().max_by_key(|(_, blocks)| blocks.bound())
            else {
                standing.enter(0, 0);
                return Ok(());
            };
            next = blocks.take_best(grid);
        }
    }
}
