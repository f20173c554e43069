//! Counting on a map: a plain frontier sweep, on one thread, with every state hashed.
//!
//! The posts get an `order`, of which a `route` is made. A state tells the `mates` of the frontier's
//! ends, a `crossing` finds the states after a post, and a `sweep` adds up the ways to them.

mod crossing;
mod mates;
mod order;
mod route;
mod sweep;
#[cfg(test)]
mod tests;

use super::meter::{Meter, Stint};
use super::number::Count;
use super::score::Score;
use super::sweeps::{Chooser, Sweeps, Walk};
use crate::board::{Post, Wall};
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{ByWall, Cycle, Grid, Id, Planar, Topology};
use mates::Fields;
use order::Order;
use route::Route;
use sweep::MapSweep;

/// What the tries at an order take, or the route.
const BYTES_PER_SITE: usize = 600;
/// The work of going back through a station, in passes forward.
const REVISIT: u64 = 1;

/// A map that is ready to be swept.
pub struct MapCounter<'a> {
    grid: Grid<Planar<'a>>,
    order: Order,
    route: Route,
    budget: Budget<'a>,
    _memory: Lease<'a>,
}

impl<'a> MapCounter<'a> {
    /// `None` if the marks break a clue.
    pub fn new(grid: Grid<Planar<'a>>, budget: Budget<'a>) -> Result<Option<Self>, Stop> {
        let mut memory = budget.memory();
        memory.resize(BYTES_PER_SITE * grid.layout.sites())?;
        let order = Order::best(&grid, &budget)?;
        let Some(route) = Route::new(&grid, &order.posts) else { return Ok(None) };
        let counter = MapCounter { grid, order, route, budget, _memory: memory };
        counter.foresee().map(|()| Some(counter))
    }

    /// Fails at once if the sweep plainly cannot fit. Where no clue or mark thins the states, each
    /// post of the frontier about doubles them, or more.
    fn foresee(&self) -> Result<(), Stop> {
        let Route { stations, post_slots, clue_slots, .. } = &self.route;
        if *clue_slots > 0 || stations.iter().any(|station| station.drawn > 0) {
            return Ok(());
        }
        let bytes = 2_isize.checked_pow(post_slots + 2).ok_or(Stop::Memory)?;
        self.budget.memory().resize(bytes.unsigned_abs())
    }

    fn sweep(&self, score: Option<Score>, stint: Stint, revisit: Option<u64>) -> MapSweep<'_> {
        let MapCounter { grid, order, route, budget, .. } = self;
        let scores_on = route.stations.iter().map(|it| score?.at(grid, it.post)).collect();
        let fields = Fields::new(route, score.is_some());
        let meter = Meter::new(&order.states, stint, revisit, budget);
        MapSweep {
            route,
            fields,
            scores_on,
            top_score: score.map_or(0, |it| it.most),
            budget,
            meter,
        }
    }
}

impl<'a> Sweeps<'a> for MapCounter<'a> {
    fn budget(&self) -> &Budget<'a> {
        &self.budget
    }

    fn score(&self) -> Score {
        Score::new(&self.grid)
    }

    fn totals(&mut self, score: Option<Score>, stint: Stint) -> Result<Vec<(usize, Count)>, Stop> {
        let _thread = self.budget.own_thread();
        self.sweep(score, stint, None).totals()
    }

    fn by_wall(&mut self, stint: Stint) -> Result<(Count, Vec<(Wall, Count)>), Stop> {
        let (layout, _thread) = (self.grid.layout, self.budget.own_thread());
        let mut loops = ByWall::new(layout, Count::default());
        let total = self.sweep(None, stint, Some(REVISIT)).by_wall(&mut loops)?;
        let walls = layout.wall_ids().map(|id| (layout.wall(id), std::mem::take(&mut loops[id])));
        Ok((total, walls.collect()))
    }

    fn walks(&mut self, score: Option<Score>, choose: Chooser) -> Result<Vec<Walk>, Stop> {
        let _thread = self.budget.own_thread();
        self.sweep(score, Stint::ONLY, Some(REVISIT)).unrank(self.grid.known.len(), choose)
    }

    fn posts(&self, walk: &Walk) -> Vec<Post> {
        Cycle::from_fn(self.grid.layout, |wall| walk[wall.index()]).posts()
    }

    fn breadth(&self) -> usize {
        // Clues leave far fewer states than the order's estimate.
        let states = self.order.work() / self.order.posts.len() as f64;
        if self.route.clue_slots > 0 { 1 } else { states as usize }
    }
}
