//! `fences judge`: is this contest program right?
//!
//! `suite` lines up `fixed` and `random` boards within the `rules`, and each run of them is a `test`.
//! `program` runs it, `verdict` compares, `shrink` makes a failure small and `report` shows it.
//! With `--write` the tests go to a `package` instead.

mod args;
mod family;
mod fixed;
mod package;
mod program;
mod random;
mod report;
mod rules;
mod shrink;
mod suite;
mod test;
mod verdict;

use std::io;
use std::path::Path;
use std::time::Duration;

use zombie_fences::Limits;

pub use args::Args;
use package::Package;
use program::Program;
use report::{Report, Tally};
use rules::Rules;
use suite::Tests;
use test::Case;
use verdict::{Failure, Fault};

use crate::input::Input;
use crate::options::{Inputs, Options};
use crate::output::{Output, say};
use crate::progress::Commentary;
use crate::{Exit, interrupt};

/// The contest's limit for a run.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// We get the program's time for each of our own answers, and never less than this.
const LEAST_OWN_TIME: Duration = Duration::from_secs(2);

/// What to print, and how to end.
type Outcome = Result<(String, Exit), String>;

/// Judges the program or writes the tests, and ends the process.
pub fn run(args: Args, inputs: Inputs, options: &Options) -> ! {
    let mut output = Output::new(options.quiet);
    let inputs = inputs.and(Inputs { paths: args.paths.clone() });
    match outcome(&args, inputs, options) {
        Ok((text, exit)) => {
            output.append(text.as_bytes());
            output.end(exit, None)
        }
        Err(message) => output.end(Exit::BadInput, Some(&message)),
    }
}

fn outcome(args: &Args, inputs: Inputs, options: &Options) -> Outcome {
    let rules = &Rules::new(args)?;
    let suite = match inputs.paths.is_empty() {
        true => suite::generated(rules, args, options.seed.unwrap_or(0)),
        false => suite::given(rules, Input::new(inputs, options))?,
    };
    let cancel = &interrupt::listen_for_any_end();
    let time_limit = options.time_limit.unwrap_or(TIME_LIMIT);
    let limits = options.resources().limits().time(time_limit.max(LEAST_OWN_TIME));
    let limits = &limits.cancel(cancel.clone());
    let mut tests = Tests::new(suite, limits, cancel);
    let progress = Commentary::new(options);
    let (text, exit) = match &args.write {
        Some(directory) => write(directory, &mut tests, rules, progress, options)
            .map_err(|error| format!("cannot write to {directory:?}: {error}"))?,
        None => {
            let program = Program { words: &args.program, time_limit, cancel };
            let judge = Judge { rules, limits, program, progress, tally: Tally::default() };
            judge.verdict(&mut tests, options)?
        }
    };
    if tests.left_out > 0 && !options.quiet {
        say(&format!("boards left out, since a limit came before our proof: {}", tests.left_out));
    }
    Ok((text, if tests.is_cut_short() { Exit::Limit } else { exit }))
}

struct Judge<'a> {
    rules: &'a Rules,
    limits: &'a Limits,
    program: Program<'a>,
    progress: Commentary,
    tally: Tally,
}

impl Judge<'_> {
    fn verdict(mut self, tests: &mut Tests, options: &Options) -> Outcome {
        let Some(failure) = self.first_failure(tests)? else {
            let Tally { runs, slowest, .. } = self.tally;
            let (word, status, exit) = match tests.is_cut_short() || runs == 0 {
                true => ("unknown", "limit", Exit::Limit),
                false => ("accepted", "accepted", Exit::Answered),
            };
            let (sentence, seconds) = (self.tally.sentence("run"), slowest.as_secs_f64());
            let text = format!("{word}: no fault on {sentence}; the slowest took {seconds:.2} s\n");
            return Ok((if options.json { self.tally.json(status) } else { text }, exit));
        };
        let shrunk = shrink::shrink(&mut self, failure);
        let report =
            Report { shrunk, format: self.rules.format, time_limit: self.program.time_limit };
        Ok((if options.json { report.json() } else { report.text(options.look()) }, Exit::Fault))
    }

    /// Stray whitespace is told only if nothing is worse, since many judges let it pass.
    fn first_failure(&mut self, tests: &mut Tests) -> Result<Option<Failure>, String> {
        let mut untidy = None;
        for (group, cases) in tests {
            self.progress.show(&format!(
                "{} boards, after {}",
                group.name(),
                self.tally.sentence("run")
            ));
            match self.test(cases)? {
                Some(failure) if failure.fault != Fault::Whitespace => return Ok(Some(failure)),
                failure => untidy = untidy.or(failure),
            }
        }
        Ok(untidy)
    }

    fn test(&mut self, cases: Vec<Case>) -> Result<Option<Failure>, String> {
        let run = self.program.run(&test::input(&cases, self.rules.format))?;
        if !self.program.cancel.is_cancelled() {
            self.tally.count(&cases);
            self.tally.slowest = self.tally.slowest.max(run.time);
        }
        Ok(verdict::fault(&cases, &run).map(|fault| Failure { fault, cases, run }))
    }
}

fn write(
    directory: &Path,
    tests: &mut Tests,
    rules: &Rules,
    mut progress: Commentary,
    options: &Options,
) -> io::Result<(String, Exit)> {
    let (package, mut tally) = (Package::create(directory, rules.format)?, Tally::default());
    for (group, cases) in &mut *tests {
        tally.count(&cases);
        package.add(tally.runs, group, &cases)?;
        progress.show(&tally.sentence("test"));
    }
    if tests.cancel.is_cancelled() || tally.runs == 0 {
        return Ok((String::new(), Exit::Limit));
    }
    package.finish()?;
    let text = format!("wrote {}\n", tally.sentence("test"));
    Ok((if options.json { tally.json("written") } else { text }, Exit::Answered))
}
