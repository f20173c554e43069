//! One question's account against its [`Limits`]. Long work polls it; only it reads the clock.

pub mod crew;
mod limits;
mod signal;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use limits::Pool;
pub use limits::{Cancel, Limits, Progress, Stop};
pub use signal::{Directive, Signal};

pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    deadline: Option<Instant>,
    /// How another thread of the same question holds this one up, or stops it.
    signal: Option<Arc<Signal>>,
    may_start_threads: bool,
    is_modest: bool,
}

impl<'a> Budget<'a> {
    /// Starts the clock.
    pub fn new(limits: &'a Limits) -> Budget<'a> {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        Budget { limits, deadline, signal: None, may_start_threads: true, is_modest: false }
    }

    /// Whether the work may go on. Costs a look at the clock: poll every few microseconds at most.
    pub fn check(&self) -> Result<(), Stop> {
        let cancelled = self.limits.cancel.as_ref().is_some_and(|cancel| cancel.is_cancelled());
        if cancelled || self.signal.as_ref().is_some_and(|signal| !signal.lets_pass()) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// The same account, for a thread that waits or stops as the signal says.
    pub fn obeying(&self, signal: &Arc<Signal>) -> Budget<'a> {
        Budget { signal: Some(Arc::clone(signal)), ..*self }
    }

    /// The same account, with never a spare thread.
    pub fn alone(&self) -> Budget<'a> {
        Budget { signal: self.signal.clone(), may_start_threads: false, ..*self }
    }

    /// The same account, whose leases leave the last eighth of the memory to others.
    pub fn modest(&self) -> Budget<'a> {
        Budget { signal: self.signal.clone(), is_modest: true, ..*self }
    }

    /// The limits for a question that this one asks on its way: the same, with the time left.
    pub fn rest(&self) -> Limits {
        let time = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        Limits { time, ..self.limits.clone() }
    }

    /// An empty claim on the memory pool, in bytes.
    pub fn memory(&self) -> Lease<'a> {
        Lease { pool: self.limits.memory.as_ref(), held: 0, is_modest: self.is_modest }
    }

    /// Counts the calling thread as at work, whether or not the pool has room.
    pub fn own_thread(&self) -> Lease<'a> {
        let pool = self.limits.threads.as_ref();
        pool.inspect(|pool| _ = pool.used.fetch_add(1, Relaxed));
        Lease { pool, held: 1, is_modest: false }
    }

    /// The right to start one more thread, if one is idle.
    pub fn spare_thread(&self) -> Option<Lease<'a>> {
        let mut lease =
            Lease { pool: Some(self.limits.threads.as_ref()?), held: 0, is_modest: false };
        (self.may_start_threads && lease.resize(1).is_ok()).then_some(lease)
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
    is_modest: bool,
}

impl Lease<'_> {
    /// Changes the share. Ask before allocating: on refusal the share stays as it was.
    pub fn resize(&mut self, wanted: usize) -> Result<(), Stop> {
        if let Some(pool) = self.pool.filter(|_| wanted != self.held) {
            let change = |used: usize| {
                let after = (used - self.held).checked_add(wanted)?;
                let reserve = if self.is_modest { pool.size() / 8 } else { 0 };
                (after <= pool.size() - reserve || after < used).then_some(after)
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
