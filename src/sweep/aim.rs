//! The tie-breaks of a sweep.

use crate::board::Post;
use crate::grid::{Id, Layout, PostId};

/// How to choose among equally good ways to redraw a window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    /// Missed posts move towards this one.
    pub attractor: Option<Post>,
    /// Picks at random among what is left; 0 for no chance at all.
    pub seed: u64,
}

impl Aim {
    /// The small costs of missing a post, and of drawing the wall below it.
    pub(super) fn tie_breaks(&self, layout: Layout, post: PostId) -> (u64, u64) {
        let mixed = (post.index() as u64 ^ self.seed).wrapping_mul(self.seed);
        let noise = (mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let distance = self.attractor.map_or(0, |to| layout.post(post).distance(to));
        (8 * distance.min(64) as u64 + (noise >> 59), noise >> 56 & 7)
    }
}
