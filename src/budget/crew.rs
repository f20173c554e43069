//! Shares out independent jobs among the threads that the budget can spare.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Budget;
use super::limits::Stop;

/// A thread is started for every so many jobs, at most.
const JOBS_PER_THREAD: usize = 3;

/// Does every job, unless a limit comes first. Each thread has `tools` of its own.
pub fn share<J: Send, T>(
    budget: &Budget,
    jobs: Vec<J>,
    tools: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, J) -> Result<(), Stop> + Sync,
) -> Result<(), Stop> {
    let threads = jobs.len() / JOBS_PER_THREAD;
    let queue = Mutex::new(Ok(jobs.into_iter()));
    let next = || lock(&queue).as_mut().ok()?.next();
    let serve = || {
        let mut tools = tools();
        while let Some(job) = next() {
            if let Err(stop) = work(&mut tools, job) {
                *lock(&queue) = Err(stop);
            }
        }
    };
    if threads > 1 {
        thread::scope(|scope| {
            for lease in (1..threads).map_while(|_| budget.spare_thread()) {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || (serve(), drop(lease)));
            }
            serve();
        });
    } else {
        serve();
    }
    lock(&queue).as_ref().map(|_| ()).map_err(|&stop| stop)
}

/// A thread's panic reaches the caller, so poison needs no care.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
