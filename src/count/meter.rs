//! The passes that a sweep makes through its stages, and the scale of their progress bar.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::budget::{Budget, Progress, Stop};

/// The share of a question's progress that one sweep makes up.
#[derive(Clone, Copy)]
pub struct Stint {
    pub index: u64,
    pub of: u64,
}

impl Stint {
    pub const ONLY: Stint = Stint { index: 0, of: 1 };
    const UNITS: u64 = 1_000_000;
}

/// Counts the stages done, each by its likely work, and reports them.
pub struct Meter<'a> {
    budget: &'a Budget<'a>,
    stint: Stint,
    /// By stage.
    weights: Vec<u64>,
    /// The work of going back through a stage, in passes forward.
    revisit: u64,
    done: AtomicU64,
    total: u64,
}

impl<'a> Meter<'a> {
    /// For one pass through stages of so much `work`; with a `revisit`, for going back too.
    pub fn new(work: &[f64], stint: Stint, revisit: Option<u64>, budget: &'a Budget) -> Meter<'a> {
        let most = work.iter().copied().fold(0.0, f64::max);
        let weights: Vec<u64> = work.iter().map(|work| 1 + (1e4 * work / most) as u64).collect();
        let once: u64 = weights.iter().sum();
        let total = revisit.map_or(once, |revisit| rewinding(&weights) + revisit * once);
        let (revisit, done) = (revisit.unwrap_or(0), AtomicU64::new(0));
        Meter { budget, stint, weights, revisit, done, total }
    }

    pub fn pass(&self, stage: usize) {
        self.add(self.weights[stage]);
    }

    pub fn revisit(&self, stage: usize) {
        self.add(self.revisit * self.weights[stage]);
    }

    fn add(&self, work: u64) {
        let share = (self.done.fetch_add(work, Relaxed) + work) * Stint::UNITS / self.total;
        let (done, total) = (self.stint.index * Stint::UNITS + share, self.stint.of * Stint::UNITS);
        self.budget.report(Progress::Count { done, total });
    }
}

/// The layers after each of so many `stages`, from the last back to the `start`. To keep them all
/// would take too much memory, so it keeps a few, each halfway from the one before to the layer in
/// hand, and works out the others again.
pub fn rewind<L: Clone>(
    start: L,
    stages: usize,
    advance: impl Fn(L) -> Result<L, Stop>,
) -> impl Iterator<Item = Result<L, Stop>> {
    let mut kept = vec![(0, start)];
    (0..=stages).rev().map(move |wanted| {
        while let Some((stage, layer)) = kept.last().filter(|(stage, _)| *stage < wanted) {
            let next = halfway(*stage, wanted);
            kept.push((next, (*stage..next).try_fold(layer.clone(), |layer, _| advance(layer))?));
        }
        Ok(kept.pop().expect("the first layer is kept to the end").1)
    })
}

/// The layer that is kept in rewinding from one to another.
fn halfway(from: usize, to: usize) -> usize {
    (from + to).div_ceil(2)
}

/// The work forward of rewinding through stages with these weights.
fn rewinding(weights: &[u64]) -> u64 {
    if weights.is_empty() {
        return 0;
    }
    let (first, second) = weights.split_at(halfway(0, weights.len()));
    first.iter().sum::<u64>() + rewinding(second) + rewinding(&first[..first.len() - 1])
}
