//! What a count or a sample is asked for, and what a count answers.

use super::number::Count;
use crate::board::{BoardRef, Wall};
use crate::grid::Layout;

/// What a [`Census`] tells besides the total. Each part costs a sweep of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Breakdown {
    pub(super) by_length: bool,
    pub(super) by_wall: bool,
}

impl Breakdown {
    /// The total alone.
    pub const fn new() -> Breakdown {
        Breakdown { by_length: false, by_wall: false }
    }

    /// Whether to count the loops of each length.
    pub const fn by_length(self, by_length: bool) -> Breakdown {
        Breakdown { by_length, ..self }
    }

    /// Whether to count the loops through each wall.
    pub const fn by_wall(self, by_wall: bool) -> Breakdown {
        Breakdown { by_wall, ..self }
    }
}

/// The answer to [`Query::census`](crate::Query::census).
///
/// ```
/// use zombie_fences::{Board, Breakdown, Post, Wall};
/// let breakdown = Breakdown::new().by_length(true).by_wall(true);
/// let census = Board::blank(1, 2)?.query().census(breakdown)?;
/// assert_eq!(*census.total(), 3.into());
/// assert_eq!(census.by_length().unwrap(), [(4, 2.into()), (6, 1.into())]);
/// assert_eq!(census.by_wall().unwrap()[0], (Wall::right_of(Post::new(0, 0)), 2.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub(super) total: Count,
    pub(super) by_length: Option<Vec<(usize, Count)>>,
    pub(super) by_wall: Option<Vec<(Wall, Count)>>,
}

impl Census {
    pub(super) fn of_no_loop(
        board: BoardRef,
        Breakdown { by_length, by_wall }: Breakdown,
    ) -> Census {
        let unused = |wall| (wall, Count::default());
        let by_wall = by_wall.then(|| match board {
            BoardRef::Squares(board) => Layout::of(board).walls().map(|it| unused(it.1)).collect(),
            BoardRef::Map(map) => map.walls().map(unused).collect(),
        });
        Census { total: Count::default(), by_length: by_length.then(Vec::new), by_wall }
    }

    /// The number of loops.
    pub fn total(&self) -> &Count {
        &self.total
    }

    /// If it was asked for: each length that some loop has, the shortest first, with its loops.
    pub fn by_length(&self) -> Option<&[(usize, Count)]> {
        self.by_length.as_deref()
    }

    /// If it was asked for: every wall of the board, row by row or in rising order, with the loops
    /// that use it.
    pub fn by_wall(&self) -> Option<&[(Wall, Count)]> {
        self.by_wall.as_deref()
    }
}

/// The loops that a sample is drawn from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Length {
    /// All of them.
    #[default]
    Any,
    /// Those with this many walls.
    Exactly(usize),
    /// Those than which none is longer.
    Longest,
}

/// What [`Query::sample`](crate::Query::sample) is to draw.
///
/// Within a version, a seed gives the same loops in the same order on every platform, under any
/// limits and however many are expected.
///
/// ```
/// use zombie_fences::{Board, Length, Sampling};
/// let sampling = Sampling::new(7).expecting(3).length(Length::Longest);
/// for fence in Board::blank(4, 4)?.query().sample(sampling).take(3) {
///     assert_eq!(fence?.length(), 24);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Sampling {
    pub(super) seed: u64,
    pub(super) expected: usize,
    pub(super) length: Length,
}

impl Sampling {
    /// Loops of any length.
    pub const fn new(seed: u64) -> Sampling {
        Sampling { seed, expected: 1, length: Length::Any }
    }

    /// Tells how many loops will be taken, so that they can share a sweep. It changes only the
    /// speed: more can be taken, or fewer.
    pub const fn expecting(self, loops: usize) -> Sampling {
        Sampling { expected: loops, ..self }
    }

    /// Draws from the loops of this length.
    pub const fn length(self, length: Length) -> Sampling {
        Sampling { length, ..self }
    }
}
