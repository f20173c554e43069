//! A what-if's chain: of all that followed from the supposition, what the contradiction needs.

use std::collections::BTreeSet;

use super::argument::{Argument, batch, mark_at};
use super::links::Linker;
use super::names::{noun, trouble, wall_name};
use super::words::{bare_step, sentence, step, whereabouts};
use crate::board::Mark;
use crate::deduce::faults::counted;
use crate::deduce::ladder::{Broken, Cause, Slate, Terrain};
use crate::deduce::places::Places;
use crate::deduce::step::{Link, Step};
use crate::deduce::technique::Technique;

/// A step that is told already, since what it took to find it is no longer on the slate.
#[derive(Clone)]
pub struct Told {
    pub step: Step,
    /// The times of the marks that it starts from.
    pub grounds: BTreeSet<usize>,
    pub weight: usize,
}

impl Told {
    pub fn of(slate: &Slate<impl Terrain>, argument: &Argument) -> Told {
        let (step, grounds) = (step(slate, argument), argument.marks().collect());
        Told { step, grounds, weight: argument.weight() }
    }

    /// A step that names no grounds.
    pub fn bare(step: Step) -> Told {
        Told { step, grounds: BTreeSet::new(), weight: 0 }
    }
}

enum ChainLink<'a> {
    Argued(Argument),
    Told(&'a Told),
}

pub struct Chain<'a, T: Terrain> {
    slate: &'a Slate<T>,
    /// The time of the supposition.
    start: usize,
    broken: Broken,
    /// From the contradiction backwards.
    links: Vec<ChainLink<'a>>,
    /// The times of the marks that it starts from.
    pub grounds: BTreeSet<usize>,
}

impl<'a, T: Terrain> Chain<'a, T> {
    /// `inner` has the what-ifs that [`Cause::Proved`] refers to.
    pub fn new(slate: &'a Slate<T>, start: usize, broken: Broken, inner: &'a [Told]) -> Self {
        let contradiction = Argument::for_contradiction(slate, broken);
        let mut needed: BTreeSet<usize> = contradiction.marks().collect();
        let mut links = vec![ChainLink::Argued(contradiction)];
        while let Some(&latest) = needed.last().filter(|&&time| time > start) {
            let cause = slate.trail()[latest].1;
            let first = if cause == Cause::Colours { latest } else { batch(slate, latest).start };
            let times = Vec::from_iter(needed.split_off(&first));
            if let Cause::Proved(index) = cause {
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

    /// Whether it concludes a wall.
    pub fn draws(&self) -> bool {
        mark_at(self.slate, self.start).1 == Mark::Cross
    }

    /// The things to hold in mind: the supposition, and those of each link.
    pub fn load(&self) -> usize {
        let load = |link: &ChainLink| match link {
            ChainLink::Argued(argument) => argument.load(),
            ChainLink::Told(told) => told.step.links.len(),
        };
        1 + self.links.iter().map(load).sum::<usize>()
    }

    /// About how long it is in the telling.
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
        let supposition =
            bare_step(slate, Technique::WhatIf, format!("{suppose}."), [(wall, supposed)]);
        let mut linker = Linker::new(slate);
        linker.links.push(supposition.as_link());
        let mut chain = vec![supposition];
        for link in self.links.iter().rev() {
            let (step, at) = match link {
                ChainLink::Argued(argument) => {
                    linker.lead_up_to(argument);
                    (sentence(slate, argument), whereabouts(slate, &argument.main))
                }
                ChainLink::Told(told) => (told.step.clone(), told.step.conclusions()),
            };
            linker.links.push(Link { at, ..step.as_link() });
            chain.push(step);
        }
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
        let premises = Places { walls: walls.collect(), ..used }.sorted();
        let step = Step { premises, chain, ..bare_step(slate, technique, text, [(wall, mark)]) };
        Told { step: linker.attach_to(step), grounds: self.grounds, weight }
    }
}
