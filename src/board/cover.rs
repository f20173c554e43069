//! What the engines pass round: a loop as the walls at each post, which is quick to change.

use super::Post;
use super::grid::{Layout, Site, WallId};

/// The first of a post's walls.
const fn first_exit(exits: u8) -> usize {
    exits.trailing_zeros() as usize & 3
}

/// A loop, not yet verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    pub layout: Layout,
    /// For each post a bit for each wall that it has, in the order of [`Layout::post_walls`].
    exits: Vec<u8>,
    length: usize,
}

impl Cover {
    pub fn from_fn(layout: Layout, has: impl Fn(WallId) -> bool) -> Cover {
        let mut cover = Cover { layout, exits: vec![0; layout.sites()], length: 0 };
        layout.posts().for_each(|post| {
            let [right, down, left, up] = layout.post_walls(post).map(|wall| u8::from(has(wall)));
            cover.exits[post] = right | down << 1 | left << 2 | up << 3;
            cover.length += usize::from(right + down);
        });
        cover
    }

    /// A longest loop of the blank board: a comb with its spine on the left, whose last tooth has
    /// bumps below it if a row is left over.
    pub fn comb(layout: Layout) -> Cover {
        let mut inside = vec![false; layout.sites()];
        for row in 0..layout.rows {
            for col in 0..layout.cols {
                let is_bump = row + 1 == layout.rows && col % 2 == 0;
                inside[layout.site(row, col)] = col == 0 || row % 2 == 0 || is_bump;
            }
        }
        Cover::from_fn(layout, |wall| {
            let [near, far] = layout.sides(wall);
            inside[near] != inside[far]
        })
    }

    /// The number of walls.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn has(&self, wall: WallId) -> bool {
        self.exits[wall / 2] >> (wall & 1) & 1 == 1
    }

    pub fn visits(&self, post: Site) -> bool {
        self.exits[post] != 0
    }

    /// Draws or erases a wall. The caller must leave each post with two walls or none.
    pub fn set(&mut self, wall: WallId, drawn: bool) {
        if self.has(wall) != drawn {
            let [near, far] = self.layout.ends(wall);
            self.exits[near] ^= 1 << (wall & 1);
            self.exits[far] ^= 4 << (wall & 1);
            self.length = if drawn { self.length + 1 } else { self.length - 1 };
        }
    }

    /// Follows a loop for ever, leaving `post` by its wall `exit`. Yields each post that it comes
    /// to, with the wall by which it came; both walls are indices into [`Layout::post_walls`].
    pub fn walk(&self, mut post: Site, mut exit: usize) -> impl Iterator<Item = (Site, usize)> {
        let stride = self.layout.stride;
        let steps = [1, stride, 1_usize.wrapping_neg(), stride.wrapping_neg()];
        std::iter::repeat_with(move || {
            let entry = exit ^ 2;
            post = post.wrapping_add(steps[exit & 3]);
            exit = first_exit(self.exits[post] ^ 1 << entry);
            (post, entry)
        })
    }

    /// The loop through a visited post, once round from there.
    pub fn loop_from(&self, start: Site) -> impl Iterator<Item = Site> {
        let rest = self.walk(start, first_exit(self.exits[start])).map(|(post, _)| post);
        std::iter::once(start).chain(rest.take_while(move |&post| post != start))
    }

    /// The posts of the loop, in order.
    pub fn posts(&self) -> Vec<Post> {
        let mut posts = Vec::with_capacity(self.length);
        if let Some(start) = self.exits.iter().position(|&exits| exits != 0) {
            posts.extend(self.loop_from(start).map(|site| self.layout.post(site)));
        }
        posts
    }
}
