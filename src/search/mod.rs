//! The search engine: clause learning (`kernel`) that knows the rules of the loop (`rules`).
//!
//! [`Search`] is the boundary: no other module sees the kernel, and every clause that is not learned
//! comes in by [`Search::add_clause`].

mod corner_clauses;
mod kernel;
mod recorded;
mod rules;
mod stitch;
mod switch;
#[cfg(test)]
mod tests;
mod totalizer;

pub use kernel::{Inference, Journal, Line, Lit, Outcome};
pub use recorded::meaning;
pub use rules::vars::{Meaning, drawn, inside, marked, post_of, visited};
pub use totalizer::Totalizer;

use crate::board::Clue;
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{Cycle, Grid, Layout, PostId, WallId, Window};
use kernel::{BYTES_PER_VAR, Kernel};
use rules::Rules;
use rules::vars::{PER_SITE, vars_between};

/// About what it takes to propagate a literal, with its share of the learning.
pub const NANOS_PER_LIT: usize = 100;

/// The work between looks at the memory in use.
const MEMORY_POLL: usize = 1 << 18;

/// From this many posts on, redoing the board costs more than the conflicts on it.
const LARGE: usize = 8000;

/// A search for the loops of one board. What it learns lasts from call to call.
pub struct Search<'a> {
    kernel: Kernel<Rules>,
    layout: Layout,
    focus: Option<Window>,
    memory: Lease<'a>,
}

impl<'a> Search<'a> {
    pub fn new(grid: &Grid, budget: &Budget<'a>) -> Result<Search<'a>, Stop> {
        Search::prepared(grid, budget, |_| ())
    }

    /// `prepare` has the kernel before it knows anything.
    fn prepared(
        grid: &Grid,
        budget: &Budget<'a>,
        prepare: fn(&mut Kernel<Rules>),
    ) -> Result<Search<'a>, Stop> {
        let (layout, mut memory) = (grid.layout, budget.memory());
        let vars = layout.sites() * PER_SITE;
        memory.resize(vars * BYTES_PER_VAR)?;
        let mut search =
            Search { kernel: Kernel::new(Rules::new(grid), vars), layout, focus: None, memory };
        search.kernel.pace.survey = (layout.sites() / 32) as u64 + 8;
        if search.is_large() {
            (search.kernel.pace.reach, search.kernel.pace.fade) = (500, 1e-3);
        }
        prepare(&mut search.kernel);
        search.settle_margin();
        search.state_facts(grid);
        Ok(search)
    }

    fn is_large(&self) -> bool {
        self.layout.post_count() >= LARGE
    }

    /// What is off the board is false. Only the cells round the rim have consequences.
    fn settle_margin(&mut self) {
        self.layout.margin().for_each(|post| {
            let [right, down] = post.own_walls().map(drawn);
            for lit in [right, down, inside(post.cell()), visited(post)] {
                self.kernel.settle(!lit);
            }
        });
        for wall in self.layout.walls_off_the_rim() {
            self.kernel.settle(!inside(wall.start().cell()));
            self.kernel.settle(!drawn(wall));
        }
    }

    /// The known walls, and the clues that need no other value in order to speak.
    fn state_facts(&mut self, grid: &Grid) {
        for wall in self.layout.posts().flat_map(PostId::own_walls) {
            if let Some(mark) = grid.known[wall] {
                self.add_clause(&[marked(wall, mark)]);
            }
        }
        for cell in self.layout.cells() {
            if let Some(clue @ (Clue::Zero | Clue::Four)) = grid.clues[cell] {
                let [top, ..] = self.layout.cell_walls(cell);
                self.add_clause(&[drawn(top).is(clue == Clue::Four)]);
            }
        }
    }

    /// A literal that means nothing until clauses say so.
    pub fn new_lit(&mut self) -> Lit {
        Lit::new(self.kernel.new_var(), true)
    }

    /// From now on, admits only the loops in which one of the literals holds.
    pub fn add_clause(&mut self, clause: &[Lit]) {
        self.kernel.add_clause(clause);
    }

    /// Rules out the loop that was just found, with no assumptions, and no other.
    pub fn exclude_model(&mut self) {
        self.add_clause(&Vec::from_iter(self.decisions().rev().map(|lit| !lit)));
    }

