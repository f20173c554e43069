//! Longer loops, by redrawing small windows of the best one exactly.
//!
//! A loop gains its `holes` in pairs, and the two are seldom in one window. So a hole is *chased*:
//! among equally long ways to redraw its window, the one wins that moves it towards its partner.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::holes::Holes;
use super::tactic::{Effort, Field, Profile, Tactic, Threads, Turn};
use crate::board::Post;
use crate::budget::Stop;
use crate::grid::{Cycle, PostId, Window, colour};
use crate::sweep::{Aim, NANOS_PER_STATE, Windows};

pub const WINDOWS: Profile = Profile {
    name: "windows",
    share: |_| 4,
    is_complete: false,
    is_heavy: false,
    threads: Threads::EachTeam,
    new: |field| Ok(Box::new(Polish::new(field))),
};

/// The shorter side of a window, in posts. Its states triple with each.
const WIDTHS: [usize; 8] = [4, 5, 6, 7, 8, 9, 10, 11];
/// A window is given up after this many states.
const MOST_STATES: usize = 100_000;
/// The head start of the narrowest windows, in states. It doubles with each width.
const FIRST_DROUGHT: usize = 1000;
/// A chase ends after this many windows that bring its hole no nearer.
const SETBACKS: usize = 2;

pub struct Polish<'a> {
    field: Field<'a>,
    windows: Windows<'a>,
    /// As long as the best loop, and wandering among its equals.
    cycle: Option<Cycle>,
    holes: Holes,
    /// For each width, its work since it last gained, and a fading share of the work before. The
    /// least is used next: narrow windows while they gain, then equal work for every width.
    droughts: [usize; WIDTHS.len()],
    random: Pcg64Mcg,
}

impl<'a> Polish<'a> {
    pub fn new(field: Field<'a>) -> Polish<'a> {
        Polish {
            field,
            windows: Windows::new(field.grid, field.budget),
            cycle: None,
            holes: Holes::default(),
            droughts: std::array::from_fn(|index| FIRST_DROUGHT << index),
            random: Pcg64Mcg::seed_from_u64(field.team as u64),
        }
    }

    fn is_hole(&self, cycle: &Cycle, post: PostId) -> bool {
        !cycle.visits(post) && self.field.grid.is_live(post)
    }

    /// A random window that holds `at`, and mostly stretches towards the partner.
    fn window(&mut self, width: usize, at: Post, partner: Post) -> Window {
        let layout = self.field.grid.layout;
        let length = width + self.random.random_range(0..width * 3 / 2);
        let is_below = at.row.abs_diff(partner.row) > at.col.abs_diff(partner.col);
        let is_tall = is_below ^ self.random.random_ratio(1, 8);
        let (rows, cols) = if is_tall { (length, width) } else { (width, length) };
        let (rows, cols) = (rows.min(layout.rows + 1), cols.min(layout.cols + 1));
        let mut start = |at: usize, partner: usize, size: usize, last: usize| {
            let [a, b] = [(); 2].map(|()| self.random.random_range(0..size));
            let behind = if partner > at { a.min(b) } else { a.max(b) };
            at.saturating_sub(behind).min(last + 1 - size)
        };
        let top = start(at.row, partner.row, rows, layout.rows);
        Window { top, left: start(at.col, partner.col, cols, layout.cols), rows, cols }
    }

    /// Redraws windows round the hole as it moves, until the loop gains or the hole is stuck.
    fn chase(&mut self, cycle: &mut Cycle, mut hole: PostId, width: usize) -> Result<(), Stop> {
        let (layout, length, partner) =
            (cycle.layout, cycle.length(), self.holes.partner(cycle, hole, &mut self.random));
        let distance = |post: PostId| layout.post(post).distance(partner);
        let mut setbacks = 0;
        while setbacks < SETBACKS && cycle.length() == length {
            let window = self.window(width, layout.post(hole), partner);
            let aim = Aim { attractor: Some(partner), seed: self.random.random() };
            self.windows.redraw(cycle, window, &aim, MOST_STATES)?;
            let alike = |&post: &PostId| colour(post) == colour(hole) && self.is_hole(cycle, post);
            let nearest = window.posts(layout).filter(alike).min_by_key(|&post| distance(post));
            let moved = nearest.filter(|_| cycle.visits(hole)).unwrap_or(hole);
            setbacks += usize::from(distance(moved) >= distance(hole));
            hole = moved;
        }
        Ok(())
    }

    fn polish(&mut self, cycle: &mut Cycle, states: usize) -> Result<(), Stop> {
        let (end, bound) = (self.windows.work() + states, self.field.standing.local_bound());
        while self.windows.work() <= end && cycle.length() < bound {
            let thirstiest =
                (0..WIDTHS.len()).min_by_key(|&index| self.droughts[index]).unwrap_or(0);
            let (start, length, hole) = (
                self.windows.work(),
                cycle.length(),
                self.holes.next(self.field, cycle, &mut self.random),
            );
            self.chase(cycle, hole, WIDTHS[thirstiest])?;
            let drought = &mut self.droughts[thirstiest];
            // Large windows miss the cache, so their states take longer.
            *drought += (self.windows.work() - start) * (100 + 5 * thirstiest.pow(2)) / 100;
            if cycle.length() > length {
                *drought /= 4;
            }
        }
        Ok(())
    }
}

impl Tactic for Polish<'_> {
    fn advance(&mut self, effort: Effort) -> Result<Turn, Stop> {
        let standing = self.field.standing;
        let Some(mut cycle) = standing.best_or(self.cycle.take()) else {
            return Ok(Turn::Idle);
        };
        let start = self.windows.work();
        let result = self.polish(&mut cycle, effort / NANOS_PER_STATE);
        standing.offer(&cycle);
        self.cycle = Some(cycle);
        result.map(|()| Turn::Worked((self.windows.work() - start) * NANOS_PER_STATE))
    }
}
