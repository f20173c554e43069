//! Some loops of a set of clues, and the cells that tell them apart.

use super::terms::Clues;
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{ByCell, CellId, Cycle, Grid, Topology};
use crate::reduce::mark_forced_within;
use crate::search::{Outcome, Search};

/// A loop, with the clue that it would put in each cell.
#[derive(Clone)]
pub struct Fence<T: Topology> {
    pub cycle: Cycle<T>,
    pub clues: ByCell<u8>,
}

impl<T: Topology> Fence<T> {
    pub fn new(cycle: Cycle<T>) -> Fence<T> {
        let layout = cycle.layout;
        let mut clues = ByCell::new(layout, 0);
        for wall in cycle.walls() {
            // A map's rim or gap is one face, whose walls may be more than a clue can count.
            let cells = layout.sides(wall).into_iter().filter(|&face| layout.has_cell(face));
            cells.for_each(|cell| clues[cell] += 1);
        }
        Fence { cycle, clues }
    }
}

pub struct Pool<'a, T: Topology> {
    pub loops: Vec<Fence<T>>,
    /// Whether it is proved that there is no other.
    pub is_complete: bool,
    _memory: Lease<'a>,
}

impl<T: Topology> Pool<'_, T> {
    pub fn is_unique(&self) -> bool {
        self.is_complete && self.loops.len() == 1
    }

    /// The cells in which the loops do not all have the same clue.
    pub fn telling(&self) -> Vec<CellId> {
        let Some((first, others)) = self.loops.split_first() else { return Vec::new() };
        let mut differences = ByCell::new(first.cycle.layout, 0);
        for other in others {
            let pairs = first.clues.iter().zip(other.clues.iter());
            differences.iter_mut().zip(pairs).for_each(|(sum, (a, b))| *sum |= a ^ b);
        }
        first.cycle.layout.cells().filter(|&cell| differences[cell] != 0).collect()
    }

    /// A cell at which two of the loops part ways.
    pub fn parting(&self) -> Option<CellId> {
        let [first, others @ ..] = &self.loops[..] else { return None };
        let twin = others.iter().find(|other| other.clues == first.clues).or(others.first())?;
        let layout = first.cycle.layout;
        let parts = |wall| first.cycle.has(wall) != twin.cycle.has(wall);
        layout.cells().find(|&cell| layout.cell_walls(cell).any(parts))
    }
}

/// How long a search may go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// Enough to mend a known loop in a few places.
    Glance,
    /// Enough for what a person could solve, and somewhat more.
    Brief,
    Endless,
}

impl Patience {
    /// In propagations.
    pub fn work(self, layout: impl Topology) -> usize {
        let sites = layout.sites().max(100);
        match self {
            Patience::Glance => 40 * sites,
            // What is hard about a large board is as a rule in one part of it.
            Patience::Brief => 40 * sites + 260 * sites.min(2500),
            Patience::Endless => usize::MAX,
        }
    }
}

/// Finds loops on one board, whatever its clues. Each question has a search of its own, in which
/// the clues are rules and not clauses.
pub struct Finder<'a, T: Topology> {
    grid: Grid<T>,
    pub budget: &'a Budget<'a>,
    /// In propagations, or what takes as long.
    pub work: usize,
}

impl<'a, T: Topology> Finder<'a, T> {
    /// Every loop that is sought must agree with the marks of the grid.
    pub fn new(grid: Grid<T>, budget: &'a Budget<'a>) -> Finder<'a, T> {
        Finder { grid, budget, work: 0 }
    }

    pub fn layout(&self) -> T {
        self.grid.layout
    }

    /// Up to `most` loops, which stray from `near` only where they must.
    pub fn loops(
        &mut self,
        clues: &Clues,
        near: &Cycle<T>,
        most: usize,
        patience: Patience,
    ) -> Result<Pool<'a, T>, Stop> {
        const MANY_CLUES: usize = 500;
        const BYTES_PER_SITE: usize = 8;
        self.budget.check()?;
        let (layout, mut grid) = (self.grid.layout, self.grid.clone());
        let (mut loops, mut memory, mut is_complete) = (Vec::new(), self.budget.memory(), false);
        layout.cells().for_each(|cell| grid.clues[cell] = clues[cell].map(T::clue_of));
        self.work += 2 * layout.sites() + 100;
        if mark_forced_within(&mut grid, self.budget)?.is_err() {
            return Ok(Pool { loops, is_complete: true, _memory: memory });
        }
        let mut search = Search::new(&grid, self.budget)?;
        search.follow(near);
        // Few clues make few strays, and stitching them is no quicker than the search.
        if patience == Patience::Endless && clues.iter().flatten().count() > MANY_CLUES {
            search.warm_up(&grid, self.budget)?;
        }
        while loops.len() < most {
            let left = patience.work(layout).saturating_sub(search.work());
            let outcome = search.solve(&[], left, self.budget)?;
            if outcome != Outcome::Model {
                is_complete = outcome != Outcome::Paused;
                break;
            }
            memory.resize((loops.len() + 1) * BYTES_PER_SITE * layout.sites())?;
            loops.push(Fence::new(search.model()));
            search.exclude_model();
        }
        self.work += search.work() + layout.sites() * loops.len() / 4;
        Ok(Pool { loops, is_complete, _memory: memory })
    }
}
