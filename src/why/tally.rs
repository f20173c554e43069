//! The chessboard count: how reasons that share no post add up to a bound.

use super::reason::{Reason, ReasonKind};
use crate::board::{Board, Post};
use crate::grid::even;

/// The posts that a [`Tally`] counts, of a chessboard whose top left post is dark.
///
/// ```
/// use zombie_fences::{Colours, Post};
/// assert!(Colours::Dark.has(Post::new(1, 1)) && Colours::Light.has(Post::new(0, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colours {
    /// A loop has one wall for each post that it visits.
    Both,
    /// A loop has two walls for each dark post that it visits.
    Dark,
    /// A loop has two walls for each light post that it visits.
    Light,
}

impl Colours {
    /// The plainest first.
    pub(super) const ALL: [Colours; 3] = [Colours::Both, Colours::Dark, Colours::Light];

    /// Whether the post is counted.
    pub fn has(self, post: Post) -> bool {
        self == Colours::Both || (self == Colours::Dark) == (post.row % 2 == post.col % 2)
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Colours::Both => "both",
            Colours::Dark => "dark",
            Colours::Light => "light",
        }
    }

    /// The most walls of a loop that visits so many counted posts.
    pub(super) fn walls_for(self, posts: usize) -> usize {
        if self == Colours::Both { even::at_most(posts) } else { even::length_with(posts) }
    }
}

/// A bound on the length, from the posts that a loop must miss.
///
/// ```
/// use zombie_fences::Board;
/// let board = Board::blank(2, 2)?;
/// let tally = board.query().why(&board.longest())?.tally.unwrap();
/// assert_eq!((tally.posts, tally.missed, tally.bound), (9, 0, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Which posts are counted.
    pub colours: Colours,
    /// How many of them the board has.
    pub posts: usize,
    /// A loop that is not shut in a pocket misses at least so many of them.
    pub missed: usize,
    /// No loop is longer.
    pub bound: usize,
}

impl Tally {
    /// The lowest of the three counts. No two of the reasons may share a post.
    pub(super) fn best(board: &Board, reasons: &[Reason]) -> Tally {
        let all = (board.rows() + 1) * (board.cols() + 1);
        let pockets = reasons.iter().filter(|reason| reason.kind == ReasonKind::Pocket);
        let shut_in = pockets.map(|it| even::at_most(it.places.posts.len())).max().unwrap_or(0);
        let tallies = Colours::ALL.map(|colours| {
            let posts = match colours {
                Colours::Both => all,
                Colours::Dark => all.div_ceil(2),
                Colours::Light => all / 2,
            };
            let missed: usize = reasons.iter().map(|reason| missed(colours, reason)).sum();
            Tally { colours, posts, missed, bound: colours.walls_for(posts - missed).max(shut_in) }
        });
        tallies.into_iter().min_by_key(|tally| tally.bound).expect("there are three")
    }
}

/// The counted posts that a reason costs. A group tells nothing of a part of it.
fn missed(colours: Colours, Reason { kind, missed, places, .. }: &Reason) -> usize {
    let counted = places.posts.iter().filter(|&&post| colours.has(post)).count();
    match kind {
        ReasonKind::Group if counted < places.posts.len() => 0,
        ReasonKind::Group => *missed,
        _ => counted,
    }
}
