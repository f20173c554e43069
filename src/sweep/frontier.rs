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

/// Balanced brackets, the first in bit 0; a set bit opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ends(pub u64);

impl Ends {
    /// Inserts a new path, `()`, before the end at index `at`.
    fn with_path(self, at: u32) -> Ends {
        let before = self.0 & bits_below(at);
        Ends(before | 1 << at | (self.0 ^ before) << 2)
    }

    /// Connects the ends at `at` and `at + 1`, which then leave the word.
    #[inline]
    pub fn join(self, at: u32) -> (Ends, Event) {
        let (word, event) = match self.0 >> at & 0b11 {
            0b01 => (self.0, Event::Closed),
            0b10 => (self.0, Event::Visited),
            // "((": the inner path's far end now opens. "))": the inner path's far end now closes.
            0b11 => (self.0 ^ 1 << self.closer_of(at + 1), Event::Visited),
            _ => (self.0 ^ 1 << self.opener_of(at), Event::Visited),
        };
        (Ends(word & bits_below(at) | word >> 2 & !bits_below(at)), event)
    }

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
        (self.0 >> at & 1) as i32 * 2 - 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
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
pub struct Frontier {
    /// A bit for each plug in use.
    pub plugs: u32,
    pub ends: Ends,
}

impl Frontier {
    pub fn plug(self, index: u32) -> bool {
        self.plugs >> index & 1 == 1
    }

    /// Passes the post in column `col`, with or without the wall below it. A post has two walls or
    /// none, which decides the wall on its right; `None` if it would have four. The word has
    /// `earlier` ends before the first plug.
    #[inline(always)]
    pub fn pass(self, col: u32, earlier: u32, down: bool) -> Option<(Frontier, Event)> {
        let at = || earlier + (self.plugs & bits_below(col) as u32).count_ones();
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

pub fn bits_below(index: u32) -> u64 {
    (1 << index) - 1
}
