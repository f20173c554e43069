//! A window of a loop as a small board of its own, on which any engine can work at local cost.
//!
//! All that matters of the paths outside is how they pair the window's exits. They cannot cross, so
//! they can be drawn afresh as nested arcs of marked walls, in a margin where nothing else is open.
//!
//! ```text
//!     ┌───────────┐
//!     │   ┌───┐   │   ┌───┐      the margin
//!   ┄┄┼┄┄┄┼┄┄┄┼┄┄┄┼┄┄┄┼┄┄┄┼┄┄
//!     ·   ·   ·   ·   ·   ·      the window
//! ```
//!
//! A loop of the patch is then a redrawing of the window that makes one loop of all those paths.

use super::Grid;
use super::cycle::Cycle;
use super::layout::{ByCell, ByWall, Layout, PostId, WallId};
use super::window::{Exit, Window};
use crate::board::{Mark, Post};

pub struct Patch {
    pub grid: Grid,
    /// The window as it is drawn now, with the arcs.
    pub cycle: Cycle,
    /// Where the window lies on the board, and in the patch.
    outer: Window,
    inner: Window,
}

impl Patch {
    /// `exits` are the cycle's from the window, clockwise, and `mates` pairs them without crossing.
    pub fn cut(
        grid: &Grid,
        cycle: &Cycle,
        outer: Window,
        exits: &[Exit],
        mates: &[usize],
    ) -> Patch {
        let arcs = arcs(mates);
        let margin = arcs.iter().map(|arc| arc.height).max().unwrap_or(0);
        let layout = Layout::new(outer.rows - 1 + 2 * margin, outer.cols - 1 + 2 * margin);
        let (clues, known) = (ByCell::new(layout, None), ByWall::new(layout, Some(Mark::Cross)));
        let mut patch = Patch {
            grid: Grid { layout, clues, known },
            cycle: Cycle::empty(layout),
            outer,
            inner: Window { top: margin, left: margin, ..outer },
        };
        patch.copy_window(grid, cycle);
        for Arc { from, to, height } in arcs {
            let [from, to] = [from, to].map(|index| {
                let (Post { row, col }, way) = (grid.layout.post(exits[index].0), exits[index].1);
                (layout.post_at(row + margin - outer.top, col + margin - outer.left), way)
            });
            patch.draw_arc(from, to, height);
        }
        patch
    }

    /// Redraws the window of the board's cycle as in a loop of the patch.
    pub fn paste(&self, redrawn: &Cycle, cycle: &mut Cycle) {
        let walls = walls_within(self.inner, self.grid.layout);
        for (own, wall) in walls.zip(walls_within(self.outer, cycle.layout)) {
            cycle.set(wall, redrawn.has(own));
        }
    }

    fn copy_window(&mut self, grid: &Grid, cycle: &Cycle) {
        let cells = |window: Window, layout| {
            let corners = Window { rows: window.rows - 1, cols: window.cols - 1, ..window };
            corners.posts(layout).map(PostId::cell)
        };
        let layout = self.grid.layout;
        for (own, cell) in cells(self.inner, layout).zip(cells(self.outer, grid.layout)) {
            self.grid.clues[own] = grid.clues[cell];
        }
        let walls = walls_within(self.inner, layout);
        for (own, wall) in walls.zip(walls_within(self.outer, grid.layout)) {
            // A clue that is left behind has only this wall in the window, so the wall is held.
            let is_held = (layout.sides(own).into_iter().zip(grid.layout.sides(wall)))
                .any(|(own, cell)| self.grid.clues[own] != grid.clues[cell]);
            let as_drawn = if cycle.has(wall) { Mark::Wall } else { Mark::Cross };
            self.grid.known[own] = if is_held { Some(as_drawn) } else { grid.known[wall] };
            self.cycle.set(own, cycle.has(wall));
        }
    }

    /// Goes straight out from both exits, and clockwise round the window from the first to the last.
    fn draw_arc(&mut self, from: Exit, to: Exit, height: usize) {
        let layout = self.grid.layout;
        let [mut post, end] =
            [from, to].map(|(post, way)| (0..height).fold(post, |post, _| self.draw(post, way)));
        let ring = self.inner.grown(layout, height);
        let (bottom, right) = (ring.top + ring.rows - 1, ring.left + ring.cols - 1);
        while post != end {
            let way = match layout.post(post) {
                Post { row, col } if row == ring.top && col < right => 0,
                Post { row, col } if col == right && row < bottom => 1,
                Post { row, col } if row == bottom && col > ring.left => 2,
                _ => 3,
            };
            post = self.draw(post, way);
        }
    }

    /// Marks a wall of the post, and returns its far end.
    fn draw(&mut self, post: PostId, way: usize) -> PostId {
        let (wall, next) = self.grid.layout.ways(post)[way];
        self.grid.known[wall] = Some(Mark::Wall);
        self.cycle.set(wall, true);
        next
    }
}

fn walls_within(window: Window, layout: Layout) -> impl Iterator<Item = WallId> {
    let across = Window { cols: window.cols - 1, ..window }.posts(layout);
    let down = Window { rows: window.rows - 1, ..window }.posts(layout);
    across.map(|post| WallId::new(post, false)).chain(down.map(|post| WallId::new(post, true)))
}

/// A path outside, clockwise between the exits of these indices, just above those that it spans.
struct Arc {
    from: usize,
    to: usize,
    height: usize,
}

/// Any gap between exits may be the one that no arc spans. The middle of the nesting keeps them low.
fn arcs(mates: &[usize]) -> Vec<Arc> {
    let nest = |gap: usize| {
        // For each arc that is open: its first exit, and the highest arc under it.
        let (mut open, mut arcs) = (Vec::<(usize, usize)>::new(), Vec::new());
        for to in (gap..mates.len()).chain(0..gap) {
            if let Some((from, under)) = open.pop_if(|(from, _)| mates[*from] == to) {
                arcs.push(Arc { from, to, height: under + 1 });
                open.last_mut().into_iter().for_each(|(_, own)| *own = (*own).max(under + 1));
            } else {
                open.push((to, 0));
            }
        }
        arcs
    };
    // Moves the gap under the highest arc for as long as that helps, as to the centre of a tree.
    let highest = |arcs: &[Arc]| arcs.iter().map(|arc| (arc.height, arc.from + 1)).max();
    let mut arcs = nest(0);
    while let Some((height, under)) = highest(&arcs)
        && let moved = nest(under)
        && moved.iter().all(|arc| arc.height < height)
    {
        arcs = moved;
    }
    arcs
}
