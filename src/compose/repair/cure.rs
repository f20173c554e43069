//! Rubbing out as few clues as can be found, until there is a loop.
//!
//! Some clue of every conflict must give way. So a smallest hitting set of the known conflicts is
//! rubbed out, and the rest tried, until they have a loop: the implicit hitting sets of Davies and
//! Bacchus (2011). Most faults have several cures, of which few leave no second loop. So of equal
//! clues, the one that has given way least often goes.

use std::collections::{BTreeMap, BTreeSet};

use super::editor::{Editor, Sketch};
use super::hitting;
use super::pool::{Fence, Patience};
use super::switches::Switches;
use crate::budget::Stop;
use crate::deduce::ladder::Terrain;
use crate::grid::CellId;
use crate::search::Outcome;

/// After this many hitting sets, or with more conflicts, the set in hand is only added to.
const MOST_ROUNDS: usize = 100;
const MOST_CONFLICTS: usize = 120;
/// Round each clue that the sketch's loop breaks, so many are in doubt.
const NEARBY: usize = 20;

/// A clue that might give way, after its turns so far and a lot that breaks ties.
type Suspect = (u32, u32, CellId);
/// A loop, and the clues that must go for it.
type Cure<T> = (Fence<T>, Vec<CellId>);

impl<T: Terrain> Editor<'_, T> {
    /// Leaves the sketch with a loop that meets it. The one that it has must meet the kept clues.
    pub fn cure(&mut self, sketch: &mut Sketch<T>) -> Result<(), Stop> {
        let terms = self.terms;
        let is_broken =
            |&cell: &CellId| sketch.clues[cell].is_some_and(|it| it != sketch.fence.clues[cell]);
        let mut off = Vec::from_iter(terms.layout.cells().filter(is_broken));
        if off.is_empty() {
            return Ok(());
        }
        let holds =
            |cells: &&Vec<CellId>| cells.iter().all(|&it| sketch.clues[it] == terms.draft[it]);
        let conflicts = Vec::from_iter(self.conflicts.iter().filter(holds).cloned());
        let each = if self.is_improving { NEARBY } else { 1 };
        let doubtful = self.doubtful(&sketch.clues, &conflicts.concat(), &off, each);
        let sure = self.sure(&sketch.clues, &doubtful)?;
        let mut switches = Switches::new(&sure, &sketch.clues, &doubtful, self.budget)?;
        if let Some((fence, fewer)) = self.hit(&mut switches, conflicts, &sketch.fence)? {
            (sketch.fence, off) = (fence, fewer);
        }
        for cell in off {
            self.cures[cell] += 1;
            self.rub_out(sketch, cell);
        }
        Ok(())
    }

    /// `None` if the search loses patience.
    fn hit(
        &mut self,
        switches: &mut Switches<T>,
        mut news: Vec<Vec<CellId>>,
        near: &Fence<T>,
    ) -> Result<Option<Cure<T>>, Stop> {
        let (mut lots, mut sets, mut off) = (BTreeMap::new(), Vec::new(), BTreeSet::new());
        for round in 0.. {
            for conflict in news.drain(..) {
                let set = self.suspects(&conflict, &mut lots);
                if set.iter().all(|(.., cell)| !off.contains(cell)) {
                    off.insert(set[0].2);
                }
                sets.push(set);
            }
            if self.is_improving && self.is_spent() {
                break;
            } else if round < MOST_ROUNDS && sets.len() <= MOST_CONFLICTS && !self.is_spent() {
                let smallest = hitting::smallest(&sets, usize::MAX, &mut self.own_work);
                off =
                    smallest.expect("no set is empty").into_iter().map(|(.., cell)| cell).collect();
            }
            // A failed search leaves a tangle of strays, which is a bad place to start from.
            switches.search.follow(&near.cycle);
            let outcome = switches.solve(&[], |cell| !off.contains(&cell), Patience::Brief)?;
            self.own_work += switches.take_work();
            match outcome {
                Outcome::Model => {
                    return Ok(Some((Fence::new(switches.search.model()), Vec::from_iter(off))));
                }
                Outcome::Core(core) => news.push(switches.cells_of(&core)),
                Outcome::Paused | Outcome::Fitted => break,
            }
        }
        Ok(None)
    }

    /// The clues of a conflict that are not kept, in the order in which they give way.
    fn suspects(&mut self, conflict: &[CellId], lots: &mut BTreeMap<CellId, u32>) -> Vec<Suspect> {
        let terms = self.terms;
        let cells = conflict.iter().filter(|&&cell| !terms.is_kept[cell]);
        let mut suspects = Vec::from_iter(cells.map(|&cell| {
            let lot = *lots.entry(cell).or_insert_with(|| self.jitter(u32::MAX));
            (self.cures[cell], lot, cell)
        }));
        suspects.sort_unstable();
        suspects
    }
}
