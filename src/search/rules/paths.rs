//! The two ends of every path drawn so far, with undo.

use crate::grid::{ByPost, PostId, Topology};

#[derive(Clone, Copy)]
struct End {
    /// The other end of the path that ends here; a post with no wall is a path of its own.
    mate: PostId,
    walls: u32,
}

/// What a new wall has made.
pub enum Joined {
    Path { ends: [PostId; 2], walls: usize },
    Loop { walls: usize },
}

pub struct Paths {
    ends: ByPost<End>,
    /// For each wall drawn: its place on the trail, and its two posts. Their own entries never
    /// change while they are inside a path, so they still say how to undo the join.
    joins: Vec<(u32, [(PostId, End); 2])>,
}

impl Paths {
    pub fn new(layout: impl Topology) -> Paths {
        let ends = ByPost::from_fn(layout, |mate| End { mate, walls: 0 });
        Paths { ends, joins: Vec::with_capacity(layout.sites()) }
    }

    /// The walls in all paths.
    pub fn walls(&self) -> usize {
        self.joins.len()
    }

    /// Draws a wall, at `index` on the trail, between two posts that have one wall at most.
    #[inline(always)]
    pub fn join(&mut self, index: usize, [a, b]: [PostId; 2]) -> Joined {
        let (from, to) = (self.ends[a], self.ends[b]);
        self.joins.push((index as u32, [(a, from), (b, to)]));
        if from.mate == b {
            return Joined::Loop { walls: from.walls as usize + 1 };
        }
        let walls = from.walls + to.walls + 1;
        self.ends[from.mate] = End { mate: to.mate, walls };
        self.ends[to.mate] = End { mate: from.mate, walls };
        Joined::Path { ends: [from.mate, to.mate], walls: walls as usize }
    }

    /// Erases the walls from `kept` on the trail onwards.
    pub fn undo(&mut self, kept: usize) {
        while let Some((_, posts)) = self.joins.pop_if(|(index, _)| *index as usize >= kept) {
            for (post, end) in posts {
                self.ends[end.mate] = End { mate: post, walls: end.walls };
            }
        }
    }
}
