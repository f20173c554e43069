//! The ladder as a measure: how much of a board some clues leave open, and what one more would tell.

use super::pool::Fence;
use super::terms::Clues;
use crate::board::Mark;
use crate::budget::{Budget, Lease, Stop};
use crate::deduce::Grade;
use crate::deduce::ladder::{Checkpoint, Rule, Slate, Terrain};
use crate::grid::{CellId, WallId};

/// The grades that have rules of their own.
const LADDER: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
/// The propagations of a search that take as long as the ladder does over one mark.
const WORK_PER_MARK: usize = 3;

/// The clues that it is given must have a loop, except where it is asked to refute them.
pub struct Gauge<'a, T: Terrain> {
    layout: T,
    slate: Slate<T>,
    empty: Checkpoint,
    budget: &'a Budget<'a>,
    /// In propagations, or what takes as long.
    pub work: usize,
    _memory: Lease<'a>,
}

impl<'a, T: Terrain> Gauge<'a, T> {
    pub fn new(layout: T, budget: &'a Budget<'a>) -> Result<Gauge<'a, T>, Stop> {
        let _memory = Slate::reserve(layout, budget)?;
        let slate = Slate::new(layout);
        Ok(Gauge { layout, empty: slate.checkpoint(), slate, budget, work: 0, _memory })
    }

    /// Starts afresh.
    pub fn load(&mut self, clues: &Clues) {
        self.slate.rewind(&self.empty);
        self.give(clues, self.layout.cells());
    }

    /// Adds the clues that these cells have.
    pub fn give(&mut self, clues: &Clues, cells: impl IntoIterator<Item = CellId>) {
        for cell in cells {
            if let Some(clue) = clues[cell] {
                self.slate.give(cell, T::clue_of(clue));
                self.work += WORK_PER_MARK;
            }
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        self.slate.checkpoint()
    }

    pub fn rewind(&mut self, to: &Checkpoint) {
        self.slate.rewind(to);
    }

    /// Goes on as far as the rules of a grade do, and says whether that is to the end.
    pub fn solves(&mut self, grade: Grade) -> Result<bool, Stop> {
        let open = self.slate.open();
        self.slate.settle(Rule::of(grade), self.budget)?;
        let marks = open - self.slate.open();
        // The hard rules look over the whole board now and then.
        let looks = if grade >= Grade::Hard { 1 + marks / 128 } else { 0 };
        self.work += WORK_PER_MARK * marks + looks * self.layout.sites();
        Ok(self.slate.open() == 0)
    }

    /// Whether the rules of a grade come to a contradiction.
    pub fn refutes(&mut self, grade: Grade) -> Result<bool, Stop> {
        const POLL: usize = 1024;
        loop {
            self.budget.check()?;
            let open = self.slate.open();
            let is_refuted = self.slate.follow(Rule::of(grade), POLL).is_err();
            if is_refuted || open - self.slate.open() <= POLL {
                return Ok(is_refuted);
            }
        }
    }

    /// The easiest grade that does.
    pub fn refuting_grade(&mut self) -> Result<Option<Grade>, Stop> {
        for grade in LADDER {
            if self.refutes(grade)? {
                return Ok(Some(grade));
            }
        }
        Ok(None)
    }

    pub fn mark_on(&self, wall: WallId) -> Option<Mark> {
        self.slate.mark_on(wall)
    }

    /// The grade of clues that have exactly one loop.
    pub fn grade(&mut self, clues: &Clues) -> Result<Grade, Stop> {
        self.load(clues);
        for grade in LADDER {
            if self.solves(grade)? {
                return Ok(grade);
            }
        }
        Ok(Grade::Expert)
    }

    /// Goes on with short what-ifs. The fence is one of the loops.
    pub fn try_what_ifs(&mut self, fence: &Fence<T>) -> Result<(), Stop> {
        let mark = |wall| (wall, if fence.cycle.has(wall) { Mark::Wall } else { Mark::Cross });
        self.work += 20 * WORK_PER_MARK * self.slate.open();
        self.slate
            .settle_with_what_ifs(&Vec::from_iter(self.layout.wall_ids().map(mark)), self.budget)
    }

    /// Whether one of a cell's walls has no mark.
    pub fn is_open(&self, cell: CellId) -> bool {
        self.slate.is_open(cell)
    }

    /// The marks that would follow from a clue in a blank cell; `None` if the rules refute it.
    pub fn gain(&mut self, cell: CellId, clue: u8, grade: Grade, reach: usize) -> Option<usize> {
        let rules = if grade >= Grade::Hard { Rule::QUICK } else { Rule::of(grade) };
        let (before, open) = (self.slate.checkpoint(), self.slate.open());
        self.slate.give(cell, T::clue_of(clue));
        let outcome = self.slate.follow(rules, reach);
        let gain = open - self.slate.open();
        self.slate.rewind(&before);
        self.work += WORK_PER_MARK * (gain + 1);
        outcome.ok().map(|()| gain)
    }
}
