//! Longer loops, by redrawing small windows of the best one exactly.
//!
//! A *hole* is a live post that the loop misses. A loop alternates colours, so it can only gain
//! holes in pairs, one of each colour, and those are seldom in one window. So a hole is *chased*:
//! among equally long ways to redraw its window, the one wins that moves it towards a partner.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::race::{Effort, Field, Tactic};
use crate::board::Cover;
use crate::board::grid::{Site, colour};
use crate::sweep::{Aim, NANOS_PER_STATE, Window, Windows};
use crate::{Post, Stop};

/// The shorter side of a window, in posts. Its states triple with each.
const WIDTHS: [usize; 8] = [4, 5, 6, 7, 8, 9, 10, 11];
/// A window is given up after this many states.
const MOST_STATES: usize = 100_000;
/// The head start of the narrowest windows, in states. It doubles with each width.
const FIRST_DROUGHT: usize = 1000;
/// The most holes that are looked at in choosing a partner.
const CANDIDATES: usize = 256;
/// A chase ends after this many windows that bring its hole no nearer.
const SETBACKS: usize = 2;

pub struct Polish<'a> {
    field: Field<'a>,
    windows: Windows<'a>,
    /// As long as the best loop, and wandering among its equals.
    cover: Option<Cover>,
    /// The holes still to be chased in this round.
    holes: Vec<Site>,
    /// For each width, its work since it last gained, and a fading share of the work before. The
    /// least is used next: narrow windows while they gain, then equal work for every width.
    droughts: [usize; WIDTHS.len()],
    random: Pcg64Mcg,
}

impl<'a> Polish<'a> {
    pub fn new(field: Field<'a>, team: usize) -> Polish<'a> {
        Polish {
            field,
            windows: Windows::new(field.grid, field.budget),
            cover: None,
            holes: Vec::new(),
            droughts: std::array::from_fn(|index| FIRST_DROUGHT << index),
            random: Pcg64Mcg::seed_from_u64(team as u64),
        }
    }

    fn is_hole(&self, cover: &Cover, post: Site) -> bool {
        !cover.visits(post) && self.field.grid.is_live(post)
    }

    /// The next hole of the round. There must be one in the cover.
    fn next_hole(&mut self, cover: &Cover) -> Site {
        loop {
            if self.holes.is_empty() {
                self.holes =
                    cover.layout.posts().filter(|&post| self.is_hole(cover, post)).collect();
            }
            let hole = self.holes.swap_remove(self.random.random_range(0..self.holes.len()));
            if !cover.visits(hole) {
                return hole;
            }
        }
    }

    /// A fairly near hole of the other colour. The nearest may be one that cannot be reached.
    fn partner(&mut self, cover: &Cover, hole: Site) -> Post {
        let (layout, count) = (cover.layout, self.holes.len());
        let draws = (0..(count / 4).clamp(count.min(4), CANDIDATES))
            .map(|_| self.holes[self.random.random_range(0..count)]);
        let partners = draws.filter(|&other| colour(other) != colour(hole) && !cover.visits(other));
        let at = layout.post(hole);
        partners
            .map(|other| layout.post(other))
            .min_by_key(|&other| at.distance(other))
            .unwrap_or(at)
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
    fn chase(&mut self, cover: &mut Cover, mut hole: Site, width: usize) -> Result<(), Stop> {
        let (layout, length, partner) = (cover.layout, cover.length(), self.partner(cover, hole));
        let distance = |post: Site| layout.post(post).distance(partner);
        let mut setbacks = 0;
        while setbacks < SETBACKS && cover.length() == length {
            let window = self.window(width, layout.post(hole), partner);
            let aim = Aim { attractor: Some(partner), seed: self.random.random() };
            self.windows.redraw(cover, window, &aim, MOST_STATES)?;
            let alike = |&post: &Site| colour(post) == colour(hole) && self.is_hole(cover, post);
            let nearest = window.posts(layout).filter(alike).min_by_key(|&post| distance(post));
            let moved = nearest.filter(|_| cover.visits(hole)).unwrap_or(hole);
            setbacks += usize::from(distance(moved) >= distance(hole));
            hole = moved;
        }
        Ok(())
    }

    fn polish(&mut self, cover: &mut Cover, states: usize) -> Result<(), Stop> {
        let (end, bound) = (self.windows.work() + states, self.field.standing.local_bound());
        while self.windows.work() <= end && cover.length() < bound {
            let thirstiest =
                (0..WIDTHS.len()).min_by_key(|&index| self.droughts[index]).unwrap_or(0);
            let (start, length, hole) =
                (self.windows.work(), cover.length(), self.next_hole(cover));
            self.chase(cover, hole, WIDTHS[thirstiest])?;
            let drought = &mut self.droughts[thirstiest];
            // Large windows miss the cache, so their states take longer.
            *drought += (self.windows.work() - start) * (100 + 5 * thirstiest.pow(2)) / 100;
            if cover.length() > length {
                *drought /= 4;
            }
        }
        Ok(())
    }
}

impl Tactic for Polish<'_> {
    fn advance(&mut self, effort: Effort) -> Result<Effort, Stop> {
        let standing = self.field.standing;
        let own = self.cover.take();
        let Some(mut cover) = standing.best_beyond(own.as_ref().map_or(0, Cover::length)).or(own)
        else {
            return Ok(effort);
        };
        let start = self.windows.work();
        let result = self.polish(&mut cover, effort / NANOS_PER_STATE);
        standing.offer(&cover);
        self.cover = Some(cover);
        result.map(|()| (self.windows.work() - start) * NANOS_PER_STATE)
    }
}
