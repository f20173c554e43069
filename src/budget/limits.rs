//! What a caller allows a question to spend, and how it hears of progress.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// Limits on a question. By default there are none, and it runs on the calling thread alone.
///
/// Time counts for each question from its start. Memory and threads are a pool, shared by all the
/// questions that run at once under these limits or their clones: a batch stays within them as a
/// whole, and its last hard board gets the threads that the others have left.
///
/// ```
/// use std::time::Duration;
/// use zombie_fences::{Board, Limits};
/// let limits = Limits::new().time(Duration::from_secs(60)).memory(256 << 20).threads(2);
/// let board = Board::blank(4, 4)?;
/// assert_eq!(board.query().limits(&limits).longest().length(), Some(24));
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Default)]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) memory: Option<Pool>,
    pub(crate) threads: Option<Pool>,
    pub(crate) cancel: Option<Cancel>,
    pub(crate) on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// So much of something, and how much of it is in use.
#[derive(Clone, Debug)]
pub(crate) struct Pool {
    size: Arc<LazyLock<usize, Box<dyn FnOnce() -> usize + Send>>>,
    pub used: Arc<AtomicUsize>,
}

impl Pool {
    fn new(size: impl FnOnce() -> usize + Send + 'static) -> Pool {
        Pool { size: Arc::new(LazyLock::new(Box::new(size))), used: Arc::default() }
    }

    pub fn size(&self) -> usize {
        **self.size
    }
}

impl Limits {
    /// No limits.
    pub const fn new() -> Limits {
        Limits { time: None, memory: None, threads: None, cancel: None, on_progress: None }
    }

    /// Stops a question after this long by the clock.
    #[must_use]
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Stops a question before the engines hold more than this many bytes.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Limits {
        self.memory_with(move || bytes)
    }

    /// As [`memory`](Self::memory), for a limit that takes time to learn: small boards never ask.
    #[must_use]
    pub fn memory_with(self, bytes: impl FnOnce() -> usize + Send + 'static) -> Limits {
        Limits { memory: Some(Pool::new(bytes)), ..self }
    }

    /// Lets hard questions start threads, while fewer than this many are at work.
    #[must_use]
    pub fn threads(self, threads: usize) -> Limits {
        self.threads_with(move || threads)
    }

    /// As [`threads`](Self::threads), for a number that takes time to learn.
    #[must_use]
    pub fn threads_with(self, threads: impl FnOnce() -> usize + Send + 'static) -> Limits {
        Limits { threads: Some(Pool::new(threads)), ..self }
    }

    /// Stops every question once `cancel` is cancelled.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Limits {
        Limits { cancel: Some(cancel), ..self }
    }

    /// Calls `report`, from any thread, whenever a long question has learned more.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Limits {
        Limits { on_progress: Some(Arc::new(report)), ..self }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("time", &self.time)
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// A switch that stops questions from another thread. Clones share it.
///
/// ```
/// let cancel = zombie_fences::Cancel::new();
/// cancel.clone().cancel();
/// assert!(cancel.is_cancelled());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is not yet thrown.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Throws it, for good. Safe in a signal handler.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Which limit ended a question before its answer was proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Stop {
    #[error("the time limit was reached")]
    Time,
    #[error("the memory limit was reached")]
    Memory,
    #[error("the work was cancelled")]
    Cancelled,
}

/// What a question in hand has learned so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The longest loop is closing in.
    #[non_exhaustive]
    Longest {
        /// The length of the best loop so far.
        length: Option<usize>,
        /// No loop is longer than this.
        bound: usize,
    },
    /// A count or a sample is under way. The units are estimates of work: only their ratio tells.
    #[non_exhaustive]
    Count {
        /// The work done.
        done: u64,
        /// The work in all.
        total: u64,
    },
    /// A repair has come to another stage.
    #[non_exhaustive]
    Repair {
        /// The loops of the board as it was given: 0, 1, or 2 for several.
        loops: usize,
        /// The separate conflicts so far.
        conflicts: usize,
        /// The changes of the best repair so far.
        changes: Option<usize>,
    },
}
