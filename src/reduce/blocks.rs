//! A loop lies within one biconnected block of the walls that are still possible.
//!
//! Bounds that count posts are useless across a row of 0s or a one-wall bridge, so the board is split
//! there first, by Hopcroft and Tarjan's depth-first search.

use crate::board::Mark;
use crate::grid::{ByPost, ByWall, Grid, PostId, Topology, WallId};

/// The blocks of a grid that hold a cycle.
pub struct Blocks {
    /// Each block's walls, with a length that no loop in it exceeds; the most promising last.
    blocks: Vec<(usize, Vec<WallId>)>,
    /// Whether one block has every possible wall.
    pub is_whole: bool,
}

impl Blocks {
    pub fn of<T: Topology>(grid: &Grid<T>) -> Blocks {
        let mut search = DepthFirst::new(grid);
        for root in grid.layout.posts() {
            search.from(root);
        }
        let is_whole = search.blocks.len() == 1;
        // Walls that must be drawn, and clues that want walls, tie the loop to their blocks.
        let needy = || grid.layout.cells().find(|&cell| grid.clue(cell) > Some(0));
        let anchors = match grid.known.find(|&mark| mark == Some(Mark::Wall)) {
            Some(wall) => Some(vec![wall]),
            None => needy().map(|cell| grid.layout.cell_walls(cell).collect()),
        };
        search.blocks.retain(|(_, walls)| {
            walls.len() >= grid.layout.parity().shortest()
                && anchors.as_ref().is_none_or(|own| walls.iter().any(|wall| own.contains(wall)))
        });
        search.blocks.sort_by_key(|&(bound, _)| bound);
        Blocks { blocks: search.blocks, is_whole }
    }

    /// A length that no loop exceeds in the blocks that are left.
    pub fn bound(&self) -> usize {
        self.blocks.last().map_or(0, |&(bound, _)| bound)
    }

    /// Takes out the most promising block, as `grid` with every other wall crossed. `None` if a wall
    /// that must be drawn lies elsewhere.
    pub fn take_best<T: Topology>(&mut self, grid: &Grid<T>) -> Option<Grid<T>> {
        let (_, walls) = self.blocks.pop()?;
        let mut known = ByWall::new(grid.layout, Some(Mark::Cross));
        walls.into_iter().for_each(|wall| known[wall] = grid.known[wall]);
        let drawn =
            |known: &[Option<Mark>]| known.iter().filter(|&&m| m == Some(Mark::Wall)).count();
        (drawn(&known) == drawn(&grid.known)).then(|| Grid {
            layout: grid.layout,
            clues: grid.clues.clone(),
            known,
        })
    }
}

/// A post on the depth-first path.
struct Visit {
    post: PostId,
    /// The next of its walls to look along.
    way: usize,
    /// The earliest post that its subtree has a wall to.
    low: u32,
    /// The heights of the two stacks when the post was reached.
    walls_before: usize,
    posts_before: usize,
}

struct DepthFirst<'a, T: Topology> {
    grid: &'a Grid<T>,
    /// When each post was reached, from 1.
    times: ByPost<u32>,
    clock: u32,
    /// The walls and posts that are in no block yet.
    walls: Vec<WallId>,
    posts: Vec<PostId>,
    blocks: Vec<(usize, Vec<WallId>)>,
}

impl<'a, T: Topology> DepthFirst<'a, T> {
    fn new(grid: &'a Grid<T>) -> Self {
        let (times, (walls, posts, blocks)) = (ByPost::new(grid.layout, 0), Default::default());
        DepthFirst { grid, times, clock: 0, walls, posts, blocks }
    }

    fn from(&mut self, root: PostId) {
        if self.times[root] != 0 || !self.grid.is_live(root) {
            return;
        }
        let mut path = vec![self.reach(root)];
        while let Some(visit) = path.last_mut() {
            let Some((wall, next)) = self.grid.layout.ways(visit.post).nth(visit.way) else {
                let child = path.pop().expect("the path has a last post");
                let Some(parent) = path.last_mut() else { return };
                parent.low = parent.low.min(child.low);
                if child.low >= self.times[parent.post] {
                    self.cut_off(&child, parent.post);
                }
                continue;
            };
            visit.way += 1;
            if !self.grid.is_possible(wall) {
                continue;
            }
            // The wall to a post's parent is stacked by the post, like any wall that leads back.
            if self.times[next] == 0 {
                path.push(self.reach(next));
            } else if self.times[next] < self.times[visit.post] {
                visit.low = visit.low.min(self.times[next]);
                self.walls.push(wall);
            }
        }
    }

    fn reach(&mut self, post: PostId) -> Visit {
        self.clock += 1;
        self.times[post] = self.clock;
        self.posts.push(post);
        let (walls_before, posts_before) = (self.walls.len(), self.posts.len() - 1);
        Visit { post, way: 0, low: self.clock, walls_before, posts_before }
    }

    /// What is stacked of the child's subtree is a block, together with the parent.
    fn cut_off(&mut self, child: &Visit, parent: PostId) {
        let posts = self.posts.len() - child.posts_before + 1;
        let own = self.posts.drain(child.posts_before..).chain([parent]);
        let layout = self.grid.layout;
        let odd: usize = own.map(|post| layout.colour(post)).sum();
        let bound = layout.parity().bound([posts - odd, odd]);
        self.blocks.push((bound, self.walls.split_off(child.walls_before)));
    }
}
