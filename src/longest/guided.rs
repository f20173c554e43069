//! The guided sweep's part in a race: choosing from which side to sweep, and how broadly.
//!
//! From one side of a board a sweep may need a hundred times the states that it needs from another.
//! So a heading is first *scouted* by a narrow sweep. That proves most boards. On the others it ends
//! as a beam search, which finds long loops; and what the beam had to drop tells how broad a sweep
//! from that side would have to be. The best heading then gets broader and broader ones.

use std::ops::RangeInclusive;

use super::exhaust::is_ribbon;
use super::tactic::{Effort, Field, Profile, Tactic, Threads, Turn};
use crate::budget::Stop;
use crate::grid::{Grid, Tariff};
use crate::sweep::WholeSweep;
use crate::sweep::guided::{Breadth, GuidedSweep, Setup};
use crate::sweep::heading::Heading;

pub const GUIDED: Profile = Profile {
    name: "guided",
    share: |grid| if headings(grid).next().is_some() { 60 } else { 0 },
    is_complete: false,
    is_heavy: true,
    threads: Threads::AllAtOnce,
    new: |field| Ok(Box::new(Guided::new(field))),
};

/// The entries of all the tables of a scout, if forgetting debts can make them so few: 90 MiB.
const SCOUT_ENTRIES: u64 = 45 << 20;
/// A scout's beam is this many times narrower than its exact part.
const BEAM_RATIO: u64 = 32;

/// A sweep has a *size*, and a scout's is 0. Those below are for when memory is short, and the
/// largest takes about 2 GiB. See [`Guided::setup`].
const SIZES: RangeInclusive<i32> = -10..=16;
const FIRST_BROAD_SIZE: i32 = 5;
/// What a sweep that proves too little adds to the size.
const GROWTH: i32 = 3;

/// The [shortfall](Side::shortfall), in walls, at which a broad sweep costs about two scouts.
const WORTH_SCOUTING: i64 = 25;

/// The headings that are narrow enough, and hardly wider than the others. A board that is left to
/// the plain sweep has none: tolls would guide it little, and take its memory.
pub fn headings(grid: &Grid) -> impl Iterator<Item = Heading> {
    let widest = WholeSweep::WIDEST.min(grid.layout.rows.min(grid.layout.cols) + 1);
    Heading::all().into_iter().filter(move |heading| {
        let (rows, cols) = heading.size(grid.layout);
        cols <= widest && (rows as u64) << cols <= 2 * SCOUT_ENTRIES && !is_ribbon(grid)
    })
}

/// What is known of one heading.
struct Side {
    heading: Heading,
    /// See [`GuidedSweep::dropped`]; `None` until it has been scouted.
    dropped: Option<Vec<i64>>,
    /// The broad sweeps from here that have found nothing.
    failures: u32,
}

impl Side {
    /// By how much the scout failed to rule out a loop of `shortest` walls, summed over its legs.
    /// The states of an exact sweep are about in proportion to it.
    fn shortfall(&self, shortest: usize) -> Option<i64> {
        let excess = |worth: &i64| (worth - Tariff::WALL * shortest as i64).max(0);
        Some(self.dropped.as_ref()?.iter().map(excess).sum())
    }
}

struct Guided<'a> {
    field: Field<'a>,
    sides: Vec<Side>,
    /// The sweep in hand, and the index of its side.
    sweep: Option<(GuidedSweep<'a>, usize)>,
    /// Of the next broad sweep.
    size: i32,
    /// Lowered when memory runs out.
    largest: i32,
    /// The sweeps of the largest size that may still fail.
    last_tries: usize,
}

