//! The few changes that undo a setter's slips, found by refuting guesses.
//!
//! A search guesses a loop together with at most k changes: clues that it breaks, or blank cells
//! that are to show its clue. If another loop fits those clues too, the two differ in some walls, and
//! nearly any loop that runs the same way there has the same rival. So no later guess may, unless it
//! adds a clue that tells them apart. It is counterexample-guided synthesis (Solar-Lezama, 2008).
//!
//! "Nearly", because where the rival joins several paths anew, that of another loop might fall into
//! two. So where bold guessing fails, it is tried again, and such a rival rules out only the guesses
//! with the same changes. A repair can still be missed, but none that is found depends on this.
//!
//! A clue may break only once a failed search has blamed it. Until then it is assumed, and propagates.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::editor::{Editor, Sketch};
use super::pool::{Fence, Finder, Patience};
use super::switches::Switches;
use crate::budget::Stop;
use crate::deduce::ladder::Terrain;
use crate::grid::{CellId, PostId, Topology};
use crate::search::{Lit, Outcome, drawn, visited};

/// The loops that are listed for each guess. Each is a rival of the one before it.
const LOOPS: usize = 8;
/// Up to so many changes are sought in both ways, before any more are.
pub const FEW_SLIPS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// A clue has the wrong number: in a conflict, or among so many round another repair's changes.
    Mistyped {
        among: usize,
    },
    LeftOut,
}

struct Guesser<'a, T: Topology> {
    switches: Switches<'a, T>,
    /// The clues that may break.
    blamed: BTreeSet<CellId>,
    /// For a blank cell, that it gets a clue.
    additions: BTreeMap<CellId, Lit>,
    /// Entry `k` is true if more than `k` changes are made: the last row of a sequential counter
    /// (Sinz, 2005), which unlike a totalizer takes more inputs at any time.
    more_than: Vec<Lit>,
    /// That a rival which joins several paths anew serves for every loop.
    bold: Lit,
}

impl<'a, T: Terrain> Editor<'a, T> {
    /// Clues with one loop, by the fewest changes in the range that are found before the work is
    /// spent.
    pub fn undo_slips(
        &mut self,
        slip: Slip,
        other: &Sketch<T>,
        changes: Range<usize>,
    ) -> Result<Option<Sketch<T>>, Stop> {
        let (terms, layout) = (self.terms, self.terms.layout);
        let centres = Vec::from_iter(terms.changes(&other.clues));
        let doubtful = match slip {
            Slip::Mistyped { among } => {
                let each = among.div_ceil(centres.len());
                self.doubtful(&terms.start, &self.conflicts.concat(), &centres, each)
            }
            Slip::LeftOut => Vec::new(),
        };
        let sure = self.sure(&terms.start, &doubtful)?;
        let mut switches = Switches::new(&sure, &terms.start, &doubtful, self.budget)?;
        let more_than = Vec::from_iter((0..changes.end).map(|_| switches.search.new_lit()));
        let bold = switches.search.new_lit();
        let mut guesser = Guesser {
            bold,
            switches,
            blamed: BTreeSet::new(),
            additions: BTreeMap::new(),
            more_than,
        };
        let mut finder = Finder::new(sure, self.budget);
        let mut plan = Vec::from_iter(changes.flat_map(|most| [(most, true), (most, false)]));
        plan.sort_by_key(|&(most, is_bold)| Reverse((most > FEW_SLIPS, !is_bold, most)));
        guesser.switches.search.follow(&other.fence.cycle);
        let mut best = None;
        while let Some(&(most, is_bold)) = plan.last()
            && !self.is_spent()
        {
            let outcome = guesser.guess(most, is_bold)?;
            self.own_work += guesser.switches.take_work() + std::mem::take(&mut finder.work);
            if let Outcome::Core(core) = &outcome {
                if !guesser.blame(core) {
                    plan.pop();
                }
            } else if outcome == Outcome::Model {
                let fence = Fence::new(guesser.switches.search.model());
                let mut sketch = Sketch { clues: terms.start.clone(), due: Vec::new(), fence };
                sketch.fill(&Vec::from_iter(guesser.blamed.iter().copied().chain(guesser.added())));
                let pool =
                    finder.loops(&sketch.clues, &sketch.fence.cycle, LOOPS, Patience::Brief)?;
                if pool.is_unique() {
                    // Bold guessing may have passed over a repair with fewer changes.
                    plan.retain(|&(fewer, _)| fewer < most.min(terms.cost(&sketch.clues)));
                    best = Some(sketch);
                    continue;
                } else if pool.loops.len() < 2 {
                    break;
                }
                let changed = Vec::from_iter(terms.changes(&sketch.clues));
                for pair in pool.loops.windows(2) {
                    let tells = |&cell: &CellId| {
                        slip == Slip::LeftOut
                            && terms.is_free(cell)
                            && pair[0].clues[cell] != pair[1].clues[cell]
                    };
                    guesser.forbid([&pair[0], &pair[1]], &changed, layout.cells().filter(tells));
                }
                guesser.switches.search.follow(&sketch.fence.cycle);
            }
        }
        Ok(best)
    }
}

