//! The runs, in their order.

use zombie_fences::{Board, Cancel, Limits};

use super::rules::Rules;
use super::test::Case;
use super::{Args, fixed, random};
use crate::input::{Input, Job};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Sample,
    Edge,
    Random,
    Slow,
    Given,
}

impl Group {
    pub fn name(self) -> &'static str {
        ["sample", "edge", "random", "slow", "given"][self as usize]
    }
}

pub type Suite<'a> = Box<dyn Iterator<Item = (Group, Vec<Board>)> + 'a>;

/// The first run is the smallest board alone: a program that always hangs needs no shrinking.
pub fn generated<'a>(rules: &'a Rules, args: &Args, seed: u64) -> Suite<'a> {
    let in_group = |group| move |run| (group, run);
    let mut edge_cases: Vec<Vec<Board>> = fixed::edge_cases(rules).collect();
    edge_cases.retain(|boards| !boards.is_empty());
    let smallest = edge_cases[0].remove(0);
    let edge_cases = edge_cases.into_iter().flat_map(|boards| rules.runs(boards.into_iter()));
    let random = random::boards(rules, *rules.sides.end(), seed).take(args.boards);
    let runs = [(Group::Sample, vec![smallest])].into_iter();
    Box::new(
        runs.chain(edge_cases.map(in_group(Group::Edge)))
            .chain(rules.runs(fixed::samples(rules).into_iter()).map(in_group(Group::Sample)))
            .chain(rules.runs(random).map(in_group(Group::Random)))
            .chain(fixed::slow(rules).into_iter().map(|board| (Group::Slow, vec![board]))),
    )
}

/// The user's own boards. All are read first, so that a bad one is found before any time is spent.
pub fn given(rules: &Rules, input: Input) -> Result<Suite<'_>, String> {
    let boards = input.read_all("judge on")?.into_iter().map(|Job { index, input, entry }| {
        let place = format!("{input}: line {}: board {}", entry.line, index + 1);
        rules.format.write(&entry).map_err(|error| format!("{place}: {error}; see `--to`"))?;
        Ok(entry.board)
    });
    let boards = boards.collect::<Result<Vec<Board>, String>>()?;
    Ok(Box::new(rules.runs(boards.into_iter()).map(|run| (Group::Given, run))))
}

/// The suite with its answers, until Ctrl-C.
pub struct Tests<'a> {
    suite: Suite<'a>,
    limits: &'a Limits,
    pub cancel: &'a Cancel,
    pub left_out: usize,
    /// One of the user's own boards was left out.
    lacks_given: bool,
}

impl<'a> Tests<'a> {
    pub fn new(suite: Suite<'a>, limits: &'a Limits, cancel: &'a Cancel) -> Tests<'a> {
        Tests { suite, limits, cancel, left_out: 0, lacks_given: false }
    }

    pub fn is_cut_short(&self) -> bool {
        self.cancel.is_cancelled() || self.lacks_given
    }
}

impl Iterator for Tests<'_> {
    type Item = (Group, Vec<Case>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (group, boards) = self.suite.next()?;
            let count = boards.len();
            let cases = boards.into_iter().filter_map(|board| Case::solved(board, self.limits));
            let cases: Vec<Case> = cases.collect();
            if self.cancel.is_cancelled() {
                return None;
            }
            self.left_out += count - cases.len();
            self.lacks_given |= group == Group::Given && cases.len() < count;
            if !cases.is_empty() {
                return Some((group, cases));
            }
        }
    }
}
