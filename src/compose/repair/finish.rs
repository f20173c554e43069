//! The last clues, chosen exactly.
//!
//! With every loop in hand, the clues that single one out are a hitting set of its differences from
//! the others, and the best loop is taken. With room for only one clue, no list of loops is needed:
//! a clue that two known loops share is no good, and a search that finds a second loop adds to those.

use super::editor::{Editor, Sketch};
use super::hitting;
use super::pool::{Fence, Patience, Pool};
use crate::budget::Stop;
use crate::deduce::ladder::Terrain;
use crate::grid::CellId;

/// The most searches for one clue that does it all.
const MOST_SEARCHES: usize = 12;

impl<T: Terrain> Editor<'_, T> {
    /// Leaves one loop of a complete pool, if that takes no more than `most` changes in all.
    pub fn finish(
        &mut self,
        sketch: &mut Sketch<T>,
        mut pool: Pool<T>,
        mut most: usize,
    ) -> Result<bool, Stop> {
        let terms = self.terms;
        let mut telling = pool.telling();
        telling.retain(|&cell| terms.is_free(cell));
        self.shuffle(&mut pool.loops);
        // An orbit is known by its place in this list, which breaks ties.
        let mut orbits = Vec::from_iter(telling.iter().map(|&cell| terms.orbit(cell)));
        orbits.sort_unstable();
        orbits.dedup();
        self.shuffle(&mut orbits);
        let smallest = orbits.iter().map(|orbit| orbit.len()).min().unwrap_or(1);

        let (made, mut best) = (self.made(sketch), None);
        for fence in &pool.loops {
            self.budget.check()?;
            let is_new = |&&cell: &&CellId| terms.draft[cell] != Some(fence.clues[cell]);
            let made = made + sketch.due.iter().filter(is_new).count();
            let Some(room) = most.checked_sub(made) else { continue };
            let tell = |cells: &[CellId], other: &Fence<T>| {
                cells.iter().any(|&cell| other.clues[cell] != fence.clues[cell])
            };
            let rivals =
                pool.loops.iter().filter(|&it| !std::ptr::eq(it, fence) && !tell(&sketch.due, it));
            let differences = Vec::from_iter(rivals.map(|rival| {
                Vec::from_iter((0..orbits.len()).filter(|&index| tell(orbits[index], rival)))
            }));
            self.own_work += differences.len() * orbits.len() / 16;
            let bound = (room / smallest).saturating_add(1);
            let Some(chosen) = hitting::smallest(&differences, bound, &mut self.own_work) else {
                continue;
            };
            let added = Vec::from_iter(chosen.iter().flat_map(|&index| orbits[index]).copied());
            if added.len() <= room {
                most = (made + added.len()).saturating_sub(1);
                best = Some((fence, added));
            }
        }
        let Some((fence, added)) = best else { return Ok(false) };
        sketch.fence = fence.clone();
        let due = std::mem::take(&mut sketch.due);
        sketch.fill(&[due, added].concat());
        Ok(true)
    }

    /// Writes the first of the clues that leaves one loop, if one is found.
    pub fn finish_with_one(
        &mut self,
        sketch: &mut Sketch<T>,
        mut known: Vec<Fence<T>>,
        clues: &[(CellId, u8)],
    ) -> Result<bool, Stop> {
        let mut searches = 0;
        for &(cell, clue) in clues {
            if known.iter().filter(|fence| fence.clues[cell] == clue).nth(1).is_some() {
                continue;
            } else if searches == MOST_SEARCHES {
                break;
            }
            searches += 1;
            sketch.clues[cell] = Some(clue);
            let mut pool =
                self.finder.loops(&sketch.clues, &sketch.fence.cycle, 2, Patience::Brief)?;
            if pool.is_unique() {
                sketch.fence = pool.loops.remove(0);
                sketch.due.clear();
                return Ok(true);
            }
            sketch.clues[cell] = None;
            pool.loops.retain(|new| known.iter().all(|old| old.clues != new.clues));
            known.append(&mut pool.loops);
        }
        Ok(false)
    }

    /// The changes so far, leaving out the cells that are due.
    pub fn made(&self, sketch: &Sketch<T>) -> usize {
        let rubbed = sketch.due.iter().filter(|&&cell| self.terms.draft[cell].is_some());
        self.terms.cost(&sketch.clues) - rubbed.count()
    }
}
