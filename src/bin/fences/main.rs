//! The program `fences`: its commands, and how it ends.
//!
//! A command says what to print for one board (`longest`, `solve`, `check`). `batch` puts that
//! question to every board that `input` finds, on all cores, and prints the answers in order.

mod batch;
mod certify;
mod check;
mod convert;
mod count;
mod draw;
mod generate;
mod input;
mod interrupt;
mod judge;
mod longest;
mod manual;
mod options;
mod output;
mod progress;
mod repair;
mod sample;
mod solve;
mod teach;
mod verify;
mod why;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use options::Options;
use teach::{explain, hint};

// A panic aborts, so the unwinder only ever prints a backtrace. Loading it as a shared library would
// take a tenth of the time of a run on one board.
#[cfg(all(target_os = "linux", target_env = "gnu", panic = "abort"))]
#[cfg(not(target_feature = "crt-static"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "+whole-archive")]
unsafe extern "C" {}

/// The longest Slitherlink loop, exactly and fast.
///
/// Reads boards from files, standard input, or puzz.link addresses and Loopy IDs typed in place, and
/// answers them in order as they arrive. A board may be of squares, of another tiling, or, in JSON, of
/// any polygons. With no command, it is `longest`.
#[derive(Parser)]
#[command(name = "fences", version, after_help = EXAMPLES)]
#[command(override_usage = "fences [COMMAND] [OPTIONS] [INPUT]...")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    longest: longest::Args,
    #[command(flatten)]
    options: Options,
}

/// The same with no command.
#[derive(Parser)]
struct Plain {
    #[command(flatten)]
    longest: longest::Args,
    #[command(flatten)]
    options: Options,
}

impl Cli {
    /// Copying the options into every command takes clap longer than a small board takes to solve.
    /// So a line that names no command is first read without them.
    fn read() -> Cli {
        let is_command = |word: &str| word == "help" || Command::has_subcommand(word);
        if !std::env::args_os().any(|word| word.to_str().is_some_and(is_command))
            && let Ok(Plain { longest, options }) = Plain::try_parse()
        {
            return Cli { command: None, longest, options };
        }
        Cli::parse()
    }
}

/// The end of a command's help. Every command has one.
macro_rules! examples {
    ($($line:literal),+ $(,)?) => { concat!("Examples:", $("\n  ", $line),+) };
}

// Only the command that is run has its options built, so that more commands cost no start-up time.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the length of the longest loop, or -1 if there is no loop
    #[command(after_help = examples!(
        "fences longest boards.txt",
        "fences longest --show --time-limit 10 boards.txt",
        "fences longest --why board.txt",
    ))]
    Longest(longest::Args),
    /// Draw a loop, and say whether it is the only one: unique, multiple or none
    #[command(after_help = examples!(
        "fences solve 'https://puzz.link/p?slither/3/2/3ch'",
        "fences solve --json puzzles.txt",
    ))]
    Solve(solve::Args),
    /// Check the proofs that --proof has saved, with VeriPB
    #[command(after_help = examples!("fences longest --proof proofs boards.txt", "fences verify proofs"))]
    Verify(verify::Args),
    /// Print the exact number of loops: in all, of each length, or through each wall
    #[command(after_help = examples!(
        "fences count 'https://puzz.link/p?slither/12/12/'",
        "fences count --by-length --by-wall draft.txt",
    ))]
    Count(count::Args),
    /// Draw loops uniformly at random
    #[command(after_help = examples!(
        "fences sample -n 3 --seed 1 board.txt",
        "fences sample --length longest --json board.txt | fences draw --solution -o loop.svg",
    ))]
    Sample(sample::Args),
    /// Judge a loop or a player's marks: solved, right so far, or each fault
    #[command(after_help = examples!(
        "fences check saved-game.txt",
        "fences check --mistakes saved-game.txt",
        "fences check --follows medium --position before.txt after.txt",
        "fences longest --json board.txt | fences check",
    ))]
    Check(check::Args),
    /// Give the next idea from a player's marks, or say which marks are wrong
    #[command(after_help = examples!(
        "fences hint saved-game.txt",
        "fences hint --until wall 'https://puzz.link/p?slither/3/2/3ch'",
    ))]
    Hint(hint::Args),
    /// Give the whole solution, step by step
    #[command(after_help = examples!(
        "fences explain puzzle.txt",
        "fences explain --only colouring puzzle.txt",
    ))]
    Explain(explain::Args),
    /// Say how hard a puzzle is, and which techniques it needs
    #[command(after_help = examples!("fences grade puzzles.txt", "fences grade --score puzzles.txt"))]
    Grade(explain::GradeArgs),
    /// Make puzzles with exactly one loop
    #[command(after_help = examples!(
        "fences generate 10x10 --grade hard --symmetry",
        "fences generate 7x7 --needs diagonal-chain --to url",
        "fences generate 10x10 -n 20 --score 150-350 --rising --vary",
        "fences generate 8x8 --tiling cairo | fences draw -o cairo.png",
        "fences generate 10x10 -n 12 --seed 1 | fences draw --solution -o book.pdf",
    ))]
    Generate(generate::Args),
    /// Find the clues to change so that a draft has one loop, a grade or a symmetry
    #[command(after_help = examples!(
        "fences repair draft.txt",
        "fences repair --grade medium --symmetry --to url draft.txt",
    ))]
    Repair(repair::Args),
    /// Write the same boards in another format
    #[command(after_help = examples!(
        "fences convert --to url puzzles.txt",
        "fences convert --to grid 3x3t0:3b2e",
        "fences convert --to json --shape heart.txt 9x9t2:zzzc",
    ))]
    Convert(convert::Args),
    /// Write a picture of a board, or a book of several, as SVG, PNG or PDF
    Draw(draw::Args),
    /// Test a contest program, and show the smallest input on which it fails
    Judge(judge::Args),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = examples!(
        "source <(fences completions bash)",
        "fences completions fish > ~/.config/fish/completions/fences.fish",
    ))]
    Completions(manual::Completions),
    /// Print the man page
    #[command(after_help = examples!(
        "fences man | man -l -",
        "fences man > /usr/local/share/man/man1/fences.1",
    ))]
    Man,
}

