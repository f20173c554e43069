//! Choosing a what-if: the plainest of those near the last step.

use super::Tutor;
use super::chain::{Chain, Told};
use super::regions::distance;
use crate::board::Mark;
use crate::budget::Stop;
use crate::deduce::ladder::{Broken, MOST_INNER_TRIALS, Rule, Terrain};
use crate::grid::WallId;

/// How far to follow a supposition, in marks, and with which rules: each in turn, until one works.
const TRIALS: [(usize, &[Rule]); 4] =
    [(6, Rule::LOCAL), (24, Rule::LOCAL), (usize::MAX, Rule::LOCAL), (usize::MAX, Rule::ALL)];
/// The propagations that a search may take to show that a supposition has a loop.
const WEEDING_PER_SITE: usize = 1024;
/// The plainest is taken from this many what-ifs, or from this many nested ones.
const CHOICES: [usize; 2] = [24, 4];

impl<T: Terrain> Tutor<'_, T> {
    /// The rules must be stuck.
    pub(super) fn what_if(&mut self) -> Result<Option<Told>, Stop> {
        let mut suppositions = self.suppositions();
        for (reach, rules) in TRIALS {
            // Each of these trials looks at the whole board, so it pays to have few.
            if rules == Rule::ALL {
                self.weed(WEEDING_PER_SITE * self.slate.layout.sites())?;
                suppositions = self.suppositions();
            }
            let trial = |tutor: &mut Self, supposed, _: &mut _| {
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
            tutor.slate.suppose_deeply(
                supposed,
                &mut trials_left,
                tutor.budget,
                |slate, start, broken| {
                    inner.push(Chain::new(slate, start, broken, inner).tell());
                    inner.len() as u32 - 1
                },
            )
        })
    }

    /// The opposites of the marks that may be forced, the nearest to the last step first.
    pub(super) fn suppositions(&self) -> Vec<(WallId, Mark)> {
        let open = self.suspects.iter().filter(|&&(wall, _)| self.slate.mark_on(wall).is_none());
        let mut opposites: Vec<_> = open.map(|&(wall, mark)| (wall, mark.opposite())).collect();
        opposites.sort_by_cached_key(|&(wall, _)| {
            distance(self.slate.layout, self.slate.layout.ends(wall)[0], self.focus)
        });
        opposites
    }

    /// Tells the lightest of the first few suppositions that a trial refutes.
    fn plainest(
        &mut self,
        suppositions: &[(WallId, Mark)],
        mut choices: usize,
        mut trial: impl FnMut(&mut Self, (WallId, Mark), &mut Vec<Told>) -> Result<Option<Broken>, Stop>,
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
}
