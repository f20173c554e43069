//! Writing clues one by one, until one loop is left and the grade finds it.
//!
//! Loops are too many to count for every clue that might be written. The ladder stands in: the best
//! clue is the one from which the most marks follow, of those that leave a loop. If any way of
//! solving will do, the loops are listed after each clue, and `finish` takes over once they are few.
//!
//! Both the list and a clue that changes the loop take a search of the whole board. So once the
//! work is spent the loop stays as it is, and the rest takes time in step with the clues written.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::editor::{Editor, Sketch};
use super::pool::{Fence, Patience, Pool};
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::CellId;

/// The most loops that are listed: before the first clue of all, and later.
const FIRST_POOL: usize = 600;
const LATER_POOL: usize = 64;
/// A pool's loops have no more sites than this in all.
const POOL_SITES: usize = 1 << 19;
/// With more cells due than this, the loops are not listed.
const MOST_DUE: usize = 4;
/// The most cells that are compared for one clue: in a first repair, and later.
const MANY_CELLS: usize = 300;
const FEW_CELLS: usize = 40;
/// A clue that leads to this many marks is as good as any: in a first repair, and later.
const LONG_REACH: usize = 400;
const SHORT_REACH: usize = 80;
/// By up to so many percent, chance makes a clue seem better.
const FIRST_NOISE: u32 = 30;
const LATER_NOISE: u32 = 150;
/// The most searches for a loop with a better clue than the known loops have.
const MOST_SEARCHES: usize = 4;

pub enum Ending {
    Puzzle,
    /// It would take too many changes.
    TooDear,
    /// No clue that may be added gets the solver past this cell.
    Stuck(CellId),
}

impl<'a, T: Terrain> Editor<'a, T> {
    /// Works outwards from the centre, for `most` changes in all. The sketch's loop must meet it.
    pub fn single_out(
        &mut self,
        sketch: &mut Sketch<T>,
        centre: CellId,
        most: usize,
    ) -> Result<Ending, Stop> {
        let terms = self.terms;
        let (ceiling, mut is_loaded) = (self.ceiling, false);
        let mut ahead = VecDeque::new();
        let (mut made, is_pinned) = (self.made(sketch), terms.pins_the_loop(&sketch.clues));
        if is_pinned && ceiling.is_none() {
            return Ok(self.end_solved(sketch, most));
        }
        loop {
            let lists = ceiling.is_none() && sketch.due.len() <= MOST_DUE && !self.is_hurried();
            let pool = match lists.then(|| self.pool(sketch, is_loaded)).transpose()? {
                Some(pool) if pool.is_complete => return self.end_with(sketch, pool, most),
                pool => pool,
            };
            if !std::mem::replace(&mut is_loaded, true) {
                ahead = terms.by_distance(centre, terms.layout.cells()).into();
                self.gauge.load(&sketch.clues);
                if ceiling.is_none() && !self.is_improving {
                    self.gauge.solves(Grade::Hard)?;
                    self.gauge.try_what_ifs(&sketch.fence)?;
                }
            }
            if self.gauge.solves(ceiling.unwrap_or(Grade::Hard))? {
                return Ok(self.end_solved(sketch, most));
            } else if made >= most {
                return Ok(Ending::TooDear);
            }

            let cells = match sketch.due.last() {
                Some(&cell) => vec![cell],
                None => self.choices(sketch, pool.as_ref(), &mut ahead),
            };
            if cells.is_empty() {
                return self.end_stuck(sketch, most);
            }
            let mut ranked = self.ranked(sketch, &cells, is_pinned || self.is_hurried())?;
            let known = pool.map_or(Vec::new(), |pool| pool.loops);
            if lists && made + 1 == most && sketch.due.len() <= 1 {
                ranked.retain(|&(cell, _)| !sketch.due.is_empty() || terms.orbit(cell).len() == 1);
                let is_done = self.finish_with_one(sketch, known, &ranked)?;
                return Ok(if is_done { Ending::Puzzle } else { Ending::TooDear });
            }
            let cell = self.write_best(sketch, &ranked, &known)?;
            self.gauge.give(&sketch.clues, [cell]);
            made += usize::from(sketch.clues[cell] != terms.draft[cell]);
            if sketch.due.pop().is_none() {
                sketch.due.extend(terms.orbit(cell).iter().filter(|&&image| image != cell));
            }
        }
    }

    /// Whether a first repair is overdue.
    fn is_hurried(&self) -> bool {
        !self.is_improving && self.is_spent()
    }

