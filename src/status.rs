//! What kind of answer it is, in the one word that every front end uses.

use crate::answer::{Longest, Solution};
use crate::compose::{Conflicts, Repair, Revision};
use crate::deduce::{Explanation, Grading, Hint, Justification, Mistake, Support, Verdict};
use crate::why::Why;

/// The kind of an answer: `status` in JSON, in Python and in the page.
///
/// ```
/// use zombie_fences::{Board, Status};
/// assert_eq!(Board::blank(1, 2)?.solve().status(), Status::Multiple);
/// assert_eq!(Status::NoLoop.name(), "none");
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// No loop is longer than the one given.
    Optimal,
    /// There is exactly one loop.
    Unique,
    /// There are several loops.
    Multiple,
    /// There is no loop.
    NoLoop,
    /// The loops were counted.
    Exact,
    /// A loop was drawn at random.
    Sampled,
    /// The marks solve the board.
    Solved,
    /// The marks are right so far.
    Unfinished,
    /// There is no mistake to go back from.
    Right,
    /// Some marks are wrong.
    Wrong,
    /// There is a next step.
    Hint,
    /// There is exactly one loop, and so a grade.
    Graded,
    /// A puzzle was made.
    Generated,
    /// A limit came first.
    Limit,
    /// The reasons explain the whole answer, or the list of conflicts is whole.
    Complete,
    /// The reasons that are small enough to draw explain only a part of it.
    Partial,
    /// Every mark follows by a technique.
    Follows,
    /// No mark is wrong, but some do not follow.
    Unfounded,
}

impl Status {
    /// Of an explanation whose steps came to this.
    pub(crate) fn of_explained(solution: &Solution) -> Status {
        match solution.status() {
            Status::Unique => Status::Graded,
            other => other,
        }
    }

    /// Its word.
    pub fn name(self) -> &'static str {
        match self {
            Status::Optimal => "optimal",
            Status::Unique => "unique",
            Status::Multiple => "multiple",
            Status::NoLoop => "none",
            Status::Exact => "exact",
            Status::Sampled => "sampled",
            Status::Solved => "solved",
            Status::Unfinished => "unfinished",
            Status::Right => "right",
            Status::Wrong => "wrong",
            Status::Hint => "hint",
            Status::Graded => "graded",
            Status::Generated => "generated",
            Status::Limit => "limit",
            Status::Complete => "complete",
            Status::Partial => "partial",
            Status::Follows => "follows",
            Status::Unfounded => "unfounded",
        }
    }
}

impl Longest {
    /// `Optimal`, `NoLoop` or `Limit`.
    pub fn status(&self) -> Status {
        match self {
            Longest::Optimal(_) => Status::Optimal,
            Longest::NoLoop => Status::NoLoop,
            Longest::Limit { .. } => Status::Limit,
        }
    }
}

impl Why {
    /// `Complete`, `Partial` or `Limit`.
    pub fn status(&self) -> Status {
        match (self.is_complete, self.stop) {
            (true, _) => Status::Complete,
            (false, None) => Status::Partial,
            (false, Some(_)) => Status::Limit,
        }
    }
}

impl Solution {
    /// `Unique`, `Multiple`, `NoLoop` or `Limit`.
    pub fn status(&self) -> Status {
        match self {
            Solution::Unique(_) => Status::Unique,
            Solution::Multiple(..) => Status::Multiple,
            Solution::NoLoop => Status::NoLoop,
            Solution::Limit { .. } => Status::Limit,
        }
    }
}

impl Verdict {
    /// `Solved`, `Unfinished`, `Wrong` or `Limit`.
    pub fn status(&self) -> Status {
        match self {
            Verdict::Solved(_) => Status::Solved,
            Verdict::Unfinished => Status::Unfinished,
            Verdict::Wrong(_) => Status::Wrong,
            Verdict::Limit { .. } => Status::Limit,
        }
    }
}

impl Mistake {
    /// `Right`, `Wrong`, `NoLoop` or `Limit`.
    pub fn status(&self) -> Status {
        match self {
            Mistake::Right => Status::Right,
            Mistake::Wrong { .. } => Status::Wrong,
            Mistake::NoLoop => Status::NoLoop,
            Mistake::Limit { .. } => Status::Limit,
        }
    }
}

impl Hint {
    /// `Hint`, `Solved`, `Wrong`, `Multiple`, `NoLoop` or `Limit`.
    pub fn status(&self) -> Status {
        match self {
            Hint::Step(_) | Hint::Steps(_) => Status::Hint,
            Hint::Solved(_) => Status::Solved,
            Hint::Wrong(_) => Status::Wrong,
            Hint::Multiple(..) => Status::Multiple,
            Hint::NoLoop => Status::NoLoop,
            Hint::Limit { .. } => Status::Limit,
        }
    }
}

impl Justification {
    /// `Follows`, `Unfounded`, `Wrong`, `NoLoop` or `Limit`.
    pub fn status(&self) -> Status {
        match (self, self.rulings().iter().map(|ruling| ruling.support).max()) {
            (Justification::NoLoop, _) => Status::NoLoop,
            (Justification::Limit { .. }, _) => Status::Limit,
            (_, None | Some(Support::Follows(_))) => Status::Follows,
            (_, Some(Support::Wrong)) => Status::Wrong,
            (_, Some(_)) => Status::Unfounded,
        }
    }
}

impl Explanation {
    /// `Graded`, `Multiple`, `NoLoop` or `Limit`.
    pub fn status(&self) -> Status {
        Status::of_explained(self.solution())
    }
}

impl Repair {
    /// Of the board as it was given: `Unique`, `Multiple`, `NoLoop` or `Limit`.
    pub fn status(&self) -> Status {
        match self {
            Repair::Unique(_) => Status::Unique,
            Repair::Multiple { .. } => Status::Multiple,
            Repair::NoLoop { .. } => Status::NoLoop,
            Repair::Limit { .. } => Status::Limit,
            Repair::OfMap(revision) => revision.status(),
        }
    }
}

impl Grading {
    /// `Unique`, `Multiple` or `NoLoop`.
    pub fn status(self) -> Status {
        match self {
            Grading::Unique(_) => Status::Unique,
            Grading::Multiple => Status::Multiple,
            Grading::NoLoop => Status::NoLoop,
        }
    }
}

impl Revision {
    /// `Limit` if a limit came first, and otherwise that of the verdict.
    pub fn status(&self) -> Status {
        self.verdict.filter(|_| self.stop().is_none()).map_or(Status::Limit, Grading::status)
    }
}

impl Conflicts {
    /// `Complete` or `Limit`.
    pub fn status(&self) -> Status {
        self.stop.map_or(Status::Complete, |_| Status::Limit)
    }
}
