//! The rules, in the order in which they are tried, and those that each grade has.

use crate::deduce::technique::Grade;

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

    /// The easy ones that can draw a wall.
    pub const EASY_WALLS: &[Rule] = Rule::ALL.split_at(Rule::Closing as usize).0;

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
