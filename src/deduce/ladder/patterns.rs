//! The patterns that players know by sight at one corner of a clue: it has no way out, or a line runs
//! into it.
//!
//! The walls at the corner's post that lead away from the cell are its *outer* walls. What holds of a
//! 3 in a square holds of any clue with one side to spare. In a *large* cell, of more than four sides,
//! few clues start so. A line that runs into one is a pattern also once crosses have brought it there.

use super::fact::{Broken, Cause, Fact, Pattern};
use super::features::Features;
use super::nodes::{Nodes, Terrain};
use super::slate::Slate;
use crate::board::Mark::{self, Cross, Wall};
use crate::grid::{Node, WallId};

/// The rule that tries a pattern at every corner of the unfinished clues that a fact touches.
pub fn at_corners<T: Terrain>(
    pattern: impl Fn(&mut Slate<T>, Node, usize, usize),
) -> impl Fn(&mut Slate<T>, Fact) -> Result<(), Broken> {
    move |slate, fact| {
        match fact {
            Fact::Clue(cell) => slate.try_corners(Node::cell(cell), &pattern),
            Fact::Mark(wall, mark) => {
                let around = slate.nodes.around(wall);
                for &(cell, _) in &around[..2] {
                    if mark == Cross && slate.is_large(cell) {
                        slate.try_corners(cell, &pattern);
                    }
                }
                for &(post, side) in &around[2..] {
                    let sides = usize::from(slate.state(post).sides);
                    for turn in 2..sides {
                        let (cell, _) = slate.nodes.corner(post, (side + turn - 1) % sides);
                        slate.try_corners(cell, &pattern);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// The sides of a node that are not at a corner.
#[inline(always)]
fn far_sides(corner: usize, sides: usize) -> impl Iterator<Item = usize> {
    (2..sides).map(move |turn| (corner + turn) % sides)
}

impl<T: Terrain> Slate<T> {
    #[inline(always)]
    fn try_corners(&mut self, cell: Node, pattern: impl Fn(&mut Self, Node, usize, usize)) {
        if let Some(clue) = self.state(cell).clue().filter(|_| self.nodes.is_open(cell)) {
            (0..self.nodes.sides(cell)).for_each(|corner| pattern(self, cell, clue, corner));
        }
    }

    pub fn outer_walls(&self, cell: Node, corner: usize) -> impl Iterator<Item = WallId> {
        let (post, corner) = self.nodes.corner(cell, corner);
        far_sides(corner, self.nodes.sides(post)).map(move |side| self.nodes.wall(post, side))
    }

    /// With no way out of a corner, its two sides are both walls or both crosses.
    pub(super) fn match_corner(&mut self, cell: Node, clue: usize, corner: usize) {
        if self.outlets(cell, corner) != Some((0, 0)) {
            return;
        }
        let cause = Cause::Pattern(Pattern::Corner, cell, corner as u8);
        if clue == 1 {
            self.mark_corner(cell, corner, Cross, cause);
        } else if clue + 1 == self.nodes.sides(cell) {
            self.mark_corner(cell, corner, Wall, cause);
        } else if clue == 2 && self.layout.squares().is_some() {
            // The line passes on one side or the other, and leaves by both the next corners.
            for next in [(corner + 1) % 4, (corner + 3) % 4] {
                if self
                    .outlets(cell, next)
                    .is_some_and(|(drawn, open)| drawn == 0 && open.is_power_of_two())
                {
                    self.mark_far_sides(self.nodes.corner(cell, next), Wall, cause);
                }
            }
        }
    }

    pub(super) fn match_into_three(&mut self, cell: Node, clue: usize, corner: usize) {
        let sides = self.nodes.sides(cell);
        let crosses = if self.is_large(cell) { self.state(cell).sides_with(Cross) } else { 0 };
        if clue + crosses.count_ones() as usize + 1 == sides
            && crosses & (1 << corner | 1 << ((corner + 1) % sides)) == 0
            && matches!(self.outlets(cell, corner), Some((1.., _)))
        {
            let cause = Cause::Pattern(Pattern::IntoThree, cell, corner as u8);
            self.mark_far_sides((cell, corner), Wall, cause);
            self.mark_far_sides(self.nodes.corner(cell, corner), Cross, cause);
        }
    }

    pub(super) fn match_into_one(&mut self, cell: Node, clue: usize, corner: usize) {
        let runs_in = |(drawn, open): (u32, u32)| open == 0 && drawn.is_power_of_two();
        if clue == 1 && self.outlets(cell, corner).is_some_and(runs_in) {
            let cause = Cause::Pattern(Pattern::IntoOne, cell, corner as u8);
            self.mark_far_sides((cell, corner), Cross, cause);
        }
    }

    #[inline(always)]
    fn is_large(&self, cell: Node) -> bool {
        self.layout.squares().is_none() && self.state(cell).sides > 4
    }

    /// The outer walls of a corner that are drawn, and those that are open, as sets of the post's
    /// sides; `None` at a crowded post.
    #[inline(always)]
    fn outlets(&self, cell: Node, corner: usize) -> Option<(u32, u32)> {
        let (post, corner) = self.nodes.corner(cell, corner);
        let state = self.state(post);
        let (all, pair) = ((1 << state.sides) - 1, 3 << (corner % T::Features::ROOM));
        let outer = all & !(pair | pair >> state.sides);
        let (crosses, walls) = (state.sides_with(Cross), state.sides_with(Wall));
        (state.sides > 0).then_some((outer & walls, outer & !(walls | crosses)))
    }

    pub(super) fn mark_corner(&mut self, cell: Node, corner: usize, mark: Mark, cause: Cause) {
        for side in [corner, (corner + 1) % self.nodes.sides(cell)] {
            self.mark(self.nodes.wall(cell, side), mark, cause);
        }
    }

    fn mark_far_sides(&mut self, (node, corner): (Node, usize), mark: Mark, cause: Cause) {
        for side in far_sides(corner, self.nodes.sides(node)) {
            self.mark(self.nodes.wall(node, side), mark, cause);
        }
    }
}
