//! The key of a block of states, and what passing a post does to it.

use std::ops::Range;

use num_traits::{PrimInt, ToPrimitive};

use super::index::spread;
use super::pairings::Pairings;
use crate::sweep::frontier::{Event, Frontier, Pairing, bit, bits_below, has_bit};
use crate::sweep::plan::PostStep;

/// The frontier before some post. The plug on that post's left is kept apart from the others, so
/// that a new row changes nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockKey<P: Pairings> {
    /// By column, the walls that run down through the frontier.
    downs: P::Word,
    /// By column, the clues that are still owed their bottom wall.
    owed: P::Word,
    flags: u8,
    pub pairings: P,
}

/// The wall on the left of the next post.
const ACROSS: u8 = 1;
/// The loop has closed: no other wall may follow.
const FINISHED: u8 = 2;

/// What a [`PostStep`] admits, as a table: two bits for each view of the post and each choice of the
/// wall below it, which say whether that is allowed and whether a clue then owes its bottom wall.
#[derive(Clone, Copy)]
pub struct PostRule(u64);

impl PostRule {
    pub fn new(step: &PostStep) -> PostRule {
        let entry = |index: u32| {
            let owes = step.admits(index >> 1, has_bit(index, 4), has_bit(index, 0));
            owes.map_or(0, |owes| 1 | u64::from(owes) << 1) << (2 * index)
        };
        PostRule((0..32).map(entry).sum())
    }

    /// As [`PostStep::admits`].
    fn admits(self, plugs: u32, owed: bool, down: bool) -> Option<bool> {
        let entry = self.0 >> (2 * (u32::from(down) | plugs << 1 | u32::from(owed) << 4));
        has_bit(entry, 0).then_some(has_bit(entry, 1))
    }
}

/// One way to pass a post.
pub struct Move<P: Pairings> {
    pub to: BlockKey<P>,
    /// The number of ends before the post.
    pub at: u32,
    pub visits: bool,
}

impl<P: Pairings> BlockKey<P> {
    pub fn finished() -> BlockKey<P> {
        BlockKey { flags: FINISHED, ..BlockKey::default() }
    }

    /// Whether the post in this column has the wall on its left, and the one above it.
    pub fn arrivals(self, col: u32) -> [bool; 2] {
        [self.flags & ACROSS != 0, has_bit(self.downs, col)]
    }

    /// Passes a post, with or without the wall below it. `None` if that breaks a rule.
    #[inline(always)]
    pub fn pass(self, rule: PostRule, col: u32, down: bool) -> Option<Move<P>> {
        let [left, up] = self.arrivals(col).map(u32::from);
        let plugs = left | up << 1;
        let beside = u32::from(has_bit(self.downs << 1, col));
        let owes = rule.admits(beside | plugs << 1, has_bit(self.owed, col), down)?;
        if down && self.flags == FINISHED {
            return None;
        }
        let at = (self.downs & bits_below(col)).count_ones();
        let (after, event) = Frontier { plugs, ends: self.pairings }.pass(0, at, down)?;
        let flags = match event {
            Event::Closed => after.ends.is_empty().then_some(FINISHED)?,
            _ => self.flags & FINISHED | if after.plug(1) { ACROSS } else { 0 },
        };
        let here: P::Word = bit(col);
        let when = |holds: bool, bit| if holds { bit } else { P::Word::default() };
        let downs = self.downs & !here | when(down, here);
        let owed = self.owed & !here | when(owes, here >> 1);
        let to = BlockKey { downs, owed, flags, pairings: after.ends };
        Some(Move { to, at, visits: event != Event::Missed })
    }

    #[inline]
    pub fn glimpse(self, first_col: u32) -> Glimpse {
        let seen = |word: P::Word, columns| {
            (word >> first_col as usize & bits_below(columns)).to_u32().unwrap_or(0)
        };
        let owed = seen(self.owed, Glimpse::COLUMNS - 1) << Glimpse::COLUMNS;
        let across = u32::from(self.flags & ACROSS) << Glimpse::ACROSS;
        Glimpse(seen(self.downs, Glimpse::COLUMNS) | owed | across)
    }

    /// One of `batches`, chosen by what passing the posts in `cols` cannot change.
    #[inline]
    pub fn batch(self, cols: &Range<u32>, batches: usize) -> usize {
        let passed = bits_below::<P::Word>(cols.end) ^ bits_below(cols.start);
        let fixed = (self.downs & !passed, self.owed & !(passed | passed >> 1));
        spread(fixed, batches)
    }
}

/// What a few columns show of a key. From the low end: the walls that run down, the walls owed
/// between those, and the wall on the left of the next post.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Glimpse(pub u32);

impl Glimpse {
    pub const COLUMNS: u32 = 9;
    const ACROSS: u32 = 2 * Self::COLUMNS - 1;

    /// What its first columns show at the end of a row.
    pub fn narrowed(self, columns: u32) -> Glimpse {
        let downs: u32 = bits_below(columns);
        Glimpse(self.0 & (downs | downs >> 1 << Self::COLUMNS))
    }
}

/// No pairing at all: any two ends may join, as if there could be many loops.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unpaired;

impl Pairing for Unpaired {
    fn with_path(self, _: u32) -> Self {
        self
    }

    fn join(self, _: u32) -> (Self, Event) {
        (self, Event::Visited)
    }

    fn is_empty(self) -> bool {
        true
    }
}

impl Pairings for Unpaired {
    type Word = u32;
}

impl BlockKey<Unpaired> {
    /// The keys that show a glimpse from their column 1, as far as they differ in what the post in
    /// the glimpse's column `col` can see. `left` is what is known of the wall on that post's left.
    pub fn showing(glimpse: Glimpse, col: u32, left: Option<bool>) -> impl Iterator<Item = Self> {
        let downs = (glimpse.0 & bits_below::<u32>(Glimpse::COLUMNS)) << 1;
        let owed = (glimpse.0 & bits_below::<u32>(Glimpse::ACROSS)) >> Glimpse::COLUMNS << 1;
        let flags = (glimpse.0 >> Glimpse::ACROSS) as u8;
        let key = |downs, owed, flags| BlockKey { downs, owed, flags, pairings: Unpaired };
        // The first post sees two walls outside the glimpse, and the last what one clue is owed.
        let guesses = if col == 0 { 4 } else { 1 + u32::from(col == Glimpse::COLUMNS - 1) };
        (0..guesses).filter_map(move |guess| match col {
            0 if left == Some(guess < 2) => None,
            0 => Some(key(downs | guess & 1, owed, guess as u8 >> 1)),
            _ => Some(key(downs, owed | guess << Glimpse::COLUMNS, flags)),
        })
    }
}
