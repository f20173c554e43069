//! Inside and outside. A wall parts cells of different colours, and a cross cells of the same.
//!
//! Cells whose colours are known relative to each other form a *class*; that of the margin is known
//! outright. An open wall within a class is decided. Two neighbours of a clue in one class tell it
//! whether just one of two sides is drawn, and it can tell them the same.

use super::node::{Node, Pair};
use super::{Broken, Cause, Fact, Slate};
use crate::Mark;
use crate::bits::members;
use crate::board::grid::{Layout, Site};

/// The head of the margin's class, which is outside the loop.
const OUTSIDE: Site = 0;

/// A union-find that relabels the smaller class, so that a look-up is one load.
pub struct Classes {
    /// Twice the head of each cell's class, and one more if its colour is not the head's.
    labels: Vec<u32>,
    /// A class is a list from its head. Joining appends, so a former class stays in one piece.
    next: Vec<u32>,
    /// For a head, present or former.
    spans: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Span {
    size: u32,
    last: u32,
    /// The cell that it was appended to.
    after: u32,
}

impl Classes {
    pub fn new(layout: Layout) -> Classes {
        let mut labels = vec![2 * OUTSIDE as u32; layout.sites()];
        layout.cells().for_each(|cell| labels[cell] = 2 * cell as u32);
        let spans = (0..layout.sites() as u32).map(|last| Span { size: 1, last, after: 0 });
        let mut spans: Vec<Span> = spans.collect();
        // The margin is on no list, so its class must never be the smaller.
        spans[OUTSIDE].size = layout.sites() as u32;
        Classes { labels, next: vec![0; layout.sites()], spans }
    }

    /// Whether two cells differ in colour, if that is known.
    #[inline]
    fn differ(&self, a: Site, b: Site) -> Option<bool> {
        let apart = self.labels[a] ^ self.labels[b];
        (apart < 2).then_some(apart == 1)
    }

    /// Joins the classes of two cells, and returns the head that is one no longer.
    fn join(&mut self, a: Site, b: Site, differ: bool) -> Site {
        let change = self.labels[a] ^ self.labels[b] ^ u32::from(differ);
        let [a, b] = [a, b].map(|cell| self.labels[cell] as usize / 2);
        let (small, large) = if self.spans[a].size < self.spans[b].size { (a, b) } else { (b, a) };
        self.relabel(small, change);
        self.spans[small].after = self.spans[large].last;
        self.next[self.spans[large].last as usize] = small as u32;
        self.spans[large].last = self.spans[small].last;
        self.spans[large].size += self.spans[small].size;
        small
    }

    /// Undoes the latest join.
    pub fn split(&mut self, small: Site) {
        let large = self.labels[small] as usize / 2;
        self.spans[large].last = self.spans[small].after;
        self.spans[large].size -= self.spans[small].size;
        self.relabel(small, self.labels[small] ^ (2 * small as u32));
    }

    fn relabel(&mut self, head: Site, change: u32) {
        let mut cell = head;
        for _ in 0..self.spans[head].size {
            self.labels[cell] ^= change;
            cell = self.next[cell] as usize;
        }
    }
}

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
                    return self.link(pair.sides().map(|side| cell.beyond(side, layout)), odd);
                }
            }
            Fact::Merge(head) => self.for_class(head, |slate, cell| {
                for side in members(slate.state(cell).open() & 15) {
                    slate.tell_clue(Node::cell(cell.beyond(side, layout)));
                }
            }),
            Fact::Mark(..) => {}
        }
        Ok(())
    }

    fn link(&mut self, [a, b]: [Site; 2], differ: bool) -> Result<(), Broken> {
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
    fn for_class(&mut self, head: Site, visit: impl Fn(&mut Slate, Node)) {
        let mut cell = head;
        for _ in 0..self.classes.spans[head].size {
            if self.state(Node::cell(cell)).open() != 0 {
                visit(self, Node::cell(cell));
            }
            cell = self.classes.next[cell] as usize;
        }
    }

    fn decide_sides(&mut self, cell: Node) {
        for side in members(self.state(cell).open() & 15) {
            if let Some(differ) = self.classes.differ(cell.site(), cell.beyond(side, self.layout)) {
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
            let [a, b] = pair.sides().map(|side| cell.beyond(side, self.layout));
            if let Some(odd) = self.classes.differ(a, b) {
                for feature in members(pair.with_parity(!odd) & !state.bans()) {
                    self.ban(cell.site(), feature, Cause::Colours);
                }
            }
        }
    }
}
