//! Longer loops, by finding with cores the longest way to redraw one part of the best.
//!
//! Cores settle a part of some hundred posts in milliseconds, and so reach the changes that ripple
//! through a whole tangle of clues. A redrawing that is only as long is taken too, so that the loop
//! wanders. How a part is cut out is up to the [`Scissors`]: see `patches` and `balls`.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::account;
use super::cover;
use super::holes::Holes;
use super::ledger::{Ledger, Posts};
use super::tactic::{Effort, Field, Tactic, Turn};
use crate::budget::Stop;
use crate::grid::{Cycle, Grid, Parity, Topology};
use crate::reduce;
use crate::search::{NANOS_PER_LIT, Outcome, Search};

/// The sizes of part. Each has a side a third longer than the last.
const SIZES: usize = 5;
/// The head start of the smallest, in propagations. It doubles with each size.
const FIRST_DROUGHT: u64 = 10_000;
/// A part is given up after so many propagations, times its posts and its side.
const PATIENCE: usize = 40;
/// The propagations for each post after which the cores so far are relaxed.
const SLICE: usize = 20;

pub trait Scissors<T: Topology> {
    /// Cuts out about `side` × `side` posts round a hole, and has the bench lengthen the loop there.
    fn redraw(
        &mut self,
        bench: &mut Bench<T>,
        cycle: &mut Cycle<T>,
        side: usize,
    ) -> Result<(), Stop>;
}

pub struct Bench<'a, T: Topology> {
    pub field: Field<'a, T>,
    pub holes: Holes,
    pub random: Pcg64Mcg,
    /// In propagations, or what takes as long.
    pub work: usize,
}

impl<T: Topology> Bench<'_, T> {
    /// Replaces a loop of the grid, of which so many posts are free, by a longest one; or by the
    /// best that turns up in time.
    pub fn lengthen(
        &mut self,
        grid: &mut Grid<T>,
        cycle: &mut Cycle<T>,
        posts: usize,
    ) -> Result<(), Stop> {
        let (Field { budget, tuning, .. }, parity) = (self.field, grid.layout.parity());
        reduce::mark_forced(grid, cycle.length()).expect("the grid has a loop");
        // With the rim held, either colour tells the length. The scarcer needs fewer cores.
        let [even_posts, odd_posts] = grid.live_posts();
        let scarcer = Posts::OfColour(usize::from(odd_posts < even_posts));
        let rates = if tuning.rates { cover::rates(grid, budget)? } else { None };
        let plain = if parity == Parity::Even { scarcer } else { Posts::All };
        let mut ledger = Ledger::new(grid, rates.as_ref().map_or(plain, Posts::Rated));
        let mut search = Search::new(grid, budget)?;
        search.add_corner_clauses(grid);
        search.follow(cycle);
        let patience = PATIENCE * posts * posts.isqrt();
        while let Some(left) = patience.checked_sub(search.work()) {
            search.overlook_shorter_than(cycle.length());
            ledger.harden(cycle.length(), &mut search);
            match search.solve(&ledger.wishes, left.min(SLICE * posts), budget)? {
                Outcome::Core(core) => {
                    ledger.book(account::shrunk(core, &mut search, tuning, budget)?);
                    continue;
                }
                Outcome::Model => {
                    *cycle = std::cmp::max_by_key(cycle.clone(), search.model(), Cycle::length);
                    if ledger.bound() < parity.above(cycle.length()) {
                        break;
                    }
                }
                Outcome::Fitted | Outcome::Paused => {}
            }
            ledger.relax(&mut search);
        }
        self.work += search.work();
        Ok(())
    }

    fn work(&self) -> usize {
        self.work + self.holes.work / NANOS_PER_LIT
    }
}

pub struct Redraw<'a, T: Topology, S> {
    bench: Bench<'a, T>,
    scissors: S,
    /// The side of the smallest parts.
    side: usize,
    /// As long as the best loop, and wandering among its equals.
    cycle: Option<Cycle<T>>,
    /// For each size, its work, halved whenever it gains. The least is used next.
    droughts: [u64; SIZES],
}

impl<'a, T: Topology, S: Scissors<T>> Redraw<'a, T, S> {
    pub fn new(field: Field<'a, T>, scissors: S, side: usize) -> Self {
        let random = Pcg64Mcg::seed_from_u64(field.team as u64);
        Redraw {
            bench: Bench { field, holes: Holes::default(), random, work: 0 },
            scissors,
            side: side.max(2),
            cycle: None,
            droughts: std::array::from_fn(|size| FIRST_DROUGHT << size),
        }
    }

    fn improve(&mut self, cycle: &mut Cycle<T>, work: usize) -> Result<(), Stop> {
        let Field { standing, budget, .. } = self.bench.field;
        let end = self.bench.work() + work;
        while self.bench.work() <= end && cycle.length() < standing.local_bound() {
            budget.check()?;
            let size = (0..SIZES).min_by_key(|&size| self.droughts[size]).unwrap_or(0);
            let side = (0..size).fold(self.side, |side, _| side + side.div_ceil(3));
            let (start, length) = (self.bench.work, cycle.length());
            self.scissors.redraw(&mut self.bench, cycle, side)?;
            self.droughts[size] += (self.bench.work - start) as u64;
            if cycle.length() > length {
                self.droughts[size] /= 2;
            }
        }
        Ok(())
    }
}

impl<T: Topology, S: Scissors<T>> Tactic for Redraw<'_, T, S> {
    fn advance(&mut self, effort: Effort) -> Result<Turn, Stop> {
        let standing = self.bench.field.standing;
        let Some(mut cycle) = standing.best_or(self.cycle.take()) else { return Ok(Turn::Idle) };
        let start = self.bench.work();
        let result = self.improve(&mut cycle, effort / NANOS_PER_LIT);
        standing.offer(&cycle);
        self.cycle = Some(cycle);
        result.map(|()| Turn::Worked((self.bench.work() - start) * NANOS_PER_LIT))
    }
}
