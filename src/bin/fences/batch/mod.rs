//! Puts one question to every board, on all cores, whether a board takes a microsecond or an hour.
//!
//! Workers take turns to read a *parcel* of boards, sized to be about half a millisecond of work, so
//! they seldom meet. One slow board would hold up the rest of its parcel and the answers before it.
//! So a *foreman* goes round every few milliseconds: it prints the answers on each desk, puts the
//! boards not yet started back for anyone to take, and hires workers while all are busy. The main
//! thread is the first worker, and a lone board starts no thread at all.
//!
//! Locks are taken in the order `floor`, `state`, a desk. Whichever worker finds the batch done ends
//! the process, since another may be waiting for input that never comes.

mod desk;
mod foreman;
mod state;
mod worker;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, RwLock};
use std::{process, thread};

use zombie_fences::format::Entry;
use zombie_fences::{Cancel, Limits, Stop};

use desk::Desk;
use state::State;

use crate::input::Input;
use crate::interrupt;
use crate::options::{Inputs, Options, Resources, takes_escapes};
use crate::output::Output;

/// What a command asks of each board, and how it prints the answer.
pub trait Question: Send + Sync + 'static {
    type Answer;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Self::Answer;

    /// Whether an answer may be too long to hold. Then the boards go one at a time, to `stream`.
    fn streams(&self) -> bool {
        false
    }

    /// As `ask`, but it may `write` whole lines, which come before those that `print` gives.
    fn stream(&self, entry: &Entry, limits: &Limits, _write: impl FnMut(&[u8])) -> Self::Answer {
        self.ask(entry, limits)
    }

    /// The limit that cut an answer short.
    fn stop(answer: &Self::Answer) -> Option<Stop>;

    /// Whether an answer is a fault, for the exit status.
    fn finds_fault(_answer: &Self::Answer) -> bool {
        false
    }

    /// Whether answers have pictures, and so a blank line between them.
    fn draws(&self) -> bool;

    /// Appends whole lines.
    fn print(&self, entry: &Entry, answer: &Self::Answer, out: &mut Vec<u8>) -> io::Result<()>;
}

/// Answers every board of the inputs, and ends the process.
pub fn run(question: impl Question, inputs: Inputs, options: Options) -> ! {
    let resources = options.resources();
    let cancel = interrupt::listen();
    let desk = Arc::<Mutex<Desk>>::default();
    let state = State::new(Input::new(inputs, &options), Output::new(options.quiet), desk.clone());
    let batch = Batch {
        question,
        resources,
        limits: resources.limits().cancel(cancel.clone()),
        cancel,
        shows_progress: !options.quiet && takes_escapes(&io::stderr()),
        state: Mutex::new(state),
        changed: Condvar::new(),
        floor: RwLock::new(()),
    };
    Box::leak(Box::new(batch)).work(&desk)
}

struct Batch<Q> {
    question: Q,
    resources: Resources,
    limits: Limits,
    cancel: Cancel,
    shows_progress: bool,
    state: Mutex<State>,
    /// Wakes the resting workers.
    changed: Condvar,
    /// Shared by the workers that are solving; held alone by one that needs all the memory.
    floor: RwLock<()>,
}

impl<Q> Batch<Q> {
    fn wake(&self, state: &State) {
        if state.resting > 0 {
            self.changed.notify_all();
        }
    }
}

/// Starts a thread if the system allows one. Its panic ends the process, which would else hang.
fn spawn(task: impl FnOnce() + Send + 'static) -> bool {
    let guarded =
        || panic::catch_unwind(AssertUnwindSafe(task)).unwrap_or_else(|_| process::abort());
    thread::Builder::new().spawn(guarded).is_ok()
}

/// A panic ends the process, so poison needs no care.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
