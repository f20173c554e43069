//! The search's part in a race: first any loops at all, then cores for the ledgers.
//!
//! All ledgers use one search, so what it learns for one serves the others.

use std::sync::atomic::Ordering::Relaxed;

use super::ledger::{Ledger, Posts};
use super::race::{Effort, Field, Tactic};
use crate::Stop;
use crate::board::Cover;
use crate::search::{NANOS_PER_LIT, Outcome, Search};

pub const COUNTED: [Posts; 3] = [Posts::OfColour(0), Posts::OfColour(1), Posts::All];

/// Scouting takes several turns at once: most boards are settled by it, or have nothing to polish.
const SCOUT_TURNS: usize = 2;
/// Larger cores are booked as they come.
const SHRINK_SIZE: usize = 100;
/// The propagations allowed for showing that a core does not need some wish.
const SHRINK_WORK: usize = 300;

pub struct Cores<'a> {
    field: Field<'a>,
    team: usize,
    search: Search<'a>,
    /// The loops to look for before any cores. With two, a proper puzzle is settled as by `solve`.
    loops_to_scout: usize,
    /// As in [`COUNTED`], each with the work that it has had; empty while scouting.
    ledgers: Vec<(Ledger, usize)>,
    /// The length of the loop that the search was last told to follow.
    followed: usize,
}

impl<'a> Cores<'a> {
    pub fn new(field: Field<'a>, team: usize) -> Result<Cores<'a>, Stop> {
        let mut search = Search::new(field.grid, field.budget)?;
        search.prefer(&Cover::comb(field.grid.layout));
        // Teams that count the same posts should not search alike.
        search.kernel.pace.restart += team as u64;
        Ok(Cores { field, team, search, loops_to_scout: 2, ledgers: Vec::new(), followed: 0 })
    }

    fn scout(&mut self, work: usize) -> Result<(), Stop> {
        let Field { standing, budget, .. } = self.field;
        match self.search.solve(&[], work, budget)? {
            Outcome::Model => {
                standing.offer(&self.search.model());
                self.search.kernel.exclude_model();
                self.loops_to_scout -= 1;
            }
            Outcome::Core(_) => standing.cap(0),
            Outcome::Paused => {}
        }
        Ok(())
    }

    /// Tells the search what the other tactics have found.
    fn catch_up(&mut self) {
        let Field { grid, standing, .. } = self.field;
        if self.ledgers.is_empty() {
            self.search.add_corner_clauses(grid);
            self.ledgers.extend(COUNTED.map(|posts| (Ledger::new(grid, posts), 0)));
        }
        if let Some(best) = standing.best_beyond(self.followed) {
            self.followed = best.length();
            self.search.prefer(&best);
        }
        let shortest = standing.shortest();
        self.search.kernel.theory.shortest = shortest;
        self.ledgers.iter_mut().for_each(|(ledger, _)| ledger.harden(shortest, &mut self.search));
    }

    /// The ledgers are dealt out among the teams, and a team's own take turns.
    fn next_ledger(&self) -> usize {
        let hands = self.field.teams.load(Relaxed).min(COUNTED.len());
        let own = (self.team % hands..COUNTED.len()).step_by(hands);
        own.min_by_key(|&index| self.ledgers[index].1).expect("every hand has a ledger")
    }

    fn find_cores(&mut self, index: usize, work: usize) -> Result<(), Stop> {
        let Field { standing, budget, .. } = self.field;
        let (search, (ledger, had)) = (&mut self.search, &mut self.ledgers[index]);
        let start = search.work();
        while let Some(left) = (start + work).checked_sub(search.work())
            && !standing.is_settled()
        {
            match search.solve(&ledger.wishes, left, budget)? {
                Outcome::Core(mut core) => {
                    core.sort_unstable();
                    if core.len() < SHRINK_SIZE {
                        core = search.shrink(core, SHRINK_WORK, budget)?;
                    }
                    ledger.book(core);
                    standing.cap(ledger.bound());
                    continue;
                }
                Outcome::Model => standing.offer(&search.model()),
                Outcome::Paused => {}
            }
            ledger.relax(search);
        }
        *had += search.work() - start;
        Ok(())
    }
}

impl Tactic for Cores<'_> {
    fn advance(&mut self, effort: Effort) -> Result<Effort, Stop> {
        let (start, work) = (self.search.work(), effort / NANOS_PER_LIT);
        if self.loops_to_scout > 0 {
            while self.loops_to_scout > 0
                && !self.field.standing.is_settled()
                && self.search.work() < start + SCOUT_TURNS * work
            {
                self.scout(SCOUT_TURNS * work)?;
            }
        } else {
            self.catch_up();
            self.find_cores(self.next_ledger(), work)?;
        }
        Ok((self.search.work() - start) * NANOS_PER_LIT)
    }
}
