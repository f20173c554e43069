//! The lightest of some ideas, by the number of things to hold in mind. Of two that are as light the
//! first stays, and so the one that is lower on the ladder.

use std::collections::BTreeSet;

use super::argument::Argument;
use super::chain::{Chain, Told};
use super::fold::{Routine, is_routine};
use crate::board::Mark;
use crate::deduce::ladder::{Cause, Fact, Slate, Terrain};

/// So many routine steps weigh as much as one thing in an argument.
const ROUTINE_PER_THING: usize = 2;
/// A large board has more ideas than are worth weighing: so many uses of rules, and so many chains.
const MOST_OFFERS: usize = 256;

pub struct Choice {
    /// The time of the first fact that is not on the board.
    start: usize,
    /// The first fact of each use of a rule so far, since a survey comes by one several times.
    uses: Vec<(Fact, Cause)>,
    chains: usize,
    /// With its burden, in routine steps.
    best: Option<(usize, Told)>,
}

impl Choice {
    pub fn new(start: usize) -> Choice {
        Choice { start, uses: Vec::new(), chains: 0, best: None }
    }

    pub fn is_empty(&self) -> bool {
        self.best.is_none()
    }

    /// Whether a chain of so many things could still be chosen.
    pub fn is_open_to(&self, load: usize) -> bool {
        self.chains < MOST_OFFERS && self.would_take(ROUTINE_PER_THING * load)
    }

    pub fn take(self) -> Option<Told> {
        self.best.map(|(_, told)| told)
    }

    /// Offers the marks of one use of a rule.
    pub fn offer_marks(&mut self, slate: &Slate<impl Terrain>, times: &[usize]) {
        let first = slate.trail()[times[0]];
        if self.uses.len() < MOST_OFFERS && !self.uses.contains(&first) {
            self.uses.push(first);
            self.offer_argument(slate, &Argument::for_facts(slate, times));
        }
    }

    pub fn offer_argument(&mut self, slate: &Slate<impl Terrain>, argument: &Argument) {
        let draws =
            argument.main.conclusions.iter().any(|it| matches!(it, Fact::Mark(_, Mark::Wall)));
        if let Some(burden) = self.weigh(slate, argument.load(), draws, &argument.marks().collect())
        {
            self.best = Some((burden, Told::of(slate, argument)));
        }
    }

    pub fn offer_chain(&mut self, slate: &Slate<impl Terrain>, chain: Chain<impl Terrain>) {
        self.chains += 1;
        if let Some(burden) = self.weigh(slate, chain.load(), chain.draws(), &chain.grounds) {
            self.best = Some((burden, chain.tell()));
        }
    }

    /// The burden of an idea, with that of its grounds that are not on the board; if it is the least.
    /// One that `draws` no wall leaves one more thing to do.
    fn weigh(
        &self,
        slate: &Slate<impl Terrain>,
        load: usize,
        draws: bool,
        grounds: &BTreeSet<usize>,
    ) -> Option<usize> {
        let load = load + usize::from(!draws);
        if !self.would_take(ROUTINE_PER_THING * load) {
            return None;
        }
        let routine = Routine::behind(slate, grounds, |time| is_routine(slate, self.start, time));
        let by_other_ideas = routine.grounds.range(self.start..).count();
        let burden = ROUTINE_PER_THING * (load + by_other_ideas) + routine.arguments.len();
        self.would_take(burden).then_some(burden)
    }

    fn would_take(&self, burden: usize) -> bool {
        self.best.as_ref().is_none_or(|&(least, _)| burden < least)
    }
}
