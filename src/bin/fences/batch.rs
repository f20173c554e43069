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

use std::collections::BTreeMap;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{process, thread};

use zombie_fences::format::Entry;
use zombie_fences::{Cancel, Limits, Stop};

use crate::desk::{Desk, Parcel};
use crate::input::{Input, Job, Next};
use crate::options::{Inputs, Options, Resources, takes_escapes};
use crate::output::Output;
use crate::{Exit, interrupt};

/// A parcel doubles after one that took less than this, and halves after one that took more.
const PARCEL_TIME: Duration = Duration::from_micros(500);
const MAX_PARCEL_BOARDS: usize = 256;
/// A parcel is full once it has this many cells, posts of loops and bytes of titles.
const MAX_PARCEL_BYTES: usize = 16 << 10;
/// Reading pauses while the answers that wait for a slow board take this many bytes a thread.
const MAX_BACKLOG: usize = 256 << 10;
/// The foreman's pause between rounds starts at the first and doubles up to the second.
const PAUSES: [Duration; 2] = [Duration::from_micros(500), Duration::from_millis(16)];

/// What a command asks of each board, and how it prints the answer.
pub trait Question: Send + Sync + 'static {
    type Answer;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Self::Answer;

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
    let state = State {
        supply: Supply::Free(Box::new(Input::new(inputs, &options))),
        put_back: BTreeMap::new(),
        output: Output::new(options.quiet),
        desks: vec![desk.clone()],
        busy: 0,
        resting: 0,
        parcels: 0,
        has_foreman: false,
    };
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

struct State {
    supply: Supply,
    /// Boards taken off desks, by the index of the first.
    put_back: BTreeMap<u64, Parcel>,
    output: Output,
    desks: Vec<Arc<Mutex<Desk>>>,
    /// The workers that have a parcel, and those that wait for `changed`.
    busy: usize,
    resting: usize,
    /// The parcels begun so far.
    parcels: u64,
    has_foreman: bool,
}

enum Supply {
    Free(Box<Input>),
    /// A worker has taken the input, and is reading.
    Taken,
    Ended,
    Failed(String),
}

impl<Q: Question> Batch<Q> {
    fn work(&'static self, desk: &Arc<Mutex<Desk>>) -> ! {
        let mut limits = self.limits.clone();
        if self.shows_progress {
            let desk = desk.clone();
            limits = limits.on_progress(move |progress| lock(&desk).progress = Some(progress));
        }
        // Two, so that the first parcel shows whether its board is the only one.
        let mut size = 2;
        let mut state = lock(&self.state);
        loop {
            let parcel;
            (state, parcel) = self.next_parcel(state, size);
            state.busy += 1;
            state.parcels += 1;
            let sole_parcel = (state.busy == 1).then_some(state.parcels);
            let is_last_board = parcel.len() == 1 && matches!(state.supply, Supply::Ended);
            if !state.has_foreman && (self.shows_progress || !is_last_board) {
                state.has_foreman = spawn(|| self.supervise());
            }
            lock(desk).waiting = parcel;
            self.wake(&state);
            drop(state);

            let start = Instant::now();
            self.answer_all(desk, &limits, sole_parcel);
            size = if start.elapsed() < PARCEL_TIME { 2 * size } else { size / 2 };
            size = size.clamp(1, MAX_PARCEL_BOARDS);

            state = lock(&self.state);
            state.busy -= 1;
            state.clear(desk);
            if !state.has_foreman {
                state.output.flush();
            }
        }
    }

