//! The best loop so far and the proved bound, shared by all who work on a board.

use std::sync::{Arc, Mutex, MutexGuard};

use super::clusters::Clusters;
use super::stats::Stats;
use crate::budget::{Budget, Progress};
use crate::grid::{Cycle, Grid, Layout, Parity, Topology};

/// Who is credited with the first bound, and with those that come of splitting the board.
pub const COLOURS: &str = "colours";
const BLOCKS: &str = "blocks";

pub struct Scoreboard<'a, T = Layout> {
    /// Where progress is reported, if anywhere.
    budget: Option<&'a Budget<'a>>,
    record: Mutex<Record<T>>,
}

struct Record<T> {
    parity: Parity,
    best: Option<Cycle<T>>,
    /// Whether `best` lies in the block in hand.
    is_local: bool,
    /// For the loops longer than `best`: in the block in hand, and in those still to come.
    local_bound: usize,
    other_bound: usize,
    /// For the block in hand, by ledger.
    clusters: [Option<Arc<Clusters>>; 3],
    stats: Stats,
    /// Whether some thread is telling the caller of progress.
    is_reporting: bool,
}

impl<T: Topology> Record<T> {
    fn length(&self) -> Option<usize> {
        self.best.as_ref().map(Cycle::length)
    }

    fn shortest(&self) -> usize {
        self.length().map_or(self.parity.shortest(), |length| self.parity.above(length))
    }

    fn bound(&self) -> usize {
        let bound = self.local_bound.max(self.other_bound);
        if bound < self.shortest() { self.length().unwrap_or(0) } else { bound }
    }

    fn progress(&self) -> Progress {
        Progress::Longest { length: self.length(), bound: self.bound() }
    }
}

impl<'a, T: Topology> Scoreboard<'a, T> {
    pub fn new(grid: &Grid<T>, budget: Option<&'a Budget>) -> Self {
        let record = Record {
            parity: grid.layout.parity(),
            best: None,
            is_local: false,
            local_bound: grid.colour_bound(),
            other_bound: 0,
            clusters: Default::default(),
            stats: Stats::new(None, COLOURS),
            is_reporting: false,
        };
        Scoreboard { budget, record: Mutex::new(record) }
    }

    pub fn standing(&self) -> Standing<'_, T> {
        Standing { scoreboard: self, viewer: BLOCKS }
    }

    /// The best loop, a length that no loop exceeds, and how they came about.
    pub fn finish(self) -> (Option<Cycle<T>>, usize, Stats) {
        let record = self.record.into_inner().expect("no thread panics while it holds the record");
        let bound = record.bound();
        (record.best, bound, record.stats)
    }
}

/// The scoreboard as one tactic sees it: what comes in this way is to its credit.
#[derive(Clone, Copy)]
pub struct Standing<'a, T = Layout> {
    scoreboard: &'a Scoreboard<'a, T>,
    viewer: &'static str,
}

impl<'a, T: Topology> Standing<'a, T> {
    pub fn as_seen_by(self, viewer: &'static str) -> Self {
        Standing { viewer, ..self }
    }

    fn record(self) -> MutexGuard<'a, Record<T>> {
        self.scoreboard.record.lock().expect("no thread panics while it holds the record")
    }

    /// Makes a change, and reports it if the caller would see it. The caller's function may be slow,
    /// so it runs outside the lock, and whoever is in it already reports for the others afterwards.
    fn update(self, change: impl FnOnce(&mut Record<T>)) {
        let mut record = self.record();
        let (mut reported, bound) = (record.progress(), record.bound());
        change(&mut record);
        if record.bound() < bound {
            record.stats.bound_by = self.viewer;
        }
        let Some(budget) = self.scoreboard.budget.filter(|_| !record.is_reporting) else { return };
        while record.progress() != reported {
            (reported, record.is_reporting) = (record.progress(), true);
            drop(record);
            budget.report(reported);
            record = self.record();
        }
        record.is_reporting = false;
    }

    /// Turns to a new block, given its bound and that of all the others left.
    pub fn enter(self, local_bound: usize, other_bound: usize) {
        self.update(|record| {
            (record.is_local, record.local_bound, record.other_bound) =
                (false, local_bound, other_bound);
            record.clusters = Default::default();
        });
    }

    /// The least length that would be a new best. Shorter loops may be ruled out freely.
    pub fn shortest(self) -> usize {
        self.record().shortest()
    }

    /// No loop of the block in hand is longer than both this and the best.
    pub fn local_bound(self) -> usize {
        self.record().local_bound
    }

    /// Whether the block in hand is proved to hold no new best.
    pub fn is_settled(self) -> bool {
        let record = self.record();
        record.local_bound < record.shortest()
    }

    /// The best loop, if it is in the block in hand and longer than `length`.
    pub fn best_beyond(self, length: usize) -> Option<Cycle<T>> {
        let record = self.record();
        record.best.as_ref().filter(|best| record.is_local && best.length() > length).cloned()
    }

    /// A tactic's own loop, unless the best is longer.
    pub fn best_or(self, own: Option<Cycle<T>>) -> Option<Cycle<T>> {
        self.best_beyond(own.as_ref().map_or(0, Cycle::length)).or(own)
    }

    /// Offers a single loop of the block in hand.
    pub fn offer(self, cycle: &Cycle<T>) {
        self.update(|record| {
            if cycle.length() >= record.shortest() {
                (record.best, record.is_local) = (Some(cycle.clone()), true);
                record.stats.loop_by = Some(self.viewer);
                record.stats.of(self.viewer).loops += 1;
            }
        });
    }

    /// Takes a proof that no new best in the block in hand is longer than `bound`.
    pub fn cap(self, bound: usize) {
        self.update(|record| {
            if bound < record.local_bound && record.shortest() <= record.local_bound {
                record.local_bound = record.parity.at_most(bound);
                record.stats.of(self.viewer).bounds += 1;
            }
        });
    }

    /// Where the cores of each ledger lie, as far as that has been told.
    pub fn clusters(self) -> [Option<Arc<Clusters>>; 3] {
        self.record().clusters.clone()
    }

    pub fn tell_clusters(self, ledger: usize, clusters: &Clusters) {
        self.record().clusters[ledger] = Some(Arc::new(clusters.clone()));
    }

    pub fn count_turn(self, work: u64, is_helper: bool) {
        let mut record = self.record();
        let stats = record.stats.of(self.viewer);
        stats.turns += 1;
        stats.work += work;
        stats.helpers_work += if is_helper { work } else { 0 };
    }

    pub fn count_threads(self, threads: usize) {
        let stats = &mut self.record().stats;
        stats.threads = stats.threads.max(threads);
    }
}
