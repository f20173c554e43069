//! What should I do next?

use std::slice;

use super::check::Verdict;
use super::faults::{Fault, FaultKind};
use super::labels::Lettering;
use super::ladder::Terrain;
use super::shade::Shade;
use super::step::Step;
use super::teach::{Tutor, Until};
use crate::answer::Solution;
use crate::board::{Cell, Loop, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::Tiled;
use crate::solve;

/// The answer to [`Query::hint`](crate::Query::hint).
///
/// ```
/// use zombie_fences::{Board, Hint};
/// let Hint::Step(step) = Board::parse("3-\n--")?.query().hint() else { unreachable!() };
/// assert!(step.text.ends_with("A 3 cannot spare two, so its top and left sides are walls."));
/// assert!(matches!(Board::blank(2, 2)?.query().hint(), Hint::Multiple(..)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "programs match on `Step` as it is")]
pub enum Hint {
    /// The next idea.
    Step(Step),
    /// From [`hint_until_wall`](crate::Query::hint_until_wall), in place of `Step`: one step or
    /// more, of which each builds on those before it.
    Steps(Vec<Step>),
    /// The walls are a loop that solves the board.
    Solved(Loop),
    /// Some marks are wrong, and must go first.
    Wrong(Vec<Fault>),
    /// No further mark is forced: these two loops agree with the marks, and perhaps more do.
    Multiple(Loop, Loop),
    /// The board has no loop.
    NoLoop,
    /// A limit came first.
    #[non_exhaustive]
    Limit {
        /// Which limit it was.
        stop: Stop,
    },
}

impl Hint {
    /// The steps, of which there are none unless it is `Step` or `Steps`.
    pub fn steps(&self) -> &[Step] {
        match self {
            Hint::Step(step) => slice::from_ref(step),
            Hint::Steps(steps) => steps,
            _ => &[],
        }
    }

    /// The faults, of which there are none unless it is `Wrong`.
    pub fn faults(&self) -> &[Fault] {
        if let Hint::Wrong(faults) = self { faults } else { &[] }
    }
}

pub fn hint(
    board: impl Tiled<Layout: Terrain>,
    marks: &Marks,
    shades: &[(Cell, Shade)],
    until: Until,
    limits: &Limits,
) -> Hint {
    let budget = Budget::new(limits);
    match super::check(board, marks, shades, limits) {
        Verdict::Solved(fence) => Hint::Solved(fence),
        Verdict::Wrong(faults) if faults.iter().any(|it| it.kind == FaultKind::NoLoop) => {
            Hint::NoLoop
        }
        Verdict::Wrong(faults) => Hint::Wrong(faults),
        Verdict::Limit { stop } => Hint::Limit { stop },
        Verdict::Unfinished => {
            next_steps(board, marks, until, &budget).unwrap_or_else(|stop| Hint::Limit { stop })
        }
    }
}

fn next_steps(
    board: impl Tiled<Layout: Terrain>,
    marks: &Marks,
    until: Until,
    budget: &Budget,
) -> Result<Hint, Stop> {
    let (first, second) = match solve::solve(board, marks, &budget.rest()) {
        Solution::Unique(only) => (only, None),
        Solution::Multiple(first, second) => (first, Some(second)),
        Solution::NoLoop => return Ok(Hint::NoLoop),
        Solution::Limit { stop, .. } => return Err(stop),
    };
    let loops: Vec<&Loop> = [&first].into_iter().chain(&second).collect();
    let steps = Tutor::new(board, marks, &loops, budget)?.advise(until)?;
    let mut lettering = Lettering::default();
    let mut steps = Vec::from_iter(steps.into_iter().map(|step| step.lettered(&mut lettering)));
    Ok(match (steps.is_empty(), until, second) {
        (false, Until::Idea, _) => Hint::Step(steps.swap_remove(0)),
        (false, Until::Wall, _) => Hint::Steps(steps),
        (true, _, Some(second)) => Hint::Multiple(first, second),
        (true, _, None) => Hint::Solved(first),
    })
}
