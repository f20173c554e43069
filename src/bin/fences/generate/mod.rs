//! `fences generate`: new puzzles.
//!
//! Each puzzle has a seed of its own. The seeds are the jobs of a batch, so the number of threads
//! changes nothing but the time. A series that rises is held back, and one last job prints it.

mod args;
mod recipe;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::Mutex;

use zombie_fences::format::{Entry, Format, Json, Loss};
use zombie_fences::{AnyBoard, GenerateError, Limits, Puzzle, Recipe, Stop};

pub use args::Args;

use crate::batch::{Batch, Job, Sheet};
use crate::input::Next;
use crate::options::{Inputs, Options};
use crate::output::Output;
use crate::{Exit, interrupt};

enum Task {
    /// The number counts from 1.
    Make {
        number: usize,
        seed: u64,
    },
    PrintInOrder,
}

impl Job for Task {
    /// No puzzle is made so quickly that it should wait for others.
    fn bulk(&self) -> usize {
        usize::MAX
    }

    fn name(&self) -> String {
        match self {
            Task::Make { number, .. } => format!("puzzle {number}"),
            Task::PrintInOrder => "the series".to_owned(),
        }
    }
}

/// Prints the puzzles, and ends the process.
pub fn run(args: &Args, inputs: &Inputs, options: &Options) -> ! {
    let (mut output, resources, cancel) = (Output::new(), options.resources(), interrupt::listen());
    interrupt::set_idle(true);
    let (recipe, format) = recipe::read(args, inputs, options)
        .unwrap_or_else(|why| output.end(Exit::BadInput, Some(&why)));

    let first = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let seeds = (1..).zip(recipe.series_seeds(first, args.puzzles));
    let tasks = seeds.map(|(number, seed)| Task::Make { number, seed });
    let mut tasks = tasks.chain(args.rising.then_some(Task::PrintInOrder));
    let series = Series { args, recipe, format, held: Mutex::default() };
    let work = &|task: &Task, limits: &Limits, out: &mut Sheet| series.work(task, limits, out);
    let batch = Batch { work, resources, cancel, is_serial: false, ending: format.ending() };
    batch.run(output, |_| tasks.next().map_or(Next::End, Next::Job))
}

struct Series<'a> {
    args: &'a Args,
    recipe: Recipe<AnyBoard>,
    format: Format,
    /// By score, and then by number.
    held: Mutex<BTreeMap<(u32, usize), Puzzle<AnyBoard>>>,
}

impl Series<'_> {
    fn work(&self, task: &Task, limits: &Limits, out: &mut Sheet) -> io::Result<Option<Stop>> {
        let held = || self.held.lock().expect("no job panics with the lock");
        match *task {
            Task::Make { number, seed } => match self.recipe.generate(seed, limits) {
                Ok(puzzle) if self.args.rising => _ = held().insert((puzzle.score, number), puzzle),
                Ok(puzzle) => self.print(&puzzle, out)?,
                Err(error) => return Ok(report(number, seed, error, out)),
            },
            Task::PrintInOrder => {
                out.insist_on_turn()?;
                held().values().try_for_each(|puzzle| self.print(puzzle, out))?;
            }
        }
        Ok(None)
    }

    fn print(&self, puzzle: &Puzzle<AnyBoard>, out: &mut Sheet) -> io::Result<()> {
        let Puzzle { board, grade, score, seed, .. } = puzzle;
        let title = match self.args.rising || self.args.score.is_some() {
            true => format!("{grade}, score {score}, seed {seed}"),
            false => format!("{grade}, seed {seed}"),
        };
        if self.format == Format::Json {
            return out.json(Json::puzzle(puzzle).title(Some(&title)));
        }
        let mut entry = Entry::of(board.clone());
        entry.title = Some(title);
        let written = self.format.write(&entry).expect("the format takes a board of these cells");
        for loss in written.losses.into_iter().filter(|&loss| loss != Loss::Title) {
            out.remark(format!("seed {seed}: {loss}"));
        }
        out.write_all(written.text.as_bytes())
    }
}

/// Says why there is no puzzle, and gives the limit if one is why.
fn report(number: usize, seed: u64, error: GenerateError, out: &mut Sheet) -> Option<Stop> {
    let why = format!("puzzle {number} (seed {seed}): {error}");
    match error {
        GenerateError::Limit(Stop::Cancelled) => out.end_here(Exit::Limit),
        // A limit is for each puzzle, but settings that defeat one seed would defeat the next.
        GenerateError::Limit(stop) => {
            out.remark(why);
            out.note(Exit::Limit);
            return Some(stop);
        }
        GenerateError::Impossible { reason, .. } => {
            out.remark(reason);
            out.end_here(Exit::BadInput);
        }
        _ => {
            out.remark(why);
            out.end_here(Exit::Limit);
        }
    }
    None
}
