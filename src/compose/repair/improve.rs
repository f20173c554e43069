//! Better repairs, for a fixed amount of work. It is counted, never timed, so a seed always ends the
//! same way.
//!
//! A draft that is nearly a puzzle may have a few `slips`, which are sought first. Then a few changes
//! are undone and made anew, again and again: large-neighbourhood search (Shaw, 1998). A repair with
//! as many changes is taken too, which keeps the loop on the move. The ladder judges a try several
//! times faster than a search does, so it has the first turn even if no grade is asked for.

use rand::Rng;

use super::editor::{Editor, Sketch};
use super::pool::Patience;
use super::single_out::Ending;
use super::slips::{FEW_SLIPS, Slip};
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::CellId;

/// The shares of work for each kind of slip, for the ladder's turn and for the last.
const FOR_MISTYPED: usize = 32;
const FOR_LEFT_OUT: usize = 6;
const FOR_LADDER: usize = 7;
const FOR_LAST: usize = 5;
/// The most slips that are sought in a draft with no loop.
const MOST_SLIPS: usize = 6;
/// The clues among which mistyped ones are sought: at first, and then.
const DOUBTFUL: [usize; 2] = [100, 400];
/// The most changes that a first repair makes for one slip.
const NEARLY: usize = 8;
/// A draft that looks finished has at least so many clues, and fewer loops than this.
const MANY_CLUES: usize = 25;
const FEW_LOOPS: usize = 200;
/// The most orbits that are undone together.
const MOST_UNDONE: usize = 5;
/// The added orbits round a try that are tested for being still needed.
const MOST_PRUNED: usize = 10;

/// The best puzzle so far, and who is to see each.
pub struct Record<'a, E, T: Terrain> {
    pub best: Sketch<T>,
    pub cost: usize,
    /// No puzzle with fewer changes is to be expected.
    pub least: usize,
    pub show: Viewer<'a, E, T>,
}

type Viewer<'a, E, T> = &'a mut dyn FnMut(&mut E, &Sketch<T>) -> Result<(), Stop>;

