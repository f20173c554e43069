//! The sweep's transition: what passing one post does to the loose ends behind it.
//!
//! The sweep passes the posts row by row. The walls that cross from the passed posts to the others
//! are *plugs*. Passing the post in column `c` turns plugs `c` and `c + 1` from the walls on its
//! left and above it into the walls below it and on its right:
//!
//! ```text
//!   before      ●   ●   ●        after       ●   ●   ●
//!               │2  │3  │4                       │3  │4
//!       ● ─1─   ○                    ●       ● ─2─
//!       │0                           │0      │1
//! ```
//!
//! Behind the frontier the plugs are paired by paths, and paths cannot cross, so the pairing is a
//! word of balanced brackets. The word is kept apart from which plugs are in use: a path that only
//! runs on leaves it alone, and ends that lie off the frontier (see `window`) can join it.

use num_traits::PrimInt;

/// How the paths behind the frontier pair its ends.
pub trait Pairing: Copy {
    /// Inserts a new path, `()`, before the end at index `at`.
    fn with_path(self, at: u32) -> Self;

    /// Connects the ends at `at` and `at + 1`, which then leave the word.
    fn join(self, at: u32) -> (Self, Event);

    fn is_empty(self) -> bool;
}

/// Balanced brackets, the first in bit 0; a set bit opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ends<W = u64>(pub W);

impl<W: PrimInt> Pairing for Ends<W> {
    fn with_path(self, at: u32) -> Self {
        let before = self.0 & bits_below(at);
        Ends(before | bit(at) | (self.0 ^ before) << 2)
    }

    #[inline]
    fn join(self, at: u32) -> (Self, Event) {
        let (word, event) = match (has_bit(self.0, at), has_bit(self.0, at + 1)) {
            (true, false) => (self.0, Event::Closed),
            (false, true) => (self.0, Event::Visited),
            // "((": the inner path's far end now opens. "))": the inner path's far end now closes.
            (true, true) => (self.0 ^ bit(self.closer_of(at + 1)), Event::Visited),
            (false, false) => (self.0 ^ bit(self.opener_of(at)), Event::Visited),
        };
        let below = bits_below(at);
        (Ends(word & below | word >> 2 & !below), event)
    }

    fn is_empty(self) -> bool {
        self.0.is_zero()
    }
}

impl<W: PrimInt> Ends<W> {
    fn closer_of(self, mut at: u32) -> u32 {
        let mut depth = 1;
        while depth > 0 {
            at += 1;
            depth += self.slope(at);
        }
        at
    }

    fn opener_of(self, mut at: u32) -> u32 {
        let mut depth = 1;
        while depth > 0 {
            at -= 1;
            depth -= self.slope(at);
        }
        at
    }

    /// +1 for an opening bracket, -1 for a closing one.
    fn slope(self, at: u32) -> i32 {
        i32::from(has_bit(self.0, at)) * 2 - 1
    }
}

/// What became of a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Missed,
    Visited,
    /// Visited by the two ends of one path, which is now a loop.
    Closed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frontier<P = Ends> {
    /// A bit for each plug in use.
    pub plugs: u32,
    pub ends: P,
}

impl<P: Pairing> Frontier<P> {
    pub fn plug(self, index: u32) -> bool {
        self.plugs >> index & 1 == 1
    }

    /// Passes the post in column `col`, with or without the wall below it. A post has two walls or
    /// none, which decides the wall on its right; `None` if it would have four. The word has
    /// `earlier` ends before the first plug.
    #[inline(always)]
    pub fn pass(self, col: u32, earlier: u32, down: bool) -> Option<(Self, Event)> {
        let at = || earlier + (self.plugs & bits_below::<u32>(col)).count_ones();
        let (leaving, (ends, event)) = match (self.plugs >> col & 0b11, down) {
            (0b00, false) => (0b00, (self.ends, Event::Missed)),
            (0b00, true) => (0b11, (self.ends.with_path(at()), Event::Visited)),
            (0b11, false) => (0b00, self.ends.join(at())),
            (0b11, true) => return None,
            (_, false) => (0b10, (self.ends, Event::Visited)),
            (_, true) => (0b01, (self.ends, Event::Visited)),
        };
        Some((Frontier { plugs: self.plugs & !(0b11 << col) | leaving << col, ends }, event))
    }
}

pub fn bit<W: PrimInt>(index: u32) -> W {
    W::one() << index as usize
}

pub fn has_bit<W: PrimInt>(word: W, index: u32) -> bool {
    word >> index as usize & W::one() == W::one()
}

pub fn bits_below<W: PrimInt>(index: u32) -> W {
    bit::<W>(index) - W::one()
}
