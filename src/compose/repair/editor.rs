//! What all the parts of a repair share: the terms, the tools, and the count of work.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use super::conflict::Inquest;
use super::gauge::Gauge;
use super::pool::{Fence, Finder, Patience};
use super::terms::{Clues, Terms};
use crate::budget::{Budget, Stop};
use crate::compose::Random;
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::{ByCell, CellId, Grid, Topology};

/// Clues on their way to being a puzzle.
#[derive(Clone)]
pub struct Sketch<T: Topology> {
    pub clues: Clues,
    /// Blank cells that must get a clue: for symmetry, or because the setter had one there.
    pub due: Vec<CellId>,
    /// A loop that meets the clues, or did before they were last changed.
    pub fence: Fence<T>,
}

impl<T: Topology> Sketch<T> {
    /// Writes the loop's own clues in these cells.
    pub fn fill(&mut self, cells: &[CellId]) {
        cells.iter().for_each(|&cell| self.clues[cell] = Some(self.fence.clues[cell]));
    }

    pub fn clear(&mut self, cells: &[CellId]) {
        cells.iter().for_each(|&cell| self.clues[cell] = None);
    }
}

pub struct Editor<'a, T: Terrain> {
    pub terms: &'a Terms<T>,
    pub finder: Finder<'a, T>,
    pub gauge: Gauge<'a, T>,
    /// Those of the draft that are known.
    pub conflicts: Vec<Vec<CellId>>,
    /// The grade whose rules must finish a puzzle. With none, it is enough that a search does.
    pub ceiling: Option<Grade>,
    /// How often each clue has given way to cure a conflict.
    pub cures: ByCell<u32>,
    pub random: Random,
    /// Whether ties still go to the first cell, as they do in the first try of seed 0.
    pub is_orderly: bool,
    /// Whether there is a repair to fall back on, so that a try may be given up.
    pub is_improving: bool,
    /// The work that the tools do not count.
    pub own_work: usize,
    /// The work at which the stage in hand has had its share.
    allowance: usize,
    pub budget: &'a Budget<'a>,
}

impl<'a, T: Terrain> Editor<'a, T> {
    pub fn new(
        terms: &'a Terms<T>,
        seed: u64,
        budget: &'a Budget<'a>,
    ) -> Result<Editor<'a, T>, Stop> {
        Ok(Editor {
            terms,
            finder: Finder::new(Grid::blank(terms.layout), budget),
            gauge: Gauge::new(terms.layout, budget)?,
            conflicts: Vec::new(),
            ceiling: terms.grade.filter(|&grade| grade < Grade::Expert),
            cures: ByCell::new(terms.layout, 0),
            random: Random::seed_from_u64(seed),
            is_orderly: seed == 0,
            is_improving: false,
            own_work: 0,
            allowance: 0,
            budget,
        })
    }

    fn work(&self) -> usize {
        self.finder.work + self.gauge.work + self.own_work
    }

    /// Starts a stage, which gets so many shares of work. A share grows with the board, up to a point.
    pub fn allow(&mut self, shares: usize) {
        const PER_SITE: usize = 500;
        self.allowance =
            self.work() + shares * PER_SITE * self.terms.layout.sites().clamp(500, 2000);
    }

    pub fn is_spent(&self) -> bool {
        self.work() >= self.allowance
    }

    /// For a search without whose answer there is no going on.
    pub fn patience(&self) -> Patience {
        if self.is_improving { Patience::Brief } else { Patience::Endless }
    }

    pub fn shuffle<I>(&mut self, items: &mut [I]) {
        if !self.is_orderly {
            items.shuffle(&mut self.random);
        }
    }

    /// A number below `end`, or 0 while ties go to the first.
    pub fn jitter(&mut self, end: u32) -> u32 {
        if self.is_orderly { 0 } else { self.random.random_range(0..end) }
    }

    /// One of the cells, or of the board's if there are none.
    pub fn any_of(&mut self, cells: &[CellId]) -> CellId {
        match cells.choose(&mut self.random) {
            Some(&cell) => cell,
            None => self.any_of(&Vec::from_iter(self.terms.layout.cells())),
        }
    }

    /// Rubs out a clue, which is to be written anew unless nothing calls for it.
    pub fn rub_out(&self, sketch: &mut Sketch<T>, cell: CellId) {
        let orbit = self.terms.orbit(cell);
        if orbit.iter().all(|&image| self.terms.start[image].is_none()) {
            sketch.clear(orbit);
            sketch.due.retain(|due| !orbit.contains(due));
        } else if sketch.clues[cell].take().is_some() {
            sketch.due.push(cell);
        }
    }

    pub fn inquest(&mut self) -> Inquest<'a, '_, T> {
        Inquest { finder: &mut self.finder, gauge: &mut self.gauge }
    }

    /// The clues that may give way, in order: of the suspects, and so many round each centre.
    pub fn doubtful(
        &self,
        clues: &Clues,
        suspects: &[CellId],
        centres: &[CellId],
        each: usize,
    ) -> Vec<CellId> {
        let terms = self.terms;
        let may_go = |&cell: &CellId| clues[cell].is_some() && !terms.is_kept[cell];
        let mut cells = BTreeSet::from_iter(suspects.iter().chain(centres).copied().filter(may_go));
        for &centre in centres.iter().filter(|_| each > 1) {
            let near = terms.by_distance(centre, terms.layout.cells().filter(may_go));
            cells.extend(near.into_iter().take(each));
        }
        Vec::from_iter(cells)
    }

    /// The grid of the other clues, which must have a loop, with the marks that follow from them.
    pub fn sure(&mut self, clues: &Clues, doubtful: &[CellId]) -> Result<Grid<T>, Stop> {
        let (layout, mut clues) = (self.terms.layout, clues.clone());
        doubtful.iter().for_each(|&cell| clues[cell] = None);
        self.gauge.load(&clues);
        self.gauge.solves(Grade::Hard)?;
        let mut grid = Grid::blank(layout);
        layout.cells().for_each(|cell| grid.clues[cell] = clues[cell].map(T::clue_of));
        layout.wall_ids().for_each(|wall| grid.known[wall] = self.gauge.mark_on(wall));
        Ok(grid)
    }

    /// Whether the sketch's loop is proved to be its only one.
    pub fn is_unique(&mut self, sketch: &Sketch<T>, patience: Patience) -> Result<bool, Stop> {
        Ok(self.finder.loops(&sketch.clues, &sketch.fence.cycle, 2, patience)?.is_unique())
    }
}
