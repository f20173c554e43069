//! `fences generate`: new puzzles.
//!
//! Each puzzle has a seed of its own. The threads take the seeds in turn and are heard in turn, so
//! their number changes nothing but the time.

mod args;
mod seeds;
mod stencil;

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use zombie_fences::format::{Entry, Format, Json, Loss};
use zombie_fences::{Board, GenerateError, Limits, Puzzle, Recipe, Stop};

pub use args::Args;

use crate::options::{Inputs, Options, takes_escapes};
use crate::output::{Output, say};
use crate::{Exit, interrupt};

/// How far a thread may get ahead of the output.
const BACKLOG: usize = 16;
const TICK: Duration = Duration::from_millis(50);

type Made = Result<Puzzle, GenerateError>;

/// Prints the puzzles, and ends the process.
pub fn run(args: &Args, inputs: &Inputs, options: &Options) -> ! {
    let mut output = Output::new(options.quiet);
    let resources = options.resources();
    let limits = resources.limits().cancel(interrupt::listen());
    interrupt::set_idle(true);
    let (recipe, format) = prepare(args, inputs, options, &limits)
        .unwrap_or_else(|why| output.end(Exit::BadInput, Some(&why)));
    interrupt::set_idle(false);

    let first = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let seeds = seeds::series(first).take(args.puzzles);
    let threads = resources.threads.clamp(1, args.puzzles);
    let hire = |turn| {
        start(
            recipe.clone(),
            seeds::series(first).take(args.puzzles).skip(turn).step_by(threads),
            limits.clone(),
        )
    };
    let workers: Vec<Receiver<Made>> =
        (0..threads).map(hire).collect::<io::Result<_>>().unwrap_or_else(|error| {
            output.end(Exit::BadInput, Some(&format!("cannot start {threads} threads: {error}")))
        });
    let shows_progress = !options.quiet && takes_escapes(&io::stderr());
    let mut exit = Exit::Answered;
    for ((index, seed), worker) in (0..).zip(seeds).zip(workers.iter().cycle()) {
        let error = match wait(worker, shows_progress.then_some(index), &mut output) {
            Ok(puzzle) => {
                print(&puzzle, format, &mut output);
                continue;
            }
            Err(error) => error,
        };
        let why = format!("puzzle {} (seed {seed}): {error}", index + 1);
        match error {
            GenerateError::Impossible { reason: why, .. } => output.end(Exit::BadInput, Some(&why)),
            GenerateError::Limit(Stop::Cancelled) => output.end(Exit::Limit, None),
            // A limit is for each puzzle, but settings that defeat one seed would defeat the next.
            GenerateError::Limit(_) => exit = Exit::Limit,
            _ => output.end(Exit::Limit, Some(&why)),
        }
        output.flush();
        say(&why);
    }
    output.append(format.ending().as_bytes());
    output.end(exit, None)
}

fn prepare(
    args: &Args,
    inputs: &Inputs,
    options: &Options,
    limits: &Limits,
) -> Result<(Recipe, Format), String> {
    if let Some(path) = inputs.paths.first() {
        return Err(format!("`generate` reads no boards, and was given {path:?}"));
    }
    let format = args.to.unwrap_or(if options.json { Format::Json } else { Format::Sized });
    options.agree_with(format)?;
    let mask = args.mask.as_deref().map(stencil::mask).transpose()?;
    let hidden =
        args.hidden.as_deref().map(|path| stencil::hidden_loop(path, limits)).transpose()?;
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

fn start(
    recipe: Recipe,
    mut seeds: impl Iterator<Item = u64> + Send + 'static,
    limits: Limits,
) -> io::Result<Receiver<Made>> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    thread::Builder::new().spawn(move || {
        seeds.try_for_each(|seed| sender.send(recipe.generate(seed, &limits)).ok())
    })?;
    Ok(receiver)
}

/// The next puzzle of a worker. If it is not ready, those before it are written meanwhile.
fn wait(worker: &Receiver<Made>, watched: Option<u64>, output: &mut Output) -> Made {
    let mut patience = Duration::ZERO;
    loop {
        match worker.recv_timeout(patience) {
            Ok(made) => return made,
            Err(RecvTimeoutError::Disconnected) => panic!("a worker has died"),
            Err(RecvTimeoutError::Timeout) => patience = TICK,
        }
        output.flush();
        watched.inspect(|&index| output.status.watch(index, None));
    }
}

fn print(puzzle: &Puzzle, format: Format, output: &mut Output) {
    let title = format!("{}, seed {}", puzzle.grade, puzzle.seed);
    if format == Format::Json {
        return output.append(format!("{}\n", Json::puzzle(puzzle).title(Some(&title))).as_bytes());
    }
    let mut entry = Entry::new(puzzle.board.clone());
    entry.title = Some(title);
    let written = format.write(&entry).expect("the format takes a board of this size");
    output.append(written.text.as_bytes());
    for loss in written.losses.into_iter().filter(|&loss| loss != Loss::Title) {
        say(&format!("seed {}: {loss}", puzzle.seed));
    }
}
