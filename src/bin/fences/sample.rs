//! `fences sample`: loops drawn uniformly.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use clap::builder::RangedU64ValueParser;
use zombie_fences::format::Json;
use zombie_fences::{Length, Limits, Sampling, Stop};

use crate::batch::{self, Manner, Sheet};
use crate::input::Entry;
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

struct Sample {
    sampling: Sampling,
    loops: usize,
    /// `None` for JSON.
    look: Option<Look>,
}

/// Draws loops of every board of the inputs, and ends the process.
pub fn run(args: Args, inputs: Inputs, options: &Options) -> ! {
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let sampling =
        Sampling::new(seed).expecting(args.loops).length(args.length.unwrap_or_default());
    let sample = Sample { sampling, loops: args.loops, look: options.pictures() };
    let manner = Manner { draws: !options.json, is_serial: args.loops > HELD };
    batch::tell(manner, inputs.and(args.inputs), options, |entry, limits, out| {
        sample.draw(entry, limits, out)
    })
}

impl Sample {
    fn draw(&self, entry: &Entry, limits: &Limits, out: &mut Sheet) -> io::Result<Option<Stop>> {
        let mut sample = entry.board.query().limits(limits).sample(self.sampling);
        for index in 0..self.loops {
            let drawn = sample.next();
            if index > 0 && self.look.is_some() {
                writeln!(out)?;
            }
            match (self.look, &drawn) {
                (None, _) => {
                    let json = Json::of(&entry.board).title(entry.title.as_deref());
                    out.json(json.sample(&drawn))?
                }
                (Some(_), Some(Err(_))) => writeln!(out, "unknown")?,
                (Some(_), None) => writeln!(out, "none")?,
                (Some(look), Some(Ok(fence))) => {
                    write!(out, "{}", look.picture(entry).with_loop(Some(fence)))?
                }
            }
            if !matches!(drawn, Some(Ok(_))) {
                return Ok(drawn.and_then(Result::err));
            }
        }
        Ok(None)
    }
}
