//! `fences judge`: is this contest program right?
//!
//! The library chooses the boards and shrinks a failure. `suite` makes a `test` of each run of
//! boards, `program` runs it, `verdict` compares, and `report` shows what went wrong.
//! With `--write` the tests go to a `package` instead, and `--package` writes a whole `problem`.

mod args;
mod family;
mod package;
mod problem;
mod program;
mod report;
mod suite;
mod test;
mod verdict;

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use zombie_fences::format::Format;
use zombie_fences::judge::Rules;
use zombie_fences::{Board, Limits};

pub use args::Args;
use package::Package;
use program::Program;
use report::{Report, Tally};
use suite::Tests;
use test::Case;
use verdict::{Failure, Fault};

use crate::options::{Inputs, Options};
use crate::output::{Output, say};
use crate::progress::Commentary;
use crate::{Exit, interrupt};

/// The contest's limit for a run.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// We get the program's time for each of our own answers, and never less than this.
const LEAST_OWN_TIME: Duration = Duration::from_secs(2);
/// No run to shrink a failure starts after this long.
const PATIENCE: Duration = Duration::from_secs(15);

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
        return problem::write(directory, args, inputs, options);
    }
    let (rules, format) = (&args.rules()?, args.to);
    let suite = match inputs.paths.is_empty() {
        true => Box::new(rules.suite(args.boards, options.seed.unwrap_or(0))),
        false => suite::given(rules, args, inputs, options)?,
    };
    let cancel = &interrupt::listen_for_any_end();
    let time_limit = options.time_limit.unwrap_or(TIME_LIMIT);
    let limits = options.resources().limits().time(time_limit.max(LEAST_OWN_TIME));
    let limits = &limits.cancel(cancel.clone());
    let mut tests = Tests::new(suite, limits, cancel);
    let progress = Commentary::about(|| "judging".to_owned());
    let (text, exit) = match &args.write {
        Some(directory) => write(directory, &mut tests, format, progress, options)
            .map_err(|error| format!("cannot write to {directory:?}: {error}"))?,
        None => {
            let program = Program { words: &args.program, time_limit, cancel };
            let judge = Judge { rules, format, limits, program, progress, tally: Tally::default() };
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
    format: Format,
    limits: &'a Limits,
    program: Program<'a>,
    progress: Commentary,
    tally: Tally,
}

impl Judge<'_> {
    fn verdict(mut self, tests: &mut Tests, options: &Options) -> Conclusion {
        let Some(mut failure) = self.first_failure(tests)? else {
            let Tally { runs, slowest, .. } = self.tally;
            let (word, status, exit) = match tests.is_cut_short() || runs == 0 {
                true => ("unknown", "limit", Exit::Limit),
                false => ("accepted", "accepted", Exit::Answered),
            };
            let (sentence, seconds) = (self.tally.sentence("run"), slowest.as_secs_f64());
            let text = format!("{word}: no fault on {sentence}; the slowest took {seconds:.2} s\n");
            return Ok((if options.json { self.tally.json(status) } else { text }, exit));
        };
        let is_shrunk = self.shrink(&mut failure);
        let report =
            Report { failure, is_shrunk, format: self.format, time_limit: self.program.time_limit };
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

    /// Says whether it came to an end, and not to the deadline, Ctrl-C or a failure to start.
    fn shrink(&mut self, failure: &mut Failure) -> bool {
        let (deadline, fault) = (Instant::now() + PATIENCE, failure.fault);
        let (rules, cancel) = (self.rules, self.program.cancel);
        let attempt = |boards: Vec<Board>| {
            if Instant::now() > deadline || cancel.is_cancelled() {
                return Err(());
            }
            self.progress.show("shrinking a failing input");
            let cases = boards.into_iter().map(|board| Case::solved(board, self.limits));
            let Some(cases) = cases.collect() else { return Ok(None) };
            Ok(self.test(cases).map_err(drop)?.filter(|failure| failure.fault == fault))
        };
        rules.shrink(failure, attempt).is_ok() && !cancel.is_cancelled()
    }

    fn test(&mut self, cases: Vec<Case>) -> Result<Option<Failure>, String> {
        let run = self.program.run(&test::input(&cases, self.format))?;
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
    format: Format,
    mut progress: Commentary,
    options: &Options,
) -> io::Result<(String, Exit)> {
    let (package, mut tally) = (Package::create(directory, format)?, Tally::default());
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
