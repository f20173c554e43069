//! The runs, in their order.

use super::rules::Rules;
use super::{fixed, random};
use crate::board::Board;

/// Why a board is in a [suite](Rules::suite).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// It is the smallest, or in the problem's statement.
    Sample,
    /// It is of a kind that programs get wrong.
    Edge,
    /// It comes from the seed.
    Random,
    /// It is of a kind that programs are slow on.
    Slow,
    /// Somebody chose it.
    Given,
}

impl Group {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["sample", "edge", "random", "slow", "given"][self as usize]
    }
}

impl Rules {
    /// The boards of each run: edge cases, samples, so many `random` boards, and slow ones.
    ///
    /// The first run is the smallest board alone: a program that always hangs needs no shrinking.
    pub fn suite(&self, random: usize, seed: u64) -> impl Iterator<Item = (Group, Vec<Board>)> {
        let in_group = |group| move |run| (group, run);
        let mut edge_cases: Vec<Vec<Board>> = fixed::edge_cases(self).collect();
        edge_cases.retain(|boards| !boards.is_empty());
        let smallest = edge_cases[0].remove(0);
        let edge_cases = edge_cases.into_iter().flat_map(|boards| self.runs(boards));
        let random = random::boards(self, *self.sides.end(), seed).take(random);
        std::iter::once((Group::Sample, vec![smallest]))
            .chain(edge_cases.map(in_group(Group::Edge)))
            .chain(self.runs(fixed::samples(self)).map(in_group(Group::Sample)))
            .chain(self.runs(random).map(in_group(Group::Random)))
            .chain(fixed::slow(self).into_iter().map(|board| (Group::Slow, vec![board])))
    }
}
