//! A ledger at work: the search seeks its next core, in the window that its tour has reached.

use super::cover::Rates;
use super::ledger::{Ledger, Posts};
use super::tour::Tour;
use super::tuning::Tuning;
use crate::budget::{Budget, Stop};
use crate::grid::{Grid, Topology};
use crate::search::{Lit, Outcome, Search};

/// Larger cores are booked as they come.
const SHRINK_SIZE: usize = 100;

pub struct Account<T> {
    pub ledger: Ledger<T>,
    tour: Tour,
    /// The work that it has had.
    pub had: usize,
}

impl<T: Topology> Account<T> {
    /// What all the ledgers take, with the copies of their clusters.
    pub const BYTES_PER_SITE: usize = 128;

    /// One for each way to count the posts.
    pub fn open_all(grid: &Grid<T>, rates: Option<&Rates>, tuning: &Tuning) -> Vec<Account<T>> {
        let plain = Posts::each(grid.layout.parity()).iter().copied();
        let open = |posts| {
            let (mut ledger, tour) =
                (Ledger::new(grid, posts), Tour::new(grid.layout, tuning.tour));
            tour.window().inspect(|&window| ledger.turn_to(window));
            Account { ledger, tour, had: 0 }
        };
        plain.chain(rates.map(Posts::Rated)).map(open).collect()
    }

    /// Asks the search once, for about `work` propagations. `found` is shown any loop that it meets.
    pub fn advance(
        &mut self,
        search: &mut Search<T>,
        work: usize,
        (tuning, budget): (&Tuning, &Budget),
        found: impl FnOnce(&Search<T>),
    ) -> Result<(), Stop> {
        let Account { ledger, tour, had } = self;
        search.focus(tour.focus());
        let (start, mut is_done) = (search.work(), false);
        match search.solve(&ledger.wishes, work.min(tour.work_left()), budget)? {
            Outcome::Core(core) => ledger.book(shrunk(core, search, tuning, budget)?),
            Outcome::Model => {
                found(search);
                ledger.relax(search);
            }
            Outcome::Fitted => is_done = !ledger.relax(search),
            Outcome::Paused => _ = ledger.relax(search),
        }
        *had += search.work() - start;
        if let Some(window) = tour.advance(search.work() - start, is_done) {
            ledger.relax(search);
            ledger.turn_to(window);
        }
        Ok(())
    }
}

/// The core without the wishes that a little work shows it not to need.
pub fn shrunk(
    core: Vec<Lit>,
    search: &mut Search<impl Topology>,
    tuning: &Tuning,
    budget: &Budget,
) -> Result<Vec<Lit>, Stop> {
    let is_worth_it = core.len() < SHRINK_SIZE && tuning.shrink > 0;
    if is_worth_it { search.shrink(core, tuning.shrink, budget) } else { Ok(core) }
}