impl<T: Terrain> Editor<'_, T> {
    pub fn improve(&mut self, record: &mut Record<Self, T>, only_adds: bool) -> Result<(), Stop> {
        (self.is_improving, self.is_orderly) = (true, false);
        let terms = self.terms;
        let is_loose = self.conflicts.is_empty() && !terms.is_proper && terms.is_plain();
        if !self.conflicts.is_empty() && record.cost <= NEARLY * MOST_SLIPS {
            self.seek_typos(record, MOST_SLIPS)?;
        } else if is_loose && record.cost <= NEARLY {
            self.seek_slips(record, Slip::LeftOut, FEW_SLIPS)?;
        }
        self.wander_every_way(record)?;
        if is_loose && !only_adds && record.cost > 1 && self.looks_finished(record)? {
            record.least = 1;
            self.seek_typos(record, FEW_SLIPS)?;
        }
        Ok(())
    }

    /// Whether a draft with several loops is more likely to be mistyped than unfinished: it has many
    /// clues and few loops.
    fn looks_finished(&mut self, record: &Record<Self, T>) -> Result<bool, Stop> {
        let draft = &self.terms.draft;
        if draft.iter().flatten().count() < MANY_CLUES || record.cost > 2 * FEW_SLIPS {
            return Ok(false);
        }
        Ok(self
            .finder
            .loops(draft, &record.best.fence.cycle, FEW_LOOPS, Patience::Brief)?
            .is_complete)
    }

    fn seek_typos(&mut self, record: &mut Record<Self, T>, most: usize) -> Result<(), Stop> {
        for among in DOUBTFUL {
            self.seek_slips(record, Slip::Mistyped { among }, most)?;
            if self.terms.draft.iter().flatten().count() <= among {
                break;
            }
        }
        Ok(())
    }

    fn seek_slips(
        &mut self,
        record: &mut Record<Self, T>,
        slip: Slip,
        most: usize,
    ) -> Result<(), Stop> {
        let (terms, changes) = (self.terms, record.least..record.cost.min(most + 1));
        self.allow(if slip == Slip::LeftOut { FOR_LEFT_OUT } else { FOR_MISTYPED });
        if !changes.is_empty()
            && let Some(mut sketch) = self.undo_slips(slip, &record.best, changes)?
        {
            // So few changes have been tried in every way.
            record.least = terms.cost(&sketch.clues).min(FEW_SLIPS).max(record.least);
            sketch.due = terms.lopsided(&sketch.clues);
            let centre = self.any_of(&[]);
            let puzzle = match terms.is_plain() {
                true => Some(sketch),
                false => self.complete(sketch, centre, record.cost, record.cost)?,
            };
            puzzle.map(|puzzle| self.offer(record, &puzzle)).transpose()?;
        }
        Ok(())
    }

    fn wander_every_way(&mut self, record: &mut Record<Self, T>) -> Result<(), Stop> {
        let terms = self.terms;
        self.allow(FOR_LADDER + if self.ceiling.is_some() { FOR_LAST } else { 0 });
        if terms.grade.is_none() && record.cost > record.least.max(3) {
            self.wander_by_ladder(record)?;
            self.allow(FOR_LAST);
        }
        let mut puzzle = record.best.clone();
        if self.ceiling.is_none() && record.cost > record.least {
            self.prune(&mut puzzle, None, Some(Patience::Brief))?;
            self.offer(record, &puzzle)?;
        }
        self.wander(record, puzzle)
    }

    /// It starts from the best puzzle with what clues the hard rules need, unless those are many.
    fn wander_by_ladder(&mut self, record: &mut Record<Self, T>) -> Result<(), Stop> {
        self.ceiling = Some(Grade::Hard);
        let (mut puzzle, centre) = (record.best.clone(), self.any_of(&[]));
        let most = record.cost + record.cost / 2;
        if matches!(self.single_out(&mut puzzle, centre, most)?, Ending::Puzzle) {
            self.prune(&mut puzzle, None, None)?;
            self.wander(record, puzzle)?;
        }
        self.ceiling = None;
        Ok(())
    }

    /// It ends early after a fruitless try for each change and each site.
    fn wander(&mut self, record: &mut Record<Self, T>, mut puzzle: Sketch<T>) -> Result<(), Stop> {
        let (terms, mut idle) = (self.terms, 0);
        while record.cost > record.least
            && !self.is_spent()
            && idle < record.cost * terms.layout.sites()
        {
            idle += 1;
            if let Some(next) = self.redo(&puzzle)? {
                puzzle = next;
                idle *= usize::from(!self.offer(record, &puzzle)?);
            }
        }
        Ok(())
    }

    /// Whether the puzzle is the best so far.
    fn offer(&mut self, record: &mut Record<Self, T>, puzzle: &Sketch<T>) -> Result<bool, Stop> {
        let cost = self.terms.cost(&puzzle.clues);
        if cost >= record.cost {
            return Ok(false);
        }
        (record.best, record.cost) = (puzzle.clone(), cost);
        (record.show)(self, puzzle).map(|()| true)
    }

    /// Another puzzle with no more changes, if one comes of undoing a few.
    fn redo(&mut self, puzzle: &Sketch<T>) -> Result<Option<Sketch<T>>, Stop> {
        let (terms, cost) = (self.terms, self.terms.cost(&puzzle.clues));
        self.own_work += terms.layout.sites();
        let (mut sketch, centre) = self.undo_some(puzzle);
        self.cure(&mut sketch)?;
        // The ladder prunes cheaply, so it may overshoot. A search does better with no room to spare.
        let most = match self.ceiling {
            Some(_) => cost + terms.orbit(centre).len(),
            None => cost - self.random.random_range(0..2_u32) as usize,
        };
        self.complete(sketch, centre, most, cost)
    }

    /// The puzzle that a sketch comes to, if it has no more than `most` changes on the way and `cost`
    /// at the end.
    fn complete(
        &mut self,
        mut sketch: Sketch<T>,
        centre: CellId,
        most: usize,
        cost: usize,
    ) -> Result<Option<Sketch<T>>, Stop> {
        if !matches!(self.single_out(&mut sketch, centre, most)?, Ending::Puzzle) {
            return Ok(None);
        }
        if self.ceiling.is_some() {
            self.prune(&mut sketch, Some((centre, MOST_PRUNED)), None)?;
        }
        let (terms, extra) = (self.terms, self.random.random_range(0..8_u32).saturating_sub(5));
        let is_fit =
            terms.cost(&sketch.clues) <= cost && self.harden(&mut sketch, extra as usize)?;
        Ok((is_fit && terms.cost(&sketch.clues) <= cost).then_some(sketch))
    }

    /// The puzzle without one of its changes and a few others, mostly the nearest; and that one's cell.
    fn undo_some(&mut self, puzzle: &Sketch<T>) -> (Sketch<T>, CellId) {
        let terms = self.terms;
        let changes = Vec::from_iter(terms.changes(&puzzle.clues));
        let centre = self.any_of(&changes);
        let mut near = terms.by_distance(centre, changes.into_iter());
        let count = self.random.random_range(1..=MOST_UNDONE as u32) as usize;
        near.truncate(count + self.random.random_range(0..3_u32) as usize);
        self.shuffle(&mut near[1..]);
        near.truncate(count);
        let mut sketch = puzzle.clone();
        self.cells_of(&near).into_iter().for_each(|cell| sketch.clues[cell] = terms.start[cell]);
        sketch.due = terms.lopsided(&sketch.clues);
        self.shuffle(&mut sketch.due);
        (sketch, centre)
    }
}
