//! What the ladder can know, and where it can come from.

use crate::board::Mark;
use crate::grid::{CellId, Node, WallId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Clue(CellId),
    Mark(WallId, Mark),
    /// A feature of a pair of sides of a cell with a clue is banned.
    Ban(CellId, u8),
    /// The class of cells that had this one as its head has joined another.
    Merge(CellId),
}

impl Fact {
    /// The wall that it marks.
    pub fn wall(self) -> Option<WallId> {
        if let Fact::Mark(wall, _) = self { Some(wall) } else { None }
    }
}

/// Where a fact comes from, or where a contradiction shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Given,
    Supposed,
    /// An argument that is not on the trail, such as a what-if. The number is for whoever keeps it.
    Proved(u32),
    /// The node's rule, and the marks on its sides.
    Count(Node),
    /// The same with the bans on its pairs.
    Pairs(Node),
    /// A pattern at a side or corner of the cell.
    Pattern(Pattern, Node, u8),
    /// The line through the post may not close yet.
    Closing(Node),
    /// The line through the post is the whole loop.
    Closed(Node),
    /// Nothing is left for a loop.
    Empty,
    /// Two cells are known to be alike, or to differ.
    Colours,
    /// The cell would differ from itself.
    Clash(Node),
    /// The loop visits the post, and has only these ways to somewhere else that it visits; in a
    /// contradiction, none.
    Neck(Node),
    /// The loop visits the post, and cannot get here from there.
    Island(Node),
}

/// A contradiction.
pub type Broken = Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// With the 3 beyond a side.
    AdjacentThrees,
    /// With the 3 beyond a corner.
    DiagonalThrees,
    /// All outer walls of a corner are crosses.
    Corner,
    /// An outer wall is drawn, of a clue with one side to spare.
    IntoThree,
    /// One outer wall of a 1 is drawn, and the others are crosses.
    IntoOne,
}
