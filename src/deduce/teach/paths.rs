//! The grounds for two cells' colours: the shortest way from one to the other over what is known.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::argument::{Inference, Past, Stride};
use crate::board::Mark;
use crate::deduce::ladder::features::{Features, Pair, SIDES, marked};
use crate::grid::{CellId, Node};

/// Stands for every cell beyond the rim.
const OUTSIDE: CellId = CellId::OUTSIDE;
/// A hop by way of a clue takes an argument of its own, so it costs as much as this many marks.
const HOP_COST: usize = 6;

/// A cell, and whether its colour differs from the first one's.
type Reached = (CellId, bool);
type Bans = (Node, Features);

/// A step from one cell to another, and the bans of a cell that tell their colours.
struct Hop {
    to: CellId,
    differ: bool,
    by: Bans,
}

impl Past<'_> {
    /// Dijkstra's search. Under a supposition there may be paths of both parities.
    pub fn cite_path(self, cells: [CellId; 2], differ: bool, inference: &mut Inference) {
        let [start, goal] = cells.map(|cell| self.inside_rim(cell));
        let mut reached: BTreeMap<Reached, Option<(Reached, Bans)>> = BTreeMap::new();
        let mut queue = BinaryHeap::from([Reverse((0, (start, false), None))]);
        while !reached.contains_key(&(goal, differ)) {
            let Reverse((cost, place, from)) = queue.pop().expect("the engine's links are facts");
            if reached.contains_key(&place) {
                continue;
            }
            reached.insert(place, from);
            for Hop { to, differ, by } in self.hops(place.0) {
                let cost = cost + if by.1 & SIDES == 0 { HOP_COST } else { 1 };
                let next = (self.inside_rim(to), place.1 != differ);
                queue.push(Reverse((cost, next, Some((place, by)))));
            }
        }
        let (mut place, mut walk) = ((goal, differ), Vec::new());
        inference.nodes.extend((goal != OUTSIDE).then_some(Node::cell(goal)));
        while let Some((before, by)) = reached[&place] {
            self.cite(by.0, by.1, inference);
            inference.nodes.extend((before.0 != OUTSIDE).then_some(Node::cell(before.0)));
            walk.push((before, place, by));
            place = before;
        }
        walk.reverse();
        inference.walk = from_the_rim(&walk);
    }

    fn inside_rim(self, cell: CellId) -> CellId {
        if self.slate.layout.has_cell(cell) { cell } else { OUTSIDE }
    }

    fn hops(self, cell: CellId) -> Vec<Hop> {
        let layout = self.slate.layout;
        let mut hops = Vec::new();
        let mut through = |next: Node, entry: usize| {
            let state = self.state(next);
            if let Some(mark) = state.mark(entry) {
                let by = (next, marked(entry, mark));
                hops.push(Hop { to: next.as_cell(), differ: mark == Mark::Wall, by });
            }
            for pair in Pair::ALL.into_iter().filter(|pair| pair.sides().contains(&entry)) {
                if let Some(odd) = pair.is_odd(state.bans()) {
                    let to =
                        next.beyond(pair.sides().iter().sum::<usize>() - entry, layout).as_cell();
                    hops.push(Hop { to, differ: odd, by: (next, pair.with_parity(!odd)) });
                }
            }
        };
        if cell == OUTSIDE {
            for col in 0..layout.cols {
                through(Node::cell(layout.cell_at(0, col)), 0);
                through(Node::cell(layout.cell_at(layout.rows - 1, col)), 2);
            }
            for row in 0..layout.rows {
                through(Node::cell(layout.cell_at(row, 0)), 3);
                through(Node::cell(layout.cell_at(row, layout.cols - 1)), 1);
            }
        } else {
            (0..4).for_each(|side| through(Node::cell(cell).beyond(side, layout), side ^ 2));
        }
        hops
    }
}

/// The hops of a path as strides. If it comes by the rim, the part before that is turned round.
fn from_the_rim(path: &[(Reached, Reached, Bans)]) -> Vec<Stride> {
    let places = path.iter().map(|hop| hop.0).chain(path.last().map(|hop| hop.1));
    let rim = places.enumerate().find(|(_, place)| place.0 == OUTSIDE);
    let (turned, origin) = rim.map_or((0, false), |(index, place)| (index, place.1));
    let back = path[..turned].iter().rev().map(|&(from, to, by)| (to, from, by));
    let hops = back.chain(path[turned..].iter().copied());
    hops.map(|(from, to, by)| Stride { from: from.0, to: to.0, differs: to.1 != origin, by })
        .collect()
}
