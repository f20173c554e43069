//! The states of a count, and the two ways to hold their pairings.
//!
//! Values are kept in *blocks*, each under a [`Key`]. Where clues leave few states, a key names one
//! pairing ([`Ends`]) and its block is one state. Where they leave most, a key stands for
//! [`AllPairings`] of its plugs, and the block is a dense array in which a pairing's place is its
//! rank (after Iwashita, Nakazawa, Kawahara, Uno and Minato, 2013). Then keys, clues and hashing
//! cost once a block, a path that runs on adds one whole block to another, and the other moves
//! follow [`Atlas`] tables that all blocks share.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;
use std::sync::OnceLock;

use num_traits::PrimInt;
use rustc_hash::FxBuildHasher;

use super::values::Routes;
use crate::sweep::frontier::{Ends, Event, Frontier, Pairing, bit, bits_below, has_bit};
use crate::sweep::plan::PostStep;

/// A word with a bit for each column of posts, and two to spare.
pub trait Word: PrimInt + Default + Hash + Send + Sync {}

impl<W: PrimInt + Default + Hash + Send + Sync> Word for W {}

/// The pairings that one key stands for.
pub trait Pairings: Pairing + Default + Ord + Hash + Send + Sync {
    type Word: Word;

    fn states(self) -> usize;

    /// Where each state goes in a move that ends in `after`; `None` if each keeps its place.
    fn routes(self, after: Self, at: u32, atlas: &Atlas) -> Option<&Routes>;
}

impl<W: Word> Pairings for Ends<W> {
    type Word = W;

    fn states(self) -> usize {
        1
    }

    fn routes(self, _: Self, _: u32, _: &Atlas) -> Option<&Routes> {
        None
    }
}

/// Every way to pair the ends of so many paths, in the order of their [`Ends`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AllPairings {
    paths: u8,
}

const MOST_PATHS: usize = 16;

const CATALAN: [usize; MOST_PATHS + 1] = {
    let mut numbers = [1; MOST_PATHS + 1];
    let mut n = 1;
    while n <= MOST_PATHS {
        numbers[n] = numbers[n - 1] * (4 * n - 2) / (n + 1);
        n += 1;
    }
    numbers
};

impl Pairing for AllPairings {
    fn with_path(self, _: u32) -> Self {
        AllPairings { paths: self.paths + 1 }
    }

    /// With other paths open, the pairings in which the join would close a loop have no route.
    fn join(self, _: u32) -> (Self, Event) {
        let paths = self.paths - 1;
        (AllPairings { paths }, if paths == 0 { Event::Closed } else { Event::Visited })
    }

    fn is_empty(self) -> bool {
        self.paths == 0
    }
}

impl Pairings for AllPairings {
    type Word = u32;

    fn states(self) -> usize {
        CATALAN[usize::from(self.paths)]
    }

    #[inline]
    fn routes(self, after: Self, at: u32, atlas: &Atlas) -> Option<&Routes> {
        let is_plain = self == after || self.is_empty() || after.is_empty();
        (!is_plain).then(|| atlas.routes(self.paths.min(after.paths).into(), at, after < self))
    }
}

/// The routes of the moves that start or join a path, each worked out on first use.
pub struct Atlas {
    /// By the paths on the side of the move that has fewer, the place of the move, and its kind.
    routes: Vec<Vec<[OnceLock<Box<Routes>>; 2]>>,
}

impl Atlas {
    /// For keys of up to so many paths.
    pub fn new(paths: usize) -> Atlas {
        let places = |fewer| (0..=2 * fewer).map(|_| Default::default()).collect();
        Atlas { routes: (0..paths).map(places).collect() }
    }

    /// The most that it can come to hold.
    pub fn bytes(paths: usize) -> usize {
        let routes = (0..paths).map(|fewer| {
            ((2 * fewer + 3) * (CATALAN[fewer] + CATALAN[fewer + 1]))
                .saturating_mul(size_of::<[u32; 2]>())
        });
        routes.fold(0, usize::saturating_add)
    }

    fn routes(&self, fewer: usize, at: u32, joins: bool) -> &Routes {
        self.routes[fewer][at as usize][usize::from(joins)].get_or_init(|| {
            let (before, after) = if joins { (fewer + 1, fewer) } else { (fewer, fewer + 1) };
            let (plugs, after) = (if joins { 0b11 } else { 0b00 }, all_ends(after));
            let route = |(from, ends)| {
                let (next, event) = Frontier { plugs, ends }.pass(0, at, !joins)?;
                let to = after.binary_search(&next.ends).expect("the brackets balance");
                (event != Event::Closed).then_some([from, to as u32])
            };
            let mut routes: Box<Routes> = (0..).zip(all_ends(before)).filter_map(route).collect();
            routes.sort_unstable_by_key(|&[from, to]| (to, from));
            routes
        })
    }
}

/// Every pairing of so many paths, in rising order.
fn all_ends(paths: usize) -> Vec<Ends<u32>> {
    /// Chooses the brackets below bit `left`, where those above have `unopened` closers.
    fn extend(word: u32, left: u32, unopened: u32, all: &mut Vec<Ends<u32>>) {
        let Some(next) = left.checked_sub(1) else { return all.push(Ends(word)) };
        if unopened < next {
            extend(word, next, unopened + 1, all);
        }
        if unopened > 0 {
            extend(word | 1 << next, next, unopened - 1, all);
        }
    }
    let mut all = Vec::with_capacity(CATALAN[paths]);
    extend(0, 2 * paths as u32, 0, &mut all);
    all
}

/// The frontier before some post. The plug on that post's left is kept apart from the others, so
/// that a new row changes nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key<P: Pairings> {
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

/// One way to pass a post.
pub struct Move<P: Pairings> {
    pub to: Key<P>,
    /// The number of ends before the post.
    pub at: u32,
    pub visits: bool,
}

impl<P: Pairings> Key<P> {
    pub fn finished() -> Key<P> {
        Key { flags: FINISHED, ..Key::default() }
    }

    /// Whether the post in this column has the wall on its left, and the one above it.
    pub fn arrivals(self, col: u32) -> [bool; 2] {
        [self.flags & ACROSS != 0, has_bit(self.downs, col)]
    }

    /// Passes a post, with or without the wall below it. `None` if that breaks a rule.
    #[inline(always)]
    pub fn pass(self, step: &PostStep, col: u32, down: bool) -> Option<Move<P>> {
        let [left, up] = self.arrivals(col).map(u32::from);
        let plugs = left | up << 1;
        let beside = u32::from(has_bit(self.downs << 1, col));
        let owes = step.admits(beside | plugs << 1, has_bit(self.owed, col), down)?;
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
        let to = Key { downs, owed, flags, pairings: after.ends };
        Some(Move { to, at, visits: event != Event::Missed })
    }

    /// One of `batches`, chosen by what passing the posts in `cols` cannot change.
    #[inline]
    pub fn batch(self, cols: &Range<u32>, batches: usize) -> usize {
        let passed = bits_below::<P::Word>(cols.end) ^ bits_below(cols.start);
        let fixed = (self.downs & !passed, self.owed & !(passed | passed >> 1));
        let hash = FxBuildHasher.hash_one(fixed).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (((hash >> 32) * batches as u64) >> 32) as usize
    }
}
