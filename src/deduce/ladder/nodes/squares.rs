//! The nodes of squares: a word each, and neighbours by arithmetic.

use super::{Counted, Nodes};
use crate::bits::members;
use crate::board::Mark;
use crate::deduce::ladder::features::{BLANK, Features, NodeState, POST};
use crate::grid::{ById, CellId, Id, Layout, Node, PostId, WallId};

pub struct Squares {
    layout: Layout,
    /// The bans, and in the top byte the demand.
    words: ById<Node, u32>,
}

impl Squares {
    pub fn new(layout: Layout) -> Squares {
        let demand = |node: Node| u32::from(if node.is_post() { POST } else { BLANK });
        let words = ById::from_fn(layout, |node| demand(node) << 24 | u32::CROSSES);
        let mut squares = Squares { layout, words };
        layout.walls().for_each(|(wall, _)| squares.toggle_mark(wall, Mark::Cross));
        squares
    }
}

impl Nodes<u32> for Squares {
    #[inline(always)]
    fn walls(&self) -> impl Iterator<Item = WallId> {
        let mut posts = self.layout.posts().map(PostId::own_walls);
        let [first, last] =
            [posts.next(), posts.next_back()].map(|it| it.expect("it has four posts"));
        (first[0].index()..last[0].index()).map(WallId::from_index)
    }

    #[inline(always)]
    fn sides(&self, _: Node) -> usize {
        4
    }

    #[inline(always)]
    fn wall(&self, node: Node, side: usize) -> WallId {
        node.wall(side, self.layout)
    }

    #[inline(always)]
    fn beyond(&self, node: Node, side: usize) -> (Node, usize) {
        (node.beyond(side, self.layout), side ^ 2)
    }

    #[inline(always)]
    fn corner(&self, node: Node, corner: usize) -> (Node, usize) {
        (node.at_corner(corner, self.layout), corner ^ 2)
    }

    #[inline(always)]
    fn around(&self, wall: WallId) -> [(Node, usize); 4] {
        Node::around(wall, self.layout)
    }

    #[inline(always)]
    fn state(&self, node: Node) -> NodeState<u32> {
        let word = self.words[node];
        NodeState { bans: word & u32::ALL, demand: (word >> 24) as u8, sides: 4 }
    }

    #[inline(always)]
    fn clue(&self, cell: CellId) -> Option<usize> {
        self.state(Node::cell(cell)).clue()
    }

    #[inline(always)]
    fn mark_on(&self, wall: WallId) -> Option<Mark> {
        self.state(Node::post(wall.start())).mark(1 + usize::from(wall.is_vertical()))
    }

    #[inline(always)]
    fn drawn(&self, node: Node) -> usize {
        (self.words[node] & u32::SIDES & !u32::CROSSES).count_ones() as usize
    }

    #[inline(always)]
    fn is_open(&self, node: Node) -> bool {
        self.state(node).open() != 0
    }

    #[inline(always)]
    fn open_sides(&self, node: Node) -> impl Iterator<Item = usize> + use<> {
        let word = self.words[node];
        members(!(word | word >> 4) & u32::CROSSES)
    }

    #[inline(always)]
    fn possible_sides(&self, node: Node) -> impl Iterator<Item = usize> {
        members(!self.words[node] & u32::CROSSES)
    }

    #[inline(always)]
    fn needs_a_wall(&self, node: Node) -> bool {
        self.words[node].meets(u32::BARE)
    }

    #[inline(always)]
    fn count(&self, node: Node) -> Counted {
        let state = self.state(node).only(u32::SIDES);
        let implied = state.implied();
        match implied & u32::SIDES & !state.bans {
            0 => Counted::Nothing,
            _ if implied == u32::ALL => Counted::Broken,
            news => Counted::Rest(if news.meets(u32::CROSSES) { Mark::Cross } else { Mark::Wall }),
        }
    }

    #[inline(always)]
    fn set_clue(&mut self, cell: CellId, clue: Option<u8>) {
        let word = &mut self.words[Node::cell(cell)];
        *word = *word & u32::ALL | u32::from(clue.map_or(BLANK, |clue| clue + 1)) << 24;
    }

    #[inline(always)]
    fn toggle_mark(&mut self, wall: WallId, mark: Mark) {
        for (node, side) in self.around(wall) {
            self.words[node] ^= u32::marked(side, mark);
        }
    }

    #[inline(always)]
    fn toggle_ban(&mut self, node: Node, feature: usize) {
        self.words[node] ^= 1 << feature;
    }
}
