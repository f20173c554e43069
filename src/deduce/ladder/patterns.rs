//! The patterns that players know by sight: pairs of 3s, corners, and a line that runs into a clue.
//!
//! At a cell's corner k, the post's sides k and k + 1 lead away from the cell. They are the corner's
//! *outer* walls.

use super::fact::{Broken, Cause, Fact, Pattern};
use super::slate::Slate;
use crate::board::Mark::{self, Cross, Wall};
use crate::grid::{Node, WallId};

/// The rule that tries a pattern at every corner of the unfinished clues that a fact touches.
pub fn at_corners(
    pattern: impl Fn(&mut Slate, Node, usize, usize),
) -> impl Fn(&mut Slate, Fact) -> Result<(), Broken> {
    move |slate, fact| {
        let layout = slate.layout;
        let mut try_at = |cell: Node| {
            let state = slate.state(cell);
            if let Some(clue) = state.clue().filter(|_| state.open() != 0) {
                (0..4).for_each(|corner| pattern(slate, cell, clue, corner));
            }
        };
        match fact {
            Fact::Clue(cell) => try_at(Node::cell(cell)),
            Fact::Mark(wall, _) => {
                for &(post, side) in &Node::around(wall, layout)[2..] {
                    try_at(post.at_corner(side + 1, layout));
                    try_at(post.at_corner(side + 2, layout));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Slate {
    pub fn outer_walls(&self, cell: Node, corner: usize) -> [WallId; 2] {
        let post = cell.at_corner(corner, self.layout);
        [corner, corner + 1].map(|side| post.wall(side, self.layout))
    }

    /// The cell corner to corner with this one.
    pub fn diagonal(&self, cell: Node, corner: usize) -> Node {
        cell.at_corner(corner, self.layout).at_corner(corner, self.layout)
    }

    pub(super) fn match_threes(&mut self, fact: Fact) -> Result<(), Broken> {
        let Fact::Clue(id) = fact else { return Ok(()) };
        let cell = Node::cell(id);
        if self.state(cell).clue() != Some(3) {
            return Ok(());
        }
        for side in 0..4 {
            let other = cell.beyond(side, self.layout);
            if self.state(other).clue() == Some(3) {
                self.adjacent_threes(cell, side, other);
            }
        }
        for corner in 0..4 {
            let other = self.diagonal(cell, corner);
            if self.state(other).clue() == Some(3) {
                let cause = Cause::Pattern(Pattern::DiagonalThrees, cell, corner as u8);
                self.mark_corner(cell, corner + 2, Wall, cause);
                self.mark_corner(other, corner, Wall, cause);
            }
        }
        Ok(())
    }

    /// The loop snakes through the two cells, or else it is the ring round both.
    fn adjacent_threes(&mut self, cell: Node, side: usize, other: Node) {
        let layout = self.layout;
        let cause = Cause::Pattern(Pattern::AdjacentThrees, cell, side as u8);
        self.mark(cell.wall(side + 2, layout), Wall, cause);
        if !self.ring_could_do(cell, side, other) {
            self.mark(cell.wall(side, layout), Wall, cause);
        }
        self.mark(other.wall(side, layout), Wall, cause);
        self.mark(cell.at_corner(side, layout).wall(side + 1, layout), Cross, cause);
        self.mark(cell.at_corner(side + 3, layout).wall(side + 3, layout), Cross, cause);
    }

    /// Whether the ring round two 3s meets every clue.
    fn ring_could_do(&self, cell: Node, side: usize, other: Node) -> bool {
        let neighbours = (1..4).flat_map(|turn| [(cell, side + turn), (other, side + 2 + turn)]);
        let beside = neighbours.map(|(node, side)| node.beyond(side, self.layout));
        let beside: Vec<_> = beside.collect();
        self.trail().iter().all(|&(fact, _)| match fact {
            Fact::Clue(id) if ![cell, other].contains(&Node::cell(id)) => {
                self.state(Node::cell(id)).clue()
                    == Some(usize::from(beside.contains(&Node::cell(id))))
            }
            _ => true,
        })
    }

    /// With no way out of a corner, its two sides are both walls or both crosses.
    pub(super) fn match_corner(&mut self, cell: Node, clue: usize, corner: usize) {
        if self.outer_marks(cell, corner) != [Some(Cross); 2] {
            return;
        }
        let cause = Cause::Pattern(Pattern::Corner, cell, corner as u8);
        match clue {
            1 => self.mark_corner(cell, corner, Cross, cause),
            3 => self.mark_corner(cell, corner, Wall, cause),
            // The line passes a 2 on one side or the other, and leaves by both the next corners.
            2 => {
                for next in [corner + 1, corner + 3] {
                    if self.outer_marks(cell, next).contains(&Some(Cross)) {
                        for wall in self.outer_walls(cell, next) {
                            self.mark(wall, Wall, cause);
                        }
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn match_into_three(&mut self, cell: Node, clue: usize, corner: usize) {
        let outer = self.outer_marks(cell, corner);
        if clue == 3 && outer.contains(&Some(Wall)) {
            let cause = Cause::Pattern(Pattern::IntoThree, cell, corner as u8);
            self.mark_corner(cell, corner + 2, Wall, cause);
            for wall in self.outer_walls(cell, corner) {
                self.mark(wall, Cross, cause);
            }
        }
    }

    pub(super) fn match_into_one(&mut self, cell: Node, clue: usize, corner: usize) {
        let outer = self.outer_marks(cell, corner);
        if clue == 1 && outer.contains(&Some(Wall)) && outer.contains(&Some(Cross)) {
            let cause = Cause::Pattern(Pattern::IntoOne, cell, corner as u8);
            self.mark_corner(cell, corner + 2, Cross, cause);
        }
    }

    fn outer_marks(&self, cell: Node, corner: usize) -> [Option<Mark>; 2] {
        let post = self.state(cell.at_corner(corner, self.layout));
        [post.mark(corner), post.mark(corner + 1)]
    }

    fn mark_corner(&mut self, cell: Node, corner: usize, mark: Mark, cause: Cause) {
        for side in [corner, corner + 1] {
            self.mark(cell.wall(side, self.layout), mark, cause);
        }
    }
}
