//! Inside and outside. A wall parts cells of different colours, and a cross cells of the same.
//!
//! Cells whose colours are known relative to each other form a *class*; that of the margin is known
//! outright. An open wall within a class is decided. Two neighbours of a clue in one class tell it
//! whether just one of two sides is drawn, and it can tell them the same.

use super::fact::{Broken, Cause, Fact};
use super::features::{Pair, pairs};
use super::nodes::{Nodes, Terrain};
use super::slate::Slate;
use crate::bits::members;
use crate::board::Mark;
use crate::grid::{CellId, Node};

impl<T: Terrain> Slate<T> {
    pub(super) fn colour(&mut self, fact: Fact) -> Result<(), Broken> {
        match fact {
            Fact::Mark(wall, mark) => {
                return self.link(self.layout.sides(wall), mark == Mark::Wall);
            }
            Fact::Merge(head) => self.for_class(head, Slate::decide_sides),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn shade(&mut self, fact: Fact) -> Result<(), Broken> {
        match fact {
            Fact::Clue(cell) => self.tell_clue(Node::cell(cell)),
            Fact::Ban(cell, feature) => {
                let (cell, pair) = (Node::cell(cell), Pair::<T::Features>::of(feature.into()));
                if let Some(odd) = pair.is_odd(self.state(cell).bans) {
                    return self.link(self.nodes.neighbours(cell, pair), odd);
                }
            }
            Fact::Merge(head) => self.for_class(head, |slate, cell| {
                for side in slate.nodes.open_sides(cell) {
                    slate.tell_clue(slate.nodes.beyond(cell, side).0);
                }
            }),
            Fact::Mark(..) => {}
        }
        Ok(())
    }

    fn link(&mut self, [a, b]: [CellId; 2], differ: bool) -> Result<(), Broken> {
        match self.classes.differ(a, b) {
            Some(known) if known != differ => return Err(Cause::Clash(Node::cell(a))),
            Some(_) => {}
            None => {
                let head = self.classes.join(a, b, differ);
                self.note_merge(head);
            }
        }
        Ok(())
    }

    /// Visits the cells of a former class that have an open side.
    fn for_class(&mut self, head: CellId, visit: impl Fn(&mut Self, Node)) {
        let mut cell = head;
        for _ in 0..self.classes.size(head) {
            if self.is_open(cell) {
                visit(self, Node::cell(cell));
            }
            cell = self.classes.after(cell);
        }
    }

    fn decide_sides(&mut self, cell: Node) {
        for side in self.nodes.open_sides(cell) {
            if let Some(differ) =
                self.classes.differ(cell.as_cell(), self.nodes.beyond(cell, side).0.as_cell())
            {
                let mark = if differ { Mark::Wall } else { Mark::Cross };
                self.mark(self.nodes.wall(cell, side), mark, Cause::Colours);
            }
        }
    }

    fn tell_clue(&mut self, cell: Node) {
        let state = self.state(cell);
        if state.clue().is_none() {
            return;
        }
        for pair in pairs(state.open()) {
            let [a, b] = self.nodes.neighbours(cell, pair);
            if let Some(odd) = self.classes.differ(a, b) {
                for feature in members(pair.with_parity(!odd) & !state.bans) {
                    self.ban(cell.as_cell(), feature, Cause::Colours);
                }
            }
        }
    }
}
