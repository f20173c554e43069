//! The loops that `--solution` draws: the one that comes with a board, or else one found for it.
//! For `--by-wall`, the count of all its loops.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use zombie_fences::draw::Picture;
use zombie_fences::{Breakdown, Cancel, Census, Limits, Loop, Progress, Solution, Stop};

use super::{Args, Failure};
use crate::input::Job;
use crate::interrupt;
use crate::options::{Options, takes_escapes};
use crate::output::say;
use crate::progress::StatusLine;

const TICK: Duration = Duration::from_millis(100);

pub enum Found {
    Given(Loop),
    Solved(Solution),
    /// With the words that tell how to read its heat map.
    Counted(Census, String),
    Uncounted(Stop),
}

impl Found {
    pub fn draw_on<'a>(&'a self, picture: Picture<'a>) -> Picture<'a> {
        let picture = picture.note(self.note());
        match self {
            Found::Given(fence) => picture.with_loop(Some(fence)),
            Found::Solved(solution) => picture.with_loop(solution.first()),
            Found::Counted(census, key) => picture.with_heat(census).note(Some(key)),
            Found::Uncounted(_) => picture,
        }
    }

    /// What a reader must be told, who would take the picture for the one solution.
    fn note(&self) -> Option<&'static str> {
        match self {
            Found::Given(_) | Found::Solved(Solution::Unique(_)) | Found::Counted(..) => None,
            Found::Uncounted(_) => Some("not counted"),
            Found::Solved(Solution::Multiple(..)) => Some("one of several loops"),
            Found::Solved(Solution::NoLoop) => Some("no loop"),
            Found::Solved(Solution::Limit { found: Some(_), .. }) => {
                Some("perhaps not the only loop")
            }
            Found::Solved(Solution::Limit { found: None, .. }) => Some("not solved"),
        }
    }

    pub fn is_cut_short(&self) -> bool {
        matches!(self, Found::Solved(Solution::Limit { .. }) | Found::Uncounted(_))
    }
}

pub fn find(
    jobs: &[Job],
    args: &Args,
    options: &Options,
    cancel: &Cancel,
) -> Result<Vec<Found>, Failure> {
    let progress = Arc::new(Mutex::new(None));
    let latest = progress.clone();
    let limits = options.resources().limits().cancel(cancel.clone());
    let limits = limits.on_progress(move |news| _ = latest.lock().map(|mut it| *it = Some(news)));
    let given = jobs
        .iter()
        .map(|job| if args.by_wall { Ok(None) } else { given_loop(job) })
        .collect::<Result<Vec<_>, _>>()?;
    interrupt::set_idle(false);
    let found: Vec<Found> = thread::scope(|scope| {
        let (started, news) = mpsc::channel();
        if !options.quiet && takes_escapes(&io::stderr()) {
            // Without a thread there is no progress to see, and nothing worse.
            let _ = thread::Builder::new().spawn_scoped(scope, || show_progress(news, &progress));
        }
        let pending = jobs.iter().zip(given).take_while(|_| !cancel.is_cancelled());
        let find = |(job, given): (&Job, Option<Loop>)| {
            let _ = started.send(job.index);
            match given {
                Some(fence) => Found::Given(fence),
                None if args.by_wall => count(job, &limits, args.mono),
                None => solve(job, &limits),
            }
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

fn count(job: &Job, limits: &Limits, mono: bool) -> Found {
    /// A longer number is rounded, to fit under a picture.
    const MOST_DIGITS: usize = 15;
    let census = match job.entry.board.query().limits(limits).census(Breakdown::new().by_wall(true))
    {
        Ok(census) => census,
        Err(stop) => return Found::Uncounted(stop),
    };
    let plain = if mono { "black" } else { "blue" };
    let key = format!("thin walls are in few, wide ones in most, and {plain} ones in all");
    let words = match census.total().to_string().as_str() {
        "0" => "no loop".to_owned(),
        "1" => "one loop".to_owned(),
        digits if digits.len() <= MOST_DIGITS => format!("{digits} loops; {key}"),
        digits => {
            format!("about {}.{}e{} loops; {key}", &digits[..1], &digits[1..3], digits.len() - 1)
        }
    };
    Found::Counted(census, words)
}

/// Follows the index of the board in hand, until the sender is gone.
fn show_progress(news: Receiver<u64>, progress: &Mutex<Option<Progress>>) {
    let (mut status, mut index) = (StatusLine::default(), 0);
    loop {
        match news.recv_timeout(TICK) {
            Ok(next) => index = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return status.clear(),
        }
        status.watch(index, progress.lock().ok().and_then(|latest| *latest));
    }
}

fn remark(job: &Job, found: &Found) {
    let Some(note) = found.note() else { return };
    match found {
        Found::Solved(Solution::Limit { stop, .. }) | Found::Uncounted(stop) => {
            say(&format!("{}: {note}: {stop}", place(job)))
        }
        _ => say(&format!("{}: {note}", place(job))),
    }
}

fn place(Job { index, input, entry }: &Job) -> String {
    format!("{input}: line {}: board {}", entry.line, index + 1)
}
