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

use super::aim::Aim;
use super::frontier::{Ends, Frontier};
use super::plan::{Cost, Plan};
use super::sparse::Sweep;
use crate::budget::{Budget, Stop};
use crate::grid::{Cycle, Exit, Grid, Pairer, Window, colour};

/// The sweep for windows, with its buffers.
pub struct Windows<'a> {
    grid: &'a Grid,
    plan: Plan,
    sweep: Sweep<'a>,
    /// The walls that leave the window, in the order of their brackets.
    exits: Vec<Exit>,
    pairer: Pairer,
}

impl<'a> Windows<'a> {
    /// The most posts in a window: their tie-breaks must fit a [`Cost`].
    const MAX_POSTS: usize = Cost::TIE_BREAKS as usize / (8 * 64 + 31);

    pub fn new(grid: &'a Grid, budget: &'a Budget) -> Windows<'a> {
        Windows {
            grid,
            plan: Plan::default(),
            sweep: Sweep::new(budget),
            exits: Vec::new(),
            pairer: Pairer::new(grid.layout),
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
        cycle: &mut Cycle,
        window: Window,
        aim: &Aim,
        states: usize,
    ) -> Result<(), Stop> {
        debug_assert!(window.rows * window.cols <= Self::MAX_POSTS);
        self.sweep.work += 4 * window.rows * window.cols;
        self.plan.frame(cycle.layout, window);
        self.find_exits(cycle);
        if self.exits.is_empty() || self.exits.len() + self.plan.width >= self.plan.room_for_ends()
        {
            return Ok(());
        }
        self.plan.start = self.pair_exits(cycle);
        self.plan.add_steps(self.grid, |wall| cycle.has(wall), aim);
        let mut holes = [0; 2];
        for post in window.posts(cycle.layout) {
            holes[colour(post)] += usize::from(!cycle.visits(post) && self.grid.is_live(post));
        }
        self.sweep.start(&self.plan);
        if self.sweep.advance(&self.plan, Cost::ceiling(holes), states)? {
            let downs = self.sweep.best().expect("the loop as it was is one way");
            self.plan.draw(&downs, cycle);
        }
        Ok(())
    }

    fn find_exits(&mut self, cycle: &Cycle) {
        let plan = &self.plan;
        let [right, down, left, up] = plan.directions();
        let (rows, cols) = (0..plan.height, 0..plan.width);
        let rim = (rows.clone().rev().map(|row| (plan.post(row, 0), left)))
            .chain(cols.clone().map(|col| (plan.post(0, col), up)))
            .chain(rows.map(|row| (plan.post(row, plan.width - 1), right)))
            .chain(cols.rev().map(|col| (plan.post(plan.height - 1, col), down)));
        self.exits.clear();
        self.exits.extend(rim.filter(|&(post, way)| cycle.has(cycle.layout.post_walls(post)[way])));
    }

    /// The brackets of the paths outside.
    fn pair_exits(&mut self, cycle: &Cycle) -> Frontier {
        let steps = self.pairer.steps;
        let mates = self.pairer.pair(cycle, &self.exits).iter().enumerate();
        let ends = mates.map(|(exit, &mate)| u64::from(exit < mate) << exit).sum();
        self.sweep.work += (self.pairer.steps - steps) / 4;
        let [.., up] = self.plan.directions();
        let enters = |col| cycle.has(cycle.layout.post_walls(self.plan.post(0, col))[up]);
        let plugs = (0..self.plan.width).map(|col| u32::from(enters(col)) << col).sum();
        Frontier { plugs, ends: Ends(ends) }
    }
}
