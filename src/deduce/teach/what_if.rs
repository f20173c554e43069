//! Choosing a what-if: the plainest of those near the last step.

use std::collections::BTreeSet;

use super::Tutor;
use super::chain::{Chain, Told};
use crate::board::Mark;
use crate::budget::Stop;
use crate::deduce::ladder::{Broken, Cause, Rule};
use crate::grid::{Node, WallId};

/// How far to follow a supposition, in marks, and with which rules: each in turn, until one works.
const TRIALS: [(usize, &[Rule]); 4] =
    [(6, Rule::LOCAL), (24, Rule::LOCAL), (usize::MAX, Rule::LOCAL), (usize::MAX, Rule::ALL)];
/// The propagations that a search may take to show that a supposition has a loop.
const WEEDING_PER_SITE: usize = 1024;
/// The plainest is taken from this many what-ifs, or from this many nested ones.
const CHOICES: [usize; 2] = [24, 4];
/// How far a what-if within a what-if is followed.
const INNER_REACH: usize = 24;
/// The inner what-ifs that may be tried for one step, before it is left to a search.
const MOST_INNER_TRIALS: usize = 200_000;

impl Tutor<'_> {
    /// The rules must be stuck.
    pub(super) fn what_if(&mut self) -> Result<Option<Told>, Stop> {
        let mut suppositions = self.suppositions();
        for (reach, rules) in TRIALS {
            // Each of these trials looks at the whole board, so it pays to have few.
            if rules == Rule::ALL {
                self.weed(WEEDING_PER_SITE * self.slate.layout.sites())?;
                suppositions = self.suppositions();
            }
            let trial = |tutor: &mut Tutor, supposed, _: &mut _| {
                Ok(tutor.slate.suppose(supposed, rules, reach).err())
            };
            if let Some(told) = self.plainest(&suppositions, CHOICES[0], trial)? {
                return Ok(Some(told));
            }
        }
        Ok(None)
    }

    pub(super) fn nested_what_if(&mut self) -> Result<Option<Told>, Stop> {
        let mut trials_left = MOST_INNER_TRIALS;
        self.plainest(&self.suppositions(), CHOICES[1], |tutor, supposed, inner| {
            tutor.suppose_deeply(supposed, inner, &mut trials_left)
        })
    }

    /// The opposites of the marks that may be forced, the nearest to the last step first.
    pub(super) fn suppositions(&self) -> Vec<(WallId, Mark)> {
        let open = self.suspects.iter().filter(|&&(wall, _)| self.slate.mark_on(wall).is_none());
        let mut opposites: Vec<_> = open.map(|&(wall, mark)| (wall, mark.opposite())).collect();
        opposites.sort_by_cached_key(|&(wall, _)| {
            self.slate.layout.post(wall.start()).distance(self.focus)
        });
        opposites
    }

    /// Tells the lightest of the first few suppositions that a trial refutes.
    fn plainest(
        &mut self,
        suppositions: &[(WallId, Mark)],
        mut choices: usize,
        mut trial: impl FnMut(
            &mut Tutor,
            (WallId, Mark),
            &mut Vec<Told>,
        ) -> Result<Option<Broken>, Stop>,
    ) -> Result<Option<Told>, Stop> {
        let before = self.slate.checkpoint();
        let mut best: Option<(usize, Told)> = None;
        for &supposed in suppositions {
            self.budget.check()?;
            let mut inner = Vec::new();
            if let Some(broken) = trial(self, supposed, &mut inner)? {
                let chain = Chain::new(&self.slate, before.time, broken, &inner);
                if best.as_ref().is_none_or(|&(least, _)| chain.weight() < least) {
                    best = Some((chain.weight(), chain.tell()));
                }
                choices -= 1;
            }
            self.slate.rewind(&before);
            if choices == 0 {
                break;
            }
        }
        Ok(best.map(|(_, told)| told))
    }

    /// Follows a supposition with what-ifs on the walls round all that it leads to.
    fn suppose_deeply(
        &mut self,
        supposed: (WallId, Mark),
        inner: &mut Vec<Told>,
        trials_left: &mut usize,
    ) -> Result<Option<Broken>, Stop> {
        let start = self.slate.trail().len();
        let mut outcome = self.slate.suppose(supposed, Rule::ALL, usize::MAX);
        let mut open = usize::MAX;
        while outcome.is_ok() && *trials_left > 0 && self.slate.open() < open {
            open = self.slate.open();
            let near = self.walls_near(start).into_iter();
            for (wall, mark) in near.flat_map(|wall| [(wall, Mark::Wall), (wall, Mark::Cross)]) {
                if outcome.is_err() || self.slate.mark_on(wall).is_some() {
                    continue;
                }
                self.budget.check()?;
                *trials_left = trials_left.saturating_sub(1);
                let before = self.slate.checkpoint();
                let broken = self.slate.suppose((wall, mark), Rule::LOCAL, INNER_REACH).err();
                let told = broken.map(|it| Chain::new(&self.slate, before.time, it, inner).tell());
                self.slate.rewind(&before);
                if let Some(told) = told {
                    self.slate.mark(wall, mark.opposite(), Cause::Proved(inner.len() as u32));
                    inner.push(told);
                    outcome = self.slate.follow(Rule::ALL, usize::MAX);
                }
            }
        }
        Ok(outcome.err())
    }

    /// The walls of the cells that touch a mark made since `start`.
    fn walls_near(&self, start: usize) -> BTreeSet<WallId> {
        let layout = self.slate.layout;
        let walls = self.slate.trail()[start..].iter().filter_map(|(fact, _)| fact.wall());
        let posts = walls.flat_map(|wall| layout.ends(wall).map(Node::post));
        let cells = posts.flat_map(|post| (0..4).map(move |k| post.at_corner(k, layout)));
        cells.flat_map(|cell| layout.cell_walls(cell.as_cell())).collect()
    }
}