    /// Up to `size` boards, the earliest to be had. Ends the process if the batch is done.
    fn next_parcel<'a>(
        &'a self,
        mut state: MutexGuard<'a, State>,
        size: usize,
    ) -> (MutexGuard<'a, State>, Parcel) {
        let mut may_wait = false;
        loop {
            let cancelled = self.cancel.is_cancelled();
            if state.busy == 0 {
                state.end_if_done(cancelled);
            }
            if !cancelled && let Some(parcel) = state.take_put_back(size) {
                return (state, parcel);
            }
            let has_room =
                state.output.backlog() < MAX_BACKLOG.saturating_mul(self.resources.threads);
            let input = if has_room && !cancelled { state.take_input() } else { None };
            if input.is_none() || may_wait {
                state.output.flush();
                if state.busy == 0 {
                    interrupt::set_idle(true);
                    state.end_if_done(self.cancel.is_cancelled());
                }
            }
            let Some(input) = input else {
                state.resting += 1;
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.resting -= 1;
                continue;
            };
            drop(state);
            let (parcel, supply) = read_parcel(input, size, may_wait);
            state = lock(&self.state);
            state.supply = supply;
            if !parcel.is_empty() {
                interrupt::set_idle(false);
                return (state, parcel);
            }
            may_wait = true;
        }
    }

    /// Answers the boards on a desk. `sole_parcel` is their parcel's number, if it began alone.
    fn answer_all(&self, desk: &Mutex<Desk>, limits: &Limits, sole_parcel: Option<u64>) {
        let mut floor = self.floor.read();
        let mut next = lock(desk).start();
        while let Some(job) = next {
            let mut answer = self.question.ask(&job.entry, limits);
            // Memory is shared, but an answer must not depend on what else was running.
            if Q::stop(&answer) == Some(Stop::Memory)
                && sole_parcel != Some(lock(&self.state).parcels)
            {
                drop(floor);
                let alone = self.floor.write();
                if !self.cancel.is_cancelled() {
                    drop(answer);
                    answer = self.question.ask(&job.entry, limits);
                }
                drop(alone);
                floor = self.floor.read();
            }
            let mut desk = lock(desk);
            let answers = desk.finish(&job);
            if job.index > 0 && self.question.draws() {
                answers.text.push(b'\n');
            }
            self.question.print(&job.entry, &answer, &mut answers.text).expect("a Vec takes all");
            answers.has_fault |= Q::finds_fault(&answer);
            if let Some(stop) = Q::stop(&answer) {
                answers.limits.push(self.describe(&job, stop));
            }
            next = if self.cancel.is_cancelled() { None } else { desk.start() };
        }
    }

    #[cold]
    fn describe(&self, job: &Job, stop: Stop) -> String {
        let Resources { time, memory_mib, .. } = self.resources;
        let reason = match (stop, time) {
            (Stop::Time, Some(time)) => format!("at the time limit of {} s", time.as_secs_f64()),
            (Stop::Memory, _) => format!("at the memory limit of {memory_mib} MiB"),
            _ => "by Ctrl-C".to_owned(),
        };
        let Job { index, input, entry: Entry { board, line, .. } } = job;
        let (number, rows, cols) = (index + 1, board.rows(), board.cols());
        format!("{input}: line {line}: board {number} ({rows}x{cols}) was stopped {reason}")
    }

    /// The foreman's rounds.
    fn supervise(&'static self) {
        let mut pause = PAUSES[0];
        loop {
            thread::sleep(pause);
            pause = PAUSES[1].min(2 * pause);
            let mut state = lock(&self.state);
            state.desks.clone().iter().for_each(|desk| state.clear(desk));
            state.output.flush();
            if self.shows_progress {
                state.show_progress();
            }
            if matches!(state.supply, Supply::Free(_)) || !state.put_back.is_empty() {
                self.wake(&state);
                self.hire(&mut state);
            }
        }
    }

    /// Doubles the workers, if all are busy and there are threads to spare.
    fn hire(&'static self, state: &mut State) {
        let hired = state.desks.len();
        if state.busy < hired {
            return;
        }
        for _ in hired..self.resources.threads.min(2 * hired) {
            let desk = Arc::<Mutex<Desk>>::default();
            let theirs = desk.clone();
            if spawn(move || self.work(&theirs)) {
                state.desks.push(desk);
            }
        }
    }

    fn wake(&self, state: &State) {
        if state.resting > 0 {
            self.changed.notify_all();
        }
    }
}

impl State {
    /// Prints the answers on a desk, and puts back the boards that have not been started.
    fn clear(&mut self, desk: &Mutex<Desk>) {
        let (answers, waiting) = lock(desk).clear();
        self.output.accept(answers);
        self.put_back(waiting);
    }

    fn put_back(&mut self, parcel: Parcel) {
        if let Some(first) = parcel.front() {
            self.put_back.insert(first.index, parcel);
        }
    }

    fn take_put_back(&mut self, size: usize) -> Option<Parcel> {
        let (_, mut parcel) = self.put_back.pop_first()?;
        self.put_back(parcel.split_off(size.min(parcel.len())));
        Some(parcel)
    }

    fn take_input(&mut self) -> Option<Box<Input>> {
        match std::mem::replace(&mut self.supply, Supply::Taken) {
            Supply::Free(input) => Some(input),
            other => {
                self.supply = other;
                None
            }
        }
    }

    /// For when no worker is busy.
    fn end_if_done(&mut self, cancelled: bool) {
        match &self.supply {
            Supply::Failed(message) if cancelled || self.put_back.is_empty() => {
                self.output.end(Exit::BadInput, Some(message))
            }
            _ if cancelled => self.output.end(Exit::Limit, None),
            Supply::Ended if self.put_back.is_empty() => self.output.end(Exit::Answered, None),
            _ => {}
        }
    }

    fn show_progress(&mut self) {
        let in_hand = self.desks.iter().filter_map(|desk| {
            let desk = lock(desk);
            Some((desk.in_hand?, desk.progress))
        });
        match in_hand.min_by_key(|&(index, _)| index) {
            Some((index, progress)) => self.output.status.watch(index, progress),
            None => self.output.status.clear(),
        }
    }
}

/// Reads up to `size` boards. It waits only for the first, and only if it may.
fn read_parcel(mut input: Box<Input>, size: usize, may_wait: bool) -> (Parcel, Supply) {
    let mut parcel = Parcel::with_capacity(size);
    let mut bytes = 0;
    while parcel.len() < size && bytes < MAX_PARCEL_BYTES {
        match input.next(may_wait && parcel.is_empty()) {
            Next::Job(job) => {
                let Entry { board, title, loop_posts, .. } = &job.entry;
                bytes += board.rows() * board.cols() + title.as_ref().map_or(0, String::len);
                bytes += loop_posts.as_ref().map_or(0, Vec::len);
                parcel.push_back(job);
            }
            Next::NotYet => break,
            Next::End => return (parcel, Supply::Ended),
            Next::Failed(message) => return (parcel, Supply::Failed(message)),
        }
    }
    (parcel, Supply::Free(input))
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
