//! The nodes of a map: rings of any size, and neighbours by table. Gaps and the outside are nodes too,
//! blank cells with no corners.

use super::{Counted, Nodes};
use crate::bits::members;
use crate::board::Mark;
use crate::deduce::ladder::features::{BLANK, Demand, Features, NodeState, POST};
use crate::grid::{ById, CellId, Id, Node, Topology, WallId};

pub struct Polygons {
    nodes: ById<Node, Polygon>,
    /// Node by node.
    sides: Vec<Side>,
    /// For each wall, what [`Nodes::around`] gives.
    around: Vec<[(Node, u32); 4]>,
    marks: Vec<Option<Mark>>,
}

#[derive(Clone, Copy, Default)]
struct Polygon {
    bans: u128,
    /// Where its sides start, and how many there are.
    first: u32,
    sides: u32,
    /// How many of them have a wall, and no mark.
    drawn: u32,
    open: u32,
    clue: Option<u8>,
    demand: Demand,
}

impl Polygon {
    #[inline(always)]
    fn is_crowded(&self) -> bool {
        self.sides as usize > u128::ROOM
    }
}

#[derive(Clone, Copy)]
struct Side {
    wall: WallId,
    /// The corner that follows it, as the other node has it.
    corner: (Node, u32),
}

/// At a corner that belongs to no cell.
fn no_corner() -> (Node, u32) {
    (Node::cell(CellId::OUTSIDE), 0)
}

impl Polygons {
    pub fn new(layout: impl Topology) -> Polygons {
        let walls = layout.wall_ids().map(|wall| {
            let ([near, far], [start, end]) = (layout.sides(wall), layout.ends(wall));
            [Node::cell(near), Node::cell(far), Node::post(start), Node::post(end)]
                .map(|it| (it, 0))
        });
        let (nodes, around) = (ById::new(layout, Polygon::default()), Vec::from_iter(walls));
        let (sides, marks) = (Vec::with_capacity(4 * around.len()), vec![None; around.len()]);
        let mut all = Polygons { nodes, sides, around, marks };
        for face in layout.faces().chain([CellId::OUTSIDE]) {
            all.add(Node::cell(face), layout.cell_walls(face));
        }
        layout.posts().for_each(|post| all.add(Node::post(post), layout.post_walls(post)));
        for cell in layout.cells() {
            let (node, sides) = (Node::cell(cell), all.sides(Node::cell(cell)));
            for (next, post) in layout.corners(cell).enumerate() {
                all.join(node, (next + sides - 1) % sides, Node::post(post));
            }
        }
        all
    }

    fn add(&mut self, node: Node, walls: impl Iterator<Item = WallId>) {
        let first = self.sides.len() as u32;
        for (side, wall) in (0..).zip(walls) {
            self.sides.push(Side { wall, corner: no_corner() });
            let around = self.around[wall.index()].iter_mut();
            around.filter(|it| it.0 == node).for_each(|it| it.1 = side);
        }
        let sides = self.sides.len() as u32 - first;
        let demand = if node.is_post() { POST } else { BLANK };
        self.nodes[node] = Polygon { first, sides, open: sides, demand, ..Polygon::default() };
    }

    /// Makes a cell's corner one of its post's. Both corners of a post with two sides would do.
    fn join(&mut self, cell: Node, corner: usize, post: Node) {
        let [a, b] = [corner, (corner + 1) % self.sides(cell)].map(|side| {
            let [.., start, end] = self.around(self.wall(cell, side));
            if start.0 == post { start.1 } else { end.1 }
        });
        let is_first = (a + 1) % self.sides(post) == b && self.side(post, a).corner == no_corner();
        let twin = if is_first { a } else { b };
        self.sides[self.nodes[cell].first as usize + corner].corner = (post, twin as u32);
        self.sides[self.nodes[post].first as usize + twin].corner = (cell, corner as u32);
    }

    #[inline(always)]
    fn side(&self, node: Node, side: usize) -> Side {
        debug_assert!(side < self.sides(node));
        self.sides[self.nodes[node].first as usize + side]
    }
}

impl Nodes<u128> for Polygons {
    fn walls(&self) -> impl Iterator<Item = WallId> {
        (0..self.marks.len()).map(WallId::from_index)
    }

