//! What if? A mark is supposed and followed up; if that ends in a contradiction, the opposite holds.

use super::fact::{Broken, Cause};
use super::rule::Rule;
use super::slate::Slate;
use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::deduce::technique::Grade;
use crate::grid::WallId;

impl Slate {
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
