//! Bending a loop until its clues in some given cells make a puzzle.
//!
//! It is a local search. A bend is tried where the techniques got stuck, and kept unless it leaves
//! more walls open; now and then a slightly worse one is kept too, to get out of a rut.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Random;
use super::field::Field;
use super::goals::Goals;
use super::region::Region;
use super::trial::Trial;
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::CellId;

/// The bends in a row that may bring no new best.
const PATIENCE: usize = 1500;

pub struct Fit<'a, T> {
    pub field: &'a Field<T>,
    pub cells: &'a [CellId],
    pub grades: RangeInclusive<Grade>,
    /// What else the clues must meet, if they are the puzzle's own.
    pub goals: Option<&'a Goals>,
}

impl<T: Terrain> Fit<'_, T> {
    /// Whether the loop now has one of the grades. Each bend that is tried counts off `bends_left`.
    pub fn run(
        &self,
        trial: &mut Trial<T>,
        region: &mut Region<T>,
        bends_left: &mut usize,
        random: &mut Random,
    ) -> Result<bool, Stop> {
        let mut flaw = self.flaw(trial, region)?;
        let (mut least, mut patience, mut stuck) = (flaw, PATIENCE, stuck_cells(trial));
        while flaw > 0 && patience > 0 && *bends_left > 0 {
            let Some(cell) = self.bend_near(region, &stuck, random) else { break };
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

    /// The walls left open; or, if it is solved too easily, as much as a small ambiguity. With goals,
    /// a puzzle that misses them is better than none.
    fn flaw(&self, trial: &mut Trial<T>, region: &Region<T>) -> Result<usize, Stop> {
        const TOO_EASY: usize = 4;
        const NO_PUZZLE: usize = 1 << 20;
        trial.start(region, self.cells);
        if let Some(goals) = self.goals {
            return Ok(match trial.solve(region, *self.grades.end())? {
                0 => (8.0 * goals.miss(trial, region, self.cells)?.outside).ceil() as usize,
                open => NO_PUZZLE + open,
            });
        }
        if let Some(easier) = self.grades.start().easier()
            && trial.solve(region, easier)? == 0
        {
            return Ok(TOO_EASY);
        }
        trial.solve(region, *self.grades.end())
    }

    /// Bends the loop at or beside one of the cells, or else anywhere.
    fn bend_near(
        &self,
        region: &mut Region<T>,
        cells: &[CellId],
        random: &mut Random,
    ) -> Option<CellId> {
        const TRIES: usize = 200;
        (0..2 * TRIES).find_map(|tries| {
            let cell = match cells.choose(random).filter(|_| tries < TRIES) {
                Some(&cell) => self.field.cell_near(cell, random),
                None => self.field.any_cell(random),
            };
            region.bend(cell, self.field, random).then_some(cell)
        })
    }
}

fn stuck_cells<T: Terrain>(trial: &Trial<T>) -> Vec<CellId> {
    trial.slate.layout.cells().filter(|&cell| trial.slate.is_open(cell)).collect()
}
