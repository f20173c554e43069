//! What the engines pass round: a loop as the walls at each post, which is quick to change.

use super::layout::{ByCell, ByPost, CellId, Id, Layout, PostId, WallId};
use super::topology::Topology;
use super::window::{Exit, Window};
use crate::board::{Loop, Post};

/// The first of a post's walls.
const fn first_exit(exits: u8) -> usize {
    exits.trailing_zeros() as usize & 3
}

/// On a map, what each of a post's walls adds to its byte.
const ONE_WALL: u8 = 4;

/// A loop, not yet verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle<T = Layout> {
    pub layout: T,
    /// For each site, a bit for each of its two walls. On squares two more follow, so that they are
    /// the post's walls in the order of [`Layout::post_walls`]. On a map the rest counts those.
    exits: ByPost<u8>,
    length: usize,
}

impl<T: Topology> Cycle<T> {
    pub fn empty(layout: T) -> Cycle<T> {
        Cycle { layout, exits: ByPost::new(layout, 0), length: 0 }
    }

    pub fn from_fn(layout: T, has: impl Fn(WallId) -> bool) -> Cycle<T> {
        let mut cycle = Cycle::empty(layout);
        let Some(layout) = layout.squares() else {
            layout.wall_ids().for_each(|wall| cycle.set(wall, has(wall)));
            return cycle;
        };
        layout.posts().for_each(|post| {
            let [right, down, left, up] = layout.post_walls(post).map(|wall| u8::from(has(wall)));
            cycle.exits[post] = right | down << 1 | left << 2 | up << 3;
            cycle.length += usize::from(right + down);
        });
        cycle
    }

    pub fn of(layout: T, fence: &Loop) -> Cycle<T> {
        let mut cycle = Cycle::empty(layout);
        fence.walls().for_each(|wall| cycle.set(layout.wall_id(wall), true));
        cycle
    }

    /// The border of some faces.
    pub fn round(layout: T, inside: &ByCell<bool>) -> Cycle<T> {
        Cycle::from_fn(layout, |wall| {
            let [near, far] = layout.sides(wall);
            inside[near] != inside[far]
        })
    }

    /// The number of walls.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn has(&self, wall: WallId) -> bool {
        self.exits[wall.start()] >> u8::from(wall.is_vertical()) & 1 == 1
    }

    pub fn walls(&self) -> impl Iterator<Item = WallId> {
        let sites = (0..self.exits.len()).map(PostId::from_index);
        sites.flat_map(PostId::own_walls).filter(|&wall| self.has(wall))
    }

    pub fn visits(&self, post: PostId) -> bool {
        self.exits[post] >= if self.layout.squares().is_some() { 1 } else { ONE_WALL }
    }

    /// For each face, whether it is inside.
    pub fn shades(&self) -> ByCell<bool> {
        let (layout, mut is_inside) = (self.layout, ByCell::new(self.layout, false));
        if let Some(layout) = layout.squares() {
            let mut shade = false;
            for post in layout.posts() {
                shade ^= self.has(WallId::new(post, true));
                is_inside[post.cell()] = shade;
            }
            return is_inside;
        }
        let (mut is_seen, mut pending) = (ByCell::new(layout, false), vec![CellId::OUTSIDE]);
        while let Some(face) = pending.pop() {
            for (wall, next) in layout.cell_walls(face).zip(layout.cells_beside(face)) {
                if !std::mem::replace(&mut is_seen[next], true) {
                    is_inside[next] = is_inside[face] != self.has(wall);
                    pending.push(next);
                }
            }
        }
        is_inside
    }

    /// Draws or erases a wall. The caller must leave each post with two walls or none.
    pub fn set(&mut self, wall: WallId, drawn: bool) {
        if self.has(wall) != drawn {
            let [near, far] = self.layout.ends(wall);
            self.exits[wall.start()] ^= 1 << u8::from(wall.is_vertical());
            if self.layout.squares().is_some() {
                self.exits[far] ^= 4 << u8::from(wall.is_vertical());
            } else {
                let change = if drawn { ONE_WALL } else { ONE_WALL.wrapping_neg() };
                for post in [near, far] {
                    self.exits[post] = self.exits[post].wrapping_add(change);
                }
            }
            self.length = if drawn { self.length + 1 } else { self.length - 1 };
        }
    }

    /// Moves the loop to the other side of a cell, if it is then still one loop. Says whether it did.
    pub fn flip(&mut self, cell: CellId) -> bool {
        let (walls, corners) = (self.layout.cell_walls(cell), self.layout.corners(cell));
        let drawn = walls.clone().filter(|&wall| self.has(wall)).count();
        // The walls must be one path, and the loop must touch the cell nowhere else.
        let can_flip = drawn > 0 && corners.filter(|&it| self.visits(it)).count() == drawn + 1;
        if can_flip {
            walls.for_each(|wall| self.set(wall, !self.has(wall)));
        }
        can_flip
    }

    /// The loop through a visited post, once round from there.
    pub fn loop_from(&self, start: PostId) -> impl Iterator<Item = PostId> {
        let mut last = start;
        std::iter::successors(Some(start), move |&post| {
            let mut ways = self.layout.ways(post);
            let (_, next) = ways.find(|&(wall, next)| self.has(wall) && next != last)?;
            last = post;
            (next != start).then_some(next)
        })
    }

    /// The posts of the loop, in order.
    pub fn posts(&self) -> Vec<Post> {
        let mut posts = Vec::with_capacity(self.length);
        if let Some(start) = self.layout.posts().find(|&post| self.visits(post)) {
            posts.extend(self.loop_from(start).map(|post| self.layout.post(post)));
        }
        posts
    }
}

impl Cycle {
    /// A longest loop of the blank board: a comb with its spine on the left, whose last tooth has
    /// bumps below it if a row is left over.
    pub fn comb(layout: Layout) -> Cycle {
        let mut inside = ByCell::new(layout, false);
        for row in 0..layout.rows {
            for col in 0..layout.cols {
                let is_bump = row + 1 == layout.rows && col % 2 == 0;
                inside[layout.cell_at(row, col)] = col == 0 || row % 2 == 0 || is_bump;
            }
        }
        Cycle::round(layout, &inside)
    }

    /// Follows a loop for ever, leaving `post` by its wall `exit`. Yields each post that it comes
    /// to, with the wall by which it came; both walls are indices into [`Layout::post_walls`].
    pub fn walk(&self, mut post: PostId, mut exit: usize) -> impl Iterator<Item = (PostId, usize)> {
        let layout = self.layout;
        std::iter::repeat_with(move || {
            let entry = exit ^ 2;
            post = layout.neighbour(post, exit);
            exit = self.way_on(post, entry);
            (post, entry)
        })
    }

    /// The other wall of a post that has this one.
    #[inline]
    pub fn way_on(&self, post: PostId, entry: usize) -> usize {
        first_exit(self.exits[post] ^ 1 << entry)
    }

    /// The walls by which it leaves a window, clockwise.
    pub fn exits_from(&self, window: Window) -> Vec<Exit> {
        window.rim(self.layout).filter(|&(post, way)| self.exits[post] >> way & 1 == 1).collect()
    }
}
