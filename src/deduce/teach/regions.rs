//! The grounds for the rules about the loop as a whole: early closing, and bottlenecks.

use std::collections::{BTreeSet, VecDeque};

use super::argument::{Inference, Past, batch};
use crate::bits::members;
use crate::board::Mark;
use crate::deduce::ladder::features::Features;
use crate::deduce::ladder::{Cause, Fact, Nodes, Terrain};
use crate::grid::{ByPost, CellId, Node, PostId, Topology, WallId};

/// A number that rises with the way between two posts, along x and then along y.
pub fn distance(layout: impl Topology, a: PostId, b: PostId) -> u64 {
    let [[ax, ay], [bx, by]] = [a, b].map(|post| layout.position(post));
    ((ax - bx).abs() + (ay - by).abs()).to_bits()
}

impl<T: Terrain> Past<'_, T> {
    /// Cites the walls that hang together with a post, and returns them.
    pub fn cite_line(self, post: Node, inference: &mut Inference) -> BTreeSet<WallId> {
        let is_drawn = |wall| self.mark_on(wall) == Some(Mark::Wall);
        let posts = self.flood(vec![post.as_post()], is_drawn);
        let walls = posts.into_iter().flat_map(|post| self.slate.layout.post_walls(post));
        let line: BTreeSet<WallId> = walls.filter(|&wall| is_drawn(wall)).collect();
        inference.marks.extend(line.iter().filter_map(|&wall| self.slate.time_of_mark(wall)));
        line
    }

    /// Cites the line, and the nearest wall that its loop would leave out; or else the nearest clue
    /// that it would fail.
    pub fn early_closing(self, post: Node, inference: &mut Inference) {
        let (slate, layout) = (self.slate, self.slate.layout);
        let mut ring = self.cite_line(post, inference);
        ring.extend(inference.conclusions.iter().filter_map(|fact| fact.wall()));
        let distance = |other: PostId| distance(layout, other, post.as_post());
        let drawn =
            slate.trail()[..self.now].iter().enumerate().filter_map(|(time, fact)| match fact.0 {
                Fact::Mark(wall, Mark::Wall) if !ring.contains(&wall) => {
                    Some((distance(layout.ends(wall)[0]), time))
                }
                _ => None,
            });
        if let Some((_, time)) = drawn.min() {
            return inference.marks.push(time);
        }
        let is_failed = |&cell: &CellId| {
            let walls = layout.cell_walls(cell).filter(|wall| ring.contains(wall)).count();
            slate.clue(cell).is_some_and(|clue| clue != walls)
        };
        let failed = layout
            .cells()
            .filter(is_failed)
            .min_by_key(|&cell| layout.corners(cell).min().map(distance));
        inference.nodes.extend(failed.map(Node::cell));
    }

    /// Cites the crosses round the smaller side of a cut, and why the loop visits each side that it
    /// does.
    pub fn cite_region(self, root: Node, inference: &mut Inference) {
        let layout = self.slate.layout;
        let whole_batch = &self.slate.trail()[batch(self.slate, self.now)];
        let cut: BTreeSet<WallId> =
            whole_batch.iter().filter_map(|(fact, _)| fact.wall()).collect();
        let is_island = matches!(inference.cause, Cause::Island(_));
        let is_way = |wall| self.mark_on(wall) != Some(Mark::Cross) && !cut.contains(&wall);
        let is_visited = |&post: &PostId| self.reason_to_visit(post).is_some();
        let near = self.flood(vec![root.as_post()], is_way);
        let is_near: BTreeSet<PostId> = near.iter().copied().collect();
        let seeds = match is_island {
            true => cut.iter().flat_map(|&wall| layout.ends(wall)).collect(),
            false => {
                Vec::from_iter(layout.posts().filter(|it| !is_near.contains(it)).find(is_visited))
            }
        };
        let far = self.flood(seeds, is_way);
        let region = if far.len() <= near.len() || is_island { &far } else { &near };
        let is_within: BTreeSet<PostId> = region.iter().copied().collect();
        let border = region.iter().flat_map(|&post| layout.post_walls(post)).filter(|&wall| {
            layout.ends(wall).iter().any(|end| !is_within.contains(end)) && !cut.contains(&wall)
        });
        inference.marks.extend(border.filter_map(|wall| self.slate.time_of_mark(wall)));
        inference.nodes.extend(region.iter().map(|&post| Node::post(post)));

        let gate = cut.first().map_or(region[0], |&wall| layout.ends(wall)[0]);
        for side in [&near, &far] {
            let visited = side.iter().filter_map(|&post| Some((post, self.reason_to_visit(post)?)));
            let witness = visited.min_by_key(|&(post, time)| {
                (self.slate.trail()[time].0.wall().is_none(), distance(layout, post, gate))
            });
            if let Some((_, time)) = witness {
                let is_mark = self.slate.trail()[time].0.wall().is_some();
                if is_mark { &mut inference.marks } else { &mut inference.bans }.push(time);
            }
        }
    }

    /// The time of a wall at a post, or else of a ban that calls for one.
    fn reason_to_visit(self, post: PostId) -> Option<usize> {
        let (slate, post) = (self.slate, Node::post(post));
        if !slate.nodes.needs_a_wall(post) {
            return None;
        }
        let walls = (0..slate.nodes.sides(post)).map(|side| slate.nodes.wall(post, side));
        let walls = walls.filter(|&wall| slate.mark_on(wall) == Some(Mark::Wall));
        let bans = members(slate.state(post).bans & Features::BARE);
        let bans = bans.filter_map(|feature| slate.time_of(post, feature));
        walls.filter_map(|wall| slate.time_of_mark(wall)).chain(bans).find(|&time| time < self.now)
    }

    /// The posts that can be reached from some, nearest first.
    fn flood(self, seeds: Vec<PostId>, is_way: impl Fn(WallId) -> bool) -> Vec<PostId> {
        let layout = self.slate.layout;
        let (mut seen, mut posts) = (ByPost::new(layout, false), Vec::new());
        let mut queue = VecDeque::from(seeds);
        while let Some(post) = queue.pop_front() {
            if !std::mem::replace(&mut seen[post], true) {
                posts.push(post);
                let ways = layout.ways(post);
                queue.extend(ways.filter(|&(wall, _)| is_way(wall)).map(|(_, next)| next));
            }
        }
        posts
    }
}
