//! What if? A mark is supposed and followed up; if that ends in a contradiction, the opposite holds.

use std::collections::BTreeSet;

use super::fact::{Broken, Cause};
use super::nodes::{Nodes, Terrain};
use super::rule::Rule;
use super::slate::Slate;
use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::deduce::technique::Grade;
use crate::grid::{Node, WallId};

/// How far a what-if within a what-if is followed.
const INNER_REACH: usize = 24;
/// The inner what-ifs that may be tried for one step, before it is left to a search.
pub const MOST_INNER_TRIALS: usize = 200_000;

impl<T: Terrain> Slate<T> {
    /// Supposes a mark, and follows it for about `reach` more. The caller rewinds.
    pub fn suppose(
        &mut self,
        (wall, mark): (WallId, Mark),
        rules: &[Rule],
        reach: usize,
    ) -> Result<(), Broken> {
        self.mark(wall, mark, Cause::Supposed);
        self.follow(rules, reach)
    }

    /// Applies the rules until they are stuck, or have made more than `reach` marks.
    pub fn follow(&mut self, rules: &[Rule], reach: usize) -> Result<(), Broken> {
        let open = self.open();
        while open - self.open() <= reach && self.advance(rules)? {}
        Ok(())
    }

    /// Follows a supposition with what-ifs on the walls round all that it leads to. `keep` sees each
    /// of those that works, with the time of its supposition, and gives the number of its proof.
    pub fn suppose_deeply(
        &mut self,
        supposed: (WallId, Mark),
        trials_left: &mut usize,
        budget: &Budget,
        mut keep: impl FnMut(&Self, usize, Broken) -> u32,
    ) -> Result<Option<Broken>, Stop> {
        let start = self.trail().len();
        let mut outcome = self.suppose(supposed, Rule::ALL, usize::MAX);
        let mut open = usize::MAX;
        while outcome.is_ok() && *trials_left > 0 && self.open() < open {
            open = self.open();
            let near = self.walls_near(start).into_iter();
            for (wall, mark) in near.flat_map(|wall| [(wall, Mark::Wall), (wall, Mark::Cross)]) {
                if outcome.is_err() || self.mark_on(wall).is_some() {
                    continue;
                }
                budget.check()?;
                *trials_left = trials_left.saturating_sub(1);
                let before = self.checkpoint();
                let broken = self.suppose((wall, mark), Rule::LOCAL, INNER_REACH).err();
                let proof = broken.map(|broken| keep(self, before.time, broken));
                self.rewind(&before);
                if let Some(proof) = proof {
                    self.mark(wall, mark.opposite(), Cause::Proved(proof));
                    outcome = self.follow(Rule::ALL, usize::MAX);
                }
            }
        }
        Ok(outcome.err())
    }

    /// The walls of the cells that touch a mark made since `start`.
    fn walls_near(&self, start: usize) -> BTreeSet<WallId> {
        let (layout, nodes) = (self.layout, &self.nodes);
        let walls = self.trail()[start..].iter().filter_map(|(fact, _)| fact.wall());
        let posts = BTreeSet::from_iter(walls.flat_map(|wall| layout.ends(wall).map(Node::post)));
        let round = |post| (0..nodes.sides(post)).map(move |it| nodes.corner(post, it).0.as_cell());
        let cells = posts.into_iter().flat_map(round).filter(|&cell| layout.has_cell(cell));
        cells.flat_map(|cell| layout.cell_walls(cell)).collect()
    }

    /// Settles the slate with every rule and with short what-ifs. `solution` has the marks of one of
    /// its loops: those cannot be refuted, so only their opposites are tried.
    pub fn settle_with_what_ifs(
        &mut self,
        solution: &[(WallId, Mark)],
        budget: &Budget,
    ) -> Result<(), Stop> {
        const REACH: usize = 10;
        loop {
            self.settle(Rule::of(Grade::Hard), budget)?;
            let open = self.open();
            for &(wall, mark) in solution {
                if self.mark_on(wall).is_some() {
                    continue;
                }
                budget.check()?;
                let before = self.checkpoint();
                let outcome = self.suppose((wall, mark.opposite()), Rule::QUICK, REACH);
                self.rewind(&before);
                if outcome.is_err() {
                    self.mark(wall, mark, Cause::Proved(0));
                    self.settle(Rule::QUICK, budget)?;
                }
            }
            if self.open() == open {
                return Ok(());
            }
        }
    }
}
