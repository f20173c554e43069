//! A worker: it takes a parcel of boards, answers them at its desk, and comes back for more.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use zombie_fences::format::Entry;
use zombie_fences::{Limits, Stop};

use super::desk::{Desk, Parcel};
use super::state::{State, Supply};
use super::{Batch, Question, lock, spawn};
use crate::input::{Input, Job, Next};
use crate::interrupt;
use crate::options::Resources;

/// A parcel doubles after one that took less than this, and halves after one that took more.
const PARCEL_TIME: Duration = Duration::from_micros(500);
const MAX_PARCEL_BOARDS: usize = 256;
/// A parcel is full once it has this many cells, posts of loops and bytes of titles.
const MAX_PARCEL_BYTES: usize = 16 << 10;
/// Reading pauses while the answers that wait for a slow board take this many bytes a thread.
const MAX_BACKLOG: usize = 256 << 10;

impl<Q: Question> Batch<Q> {
    pub(super) fn work(&'static self, desk: &Arc<Mutex<Desk>>) -> ! {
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
            let mut gap = (job.index > 0 && self.question.draws()).then_some(b'\n');
            let mut answer = if self.question.streams() {
                // There is no other worker, so once this desk is clear it is this board's turn.
                lock(&self.state).clear(desk);
                let write = |text: &[u8]| lock(&self.state).output.append(text);
                write(gap.take().as_slice());
                self.question.stream(&job.entry, limits, write)
            } else {
                self.question.ask(&job.entry, limits)
            };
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
            answers.text.extend(gap);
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
