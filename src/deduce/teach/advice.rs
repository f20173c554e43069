//! A hint: the obvious is taken as given, and of the real ideas the lightest is told.
//!
//! Most players draw few crosses, and want a wall. So the slate runs ahead of the board: through the
//! routine crosses, and through the easy ideas that give only crosses, to a wall or a harder idea.
//! Then only what that one needs is told.

use super::Tutor;
use super::argument::{Argument, mark_at, marks_of_batch};
use super::chain::{Chain, Told};
use super::choice::Choice;
use super::fold::Folder;
use crate::board::Mark;
use crate::budget::Stop;
use crate::deduce::ladder::{Cause, Rule, Slate, Terrain};
use crate::deduce::step::Step;
use crate::deduce::technique::Grade;

/// How far a supposition is followed, in marks, when it has to beat another idea.
const REACH: usize = 32;
/// The fewest things in a what-if that is more than a rule used backwards.
const LEAST_WHAT_IF: usize = 3;

/// How far a hint goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    Idea,
    Wall,
}

impl<T: Terrain> Tutor<'_, T> {
    /// The steps of a hint. There is none only if no open mark is forced.
    pub fn advise(mut self, until: Until) -> Result<Vec<Step>, Stop> {
        let (start, drawn) = (self.slate.trail().len(), self.slate.drawn());
        let mut ideas = Vec::new();
        let goal = loop {
            self.slate.cross_off();
            let mut idea = self.aside_idea(|tutor| tutor.easy_wall(start))?;
            if idea.is_none() {
                if let Some(wall) = self.climb_to_a_wall()? {
                    break Some(wall);
                }
                // With several loops the deepest search is long, and mostly finds nothing.
                let has_crosses = self.slate.trail().len() > start;
                let digs = until == Until::Wall || self.one_of_several.is_none() || !has_crosses;
                idea = self.aside_idea(|tutor| tutor.harder_idea(start, digs))?;
            }
            let Some(idea) = idea else { break None };
            for (wall, mark) in idea.step.marks() {
                let wall = self.slate.layout.wall_id(wall);
                self.slate.mark(wall, mark, Cause::Proved(ideas.len() as u32));
            }
            ideas.push(idea);
            if until == Until::Idea || self.slate.drawn() > drawn {
                break Some(self.slate.trail().len() - 1);
            }
        };
        let most = if until == Until::Idea { 1 } else { usize::MAX };
        Folder::new(&self.slate, start, &ideas).steps(goal, most, self.budget)
    }

    /// Finds an idea, and keeps nothing of the work.
    fn aside_idea(
        &mut self,
        find: impl FnOnce(&mut Self) -> Result<Option<Told>, Stop>,
    ) -> Result<Option<Told>, Stop> {
        let before = self.slate.checkpoint();
        let idea = find(self);
        self.slate.rewind(&before);
        idea
    }

    /// The lightest use of an easy rule that draws a wall at once.
    fn easy_wall(&mut self, start: usize) -> Result<Option<Told>, Stop> {
        let mut choice = Choice::new(start);
        self.slate.survey(Rule::EASY_WALLS, |slate, first| {
            let times = marks_of_batch(slate, first);
            if times.iter().any(|&time| is_wall(slate, time)) {
                choice.offer_marks(slate, &times);
            }
            self.budget.check()
        })?;
        Ok(choice.take())
    }

    /// Applies the easy rules until they are stuck, or one draws a wall. Gives the time of that.
    fn climb_to_a_wall(&mut self) -> Result<Option<usize>, Stop> {
        let (drawn, from) = (self.slate.drawn(), self.slate.trail().len());
        while self.slate.drawn() == drawn && self.advance(Rule::of(Grade::Easy)) {
            self.budget.check()?;
        }
        Ok(self.slate.marks_since(from).find(|&time| is_wall(&self.slate, time)))
    }

    /// The lightest idea of any rank. The easy rules must be stuck.
    fn harder_idea(&mut self, start: usize, digs: bool) -> Result<Option<Told>, Stop> {
        let mut choice = Choice::new(start);
        self.slate.survey(Rule::LOCAL, |slate, first| {
            let times = marks_of_batch(slate, first);
            match slate.trail()[first].1 {
                // Each of these marks has a path of its own.
                Cause::Colours => times.iter().for_each(|&time| choice.offer_marks(slate, &[time])),
                _ => choice.offer_marks(slate, &times),
            }
            self.budget.check()
        })?;
        let stuck = self.slate.checkpoint();
        if choice.is_empty() && self.advance(Rule::ALL) {
            let times = marks_of_batch(&self.slate, stuck.time);
            choice.offer_argument(&self.slate, &Argument::for_facts(&self.slate, &times));
            self.slate.rewind(&stuck);
        }
        self.offer_what_ifs(&mut choice)?;
        match choice.take() {
            None => match self.what_if()? {
                None if digs => self.deepest(),
                idea => Ok(idea),
            },
            idea => Ok(idea),
        }
    }

    fn offer_what_ifs(&mut self, choice: &mut Choice) -> Result<(), Stop> {
        let before = self.slate.checkpoint();
        for supposed in self.suppositions() {
            if !choice.is_open_to(LEAST_WHAT_IF) {
                break;
            }
            self.budget.check()?;
            if let Err(broken) = self.slate.suppose(supposed, Rule::LOCAL, REACH) {
                choice.offer_chain(&self.slate, Chain::new(&self.slate, before.time, broken, &[]));
            }
            self.slate.rewind(&before);
        }
        Ok(())
    }
}

fn is_wall(slate: &Slate<impl Terrain>, time: usize) -> bool {
    mark_at(slate, time).1 == Mark::Wall
}