const EXAMPLES: &str = "\
Examples:
  printf '2\\n22\\n22\\n' | fences
  fences --show --time-limit 10 boards.txt
  fences solve --json puzzles.txt
  fences solve 'https://puzz.link/p?slither/3/2/3ch'
  fences longest 3x3t2:b5f
  fences count --by-wall draft.txt
  fences check saved-game.txt
  fences hint saved-game.txt
  fences generate 10x10 --grade hard
  fences convert --to url puzzles.txt
  fences judge -- ./my-solution

Exit status:
  0  every board was answered
  1  check, judge or verify found a fault
  2  bad input or usage
  3  a limit was reached on some board, generate gave up, or Ctrl-C was pressed";

/// How the program ends. A later variant outranks an earlier one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Answered,
    Fault,
    Limit,
    BadInput,
}

impl Exit {
    fn code(self) -> i32 {
        match self {
            Exit::Answered => 0,
            Exit::Fault => 1,
            Exit::Limit => 3,
            Exit::BadInput => 2,
        }
    }
}

fn main() {
    // What stands before the command word counts as if it stood after.
    let Cli { command, longest: longest::Args { show, inside, proofs, inputs }, options } =
        Cli::read();
    if proofs.are_wanted()
        && !matches!(command, None | Some(Command::Longest(_) | Command::Solve(_)))
    {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, "only longest and solve take --proof")
            .exit();
    }
    if !options.quiet {
        progress::start();
    }
    match command {
        None => proofs.ask(longest::Longest::new(show, inside, &options), inputs, &options),
        Some(Command::Longest(args)) => {
            let question =
                longest::Longest::new(show || args.show, inside.and(args.inside), &options);
            proofs.and(args.proofs).ask(question, inputs.and(args.inputs), &options)
        }
        Some(Command::Solve(args)) => proofs.and(args.proofs).ask(
            solve::Solve::new(&options),
            inputs.and(args.inputs),
            &options,
        ),
        Some(Command::Verify(args)) => verify::run(&args, &options),
        Some(Command::Count(args)) => {
            batch::ask(count::Count::new(&args, show, &options), inputs.and(args.inputs), &options)
        }
        Some(Command::Sample(args)) => sample::run(args, inputs, &options),
        Some(Command::Check(args)) => check::run(args, inputs, &options),
        Some(Command::Hint(args)) => {
            let question = hint::NextStep { until: args.until, look: options.pictures() };
            batch::ask(question, inputs.and(args.inputs), &options)
        }
        Some(Command::Explain(args)) => {
            explain::explain(args.only, inputs.and(args.inputs), &options)
        }
        Some(Command::Grade(args)) => explain::grade(args.score, inputs.and(args.inputs), &options),
        Some(Command::Generate(args)) => generate::run(&args, &inputs, &options),
        Some(Command::Repair(args)) => repair::run(args, inputs, &options),
        Some(Command::Convert(args)) => convert::run(args, inputs, &options),
        Some(Command::Draw(args)) => draw::run(args, inputs, &options),
        Some(Command::Judge(args)) => judge::run(args, inputs, &options),
        Some(Command::Completions(args)) => manual::completions(Cli::command(), args.shell),
        Some(Command::Man) => manual::man(Cli::command()),
    }
}
