//! The verifier for maps. It reads only the cells as they were given, and so shares nothing with
//! the engines, not even the list of walls.

use super::Map;
use crate::board::{Cell, Loop, LoopError, Post};

impl Map {
    /// Verifies that `posts`, in order and with the first not repeated, solve the map. The loop
    /// starts at its lowest post, and goes on to the lower of that one's two neighbours.
    pub fn verify(&self, mut posts: Vec<Post>) -> Result<Loop, LoopError> {
        let length = posts.len();
        if length < 3 {
            return Err(LoopError::TooShortForMap);
        }
        // For each post of the map, its place in the loop.
        let mut places = vec![None; self.posts().len()];
        for (place, &post) in posts.iter().enumerate() {
            let own = post.number().and_then(|number| places.get_mut(number));
            if own.ok_or(LoopError::OffBoard(post))?.replace(place).is_some() {
                return Err(LoopError::Repeat(post));
            }
        }
        // The place of the step that joins two posts, if one does.
        let step = |(&a, &b): (&usize, &usize)| {
            let (a, b): (usize, usize) = (places[a]?, places[b]?);
            [(a, b), (b, a)]
                .into_iter()
                .find(|(from, to)| (from + 1) % length == *to)
                .map(|it| it.0)
        };
        let (mut is_wall, mut unmet) = (vec![false; length], None);
        for (number, (cell, clue)) in self.cells().iter().zip(self.clues()).enumerate() {
            let steps = cell.iter().zip(cell.iter().cycle().skip(1)).filter_map(step);
            let found = steps.inspect(|&place| is_wall[place] = true).count() as u8;
            if let Some(wanted) = clue.filter(|&wanted| wanted != found) {
                unmet.get_or_insert(LoopError::Clue {
                    cell: Cell::numbered(number),
                    wanted,
                    found,
                });
            }
        }
        if let Some(place) = is_wall.iter().position(|is_wall| !is_wall) {
            return Err(LoopError::Gap(posts[place], posts[(place + 1) % length]));
        }
        unmet.map_or(Ok(()), Err)?;
        let first = places.iter().flatten().next();
        posts.rotate_left(*first.expect("the loop has a post"));
        if posts[1] > posts[length - 1] {
            posts[1..].reverse();
        }
        Ok(Loop(posts))
    }
}
