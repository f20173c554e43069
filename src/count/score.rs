//! How lengths are told apart. Where a loop's posts alternate in colour, its length is twice its
//! posts of one colour; elsewhere all posts have one colour. Of those, only the posts that some
//! loops visit and others miss need counting.

use crate::board::Mark;
use crate::grid::{Grid, Parity, PostId, Topology, even};

#[derive(Clone, Copy, Debug)]
pub struct Score {
    parity: Parity,
    colour: usize,
    /// The posts of that colour that every loop visits, and those in doubt.
    certain: usize,
    doubtful: usize,
    /// Whether a loop scores for each doubtful post that it visits, or for each that it misses.
    visits: bool,
    /// Higher scores are dropped.
    pub most: usize,
}

impl Score {
    /// For every length.
    pub fn new(grid: &Grid<impl Topology>) -> Score {
        let (layout, parity) = (grid.layout, grid.layout.parity());
        let of_colour = |wanted| {
            let posts = || layout.posts().filter(move |&post| layout.colour(post) == wanted);
            let certain = posts().filter(|&post| is_certain(grid, post)).count();
            let doubtful = posts().filter(|&post| is_doubtful(grid, post)).count();
            Score { parity, colour: wanted, certain, doubtful, visits: true, most: doubtful }
        };
        match parity {
            Parity::Even => std::cmp::min_by_key(of_colour(0), of_colour(1), |it| it.doubtful),
            Parity::Any => of_colour(0),
        }
    }

    /// For one length, whose score is `most` and as low as can be; `None` if it is out of reach.
    pub fn aimed_at(self, length: usize) -> Option<Score> {
        let posts = if self.parity == Parity::Even { even::posts_for(length) } else { length };
        let visited = posts.checked_sub(self.certain)?;
        let missed = self.doubtful.checked_sub(visited)?;
        let aimed = Score { visits: visited < missed, most: visited.min(missed), ..self };
        (self.parity.at_most(length) == length).then_some(aimed)
    }

    /// `Some(true)` if a visit to the post scores, and `Some(false)` if a miss does.
    pub fn at(self, grid: &Grid<impl Topology>, post: PostId) -> Option<bool> {
        (grid.layout.colour(post) == self.colour && is_doubtful(grid, post)).then_some(self.visits)
    }

    pub fn length(self, score: usize) -> usize {
        let posts = self.certain + if self.visits { score } else { self.doubtful - score };
        if self.parity == Parity::Even { even::length_with(posts) } else { posts }
    }
}

fn is_certain(grid: &Grid<impl Topology>, post: PostId) -> bool {
    grid.layout.post_walls(post).any(|wall| grid.known[wall] == Some(Mark::Wall))
}

fn is_doubtful(grid: &Grid<impl Topology>, post: PostId) -> bool {
    grid.is_live(post) && !is_certain(grid, post)
}
