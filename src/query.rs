//! The questions that one can ask of a board.

use either::Either;

use crate::answer::{Longest, Solution};
use crate::board::{
    AnyBoard, Board, BoardError, BoardRef, Cell, Loop, LoopError, Map, Marks, on_either,
};
use crate::budget::{Limits, Stop};
use crate::compose::{self, Aim, Conflicts, Repair, Revision};
use crate::count::{self, Breakdown, Census, Count, Sampling};
use crate::deduce::{
    self, Explanation, Grade, Grading, Hint, Justification, Mistake, Shade, Stroke, Until, Verdict,
};
use crate::longest::{self, Stats, Tuning};
use crate::proof::{self, Certificate};
use crate::solve;
use crate::why::{self, Why};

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
    board: BoardRef<'a>,
    marks: &'a Marks,
    shades: &'a [(Cell, Shade)],
    limits: &'a Limits,
}

/// Gives each kind of board its way to a query, and the two commonest questions.
macro_rules! questions {
    ($($board:ty),+) => {$(
        impl $board {
            /// Starts a question with marks or limits.
            pub fn query(&self) -> Query<'_> {
                BoardRef::from(self).query()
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
    )+};
}

questions!(Board, Map, AnyBoard);

impl<'a> BoardRef<'a> {
    /// Starts a question with marks or limits.
    pub fn query(self) -> Query<'a> {
        static NO_MARKS: Marks = Marks::new();
        static NO_LIMITS: Limits = Limits::new();
        Query { board: self, marks: &NO_MARKS, shades: &[], limits: &NO_LIMITS }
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

    /// Adds a player's shades, for [`check`](Self::check), [`hint`](Self::hint) and
    /// [`mistake`](Self::mistake) to judge. They bind no other question, and no step rests on them.
    /// Of two shades in one cell the later counts.
    pub fn shades(self, shades: &'a [(Cell, Shade)]) -> Result<Query<'a>, BoardError> {
        match shades.iter().find(|(cell, _)| !self.board.has_cell(*cell)) {
            Some(&(cell, _)) => Err(BoardError::CellOffBoard(cell)),
            None => Ok(Query { shades, ..self }),
        }
    }

    /// Keeps the work within `limits`.
    #[must_use]
    pub fn limits(self, limits: &'a Limits) -> Query<'a> {
        Query { limits, ..self }
    }

    /// The longest loop. At a limit, the best one found and a proved bound.
    pub fn longest(&self) -> Longest {
        self.longest_with_stats().0
    }

    /// The same, with which tactic gave the loop and the bound, and the work of each.
    pub fn longest_with_stats(&self) -> (Longest, Stats) {
        self.longest_tuned(&Tuning::default())
    }

    /// For the benchmark. It is no part of the API, and may change with any version.
    #[doc(hidden)]
    pub fn longest_tuned(&self, tuning: &Tuning) -> (Longest, Stats) {
        longest::longest(self.board, self.marks, self.limits, tuning)
    }

    /// Why no loop is longer than in `answer`, or why there is none, in pieces that are small
    /// enough to draw. Its work is bounded, so it may explain only a part; of a map, nothing.
    ///
    /// `answer` is what [`longest`](Self::longest) gave. The loop of another board is an error.
    pub fn why(&self, answer: &Longest) -> Result<Why, LoopError> {
        why::why(self.board, self.marks, self.limits, answer)
    }

    /// A loop, and whether it is the only one.
    pub fn solve(&self) -> Solution {
        on_either!(self.board, |board| solve::solve(board, self.marks, self.limits))
    }

    /// The longest loop, with a proof for another program to check: that no loop is longer, or that
    /// there is none. Marks play no part.
    ///
    /// The answer gets half of any time limit. If that is too little, the proof is of its bound.
    pub fn certify_longest(&self) -> (Longest, Certificate) {
        let (answer, _, certificate) = self.certify_longest_tuned(&Tuning::default());
        (answer, certificate)
    }

    /// For the program. It is no part of the API, and may change with any version.
    #[doc(hidden)]
    pub fn certify_longest_tuned(&self, tuning: &Tuning) -> (Longest, Stats, Certificate) {
        on_either!(self.board, |board| proof::longest(board, self.limits, tuning))
    }

    /// A loop, with a proof for another program to check that it is the only one; or that there is
    /// none. Marks play no part.
    pub fn certify_solution(&self) -> (Solution, Certificate) {
        on_either!(self.board, |board| proof::solve(board, self.limits))
    }

    /// Whether the marks are a solution, or part of one; and if neither, their faults.
    pub fn check(&self) -> Verdict {
        on_either!(self.board, |board| deduce::check(board, self.marks, self.shades, self.limits))
    }

    /// What can be seen in the marks without any search, so it gives nothing away.
    pub fn glance(&self) -> deduce::Glance {
        on_either!(self.board, |board| deduce::glance(board, self.marks))
    }

    /// Every wrong mark and shade, and how far back the last right position lies.
    ///
    /// Each item of `undo` takes back one move, the latest first.
    pub fn mistake(&self, undo: &[Vec<Stroke>]) -> Result<Mistake, BoardError> {
        let Query { board, marks, shades, limits } = *self;
        undo.iter().flatten().try_for_each(|&stroke| match stroke {
            Stroke::Mark(wall, _) if !board.has_wall(wall) => Err(BoardError::OffBoard(wall)),
            Stroke::Shade(cell, _) if !board.has_cell(cell) => Err(BoardError::CellOffBoard(cell)),
            _ => Ok(()),
        })?;
        let mistake =
            on_either!(board, |board| deduce::mistake(board, marks, shades, undo, limits));
        Ok(mistake.unwrap_or_else(|stop| Mistake::Limit { stop }))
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

    /// The next idea that is easiest to follow, with the routine crosses that it needs; or, if some
    /// marks or shades are wrong, their faults.
    pub fn hint(&self) -> Hint {
        on_either!(self.board, |board| deduce::hint(
            board,
            self.marks,
            self.shades,
            Until::Idea,
            self.limits
        ))
    }

    /// As [`hint`](Self::hint), but with every idea that the next wall needs. The last step draws
    /// that wall; or if no wall is forced, the steps make every cross that is.
    ///
    /// ```
    /// let hint = zombie_fences::Board::parse("11\n--")?.query().hint_until_wall();
    /// let (last, earlier) = hint.steps().split_last().unwrap();
    /// assert!(!last.walls.is_empty() && earlier.iter().all(|step| step.walls.is_empty()));
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn hint_until_wall(&self) -> Hint {
        on_either!(self.board, |board| deduce::hint(
            board,
            self.marks,
            self.shades,
            Until::Wall,
            self.limits
        ))
    }

    /// Every step from the marks to the solution, with the grade and the techniques needed.
    pub fn explain(&self) -> Explanation {
        on_either!(self.board, |board| deduce::explain(board, self.marks, self.limits))
    }

    /// As [`explain`](Self::explain), but gives each step to `take` as it is found, and keeps none.
    /// The time that `take` spends counts towards the limit, and its error ends the question.
    ///
    /// ```
    /// use std::io::Write;
    /// let (board, mut text) = (zombie_fences::Board::parse("4")?, Vec::new());
    /// let solution = board.query().explain_each(|step| writeln!(text, "{step}"))?;
    /// assert!(solution.first().is_some() && text.ends_with(b".\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain_each<E>(
        &self,
        take: impl FnMut(deduce::Step) -> Result<(), E>,
    ) -> Result<Solution, E> {
        on_either!(self.board, |board| deduce::explain_each(board, self.marks, self.limits, take))
    }

    /// The same, for a `keep` that holds on to the steps, and says how many bytes each takes.
    pub(crate) fn explain_keeping(
        &self,
        keep: impl FnMut(deduce::Step) -> usize,
    ) -> (Solution, Option<u32>) {
        on_either!(self.board, |board| deduce::explain_keeping(
            board,
            self.marks,
            self.limits,
            keep
        ))
    }

    /// The grade that [`explain`](Self::explain) would give, found without the steps; or why
    /// there is none.
    pub fn grade(&self) -> Result<Grading, Stop> {
        on_either!(self.board, |board| deduce::grade(board, self.marks, self.limits))
    }

    /// Whether some further marks follow from this position by techniques of at most `grade`, so that
    /// a deduction can be told from a lucky guess. They may build on each other, in any order.
    pub fn justify(&self, claims: &Marks, grade: Grade) -> Result<Justification, BoardError> {
        self.marks(claims)?;
        let Query { board, marks, limits, .. } = *self;
        let answer =
            on_either!(board, |board| deduce::justify(board, marks, claims, grade, limits));
        Ok(answer.unwrap_or_else(|stop| Justification::Limit { stop }))
    }

    /// How hard it is, more finely than by its grade: easy is 100 to 199, and so on to expert, 400
    /// to 499. Within a grade it rises with the weight of the steps, and with how few are open at a
    /// time. `None` unless there is exactly one loop. A later version may weigh them otherwise.
    ///
    /// ```
    /// use zombie_fences::{Board, Grade};
    /// let score = Board::parse("33\n--")?.query().score()?;
    /// assert!(Grade::Easy.scores().contains(&score.unwrap()));
    /// assert_eq!(Board::parse("--")?.query().score()?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score(&self) -> Result<Option<u32>, Stop> {
        on_either!(self.board, |board| deduce::score(board, self.marks, self.limits))
    }

    /// The fewest changes of clues that are found to leave exactly one loop. Marks play no part.
    ///
    /// It is [`revise`](Self::revise) with no aim, but it has nothing to show at a limit, and
    /// takes no clue of a board with several loops for mistyped.
    pub fn repair(&self) -> Repair {
        Repair::of(self.revise(&Aim::plain()))
    }

    /// The fewest changes of clues that are found to make a puzzle that meets the aim. At a limit,
    /// all that is known by then. Marks play no part.
    pub fn revise(&self, aim: &Aim) -> Revision {
        self.revise_each(aim, |_| ())
    }

    /// As [`revise`](Self::revise), but shows the answer whenever it grows: by the verdict, by each
    /// conflict, by a first repair and by each better one.
    pub fn revise_each(&self, aim: &Aim, mut show: impl FnMut(&Revision)) -> Revision {
        self.revise_showing(aim, &mut show)
    }

    /// Not generic, so that the method is compiled once.
    fn revise_showing(&self, aim: &Aim, show: &mut dyn FnMut(&Revision)) -> Revision {
        on_either!(self.board, |board| compose::revise(board, aim, self.limits, show))
    }

    /// The separate sets of clues that leave the board with no loop, found without a repair. Marks
    /// play no part.
    pub fn conflicts(&self) -> Conflicts {
        on_either!(self.board, |board| compose::conflicts(board, self.limits))
    }

    /// Every loop, each once, found as it is asked for. A limit, whose time counts from this call,
    /// is the last item.
    pub fn loops(&self) -> impl Iterator<Item = Result<Loop, Stop>> + use<'a> {
        let Query { board, marks, limits, .. } = *self;
        match board {
            BoardRef::Squares(board) => Either::Left(solve::Loops::new(board, marks, limits)),
            BoardRef::Map(map) => Either::Right(solve::Loops::new(map, marks, limits)),
        }
    }

    /// The walls that every loop uses and the crosses that none does; `None` if there is no loop.
    pub fn shared_marks(&self) -> Result<Option<Marks>, Stop> {
        on_either!(self.board, |board| solve::shared_marks(board, self.marks, self.limits))
    }
}
