//! Bending a loop until its clues in some given cells make a puzzle.
//!
//! It is a local search. A bend is tried where the techniques got stuck, and kept unless it leaves
//! more walls open; now and then a slightly worse one is kept too, to get out of a rut.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Random;
use super::region::Region;
use super::trial::Trial;
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::grid::CellId;

/// The bends in a row that may bring no new best.
const PATIENCE: usize = 1500;

pub struct Fit<'a> {
    pub cells: &'a [CellId],
    pub grades: RangeInclusive<Grade>,
}

impl Fit<'_> {
    /// Whether the loop now has one of the grades. Each bend that is tried counts off `bends_left`.
    pub fn run(
        &self,
        trial: &mut Trial,
        region: &mut Region,
        bends_left: &mut usize,
        random: &mut Random,
    ) -> Result<bool, Stop> {
        let mut flaw = self.flaw(trial, region)?;
        let (mut least, mut patience, mut stuck) = (flaw, PATIENCE, stuck_cells(trial));
        while flaw > 0 && patience > 0 && *bends_left > 0 {
            let Some(cell) = bend_near(region, &stuck, random) else { break };
            (patience, *bends_left) = (patience - 1, *bends_left - 1);
            let after = self.flaw(trial, region)?;
            let tolerance = if random.random_ratio(1, 16) { 8 } else { 0 };
            if after > flaw + tolerance {
                region.flip(cell);
                continue;
            }
            (flaw, stuck) = (after, stuck_cells(trial));
            if flaw < least {
                (least, patience) = (flaw, PATIENCE);
            }
        }
        Ok(flaw == 0)
    }

    /// The walls left open; or, if it is solved too easily, as much as a small ambiguity.
    fn flaw(&self, trial: &mut Trial, region: &Region) -> Result<usize, Stop> {
        const TOO_EASY: usize = 4;
        trial.start(region, self.cells);
        if let Some(easier) = self.grades.start().easier()
            && trial.solve(region, easier)? == 0
        {
            return Ok(TOO_EASY);
        }
        trial.solve(region, *self.grades.end())
    }
}

fn stuck_cells(trial: &Trial) -> Vec<CellId> {
    let layout = trial.slate.layout;
    let is_open = |wall| trial.slate.mark_on(wall).is_none();
    layout.cells().filter(|&cell| layout.cell_walls(cell).into_iter().any(is_open)).collect()
}

/// Bends the loop at or beside one of the cells, or else anywhere.
fn bend_near(region: &mut Region, cells: &[CellId], random: &mut Random) -> Option<CellId> {
    const TRIES: usize = 200;
    (0..2 * TRIES).find_map(|tries| {
        let cell = match cells.choose(random).filter(|_| tries < TRIES) {
            Some(&cell) => {
                let row = region.layout.cells_around(cell)[random.random_range(0..3_usize)];
                row[random.random_range(0..3_usize)]
            }
            None => region.any_cell(random),
        };
        region.bend(cell, random).then_some(cell)
    })
}
