//! How lengths are told apart. A loop's posts alternate in colour, so its length is twice its posts
//! of one colour; and of those only the posts that some loops visit and others miss need counting.

use crate::board::Mark;
use crate::grid::{Grid, PostId, colour, even};

#[derive(Clone, Copy, Debug)]
pub struct Score {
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
    pub fn new(grid: &Grid) -> Score {
        let of_colour = |wanted| {
            let posts = || grid.layout.posts().filter(move |&post| colour(post) == wanted);
            let certain = posts().filter(|&post| is_certain(grid, post)).count();
            let doubtful = posts().filter(|&post| is_doubtful(grid, post)).count();
            Score { colour: wanted, certain, doubtful, visits: true, most: doubtful }
        };
        std::cmp::min_by_key(of_colour(0), of_colour(1), |score| score.doubtful)
    }

    /// For one length, whose score is `most` and as low as can be; `None` if it is out of reach.
    pub fn aiming_at(grid: &Grid, length: usize) -> Option<Score> {
        let score = Score::new(grid);
        let visited = even::posts_for(length).checked_sub(score.certain)?;
        let missed = score.doubtful.checked_sub(visited)?;
        let aimed = Score { visits: visited < missed, most: visited.min(missed), ..score };
        (even::at_most(length) == length).then_some(aimed)
    }

    /// `Some(true)` if a visit to the post scores, and `Some(false)` if a miss does.
    pub fn at(self, grid: &Grid, post: PostId) -> Option<bool> {
        (colour(post) == self.colour && is_doubtful(grid, post)).then_some(self.visits)
    }

    pub fn length(self, score: usize) -> usize {
        even::length_with(self.certain + if self.visits { score } else { self.doubtful - score })
    }
}

fn is_certain(grid: &Grid, post: PostId) -> bool {
    grid.layout.post_walls(post).iter().any(|&wall| grid.known[wall] == Some(Mark::Wall))
}

fn is_doubtful(grid: &Grid, post: PostId) -> bool {
    grid.is_live(post) && !is_certain(grid, post)
}
