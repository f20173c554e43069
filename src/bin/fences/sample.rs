//! `fences sample`: loops drawn uniformly.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use clap::builder::RangedU64ValueParser;
use zombie_fences::format::{Entry, Json};
use zombie_fences::{Length, Limits, Loop, Sampling, Stop};

use crate::batch::Question;
use crate::options::{Inputs, Look, Options};

/// Up to so many loops of a board are held until its turn comes. More are printed as they are drawn.
const HELD: usize = 32;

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
    loops: usize,
    /// `None` for JSON.
    look: Option<Look>,
}

impl Sample {
    pub fn new(args: &Args, options: &Options) -> Sample {
        let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let sampling =
            Sampling::new(seed).expecting(args.loops).length(args.length.unwrap_or_default());
        Sample { sampling, loops: args.loops, look: options.pictures() }
    }

    fn print_one(
        &self,
        entry: &Entry,
        drawn: &Option<Result<Loop, Stop>>,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        match (self.look, drawn) {
            (None, _) => {
                Json::new(&entry.board).title(entry.title.as_deref()).sample(drawn).append_to(out);
                writeln!(out)
            }
            (Some(_), Some(Err(_))) => writeln!(out, "unknown"),
            (Some(_), None) => writeln!(out, "none"),
            (Some(look), Some(Ok(fence))) => {
                write!(out, "{}", look.picture(entry).with_loop(Some(fence)))
            }
        }
    }
}

impl Question for Sample {
    /// The text that is still to be printed, and the limit that cut it short.
    type Answer = (Vec<u8>, Option<Stop>);

    fn ask(&self, entry: &Entry, limits: &Limits) -> Self::Answer {
        let mut text = Vec::new();
        let (_, stop) = self.stream(entry, limits, |part| text.extend_from_slice(part));
        (text, stop)
    }

    fn streams(&self) -> bool {
        self.loops > HELD
    }

    fn stream(&self, entry: &Entry, limits: &Limits, mut write: impl FnMut(&[u8])) -> Self::Answer {
        let mut sample = entry.board.query().limits(limits).sample(self.sampling);
        let mut text = Vec::new();
        for index in 0..self.loops {
            let drawn = sample.next();
            text.clear();
            text.extend((index > 0 && self.draws()).then_some(b'\n'));
            self.print_one(entry, &drawn, &mut text).expect("a Vec takes all");
            write(&text);
            if !matches!(drawn, Some(Ok(_))) {
                return (Vec::new(), drawn.and_then(Result::err));
            }
        }
        (Vec::new(), None)
    }

    fn stop(&(_, stop): &Self::Answer) -> Option<Stop> {
        stop
    }

    fn draws(&self) -> bool {
        self.look.is_some()
    }

    fn print(&self, _: &Entry, (text, _): &Self::Answer, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(text)
    }
}
