//! The rungs of the ladder, and the grades that they fall into.

use crate::name::by_name;

/// How hard a puzzle is: the grade of the hardest [`Technique`] that it cannot do without.
///
/// ```
/// use zombie_fences::Grade;
/// assert_eq!("hard".parse(), Ok(Grade::Hard));
/// assert!(Grade::Hard < Grade::Expert);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Counting, the known patterns, and not closing the loop early.
    Easy,
    /// Reasoning about the two sides that meet at a corner.
    Medium,
    /// Reasoning about inside and outside, and about whole regions.
    Hard,
    /// Trying a mark, and following it to a contradiction.
    Expert,
}

impl Grade {
    /// The grade of a puzzle that takes these techniques: that of the hardest.
    #[doc(hidden)]
    pub fn needed_for(techniques: impl IntoIterator<Item = Technique>) -> Grade {
        techniques.into_iter().map(Technique::grade).max().unwrap_or(Grade::Easy)
    }

    /// Every grade, easiest first.
    pub const ALL: &[Grade] = &[Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub(crate) fn easier(self) -> Option<Grade> {
        Grade::ALL[..self as usize].last().copied()
    }
}

/// Declares the techniques, each with its name and grade, so that no list can miss one.
macro_rules! ladder {
    ($($(#[$doc:meta])* $technique:ident = $name:literal, $grade:ident;)*) => {
        /// A way to find a mark. They are ordered easiest first, and none assumes that a puzzle has
        /// only one loop. A later version may add techniques anywhere in that order, so keep a
        /// technique's name, and never its place in [`ALL`](Self::ALL).
        ///
        /// ```
        /// use zombie_fences::{Grade, Technique};
        /// assert_eq!("corner-pair".parse(), Ok(Technique::CornerPair));
        /// assert_eq!(Technique::CornerPair.grade(), Grade::Medium);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $technique,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Technique] = &[$(Technique::$technique),*];

            /// Its name, in lower case with hyphens.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The easiest grade that may call for it.
            pub fn grade(self) -> Grade {
                [$(Grade::$grade),*][self as usize]
            }
        }
    };
}

ladder! {
    /// A clue has all its walls, or only just enough sides left.
    Count = "count", Easy;
    /// A post has two walls or none.
    Post = "post", Easy;
    /// A 3 beside a 0, or corner to corner with one.
    ThreeByZero = "three-by-zero", Easy;
    /// Two 3s side by side.
    AdjacentThrees = "adjacent-threes", Easy;
    /// Two 3s corner to corner.
    DiagonalThrees = "diagonal-threes", Easy;
    /// A clue in a corner of the board, or in one made of crosses. On a map, also what
    /// `LineIntoThree` is to a square, for a cell with more or fewer sides.
    Corner = "corner", Easy;
    /// A line runs into a corner of a 3.
    LineIntoThree = "line-into-three", Easy;
    /// The loop closes once, when all is done.
    NoEarlyClosing = "no-early-closing", Easy;
    /// A line runs into a corner of a 1, and cannot turn away.
    LineIntoOne = "line-into-one", Medium;
    /// How many walls two sides have between them tells on the other side of their post.
    CornerPair = "corner-pair", Medium;
    /// A 2 hands what is known of one corner on to the opposite one.
    DiagonalChain = "diagonal-chain", Medium;
    /// A wall parts inside from outside, and a cross does not.
    Colouring = "colouring", Hard;
    /// The loop leaves a region as often as it enters.
    Parity = "parity", Hard;
    /// A clue tells which of its neighbours are on the same side of the loop, or learns from it.
    ClueColouring = "clue-colouring", Hard;
    /// The loop is in one piece, so it must use the only ways into a region that it visits.
    Bottleneck = "bottleneck", Hard;
    /// The opposite mark leads to a contradiction by the techniques above.
    WhatIf = "what-if", Expert;
    /// A what-if that needs further what-ifs on its way.
    NestedWhatIf = "nested-what-if", Expert;
    /// No technique helps, and an exhaustive search finds no loop with the opposite mark.
    Search = "search", Expert;
}

impl Technique {
    /// Whether it only applies a rule of the game at one place, as a player does without thinking.
    pub fn is_routine(self) -> bool {
        self <= Technique::Post
    }
}

by_name!(Grade, "grade");
by_name!(Technique, "technique");
