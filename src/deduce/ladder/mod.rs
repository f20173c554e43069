//! The deduction engine: a slate of facts, and the rules that add to it.
//!
//! Every fact goes on a trail with its cause. Each rule reads the trail at its own pace, and looks
//! only where a fact has changed something; the easiest rule that is behind goes first. So there
//! are no queues, and to go back is to cut the trail. It has no words: `teach` reads those off the
//! causes, and the generator does without.
//!
//! Rules are monotone: more facts never make one say less. So whether some rules finish a puzzle
//! does not depend on the order of the clues or of the steps, and a grade is well defined.

mod bottleneck;
mod closing;
mod colouring;
mod counting;
pub mod node;
mod patterns;
mod slate;
mod what_if;

pub use patterns::Pattern;
pub use slate::{Checkpoint, Slate};

use crate::board::Budget;
use crate::board::grid::{Site, WallId};
use crate::{Grade, Mark, Stop};
use node::Node;
use patterns::at_corners;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Clue(Site),
    Mark(WallId, Mark),
    /// A feature of a pair of sides of a cell with a clue is banned.
    Ban(Site, u8),
    /// The class of cells that had this one as its head has joined another.
    Merge(Site),
}

impl Fact {
    /// The wall that it marks.
    pub fn wall(self) -> Option<WallId> {
        if let Fact::Mark(wall, _) = self { Some(wall) } else { None }
    }
}

/// Where a fact comes from, or where a contradiction shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Given,
    Supposed,
    /// The opposite led to a contradiction. The number is for whoever keeps the proof.
    Refuted(u32),
    /// The node's rule, and the marks on its sides.
    Count(Node),
    /// The same with the bans on its pairs.
    Pairs(Node),
    /// A pattern at a side or corner of the cell.
    Pattern(Pattern, Node, u8),
    /// The line through the post may not close yet.
    Closing(Node),
    /// The line through the post is the whole loop.
    Closed(Node),
    /// Nothing is left for a loop.
    Empty,
    /// Two cells are known to be alike, or to differ.
    Colours,
    /// The cell would differ from itself.
    Clash(Node),
    /// The loop visits the post, and has only these ways to somewhere else that it visits; in a
    /// contradiction, none.
    Neck(Node),
    /// The loop visits the post, and cannot get here from there.
    Island(Node),
}

/// A contradiction.
pub type Broken = Cause;

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Count,
    Post,
    Threes,
    Corners,
    IntoThree,
    /// It relies on `Count` and `Post` coming before it.
    Closing,
    IntoOne,
    Pairs,
    Colours,
    /// Between colours and the pairs of a clue.
    Shades,
    /// It relies on `Colours` coming before it.
    Bottleneck,
}

impl Rule {
    pub const ALL: &[Rule] = {
        use Rule::*;
        &[
            Count, Post, Threes, Corners, IntoThree, Closing, IntoOne, Pairs, Colours, Shades,
            Bottleneck,
        ]
    };

    /// All that give marks and nothing else, from marks and clues.
    pub const ON_SIGHT: &[Rule] = Rule::ALL.split_at(Rule::Pairs as usize).0;

    /// All that look only near a new fact.
    pub const LOCAL: &[Rule] = Rule::ALL.split_at(Rule::Bottleneck as usize).0;

    /// The fewest rules with the strength of [`LOCAL`](Rule::LOCAL).
    pub const QUICK: &[Rule] = Rule::of(Grade::Hard).split_last().expect("it has rules").1;

    /// The fewest rules with the strength of a grade, what-ifs apart. `Pairs` finds all that
    /// `Corners`, `IntoThree` and `IntoOne` do.
    pub const fn of(grade: Grade) -> &'static [Rule] {
        use Rule::*;
        match grade {
            Grade::Easy => Rule::ALL.split_at(IntoOne as usize).0,
            Grade::Medium => &[Count, Post, Threes, Closing, Pairs],
            _ => &[Count, Post, Threes, Closing, Pairs, Colours, Shades, Bottleneck],
        }
    }
}

impl Slate {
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
