//! The two ends of every path drawn so far, with undo.

use crate::board::grid::Site;

#[derive(Clone, Copy)]
struct End {
    /// The other end of the path that ends here; a post with no wall is a path of its own.
    mate: u32,
    walls: u32,
}

/// What a new wall has made.
pub enum Joined {
    Path { ends: [Site; 2], walls: usize },
    Loop,
}

pub struct Paths {
    ends: Vec<End>,
    /// For each wall drawn: its place on the trail, and its two posts. Their own entries never
    /// change while they are inside a path, so they still say how to undo the join.
    joins: Vec<(u32, [(u32, End); 2])>,
}

impl Paths {
    pub fn new(sites: usize) -> Paths {
        let ends = (0..sites as u32).map(|mate| End { mate, walls: 0 }).collect();
        Paths { ends, joins: Vec::with_capacity(sites) }
    }

    /// The walls in all paths.
    pub fn walls(&self) -> usize {
        self.joins.len()
    }

    /// Draws a wall, at `index` on the trail, between two posts that have one wall at most.
    #[inline]
    pub fn join(&mut self, index: usize, [a, b]: [Site; 2]) -> Joined {
        let (from, to) = (self.ends[a], self.ends[b]);
        self.joins.push((index as u32, [(a as u32, from), (b as u32, to)]));
        if from.mate as usize == b {
            return Joined::Loop;
        }
        let walls = from.walls + to.walls + 1;
        self.ends[from.mate as usize] = End { mate: to.mate, walls };
        self.ends[to.mate as usize] = End { mate: from.mate, walls };
        Joined::Path { ends: [from.mate as usize, to.mate as usize], walls: walls as usize }
    }

    /// Erases the walls from `kept` on the trail onwards.
    pub fn undo(&mut self, kept: usize) {
        while let Some((_, posts)) = self.joins.pop_if(|(index, _)| *index as usize >= kept) {
            for (post, end) in posts {
                self.ends[end.mate as usize] = End { mate: post, walls: end.walls };
            }
        }
    }
}
