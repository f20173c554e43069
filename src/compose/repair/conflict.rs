//! The clues that leave a board with no loop, and the fewest that must give way.
//!
//! Each clue is put to the search behind a switch of its own, so that a failed search names the clues
//! to blame. Some clue of every such conflict must give way. So a smallest hitting set of the known
//! conflicts is switched off, and the rest tried again until they have a loop: the implicit hitting
//! sets of Davies and Bacchus (2011).

use std::collections::BTreeMap;

use super::hitting;
use crate::board::{Board, Cell};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Tiled, Topology};
use crate::search::{Lit, Outcome, Search};

/// After this many hitting sets, the last is patched up instead.
const MOST_ROUNDS: usize = 24;
/// The most clues that are tried in place of those of a cure.
const MOST_SWAPS: usize = 200;
/// The propagations spent on each clue of a conflict that is not shown, to see if it is needed.
const QUICK_SHRINK: usize = 1 << 12;

pub struct Diagnosis {
    /// Every clue in it is needed.
    pub smallest: Vec<Cell>,
    /// The fewest clues found without which the board has a loop.
    pub cure: Vec<Cell>,
    /// Each has a clue of the cure, and another that would do in its place.
    pub swaps: Vec<[Cell; 2]>,
}

impl Diagnosis {
    /// The board must have no loop.
    pub fn find(board: &Board, budget: &Budget) -> Result<Diagnosis, Stop> {
        let mut switches = Switches::new(board, budget)?;
        let cure = switches.cure()?;
        let swaps = switches.swaps(&cure)?;
        let smallest = switches.conflicts.iter().min_by_key(|conflict| conflict.len());
        let smallest = smallest.cloned().expect("a board with no loop has a conflict");
        let smallest = switches.search.shrink(smallest, usize::MAX, budget)?;
        let cell = |switch: Lit| switches.cells[&switch];
        Ok(Diagnosis {
            smallest: smallest.into_iter().map(cell).collect(),
            cure: cure.into_iter().map(cell).collect(),
            swaps: swaps.into_iter().map(|swap| swap.map(cell)).collect(),
        })
    }
}

/// The answer to [`Query::conflicts`](crate::Query::conflicts).
///
/// ```
/// let found = zombie_fences::Board::parse("1---1\n-0-0-\n-----")?.query().conflicts();
/// assert_eq!((found.sets.len(), found.stop), (2, None));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflicts {
    /// No loop meets the clues in a set, but one does if any of them is left out. No two share a
    /// clue, and without them all the board has a loop.
    pub sets: Vec<Vec<Cell>>,
    /// The limit that came first, if one did. Then there may be more sets.
    pub stop: Option<Stop>,
}

pub fn conflicts(board: &Board, limits: &Limits) -> Conflicts {
    let (budget, mut sets) = (Budget::new(limits), Vec::new());
    let outcome = Switches::new(board, &budget).and_then(|mut switches| {
        let mut off = Vec::new();
        while let Some(conflict) = switches.note_conflict(&off)? {
            let conflict = switches.search.shrink(conflict, usize::MAX, &budget)?;
            sets.push(conflict.iter().map(|switch| switches.cells[switch]).collect());
            off.extend(conflict);
        }
        Ok(())
    });
    sets.sort_unstable();
    Conflicts { sets, stop: outcome.err() }
}

struct Switches<'a, 'b> {
    search: Search<'a>,
    /// The clue that each switch turns on.
    cells: BTreeMap<Lit, Cell>,
    /// Those found so far, each sorted.
    conflicts: Vec<Vec<Lit>>,
    budget: &'b Budget<'a>,
}

impl<'a, 'b> Switches<'a, 'b> {
    fn new(board: &Board, budget: &'b Budget<'a>) -> Result<Switches<'a, 'b>, Stop> {
        let mut search = Search::blank(board.layout(), budget)?;
        let cells = board
            .clues()
            .map(|(cell, clue)| {
                (search.add_switch(board.layout().cell_id(cell), clue.walls()), cell)
            })
            .collect();
        Ok(Switches { search, cells, conflicts: Vec::new(), budget })
    }

    fn cure(&mut self) -> Result<Vec<Lit>, Stop> {
        let mut off = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let (known, mut all_off) = (self.conflicts.len(), off.clone());
            while let Some(conflict) = self.note_conflict(&all_off)? {
                all_off.extend(conflict);
            }
            if self.conflicts.len() == known {
                return Ok(off);
            }
            off = hitting::smallest(&self.conflicts, usize::MAX).expect("no conflict is empty");
        }
        while let Some(conflict) = self.note_conflict(&off)? {
            off.push(conflict[conflict.len() / 2]);
        }
        for index in (0..off.len()).rev() {
            let switch = off.swap_remove(index);
            if self.conflict_without(&off)?.is_some() {
                off.push(switch);
            }
        }
        Ok(off)
    }

    fn swaps(&mut self, cure: &[Lit]) -> Result<Vec<[Lit; 2]>, Stop> {
        let mut swaps = Vec::new();
        for (index, &switch) in cure.iter().enumerate() {
            // The other clue must be in every conflict that only this one is there for.
            let is_its_own =
                |conflict: &&Vec<Lit>| conflict.iter().filter(|it| cure.contains(it)).eq([&switch]);
            let its_own: Vec<Vec<Lit>> =
                self.conflicts.iter().filter(is_its_own).cloned().collect();
            let others = its_own.first().into_iter().flatten().copied();
            let others = others
                .filter(|other| *other != switch && its_own.iter().all(|it| it.contains(other)));
            for other in others.take(MOST_SWAPS / cure.len()) {
                let mut swapped = cure.to_vec();
                swapped[index] = other;
                if self.conflict_without(&swapped)?.is_none() {
                    swaps.push([switch, other]);
                }
            }
        }
        Ok(swaps)
    }

    fn note_conflict(&mut self, off: &[Lit]) -> Result<Option<Vec<Lit>>, Stop> {
        let Some(core) = self.conflict_without(off)? else { return Ok(None) };
        let conflict = self.search.shrink(core, QUICK_SHRINK, self.budget)?;
        self.conflicts.push(conflict.clone());
        Ok(Some(conflict))
    }

    fn conflict_without(&mut self, off: &[Lit]) -> Result<Option<Vec<Lit>>, Stop> {
        self.budget.check()?;
        let mut on = self.cells.clone();
        off.iter().for_each(|switch| _ = on.remove(switch));
        let outcome =
            self.search.solve(&Vec::from_iter(on.into_keys()), usize::MAX, self.budget)?;
        Ok(if let Outcome::Core(core) = outcome { Some(core) } else { None })
    }
}
