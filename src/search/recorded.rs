//! A search that keeps a [`Journal`], from which a proof can be written.

use super::Search;
use super::kernel::{Journal, Line, Lit};
use super::rules::vars::{Meaning, PER_SITE, drawn};
use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::grid::{Grid, Topology, WallId};

impl<'a, T: Topology> Search<'a, T> {
    /// It takes none of the grid's marks on trust, so there must be none.
    pub fn recorded(grid: &Grid<T>, budget: &Budget<'a>) -> Result<Self, Stop> {
        Search::prepared(grid, budget, |kernel| {
            kernel.notes = Some(Box::default());
            kernel.theory.always_name_a_witness();
        })
    }

    pub fn journal(&mut self) -> Option<&mut Journal> {
        self.kernel.notes.as_mut().map(|notes| &mut notes.journal)
    }

    /// The line of the empty clause, once it has shown that there is no loop.
    pub fn refutation(&self) -> Option<Line> {
        self.kernel.notes.as_ref()?.refutation
    }

    /// What it has shown of a wall of the board, whatever is assumed, and the line that says so.
    pub fn proved_mark(&mut self, wall: WallId) -> Option<(Mark, Line)> {
        let values = self.kernel.values();
        let lit = [drawn(wall), !drawn(wall)].into_iter().find(|&lit| values.is_fact(lit))?;
        let line = self.kernel.note(|scribe| scribe.fact(lit.var()))??;
        Some((if lit.value() { Mark::Wall } else { Mark::Cross }, line))
    }
}

/// What a literal speaks of, unless it is one of [`Search::new_lit`].
pub fn meaning(lit: Lit, layout: impl Topology) -> Option<Meaning> {
    (lit.var() < layout.sites() * PER_SITE).then(|| Meaning::of(lit.var()))
}
