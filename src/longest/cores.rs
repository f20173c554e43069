//! The search's part in a race: first any loops at all, then cores for the ledgers.
//!
//! All ledgers use one search, so what it learns for one serves the others.

use super::account::Account;
use super::cover;
use super::ledger::Posts;
use super::tactic::{Effort, Field, Profile, Tactic, Threads, Turn};
use crate::budget::{Lease, Stop};
use crate::grid::{Cycle, Topology};
use crate::search::{NANOS_PER_LIT, Outcome, Search};

impl<T: Topology> Profile<T> {
    pub const CORES: Self = Profile {
        name: "cores",
        share: |_| 6,
        is_complete: true,
        is_heavy: false,
        threads: Threads::EachTeam,
        new: |field| Ok(Box::new(Cores::new(field)?)),
    };
}

/// Scouting takes several turns at once: most boards are settled by it, or have nothing to polish.
const SCOUT_TURNS: usize = 2;

struct Cores<'a, T: Topology> {
    field: Field<'a, T>,
    search: Search<'a, T>,
    /// The loops to look for before any cores. With two, a proper puzzle is settled as by `solve`.
    loops_to_scout: usize,
    /// Empty while scouting.
    ledgers: Vec<Account<T>>,
    /// The length of the loop that the search was last told to follow.
    followed: usize,
    memory: Lease<'a>,
}

impl<'a, T: Topology> Cores<'a, T> {
    fn new(field: Field<'a, T>) -> Result<Self, Stop> {
        let Field { grid, standing, budget, .. } = field;
        let mut search = Search::new(grid, budget)?;
        if let Some(best) = standing.best_beyond(0) {
            search.follow(&best);
        } else {
            if let Some(layout) = grid.layout.squares() {
                let comb = Cycle::comb(layout);
                search.follow(&Cycle::from_fn(grid.layout, |wall| comb.has(wall)));
            }
            search.warm_up(grid, budget)?;
        }
        // Teams that count the same posts should not search alike.
        search.diversify(field.team);
        let (ledgers, memory) = (Vec::new(), budget.memory());
        Ok(Cores { field, search, loops_to_scout: 2, ledgers, followed: 0, memory })
    }

    fn scout(&mut self, work: usize) -> Result<(), Stop> {
        let Field { standing, budget, .. } = self.field;
        match self.search.solve(&[], work, budget)? {
            Outcome::Model => {
                standing.offer(&self.search.model());
                self.search.exclude_model();
                self.loops_to_scout -= 1;
            }
            Outcome::Core(_) => standing.cap(0),
            Outcome::Fitted | Outcome::Paused => {}
        }
        Ok(())
    }

    /// Tells the search what the other tactics have found.
    fn catch_up(&mut self) -> Result<(), Stop> {
        let Field { grid, standing, tuning, .. } = self.field;
        if self.ledgers.is_empty() {
            self.memory.resize(Account::<T>::BYTES_PER_SITE * grid.layout.sites())?;
            if tuning.corners {
                self.search.add_corner_clauses(grid);
            }
            let rates = if tuning.rates { cover::rates(grid, self.field.budget)? } else { None };
            self.ledgers = Account::open_all(grid, rates.as_ref(), tuning);
        }
        if let Some(best) = standing.best_beyond(self.followed) {
            self.followed = best.length();
            self.search.follow(&best);
        }
        let shortest = standing.shortest();
        self.search.overlook_shorter_than(shortest);
        for Account { ledger, .. } in self.ledgers.iter_mut().filter(|_| tuning.harden) {
            ledger.harden(shortest, &mut self.search);
        }
        Ok(())
    }

    /// The ledgers are dealt out among the teams at work, and a team's own take turns.
    fn next_ledger(&self) -> usize {
        let (seat, teams) = self.field.roster.seat(self.field.team);
        let hands = teams.min(self.ledgers.len());
        let own = (seat % hands..self.ledgers.len()).step_by(hands);
        own.min_by_key(|&index| self.ledgers[index].had).expect("every hand has a ledger")
    }

    fn find_cores(&mut self, index: usize, work: usize) -> Result<(), Stop> {
        let Field { standing, budget, tuning, .. } = self.field;
        let (search, account) = (&mut self.search, &mut self.ledgers[index]);
        let end = search.work() + work;
        standing.cap(account.ledger.bound());
        while let Some(left) = end.checked_sub(search.work())
            && !standing.is_settled()
        {
            let bound = account.ledger.bound();
            account.advance(search, left, (tuning, budget), |it| standing.offer(&it.model()))?;
            if account.ledger.bound() < bound {
                standing.cap(account.ledger.bound());
            }
        }
        if index < Posts::each(self.field.grid.layout.parity()).len() {
            standing.tell_clusters(index, &account.ledger.clusters);
        }
        Ok(())
    }
}

impl<T: Topology> Tactic for Cores<'_, T> {
    fn advance(&mut self, effort: Effort) -> Result<Turn, Stop> {
        let (start, work) = (self.search.work(), effort / NANOS_PER_LIT);
        if self.loops_to_scout > 0 {
            while self.loops_to_scout > 0
                && !self.field.standing.is_settled()
                && self.search.work() < start + SCOUT_TURNS * work
            {
                self.scout(SCOUT_TURNS * work)?;
            }
        } else {
            self.catch_up()?;
            self.find_cores(self.next_ledger(), work)?;
        }
        Ok(Turn::Worked((self.search.work() - start) * NANOS_PER_LIT))
    }
}
