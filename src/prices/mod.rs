//! A bound from prices: the dual of a linear programme.
//!
//! The programme (`relaxation`) lets each post take a mix of shadings. Left at that it would admit
//! many loops, so `cuts` charge for holes and islands. A first-order method (`pdhg`), at some
//! tens of microseconds a step, moves the prices of the constraints towards the best.
//!
//! Floating point only chooses the prices. Any prices at all give a true bound, so they are rounded
//! and the bound is then summed in integers.

mod cuts;
mod deal;
mod matrix;
mod pdhg;
mod relaxation;
#[cfg(test)]
mod tests;

pub use cuts::EulerCut;
pub use deal::Deal;
pub use relaxation::is_allowed;

use crate::budget::{Budget, Lease, Stop};
use crate::grid::{Grid, Tariff};
use pdhg::Pdhg;
use relaxation::{Relaxation, is_in_line};

/// The steps between one choice of cuts and the next.
const STEPS_A_ROUND: usize = 60;
/// About what a step takes for each entry of the matrix.
const NANOS_PER_ENTRY: usize = 2;
/// The most that is held for a site, with room for the tariff; for a joined clue; and for an entry
/// of a cut.
const BYTES_PER_SITE: usize = 4000;
const BYTES_PER_JOINED_CLUE: usize = 16_000;
const BYTES_PER_ENTRY: usize = 48;

/// A relaxation, with its mix and its prices so far.
struct Model {
    relaxation: Relaxation,
    pdhg: Pdhg,
}

impl Model {
    fn new(grid: &Grid, joins_clues: bool) -> Model {
        let relaxation = Relaxation::new(grid, joins_clues);
        let dual = vec![0.0; relaxation.programme.equations];
        Model { pdhg: Pdhg { primal: relaxation.even_mix(), dual }, relaxation }
    }

    /// The rows that hold for any set of loops. The count of corners comes next, and then the cuts.
    fn local_rows(&self) -> usize {
        self.relaxation.programme.equations - 1
    }

    /// `prices` are those of the count of corners and of the cuts.
    fn set_cuts(&mut self, cuts: &[EulerCut], prices: &[f32]) {
        self.relaxation.set_cuts(cuts);
        self.pdhg.dual.truncate(self.local_rows());
        self.pdhg.dual.extend(prices);
    }

    /// Returns about the nanoseconds that it took.
    fn run(&mut self, rows: usize, budget: &Budget) -> Result<usize, Stop> {
        let programme = &self.relaxation.programme;
        self.pdhg.run(programme, rows, STEPS_A_ROUND, budget)?;
        Ok(STEPS_A_ROUND * programme.rows.entries() * NANOS_PER_ENTRY)
    }
}

/// Prices that improve a round at a time.
pub struct Pricer<'a> {
    grid: &'a Grid,
    budget: &'a Budget<'a>,
    memory: Lease<'a>,
    /// What is held besides the cuts.
    bytes: usize,
    model: Model,
    /// A sweep cannot pay the tolls of joined clues. So if the model has any, the tariff comes from
    /// this plain one, with the model's prices for all that is not local.
    plain: Option<Model>,
    cuts: Vec<EulerCut>,
}

impl<'a> Pricer<'a> {
    /// See `relaxation` for `joins_clues`.
    pub fn new(grid: &'a Grid, joins_clues: bool, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let joined =
            grid.layout.cells().filter(|&cell| joins_clues && is_in_line(grid, cell)).count();
        let sites = grid.layout.sites() * if joined > 0 { 2 } else { 1 };
        let (mut memory, bytes) =
            (budget.memory(), BYTES_PER_SITE * sites + BYTES_PER_JOINED_CLUE * joined);
        memory.resize(bytes)?;
        let (model, plain) =
            (Model::new(grid, joins_clues), (joined > 0).then(|| Model::new(grid, false)));
        Ok(Pricer { grid, budget, memory, bytes, model, plain, cuts: Vec::new() })
    }

    /// One round, which returns about the nanoseconds that it took. From then on the prices hold
    /// only for loops of `shortest` walls or more.
    pub fn improve(&mut self, shortest: usize) -> Result<usize, Stop> {
        self.renew_cuts(shortest)?;
        self.model.run(usize::MAX, self.budget)
    }

    /// Drops the cuts that have no price, and adds those that the present mix breaks most.
    fn renew_cuts(&mut self, shortest: usize) -> Result<(), Stop> {
        let Model { relaxation, pdhg } = &self.model;
        let (of_corners, of_cuts) = pdhg.dual[self.model.local_rows()..].split_at(1);
        let priced = self.cuts.iter().zip(of_cuts).filter(|&(_, &price)| price > 0.0);
        let (mut cuts, of_cuts): (Vec<EulerCut>, Vec<f32>) = priced.unzip();
        let mix = relaxation.mix_by_post(&pdhg.primal);
        cuts.extend(cuts::broken(self.grid.layout, &mix, shortest, &cuts));
        let mut prices = [of_corners, &of_cuts].concat();
        prices.resize(1 + cuts.len(), 0.0);

        let entries: usize = cuts.iter().map(EulerCut::most_terms).sum();
        self.memory.resize(self.bytes + BYTES_PER_ENTRY * entries)?;
        self.model.set_cuts(&cuts, &prices);
        self.cuts = cuts;
        Ok(())
    }

    /// No loop that is wanted is longer.
    pub fn bound(&self) -> usize {
        Tariff::walls_for(self.model.relaxation.tolls(&self.model.pdhg.dual).0)
    }

    /// All that [`bound`](Self::bound) rests on.
    pub fn deal(&self) -> Deal {
        Deal::of(&self.model.relaxation, &self.model.pdhg.dual, &self.cuts)
    }

    /// A round towards the next [`tariff`](Self::tariff), which is true without any but may be poor.
    /// Returns about the nanoseconds that it took.
    pub fn improve_tariff(&mut self) -> Result<usize, Stop> {
        let Some(plain) = &mut self.plain else { return Ok(0) };
        plain.set_cuts(&self.cuts, &self.model.pdhg.dual[self.model.local_rows()..]);
        plain.run(plain.local_rows(), self.budget)
    }

    pub fn tariff(&self) -> Tariff {
        let Model { relaxation, pdhg } = self.plain.as_ref().unwrap_or(&self.model);
        relaxation.tariff(&pdhg.dual)
    }
}
