//! What the engines pass round: a loop as the walls at each post, which is quick to change.

use super::layout::{ByCell, ByPost, CellId, Layout, PostId, WallId};
use super::window::{Exit, Window};
use crate::board::{Loop, Post};

/// The first of a post's walls.
const fn first_exit(exits: u8) -> usize {
    exits.trailing_zeros() as usize & 3
}

/// A loop, not yet verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub layout: Layout,
    /// For each post a bit for each wall that it has, in the order of [`Layout::post_walls`].
    exits: ByPost<u8>,
    length: usize,
}

impl Cycle {
    pub fn from_fn(layout: Layout, has: impl Fn(WallId) -> bool) -> Cycle {
        let mut cycle = Cycle { layout, exits: ByPost::new(layout, 0), length: 0 };
        layout.posts().for_each(|post| {
            let [right, down, left, up] = layout.post_walls(post).map(|wall| u8::from(has(wall)));
            cycle.exits[post] = right | down << 1 | left << 2 | up << 3;
            cycle.length += usize::from(right + down);
        });
        cycle
    }

    pub fn of(layout: Layout, fence: &Loop) -> Cycle {
        let mut cycle = Cycle::from_fn(layout, |_| false);
        fence.walls().for_each(|wall| cycle.set(layout.wall_id(wall), true));
        cycle
    }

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

    /// The border of some cells.
    pub fn round(layout: Layout, inside: &ByCell<bool>) -> Cycle {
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
        self.layout.posts().flat_map(PostId::own_walls).filter(|&wall| self.has(wall))
    }

    pub fn visits(&self, post: PostId) -> bool {
        self.exits[post] != 0
    }

    /// Draws or erases a wall. The caller must leave each post with two walls or none.
    pub fn set(&mut self, wall: WallId, drawn: bool) {
        if self.has(wall) != drawn {
            let [near, far] = self.layout.ends(wall);
            self.exits[near] ^= 1 << u8::from(wall.is_vertical());
            self.exits[far] ^= 4 << u8::from(wall.is_vertical());
            self.length = if drawn { self.length + 1 } else { self.length - 1 };
        }
    }

    /// Moves the loop to the other side of a cell, if it is then still one loop. Says whether it did.
    pub fn flip(&mut self, cell: CellId) -> bool {
        let walls = self.layout.cell_walls(cell);
        let drawn = walls.iter().filter(|&&wall| self.has(wall)).count();
        let visited =
            self.layout.cell_posts(cell).into_iter().filter(|&it| self.visits(it)).count();
        // The walls must be one path, and the loop must touch the cell nowhere else.
        let can_flip = (1..4).contains(&drawn) && visited == drawn + 1;
        if can_flip {
            walls.into_iter().for_each(|wall| self.set(wall, !self.has(wall)));
        }
        can_flip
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

    /// The loop through a visited post, once round from there.
    pub fn loop_from(&self, start: PostId) -> impl Iterator<Item = PostId> {
        let rest = self.walk(start, first_exit(self.exits[start])).map(|(post, _)| post);
        std::iter::once(start).chain(rest.take_while(move |&post| post != start))
    }

    /// The posts of the loop, in order.
    pub fn posts(&self) -> Vec<Post> {
        let mut posts = Vec::with_capacity(self.length);
        if let Some(start) = self.exits.find(|&exits| exits != 0) {
            posts.extend(self.loop_from(start).map(|post| self.layout.post(post)));
        }
        posts
    }
}
