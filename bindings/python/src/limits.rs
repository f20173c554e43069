//! Running the library within limits, without the GIL, and with an ear for Ctrl-C.
//!
//! Python runs a signal's handler only when its main thread asks. So the work goes to another
//! thread, while the caller's asks now and then and cancels the work if the handler raises.

use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use pyo3::prelude::*;
use zombie_fences::{Cancel, Limits, machine};

use crate::errors::invalid;

/// How long a signal may go unnoticed.
const PATIENCE: Duration = Duration::from_millis(20);
/// Up to this many cells, most questions take less time than starting a thread does.
const SMALL: usize = 100;
/// How long such a question may keep the caller's thread, before it starts again on its own.
const FIRST_TRY: Duration = Duration::from_millis(5);

/// The default limit, in bytes.
static MEMORY: LazyLock<usize> = LazyLock::new(|| machine::memory() / 2);
/// The pools of all the questions that set no limits of their own, as the program has them.
static MACHINE: LazyLock<Limits> =
    LazyLock::new(|| Limits::new().memory(*MEMORY).threads(machine::cores()));

/// What one question may spend.
#[pyclass(frozen, module = "zombie_fences._native")]
pub struct Allowance {
    pools: Limits,
    time: Duration,
    /// The size of the pool of memory, which a list of answers may not outgrow either.
    pub memory: usize,
}

#[pymethods]
impl Allowance {
    #[new]
    #[pyo3(signature = (*, time_limit=None, memory_limit=None, threads=None))]
    fn new(
        time_limit: Option<f64>,
        memory_limit: Option<f64>,
        threads: Option<isize>,
    ) -> PyResult<Allowance> {
        let mut allowance =
            Allowance { pools: MACHINE.clone(), time: Duration::MAX, memory: *MEMORY };
        if let Some(seconds) = time_limit {
            let seconds = positive("time_limit", seconds)?;
            allowance.time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        }
        if let Some(mib) = memory_limit {
            let bytes = positive("memory_limit", mib)? * f64::from(1 << 20);
            allowance.memory = (bytes as usize).min(machine::address_space() / 2);
            allowance.pools = allowance.pools.memory(allowance.memory);
        }
        if let Some(threads) = threads {
            positive("threads", threads as f64)?;
            allowance.pools =
                allowance.pools.threads(threads.unsigned_abs().min(machine::most_threads()));
        }
        Ok(allowance)
    }
}

fn positive(name: &str, number: f64) -> PyResult<f64> {
    if number > 0.0 {
        Ok(number)
    } else {
        Err(invalid(format!("{name} must be more than 0, not {number}")))
    }
}

impl Allowance {
    pub fn limits(&self) -> Limits {
        self.pools.clone().time(self.time)
    }

    /// The result of `work` on a board of so many cells, or what a signal's handler raised.
    pub fn run<T: Send>(
        &self,
        py: Python,
        cells: usize,
        work: impl Fn(&Limits) -> T + Sync,
    ) -> PyResult<T> {
        py.detach(|| {
            let start = Instant::now();
            if cells <= SMALL {
                let answer = work(&self.limits().time(self.time.min(FIRST_TRY)));
                if start.elapsed() < FIRST_TRY || self.time <= FIRST_TRY {
                    return Ok(answer);
                }
            }
            watched(self.limits().time(self.time.saturating_sub(start.elapsed())), &work)
        })
    }
}

fn watched<T: Send>(limits: Limits, work: impl FnOnce(&Limits) -> T + Send) -> PyResult<T> {
    let cancel = Cancel::new();
    let limits = limits.cancel(cancel.clone());
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the work ends, in whatever way.
        let (working, ended) = mpsc::channel::<()>();
        let worker = thread::Builder::new().spawn_scoped(scope, move || {
            let _working = working;
            work(&limits)
        })?;
        receive(|patience| ended.recv_timeout(patience)).inspect_err(|_| cancel.cancel())?;
        Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

/// Waits for a channel's next item, or its end, or a signal's exception. Call it without the GIL.
pub fn receive<T>(wait: impl Fn(Duration) -> Result<T, RecvTimeoutError>) -> PyResult<Option<T>> {
    loop {
        match wait(PATIENCE) {
            // There is nobody to ask if the interpreter is ending.
            Err(RecvTimeoutError::Timeout) => {
                Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))?
            }
            item_or_end => return Ok(item_or_end.ok()),
        }
    }
}
