//! The ladder's own seam: the cells and posts of a board as *nodes*, and what is known of each.
//!
//! A node has a ring of sides, and a corner between each and the next. A corner belongs to a cell and
//! to a post, and means the same two walls to both. That is all that the rules need of a tiling.

mod polygons;
mod squares;

use super::features::{Features, NodeState, Pair};
use crate::board::Mark;
use crate::grid::{CellId, Layout, Node, Planar, Topology, WallId};

/// A layout that the ladder can stand on.
pub trait Terrain: Topology {
    type Features: Features;
    type Nodes: Nodes<Self::Features>;

    /// What a full slate takes.
    const BYTES_PER_SITE: usize;

    /// With no clue and no mark.
    fn nodes(self) -> Self::Nodes;
}

impl Terrain for Layout {
    type Features = u32;
    type Nodes = squares::Squares;

    const BYTES_PER_SITE: usize = 512;

    fn nodes(self) -> Self::Nodes {
        squares::Squares::new(self)
    }
}

impl Terrain for Planar<'_> {
    type Features = u128;
    type Nodes = polygons::Polygons;

    const BYTES_PER_SITE: usize = 1280;

    fn nodes(self) -> Self::Nodes {
        polygons::Polygons::new(self)
    }
}

/// What counting at a node gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    Nothing,
    /// All its open sides must have this mark.
    Rest(Mark),
    Broken,
}

/// A node with more sides than the features have room for is *crowded*. Its [`state`](Self::state)
/// is blank and has no sides, so nothing is said of its corners; all else works on it.
pub trait Nodes<F: Features> {
    /// The board's walls in order, and perhaps some of the margin's.
    fn walls(&self) -> impl Iterator<Item = WallId>;

    fn sides(&self, node: Node) -> usize;

    fn wall(&self, node: Node, side: usize) -> WallId;

    /// The next node of its kind on that side, and which side the wall is to that one.
    fn beyond(&self, node: Node, side: usize) -> (Node, usize);

    /// The other node of a corner, and which corner it is to that one. Where a post has no cell, it
    /// is a blank one that is not on the board.
    fn corner(&self, node: Node, corner: usize) -> (Node, usize);

    /// The two faces and the two posts of a wall, each with the side that the wall is to it.
    fn around(&self, wall: WallId) -> [(Node, usize); 4];

    fn state(&self, node: Node) -> NodeState<F>;

    fn clue(&self, cell: CellId) -> Option<usize>;

    /// Off the board, a cross.
    fn mark_on(&self, wall: WallId) -> Option<Mark>;

    /// How many of its sides are walls.
    fn drawn(&self, node: Node) -> usize;

    /// Whether it has a side with no mark.
    fn is_open(&self, node: Node) -> bool;

    /// The sides with no mark; of a crowded node, all.
    fn open_sides(&self, node: Node) -> impl Iterator<Item = usize> + use<Self, F>;

    /// The sides with no cross.
    #[inline(always)]
    fn possible_sides(&self, node: Node) -> impl Iterator<Item = usize> {
        let is_possible =
            move |&side: &usize| self.mark_on(self.wall(node, side)) != Some(Mark::Cross);
        (0..self.sides(node)).filter(is_possible)
    }

    /// Whether the loop must come to it.
    fn needs_a_wall(&self, node: Node) -> bool;

    fn count(&self, node: Node) -> Counted;

    fn set_clue(&mut self, cell: CellId, clue: Option<u8>);

    /// Makes a mark on an open wall, or takes it back.
    fn toggle_mark(&mut self, wall: WallId, mark: Mark);

    fn toggle_ban(&mut self, node: Node, feature: usize);

    /// The other node of the corner that a feature is about, and what that one calls the feature.
    #[inline(always)]
    fn twin(&self, node: Node, feature: usize) -> (Node, usize) {
        let corner = Pair::<F>::of(feature).0;
        let (other, its_corner) = self.corner(node, corner);
        (other, feature + 3 * its_corner - 3 * corner)
    }

    /// The faces beyond a pair of a cell's sides.
    #[inline(always)]
    fn neighbours(&self, cell: Node, pair: Pair<F>) -> [CellId; 2] {
        pair.sides(self.sides(cell)).map(|side| self.beyond(cell, side).0.as_cell())
    }
}