    fn pool(&mut self, sketch: &Sketch<T>, is_later: bool) -> Result<Pool<'a, T>, Stop> {
        let most = if is_later || self.is_improving { LATER_POOL } else { FIRST_POOL };
        let most = most.min(POOL_SITES / self.terms.layout.sites()).max(4);
        // A first repair takes another clue rather than a hard proof, and pruning takes it back.
        let patience =
            if is_later && !self.is_improving { Patience::Glance } else { Patience::Brief };
        self.finder.loops(&sketch.clues, &sketch.fence.cycle, most + 1, patience)
    }

    fn end_solved(&self, sketch: &mut Sketch<T>, most: usize) -> Ending {
        let due = std::mem::take(&mut sketch.due);
        sketch.fill(&due);
        if self.terms.cost(&sketch.clues) > most { Ending::TooDear } else { Ending::Puzzle }
    }

    fn end_with(
        &mut self,
        sketch: &mut Sketch<T>,
        pool: Pool<T>,
        most: usize,
    ) -> Result<Ending, Stop> {
        let parting = pool.parting().filter(|_| most == usize::MAX);
        Ok(match self.finish(sketch, pool, most)? {
            true => Ending::Puzzle,
            false => parting.map_or(Ending::TooDear, Ending::Stuck),
        })
    }

    /// The ladder is stuck, with a clue wherever one might help. A search may still get through.
    fn end_stuck(&mut self, sketch: &mut Sketch<T>, most: usize) -> Result<Ending, Stop> {
        if self.ceiling.is_some() {
            let open = self.terms.layout.cells().filter(|&cell| self.gauge.is_open(cell));
            return Ok(Ending::Stuck(self.any_of(&Vec::from_iter(open))));
        }
        let pool = self.finder.loops(&sketch.clues, &sketch.fence.cycle, 2, self.patience())?;
        match pool.is_complete {
            true => self.end_with(sketch, pool, most),
            false => Ok(pool.parting().map_or(Ending::TooDear, Ending::Stuck)),
        }
    }

    /// The blank cells in which a clue might tell something: near where the listed loops differ, or
    /// else the first of those ahead. Cells that are settled drop out of that line for good.
    fn choices(
        &mut self,
        sketch: &Sketch<T>,
        pool: Option<&Pool<T>>,
        ahead: &mut VecDeque<CellId>,
    ) -> Vec<CellId> {
        let terms = self.terms;
        let telling = pool.map_or(Vec::new(), Pool::telling);
        if !telling.is_empty() {
            let centre = if self.is_orderly { telling[0] } else { self.any_of(&telling) };
            *ahead = terms.by_distance(centre, ahead.iter().copied()).into();
            self.own_work += ahead.len();
        }
        let most = if self.is_improving || self.is_hurried() { FEW_CELLS } else { MANY_CELLS };
        let may_tell = |&cell: &CellId| {
            sketch.clues[cell].is_none() && terms.is_free(cell) && self.gauge.is_open(cell)
        };
        let cells =
            Vec::from_iter(std::iter::from_fn(|| ahead.pop_front()).filter(may_tell).take(most));
        cells.iter().rev().for_each(|&cell| ahead.push_front(cell));
        cells
    }

    /// The clues that the ladder does not refute, the best first. A clue is worth the mean of its
    /// own marks and the most that each of its images could bring.
    fn ranked(
        &mut self,
        sketch: &Sketch<T>,
        cells: &[CellId],
        keeps_loop: bool,
    ) -> Result<Vec<(CellId, u8)>, Stop> {
        let terms = self.terms;
        let mut gains: BTreeMap<CellId, Vec<(usize, u8)>> = BTreeMap::new();
        let blank =
            |cell| terms.orbit(cell).iter().copied().filter(|&it| sketch.clues[it].is_none());
        for cell in cells.iter().flat_map(|&cell| blank(cell)) {
            self.budget.check()?;
            gains.entry(cell).or_insert_with(|| self.gains(sketch, cell, keeps_loop));
        }
        let best = |cell| gains[&cell].iter().map(|&(gain, _)| gain).max().unwrap_or(0);
        let (mut ranked, spread) = (
            Vec::new(),
            1 + self.jitter(if self.is_improving { LATER_NOISE } else { FIRST_NOISE }),
        );
        for &cell in cells {
            let images: usize = blank(cell).filter(|&image| image != cell).map(best).sum();
            for &(gain, clue) in &gains[&cell] {
                let worth = (1 + gain + images) * (100 + self.jitter(spread) as usize);
                ranked.push((
                    Reverse(worth / terms.orbit(cell).len()),
                    self.jitter(64),
                    cell,
                    clue,
                ));
            }
        }
        ranked.sort_unstable();
        Ok(ranked.into_iter().map(|(.., cell, clue)| (cell, clue)).collect())
    }

    /// Each clue that a cell might take, after the marks that would follow.
    fn gains(&mut self, sketch: &Sketch<T>, cell: CellId, keeps_loop: bool) -> Vec<(usize, u8)> {
        let own = sketch.fence.clues[cell];
        let sides = self.terms.layout.cell_walls(cell).count() as u8;
        let clues = if keeps_loop { own..=own } else { 0..=sides };
        let grade = self.ceiling.unwrap_or(Grade::Hard);
        let reach = if self.is_improving { SHORT_REACH } else { LONG_REACH };
        clues.filter_map(|clue| Some((self.gauge.gain(cell, clue, grade, reach)?, clue))).collect()
    }

    /// Writes the first clue for which a loop is known or soon found, and returns its cell.
    fn write_best(
        &mut self,
        sketch: &mut Sketch<T>,
        ranked: &[(CellId, u8)],
        known: &[Fence<T>],
    ) -> Result<CellId, Stop> {
        let mut searches = 0;
        for &(cell, clue) in ranked {
            sketch.clues[cell] = Some(clue);
            if sketch.fence.clues[cell] == clue {
                return Ok(cell);
            }
            let mut found = known.iter().find(|fence| fence.clues[cell] == clue).cloned();
            if found.is_none() && searches < MOST_SEARCHES {
                searches += 1;
                let near = &sketch.fence.cycle;
                found = self.finder.loops(&sketch.clues, near, 1, Patience::Glance)?.loops.pop();
            }
            if let Some(fence) = found {
                sketch.fence = fence;
                return Ok(cell);
            }
            sketch.clues[cell] = None;
        }
        unreachable!("the ladder refutes no clue of the sketch's own loop")
    }
}
