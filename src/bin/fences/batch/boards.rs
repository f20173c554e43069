//! The batch whose jobs are the boards of the input.

use std::io::{self, Write};

use zombie_fences::{AnyBoard, Limits, Stop};

use super::{Batch, Sheet};
use crate::input::{Entry, Input, Job};
use crate::options::{Inputs, Options, Resources};
use crate::output::Output;
use crate::{Exit, interrupt};

/// What a command asks of each board, and how it prints the answer.
pub trait Question: Sync {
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

    /// Writes whole lines.
    fn print(&self, entry: &Entry, answer: &Self::Answer, out: &mut Sheet) -> io::Result<()>;
}

/// Puts a question to every board of the inputs, and ends the process.
pub fn ask<Q: Question>(question: Q, inputs: Inputs, options: &Options) -> ! {
    let manner = Manner { draws: question.draws(), is_serial: false };
    tell(manner, inputs, options, |entry, limits, out| {
        let answer = question.ask(entry, limits);
        question.print(entry, &answer, out)?;
        if Q::finds_fault(&answer) {
            out.note(Exit::Fault);
        }
        Ok(Q::stop(&answer))
    })
}

pub struct Manner {
    /// Whether answers have pictures, and so a blank line between them.
    pub draws: bool,
    /// Whether answers are so long that the boards had better go one at a time.
    pub is_serial: bool,
}

/// As [`ask`], for an answer that is written while it is found. It gives the limit that it met.
pub fn tell(
    manner: Manner,
    inputs: Inputs,
    options: &Options,
    answer: impl Fn(&Entry, &Limits, &mut Sheet) -> io::Result<Option<Stop>> + Sync,
) -> ! {
    tell_numbered(manner, inputs, options, |_, entry, limits, out| answer(entry, limits, out))
}

/// The same, with each board's number, from 1.
pub fn tell_numbered(
    manner: Manner,
    inputs: Inputs,
    options: &Options,
    answer: impl Fn(usize, &Entry, &Limits, &mut Sheet) -> io::Result<Option<Stop>> + Sync,
) -> ! {
    tell_jobs(manner, "", inputs, options, |job, limits, out| {
        answer(job.index as usize + 1, &job.entry, limits, out)
    })
}

/// The same, with all that is known of each board, and with a text to follow the last answer.
pub fn tell_jobs(
    Manner { draws, is_serial }: Manner,
    ending: &str,
    inputs: Inputs,
    options: &Options,
    answer: impl Fn(&Job, &Limits, &mut Sheet) -> io::Result<Option<Stop>> + Sync,
) -> ! {
    let resources = options.resources();
    let work = &|job: &Job, limits: &Limits, out: &mut Sheet| {
        if draws && job.index > 0 {
            out.write_all(b"\n")?;
        }
        let stop = answer(job, limits, out)?;
        if let Some(stop) = stop {
            out.note(Exit::Limit);
            if !options.quiet {
                out.remark(describe(job, stop, resources));
            }
        }
        Ok(stop)
    };
    let batch = Batch { work, resources, cancel: interrupt::listen(), is_serial, ending };
    run(batch, Input::new(inputs, options))
}

/// Not generic, so that it is compiled once.
fn run(batch: Batch<Job>, mut input: Input) -> ! {
    batch.run(Output::new(), |may_wait| input.next(may_wait))
}

#[cold]
fn describe(job: &Job, stop: Stop, resources: Resources) -> String {
    let reason = match (stop, resources.time) {
        (Stop::Time, Some(time)) => format!("at the time limit of {} s", time.as_secs_f64()),
        (Stop::Memory, _) => format!("at the memory limit of {} MiB", resources.memory_mib()),
        _ => "by Ctrl-C".to_owned(),
    };
    let size = match &job.entry.board {
        AnyBoard::Squares(board) => format!("{}x{}", board.rows(), board.cols()),
        AnyBoard::Map(map) => format!("{} cells", map.cells().len()),
    };
    format!("{} ({size}) was stopped {reason}", job.place())
}

impl super::Job for Job {
    fn bulk(&self) -> usize {
        let Entry { board, title, loop_posts, .. } = &self.entry;
        let extras =
            title.as_ref().map_or(0, String::len) + loop_posts.as_ref().map_or(0, Vec::len);
        extras.max(match board {
            AnyBoard::Squares(board) => board.rows() * board.cols(),
            AnyBoard::Map(map) => map.cells().len() + map.posts().len(),
        })
    }

    fn name(&self) -> String {
        format!("board {}", self.index + 1)
    }
}
