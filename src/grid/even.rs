//! On squares, every loop has an even length.
//!
//! Colour the posts like a chessboard. Each wall joins the two colours, so a loop has as many posts
//! of one as of the other. That is not so on every tiling, and the verifier cannot catch a bound that
//! wrongly assumes it, so all reasoning that depends on it goes through this module. Code that
//! may meet a map asks the layout's [`Parity`].

use super::layout::PostId;

/// The walls of the loop round one cell.
pub const SHORTEST: usize = 4;

/// A post's colour, 0 or 1.
pub fn colour(post: PostId) -> usize {
    post.parity()
}

/// The length of a loop with so many posts of one colour.
pub const fn length_with(posts: usize) -> usize {
    2 * posts
}

/// The posts of each colour that a loop needs in order to have `length` walls or more.
pub fn posts_for(length: usize) -> usize {
    length.div_ceil(2)
}

/// A length that no loop exceeds among so many posts of each colour.
pub fn bound([a, b]: [usize; 2]) -> usize {
    length_with(a.min(b))
}

/// The greatest length up to `bound` that a loop could have.
pub fn at_most(bound: usize) -> usize {
    bound / 2 * 2
}

/// The least length above `length` that a loop could have.
pub fn above(length: usize) -> usize {
    at_most(length) + 2
}

/// Which lengths the loops of a layout can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    /// Its posts have two colours, as on squares and hexagons.
    Even,
    /// Some loop is odd, as on triangles.
    Any,
}

/// As the functions of the same names.
impl Parity {
    pub fn shortest(self) -> usize {
        if self == Parity::Even { SHORTEST } else { 3 }
    }

    pub fn bound(self, [a, b]: [usize; 2]) -> usize {
        if self == Parity::Even { bound([a, b]) } else { a + b }
    }

    pub fn at_most(self, bound: usize) -> usize {
        if self == Parity::Even { at_most(bound) } else { bound }
    }

    pub fn above(self, length: usize) -> usize {
        if self == Parity::Even { above(length) } else { length + 1 }
    }
}