    /// Lets the search overlook loops of fewer than `walls` walls, where that makes a reason
    /// simpler. What it learns then depends on it, so a lower number later has no effect.
    pub fn overlook_shorter_than(&mut self, walls: usize) {
        self.kernel.theory.raise_shortest(walls);
    }

    /// Makes it take another course than a search that was given another number.
    pub fn diversify(&mut self, number: usize) {
        self.kernel.pace.restart += number as u64;
    }

    /// Makes it draw only a window, at a cost to match, or the whole board again. The cores that it
    /// meets there hold for the board, and where it meets none the outcome is [`Outcome::Fitted`].
    pub fn focus(&mut self, window: Option<Window>) {
        if std::mem::replace(&mut self.focus, window) != window {
            let rows = window.into_iter().flat_map(|window| window.row_ends(self.layout));
            self.kernel.focus(rows.map(vars_between));
        }
    }

    /// Looks for a loop under the assumptions, for about `work` propagations. A core is sorted.
    pub fn solve(
        &mut self,
        assumed: &[Lit],
        work: usize,
        budget: &Budget,
    ) -> Result<Outcome, Stop> {
        let mut left = work;
        loop {
            self.memory.resize(self.kernel.bytes())?;
            let mut outcome = self.kernel.solve(assumed, left.min(MEMORY_POLL), budget)?;
            if let Outcome::Core(core) = &mut outcome {
                core.sort_unstable();
            }
            left = left.saturating_sub(MEMORY_POLL);
            if outcome != Outcome::Paused || left == 0 {
                return Ok(outcome);
            }
        }
    }

    /// A loop under the assumptions, however long it takes.
    pub fn find(&mut self, assumed: &[Lit], budget: &Budget) -> Result<Option<Cycle>, Stop> {
        Ok((self.solve(assumed, usize::MAX, budget)? == Outcome::Model).then(|| self.model()))
    }

    /// The walls of the model that was just found.
    pub fn model(&self) -> Cycle {
        Cycle::from_fn(self.layout, |wall| self.kernel.values().is_true(drawn(wall)))
    }

    /// The decisions that led to the model that was just found, oldest first. They admit no other.
    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = Lit> {
        self.kernel.decisions()
    }

    /// Makes the search try these literals first.
    pub fn prefer(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.kernel.prefer(lits);
    }

    /// Makes the search try `cycle` first, and stray from it only where it must.
    pub fn follow(&mut self, cycle: &Cycle) {
        let mut is_inside = false;
        self.prefer(self.layout.posts().flat_map(|post| {
            is_inside ^= cycle.has(WallId::new(post, true));
            let [right, down] = post.own_walls().map(|wall| drawn(wall).is(cycle.has(wall)));
            [right, down, inside(post.cell()).is(is_inside), visited(post).is(cycle.visits(post))]
        }));
    }

    /// The propagations so far: a measure of time that does not vary.
    pub fn work(&self) -> usize {
        self.kernel.counters.work
    }

    /// Drops the assumptions that a core does not need, giving each try `work` propagations.
    pub fn shrink(
        &mut self,
        core: Vec<Lit>,
        work: usize,
        budget: &Budget,
    ) -> Result<Vec<Lit>, Stop> {
        shrink_core(core, |needed, doubted| {
            match self.solve(&[needed, doubted].concat(), work, budget)? {
                Outcome::Core(smaller) => Ok(Some(smaller)),
                Outcome::Model | Outcome::Fitted | Outcome::Paused => Ok(None),
            }
        })
    }
}

/// Tries a core without each assumption in turn, first to last. `core_among` finds a sorted core
/// among those found needed and those still doubted, if it can. What that leaves out is dropped too.
pub fn shrink_core(
    mut core: Vec<Lit>,
    mut core_among: impl FnMut(&[Lit], &[Lit]) -> Result<Option<Vec<Lit>>, Stop>,
) -> Result<Vec<Lit>, Stop> {
    let mut needed = 0;
    while needed < core.len() && core.len() > 1 {
        let doubted = core.remove(needed);
        if let Some(smaller) = core_among(&core[..needed], &core[needed..])? {
            let stays = |lit: &Lit| smaller.binary_search(lit).is_ok();
            needed = core[..needed].iter().filter(|lit| stays(lit)).count();
            core.retain(stays);
        } else {
            core.insert(needed, doubted);
            needed += 1;
        }
    }
    Ok(core)
}
