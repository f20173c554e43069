//! The course of judging: the suite, and then for a failure its shrinking and its diagnosis.

use std::time::{Duration, Instant};

use serde::Serialize;
use zombie_fences::format::Format;
use zombie_fences::judge::{Diagnosis, Rules};
use zombie_fences::{Board, Limits};

use super::cause::Cause;
use super::program::{Ending, Program, Run};
use super::report::{self, Report, Tally, UsageWire};
use super::score::{GroupWire, Scores};
use super::suite::Tests;
use super::test::{self, Case};
use super::verdict::{self, Failure, Fault};
use crate::Exit;
use crate::options::Options;
use crate::progress::Commentary;

/// No run to shrink a failure starts after this long. A diagnosis has as long again.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct Hearing<'a> {
    pub rules: &'a Rules,
    pub format: Format,
    pub limits: &'a Limits,
    pub program: Program<'a>,
    pub keeps_going: bool,
    pub progress: Commentary,
}

#[derive(Serialize)]
struct Wire<'a, T> {
    #[serde(flatten)]
    verdict: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<Vec<GroupWire<'a>>>,
}

#[derive(Serialize)]
struct NoFaultWire {
    status: &'static str,
    #[serde(flatten)]
    tally: Tally,
    diagnosis: (),
    #[serde(flatten)]
    usage: UsageWire,
}

impl Hearing<'_> {
    /// What to print, and how to end.
    pub fn verdict(
        mut self,
        tests: &mut Tests,
        options: &Options,
    ) -> Result<(String, Exit), String> {
        let (scores, failure) = self.run_suite(tests)?;
        let groups = self.keeps_going.then(|| scores.wire());
        let table = if self.keeps_going { format!("\n{}", scores.table()) } else { String::new() };
        if let Some(failure) = failure {
            let report = self.study(failure);
            return Ok(match options.json {
                true => (report::line(&Wire { verdict: report.wire(), groups }), Exit::Fault),
                false => (report.text(options.look()) + &table, Exit::Fault),
            });
        }
        let total = &scores.total;
        let (word, status, exit) = match tests.is_cut_short() || total.tally.runs == 0 {
            true => ("unknown", "limit", Exit::Limit),
            false => ("accepted", "accepted", Exit::Answered),
        };
        let verdict =
            NoFaultWire { status, tally: total.tally, diagnosis: (), usage: total.usage.into() };
        let usage =
            report::usage(total.usage).map(|it| format!("The most measured in a run: {it}.\n"));
        let text = format!("{word}: {}\n{}{table}", total.sentence(), usage.unwrap_or_default());
        Ok((if options.json { report::line(&Wire { verdict, groups }) } else { text }, exit))
    }

    /// Gives the first failure. Stray whitespace counts as that only if nothing is worse, since
    /// many judges let it pass.
    fn run_suite(&mut self, tests: &mut Tests) -> Result<(Scores, Option<Failure>), String> {
        let (mut scores, mut grave, mut untidy) = (Scores::default(), None, None);
        for (group, cases) in tests {
            let so_far = scores.total.tally.sentence("run");
            self.progress.show(&format!("{} boards, after {so_far}", group.name()));
            let (run, fault) = self.test(&cases)?;
            if !matches!(run.ending, Ending::Interrupted) {
                scores.add(group, &cases, &run, fault);
            }
            let Some(fault) = fault else { continue };
            let first = if fault == Fault::Whitespace { &mut untidy } else { &mut grave };
            first.get_or_insert(Failure { fault, cases, run });
            if grave.is_some() && !self.keeps_going {
                break;
            }
        }
        Ok((scores, grave.or(untidy)))
    }

    fn study(&mut self, mut failure: Failure) -> Report {
        let is_shrunk = self.shrink(&mut failure);
        let diagnosis = self.diagnose(&failure);
        let cause = Cause::new(&failure, diagnosis, self.limits);
        let Program { time_limit, allowance, .. } = self.program;
        Report { failure, cause, is_shrunk, format: self.format, time_limit, allowance }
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
            let Some(cases) = cases.collect::<Option<Vec<_>>>() else { return Ok(None) };
            let (run, found) = self.test(&cases).map_err(drop)?;
            Ok((found == Some(fault)).then_some(Failure { fault, cases, run }))
        };
        rules.shrink(failure, attempt).is_ok() && !cancel.is_cancelled()
    }

    fn diagnose(&mut self, failure: &Failure) -> Option<Diagnosis> {
        use zombie_fences::judge::Failure as _;
        (failure.fault == Fault::WrongAnswer).then_some(())?;
        let limits = self.limits.clone().time(PATIENCE);
        self.rules.diagnose(&failure.boards(), &failure.run.output, &limits, |boards| {
            self.progress.show("trying the known mistakes");
            let run = self.program.run(&test::input_of(boards, self.format)).ok()?;
            matches!(run.ending, Ending::Exited(status) if status.success()).then_some(run.output)
        })
    }

    fn test(&self, cases: &[Case]) -> Result<(Run, Option<Fault>), String> {
        let run = self.program.run(&test::input(cases, self.format))?;
        let fault = verdict::fault(cases, &run);
        Ok((run, fault))
    }
}
