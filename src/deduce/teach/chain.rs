//! A what-if's chain: of all that followed from the supposition, what the contradiction needs.

use std::collections::BTreeSet;

use super::argument::{Argument, batch, mark_at};
use super::names::{noun, trouble, wall_name};
use super::words::{bare_step, step};
use crate::deduce::faults::counted;
use crate::deduce::ladder::{Broken, Cause, Slate};
use crate::deduce::places::Places;
use crate::deduce::step::Step;
use crate::deduce::technique::Technique;

/// A what-if that is told already, since what it supposed is no longer on the slate.
pub struct Told {
    pub step: Step,
    /// The times of the marks that it starts from.
    grounds: BTreeSet<usize>,
    weight: usize,
}

enum ChainLink<'a> {
    Argued(Argument),
    Told(&'a Told),
}

pub struct Chain<'a> {
    slate: &'a Slate,
    /// The time of the supposition.
    start: usize,
    broken: Broken,
    /// From the contradiction backwards.
    links: Vec<ChainLink<'a>>,
    grounds: BTreeSet<usize>,
}

impl<'a> Chain<'a> {
    /// `inner` has the what-ifs that [`Cause::Refuted`] refers to.
    pub fn new(slate: &'a Slate, start: usize, broken: Broken, inner: &'a [Told]) -> Chain<'a> {
        let contradiction = Argument::for_contradiction(slate, broken);
        let mut needed: BTreeSet<usize> = contradiction.marks().collect();
        let mut links = vec![ChainLink::Argued(contradiction)];
        while let Some(&latest) = needed.last().filter(|&&time| time > start) {
            let cause = slate.trail()[latest].1;
            let first = if cause == Cause::Colours { latest } else { batch(slate, latest).start };
            let times = Vec::from_iter(needed.split_off(&first));
            if let Cause::Refuted(index) = cause {
                needed.extend(&inner[index as usize].grounds);
                links.push(ChainLink::Told(&inner[index as usize]));
            } else {
                let argument = Argument::for_facts(slate, &times);
                needed.extend(argument.marks());
                links.push(ChainLink::Argued(argument));
            }
        }
        needed.remove(&start);
        Chain { slate, start, broken, links, grounds: needed }
    }

    /// About how much there is to take in.
    pub fn weight(&self) -> usize {
        let weight = |link: &ChainLink| match link {
            ChainLink::Argued(argument) => argument.weight(),
            ChainLink::Told(told) => told.weight,
        };
        self.links.iter().map(weight).sum()
    }

    pub fn tell(self) -> Told {
        let (slate, weight) = (self.slate, self.weight());
        let (wall, supposed) = mark_at(slate, self.start);
        let suppose = format!("Suppose that {} is a {}", wall_name(slate, wall), noun(supposed));
        let mut chain =
            vec![bare_step(slate, Technique::WhatIf, format!("{suppose}."), [(wall, supposed)])];
        chain.extend(self.links.iter().rev().map(|link| match link {
            ChainLink::Argued(argument) => step(slate, argument),
            ChainLink::Told(told) => told.step.clone(),
        }));
        let is_nested = self.links.iter().any(|link| matches!(link, ChainLink::Told(_)));
        let technique = if is_nested { Technique::NestedWhatIf } else { Technique::WhatIf };
        let after = match self.links.len() - 1 {
            0 => "then".to_owned(),
            steps => format!("after {}", counted(steps, "forced step")),
        };
        let (trouble, mark) = (trouble(slate, self.broken), supposed.opposite());
        let text = format!("{suppose}: {after} {trouble}. So it is a {}.", noun(mark));
        let used: Places = chain.iter().map(|step| &step.premises).collect();
        let walls = self.grounds.iter().map(|&time| slate.layout.wall(mark_at(slate, time).0));
        let premises = Places::new()
            .cells(BTreeSet::from_iter(used.cells))
            .posts(BTreeSet::from_iter(used.posts))
            .walls(BTreeSet::from_iter(walls));
        let step = Step { premises, chain, ..bare_step(slate, technique, text, [(wall, mark)]) };
        Told { step, grounds: self.grounds, weight }
    }
}
