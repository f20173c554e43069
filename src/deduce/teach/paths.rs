//! The grounds for two cells' colours: the shortest way from one to the other over what is known.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::argument::{Inference, Past, Sides, Sign, Stride};
use crate::board::Mark;
use crate::deduce::ladder::features::{Features, Pair, pairs};
use crate::deduce::ladder::{Nodes, Terrain};
use crate::grid::{CellId, Node, Topology};

/// Stands for every cell beyond the rim.
const OUTSIDE: CellId = CellId::OUTSIDE;
/// A hop by way of a clue takes an argument of its own, so it costs as much as this many marks.
const HOP_COST: usize = 6;

/// A cell, and whether its colour differs from the first one's.
type Reached = (CellId, bool);

/// Whether it lies beyond the rim, which a gap does not.
pub fn is_outside(layout: impl Topology, cell: CellId) -> bool {
    layout.squares().map_or(cell == OUTSIDE, |layout| !layout.has_cell(cell))
}

impl<T: Terrain> Past<'_, T> {
    /// Dijkstra's search. Under a supposition there may be paths of both parities.
    pub fn cite_path(self, cells: [CellId; 2], differ: bool, inference: &mut Inference) {
        let [start, goal] = cells.map(|cell| self.inside_rim(cell));
        let mut reached: BTreeMap<Reached, Option<(Reached, Sign)>> = BTreeMap::new();
        let mut queue = BinaryHeap::from([Reverse((0, (start, false), None))]);
        while !reached.contains_key(&(goal, differ)) {
            let Reverse((cost, place, from)) = queue.pop().expect("the engine's links are facts");
            if reached.contains_key(&place) {
                continue;
            }
            reached.insert(place, from);
            for (to, by) in self.hops(place.0) {
                let cost = cost + if matches!(by.sides, Sides::Two(_)) { HOP_COST } else { 1 };
                let next = (self.inside_rim(to), place.1 != by.differ);
                queue.push(Reverse((cost, next, Some((place, by)))));
            }
        }
        let (mut place, mut walk) = ((goal, differ), Vec::new());
        inference.nodes.extend((goal != OUTSIDE).then_some(Node::cell(goal)));
        while let Some((before, by)) = reached[&place] {
            match by.sides {
                Sides::One(side) => {
                    self.cite_marks([self.slate.nodes.wall(by.cell, side)], inference)
                }
                Sides::Two(pair) => {
                    self.cite(by.cell, Pair::new(pair).with_parity(!by.differ), inference)
                }
            }
            inference.nodes.extend((before.0 != OUTSIDE).then_some(Node::cell(before.0)));
            walk.push((before, place, by));
            place = before;
        }
        walk.reverse();
        inference.walk = from_the_rim(&walk);
    }

    fn inside_rim(self, cell: CellId) -> CellId {
        if is_outside(self.slate.layout, cell) { OUTSIDE } else { cell }
    }

    /// The cells whose colours are known from this one's in one step.
    fn hops(self, from: CellId) -> Vec<(CellId, Sign)> {
        let (nodes, mut hops) = (&self.slate.nodes, Vec::new());
        let mut through = |cell: Node, entry: usize| {
            if let Some(mark) = self.mark_on(nodes.wall(cell, entry)) {
                let (sides, differ) = (Sides::One(entry), mark == Mark::Wall);
                hops.push((cell.as_cell(), Sign { cell, sides, differ }));
            }
            if !self.slate.state(cell).bans.meets(!T::Features::SIDES) {
                return;
            }
            let bans = self.state(cell).bans;
            for pair in pairs(bans) {
                let [a, b] = pair.sides(nodes.sides(cell));
                if let Some(differ) = pair.is_odd(bans).filter(|_| a == entry || b == entry) {
                    let (to, _) = nodes.beyond(cell, a + b - entry);
                    hops.push((to.as_cell(), Sign { cell, sides: Sides::Two(pair.0), differ }));
                }
            }
        };
        if let (OUTSIDE, Some(layout)) = (from, self.slate.layout.squares()) {
            for col in 0..layout.cols {
                through(Node::cell(layout.cell_at(0, col)), 0);
                through(Node::cell(layout.cell_at(layout.rows - 1, col)), 2);
            }
            for row in 0..layout.rows {
                through(Node::cell(layout.cell_at(row, 0)), 3);
                through(Node::cell(layout.cell_at(row, layout.cols - 1)), 1);
            }
        } else {
            let beside =
                (0..nodes.sides(Node::cell(from))).map(|it| nodes.beyond(Node::cell(from), it));
            beside.for_each(|(cell, entry)| through(cell, entry));
        }
        hops
    }
}

/// The hops of a path as strides. If it comes by the rim, the part before that is turned round.
fn from_the_rim(path: &[(Reached, Reached, Sign)]) -> Vec<Stride> {
    let places = path.iter().map(|hop| hop.0).chain(path.last().map(|hop| hop.1));
    let rim = places.enumerate().find(|(_, place)| place.0 == OUTSIDE);
    let (turned, origin) = rim.map_or((0, false), |(index, place)| (index, place.1));
    let back = path[..turned].iter().rev().map(|&(from, to, by)| (to, from, by));
    let hops = back.chain(path[turned..].iter().copied());
    hops.map(|(from, to, by)| Stride { from: from.0, to: to.0, differs: to.1 != origin, by })
        .collect()
}
