//! How the program did on the suite, in all and by group.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Duration;

use serde::Serialize;
use zombie_fences::judge::Group;

use super::meter::Usage;
use super::program::Run;
use super::report::{Tally, UsageWire};
use super::test::Case;
use super::verdict::Fault;

/// Of some runs. Its times and memory are the most that any took.
#[derive(Default)]
pub struct Score {
    pub tally: Tally,
    faults: BTreeMap<Fault, usize>,
    clock: Duration,
    pub usage: Usage,
}

impl Score {
    fn add(&mut self, cases: &[Case], run: &Run, fault: Option<Fault>) {
        self.tally.count(cases);
        fault.into_iter().for_each(|fault| *self.faults.entry(fault).or_default() += 1);
        self.clock = self.clock.max(run.time);
        self.usage = self.usage.max(run.usage);
    }

    fn passed(&self) -> usize {
        self.tally.runs - self.faults.values().sum::<usize>()
    }

    /// For a program that never failed.
    pub fn sentence(&self) -> String {
        let (runs, seconds) = (self.tally.sentence("run"), self.clock.as_secs_f64());
        format!("no fault on {runs}; the slowest took {seconds:.2} s")
    }
}

#[derive(Default)]
pub struct Scores {
    pub total: Score,
    /// In the order of their first runs.
    groups: Vec<(Group, Score)>,
}

#[derive(Serialize)]
pub struct GroupWire<'a> {
    group: &'static str,
    #[serde(flatten)]
    tally: Tally,
    passed: usize,
    faults: &'a BTreeMap<Fault, usize>,
    #[serde(flatten)]
    usage: UsageWire,
}

impl Scores {
    pub fn add(&mut self, group: Group, cases: &[Case], run: &Run, fault: Option<Fault>) {
        let index = self.groups.iter().position(|(it, _)| *it == group).unwrap_or_else(|| {
            self.groups.push((group, Score::default()));
            self.groups.len() - 1
        });
        self.groups[index].1.add(cases, run, fault);
        self.total.add(cases, run, fault);
    }

    pub fn table(&self) -> String {
        let mut table =
            "group    boards   runs  passed  processor      memory  faults\n".to_owned();
        let groups = self.groups.iter().map(|(group, score)| (group.name(), score));
        for (name, score) in groups.chain([("all", &self.total)]) {
            let (Tally { boards, runs }, passed) = (score.tally, score.passed());
            let time = score.usage.seconds().map_or("-".into(), |it| format!("{it:.2} s"));
            let memory = score.usage.mebibytes().map_or("-".into(), |it| format!("{it:.1} MiB"));
            let faults =
                score.faults.iter().map(|(fault, runs)| format!("{runs} {}", fault.name()));
            let faults = faults.collect::<Vec<_>>().join(", ");
            let row =
                format!("{name:8}{boards:7}{runs:7}{passed:8}{time:>11}{memory:>12}  {faults}");
            let _ = writeln!(table, "{}", row.trim_end());
        }
        table
    }

    pub fn wire(&self) -> Vec<GroupWire<'_>> {
        let rows = self.groups.iter().map(|(group, score)| GroupWire {
            group: group.name(),
            tally: score.tally,
            passed: score.passed(),
            faults: &score.faults,
            usage: score.usage.into(),
        });
        rows.collect()
    }
}
