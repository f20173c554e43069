//! The sweep engine: dynamic programming along a frontier.
//!
//! One transition (`frontier`) drives three stores of states. `narrow` works a row at a time from
//! tables, for contest-sized widths. `sparse` works a post at a time on a hash table, through the
//! steps of a `plan`, for a whole board or for a `window` on one. `guided` takes the same steps and
//! prunes by a tariff. Counting has a store of its own, and takes them too.

mod aim;
pub mod frontier;
pub mod guided;
pub mod heading;
pub mod narrow;
pub mod plan;
mod sparse;
mod state_set;
mod trail;
mod window;

pub use aim::Aim;
pub use window::Windows;

use crate::budget::{Budget, Stop};
use crate::grid::{Cycle, Grid, even};
use plan::{Cost, Plan};
use sparse::Sweep;

/// About what it takes to pass one state.
pub const NANOS_PER_STATE: usize = 20;

/// An exact sweep of a whole board, which can be run a little at a time.
pub struct WholeSweep<'a> {
    grid: &'a Grid,
    plan: Plan,
    sweep: Sweep<'a>,
}

/// How far a [`WholeSweep`] has come.
pub enum Swept {
    Partly,
    /// The longest loop of those asked for, if there is any.
    Wholly(Option<Cycle>),
}

impl<'a> WholeSweep<'a> {
    /// The most cells across for which a state fits a word.
    pub const WIDEST: usize = 20;

    /// Sweeps along the longer side. The shorter must be [`WIDEST`](Self::WIDEST) at most.
    pub fn new(grid: &'a Grid, budget: &'a Budget) -> WholeSweep<'a> {
        assert!(grid.layout.rows.min(grid.layout.cols) <= Self::WIDEST, "a state fits a word");
        let plan = Plan::whole(grid);
        let mut sweep = Sweep::new(budget);
        sweep.start(&plan);
        WholeSweep { grid, plan, sweep }
    }

    /// The states passed so far.
    pub fn work(&self) -> usize {
        self.sweep.work
    }

    /// Goes on for about `states` more states, looking only for loops of `shortest` walls or more.
    /// From one call to the next, `shortest` may only rise.
    pub fn advance(&mut self, shortest: usize, states: usize) -> Result<Swept, Stop> {
        let spare = self.grid.live_posts().map(|live| live.checked_sub(even::posts_for(shortest)));
        let [Some(a), Some(b)] = spare else { return Ok(Swept::Wholly(None)) };
        let ceiling = Cost::ceiling([a, b]);
        if !self.sweep.advance(&self.plan, ceiling, states)? {
            return Ok(Swept::Partly);
        }
        Ok(Swept::Wholly(self.sweep.best().map(|downs| {
            let mut cycle = Cycle::from_fn(self.grid.layout, |_| false);
            self.plan.draw(&downs, &mut cycle);
            cycle
        })))
    }
}
