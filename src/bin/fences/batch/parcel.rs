//! Jobs in parcels, so that threads seldom meet, and small answers are written many at a time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::queue::Queue;
use crate::input::Next;
use crate::progress::Commentary;

/// A job of greater bulk may be slow, and has a parcel to itself so that it holds up no other.
const SMALL: usize = 100;
/// A parcel is full with this bulk, or with this many jobs.
const FULL: usize = 8192;
const MOST_JOBS: usize = 256;

pub trait Job: Send + Sync {
    /// The cells, posts and characters that it holds.
    fn bulk(&self) -> usize;

    /// What the line of progress calls it.
    fn name(&self) -> String;

    fn is_small(&self) -> bool {
        self.bulk() <= SMALL
    }
}

pub struct Parcel<J> {
    /// From 0.
    pub number: u64,
    pub jobs: Vec<J>,
    pub commentary: Commentary,
}

/// How many small jobs make half a millisecond of work, going by the last parcel.
pub struct ParcelSize(AtomicUsize);

impl ParcelSize {
    pub fn new() -> ParcelSize {
        ParcelSize(AtomicUsize::new(1))
    }

    pub fn adjust(&self, jobs: usize, took: Duration) {
        let fitting = 500_000 * jobs as u128 / took.as_nanos().max(1);
        self.0.store((fitting as usize).clamp(1, 8 * jobs), Relaxed);
    }
}

/// It waits for a job only when it has none, so a job is answered without waiting for the next.
pub struct Parcels<'a, J, S> {
    supply: S,
    /// What came after the last parcel.
    next: Next<J>,
    /// The most jobs in a parcel. It grows slowly: a fresh page of memory costs as much as five boards.
    most: usize,
    queue: &'a Queue,
    size: &'a ParcelSize,
}

impl<'a, J, S> Parcels<'a, J, S> {
    pub fn new(supply: S, queue: &'a Queue, size: &'a ParcelSize) -> Self {
        Parcels { supply, next: Next::NotYet, most: 16, queue, size }
    }

    /// The next job, if it needs no waiting for.
    pub fn next_at_hand(&self) -> Option<&J> {
        if let Next::Job(job) = &self.next { Some(job) } else { None }
    }

    /// Why the supply failed, if it did.
    pub fn failure(&self) -> Option<&str> {
        if let Next::Failed(message) = &self.next { Some(message) } else { None }
    }
}

impl<J: Job, S: FnMut(bool) -> Next<J>> Iterator for Parcels<'_, J, S> {
    type Item = Parcel<J>;

    fn next(&mut self) -> Option<Parcel<J>> {
        while let Next::NotYet = self.next {
            self.next = (self.supply)(true);
        }
        let Next::Job(first) = &self.next else { return None };
        let most = if first.is_small() { self.size.0.load(Relaxed).min(self.most) } else { 1 };
        let (mut jobs, mut bulk) = (Vec::with_capacity(most), 0);
        while let Next::Job(job) = &self.next
            && (jobs.is_empty() || jobs.len() < most && job.is_small() && bulk < FULL)
        {
            bulk += job.bulk();
            if let Next::Job(job) = std::mem::replace(&mut self.next, (self.supply)(false)) {
                jobs.push(job);
            }
        }
        self.most = MOST_JOBS.min(self.most + 1);
        let number = self.queue.begin()?;
        Some(Parcel { number, commentary: Commentary::about(|| jobs[0].name()), jobs })
    }
}