impl<'a> Guided<'a> {
    fn new(field: Field<'a>) -> Guided<'a> {
        let side = |heading| Side { heading, dropped: None, failures: 0 };
        let sides: Vec<Side> = headings(field.grid).map(side).collect();
        let (size, largest, last_tries) = (FIRST_BROAD_SIZE, *SIZES.end(), sides.len());
        Guided { field, sides, sweep: None, size, largest, last_tries }
    }

    /// The side that promises the cheapest proof. The more are scouted, the less another is likely
    /// to gain; and each failure counts against a side.
    fn best_side(&self) -> usize {
        let shortest = self.field.standing.shortest();
        let scouted = self.sides.iter().filter(|side| side.dropped.is_some()).count();
        let unknown = WORTH_SCOUTING * Tariff::WALL * scouted as i64;
        let cost = |side: &Side| match side.shortfall(shortest) {
            Some(shortfall) => (shortfall + Tariff::WALL) * (2 + i64::from(side.failures)) / 2,
            None => unknown,
        };
        (0..self.sides.len()).min_by_key(|&side| cost(&self.sides[side])).expect("it has a heading")
    }

    fn size_for(&self, side: usize) -> i32 {
        self.largest.min(if self.sides[side].dropped.is_some() { self.size } else { 0 })
    }

    fn setup(&self, side: usize) -> Setup {
        let (heading, size) = (self.sides[side].heading, self.size_for(side));
        let states = self.field.tuning.breadth as u64;
        let (exact, beam) = (grown(states, size, 2), grown(states / BEAM_RATIO, size, 3) + 1);
        Setup {
            heading,
            most_entries: grown(SCOUT_ENTRIES, size, 6),
            breadth: Breadth { exact: exact as usize, beam: beam as usize },
        }
    }

    /// One row's work; `None` while there is no tariff.
    fn step(&mut self) -> Result<Option<Effort>, Stop> {
        let Field { grid, standing, budget, tariff, .. } = self.field;
        let shortest = standing.shortest();
        if self.sweep.is_none() {
            let Some(tariff) = &tariff.get() else { return Ok(None) };
            let side = self.best_side();
            self.sweep =
                Some((GuidedSweep::new(grid, tariff, shortest, self.setup(side), budget)?, side));
        }
        let (mut sweep, side) = self.sweep.take().expect("it has just been made");
        let taken = sweep.step(shortest)?;
        let best = sweep.is_over().then(|| sweep.best()).flatten();
        best.inspect(|best| standing.offer(best));
        standing.cap(sweep.bound());
        if sweep.is_over() {
            self.learn_from(&sweep, side, standing.shortest() > shortest);
            let wants_larger_tables = sweep.has_forgotten_debts() && self.size > FIRST_BROAD_SIZE;
            if self.best_side() != side || wants_larger_tables {
                return Ok(Some(taken));
            }
            sweep.walk_again(self.setup(side).breadth);
        }
        self.sweep = Some((sweep, side));
        Ok(Some(taken))
    }

    fn learn_from(&mut self, sweep: &GuidedSweep, side: usize, has_gained: bool) {
        let side = &mut self.sides[side];
        if side.dropped.is_none() {
            side.dropped = Some(sweep.dropped().collect());
        } else if !has_gained {
            side.failures += 1;
            self.last_tries -= usize::from(self.size >= self.largest);
            self.size = self.largest.min(self.size + GROWTH);
        }
    }
}

impl Tactic for Guided<'_> {
    fn advance(&mut self, effort: Effort) -> Result<Turn, Stop> {
        let mut taken: Effort = 0;
        while taken < effort && !self.field.standing.is_settled() {
            let side = self.sweep.as_ref().map_or_else(|| self.best_side(), |&(_, side)| side);
            match self.step() {
                Ok(Some(step)) => taken = taken.saturating_add(step.max(1)),
                Ok(None) => return Ok(Turn::Idle),
                // The race first dismisses any helpers, which may hold what it lacks.
                Err(Stop::Memory) if self.field.roster.has_helpers() => return Err(Stop::Memory),
                Err(Stop::Memory) if self.size_for(side) > *SIZES.start() => {
                    self.largest = self.size_for(side) - 2;
                }
                Err(stop) => return Err(stop),
            }
            if self.last_tries == 0 {
                return Ok(Turn::Done(taken));
            }
        }
        Ok(Turn::Worked(taken))
    }
}

/// About `first`, doubled for every `period` of the size.
fn grown(first: u64, size: i32, period: i32) -> u64 {
    let (doublings, part) = (size.div_euclid(period), size.rem_euclid(period));
    let between = first * (period + part) as u64 / period as u64;
    if doublings < 0 { between >> -doublings } else { between << doublings }
}
