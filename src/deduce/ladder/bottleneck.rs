//! The loop is in one piece. So it stays out of what it cannot reach, and if two open walls are the
//! only ways between two places that it visits, it takes both.
//!
//! Cells that crosses join form a *patch*. The open walls between the same two patches are a cut:
//! together they part the posts into a ring of regions. A depth-first search goes round that ring
//! in order, so what lies beyond the cut is what hangs below its first wall and not below its last.

use super::fact::{Broken, Cause};
use super::nodes::{Nodes, Terrain};
use super::slate::Slate;
use crate::board::Mark;
use crate::grid::{ByCell, ByPost, CellId, Id, Node, PostId, WallId};

/// A post in the tree of a depth-first search.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// From 1 in the order of the search; 0 if it is out of reach.
    rank: u32,
    /// The wall by which the search came, unless it is the root.
    stem: WallId,
    /// The posts that the loop must visit, from here down.
    visits: u32,
}

impl<T: Terrain> Slate<T> {
    pub(super) fn find_bottleneck(&mut self) -> Result<(), Broken> {
        let layout = self.layout;
        let mut visited = layout.posts().filter(|&post| self.nodes.needs_a_wall(Node::post(post)));
        let Some(root) = visited.next() else { return Ok(()) };
        let tree = self.search_from(root);
        if visited.any(|post| tree[post].rank == 0) {
            return Err(Cause::Neck(Node::post(root)));
        }
        let (open, stranded): (Vec<WallId>, Vec<WallId>) = (self.nodes.walls())
            .filter(|&wall| self.mark_on(wall).is_none())
            .partition(|&wall| tree[layout.ends(wall)[0]].rank > 0);
        if stranded.is_empty() || self.is_proposing() {
            for wall in self.neck_among(&open, &tree) {
                self.mark(wall, Mark::Wall, Cause::Neck(Node::post(root)));
            }
        }
        for wall in stranded {
            self.mark(wall, Mark::Cross, Cause::Island(Node::post(root)));
        }
        Ok(())
    }

    /// The first and last walls of a cut that the loop must cross, or none. Proposals are
    /// made of every such cut.
    fn neck_among(&self, open: &[WallId], tree: &ByPost<Branch>) -> Vec<WallId> {
        let patches = self.patches();
        let describe = |&wall: &WallId| {
            let ([near, far], [start, end]) = (self.layout.sides(wall), self.layout.ends(wall));
            let (a, b, ends) = (
                patches[near].index() as u64,
                patches[far].index() as u64,
                [tree[start], tree[end]],
            );
            let below = ends.into_iter().find(|end| end.stem == wall && end.rank > 1);
            let (rank, visits) = below.map_or((u32::MAX, 0), |end| (end.rank, end.visits));
            (a.min(b) << 32 | a.max(b), rank, visits, wall)
        };
        let mut walls: Vec<_> = open.iter().map(describe).collect();
        walls.sort_unstable_by_key(|&(cut, rank, _, wall)| {
            (cut, u64::from(rank) << 32 | wall.index() as u64)
        });
        let cuts = walls.chunk_by(|a, b| a.0 == b.0);
        let necks = cuts.filter(|cut| cut[0].2 > cut[cut.len() - 1].2);
        let necks = necks.take(if self.is_proposing() { usize::MAX } else { 1 });
        necks.flat_map(|cut| [cut[0].3, cut[cut.len() - 1].3]).collect()
    }

    fn search_from(&self, root: PostId) -> ByPost<Branch> {
        let layout = self.layout;
        let mut tree = ByPost::new(layout, Branch::default());
        let (mut order, mut stack) =
            (Vec::with_capacity(layout.sites()), vec![(root, root, WallId::default())]);
        while let Some((post, parent, stem)) = stack.pop() {
            if tree[post].rank > 0 {
                continue;
            }
            order.push((post, parent));
            let node = Node::post(post);
            let visits = u32::from(self.nodes.needs_a_wall(node));
            tree[post] = Branch { rank: order.len() as u32, stem, visits };
            for side in self.nodes.possible_sides(node) {
                let next = self.nodes.beyond(node, side).0.as_post();
                if tree[next].rank == 0 {
                    stack.push((next, post, self.nodes.wall(node, side)));
                }
            }
        }
        for &(post, parent) in order[1..].iter().rev() {
            tree[parent].visits += tree[post].visits;
        }
        tree
    }

    /// For each cell, the first cell of its patch. The margin is one patch.
    fn patches(&self) -> ByCell<CellId> {
        fn first(patches: &mut ByCell<CellId>, mut cell: CellId) -> CellId {
            while patches[cell] != cell {
                patches[cell] = patches[patches[cell]];
                cell = patches[cell];
            }
            cell
        }
        let mut patches = ByCell::new(self.layout, CellId::OUTSIDE);
        self.layout.faces().for_each(|cell| patches[cell] = cell);
        for wall in self.nodes.walls().filter(|&wall| self.mark_on(wall) == Some(Mark::Cross)) {
            let [near, far] = self.layout.sides(wall);
            let (a, b) = (first(&mut patches, near), first(&mut patches, far));
            patches[a.max(b)] = a.min(b);
        }
        self.layout.faces().for_each(|cell| patches[cell] = patches[patches[cell]]);
        patches
    }
}
