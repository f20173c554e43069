//! `fences judge`: is this contest program right?
//!
//! The library chooses the boards and shrinks a failure. `suite` makes a `test` of each run of
//! boards, `program` runs it within its `allowance`, by a `meter`, and `verdict` compares. The
//! `hearing` keeps the `score`, and `report` shows what went wrong, with its `cause`.
//! With `--write` the tests go to a `test_set` instead, and `--package` writes a whole `package`.

mod allowance;
mod args;
mod cause;
mod family;
mod hearing;
mod meter;
mod package;
mod program;
mod report;
mod score;
mod suite;
mod test;
mod test_set;
mod verdict;

use std::io;
use std::path::Path;
use std::time::Duration;

use zombie_fences::format::Format;

pub use args::Args;
use hearing::Hearing;
use program::Program;
use report::Tally;
use suite::Tests;
use test_set::TestSet;

use crate::options::{Inputs, Options};
use crate::output::{Output, say};
use crate::progress::Commentary;
use crate::{Exit, interrupt};

/// The contest's limit for a run.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// We get the program's time for each of our own answers, and never less than this.
const LEAST_OWN_TIME: Duration = Duration::from_secs(2);

/// What to print, and how to end.
type Conclusion = Result<(String, Exit), String>;

/// Judges the program or writes the tests, and ends the process.
pub fn run(args: Args, inputs: Inputs, options: &Options) -> ! {
    let mut output = Output::new();
    let inputs = inputs.and(Inputs { paths: args.paths.clone() });
    match outcome(&args, inputs, options) {
        Ok((text, exit)) => {
            output.append(text.as_bytes());
            output.end(exit, None)
        }
        Err(message) => output.end(Exit::BadInput, Some(&message)),
    }
}

fn outcome(args: &Args, inputs: Inputs, options: &Options) -> Conclusion {
    if let Some(directory) = &args.package {
        return package::write(directory, args, inputs, options);
    }
    let (rules, format) = (&args.rules()?, args.to);
    let suite = match inputs.paths.is_empty() {
        true => Box::new(rules.suite(args.boards, options.seed.unwrap_or(0))),
        false => suite::given(rules, args, inputs, options)?,
    };
    let cancel = &interrupt::listen_for_any_end();
    let time_limit =
        options.time_limit.unwrap_or(TIME_LIMIT.max(args.allowance.least_clock_time()));
    let limits = options.resources().limits().time(time_limit.max(LEAST_OWN_TIME));
    let limits = &limits.cancel(cancel.clone());
    let mut tests = Tests::new(suite, limits, cancel);
    let progress = Commentary::about(|| "judging".to_owned());
    let (text, exit) = match &args.write {
        Some(directory) => write(directory, &mut tests, format, progress, options)
            .map_err(|error| format!("cannot write to {directory:?}: {error}"))?,
        None => {
            let (allowance, keeps_going) = (args.allowance, args.keep_going);
            let program = Program { words: &args.program, time_limit, allowance, cancel };
            Hearing { rules, format, limits, program, keeps_going, progress }
                .verdict(&mut tests, options)?
        }
    };
    if tests.left_out > 0 && !options.quiet {
        say(&format!("boards left out, since a limit came before our proof: {}", tests.left_out));
    }
    Ok((text, if tests.is_cut_short() { Exit::Limit } else { exit }))
}

fn write(
    directory: &Path,
    tests: &mut Tests,
    format: Format,
    mut progress: Commentary,
    options: &Options,
) -> io::Result<(String, Exit)> {
    let (set, mut tally) = (TestSet::create(directory, format)?, Tally::default());
    for (group, cases) in &mut *tests {
        tally.count(&cases);
        set.add(tally.runs, group, &cases)?;
        progress.show(&tally.sentence("test"));
    }
    if tests.cancel.is_cancelled() || tally.runs == 0 {
        return Ok((String::new(), Exit::Limit));
    }
    set.finish()?;
    let text = format!("wrote {}\n", tally.sentence("test"));
    Ok((if options.json { tally.json("written") } else { text }, Exit::Answered))
}
