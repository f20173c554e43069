//! The cells whose colours are known relative to each other, with undo.

use crate::grid::{ByCell, CellId, Id, Topology};

/// A union-find that relabels the smaller class, so that a look-up is one load.
pub struct Classes {
    /// The [`label`] of the head of each cell's class, and one more if its colour is not the head's.
    labels: ByCell<u32>,
    /// A class is a list from its head. Joining appends, so a former class stays in one piece.
    next: ByCell<CellId>,
    /// For a head, present or former.
    members: ByCell<Members>,
}

#[derive(Clone, Copy)]
struct Members {
    size: u32,
    last: CellId,
    /// The cell that it was appended to.
    after: CellId,
}

fn label(head: CellId) -> u32 {
    2 * head.index() as u32
}

impl Classes {
    pub fn new(layout: impl Topology) -> Classes {
        let outside = CellId::OUTSIDE;
        let mut labels = ByCell::new(layout, label(outside));
        layout.faces().for_each(|cell| labels[cell] = label(cell));
        let mut members = ByCell::from_fn(layout, |last| Members { size: 1, last, after: outside });
        // The margin is on no list, so its class must never be the smaller.
        members[outside].size = layout.sites() as u32;
        Classes { labels, next: ByCell::new(layout, outside), members }
    }

    fn head(&self, cell: CellId) -> CellId {
        CellId::from_index(self.labels[cell] as usize / 2)
    }

    /// The cells of a class, present or former.
    pub fn size(&self, head: CellId) -> u32 {
        self.members[head].size
    }

    /// The next cell of its class.
    pub fn after(&self, cell: CellId) -> CellId {
        self.next[cell]
    }

    /// Whether two cells differ in colour, if that is known.
    #[inline]
    pub fn differ(&self, a: CellId, b: CellId) -> Option<bool> {
        let apart = self.labels[a] ^ self.labels[b];
        (apart < 2).then_some(apart == 1)
    }

    /// Joins the classes of two cells, and returns the head that is one no longer.
    pub fn join(&mut self, a: CellId, b: CellId, differ: bool) -> CellId {
        let change = self.labels[a] ^ self.labels[b] ^ u32::from(differ);
        let [a, b] = [a, b].map(|cell| self.head(cell));
        let (small, large) =
            if self.members[a].size < self.members[b].size { (a, b) } else { (b, a) };
        self.relabel(small, change);
        self.members[small].after = self.members[large].last;
        self.next[self.members[large].last] = small;
        self.members[large].last = self.members[small].last;
        self.members[large].size += self.members[small].size;
        small
    }

    /// Undoes the latest join.
    pub fn split(&mut self, small: CellId) {
        let large = self.head(small);
        self.members[large].last = self.members[small].after;
        self.members[large].size -= self.members[small].size;
        self.relabel(small, self.labels[small] ^ label(small));
    }

    fn relabel(&mut self, head: CellId, change: u32) {
        let mut cell = head;
        for _ in 0..self.members[head].size {
            self.labels[cell] ^= change;
            cell = self.next[cell];
        }
    }
}
