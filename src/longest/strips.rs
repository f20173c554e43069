//! Longer loops, by redrawing a whole strip of the best one with a guided sweep.
//!
//! On a regular board the last two walls often need the loop to change from rim to rim, which no
//! window can do and a beam over the whole board seldom finds. With the rest held fixed a strip's
//! tables are tiny, and a narrow beam is nearly exact. Nothing here proves anything.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::guided::headings;
use super::tactic::{Effort, Field, Profile, Tactic, Threads, Turn};
use crate::budget::Stop;
use crate::grid::{Cycle, Quad, Tariff};
use crate::sweep::guided::{Breadth, GuidedSweep, Setup};
use crate::sweep::heading::Heading;

pub const STRIPS: Profile = Profile {
    name: "strips",
    share: |grid| if headings(grid).next().is_some() { 8 } else { 0 },
    is_complete: false,
    is_heavy: true,
    threads: Threads::EachTeam,
    new: |field| {
        let random = Pcg64Mcg::seed_from_u64(field.team as u64);
        Ok(Box::new(Strips { field, cycle: None, random }))
    },
};

const MOST_ENTRIES: u64 = 1 << 21;
const BREADTH: Breadth = Breadth { exact: 500, beam: 500 };
/// Each toll is raised by up to this much, so that the loop wanders among its equals.
const NOISE: u32 = Tariff::WALL as u32 / 50;

struct Strips<'a> {
    field: Field<'a>,
    /// As long as the best loop.
    cycle: Option<Cycle>,
    random: Pcg64Mcg,
}

impl Strips<'_> {
    /// The tariff, with noise on a random strip and all but the cycle barred beside it.
    fn confined(&mut self, tariff: &Tariff, cycle: &Cycle, heading: Heading) -> Tariff {
        let (layout, width) = (cycle.layout, self.field.tuning.strip);
        // A strip lies against a rim more often than at any other place.
        let last = heading.size(layout).1 + 1 - width;
        let first = self.random.random_range(0..=last + 4).saturating_sub(2).min(last);
        let mut tariff = tariff.clone();
        for post in layout.posts() {
            let (at, walls) = (layout.post(post), layout.post_walls(post).map(|it| cycle.has(it)));
            let is_free = (first..first + width).contains(&heading.swap(at.row, at.col).1);
            for quad in Quad::all() {
                let toll = &mut tariff.posts[post][quad.index()];
                if is_free {
                    *toll = toll.saturating_add(self.random.random_range(0..NOISE));
                } else if quad.walls() != walls {
                    *toll = Tariff::BARRED;
                }
            }
        }
        tariff.purse += i64::from(NOISE / 2) * (width * heading.size(layout).0) as i64;
        tariff
    }
}

impl Tactic for Strips<'_> {
    fn advance(&mut self, _: Effort) -> Result<Turn, Stop> {
        let Field { grid, standing, budget, tariff, .. } = self.field;
        let is_wider = |heading: &Heading| heading.size(grid.layout).1 >= self.field.tuning.strip;
        let headings: Vec<Heading> = headings(grid).filter(is_wider).collect();
        if headings.is_empty() {
            return Ok(Turn::Done(0));
        }
        let best = standing.best_or(self.cycle.take());
        let (Some(cycle), Some(tariff)) = (best, tariff.get()) else { return Ok(Turn::Idle) };
        let heading = headings[self.random.random_range(0..headings.len())];
        let mut memory = budget.memory();
        memory.resize(tariff.bytes())?;
        let (tariff, length) = (self.confined(&tariff, &cycle, heading), cycle.length());
        let setup = Setup { heading, most_entries: MOST_ENTRIES, breadth: BREADTH };
        let alone = &budget.alone();
        let mut sweep = GuidedSweep::new(grid, &tariff, length, setup, alone)?;
        let mut taken = 0;
        while !sweep.is_over() {
            taken += sweep.step(length)?;
        }
        let cycle = sweep.best().filter(|new| new.length() >= length).unwrap_or(cycle);
        standing.offer(&cycle);
        self.cycle = Some(cycle);
        Ok(Turn::Worked(taken))
    }
}
