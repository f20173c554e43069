//! `fences generate`: new puzzles.
//!
//! Each puzzle has a seed of its own. The seeds are the jobs of a batch, so the number of threads
//! changes nothing but the time.

mod args;
mod stencil;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use zombie_fences::format::{Entry, Format, Json, Loss};
use zombie_fences::{Board, GenerateError, Limits, Puzzle, Recipe, Stop};

pub use args::Args;

use crate::batch::{Batch, Job, Sheet};
use crate::input::Next;
use crate::options::{Inputs, Options};
use crate::output::Output;
use crate::{Exit, interrupt};

/// A puzzle to make.
struct Commission {
    /// From 1.
    number: usize,
    seed: u64,
}

impl Job for Commission {
    /// No puzzle is made so quickly that it should wait for others.
    fn bulk(&self) -> usize {
        usize::MAX
    }

    fn name(&self) -> String {
        format!("puzzle {}", self.number)
    }
}

/// Prints the puzzles, and ends the process.
pub fn run(args: &Args, inputs: &Inputs, options: &Options) -> ! {
    let (mut output, resources, cancel) = (Output::new(), options.resources(), interrupt::listen());
    interrupt::set_idle(true);
    let (recipe, format) =
        prepare(args, inputs, options).unwrap_or_else(|why| output.end(Exit::BadInput, Some(&why)));

    let first = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut commissions = (1..=args.puzzles).zip(Recipe::seeds(first));
    let work = &|commission: &Commission, limits: &Limits, out: &mut Sheet| match recipe
        .generate(commission.seed, limits)
    {
        Ok(puzzle) => print(&puzzle, format, out).map(|()| None),
        Err(error) => Ok(report(commission, error, out)),
    };
    let batch = Batch { work, resources, cancel, is_serial: false, ending: format.ending() };
    batch.run(output, |_| {
        commissions
            .next()
            .map_or(Next::End, |(number, seed)| Next::Job(Commission { number, seed }))
    })
}

fn prepare(args: &Args, inputs: &Inputs, options: &Options) -> Result<(Recipe, Format), String> {
    if let Some(path) = inputs.paths.first() {
        return Err(format!("`generate` reads no boards, and was given {path:?}"));
    }
    let format = args.to.unwrap_or(if options.json { Format::Json } else { Format::Sized });
    options.agree_with(format)?;
    let mask = args.mask.as_deref().map(|path| stencil::mask(path, options)).transpose()?;
    let hidden =
        args.hidden.as_deref().map(|path| stencil::hidden_loop(path, options)).transpose()?;
    let sizes = [
        ("board", args.size),
        ("mask", mask.as_ref().map(|it| it.size)),
        ("loop's board", hidden.as_ref().map(|it| it.size)),
    ];
    let mut sizes = sizes.into_iter().filter_map(|(name, size)| Some((name, size?)));
    let (name, size @ (rows, cols)) = sizes.next().expect("one of them is required");
    if let Some((other, (its_rows, its_cols))) = sizes.find(|&(_, other)| other != size) {
        return Err(format!(
            "the {name} is {rows}x{cols}, but the {other} is {its_rows}x{its_cols}"
        ));
    }
    let blank = Board::blank(rows, cols).map_err(|error| error.to_string())?;
    format.write(&Entry::new(blank)).map_err(|error| error.to_string())?;

    let mut recipe = Recipe::new(rows, cols).symmetry(args.symmetry.unwrap_or_default());
    recipe = args.grade.into_iter().fold(recipe, Recipe::grade);
    recipe = args.needs.iter().copied().fold(recipe, Recipe::needs);
    recipe = mask.map(|mask| mask.it).into_iter().fold(recipe, Recipe::mask);
    Ok((hidden.map(|hidden| hidden.it).into_iter().fold(recipe, Recipe::hiding), format))
}

/// Says why there is no puzzle, and gives the limit if one is why.
fn report(commission: &Commission, error: GenerateError, out: &mut Sheet) -> Option<Stop> {
    let why = format!("{} (seed {}): {error}", commission.name(), commission.seed);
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

fn print(puzzle: &Puzzle, format: Format, out: &mut Sheet) -> io::Result<()> {
    let title = format!("{}, seed {}", puzzle.grade, puzzle.seed);
    if format == Format::Json {
        return out.json(Json::puzzle(puzzle).title(Some(&title)));
    }
    let mut entry = Entry::new(puzzle.board.clone());
    entry.title = Some(title);
    let written = format.write(&entry).expect("the format takes a board of this size");
    for loss in written.losses.into_iter().filter(|&loss| loss != Loss::Title) {
        out.remark(format!("seed {}: {loss}", puzzle.seed));
    }
    out.write_all(written.text.as_bytes())
}
