//! Inside and outside. A wall parts cells of different colours, and a cross cells of the same.
//!
//! Cells whose colours are known relative to each other form a *class*; that of the margin is known
//! outright. An open wall within a class is decided. Two neighbours of a clue in one class tell it
//! whether just one of two sides is drawn, and it can tell them the same.

use super::fact::{Broken, Cause, Fact};
use super::features::Pair;
use super::slate::Slate;
use crate::bits::members;
use crate::board::Mark;
use crate::grid::{CellId, Node};

impl Slate {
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
        let layout = self.layout;
        match fact {
            Fact::Clue(cell) => self.tell_clue(Node::cell(cell)),
            Fact::Ban(cell, feature) => {
                let (cell, pair) = (Node::cell(cell), Pair::of(feature.into()));
                if let Some(odd) = pair.is_odd(self.state(cell).bans()) {
                    return self
                        .link(pair.sides().map(|side| cell.beyond(side, layout).as_cell()), odd);
                }
            }
            Fact::Merge(head) => self.for_class(head, |slate, cell| {
                for side in members(slate.state(cell).open() & 15) {
                    slate.tell_clue(cell.beyond(side, layout));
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
    fn for_class(&mut self, head: CellId, visit: impl Fn(&mut Slate, Node)) {
        let mut cell = head;
        for _ in 0..self.classes.size(head) {
            if self.state(Node::cell(cell)).open() != 0 {
                visit(self, Node::cell(cell));
            }
            cell = self.classes.after(cell);
        }
    }

    fn decide_sides(&mut self, cell: Node) {
        for side in members(self.state(cell).open() & 15) {
            if let Some(differ) =
                self.classes.differ(cell.as_cell(), cell.beyond(side, self.layout).as_cell())
            {
                let mark = if differ { Mark::Wall } else { Mark::Cross };
                self.mark(cell.wall(side, self.layout), mark, Cause::Colours);
            }
        }
    }

    fn tell_clue(&mut self, cell: Node) {
        let state = self.state(cell);
        if state.clue().is_none() {
            return;
        }
        for pair in Pair::ALL.into_iter().filter(|pair| state.open() & pair.features() != 0) {
            let [a, b] = pair.sides().map(|side| cell.beyond(side, self.layout).as_cell());
            if let Some(odd) = self.classes.differ(a, b) {
                for feature in members(pair.with_parity(!odd) & !state.bans()) {
                    self.ban(cell.as_cell(), feature, Cause::Colours);
                }
            }
        }
    }
}
