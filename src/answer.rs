//! The answers to questions. Whatever is not `Limit` is proved.

use crate::board::Loop;
use crate::budget::Stop;

/// The answer to [`Query::longest`](crate::Query::longest).
///
/// ```
/// use zombie_fences::{Board, Longest};
/// let Longest::Optimal(fence) = Board::blank(2, 2)?.longest() else { unreachable!() };
/// assert_eq!(fence.length(), 8);
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Longest {
    /// No loop is longer than this one.
    Optimal(Loop),
    /// The board has no loop.
    NoLoop,
    /// A limit came first.
    #[non_exhaustive]
    Limit {
        /// The longest loop found.
        best: Option<Loop>,
        /// No loop is longer than this.
        bound: usize,
        /// Which limit it was.
        stop: Stop,
    },
}

impl Longest {
    /// The longest loop found, proved or not.
    pub fn best(&self) -> Option<&Loop> {
        match self {
            Longest::Optimal(best) => Some(best),
            Longest::NoLoop => None,
            Longest::Limit { best, .. } => best.as_ref(),
        }
    }

    /// The length of [`best`](Self::best).
    pub fn length(&self) -> Option<usize> {
        self.best().map(Loop::length)
    }

    /// A length that no loop exceeds; `None` if there is no loop.
    pub fn bound(&self) -> Option<usize> {
        match self {
            Longest::Limit { bound, .. } => Some(*bound),
            proved => proved.length(),
        }
    }
}

/// The answer to [`Query::solve`](crate::Query::solve).
///
/// ```
/// use zombie_fences::{Board, Solution};
/// assert!(matches!(Board::blank(1, 1)?.solve(), Solution::Unique(_)));
/// assert!(matches!(Board::blank(1, 2)?.solve(), Solution::Multiple(_, _)));
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The board has this loop and no other.
    Unique(Loop),
    /// The board has these two loops, and perhaps more.
    Multiple(Loop, Loop),
    /// The board has no loop.
    NoLoop,
    /// A limit came first.
    #[non_exhaustive]
    Limit {
        /// A loop, if one was found in time. There may be others.
        found: Option<Loop>,
        /// Which limit it was.
        stop: Stop,
    },
}

impl Solution {
    /// The first loop found, whatever the verdict.
    pub fn first(&self) -> Option<&Loop> {
        match self {
            Solution::Unique(first) | Solution::Multiple(first, _) => Some(first),
            Solution::NoLoop => None,
            Solution::Limit { found, .. } => found.as_ref(),
        }
    }
}
