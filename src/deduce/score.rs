//! How hard a puzzle is, more finely than its grade.
//!
//! The puzzle is solved in *waves*. A wave makes at once all the marks that the lowest rung with any
//! to give can find. It costs the rung's weight, divided by the root of the number of those marks:
//! one opening is harder to find than one of many. Waves run all over a board together, so their
//! number grows with its side, and the sum is divided by the root of the number of walls.
//!
//! The hundreds of a score are the grade, and the rest is where that *effort* stands within it. Only
//! sums, products, quotients and roots are taken, which are the same on every platform.

use super::ladder::{Cause, Rule, Slate, Terrain};
use super::technique::Grade;
use crate::answer::Solution;
use crate::board::{Loop, Mark, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Tiled, Topology, WallId};
use crate::solve::solve;

/// A way to find marks.
enum Rung {
    Rules(&'static [Rule]),
    /// What-ifs that are followed for so many marks.
    WhatIfs(usize),
    /// One mark is given away.
    Search,
}

/// Each with its grade and its weight. The weights were chosen on Loopy's puzzles from the seed `fit`.
const RUNGS: [(Rung, Grade, f64); 10] = {
    use Rule::*;
    [
        (Rung::Rules(&[Count, Post]), Grade::Easy, 0.25),
        (Rung::Rules(&[Threes, Corners, IntoThree]), Grade::Easy, 2.0),
        (Rung::Rules(&[Closing]), Grade::Easy, 3.0),
        (Rung::Rules(&[IntoOne]), Grade::Medium, 5.0),
        (Rung::Rules(&[Pairs]), Grade::Medium, 20.0),
        (Rung::Rules(&[Pairs, Colours, Shades]), Grade::Hard, 40.0),
        (Rung::Rules(&[Bottleneck]), Grade::Hard, 60.0),
        (Rung::WhatIfs(10), Grade::Expert, 100.0),
        (Rung::WhatIfs(100), Grade::Expert, 200.0),
        (Rung::Search, Grade::Expert, 400.0),
    ]
};

/// For each grade, the effort in the middle of its scores: that of a usual 10×10 with no clue to spare.
const USUAL_EFFORT: [f64; 4] = [1.9, 6.5, 14.5, 24.0];

impl Grade {
    /// The [scores](crate::Query::score) that its puzzles have.
    ///
    /// ```
    /// assert_eq!(zombie_fences::Grade::Medium.scores(), 200..=299);
    /// ```
    pub fn scores(self) -> std::ops::RangeInclusive<u32> {
        let least = 100 * (self as u32 + 1);
        least..=least + 99
    }

    /// The nearest, if no puzzle has that score.
    pub(crate) fn of_score(score: u32) -> Grade {
        Grade::ALL[(score as usize / 100).clamp(1, Grade::ALL.len()) - 1]
    }
}

pub fn score(
    board: impl Tiled<Layout: Terrain>,
    marks: &Marks,
    limits: &Limits,
) -> Result<Option<u32>, Stop> {
    let budget = Budget::new(limits);
    match solve(board, marks, limits) {
        Solution::Unique(only) => score_of(board, marks, &only, &budget).map(Some),
        Solution::Limit { stop, .. } => Err(stop),
        Solution::Multiple(..) | Solution::NoLoop => Ok(None),
    }
}

/// The score of a board whose only loop is known.
pub fn score_of(
    board: impl Tiled<Layout: Terrain>,
    marks: &Marks,
    only: &Loop,
    budget: &Budget,
) -> Result<u32, Stop> {
    let _memory = Slate::reserve(board.layout(), budget)?;
    Slate::of(board, marks).score(&board.layout().marks_of(only), budget)
}

impl<T: Terrain> Slate<T> {
    /// Solves a slate that no rule has read, and scores that. `solution` is its only loop.
    pub fn score(&mut self, solution: &[(WallId, Mark)], budget: &Budget) -> Result<u32, Stop> {
        let (mut grade, mut effort) = (Grade::Easy, 0.0);
        while self.open() > 0 {
            let open = self.open();
            for (rung, its_grade, weight) in &RUNGS {
                for (wall, mark) in self.wave(rung, solution, budget)? {
                    self.mark(wall, mark, Cause::Given);
                }
                if self.open() < open {
                    grade = grade.max(*its_grade);
                    effort += weight / ((open - self.open()) as f64).sqrt();
                    break;
                }
            }
        }
        let ratio = effort / (solution.len() as f64).sqrt() / USUAL_EFFORT[grade as usize];
        let standing = 100.0 * ratio * ratio / (1.0 + ratio * ratio);
        Ok(grade.scores().start() + (standing as u32).min(99))
    }

    /// The marks that a rung finds, of which none rests on another.
    fn wave(
        &mut self,
        rung: &Rung,
        solution: &[(WallId, Mark)],
        budget: &Budget,
    ) -> Result<Vec<(WallId, Mark)>, Stop> {
        let mut found = Vec::new();
        match *rung {
            Rung::Rules(rules) => {
                found.extend(self.proposals(rules, budget)?.iter().map(|it| (it.0, it.1)));
            }
            Rung::WhatIfs(reach) => {
                for &(wall, mark) in solution {
                    if self.mark_on(wall).is_none() {
                        budget.check()?;
                        let before = self.checkpoint();
                        let outcome = self.suppose((wall, mark.opposite()), Rule::QUICK, reach);
                        self.rewind(&before);
                        found.extend(outcome.is_err().then_some((wall, mark)));
                    }
                }
            }
            Rung::Search => found.extend(solution.iter().find(|it| self.mark_on(it.0).is_none())),
        }
        Ok(found)
    }
}
