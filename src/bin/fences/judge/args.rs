//! The options of `fences judge`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use zombie_fences::Board;
use zombie_fences::format::{Entry, Format};
use zombie_fences::judge::Rules;

use super::allowance::Allowance;
use crate::options::formats;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_help_heading = "Judging")]
#[command(override_usage = "fences judge [OPTIONS] [INPUT]... -- PROGRAM [ARG]...
       fences judge [OPTIONS] [INPUT]... --write DIR
       fences judge [OPTIONS] [INPUT]... --package DIR")]
pub struct Args {
    /// Run nothing, and write the tests as .in and .ans files under DIR/data
    #[arg(long, value_name = "DIR", conflicts_with = "program")]
    pub write: Option<PathBuf>,

    /// Run nothing, and write the whole problem in the ICPC package format, with any INPUT added
    #[arg(long, value_name = "DIR", conflicts_with_all = ["program", "write"])]
    pub package: Option<PathBuf>,

    /// Put a certificate for every answer in the package, for `fences verify DIR/certificates`
    #[arg(long, requires = "package", conflicts_with_all = ["program", "write"])]
    pub certify: bool,

    /// Give the program its boards in this format
    #[arg(long, value_name = "FORMAT", value_parser = formats(), default_value = "icpc")]
    pub to: Format,

    /// The cells a side: one number, or the least and the most [default: 1..6]
    #[arg(long, value_name = "A..B")]
    #[arg(value_parser = |text: &str| range(text, 1..=Board::MAX_SIDE))]
    sides: Option<RangeInclusive<usize>>,

    /// The clues to use: one number, or the least and the most [default: 0..3]
    #[arg(long, value_name = "A..B")]
    #[arg(value_parser = |text: &str| range(text, 0..=4))]
    clues: Option<RangeInclusive<usize>>,

    /// Leave out the boards that have no clue at all
    #[arg(long)]
    pub no_blank: bool,

    /// Follow the edge cases with this many random boards
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1000)]
    pub boards: usize,

    /// Put at most this many boards in one run, or one file
    #[arg(long, value_name = "N", default_value = "25")]
    pub per_run: NonZeroUsize,

    #[command(flatten)]
    pub allowance: Allowance,

    /// Go on after a failure, and end with a table by group
    #[arg(long, conflicts_with_all = ["write", "package"])]
    pub keep_going: bool,

    /// Use these boards instead: files, puzzle addresses or Loopy IDs; `-` is standard input
    #[arg(value_name = "INPUT", help_heading = "Arguments")]
    pub paths: Vec<PathBuf>,

    /// The program and its arguments. It has 5 s a run, unless --time-limit says otherwise
    #[arg(last = true, required_unless_present_any = ["write", "package"])]
    #[arg(help_heading = "Arguments")]
    pub program: Vec<OsString>,
}

impl Args {
    pub fn rules(&self) -> Result<Rules, String> {
        let sides = self.sides.clone().unwrap_or(1..=6);
        let least = *sides.start();
        let smallest = Entry::new(Board::blank(least, least).map_err(|error| error.to_string())?);
        self.to.write(&smallest).map_err(|error| format!("{error}; choose other `--sides`"))?;
        if self.to == Format::Grid && least == 1 {
            return Err(
                "a `grid` one cell wide can look like a header; choose other `--sides`".into()
            );
        }
        let rules =
            Rules::new(sides, self.clues.clone().unwrap_or(0..=3)).expect("they were parsed");
        Ok(rules.square(self.to == Format::Icpc).no_blank(self.no_blank).per_run(self.per_run))
    }

    /// Only the rules that the options spell out, with none of the contest's in place of the rest.
    pub fn asked_rules(&self) -> Rules {
        let sides = self.sides.clone().unwrap_or(1..=Board::MAX_SIDE);
        let rules = Rules::new(sides, self.clues.clone().unwrap_or(0..=4));
        rules.expect("they were parsed").no_blank(self.no_blank)
    }
}

const EXAMPLES: &str = "\
Examples:
  fences judge -- ./my-solution
  fences judge --time-limit 10 -n 200 -- python3 solution.py
  fences judge --to sized --sides 1..20 --per-run 1 -n 100 -- ./my-solution
  fences judge --write zombie-fences
  fences judge --sides 1..20 --package zombiefences";

fn range(text: &str, allowed: RangeInclusive<usize>) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let number = |text: &str| text.parse().ok().filter(|number| allowed.contains(number));
    match (number(least), number(most)) {
        (Some(least), Some(most)) if least <= most => Ok(least..=most),
        _ => {
            let (least, most) = allowed.into_inner();
            Err(format!("expected a number, or a rising range within {least}..{most}"))
        }
    }
}
