//! Redraws a rectangle of a loop in the best way, the rest held fixed.
//!
//! The paths outside pair up the walls that leave the window, and cannot cross, so they too are
//! balanced brackets. One word holds the ends all round the part still to be swept: up its left
//! side, along the frontier, down its right side and back along its bottom.
//!
//! ```text
//!          2   3
//!       1 ─┼───┼─ 4
//!       0 ─┼───┼
//!              5
//! ```

use super::frontier::{Ends, Frontier};
use super::plan::{Cost, Plan};
use super::sparse::Sweep;
use crate::board::grid::{Grid, Layout, Site, colour};
use crate::board::{Budget, Cover};
use crate::{Post, Stop};

/// A rectangle of posts, two or more a side.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    pub fn whole(layout: Layout) -> Window {
        Window { top: 0, left: 0, rows: layout.rows + 1, cols: layout.cols + 1 }
    }

    pub fn posts(self, layout: Layout) -> impl Iterator<Item = Site> {
        let starts = (0..self.rows).map(move |row| layout.site(self.top + row, self.left));
        starts.flat_map(move |start| start..start + self.cols)
    }
}

/// How to choose among equally good ways to redraw a window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    /// Missed posts move towards this one.
    pub attractor: Option<Post>,
    /// Picks at random among what is left; 0 for no chance at all.
    pub seed: u64,
}

impl Aim {
    /// The small costs of missing a post, and of drawing the wall below it.
    pub(super) fn tie_breaks(&self, layout: Layout, site: Site) -> (u64, u64) {
        let mixed = (site as u64 ^ self.seed).wrapping_mul(self.seed);
        let noise = (mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let distance = self.attractor.map_or(0, |to| layout.post(site).distance(to));
        (8 * distance.min(64) as u64 + (noise >> 59), noise >> 56 & 7)
    }
}

/// The sweep for windows, with its buffers.
pub struct Windows<'a> {
    grid: &'a Grid,
    plan: Plan,
    sweep: Sweep<'a>,
    /// The walls that leave the window, in the order of their brackets.
    exits: Vec<(Site, usize)>,
    /// For each site, whether it is in the window.
    framed: Vec<bool>,
}

impl<'a> Windows<'a> {
    /// The most posts in a window: their tie-breaks must fit a [`Cost`].
    const MAX_POSTS: usize = Cost::TIE_BREAKS as usize / (8 * 64 + 31);

    pub fn new(grid: &'a Grid, budget: &'a Budget) -> Windows<'a> {
        let framed = vec![false; grid.layout.sites()];
        Windows {
            grid,
            plan: Plan::default(),
            sweep: Sweep::new(budget),
            exits: Vec::new(),
            framed,
        }
    }

    /// A measure of the work so far that does not vary: about the states passed.
    pub fn work(&self) -> usize {
        self.sweep.work
    }

    /// Redraws the window of a single loop with the most walls. It leaves the loop as it is if that
    /// would take more than `states` states, or if no path comes from outside.
    pub fn redraw(
        &mut self,
        cover: &mut Cover,
        window: Window,
        aim: &Aim,
        states: usize,
    ) -> Result<(), Stop> {
        debug_assert!(window.rows * window.cols <= Self::MAX_POSTS);
        self.sweep.work += 4 * window.rows * window.cols;
        self.plan.frame(cover.layout, window);
        self.find_exits(cover);
        if self.exits.is_empty() || self.exits.len() + self.plan.width >= self.plan.room_for_ends()
        {
            return Ok(());
        }
        self.plan.start = self.pair_exits(cover);
        self.plan.add_steps(self.grid, |wall| cover.has(wall), aim);
        let mut holes = [0; 2];
        for post in window.posts(cover.layout) {
            holes[colour(post)] += usize::from(!cover.visits(post) && self.grid.is_live(post));
        }
        self.sweep.start(&self.plan);
        if self.sweep.advance(&self.plan, Cost::ceiling(holes), states)? {
            let downs = self.sweep.best().expect("the loop as it was is one way");
            self.plan.draw(&downs, cover);
        }
        Ok(())
    }

    fn find_exits(&mut self, cover: &Cover) {
        let plan = &self.plan;
        let [right, down, left, up] = plan.directions();
        let (rows, cols) = (0..plan.height, 0..plan.width);
        let rim = (rows.clone().rev().map(|row| (plan.site(row, 0), left)))
            .chain(cols.clone().map(|col| (plan.site(0, col), up)))
            .chain(rows.map(|row| (plan.site(row, plan.width - 1), right)))
            .chain(cols.rev().map(|col| (plan.site(plan.height - 1, col), down)));
        self.exits.clear();
        self.exits.extend(rim.filter(|&(site, way)| cover.has(cover.layout.post_walls(site)[way])));
    }

    /// Follows the paths outside. The last, which is often most of the board, goes without saying.
    fn pair_exits(&mut self, cover: &Cover) -> Frontier {
        self.exits.iter().for_each(|&(site, _)| self.framed[site] = true);
        let mut unpaired: u64 = super::frontier::bits_below(self.exits.len() as u32);
        let mut ends = 0;
        while unpaired != 0 {
            let first = unpaired.trailing_zeros() as usize;
            ends |= 1 << first;
            if unpaired.count_ones() == 2 {
                break;
            }
            let (site, way) = self.exits[first];
            let mut steps = 0;
            let back = cover.walk(site, way).inspect(|_| steps += 1).find(|at| self.framed[at.0]);
            let last = self.exits.iter().position(|&exit| Some(exit) == back);
            unpaired ^= 1 << first | 1 << last.expect("a path comes back by an exit");
            self.sweep.work += steps / 4;
        }
        self.exits.iter().for_each(|&(site, _)| self.framed[site] = false);
        let [.., up] = self.plan.directions();
        let enters = |col| cover.has(cover.layout.post_walls(self.plan.site(0, col))[up]);
        let plugs = (0..self.plan.width).map(|col| u32::from(enters(col)) << col).sum();
        Frontier { plugs, ends: Ends(ends) }
    }
}
