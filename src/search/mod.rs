//! The search engine: clause learning (`kernel`) that knows the rules of the loop (`rules`).

mod corner_clauses;
mod kernel;
mod rules;
#[cfg(test)]
mod tests;

pub use kernel::{Counter, Lit, Outcome};
pub use rules::vars::{drawn, inside, visited};

use crate::board::grid::{Grid, Layout, Site};
use crate::board::{Budget, Cover, Lease};
use crate::{Clue, Mark, Stop};
use kernel::{BYTES_PER_VAR, Kernel};
use rules::Rules;
use rules::vars::PER_SITE;

/// About what it takes to propagate a literal, with its share of the learning.
pub const NANOS_PER_LIT: usize = 100;

/// The work between looks at the memory in use.
const MEMORY_POLL: usize = 1 << 18;

/// A search for the loops of one board. What it learns lasts from call to call.
pub struct Search<'a> {
    pub kernel: Kernel<Rules>,
    layout: Layout,
    memory: Lease<'a>,
}

impl<'a> Search<'a> {
    pub fn new(grid: &Grid, budget: &Budget<'a>) -> Result<Search<'a>, Stop> {
        let (layout, mut memory) = (grid.layout, budget.memory());
        let vars = layout.sites() * PER_SITE;
        memory.resize(vars * BYTES_PER_VAR)?;
        let mut search = Search { kernel: Kernel::new(Rules::new(grid), vars), layout, memory };
        search.kernel.pace.survey = (layout.sites() / 32) as u64 + 8;
        search.settle_margin();
        search.state_facts(grid);
        Ok(search)
    }

    /// What is off the board is false. Only the cells round the rim have consequences.
    fn settle_margin(&mut self) {
        let Layout { rows, cols, stride } = self.layout;
        let (first, last) = (self.layout.site(0, 0), self.layout.site(rows, cols));
        let beside = (first + cols + 1..last).step_by(stride).filter(|_| stride > cols + 1);
        for site in (0..first).chain(beside).chain(last + 1..self.layout.sites()) {
            for lit in [drawn(2 * site), drawn(2 * site + 1), inside(site), visited(site)] {
                self.kernel.settle(!lit);
            }
        }
        let right_rim = (first + cols..=last).step_by(stride).map(|site| (site, 2 * site));
        let bottom_rim = (last - cols..=last).map(|site| (site, 2 * site + 1));
        for (site, wall) in right_rim.chain(bottom_rim) {
            self.kernel.settle(!inside(site));
            self.kernel.settle(!drawn(wall));
        }
    }

    /// The known walls, and the clues that need no other value in order to speak.
    fn state_facts(&mut self, grid: &Grid) {
        let on_board = |post: Site| [2 * post, 2 * post + 1];
        for wall in self.layout.posts().flat_map(on_board) {
            if let Some(mark) = grid.known[wall] {
                self.kernel.add_clause(&[if mark == Mark::Wall {
                    drawn(wall)
                } else {
                    !drawn(wall)
                }]);
            }
        }
        for cell in self.layout.cells() {
            if let Some(clue @ (Clue::Zero | Clue::Four)) = grid.clues[cell] {
                let top = drawn(2 * cell);
                self.kernel.add_clause(&[if clue == Clue::Four { top } else { !top }]);
            }
        }
    }

    /// Looks for a loop under the assumptions, for about `work` propagations.
    pub fn solve(
        &mut self,
        assumed: &[Lit],
        work: usize,
        budget: &Budget,
    ) -> Result<Outcome, Stop> {
        let mut left = work;
        loop {
            self.memory.resize(self.kernel.bytes())?;
            let outcome = self.kernel.solve(assumed, left.min(MEMORY_POLL), budget)?;
            left = left.saturating_sub(MEMORY_POLL);
            if outcome != Outcome::Paused || left == 0 {
                return Ok(outcome);
            }
        }
    }

    /// A loop under the assumptions, however long it takes.
    pub fn find(&mut self, assumed: &[Lit], budget: &Budget) -> Result<Option<Cover>, Stop> {
        Ok((self.solve(assumed, usize::MAX, budget)? == Outcome::Model).then(|| self.model()))
    }

    /// The walls of the model that was just found.
    pub fn model(&self) -> Cover {
        Cover::from_fn(self.layout, |wall| self.kernel.values().is_true(drawn(wall)))
    }

    /// Makes the search try `cover` first, and stray from it only where it must.
    pub fn prefer(&mut self, cover: &Cover) {
        self.kernel.backtrack(0);
        let as_in = |lit: Lit, value: bool| if value { lit } else { !lit };
        let mut is_inside = false;
        for site in self.layout.posts() {
            is_inside ^= cover.has(2 * site + 1);
            self.kernel.prefer(as_in(inside(site), is_inside));
            self.kernel.prefer(as_in(visited(site), cover.visits(site)));
            for wall in [2 * site, 2 * site + 1] {
                self.kernel.prefer(as_in(drawn(wall), cover.has(wall)));
            }
        }
    }

    /// The propagations so far: a measure of time that does not vary.
    pub fn work(&self) -> usize {
        self.kernel.counters.work
    }

    /// Drops the assumptions that a sorted core does not need, giving each try `work` propagations.
    pub fn shrink(
        &mut self,
        mut core: Vec<Lit>,
        work: usize,
        budget: &Budget,
    ) -> Result<Vec<Lit>, Stop> {
        let mut needed = 0;
        while needed < core.len() && core.len() > 1 {
            let doubted = core.remove(needed);
            if let Outcome::Core(mut smaller) = self.solve(&core, work, budget)? {
                smaller.sort_unstable();
                needed =
                    core[..needed].iter().filter(|lit| smaller.binary_search(lit).is_ok()).count();
                core.retain(|lit| smaller.binary_search(lit).is_ok());
            } else {
                core.insert(needed, doubted);
                needed += 1;
            }
        }
        Ok(core)
    }
}
