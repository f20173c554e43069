//! The deduction engine: a slate of facts, and the rules that add to it.
//!
//! Every fact goes on a trail with its cause. Each rule reads the trail at its own pace, and looks
//! only where a fact has changed something; the easiest rule that is behind goes first. So there
//! are no queues, and to go back is to cut the trail. It has no words: `teach` reads those off the
//! causes, and the generator does without.
//!
//! The rules are written once, over `nodes`. Only the `threes` are special to squares.
//!
//! Rules are monotone: more facts never make one say less. So whether some rules finish a puzzle
//! does not depend on the order of the clues or of the steps, and a grade is well defined.

mod bottleneck;
mod classes;
mod closing;
mod colouring;
mod counting;
mod fact;
pub mod features;
mod line_ends;
mod nodes;
mod patterns;
mod rule;
mod slate;
mod threes;
mod ways;
mod what_if;

pub use fact::{Broken, Cause, Fact, Pattern};
pub use nodes::{Nodes, Terrain};
pub use rule::Rule;
pub use slate::{Checkpoint, Slate};
pub use threes::diagonal;
pub use what_if::MOST_INNER_TRIALS;

use crate::budget::{Budget, Stop};
use patterns::at_corners;

impl<T: Terrain> Slate<T> {
    /// Lets the first of the rules that has something new say it. False if none has.
    pub fn advance(&mut self, rules: &[Rule]) -> Result<bool, Broken> {
        let known = self.trail().len();
        for &rule in rules {
            match rule {
                Rule::Count => self.catch_up(rule, Slate::count_at_clues),
                Rule::Post => self.catch_up(rule, Slate::count_at_posts),
                Rule::Threes => self.catch_up(rule, Slate::match_threes),
                Rule::Corners => self.catch_up(rule, at_corners(Slate::match_corner)),
                Rule::IntoThree => self.catch_up(rule, at_corners(Slate::match_into_three)),
                Rule::IntoOne => self.catch_up(rule, at_corners(Slate::match_into_one)),
                Rule::Closing => self.catch_up(rule, Slate::keep_open),
                Rule::Pairs => self.catch_up(rule, Slate::weigh_pairs),
                Rule::Colours => self.catch_up(rule, Slate::colour),
                Rule::Shades => self.catch_up(rule, Slate::shade),
                Rule::Bottleneck if self.skip_to_end(rule) => self.find_bottleneck(),
                Rule::Bottleneck => Ok(()),
            }?;
            if self.trail().len() > known {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Shows `visit` the marks that the rules could make next, by the time of the first of each use,
    /// and makes none. The slate must have a loop, and the rules must rely on none that is behind.
    ///
    /// The rules do not come back to what they have read, so the caller rewinds.
    pub fn survey(
        &mut self,
        rules: &[Rule],
        mut visit: impl FnMut(&Self, usize) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        loop {
            let before = self.checkpoint();
            if !self.advance(rules).expect("no rule contradicts a loop") {
                return Ok(());
            }
            let first = self.marks_since(before.time).next();
            if let Some(time) = first {
                visit(self, time)?;
                self.retract(time, &before);
            }
        }
    }

    /// Applies the rules until they are stuck, or no wall is open. The slate must have a loop.
    pub fn settle(&mut self, rules: &[Rule], budget: &Budget) -> Result<(), Stop> {
        const POLL: usize = 512;
        loop {
            budget.check()?;
            for _ in 0..POLL {
                if self.open() == 0 || !self.advance(rules).expect("no rule contradicts a loop") {
                    return Ok(());
                }
            }
        }
    }
}
