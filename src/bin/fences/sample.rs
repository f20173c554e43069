//! `fences sample`: loops drawn uniformly.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use clap::builder::RangedU64ValueParser;
use zombie_fences::format::{Entry, Json};
use zombie_fences::{Length, Limits, Loop, Sampling, Stop};

use crate::batch::Question;
use crate::options::{Inputs, Look, Options};

#[derive(clap::Args)]
pub struct Args {
    /// Draw this many loops of each board, with replacement
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    loops: usize,
    /// Draw from the loops with this many walls, or from the `longest`
    #[arg(long, value_name = "L", value_parser = length, allow_negative_numbers = true)]
    length: Option<Length>,
    #[command(flatten)]
    pub inputs: Inputs,
}

fn length(text: &str) -> Result<Length, &'static str> {
    match text.parse() {
        Ok(walls) => Ok(Length::Exactly(walls)),
        Err(_) if text == "longest" => Ok(Length::Longest),
        Err(_) => Err("expected a number of walls, or `longest`"),
    }
}

pub struct Sample {
    sampling: Sampling,
    /// `None` for JSON.
    look: Option<Look>,
}

impl Sample {
    pub fn new(args: &Args, options: &Options) -> Sample {
        let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let sampling =
            Sampling::new(seed).loops(args.loops).length(args.length.unwrap_or_default());
        Sample { sampling, look: options.pictures() }
    }
}

impl Question for Sample {
    type Answer = Result<Vec<Loop>, Stop>;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Self::Answer {
        entry.board.query().limits(limits).sample(self.sampling)
    }

    fn stop(answer: &Self::Answer) -> Option<Stop> {
        answer.as_ref().err().copied()
    }

    fn draws(&self) -> bool {
        self.look.is_some()
    }

    fn print(&self, entry: &Entry, answer: &Self::Answer, out: &mut Vec<u8>) -> io::Result<()> {
        let loops = answer.as_deref().unwrap_or_default();
        let mut print =
            |is_first: bool, drawn: Result<Option<&Loop>, Stop>| match (self.look, drawn) {
                (None, _) => {
                    Json::new(&entry.board)
                        .title(entry.title.as_deref())
                        .sample(drawn)
                        .append_to(out);
                    writeln!(out)
                }
                (Some(_), Err(_)) => writeln!(out, "unknown"),
                (Some(_), Ok(None)) => writeln!(out, "none"),
                (Some(look), Ok(fence)) => {
                    let gap = if is_first { "" } else { "\n" };
                    write!(out, "{gap}{}", look.picture(entry).with_loop(fence))
                }
            };
        print(true, answer.as_ref().map(|loops| loops.first()).map_err(|&stop| stop))?;
        loops.iter().skip(1).try_for_each(|fence| print(false, Ok(Some(fence))))
    }
}
