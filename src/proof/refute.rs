//! The second run: knowing the answer, it shows that there is no loop against it.
//!
//! It uses the two tactics that can account for themselves, cores and prices, in turns that grow.

use super::formula::Denial;
use crate::budget::{Budget, Stop};
use crate::grid::{Cycle, Grid, Parity, Topology, even};
use crate::longest::{self, Account, Posts, Rates, Tuning};
use crate::prices::{Deal, Pricer};
use crate::reduce::mark_forced_within;
use crate::search::{Journal, Line, NANOS_PER_LIT, Outcome, Search, drawn};

/// The propagations for each site before the prices join. Most boards are over by then.
const PRICES_AFTER: usize = 2000;
/// The search gets so many times the work of the prices.
const SEARCH_SHARE: usize = 2;
const MOST_ROUNDS: usize = 200;
/// On a larger board the prices would fill the memory.
const MOST_PRICED_POSTS: usize = 5000;

const CONTRADICTED: &str = "the search has found a loop that the answer denies";

pub struct Refutation<'a, T: Topology> {
    /// With its journal.
    pub search: Search<'a, T>,
    pub rates: Option<Rates>,
    pub ending: Ending,
}

pub enum Ending {
    /// A line that nothing satisfies.
    Absurd(Line),
    Priced(Box<Priced>),
}

/// Prices that leave too little for a loop of the length that `quota` asks.
pub struct Priced {
    /// With the marks that the `facts` prove.
    pub grid: Grid,
    pub facts: Vec<Line>,
    pub deal: Deal,
    pub quota: Line,
}

pub fn refute<'a, T: Topology>(
    grid: &Grid<T>,
    best: Option<&Cycle<T>>,
    denial: Denial,
    budget: &Budget<'a>,
) -> Result<Refutation<'a, T>, Stop> {
    budget.check()?;
    let (search, rates) = (Search::recorded(grid, budget)?, rates_for(grid, budget)?);
    let mut run = Run::new(grid, search, denial, (Tuning::default(), rates.as_ref()), budget);
    best.inspect(|best| run.search.follow(best));
    let ending = run.finish()?;
    Ok(Refutation { search: run.search, rates, ending })
}

/// A map's rates, chosen with an eye to its forced walls. Any rates are sound.
pub fn rates_for<T: Topology>(grid: &Grid<T>, budget: &Budget) -> Result<Option<Rates>, Stop> {
    if grid.squares().is_some() {
        return Ok(None);
    }
    let mut forced = grid.clone();
    _ = mark_forced_within(&mut forced, budget)?;
    longest::rates(&forced, budget)
}

pub struct Run<'a, 'b, T: Topology> {
    grid: &'b Grid<T>,
    pub search: Search<'a, T>,
    bound: usize,
    /// None if the length does not matter.
    accounts: Vec<Account<T>>,
    tuning: Tuning,
    /// The work at which the prices join.
    pub prices_after: usize,
    budget: &'b Budget<'a>,
}

impl<'a, 'b, T: Topology> Run<'a, 'b, T> {
    pub fn new(
        grid: &'b Grid<T>,
        mut search: Search<'a, T>,
        denial: Denial,
        (tuning, rates): (Tuning, Option<&Rates>),
        budget: &'b Budget<'a>,
    ) -> Self {
        let (bound, mut accounts) = (denial.bound(), Vec::new());
        let is_priced = grid.squares().is_some()
            && grid.layout.post_count() <= MOST_PRICED_POSTS
            && matches!(denial, Denial::Longer(_));
        let prices_after = if is_priced { PRICES_AFTER * grid.layout.sites() } else { usize::MAX };
        if let Denial::Other(only) = denial {
            search.add_clause(&Vec::from_iter(only.iter().map(|&wall| !drawn(wall))));
        } else if bound > 0 {
            // The checker's lemmas do not know that the next length is even.
            search.overlook_shorter_than(bound + 1);
            search.add_corner_clauses(grid);
            accounts = Account::open_all(grid, rates, &tuning);
        }
        Run { grid, search, bound, accounts, tuning, prices_after, budget }
    }

    pub fn finish(&mut self) -> Result<Ending, Stop> {
        let mut memory = self.budget.memory();
        memory.resize(Account::<T>::BYTES_PER_SITE * self.grid.layout.sites())?;
        if let Some(absurd) = self.search_for(self.prices_after)? {
            return Ok(Ending::Absurd(absurd));
        }
        match self.price() {
            Ok(Some(ending)) => Ok(ending),
            // The search may manage without them.
            Ok(None) | Err(Stop::Memory) => {
                Ok(Ending::Absurd(self.search_for(usize::MAX)?.expect("it has had all its work")))
            }
            Err(stop) => Err(stop),
        }
    }

    /// Rounds of the prices, on the board with the marks proved so far, and the search between them.
    fn price(&mut self) -> Result<Option<Ending>, Stop> {
        let (Some(mut grid), mut facts) = (self.grid.squares().cloned(), Vec::new()) else {
            return Ok(None);
        };
        for wall in self.grid.layout.wall_ids() {
            if let Some((mark, line)) = self.search.proved_mark(wall) {
                grid.known[wall] = Some(mark);
                facts.push(line);
            }
        }
        let mut pricer = Pricer::new(&grid, true, self.budget)?;
        for _ in 0..MOST_ROUNDS {
            let taken = pricer.improve(self.bound + 1)?;
            if pricer.bound() < even::above(self.bound) {
                let (deal, quota) = (
                    pricer.deal(),
                    longest::quota(Posts::All.givens(Parity::Even), journal(&mut self.search)),
                );
                drop(pricer);
                return Ok(Some(Ending::Priced(Box::new(Priced { grid, facts, deal, quota }))));
            }
            if let Some(absurd) = self.search_for(SEARCH_SHARE * taken / NANOS_PER_LIT)? {
                return Ok(Some(Ending::Absurd(absurd)));
            }
        }
        Ok(None)
    }

    /// Gives the search about so much work, and returns the absurd line if it comes to one.
    fn search_for(&mut self, work: usize) -> Result<Option<Line>, Stop> {
        let Run { grid, search, bound, accounts, tuning, budget, .. } = self;
        let (shortest, end) =
            (grid.layout.parity().above(*bound), search.work().saturating_add(work));
        if accounts.is_empty() {
            assert_ne!(search.solve(&[], work, budget)?, Outcome::Model, "{CONTRADICTED}");
            return Ok(search.refutation());
        }
        while search.work() < end {
            let account = accounts.iter_mut().min_by_key(|it| it.had).expect("there are some");
            let turn = account.had + (account.had / 4).max(6 * grid.layout.sites());
            while account.had < turn {
                if account.ledger.bound() < shortest {
                    return Ok(search
                        .refutation()
                        .or_else(|| Some(account.ledger.balance(journal(search)))));
                }
                account.ledger.harden(shortest, search);
                let check = |search: &Search<T>| {
                    assert!(search.model().length() <= *bound, "{CONTRADICTED}")
                };
                account.advance(search, turn - account.had, (tuning, budget), check)?;
            }
        }
        Ok(None)
    }
}

pub fn journal<'a>(search: &'a mut Search<impl Topology>) -> &'a mut Journal {
    search.journal().expect("the search is recorded")
}
