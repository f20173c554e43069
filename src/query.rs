//! The questions that one can ask of a board.

use crate::compose::{self, Repair};
use crate::count::{self, Breakdown, Census, Count, Sampling};
use crate::deduce::{self, Explanation, Grading, Hint, Verdict};
use crate::{Board, BoardError, Limits, Longest, Loop, Marks, Solution, Stop, longest, solve};

/// A board, with the marks that its loops must agree with and the limits on the work.
///
/// ```
/// use zombie_fences::{Board, Mark, Marks, Post, Wall};
/// let board = Board::blank(1, 3)?;
/// let marks = Marks::from_iter([(Wall::right_of(Post::new(0, 0)), Mark::Cross)]);
/// assert_eq!(board.query().longest().length(), Some(8));
/// assert_eq!(board.query().marks(&marks)?.longest().length(), Some(6));
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    board: &'a Board,
    marks: &'a Marks,
    limits: &'a Limits,
}

impl Board {
    /// Starts a question with marks or limits.
    pub fn query(&self) -> Query<'_> {
        static NO_MARKS: Marks = Marks::new();
        static NO_LIMITS: Limits = Limits::new();
        Query { board: self, marks: &NO_MARKS, limits: &NO_LIMITS }
    }

    /// The longest loop, however long the proof takes. See [`Query::longest`].
    pub fn longest(&self) -> Longest {
        self.query().longest()
    }

    /// A loop, and whether it is the only one. See [`Query::solve`].
    pub fn solve(&self) -> Solution {
        self.query().solve()
    }
}

impl<'a> Query<'a> {
    /// Admits only the loops that use every marked wall and no crossed one.
    pub fn marks(self, marks: &'a Marks) -> Result<Query<'a>, BoardError> {
        match marks.iter().find(|(wall, _)| !self.board.has_wall(*wall)) {
            Some((wall, _)) => Err(BoardError::OffBoard(wall)),
            None => Ok(Query { marks, ..self }),
        }
    }

    /// Keeps the work within `limits`.
    #[must_use]
    pub fn limits(self, limits: &'a Limits) -> Query<'a> {
        Query { limits, ..self }
    }

    /// The longest loop. At a limit, the best one found and a proved bound.
    pub fn longest(&self) -> Longest {
        longest::longest(self.board, self.marks, self.limits)
    }

    /// A loop, and whether it is the only one.
    pub fn solve(&self) -> Solution {
        solve::solve(self.board, self.marks, self.limits)
    }

    /// Whether the marks are a solution, or part of one; and if neither, their faults.
    pub fn check(&self) -> Verdict {
        deduce::check(self.board, self.marks, self.limits)
    }

    /// What can be seen in the marks without any search, so it gives nothing away.
    pub fn glance(&self) -> deduce::Glance {
        deduce::glance(self.board, self.marks)
    }

    /// The number of loops.
    ///
    /// ```
    /// let count = zombie_fences::Board::blank(8, 8)?.query().count()?;
    /// assert_eq!(count.to_string(), "2318527339461265");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> Result<Count, Stop> {
        Ok(self.census(Breakdown::new())?.total().clone())
    }

    /// The number of loops, and how they divide by length or by wall.
    pub fn census(&self, breakdown: Breakdown) -> Result<Census, Stop> {
        count::census(self.board, self.marks, self.limits, breakdown)
    }

    /// Loops drawn independently and exactly uniformly, without end; none if there is no such loop.
    /// A limit, whose time counts from this call, is the last item.
    pub fn sample(&self, sampling: Sampling) -> impl Iterator<Item = Result<Loop, Stop>> + use<'a> {
        count::Samples::new(self.board, self.marks, self.limits, sampling)
    }

    /// The easiest next step from the marks; or, if some are wrong, their faults.
    pub fn hint(&self) -> Hint {
        deduce::hint(self.board, self.marks, self.limits)
    }

    /// Every step from the marks to the solution, with the grade and the techniques needed.
    pub fn explain(&self) -> Explanation {
        deduce::explain(self.board, self.marks, self.limits)
    }

    /// The grade that [`explain`](Self::explain) would give, found without the steps; or why
    /// there is none.
    pub fn grade(&self) -> Result<Grading, Stop> {
        deduce::grade(self.board, self.marks, self.limits)
    }

    /// The fewest changes of clues that are found to leave exactly one loop. Marks play no part.
    pub fn repair(&self) -> Repair {
        compose::repair(self.board, self.limits)
    }

    /// Every loop, each once, found as it is asked for. A limit, whose time counts from this call,
    /// is the last item.
    pub fn loops(&self) -> impl Iterator<Item = Result<Loop, Stop>> + use<'a> {
        solve::Loops::new(self.board, self.marks, self.limits)
    }

    /// The walls that every loop uses and the crosses that none does; `None` if there is no loop.
    pub fn shared_marks(&self) -> Result<Option<Marks>, Stop> {
        solve::shared_marks(self.board, self.marks, self.limits)
    }
}
