//! On a wide board of squares, the parts to `redraw` are rectangles, each a [`Patch`] of its own.
//!
//! The sweep's windows end at about 11 posts wide; these go on to 20 or 30.

use rand::Rng;

use super::redraw::{Bench, Redraw, Scissors};
use super::tactic::{Profile, Threads};
use crate::board::Post;
use crate::budget::Stop;
use crate::grid::{Cycle, Grid, Layout, Pairer, Patch, Window};

pub const PATCHES: Profile = Profile {
    name: "patches",
    share,
    is_complete: false,
    is_heavy: false,
    threads: Threads::EachTeam,
    new: |field| {
        let scissors = Patches { pairer: Pairer::new(field.grid.layout) };
        Ok(Box::new(Redraw::new(field, scissors, field.tuning.patch)))
    },
};

/// On a smaller board, a patch would be most of it.
fn share(grid: &Grid) -> usize {
    if grid.layout.post_count() > 1000 { 6 } else { 0 }
}

struct Patches {
    pairer: Pairer,
}

impl Scissors<Layout> for Patches {
    fn redraw(
        &mut self,
        bench: &mut Bench<Layout>,
        cycle: &mut Cycle,
        side: usize,
    ) -> Result<(), Stop> {
        let window = window(bench, cycle, side);
        let (grid, exits, steps) = (bench.field.grid, cycle.exits_from(window), self.pairer.steps);
        bench.work += window.area();
        if exits.is_empty() {
            return Ok(());
        }
        let mut patch = Patch::cut(grid, cycle, window, &exits, self.pairer.pair(cycle, &exits));
        bench.work += patch.grid.layout.sites() + (self.pairer.steps - steps) / 16;
        bench.lengthen(&mut patch.grid, &mut patch.cycle, window.area())?;
        patch.paste(&patch.cycle, cycle);
        Ok(())
    }
}

/// A window with a hole and its partner, if they are near enough; or else just with the hole.
fn window(bench: &mut Bench<Layout>, cycle: &Cycle, side: usize) -> Window {
    let (layout, random) = (cycle.layout, &mut bench.random);
    let hole = bench.holes.next(bench.field, cycle, random);
    let (at, partner) = (layout.post(hole), bench.holes.partner(cycle, hole, random));
    let room = random.random_range(side.div_ceil(4)..=side / 2);
    let both = Window::between(at, partner).grown(layout, room);
    if partner != at && 2 * both.area() <= 3 * side * side {
        return both;
    }
    let mut near = |at: usize| (at + random.random_range(0..=side / 2)).saturating_sub(side / 4);
    Window::around(layout, Post::new(near(at.row), near(at.col)), side)
}
