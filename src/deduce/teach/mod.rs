//! The teacher: it asks the ladder for the easiest next mark, and says why it holds.
//!
//! `argument` finds the facts behind a mark, with `paths` for colours and `regions` for the loop as
//! a whole. `chain` strings arguments into a what-if, which `what_if` chooses. `words`, `patterns`,
//! `corners` and `names` make the sentences.

mod argument;
mod chain;
mod corners;
mod names;
mod paths;
mod patterns;
mod regions;
mod what_if;
mod words;

use super::ladder::{Cause, Fact, Rule, Slate};
use crate::board::{Board, Loop, Mark, Marks, Post};
use crate::budget::{Budget, Lease, Stop};
use crate::deduce::step::Step;
use crate::deduce::technique::Technique;
use crate::grid::{Cycle, Grid, Layout, WallId};
use crate::search::Search;
use crate::solve::keep_shared;
use argument::{Argument, batch, mark_at};
pub use names::listed;
use names::{noun, wall_name};

/// Between steps the slate holds marks only. Bans and colours are found afresh for each step that
/// needs them, so that its argument is the shortest that the marks now allow.
pub struct Tutor<'a> {
    slate: Slate,
    /// The marks that may be forced. They only save trying what-ifs that cannot work.
    suspects: Vec<(WallId, Mark)>,
    /// The board and one loop, if it has several: then a suspect may be innocent.
    one_of_several: Option<(Grid, Cycle)>,
    /// The work that a search for a loop without a suspect has been given.
    weeded: usize,
    /// How much of the trail has been told.
    told: usize,
    /// Where the last step was.
    focus: Post,
    budget: &'a Budget<'a>,
    _memory: Lease<'a>,
}

