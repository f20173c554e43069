//! The two ends of each line, with undo. The search has its own, so that each checks the other.

use crate::grid::{ByPost, PostId, Topology};

/// The lines drawn so far, as seen from their ends. A post with no wall is a line of length 0.
pub struct LineEnds {
    ends: ByPost<End>,
    /// What each join overwrote.
    history: Vec<[(PostId, End); 2]>,
}

#[derive(Clone, Copy)]
struct End {
    other: PostId,
    length: u32,
}

impl LineEnds {
    pub fn new(layout: impl Topology) -> LineEnds {
        let ends = ByPost::from_fn(layout, |other| End { other, length: 0 });
        LineEnds { ends, history: Vec::new() }
    }

    pub fn joins(&self) -> usize {
        self.history.len()
    }

    #[inline(always)]
    pub fn rewind(&mut self, joins: usize) {
        for (post, end) in self.history.drain(joins..).rev().flatten() {
            self.ends[post] = end;
        }
    }

    /// The other end and the length of the line that ends at a post.
    pub fn from(&self, post: PostId) -> (PostId, usize) {
        (self.ends[post].other, self.ends[post].length as usize)
    }

    /// Joins the ends of two lines, and returns an end of the whole.
    #[inline(always)]
    pub fn join(&mut self, posts: [PostId; 2]) -> PostId {
        let [a, b] = posts.map(|post| self.ends[post]);
        let (first, last) = (a.other, b.other);
        self.history.push([first, last].map(|post| (post, self.ends[post])));
        let length = a.length + b.length + 1;
        self.ends[first] = End { other: b.other, length };
        self.ends[last] = End { other: a.other, length };
        first
    }
}
