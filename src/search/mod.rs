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

use crate::budget::{Budget, Lease, Stop};
use crate::grid::{CellId, Cycle, Grid, Id, Layout, PostId, Topology, WallId, Window};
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
pub struct Search<'a, T: Topology = Layout> {
    kernel: Kernel<Rules<T>>,
    layout: T,
    focus: Option<Window>,
    memory: Lease<'a>,
}

impl<'a, T: Topology> Search<'a, T> {
    pub fn new(grid: &Grid<T>, budget: &Budget<'a>) -> Result<Self, Stop> {
        Search::prepared(grid, budget, |_| ())
    }

    /// `prepare` has the kernel before it knows anything.
    fn prepared(
        grid: &Grid<T>,
        budget: &Budget<'a>,
        prepare: fn(&mut Kernel<Rules<T>>),
    ) -> Result<Self, Stop> {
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

    pub fn is_large(&self) -> bool {
        self.layout.post_count() >= LARGE
    }

    /// What is off the board is false, and has no consequences on its own.
    fn settle_margin(&mut self) {
        let Some(layout) = self.layout.squares() else { return self.settle_spare_ids() };
        layout.margin().for_each(|post| {
            let [right, down] = post.own_walls().map(drawn);
            for lit in [right, down, inside(post.cell()), visited(post)] {
                self.kernel.settle(!lit);
            }
        });
        for wall in layout.walls_off_the_rim() {
            self.kernel.settle(!inside(wall.start().cell()));
            self.kernel.settle(!drawn(wall));
        }
    }

    /// The same for a map, where a post of no cell is as good as off the board.
    fn settle_spare_ids(&mut self) {
        let (layout, sites) = (self.layout, self.layout.sites());
        let lonely = layout.posts().filter(|&post| layout.ways(post).next().is_none());
        let posts = (layout.post_count()..sites).map(PostId::from_index).chain(lonely);
        let cells = (layout.faces().count() + 1..sites).map(CellId::from_index);
        let walls = (layout.wall_ids().count()..2 * sites).map(WallId::from_index);
        let cells = cells.chain([CellId::OUTSIDE]).map(inside);
        for lit in posts.map(visited).chain(cells).chain(walls.map(drawn)) {
            self.kernel.settle(!lit);
        }
    }

    /// The known walls, and the clues that need no other value in order to speak.
    fn state_facts(&mut self, grid: &Grid<T>) {
        for (wall, mark) in grid.known.iter().enumerate() {
            if let Some(mark) = *mark {
                self.add_clause(&[marked(WallId::from_index(wall), mark)]);
            }
        }
        for cell in self.layout.cells() {
            let mut walls = self.layout.cell_walls(cell);
            if let Some(clue) = grid.clue(cell).map(usize::from)
                && (clue == 0 || clue == walls.clone().count())
                && let Some(first) = walls.next()
            {
                self.add_clause(&[drawn(first).is(clue > 0)]);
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
            let rows = window.zip(self.layout.squares());
            let rows = rows.into_iter().flat_map(|(window, layout)| window.row_ends(layout));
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
    pub fn find(&mut self, assumed: &[Lit], budget: &Budget) -> Result<Option<Cycle<T>>, Stop> {
        Ok((self.solve(assumed, usize::MAX, budget)? == Outcome::Model).then(|| self.model()))
    }

    /// The walls of the model that was just found.
    pub fn model(&self) -> Cycle<T> {
        Cycle::from_fn(self.layout, |wall| self.kernel.values().is_true(drawn(wall)))
    }

    /// Whether a literal is true in the model that was just found.
    pub fn holds(&self, lit: Lit) -> bool {
        self.kernel.values().is_true(lit)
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
    pub fn follow(&mut self, cycle: &Cycle<T>) {
        let is_inside = cycle.shades();
        self.prefer((0..is_inside.len()).map(PostId::from_index).flat_map(|site| {
            let [first, second] = site.own_walls().map(|wall| drawn(wall).is(cycle.has(wall)));
            let shade = inside(site.cell()).is(is_inside[site.cell()]);
            [first, second, shade, visited(site).is(cycle.visits(site))]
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
