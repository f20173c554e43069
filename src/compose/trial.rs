//! Trying out the clues of a loop: how far the techniques of a grade get with them.

use super::region::Region;
use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::deduce::Grade;
use crate::deduce::ladder::{Checkpoint, Rule, Slate};
use crate::grid::{CellId, WallId};

/// A slate that is used again and again.
pub struct Trial<'a> {
    pub slate: Slate,
    empty: Checkpoint,
    /// The marks of the loop whose clues are on trial.
    solution: Vec<(WallId, Mark)>,
    budget: &'a Budget<'a>,
}

impl<'a> Trial<'a> {
    pub fn new(slate: Slate, budget: &'a Budget<'a>) -> Trial<'a> {
        Trial { empty: slate.checkpoint(), slate, solution: Vec::new(), budget }
    }

    /// Wipes the slate, and writes a loop's clues in these cells.
    pub fn start(&mut self, region: &Region, cells: &[CellId]) {
        self.slate.rewind(&self.empty);
        self.solution.clear();
        self.give(region, cells.iter().copied());
    }

    /// Adds more clues of the same loop.
    pub fn give(&mut self, region: &Region, cells: impl IntoIterator<Item = CellId>) {
        cells.into_iter().for_each(|cell| self.slate.give(cell, region.clue(cell)));
    }

    /// Goes on as far as a grade does, and returns the number of walls left open.
    pub fn solve(&mut self, region: &Region, grade: Grade) -> Result<usize, Stop> {
        self.slate.settle(Rule::of(grade), self.budget)?;
        if grade == Grade::Expert && self.slate.open() > 0 {
            if self.solution.is_empty() {
                self.solution = region.marks();
            }
            self.slate.settle_with_what_ifs(&self.solution, self.budget)?;
        }
        Ok(self.slate.open())
    }
}
