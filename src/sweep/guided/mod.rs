//! An exact sweep that a table of tolls guides, and so reaches 20 columns.
//!
//! A [`Tariff`] says how much a loop that is long enough can pay. Backwards, a dense `table` finds
//! the least that the rest of the board costs from each frontier, ignoring how its ends pair up.
//! Forwards, the `front` has the pairings, and drops each state that could not pay its way. If too
//! many are left it keeps the cheapest, and then finds loops but proves less.

mod chart;
mod front;
mod graph;
mod lanes;
mod table;
mod track;

pub use front::Breadth;

use super::WholeSweep;
use super::heading::Heading;
use super::plan::Plan;
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{Cycle, Grid, Tariff};
use chart::{Chart, Toll};
use front::{Front, Work};
use graph::{Leg, Surveyor};
use table::{LegView, TollTable};

/// About what it takes to make a node of a graph, to work out a vector, and to pass a state.
const NANOS_PER_NODE: u64 = 20;
const NANOS_PER_VECTOR: u64 = 2;
const NANOS_PER_STATE: u64 = 25;
/// What the chart and the plan take.
const BYTES_PER_SITE: usize = 160;

/// How a guided sweep is to be made.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub heading: Heading,
    /// About the most entries of all its tables, each of two bytes.
    pub most_entries: u64,
    pub breadth: Breadth,
}

pub struct GuidedSweep<'a> {
    budget: &'a Budget<'a>,
    _memory: Lease<'a>,
    chart: Chart,
    plan: Plan,
    surveyor: Surveyor<'a>,
    legs: Vec<Leg>,
    /// The entries that a row's table may have, and those that earlier rows have left unused.
    entries_a_row: u64,
    spare_entries: u64,
    /// For the start of each row, the last row first. The tables for their middles are twice as
    /// large, and are worked out again when they are needed.
    tables: Vec<TollTable<'a>>,
    front: Front<'a>,
    rows_walked: usize,
    /// See [`bound`](Self::bound).
    least_toll: Toll,
}

impl<'a> GuidedSweep<'a> {
    /// The heading must have no more than [`WholeSweep::WIDEST`] columns.
    pub fn new(
        grid: &Grid,
        tariff: &Tariff,
        shortest: usize,
        setup: Setup,
        budget: &'a Budget<'a>,
    ) -> Result<GuidedSweep<'a>, Stop> {
        assert!(setup.heading.size(grid.layout).1 <= WholeSweep::WIDEST, "a state fits a word");
        let mut memory = budget.memory();
        memory.resize(BYTES_PER_SITE * grid.layout.sites())?;
        let chart = Chart::new(grid, tariff, setup.heading, shortest);
        let plan = Plan::whole_by(&chart.grid, true);
        Ok(GuidedSweep {
            budget,
            _memory: memory,
            surveyor: Surveyor::new(&chart, budget),
            front: Front::new(&plan, setup.breadth, budget),
            entries_a_row: setup.most_entries / plan.height as u64,
            spare_entries: 0,
            chart,
            plan,
            legs: Vec::new(),
            tables: Vec::new(),
            rows_walked: 0,
            least_toll: 0,
        })
    }

    /// Goes back to the first row, with the same tables.
    pub fn walk_again(&mut self, breadth: Breadth) {
        self.front = Front::new(&self.plan, breadth, self.budget);
        self.rows_walked = 0;
    }

    pub fn is_over(&self) -> bool {
        self.rows_walked == self.plan.height || self.front.is_empty()
    }

    /// Does one row's work, and returns about the nanoseconds that it took. Only loops of `shortest`
    /// walls or more are looked for, and from one call to the next that may only rise.
    pub fn step(&mut self, shortest: usize) -> Result<usize, Stop> {
        self.budget.check()?;
        let nanos = if self.legs.len() < 2 * self.plan.height {
            self.survey_row()?
        } else if self.tables.len() < self.plan.height {
            self.tabulate_row()?
        } else {
            self.walk_row(shortest)?
        };
        Ok(nanos.try_into().unwrap_or(usize::MAX))
    }

    /// Once it is over, the longest loop that it has found.
    pub fn best(&self) -> Option<Cycle> {
        self.front.best().map(|shades| self.chart.cycle(&shades))
    }

    /// No loop that is looked for is longer than both this and the [`best`](Self::best).
    pub fn bound(&self) -> usize {
        Tariff::walls_for(self.chart.left_after(self.least_toll))
    }

    /// For each time that the beam was narrowed, the most that the states which it dropped could
    /// have come to, as a [`Tariff`] counts it.
    pub fn dropped(&self) -> impl Iterator<Item = i64> {
        self.front.cutoffs.iter().map(|&toll| self.chart.left_after(toll))
    }

    /// Whether larger tables would be better ones.
    pub fn has_forgotten_debts(&self) -> bool {
        self.chart.has_forgotten_debts
    }

    fn survey_row(&mut self) -> Result<u64, Stop> {
        self.spare_entries = self.spare_entries.min(2 * self.entries_a_row) + self.entries_a_row;
        let legs =
            self.surveyor.row(&mut self.chart, self.legs.len() / 2, &mut self.spare_entries)?;
        let nodes: usize = legs.iter().flat_map(Leg::layer_sizes).sum();
        self.legs.extend(legs);
        Ok(nodes as u64 * NANOS_PER_NODE)
    }

    fn tabulate_row(&mut self) -> Result<u64, Stop> {
        let row = self.plan.height - 1 - self.tables.len();
        let right = right_leg(&self.chart, &self.legs, &self.tables, row);
        let middle = TollTable::new(right, self.budget)?;
        let left = LegView { leg: &self.legs[2 * row], next: Some((right.leg, &middle)), ..right };
        let (table, work) = (TollTable::new(left, self.budget)?, table::work(left.leg));
        let work = work + table::work(right.leg);
        if row == 0 {
            self.least_toll = table.origin();
        }
        self.tables.push(table);
        Ok(work as u64 * NANOS_PER_VECTOR)
    }

    fn walk_row(&mut self, shortest: usize) -> Result<u64, Stop> {
        let row = self.rows_walked;
        let right = right_leg(&self.chart, &self.legs, &self.tables, row);
        let middle = TollTable::new(right, self.budget)?;
        let left = LegView { leg: &self.legs[2 * row], next: Some((right.leg, &middle)), ..right };
        let mut nanos = table::work(right.leg) as u64 * NANOS_PER_VECTOR;
        for view in [left, right] {
            let Work { states, vectors } =
                self.front.walk(view, &self.plan, self.chart.ceiling(shortest))?;
            nanos += states as u64 * NANOS_PER_STATE + vectors as u64 * NANOS_PER_VECTOR;
        }
        self.rows_walked += 1;
        let in_hand = if self.is_over() { chart::NEVER } else { self.front.least_total() };
        self.least_toll = self.least_toll.max(in_hand.min(self.front.cutoff()));
        Ok(nanos)
    }
}

/// The second leg of a row. The `tables` must reach up to the next row.
fn right_leg<'s>(
    chart: &'s Chart,
    legs: &'s [Leg],
    tables: &'s [TollTable],
    row: usize,
) -> LegView<'s> {
    let rows_after = legs.len() / 2 - 1 - row;
    let next = rows_after.checked_sub(1).map(|index| (&legs[2 * row + 2], &tables[index]));
    LegView { chart, leg: &legs[2 * row + 1], next }
}
