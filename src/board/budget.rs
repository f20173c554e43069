//! One question's account against its [`Limits`]. Long work polls it; only it reads the clock.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use super::limits::Pool;
use super::{Limits, Progress, Stop};

pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    deadline: Option<Instant>,
    /// Set when one thread has the answer, so that the others stop.
    race_is_over: AtomicBool,
}

impl<'a> Budget<'a> {
    /// Starts the clock.
    pub fn new(limits: &'a Limits) -> Budget<'a> {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        Budget { limits, deadline, race_is_over: AtomicBool::new(false) }
    }

    /// Whether the work may go on. Costs a look at the clock: poll every few microseconds at most.
    pub fn check(&self) -> Result<(), Stop> {
        let cancelled = self.limits.cancel.as_ref().is_some_and(|cancel| cancel.is_cancelled());
        if cancelled || self.race_is_over.load(Relaxed) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// The same account, for threads that stop each other with [`end_race`](Self::end_race).
    pub fn for_race(&self) -> Budget<'a> {
        Budget { race_is_over: AtomicBool::new(false), ..*self }
    }

    /// The limits for a question that this one asks on its way: the same, with the time left.
    pub fn rest(&self) -> Limits {
        let time = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        Limits { time, ..self.limits.clone() }
    }

    /// Makes every later [`check`](Self::check) fail.
    pub fn end_race(&self) {
        self.race_is_over.store(true, Relaxed);
    }

    /// An empty claim on the memory pool, in bytes.
    pub fn memory(&self) -> Lease<'a> {
        Lease { pool: self.limits.memory.as_ref(), held: 0 }
    }

    /// Counts the calling thread as at work, whether or not the pool has room.
    pub fn own_thread(&self) -> Lease<'a> {
        let pool = self.limits.threads.as_ref();
        pool.inspect(|pool| _ = pool.used.fetch_add(1, Relaxed));
        Lease { pool, held: 1 }
    }

    /// The right to start one more thread, if one is idle.
    pub fn spare_thread(&self) -> Option<Lease<'a>> {
        let mut lease = Lease { pool: Some(self.limits.threads.as_ref()?), held: 0 };
        lease.resize(1).is_ok().then_some(lease)
    }

    pub fn report(&self, progress: Progress) {
        if let Some(report) = &self.limits.on_progress {
            report(progress);
        }
    }
}

/// A share of a pool, given back when dropped.
pub(crate) struct Lease<'a> {
    pool: Option<&'a Pool>,
    held: usize,
}

impl Lease<'_> {
    /// Changes the share. Ask before allocating: on refusal the share stays as it was.
    pub fn resize(&mut self, wanted: usize) -> Result<(), Stop> {
        if let Some(pool) = self.pool.filter(|_| wanted != self.held) {
            let change = |used: usize| {
                let after = (used - self.held).checked_add(wanted)?;
                (after <= pool.size || after < used).then_some(after)
            };
            pool.used.fetch_update(Relaxed, Relaxed, change).map_err(|_| Stop::Memory)?;
        }
        self.held = wanted;
        Ok(())
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if let Some(pool) = self.pool.filter(|_| self.held > 0) {
            pool.used.fetch_sub(self.held, Relaxed);
        }
    }
}
