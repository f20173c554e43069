//! Trying out the clues of a loop: how far the techniques of a grade get with them.

use super::region::Region;
use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::deduce::Grade;
use crate::deduce::ladder::{Checkpoint, Rule, Slate, Terrain};
use crate::grid::{CellId, WallId};

/// A slate that is used again and again.
pub struct Trial<'a, T: Terrain> {
    pub slate: Slate<T>,
    /// Whether `Hard` does without bottlenecks, the one rule that reads the whole board each time.
    pub is_local: bool,
    empty: Checkpoint,
    /// The marks of the loop whose clues are on trial, once they are needed.
    solution: Vec<(WallId, Mark)>,
    budget: &'a Budget<'a>,
}

/// How some clues yield.
#[derive(Clone, Copy)]
pub struct Climb {
    pub grade: Grade,
    /// The walls that easy techniques draw.
    pub way_in: usize,
    /// Whether the grade opens up a good part of the board, and not one last corner.
    pub is_broad: bool,
}

impl<'a, T: Terrain> Trial<'a, T> {
    pub fn new(layout: T, budget: &'a Budget<'a>) -> Trial<'a, T> {
        let slate = Slate::new(layout);
        Trial { empty: slate.checkpoint(), slate, is_local: false, solution: Vec::new(), budget }
    }

    /// Wipes the slate, and writes a loop's clues in these cells.
    pub fn start(&mut self, region: &Region<T>, cells: &[CellId]) {
        self.slate.rewind(&self.empty);
        self.solution.clear();
        self.give(region, cells.iter().copied());
    }

    /// Adds more clues of the same loop.
    pub fn give(&mut self, region: &Region<T>, cells: impl IntoIterator<Item = CellId>) {
        cells.into_iter().for_each(|cell| self.slate.give(cell, T::clue_of(region.clue(cell))));
    }

    /// Goes on as far as a grade does, and returns the number of walls left open.
    pub fn solve(&mut self, region: &Region<T>, grade: Grade) -> Result<usize, Stop> {
        let rules =
            if self.is_local && grade == Grade::Hard { Rule::QUICK } else { Rule::of(grade) };
        self.slate.settle(rules, self.budget)?;
        if grade == Grade::Expert && self.slate.open() > 0 {
            if self.solution.is_empty() {
                self.solution = region.marks();
            }
            self.slate.settle_with_what_ifs(&self.solution, self.budget)?;
        }
        Ok(self.slate.open())
    }

    /// The clues must have no other loop.
    pub fn climb(&mut self, region: &Region<T>, cells: &[CellId]) -> Result<Climb, Stop> {
        self.start(region, cells);
        let walls = self.slate.open();
        let (mut grade, mut resisted) = (Grade::Easy, walls);
        let mut open = self.solve(region, grade)?;
        let way_in = self.slate.drawn();
        for &harder in &Grade::ALL[1..] {
            if open > 0 {
                (grade, resisted) = (harder, open);
                open = if harder == Grade::Expert { 0 } else { self.solve(region, harder)? };
            }
        }
        Ok(Climb { grade, way_in, is_broad: resisted >= walls / 8 })
    }

    /// The clues must have no other loop.
    pub fn score(&mut self, region: &Region<T>, cells: &[CellId]) -> Result<u32, Stop> {
        self.start(region, cells);
        self.slate.score(&region.marks(), self.budget)
    }
}
