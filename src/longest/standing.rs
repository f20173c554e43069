//! The best loop so far and the proved bound, shared by all who work on a board.

use std::sync::{Mutex, MutexGuard};

use crate::Progress;
use crate::board::{Budget, Cover};

pub struct Standing<'a> {
    budget: &'a Budget<'a>,
    record: Mutex<Record>,
}

struct Record {
    best: Option<Cover>,
    /// Whether `best` lies in the block in hand.
    is_local: bool,
    /// For the loops longer than `best`: in the block in hand, and in those still to come.
    local_bound: usize,
    other_bound: usize,
}

impl Record {
    fn length(&self) -> Option<usize> {
        self.best.as_ref().map(Cover::length)
    }

    fn shortest(&self) -> usize {
        self.length().map_or(4, |length| length + 2)
    }

    fn bound(&self) -> usize {
        let bound = self.local_bound.max(self.other_bound);
        if bound < self.shortest() { self.length().unwrap_or(0) } else { bound }
    }
}

impl<'a> Standing<'a> {
    pub fn new(budget: &'a Budget, bound: usize) -> Standing<'a> {
        let record = Record { best: None, is_local: false, local_bound: bound, other_bound: 0 };
        Standing { budget, record: Mutex::new(record) }
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("no thread panics while it holds the record")
    }

    /// Makes a change, and reports it if the caller would see it.
    fn update(&self, change: impl FnOnce(&mut Record)) {
        let mut record = self.record();
        let before = (record.length(), record.bound());
        change(&mut record);
        let (length, bound) = (record.length(), record.bound());
        if (length, bound) != before {
            self.budget.report(Progress::Longest { length, bound });
        }
    }

    /// Turns to a new block, given its bound and that of all the others left.
    pub fn enter(&self, local_bound: usize, other_bound: usize) {
        self.update(|record| {
            (record.is_local, record.local_bound, record.other_bound) =
                (false, local_bound, other_bound);
        });
    }

    /// The least length that would be a new best. Shorter loops may be ruled out freely.
    pub fn shortest(&self) -> usize {
        self.record().shortest()
    }

    /// No loop of the block in hand is longer than both this and the best.
    pub fn local_bound(&self) -> usize {
        self.record().local_bound
    }

    /// Whether the block in hand is proved to hold no new best.
    pub fn is_settled(&self) -> bool {
        let record = self.record();
        record.local_bound < record.shortest()
    }

    /// The best loop, if it is in the block in hand and longer than `length`.
    pub fn best_beyond(&self, length: usize) -> Option<Cover> {
        let record = self.record();
        record.best.as_ref().filter(|best| record.is_local && best.length() > length).cloned()
    }

    /// Offers a single loop of the block in hand.
    pub fn offer(&self, cover: &Cover) {
        self.update(|record| {
            if cover.length() >= record.shortest() {
                (record.best, record.is_local) = (Some(cover.clone()), true);
            }
        });
    }

    /// Takes a proof that no new best in the block in hand is longer than `bound`.
    pub fn cap(&self, bound: usize) {
        self.update(|record| record.local_bound = record.local_bound.min(bound / 2 * 2));
    }

    /// The best loop, and a length that no loop exceeds.
    pub fn finish(self) -> (Option<Cover>, usize) {
        let mut record = self.record();
        let bound = record.bound();
        (record.best.take(), bound)
    }
}