impl<T: Topology> Guesser<'_, T> {
    fn guess(&mut self, most: usize, is_bold: bool) -> Result<Outcome, Stop> {
        let is_trusted = |cell| !self.blamed.contains(&cell);
        self.switches.solve(
            &[!self.more_than[most], self.bold.is(is_bold)],
            is_trusted,
            Patience::Brief,
        )
    }

    /// The cells that get a clue in the guess just made.
    fn added(&self) -> impl Iterator<Item = CellId> {
        let made = self.additions.iter().filter(|(_, lit)| self.switches.search.holds(**lit));
        made.map(|(&cell, _)| cell)
    }

    /// Lets the clues of a core break. False if it has none, so that more changes are needed.
    fn blame(&mut self, core: &[Lit]) -> bool {
        let blamed = self.switches.among(core);
        for &(switch, cell) in &blamed {
            self.blamed.insert(cell);
            self.count(!switch);
        }
        !blamed.is_empty()
    }

    /// Counts a literal among the changes.
    fn count(&mut self, change: Lit) {
        let search = &mut self.switches.search;
        let next = Vec::from_iter(self.more_than.iter().map(|_| search.new_lit()));
        search.add_clause(&[!change, next[0]]);
        for (count, &before) in self.more_than.iter().enumerate() {
            search.add_clause(&[!before, next[count]]);
            if let Some(&more) = next.get(count + 1) {
                search.add_clause(&[!before, !change, more]);
            }
        }
        self.more_than = next;
    }

    /// No loop may run as either rival does where they differ, with room to go the other's way,
    /// unless one of the telling cells gets a clue.
    fn forbid(
        &mut self,
        rivals: [&Fence<T>; 2],
        changed: &[CellId],
        telling: impl Iterator<Item = CellId>,
    ) {
        let additions = Vec::from_iter(telling.map(|cell| self.addition(cell)));
        let [first, second] = rivals.map(|fence| &fence.cycle);
        let layout = first.layout;
        let walls = Vec::from_iter(layout.wall_ids().filter(|&it| first.has(it) != second.has(it)));
        let posts = BTreeSet::from_iter(walls.iter().flat_map(|&wall| layout.ends(wall)));
        let is_end = |&&post: &&PostId| {
            layout.post_walls(post).any(|wall| first.has(wall) && second.has(wall))
        };
        let is_one_path = posts.iter().filter(is_end).count() <= 2;
        for cycle in [first, second] {
            let otherwise = walls.iter().map(|&wall| drawn(wall).is(!cycle.has(wall)));
            let no_room =
                posts.iter().filter(|&&post| !cycle.visits(post)).map(|&post| visited(post));
            let clause = Vec::from_iter(otherwise.chain(no_room).chain(additions.iter().copied()));
            let search = &mut self.switches.search;
            if is_one_path {
                search.add_clause(&clause);
            } else {
                let round = changed.iter().flat_map(|&cell| layout.cell_walls(cell));
                let changes_otherwise = round.map(|wall| drawn(wall).is(!cycle.has(wall)));
                let timid = BTreeSet::from_iter(changes_otherwise.chain(clause.iter().copied()));
                search.add_clause(&Vec::from_iter(timid));
                search.add_clause(&[&clause[..], &[!self.bold]].concat());
            }
        }
    }

    fn addition(&mut self, cell: CellId) -> Lit {
        if let Some(&addition) = self.additions.get(&cell) {
            return addition;
        }
        let addition = self.switches.search.new_lit();
        self.additions.insert(cell, addition);
        self.count(addition);
        addition
    }
}
