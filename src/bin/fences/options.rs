//! The options that mean the same for every command.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};
use zombie_fences::draw::TextPicture;
use zombie_fences::format::{Entry, Format};
use zombie_fences::{Limits, Technique};

use crate::machine;

const MIB: usize = 1 << 20;
/// The program itself and its buffers, in MiB: no memory limit can be less.
const LEAST_MEMORY: usize = 8;

#[derive(Args)]
pub struct Inputs {
    /// Files of boards, puzzle addresses or Loopy IDs; `-`, or none at all, is standard input
    #[arg(value_name = "INPUT")]
    pub paths: Vec<PathBuf>,
}

impl Inputs {
    pub fn and(mut self, more: Inputs) -> Inputs {
        self.paths.extend(more.paths);
        self
    }
}

#[derive(Args)]
pub struct Options {
    /// Print each answer as one line of JSON, where it is not a picture file
    #[arg(long, global = true)]
    pub json: bool,

    /// Read this format [default: recognised from the content]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = formats())]
    pub from: Option<Format>,

    /// Give each board this long by the clock [default: no limit; `judge` gives a run 5 s]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,

    /// Keep the whole process within this memory [default: half of the machine's]
    #[arg(long, global = true, value_name = "MIB", value_parser = mebibytes)]
    #[arg(allow_negative_numbers = true)]
    memory_limit: Option<usize>,

    /// Work on this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = thread_count)]
    #[arg(allow_negative_numbers = true)]
    threads: Option<usize>,

    /// Repeat the random choices of `sample`, `generate` or `judge` [default: fresh; 0 for `judge`]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,

    /// Colour the pictures; `auto` does on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,

    /// Draw the pictures in ASCII
    #[arg(long, global = true)]
    ascii: bool,

    /// Print nothing on standard error but errors
    #[arg(long, short, global = true)]
    pub quiet: bool,
}

/// What the process may use, with the defaults filled in.
#[derive(Clone, Copy)]
pub struct Resources {
    pub time: Option<Duration>,
    pub memory_mib: usize,
    pub threads: usize,
}

/// How pictures are drawn.
#[derive(Clone, Copy)]
pub struct Look {
    color: bool,
    pub ascii: bool,
}

impl Options {
    pub fn resources(&self) -> Resources {
        let memory_mib =
            self.memory_limit.unwrap_or_else(|| LEAST_MEMORY.max(machine::memory() / MIB / 2));
        // Each thread needs a stack, a heap and room for its answers, outside the engines' count.
        let threads = self.threads.unwrap_or_else(machine::cores).min(memory_mib / 4);
        Resources { time: self.time_limit, memory_mib, threads }
    }

    /// How pictures are drawn; `None` if the answers are JSON.
    pub fn pictures(&self) -> Option<Look> {
        (!self.json).then(|| self.look())
    }

    /// Whether boards may be written in this format.
    pub fn agree_with(&self, format: Format) -> Result<(), String> {
        match self.json && format != Format::Json {
            true => Err(format!("`--json` contradicts `--to {}`", format.name())),
            false => Ok(()),
        }
    }

    pub fn look(&self) -> Look {
        let color = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
                !declined && takes_escapes(&io::stdout())
            }
        };
        Look { color, ascii: self.ascii }
    }
}

impl Resources {
    /// The limits for the library, which gets the memory that the rest of the process leaves.
    pub fn limits(self) -> Limits {
        let memory = self.memory_mib.saturating_mul(MIB);
        let allowance = 6 * MIB + memory / 8;
        let limits = Limits::new().memory(memory - allowance).threads(self.threads);
        match self.time {
            Some(time) => limits.time(time),
            None => limits,
        }
    }
}

impl Look {
    /// The title as a picture has it, for an answer that opens with words.
    pub fn write_title(self, entry: &Entry, out: &mut Vec<u8>) -> io::Result<()> {
        let picture = entry.title.as_ref().map(|_| self.picture(entry).to_string());
        picture.iter().flat_map(|it| it.lines().next()).try_for_each(|line| writeln!(out, "{line}"))
    }

    pub fn picture(self, entry: &Entry) -> TextPicture<'_> {
        let picture = TextPicture::new(&entry.board).caption(entry.title.as_deref());
        picture.color(self.color).ascii(self.ascii)
    }
}

/// Whether a stream is a terminal that understands ANSI escapes.
pub fn takes_escapes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn formats() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL, Format::name)
}

pub fn techniques() -> impl TypedValueParser<Value = Technique> {
    one_of(Technique::ALL, Technique::name)
}

/// A choice among things that have names.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&it| name(it)))
        .try_map(move |word| all.iter().copied().find(|&it| name(it) == word).ok_or("no such name"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    /// Over thirty years, and far from where any clock overflows.
    const FOR_EVER: f64 = 1e9;
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::from_secs_f64(seconds.min(FOR_EVER))),
        _ => Err("expected a number of seconds above 0, such as 10 or 0.5"),
    }
}

fn mebibytes(text: &str) -> Result<usize, String> {
    let mebibytes = text.parse().ok().filter(|&mebibytes| mebibytes >= LEAST_MEMORY);
    mebibytes.ok_or_else(|| format!("expected a whole number of MiB, at least {LEAST_MEMORY}"))
}

fn thread_count(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&threads| threads > 0).ok_or("expected a whole number, at least 1")
}
