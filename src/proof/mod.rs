//! Certificates: a formula that any loop against an answer would satisfy, and a VeriPB proof that
//! nothing does. `docs/certificates.md` has the format.
//!
//! Most tactics leave no trace, so the answer is found as ever, and then a second run `refute`s its
//! opposite. That run's journal becomes a `derivation`, perhaps ending in a `priced` sum, and the
//! `formula` has the rules and whichever lemmas those cite.

mod derivation;
mod formula;
mod priced;
mod refute;
mod script;
mod sum;
#[cfg(all(test, feature = "certificates"))]
mod tests;

use crate::answer::{Longest, Solution};
use crate::board::Marks;
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Cycle, Grid, Tiled};
use crate::longest::{self, Stats, Tuning};
use crate::solve;
use formula::Denial;

/// What lets another program check an answer: see [`Query::certify_longest`](crate::Query::certify_longest).
///
/// ```
/// let (answer, certificate) = zombie_fences::Board::blank(2, 2)?.query().certify_longest();
/// assert_eq!((answer.length(), certificate.stop()), (Some(8), None));
/// assert!(certificate.proof().is_some_and(|proof| proof.contains("conclusion UNSAT")));
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate(Result<Option<[String; 2]>, Stop>);

impl Certificate {
    /// The pseudo-Boolean formula, in the OPB format. There is none if a limit came first, or if the
    /// answer is two loops, which speak for themselves.
    pub fn formula(&self) -> Option<&str> {
        Some(&self.0.as_ref().ok()?.as_ref()?[0])
    }

    /// The proof that nothing satisfies the formula, for VeriPB 3.
    pub fn proof(&self) -> Option<&str> {
        Some(&self.0.as_ref().ok()?.as_ref()?[1])
    }

    /// The limit that left the answer uncertified, if one did.
    pub fn stop(&self) -> Option<Stop> {
        self.0.as_ref().err().copied()
    }
}

/// The answer gets half of the time, so that there is some left to prove the bound at a limit.
pub fn longest(
    board: impl Tiled,
    limits: &Limits,
    tuning: &Tuning,
) -> (Longest, Stats, Certificate) {
    let budget = Budget::new(limits);
    let half = Limits { time: limits.time.map(|time| time / 2), ..limits.clone() };
    let (answer, stats) = longest::longest(board.either(), &Marks::new(), &half, tuning);
    let best = answer.best().map(|best| Cycle::of(board.layout(), best));
    let denial = Denial::Longer(answer.bound().unwrap_or(0));
    (answer, stats, certify(board, best.as_ref(), denial, &budget))
}

pub fn solve(board: impl Tiled, limits: &Limits) -> (Solution, Certificate) {
    let budget = Budget::new(limits);
    let answer = solve::solve(board, &Marks::new(), limits);
    let certificate = match &answer {
        Solution::Unique(only) => {
            let only = &Cycle::of(board.layout(), only);
            certify(board, Some(only), Denial::Other(&Vec::from_iter(only.walls())), &budget)
        }
        Solution::NoLoop => certify(board, None, Denial::Longer(0), &budget),
        Solution::Multiple(..) => Certificate(Ok(None)),
        Solution::Limit { stop, .. } => Certificate(Err(*stop)),
    };
    (answer, certificate)
}

/// The search tries the walls of the `best` loop first.
fn certify<B: Tiled>(
    board: B,
    best: Option<&Cycle<B::Layout>>,
    denial: Denial,
    budget: &Budget,
) -> Certificate {
    let (_thread, grid) = (budget.own_thread(), &Grid::new(board, &Marks::new()));
    let refutation = refute::refute(grid, best, denial, budget);
    Certificate(refutation.and_then(|it| derivation::write(grid, denial, it, budget)).map(Some))
}
