//! The two ways to hold pairings.
//!
//! Values are kept in *blocks*, each under a `BlockKey`. Where clues leave few states, a key names one
//! pairing ([`Ends`]) and its block is one state. Where they leave most, a key stands for
//! [`AllPairings`] of its plugs, and the block is a dense array in which a pairing's place is its
//! rank (after Iwashita, Nakazawa, Kawahara, Uno and Minato, 2013). Then keys, clues and hashing
//! cost once a block, a path that runs on adds one whole block to another, and the other moves
//! follow [`Atlas`] tables that all blocks share.

use std::hash::Hash;
use std::sync::OnceLock;

use num_traits::PrimInt;

use crate::sweep::frontier::{Ends, Event, Frontier, Pairing};

/// A word with a bit for each column of posts, and two to spare.
pub trait Word: PrimInt + Default + Hash + Send + Sync {}

impl<W: PrimInt + Default + Hash + Send + Sync> Word for W {}

/// `[from, to]` for each state of one block that leads to a state of another, in the order of `to`.
pub type Routes = [[u32; 2]];

/// The pairings that one key stands for.
pub trait Pairings: Pairing + Default + Ord + Hash + Send + Sync {
    type Word: Word;

    /// Whether a block may have more than one state.
    const IS_DENSE: bool = false;

    fn states(self) -> usize {
        1
    }

    /// Where each state goes in a move that ends in `after`; `None` if each keeps its place.
    fn routes(self, _after: Self, _at: u32, _atlas: &Atlas) -> Option<&Routes> {
        None
    }
}

impl<W: Word> Pairings for Ends<W> {
    type Word = W;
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

    const IS_DENSE: bool = true;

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
