//! The loop is in one piece. So it stays out of what it cannot reach, and if two open walls are the
//! only ways between two places that it visits, it takes both.
//!
//! Cells that crosses join form a *patch*. The open walls between the same two patches are a cut:
//! together they part the posts into a ring of regions. A depth-first search goes round that ring
//! in order, so what lies beyond the cut is what hangs below its first wall and not below its last.

use super::node::Node;
use super::{Broken, Cause, Slate};
use crate::Mark;
use crate::bits::members;
use crate::board::grid::{Site, WallId};

/// A post in the tree of a depth-first search.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// From 1 in the order of the search; 0 if it is out of reach.
    rank: u32,
    /// The wall by which the search came.
    stem: u32,
    /// The posts that the loop must visit, from here down.
    visits: u32,
}

impl Slate {
    pub(super) fn find_bottleneck(&mut self) -> Result<(), Broken> {
        let layout = self.layout;
        let mut visited =
            layout.posts().filter(|&post| self.state(Node::post(post)).needs_a_wall());
        let Some(root) = visited.next() else { return Ok(()) };
        let tree = self.search_from(root);
        if visited.any(|post| tree[post].rank == 0) {
            return Err(Cause::Neck(Node::post(root)));
        }
        let walls = layout.posts().flat_map(|post| [2 * post, 2 * post + 1]);
        let (open, stranded): (Vec<WallId>, Vec<WallId>) = walls
            .filter(|&wall| self.mark_on(wall).is_none())
            .partition(|wall| tree[wall / 2].rank > 0);
        if stranded.is_empty() {
            for wall in self.neck_among(&open, &tree) {
                self.mark(wall, Mark::Wall, Cause::Neck(Node::post(root)));
            }
        }
        for wall in stranded {
            self.mark(wall, Mark::Cross, Cause::Island(Node::post(root)));
        }
        Ok(())
    }

    /// The first and last walls of a cut that the loop must cross, or none.
    fn neck_among(&self, open: &[WallId], tree: &[Branch]) -> Vec<WallId> {
        let patches = self.patches();
        let describe = |&wall: &WallId| {
            let [a, b] = self.layout.sides(wall).map(|cell| patches[cell]);
            let ends = self.layout.ends(wall).map(|post| tree[post]);
            let below = ends.into_iter().find(|end| end.stem as usize == wall);
            let (rank, visits) = below.map_or((u32::MAX, 0), |end| (end.rank, end.visits));
            ((a.min(b), a.max(b)), rank, visits, wall)
        };
        let mut walls: Vec<_> = open.iter().map(describe).collect();
        walls.sort_unstable();
        let mut cuts = walls.chunk_by(|a, b| a.0 == b.0);
        let neck = cuts.find(|cut| cut[0].2 > cut[cut.len() - 1].2);
        neck.into_iter().flat_map(|cut| [cut[0].3, cut[cut.len() - 1].3]).collect()
    }

    fn search_from(&self, root: Site) -> Vec<Branch> {
        let layout = self.layout;
        let mut tree = vec![Branch::default(); layout.sites()];
        let (mut order, mut stack) = (Vec::with_capacity(layout.sites()), vec![(root, root, 0)]);
        while let Some((post, parent, stem)) = stack.pop() {
            if tree[post].rank > 0 {
                continue;
            }
            order.push((post, parent));
            let (node, state) = (Node::post(post), self.state(Node::post(post)));
            let visits = u32::from(state.needs_a_wall());
            tree[post] = Branch { rank: order.len() as u32, stem: stem as u32, visits };
            for side in members(!state.0 & 15) {
                if tree[node.beyond(side, layout)].rank == 0 {
                    stack.push((node.beyond(side, layout), post, node.wall(side, layout)));
                }
            }
        }
        for &(post, parent) in order[1..].iter().rev() {
            tree[parent].visits += tree[post].visits;
        }
        tree
    }

    /// For each cell, the first cell of its patch. The margin's is 0.
    fn patches(&self) -> Vec<u32> {
        fn first(patches: &mut [u32], mut cell: usize) -> usize {
            while patches[cell] as usize != cell {
                patches[cell] = patches[patches[cell] as usize];
                cell = patches[cell] as usize;
            }
            cell
        }
        let mut patches = vec![0; self.layout.sites()];
        self.layout.cells().for_each(|cell| patches[cell] = cell as u32);
        for cell in self.layout.posts() {
            for wall in [2 * cell, 2 * cell + 1] {
                if self.mark_on(wall) == Some(Mark::Cross) {
                    let [a, b] = self.layout.sides(wall).map(|cell| first(&mut patches, cell));
                    patches[a.max(b)] = a.min(b) as u32;
                }
            }
        }
        self.layout.cells().for_each(|cell| patches[cell] = patches[patches[cell] as usize]);
        patches
    }
}
