//! Longer loops on a wide board, by finding the longest loop of a [`Patch`] with cores.
//!
//! The sweep's windows end at about 11 posts wide. Cores settle a patch of 20 or 30 in milliseconds,
//! and so reach the changes that ripple through a whole tangle of clues. A redrawing that is only as
//! long is taken too, so that the loop wanders.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::account;
use super::holes::Holes;
use super::ledger::{Ledger, Posts};
use super::tactic::{Effort, Field, Profile, Tactic, Threads, Turn};
use crate::board::Post;
use crate::budget::Stop;
use crate::grid::{Cycle, Grid, Pairer, Patch, Window, even};
use crate::reduce;
use crate::search::{NANOS_PER_LIT, Outcome, Search};

pub const PATCHES: Profile = Profile {
    name: "patches",
    share,
    is_complete: false,
    is_heavy: false,
    threads: Threads::EachTeam,
    new: |field| Ok(Box::new(Patches::new(field))),
};

/// The sizes of patch. Each has a side a third longer than the last.
const SIZES: usize = 5;
/// The head start of the smallest, in propagations. It doubles with each size.
const FIRST_DROUGHT: u64 = 10_000;
/// A patch is given up after so many propagations, times its posts and its side.
const PATIENCE: usize = 40;
/// The propagations for each post after which the cores so far are relaxed.
const SLICE: usize = 20;

/// On a smaller board, a patch would be most of it.
fn share(grid: &Grid) -> usize {
    if grid.layout.post_count() > 1000 { 6 } else { 0 }
}

struct Patches<'a> {
    field: Field<'a>,
    /// As long as the best loop, and wandering among its equals.
    cycle: Option<Cycle>,
    holes: Holes,
    pairer: Pairer,
    /// For each size, its work, halved whenever it gains. The least is used next.
    droughts: [u64; SIZES],
    random: Pcg64Mcg,
    /// In propagations, or what takes as long.
    work: usize,
}

impl<'a> Patches<'a> {
    fn new(field: Field<'a>) -> Patches<'a> {
        Patches {
            field,
            cycle: None,
            holes: Holes::default(),
            pairer: Pairer::new(field.grid.layout),
            droughts: std::array::from_fn(|size| FIRST_DROUGHT << size),
            random: Pcg64Mcg::seed_from_u64(field.team as u64),
            work: 0,
        }
    }

    /// A window with a hole and its partner, if they are near enough; or else just with the hole.
    fn window(&mut self, cycle: &Cycle, side: usize) -> Window {
        let (layout, random) = (cycle.layout, &mut self.random);
        let hole = self.holes.next(self.field, cycle, random);
        let (at, partner) = (layout.post(hole), self.holes.partner(cycle, hole, random));
        let room = random.random_range(side.div_ceil(4)..=side / 2);
        let both = Window::between(at, partner).grown(layout, room);
        if partner != at && 2 * both.area() <= 3 * side * side {
            return both;
        }
        let mut near =
            |at: usize| (at + random.random_range(0..=side / 2)).saturating_sub(side / 4);
        Window::around(layout, Post::new(near(at.row), near(at.col)), side)
    }

    fn redraw(&mut self, cycle: &mut Cycle, window: Window) -> Result<(), Stop> {
        let (grid, exits, steps) = (self.field.grid, cycle.exits_from(window), self.pairer.steps);
        self.work += window.area();
        if exits.is_empty() {
            return Ok(());
        }
        let mut patch = Patch::cut(grid, cycle, window, &exits, self.pairer.pair(cycle, &exits));
        self.work += patch.grid.layout.sites() + (self.pairer.steps - steps) / 16;
        reduce::mark_forced(&mut patch.grid, patch.cycle.length()).expect("the patch has a loop");
        self.lengthen(&mut patch, window.area())?;
        patch.paste(&patch.cycle, cycle);
        Ok(())
    }

    /// Replaces the patch's loop by a longest one, or by the best that turns up in time.
    fn lengthen(
        &mut self,
        Patch { grid, cycle, .. }: &mut Patch,
        posts: usize,
    ) -> Result<(), Stop> {
        let Field { budget, tuning, .. } = self.field;
        // With the rim held, either colour tells the length. The scarcer needs fewer cores.
        let [even_posts, odd_posts] = grid.live_posts();
        let mut ledger = Ledger::new(grid, Posts::OfColour(usize::from(odd_posts < even_posts)));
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
                    if ledger.bound() < even::above(cycle.length()) {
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

    fn improve(&mut self, cycle: &mut Cycle, work: usize) -> Result<(), Stop> {
        let Field { standing, budget, tuning, .. } = self.field;
        let end = self.work() + work;
        while self.work() <= end && cycle.length() < standing.local_bound() {
            budget.check()?;
            let size = (0..SIZES).min_by_key(|&size| self.droughts[size]).unwrap_or(0);
            let side = (0..size).fold(tuning.patch.max(2), |side, _| side + side.div_ceil(3));
            let (start, length, window) = (self.work, cycle.length(), self.window(cycle, side));
            self.redraw(cycle, window)?;
            self.droughts[size] += (self.work - start) as u64;
            if cycle.length() > length {
                self.droughts[size] /= 2;
            }
        }
        Ok(())
    }
}

impl Tactic for Patches<'_> {
    fn advance(&mut self, effort: Effort) -> Result<Turn, Stop> {
        let Some(mut cycle) = self.field.standing.best_or(self.cycle.take()) else {
            return Ok(Turn::Idle);
        };
        let start = self.work();
        let result = self.improve(&mut cycle, effort / NANOS_PER_LIT);
        self.field.standing.offer(&cycle);
        self.cycle = Some(cycle);
        result.map(|()| Turn::Worked((self.work() - start) * NANOS_PER_LIT))
    }
}