impl<'a> Tutor<'a> {
    /// `loops` are some of those that agree with the marks: one at least.
    pub fn new(
        board: &Board,
        marks: &Marks,
        loops: &[&Loop],
        budget: &'a Budget<'a>,
    ) -> Result<Tutor<'a>, Stop> {
        let layout = Layout::of(board);
        let _memory = Slate::reserve(layout, budget)?;
        let mut suspects = layout.marks_of(loops[0]);
        let one_of_several = (loops.len() > 1).then(|| {
            let mut cycle = Cycle::from_fn(layout, |_| false);
            loops[0].walls().for_each(|wall| cycle.set(layout.wall_id(wall), true));
            (Grid::new(board, marks), cycle)
        });
        for other in &loops[1..] {
            let mut others = layout.marks_of(other).into_iter();
            suspects.retain(|&mark| others.next() == Some(mark));
        }
        let slate = Slate::of(board, marks);
        Ok(Tutor {
            told: slate.trail().len(),
            slate,
            suspects,
            one_of_several,
            weeded: 0,
            focus: Post::new(0, 0),
            budget,
            _memory,
        })
    }

    pub fn is_done(&self) -> bool {
        self.slate.open() == 0 && self.told == self.slate.trail().len()
    }

    /// The easiest next step, up to a what-if.
    pub fn step(&mut self) -> Result<Option<Step>, Stop> {
        self.budget.check()?;
        if self.told == self.slate.trail().len() && !self.advance(Rule::ON_SIGHT) {
            return self.aside(|tutor| match tutor.harder_step() {
                None => tutor.what_if(),
                step => Ok(step),
            });
        }
        let times = Vec::from_iter(batch(&self.slate, self.told));
        self.told += times.len();
        self.focus = self.slate.layout.post(mark_at(&self.slate, times[0]).0.start());
        Ok(Some(words::step(&self.slate, &Argument::for_facts(&self.slate, &times))))
    }

    /// The same, for a player who will take only this one. Of the routine steps, of which there are
    /// many if the player draws no crosses, it picks one that is on the way to the next wall.
    pub fn hint(&mut self) -> Result<Option<Step>, Stop> {
        self.aside(|tutor| Ok(tutor.routine_towards_a_wall()))?
            .map_or_else(|| self.step(), |step| Ok(Some(step)))
    }

    fn routine_towards_a_wall(&mut self) -> Option<Step> {
        let (drawn, start) = (self.slate.drawn(), self.slate.trail().len());
        while self.slate.drawn() == drawn && self.advance(Rule::LOCAL) {}
        let (slate, trail) = (&self.slate, self.slate.trail());
        let mut time = (start..trail.len())
            .find(|&time| matches!(trail[time].0, Fact::Mark(_, Mark::Wall)))?;
        while let Some(earlier) =
            Argument::for_facts(slate, &[time]).marks().filter(|&it| it >= start).min()
        {
            time = earlier;
        }
        let Cause::Count(_) = trail[time].1 else { return None };
        Some(words::step(slate, &Argument::for_facts(slate, &Vec::from_iter(batch(slate, time)))))
    }

    /// Drops the suspects that some loop breaks, as far as searches of so much work can tell.
    fn weed(&mut self, work: usize) -> Result<(), Stop> {
        let Some((grid, cycle)) = self.one_of_several.as_ref().filter(|_| work > self.weeded)
        else {
            return Ok(());
        };
        let open = self.suspects.iter().filter(|&&(wall, _)| self.slate.mark_on(wall).is_none());
        let mut search = Search::new(grid, self.budget)?;
        self.suspects = keep_shared(
            grid,
            &mut search,
            cycle.clone(),
            open.copied().collect(),
            work,
            self.budget,
        )?;
        self.weeded = work;
        Ok(())
    }

    /// A step for when [`step`](Self::step) has none. There is none only if no open mark is forced.
    pub fn last_resort(&mut self) -> Result<Option<Step>, Stop> {
        self.weed(usize::MAX)?;
        self.aside(|tutor| {
            tutor.slate.settle(Rule::ALL, tutor.budget)?;
            let searched = tutor.suppositions().first().map(|&(wall, wrong)| {
                let (side, mark) = (wall_name(&tutor.slate, wall), wrong.opposite());
                let text = format!(
                    "No technique helps here. A search of every case finds no loop with a {} on \
                     {side}, so it is a {}.",
                    noun(wrong),
                    noun(mark)
                );
                words::bare_step(&tutor.slate, Technique::Search, text, [(wall, mark)])
            });
            Ok(tutor.nested_what_if()?.or(searched))
        })
    }

    /// Finds a step, and keeps nothing of the work but its marks.
    fn aside(
        &mut self,
        find: impl FnOnce(&mut Tutor) -> Result<Option<Step>, Stop>,
    ) -> Result<Option<Step>, Stop> {
        let before = self.slate.checkpoint();
        let step = find(self)?;
        self.slate.rewind(&before);
        for (wall, mark) in step.iter().flat_map(Step::marks) {
            self.slate.mark(self.slate.layout.wall_id(wall), mark, Cause::Given);
            self.focus = wall.ends()[0];
        }
        self.told = self.slate.trail().len();
        Ok(step)
    }

    /// The first mark that pairs, colours or a bottleneck give.
    fn harder_step(&mut self) -> Option<Step> {
        let (open, start) = (self.slate.open(), self.slate.trail().len());
        self.slate.review_pairs().expect("no rule contradicts a loop");
        while self.slate.open() == open && self.advance(Rule::ALL) {}
        let is_mark = |slate: &Slate, time: &usize| slate.trail()[*time].0.wall().is_some();
        let first = (start..self.slate.trail().len()).find(|time| is_mark(&self.slate, time))?;
        let by_colours = self.slate.trail()[first].1 == Cause::Colours;
        while by_colours && self.advance(&[Rule::Colours]) {}
        let slate = &self.slate;
        let times: Vec<usize> = batch(slate, first).filter(|time| is_mark(slate, time)).collect();
        let argument = if by_colours {
            // Each of these marks has a path of its own.
            const CHOICES: usize = 16;
            let each = times.iter().take(CHOICES).map(|&time| Argument::for_facts(slate, &[time]));
            each.min_by_key(Argument::weight)?
        } else {
            Argument::for_facts(slate, &times)
        };
        Some(words::step(slate, &argument))
    }

    fn advance(&mut self, rules: &[Rule]) -> bool {
        self.slate.advance(rules).expect("no rule contradicts a loop")
    }
}
