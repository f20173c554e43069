//! One piece of a [`Why`](crate::Why), as data: a claim, and the places that it is about.

use std::fmt;

use crate::deduce::Places;

/// A claim about every loop that meets a few of the clues, whatever the others are. It prints as
/// its text.
///
/// ```
/// use zombie_fences::{Board, Post, ReasonKind};
/// let board = Board::parse("0--\n---")?;
/// let reason = &board.query().why(&board.longest())?.reasons[0];
/// assert_eq!((reason.kind, reason.places.posts[0]), (ReasonKind::Forced, Post::new(0, 0)));
/// assert!(reason.text.ends_with("because of the 0 at row 1, column 1."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What it claims.
    pub kind: ReasonKind,
    /// The letter on a group's posts in a picture. After Z they start again.
    pub label: Option<char>,
    /// Every loop misses at least so many of its posts, unless it is shut in them as a pocket.
    pub missed: usize,
    /// Its posts, and what is to blame: the cells of some clues, and the walls of some marks.
    pub places: Places,
    /// The claim in a sentence, counting rows and columns from 1.
    pub text: String,
}

/// What a [`Reason`] claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// No loop visits any of the posts.
    Forced,
    /// The same, but what was found to blame is too much to draw.
    Tangled,
    /// A loop that visits any of the posts is shut in them. They are too few for a longer loop.
    Pocket,
    /// No loop visits all of the posts.
    Group,
    /// There is no loop at all.
    Conflict,
}

impl ReasonKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            ReasonKind::Forced => "forced",
            ReasonKind::Tangled => "tangled",
            ReasonKind::Pocket => "pocket",
            ReasonKind::Group => "group",
            ReasonKind::Conflict => "conflict",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
