//! Where a ledger's cores lie: which missed posts are inevitable, and which are worth chasing.
//!
//! Cores that share a wish make a *cluster* of posts, of which any loop misses one for each core.
//! A loop that misses no more than that has nothing to gain there.

use crate::grid::{ByPost, PostId, Topology};

/// The clusters, as a forest of disjoint sets.
#[derive(Clone)]
pub struct Clusters {
    parents: ByPost<PostId>,
    /// For each root, the cores in its cluster.
    cores: ByPost<u32>,
}

impl Clusters {
    pub fn new(layout: impl Topology) -> Clusters {
        Clusters { parents: ByPost::from_fn(layout, |post| post), cores: ByPost::new(layout, 0) }
    }

    /// Takes in a core, given a post of each of its wishes.
    pub fn add(&mut self, posts: impl Iterator<Item = PostId> + Clone) {
        // The one with the most cores stays a root, so that the trees stay low.
        let roots = posts.clone().map(|post| self.root(post));
        let Some(root) = roots.max_by_key(|&root| self.cores[root]) else { return };
        for post in posts {
            let other = self.root(post);
            self.parents[other] = root;
            let cores = std::mem::take(&mut self.cores[other]);
            self.cores[root] += cores;
        }
        self.cores[root] += 1;
    }

    /// Of all the posts that a loop misses, drops those whose cluster has no more than it must.
    pub fn excuse(&self, holes: &[PostId], is_excused: &mut [bool]) {
        let mut by_root = Vec::from_iter(holes.iter().map(|&hole| self.root(hole)).zip(0_usize..));
        by_root.sort_unstable();
        for cluster in by_root.chunk_by(|a, b| a.0 == b.0) {
            if cluster.len() <= self.cores[cluster[0].0] as usize {
                cluster.iter().for_each(|&(_, index)| is_excused[index] = true);
            }
        }
    }

    fn root(&self, mut post: PostId) -> PostId {
        while self.parents[post] != post {
            post = self.parents[post];
        }
        post
    }
}
