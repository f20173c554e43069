//! From a slate that has run ahead of the board to the steps of a hint. Each is one idea, with the
//! routine crosses that it is the first to need folded into it.

use std::collections::{BTreeMap, BTreeSet};

use super::argument::{Argument, batch, mark_at};
use super::chain::Told;
use super::words::sentence;
use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::deduce::ladder::{Cause, Fact, Slate, Terrain};
use crate::deduce::places::Places;
use crate::deduce::step::Step;
use crate::deduce::technique::Technique;

/// Whether a fact is a cross that counting gave, and that is not on the board.
pub fn is_routine(slate: &Slate<impl Terrain>, start: usize, time: usize) -> bool {
    time >= start && matches!(slate.trail()[time], (Fact::Mark(_, Mark::Cross), Cause::Count(_)))
}

/// The routine steps behind some marks.
pub struct Routine {
    /// The latest first.
    pub arguments: Vec<Argument>,
    /// The times of the crosses that they make, and of the other marks that all this rests on.
    crosses: Vec<usize>,
    pub grounds: BTreeSet<usize>,
}

impl Routine {
    pub fn behind(
        slate: &Slate<impl Terrain>,
        marks: &BTreeSet<usize>,
        folds: impl Fn(usize) -> bool,
    ) -> Routine {
        let (mut pending, mut grounds): (BTreeSet<usize>, _) =
            marks.iter().partition(|&&it| folds(it));
        let (mut arguments, mut crosses) = (Vec::new(), Vec::new());
        while let Some(&latest) = pending.last() {
            let times = Vec::from_iter(pending.split_off(&batch(slate, latest).start));
            let argument = Argument::for_facts(slate, &times);
            for time in argument.marks() {
                if folds(time) { &mut pending } else { &mut grounds }.insert(time);
            }
            arguments.push(argument);
            crosses.extend(times);
        }
        Routine { arguments, crosses, grounds }
    }
}

pub struct Folder<'a, T: Terrain> {
    slate: &'a Slate<T>,
    /// The time of the first fact that is not on the board.
    start: usize,
    /// Those that [`Cause::Proved`] refers to.
    proved: &'a [Told],
    /// The times of the routine crosses that a step has made.
    folded: BTreeSet<usize>,
}

impl<'a, T: Terrain> Folder<'a, T> {
    pub fn new(slate: &'a Slate<T>, start: usize, proved: &'a [Told]) -> Self {
        Folder { slate, start, proved, folded: BTreeSet::new() }
    }

    /// The first `most` steps: to the `goal`, a mark on the slate; or with none, to all its marks.
    pub fn steps(
        mut self,
        goal: Option<usize>,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Step>, Stop> {
        let marks = || self.slate.marks_since(self.start);
        let mut pending: BTreeSet<usize> = match goal {
            Some(time) => [time].into(),
            None => marks().filter(|&time| !self.folds(time)).take(most).collect(),
        };
        let mut ideas = BTreeMap::new();
        while let Some(&latest) = pending.last() {
            budget.check()?;
            let times = batch(self.slate, latest);
            pending.split_off(&times.start);
            let idea = self.idea(&Vec::from_iter(times));
            pending.extend(self.routine(&idea.grounds).grounds.range(self.start..));
            ideas.insert(latest, idea);
        }
        let mut steps = Vec::from_iter(ideas.into_values().take(most).map(|it| self.fold(it)));
        if goal.is_none() && steps.len() < most {
            steps.extend(self.leftovers());
        }
        Ok(steps)
    }

    fn folds(&self, time: usize) -> bool {
        is_routine(self.slate, self.start, time) && !self.folded.contains(&time)
    }

    fn routine(&self, marks: &BTreeSet<usize>) -> Routine {
        Routine::behind(self.slate, marks, |time| self.folds(time))
    }

    fn idea(&self, times: &[usize]) -> Told {
        match self.slate.trail()[times[0]].1 {
            Cause::Proved(index) => self.proved[index as usize].clone(),
            _ => Told::of(self.slate, &Argument::for_facts(self.slate, times)),
        }
    }

    fn fold(&mut self, Told { mut step, grounds, .. }: Told) -> Step {
        let Routine { arguments, crosses, grounds } = self.routine(&grounds);
        let wall = |&time: &usize| self.slate.layout.wall(mark_at(self.slate, time).0);
        step.given = arguments.iter().rev().map(|it| sentence(self.slate, it)).collect();
        step.crosses.extend(crosses.iter().map(wall));
        step.crosses.sort_unstable();
        let used: Places = step.given.iter().chain([&step]).map(|it| &it.premises).collect();
        step.premises = Places { walls: grounds.iter().map(wall).collect(), ..used }.sorted();
        self.folded.extend(crosses);
        step
    }

    /// The routine crosses that no idea needs, as one step.
    fn leftovers(&mut self) -> Option<Step> {
        let grounds = self.slate.marks_since(self.start).filter(|&time| self.folds(time)).collect();
        let rest = Step::new(Technique::Count, String::new(), []);
        let mut rest = self.fold(Told { grounds, ..Told::bare(rest) });
        if rest.given.len() < 2 {
            return rest.given.pop();
        }
        Some(Step { text: Step::summing_up(&rest.given).text, ..rest })
    }
}
