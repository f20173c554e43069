//! The options that mean the same for every command.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use anstream::AutoStream;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};
use zombie_fences::draw::TextPicture;
use zombie_fences::format::Format;
use zombie_fences::{Limits, Technique, machine};

use crate::input::Entry;

const MIB: usize = 1 << 20;
/// The program itself and its buffers, in MiB: no memory limit can be less.
const LEAST_MEMORY: usize = 8;

/// With so many MiB for each thread, what their heaps keep back is too little to matter.
const AMPLE_MEMORY: usize = 512;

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

    /// Read this too as a blank cell, such as 4, 5 or ' '
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    pub blank: Option<String>,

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

    /// Repeat the random choices of `sample` or `generate` [default: fresh], or of `repair` or `judge` [default: 0]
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

/// What the process may use. The machine is asked only when it matters, which it never does for a
/// few small boards, and asking takes longer than they do.
#[derive(Clone, Copy)]
pub struct Resources {
    pub time: Option<Duration>,
    memory_mib: Option<usize>,
    threads: Option<usize>,
}

/// How pictures are drawn.
#[derive(Clone, Copy)]
pub struct Look {
    pub color: bool,
    pub ascii: bool,
}

impl Options {
    pub fn resources(&self) -> Resources {
        Resources { time: self.time_limit, memory_mib: self.memory_limit, threads: self.threads }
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
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        };
        Look { color, ascii: self.ascii }
    }
}

impl Resources {
    pub fn memory_mib(self) -> usize {
        static MACHINE: LazyLock<usize> = LazyLock::new(machine::memory);
        let wanted = self.memory_mib.unwrap_or_else(|| *MACHINE / MIB / 2);
        wanted.min(machine::address_space() / MIB / 2).max(LEAST_MEMORY)
    }

    pub fn threads(self) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(machine::cores);
        match self.threads.unwrap_or_else(|| *CORES) {
            1 => 1,
            threads => {
                if self.memory_mib() / threads < AMPLE_MEMORY {
                    share_one_heap();
                }
                // Each needs a stack and room for its answers, outside the engines' count.
                threads.min(self.memory_mib() / 4).min(machine::most_threads())
            }
        }
    }

    /// The bytes that the rest of the process leaves to the library.
    pub fn for_engines(self) -> usize {
        let memory = self.memory_mib().saturating_mul(MIB);
        memory - memory / 8 - 6 * MIB
    }

    /// The most bytes of text for one board, under a limit that was asked for.
    pub fn for_text(self) -> usize {
        let memory = self.memory_mib.map_or(usize::MAX, |mib| mib.saturating_mul(MIB));
        memory.min(machine::address_space() / 2) / 8
    }

    pub fn limits(self) -> Limits {
        let limits = Limits::new().memory_with(move || self.for_engines());
        let limits = limits.threads_with(move || self.threads());
        match self.time {
            Some(time) => limits.time(time),
            None => limits,
        }
    }
}

/// Glibc gives each thread a heap, and keeps there what the thread has freed, so that every thread
/// in turn could fill the limit. One heap is slower under contention, but its memory is used again.
fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointer, and may be called at any time.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

impl Look {
    /// The title as a picture has it, for an answer that opens with words.
    pub fn write_title(self, entry: &Entry, out: &mut impl Write) -> io::Result<()> {
        let picture = entry.title.as_ref().map(|_| self.picture(entry).to_string());
        picture.iter().flat_map(|it| it.lines().next()).try_for_each(|line| writeln!(out, "{line}"))
    }

    pub fn picture(self, entry: &Entry) -> TextPicture<'_> {
        let picture = TextPicture::of(&entry.board).caption(entry.title.as_deref());
        let advice = "A terminal cannot draw this board. \
            For a picture, add `--json | fences draw --solution -o board.svg`.";
        picture.advice(advice).color(self.color).ascii(self.ascii)
    }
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

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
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
