//! How an answer of `longest` came about.

use std::fmt;

use serde::Serialize;

/// Which tactic gave the loop and the bound, and the work of each. From
/// [`Query::longest_with_stats`](crate::Query::longest_with_stats).
///
/// On one thread, with no limit reached, it is the same on every run. The tactics and their names
/// may change with any version.
///
/// ```
/// let (answer, stats) = zombie_fences::Board::blank(8, 8)?.query().longest_with_stats();
/// assert_eq!(answer.length(), Some(80));
/// assert_eq!((stats.loop_by, stats.bound_by), (Some("cores"), "colours"));
/// assert!(stats.tactics[0].work > 0);
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// What found the best loop, if there is one: a tactic, or the `tables` for narrow boards.
    pub loop_by: Option<&'static str>,
    /// What proved the bound: one of those, the count of posts by `colours`, or that count in the
    /// `blocks` that forced walls leave.
    pub bound_by: &'static str,
    /// The most teams of tactics that a race had, each on a thread.
    pub threads: usize,
    /// The tactics that had work.
    pub tactics: Vec<TacticStats>,
}

/// What one tactic did, on all threads together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TacticStats {
    /// One word.
    pub name: &'static str,
    /// Its counted steps, weighted to be about a nanosecond each. A turn that was cut short is left out.
    pub work: u64,
    /// The part of that which was not done by the calling thread's team.
    pub helpers_work: u64,
    /// The turns in which it did that work.
    pub turns: u64,
    /// How often it found a longer loop.
    pub loops: u64,
    /// How often it lowered the bound.
    pub bounds: u64,
}

impl Stats {
    pub(super) fn new(loop_by: Option<&'static str>, bound_by: &'static str) -> Stats {
        Stats { loop_by, bound_by, threads: 1, tactics: Vec::new() }
    }

    pub(super) fn of(&mut self, name: &'static str) -> &mut TacticStats {
        let index = self.tactics.iter().position(|it| it.name == name).unwrap_or_else(|| {
            self.tactics.push(TacticStats { name, ..TacticStats::default() });
            self.tactics.len() - 1
        });
        &mut self.tactics[index]
    }
}

/// A sentence, and a table if any tactic had work. No line break follows the last line.
impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.loop_by {
            Some(name) => write!(f, "loop by {name}, bound by {}", self.bound_by)?,
            None => write!(f, "no loop found, bound by {}", self.bound_by)?,
        }
        if self.threads > 1 {
            write!(f, ", on {} threads", self.threads)?;
        }
        if !self.tactics.is_empty() {
            write!(f, "\ntactic            work   turns   loops  bounds")?;
        }
        self.tactics.iter().try_for_each(
            |TacticStats { name, work, turns, loops, bounds, .. }| {
                write!(f, "\n{name:<8} {work:>13} {turns:>7} {loops:>7} {bounds:>7}")
            },
        )
    }
}
