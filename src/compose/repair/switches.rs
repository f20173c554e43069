//! A search in which the doubtful clues stand behind switches, so that a failure names those to blame.
//!
//! The sure clues are rules of its grid, with whatever the ladder makes of them. So on a large board
//! it has only the doubtful part to search.

use std::collections::BTreeMap;

use super::pool::Patience;
use super::terms::Clues;
use crate::budget::{Budget, Stop};
use crate::grid::{CellId, Grid, Topology};
use crate::search::{Lit, Outcome, Search};

pub struct Switches<'a, T: Topology> {
    pub search: Search<'a, T>,
    /// The clue that each switch turns on.
    cells: BTreeMap<Lit, CellId>,
    layout: T,
    /// The work that has been handed in.
    reported: usize,
    budget: &'a Budget<'a>,
}

impl<'a, T: Topology> Switches<'a, T> {
    /// The doubtful cells are blank in the grid, and have their clues in `clues`.
    pub fn new(
        sure: &Grid<T>,
        clues: &Clues,
        doubtful: &[CellId],
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let mut search = Search::new(sure, budget)?;
        let cells =
            doubtful.iter().filter_map(|&cell| Some((search.add_switch(cell, clues[cell]?), cell)));
        Ok(Switches { cells: cells.collect(), search, layout: sure.layout, reported: 0, budget })
    }

    /// Looks for a loop with these assumptions, and with the clues that are to be on.
    pub fn solve(
        &mut self,
        assumed: &[Lit],
        is_on: impl Fn(CellId) -> bool,
        patience: Patience,
    ) -> Result<Outcome, Stop> {
        self.budget.check()?;
        let on = self.cells.iter().filter(|(_, cell)| is_on(**cell)).map(|(switch, _)| switch);
        let assumed = Vec::from_iter(on.chain(assumed).copied());
        self.search.solve(&assumed, patience.work(self.layout), self.budget)
    }

    /// The switches in a core, with their cells.
    pub fn among(&self, core: &[Lit]) -> Vec<(Lit, CellId)> {
        core.iter().filter_map(|lit| Some((*lit, *self.cells.get(lit)?))).collect()
    }

    pub fn cells_of(&self, core: &[Lit]) -> Vec<CellId> {
        self.among(core).into_iter().map(|(_, cell)| cell).collect()
    }

    /// The work since the last call, in the propagations of a search without switches.
    pub fn take_work(&mut self) -> usize {
        let work = self.search.work();
        3 * (work - std::mem::replace(&mut self.reported, work)) / 2 + self.layout.sites() / 2
    }
}