    #[inline(always)]
    fn sides(&self, node: Node) -> usize {
        self.nodes[node].sides as usize
    }

    #[inline(always)]
    fn wall(&self, node: Node, side: usize) -> WallId {
        self.side(node, side).wall
    }

    #[inline(always)]
    fn beyond(&self, node: Node, side: usize) -> (Node, usize) {
        let around = &self.around[self.wall(node, side).index()];
        let first = 2 * usize::from(node.is_post());
        let (next, side) = around[first + usize::from(around[first].0 == node)];
        (next, side as usize)
    }

    #[inline(always)]
    fn corner(&self, node: Node, corner: usize) -> (Node, usize) {
        let (other, corner) = self.side(node, corner).corner;
        (other, corner as usize)
    }

    #[inline(always)]
    fn around(&self, wall: WallId) -> [(Node, usize); 4] {
        self.around[wall.index()].map(|(node, side)| (node, side as usize))
    }

    #[inline(always)]
    fn state(&self, node: Node) -> NodeState<u128> {
        match &self.nodes[node] {
            it if it.is_crowded() => NodeState { bans: 0, demand: BLANK, sides: 0 },
            it => NodeState { bans: it.bans, demand: it.demand, sides: it.sides as u8 },
        }
    }

    #[inline(always)]
    fn clue(&self, cell: CellId) -> Option<usize> {
        self.nodes[Node::cell(cell)].clue.map(usize::from)
    }

    #[inline(always)]
    fn mark_on(&self, wall: WallId) -> Option<Mark> {
        self.marks[wall.index()]
    }

    #[inline(always)]
    fn drawn(&self, node: Node) -> usize {
        self.nodes[node].drawn as usize
    }

    #[inline(always)]
    fn is_open(&self, node: Node) -> bool {
        self.nodes[node].open > 0
    }

    #[inline(always)]
    fn open_sides(&self, node: Node) -> impl Iterator<Item = usize> + use<> {
        let (Polygon { bans, .. }, sides) = (self.nodes[node], self.sides(node));
        let known = bans as u16 | (bans >> u128::ROOM) as u16;
        members(!known).take_while(move |&side| side < sides).chain(u128::ROOM..sides)
    }

    #[inline(always)]
    fn needs_a_wall(&self, node: Node) -> bool {
        self.nodes[node].drawn > 0 || self.nodes[node].bans.meets(u128::BARE)
    }

    #[inline(always)]
    fn count(&self, node: Node) -> Counted {
        let Polygon { drawn, open, clue, .. } = self.nodes[node];
        let wanted = match clue {
            Some(clue) => u32::from(clue),
            None if node.is_post() && drawn > 0 => 2,
            None if node.is_post() && open == 1 => 0,
            None => return Counted::Nothing,
        };
        match wanted.checked_sub(drawn).filter(|&lacking| lacking <= open) {
            None => Counted::Broken,
            Some(0) if open > 0 => Counted::Rest(Mark::Cross),
            Some(lacking @ 1..) if lacking == open => Counted::Rest(Mark::Wall),
            Some(_) => Counted::Nothing,
        }
    }

    fn set_clue(&mut self, cell: CellId, clue: Option<u8>) {
        let it = &mut self.nodes[Node::cell(cell)];
        (it.clue, it.demand) = (clue, clue.map_or(BLANK, |clue| clue.saturating_add(1)));
    }

    #[inline(always)]
    fn toggle_mark(&mut self, wall: WallId, mark: Mark) {
        let known = &mut self.marks[wall.index()];
        *known = known.xor(Some(mark));
        let change = if known.is_some() { 1 } else { -1 };
        for (node, side) in self.around(wall) {
            let it = &mut self.nodes[node];
            it.open = it.open.wrapping_add_signed(-change);
            it.drawn = it.drawn.wrapping_add_signed(if mark == Mark::Wall { change } else { 0 });
            if !it.is_crowded() {
                it.bans ^= u128::marked(side, mark);
            }
        }
    }

    #[inline(always)]
    fn toggle_ban(&mut self, node: Node, feature: usize) {
        let it = &mut self.nodes[node];
        if !it.is_crowded() {
            it.bans ^= 1 << feature;
        }
    }
}
