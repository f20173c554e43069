//! `fences longest`: the length of the longest loop, as a contest judge expects it.

use std::io::{self, Write};

use zombie_fences::format::{Entry, Json};
use zombie_fences::{Limits, Longest as Answer, Stop};

use crate::batch::Question;
use crate::options::{Inputs, Look, Options};
use crate::progress::Range;

#[derive(clap::Args)]
pub struct Args {
    /// Draw each board with its longest loop
    #[arg(long)]
    pub show: bool,
    #[command(flatten)]
    pub inputs: Inputs,
}

pub enum Longest {
    Length,
    Picture(Look),
    Json,
}

impl Longest {
    pub fn new(show: bool, options: &Options) -> Longest {
        match (options.json, show) {
            (true, _) => Longest::Json,
            (false, true) => Longest::Picture(options.look()),
            (false, false) => Longest::Length,
        }
    }
}

impl Question for Longest {
    type Answer = Answer;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Answer {
        entry.board.query().limits(limits).longest()
    }

    fn stop(answer: &Answer) -> Option<Stop> {
        if let Answer::Limit { stop, .. } = answer { Some(*stop) } else { None }
    }

    fn draws(&self) -> bool {
        matches!(self, Longest::Picture(_))
    }

    fn print(&self, entry: &Entry, answer: &Answer, out: &mut Vec<u8>) -> io::Result<()> {
        match self {
            Longest::Length => print_length(answer, out)?,
            Longest::Picture(look) => {
                write!(out, "{}", look.picture(entry).with_loop(answer.best()))?;
                print_length(answer, out)?;
            }
            Longest::Json => {
                Json::new(&entry.board).title(entry.title.as_deref()).longest(answer).append_to(out)
            }
        }
        out.write_all(b"\n")
    }
}

fn print_length(answer: &Answer, out: &mut Vec<u8>) -> io::Result<()> {
    match answer {
        Answer::Optimal(best) => {
            out.write_all(itoa::Buffer::new().format(best.length()).as_bytes())
        }
        Answer::NoLoop => out.write_all(b"-1"),
        &Answer::Limit { bound, .. } => write!(out, "{}", Range { length: answer.length(), bound }),
    }
}
