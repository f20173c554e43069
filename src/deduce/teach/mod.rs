//! The teacher: it asks the ladder for the easiest next mark, and says why it holds.
//!
//! `argument` finds the facts behind a mark, with `paths` for colours and `regions` for the loop as
//! a whole. `chain` strings arguments into a what-if, which `what_if` chooses. `words`, `patterns`,
//! `corners` and `names` make the sentences, and `links` and `shading` lay out a longer argument.
//!
//! An explanation climbs the ladder in order, so that it shows the grade. A hint need not: `advice`
//! asks `choice` for the lightest idea on any rung, and `fold` packs the routine crosses into it.

mod advice;
mod argument;
mod chain;
mod choice;
mod corners;
mod fold;
mod links;
mod names;
mod paths;
mod patterns;
mod regions;
mod shading;
mod what_if;
mod words;

use super::ladder::{Cause, Rule, Slate, Terrain};
use crate::board::{Loop, Mark, Marks};
use crate::budget::{Budget, Lease, Stop};
use crate::deduce::step::Step;
use crate::deduce::technique::Technique;
use crate::grid::{Cycle, Grid, PostId, Tiled, WallId};
use crate::search::Search;
use crate::solve::keep_shared;
pub use advice::Until;
use argument::{Argument, batch, mark_at, marks_of_batch};
use chain::Told;
use names::wall_name;
pub use names::{listed, noun};

/// Between steps the slate holds marks only. Bans and colours are found afresh for each step that
/// needs them, so that its argument is the shortest that the marks now allow.
pub struct Tutor<'a, T: Terrain> {
    slate: Slate<T>,
    /// The marks that may be forced. They only save trying what-ifs that cannot work.
    suspects: Vec<(WallId, Mark)>,
    /// The board and one loop, if it has several: then a suspect may be innocent.
    one_of_several: Option<(Grid<T>, Cycle<T>)>,
    /// The work that a search for a loop without a suspect has been given.
    weeded: usize,
    /// How much of the trail has been told.
    told: usize,
    /// Where the last step was.
    focus: PostId,
    budget: &'a Budget<'a>,
    _memory: Lease<'a>,
}

impl<'a, T: Terrain> Tutor<'a, T> {
    /// `loops` are some of those that agree with the marks: one at least.
    pub fn new(
        board: impl Tiled<Layout = T>,
        marks: &Marks,
        loops: &[&Loop],
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let layout = board.layout();
        let _memory = Slate::reserve(layout, budget)?;
        let mut suspects = layout.marks_of(loops[0]);
        let one_of_several =
            (loops.len() > 1).then(|| (Grid::new(board, marks), Cycle::of(layout, loops[0])));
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
            focus: layout.posts().next().expect("a board has posts"),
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
                None => Ok(tutor.what_if()?.map(|told| told.step)),
                step => Ok(step),
            });
        }
        let times = Vec::from_iter(batch(&self.slate, self.told));
        self.told += times.len();
        self.focus = self.slate.layout.ends(mark_at(&self.slate, times[0]).0)[0];
        Ok(Some(words::step(&self.slate, &Argument::for_facts(&self.slate, &times))))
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
        self.aside(|tutor| Ok(tutor.deepest()?.map(|told| told.step)))
    }

    /// A nested what-if, or else a search. The rules must have no mark to give.
    fn deepest(&mut self) -> Result<Option<Told>, Stop> {
        self.weed(usize::MAX)?;
        self.slate.settle(Rule::ALL, self.budget)?;
        let searched = self.suppositions().first().map(|&(wall, wrong)| {
            let (side, mark) = (wall_name(&self.slate, wall), wrong.opposite());
            let text = format!(
                "No technique helps here. A search of every case finds no loop with a {} on \
                 {side}, so it is a {}.",
                noun(wrong),
                noun(mark)
            );
            Told::bare(words::bare_step(&self.slate, Technique::Search, text, [(wall, mark)]))
        });
        Ok(self.nested_what_if()?.or(searched))
    }

    /// Finds a step, and keeps nothing of the work but its marks.
    fn aside(
        &mut self,
        find: impl FnOnce(&mut Self) -> Result<Option<Step>, Stop>,
    ) -> Result<Option<Step>, Stop> {
        let before = self.slate.checkpoint();
        let step = find(self)?;
        self.slate.rewind(&before);
        for (wall, mark) in step.iter().flat_map(Step::marks) {
            let wall = self.slate.layout.wall_id(wall);
            self.slate.mark(wall, mark, Cause::Given);
            self.focus = self.slate.layout.ends(wall)[0];
        }
        self.told = self.slate.trail().len();
        Ok(step)
    }

    /// The first mark that pairs, colours or a bottleneck give.
    fn harder_step(&mut self) -> Option<Step> {
        let (open, start) = (self.slate.open(), self.slate.trail().len());
        self.slate.review_pairs().expect("no rule contradicts a loop");
        while self.slate.open() == open && self.advance(Rule::ALL) {}
        let first = self.slate.marks_since(start).next()?;
        let by_colours = self.slate.trail()[first].1 == Cause::Colours;
        while by_colours && self.advance(&[Rule::Colours]) {}
        let slate = &self.slate;
        let times: Vec<usize> = marks_of_batch(slate, first);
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
