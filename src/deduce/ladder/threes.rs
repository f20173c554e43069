//! The patterns of two 3s, which only squares have.

use super::fact::{Broken, Cause, Fact, Pattern};
use super::nodes::Terrain;
use super::slate::Slate;
use crate::board::Mark::{Cross, Wall};
use crate::grid::{Layout, Node};

/// The cell corner to corner with this one.
pub fn diagonal(cell: Node, corner: usize, layout: Layout) -> Node {
    cell.at_corner(corner, layout).at_corner(corner, layout)
}

impl<T: Terrain> Slate<T> {
    pub(super) fn match_threes(&mut self, fact: Fact) -> Result<(), Broken> {
        let (Fact::Clue(id), Some(layout)) = (fact, self.layout.squares()) else { return Ok(()) };
        let cell = Node::cell(id);
        if self.state(cell).clue() != Some(3) {
            return Ok(());
        }
        for side in 0..4 {
            let other = cell.beyond(side, layout);
            if self.state(other).clue() == Some(3) {
                self.adjacent_threes(layout, cell, side, other);
            }
        }
        for corner in 0..4 {
            let other = diagonal(cell, corner, layout);
            if self.state(other).clue() == Some(3) {
                let cause = Cause::Pattern(Pattern::DiagonalThrees, cell, corner as u8);
                self.mark_corner(cell, corner ^ 2, Wall, cause);
                self.mark_corner(other, corner, Wall, cause);
            }
        }
        Ok(())
    }

    /// The loop snakes through the two cells, or else it is the ring round both.
    fn adjacent_threes(&mut self, layout: Layout, cell: Node, side: usize, other: Node) {
        let cause = Cause::Pattern(Pattern::AdjacentThrees, cell, side as u8);
        self.mark(cell.wall(side + 2, layout), Wall, cause);
        if !self.ring_could_do(layout, cell, side, other) {
            self.mark(cell.wall(side, layout), Wall, cause);
        }
        self.mark(other.wall(side, layout), Wall, cause);
        self.mark(cell.at_corner(side, layout).wall(side + 1, layout), Cross, cause);
        self.mark(cell.at_corner(side + 3, layout).wall(side + 3, layout), Cross, cause);
    }

    /// Whether the ring round two 3s meets every clue.
    fn ring_could_do(&self, layout: Layout, cell: Node, side: usize, other: Node) -> bool {
        let neighbours = (1..4).flat_map(|turn| [(cell, side + turn), (other, side + 2 + turn)]);
        let beside = neighbours.map(|(node, side)| node.beyond(side, layout));
        let beside: Vec<_> = beside.collect();
        self.trail().iter().all(|&(fact, _)| match fact {
            Fact::Clue(id) if ![cell, other].contains(&Node::cell(id)) => {
                self.state(Node::cell(id)).clue()
                    == Some(usize::from(beside.contains(&Node::cell(id))))
            }
            _ => true,
        })
    }
}
