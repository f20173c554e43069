//! The loops that `--solution` draws: the one that comes with a board, or else one found for it.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use zombie_fences::{Cancel, Limits, Loop, Solution};

use super::Failure;
use crate::input::Job;
use crate::interrupt;
use crate::options::{Options, takes_escapes};
use crate::output::say;
use crate::progress::StatusLine;

const TICK: Duration = Duration::from_millis(100);

pub enum Found {
    Given(Loop),
    Solved(Solution),
}

impl Found {
    pub fn fence(&self) -> Option<&Loop> {
        match self {
            Found::Given(fence) => Some(fence),
            Found::Solved(solution) => solution.first(),
        }
    }

    /// What a reader must be told, who would take the picture for the one solution.
    pub fn note(&self) -> Option<&'static str> {
        match self {
            Found::Given(_) | Found::Solved(Solution::Unique(_)) => None,
            Found::Solved(Solution::Multiple(..)) => Some("one of several loops"),
            Found::Solved(Solution::NoLoop) => Some("no loop"),
            Found::Solved(Solution::Limit { found: Some(_), .. }) => {
                Some("perhaps not the only loop")
            }
            Found::Solved(Solution::Limit { found: None, .. }) => Some("not solved"),
        }
    }

    pub fn is_cut_short(&self) -> bool {
        matches!(self, Found::Solved(Solution::Limit { .. }))
    }
}

pub fn find(jobs: &[Job], options: &Options, cancel: &Cancel) -> Result<Vec<Found>, Failure> {
    let limits = options.resources().limits().cancel(cancel.clone());
    let given = jobs.iter().map(given_loop).collect::<Result<Vec<_>, _>>()?;
    interrupt::set_idle(false);
    let found: Vec<Found> = thread::scope(|scope| {
        let (started, news) = mpsc::channel();
        if !options.quiet && takes_escapes(&io::stderr()) {
            // Without a thread there is no progress to see, and nothing worse.
            let _ = thread::Builder::new().spawn_scoped(scope, || show_progress(news));
        }
        let pending = jobs.iter().zip(given).take_while(|_| !cancel.is_cancelled());
        let find = |(job, given): (&Job, Option<Loop>)| {
            let _ = started.send(job.index);
            given.map_or_else(|| solve(job, &limits), Found::Given)
        };
        pending.map(find).collect()
    });
    interrupt::set_idle(true);
    if cancel.is_cancelled() {
        return Err(Failure::Interrupted);
    }
    if !options.quiet {
        jobs.iter().zip(&found).for_each(|(job, found)| remark(job, found));
    }
    Ok(found)
}

fn given_loop(job: &Job) -> Result<Option<Loop>, String> {
    let fence = job.entry.loop_posts.clone().map(|posts| Loop::new(&job.entry.board, posts));
    fence.transpose().map_err(|error| format!("{}: its `loop` is wrong: {error}", place(job)))
}

fn solve(job: &Job, limits: &Limits) -> Found {
    Found::Solved(job.entry.board.query().limits(limits).solve())
}

/// Follows the index of the board in hand, until the sender is gone.
fn show_progress(news: Receiver<u64>) {
    let (mut status, mut index) = (StatusLine::default(), 0);
    loop {
        match news.recv_timeout(TICK) {
            Ok(next) => index = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return status.clear(),
        }
        status.watch(index, None);
    }
}

fn remark(job: &Job, found: &Found) {
    let Some(note) = found.note() else { return };
    match found {
        Found::Solved(Solution::Limit { stop, .. }) => {
            say(&format!("{}: {note}: {stop}", place(job)))
        }
        _ => say(&format!("{}: {note}", place(job))),
    }
}

fn place(Job { index, input, entry }: &Job) -> String {
    format!("{input}: line {}: board {}", entry.line, index + 1)
}
