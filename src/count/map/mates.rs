//! A state on a map, and what passing a post makes of it.
//!
//! A frontier with gaps in it is no single line, so brackets cannot pair its ends. Each end names
//! its *mate* instead, as in Knuth's Simpath. A state is a field for each slot of the route:
//!
//! ```text
//! │ posts: FREE, FULL, or END + the slot of the mate │ clues: the walls still needed │ closed │
//! ```
//!
//! A loop that closes has visited the `FULL` posts, which are not yet passed. Where lengths are told
//! apart, its state lives on until they are, with the last field set.

use std::hash::Hash;

use super::route::{Exit, Route, Slot, Station, Tally};

/// No wall has come to the post, or no post has the slot.
const FREE: u32 = 0;
/// Two have.
const FULL: u32 = 1;
const END: u32 = 2;

/// The words of a state: an array where the frontier is narrow, for then it stays in registers.
pub trait Key: Clone + Eq + Hash + AsRef<[u64]> {
    fn of(words: &[u64]) -> Self;

    fn word(&mut self, index: usize) -> &mut u64;
}

impl<const WORDS: usize> Key for [u64; WORDS] {
    #[inline(always)]
    fn of(words: &[u64]) -> Self {
        std::array::from_fn(|index| words[index])
    }

    #[inline(always)]
    fn word(&mut self, index: usize) -> &mut u64 {
        &mut self[index % WORDS]
    }
}

impl Key for Box<[u64]> {
    fn of(words: &[u64]) -> Self {
        words.into()
    }

    fn word(&mut self, index: usize) -> &mut u64 {
        &mut self[index]
    }
}

/// What a state does at a post.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The exits drawn, where they are not `NO_EXIT`.
    exits: [u32; 2],
    pub visits: bool,
}

impl Choice {
    const NO_EXIT: u32 = u32::MAX;
    pub const MISS: Choice = Choice { exits: [Choice::NO_EXIT; 2], visits: false };

    #[inline(always)]
    pub fn exits(self) -> impl Iterator<Item = usize> {
        self.exits.into_iter().filter(|&exit| exit != Choice::NO_EXIT).map(|exit| exit as usize)
    }
}

/// Where a route's slots lie in a key.
pub struct Fields {
    /// Of one field. It divides 64.
    bits: u32,
    first_clue: Slot,
    closed: Option<Slot>,
    /// The key in which every post is `FULL`.
    all_full: Vec<u64>,
}

impl Fields {
    pub fn new(route: &Route, tells_lengths: bool) -> Fields {
        let most = (END + route.post_slots).saturating_sub(1).max(route.most_needed);
        let bits = (most.ilog2() + 1).next_power_of_two();
        let slots = route.post_slots + route.clue_slots;
        let words = (bits * (slots + u32::from(tells_lengths))).div_ceil(64).max(1);
        let closed = tells_lengths.then_some(slots);
        let mut fields =
            Fields { bits, first_clue: route.post_slots, closed, all_full: Vec::new() };
        let mut all_full: Box<[u64]> = vec![0; words as usize].into();
        (0..route.post_slots).for_each(|slot| fields.set(&mut all_full, slot, FULL));
        fields.all_full = all_full.into();
        fields
    }

    pub fn words(&self) -> usize {
        self.all_full.len()
    }

    /// Gives `go` each choice that a state has at a station, with the state that it leads to, or
    /// `None` for a finished loop.
    #[inline(always)]
    pub fn pass<K: Key>(
        &self,
        station: &Station,
        mut key: K,
        mut go: impl FnMut(Choice, Option<K>),
    ) {
        let Station { exits, drawn, .. } = station;
        let own = station.slot.map_or(FREE, |slot| self.take(&mut key, slot));
        let miss = Choice { visits: own == FULL, ..Choice::MISS };
        if let Some(closed) = self.closed.filter(|&slot| self.take(&mut key, slot) == 1) {
            let is_finished = key.as_ref().iter().all(|&word| word == 0);
            self.set(&mut key, closed, 1);
            return go(miss, (!is_finished).then_some(key));
        }
        for tally in station.tallies.iter().filter(|tally| tally.opening > 0) {
            self.set(&mut key, self.first_clue + tally.slot, tally.opening);
        }
        // A choice must have every exit that is drawn, and those come first.
        let firsts = 0..if *drawn == 0 { exits.len() } else { 1 };
        if own >= END {
            for first in firsts.filter(|_| *drawn <= 1) {
                let choice = Choice { exits: [first as u32, Choice::NO_EXIT], visits: true };
                let mut next = key.clone();
                if let Some(closes) = self.extend(&mut next, own - END, &exits[first]) {
                    self.arrive(station, next, closes, choice, &mut go);
                }
            }
            return;
        }
        if *drawn == 0 {
            self.arrive(station, key.clone(), false, miss, &mut go);
        }
        for first in firsts.filter(|_| own == FREE && *drawn <= 2) {
            let mut begun = key.clone();
            let Some(end) = self.enter(&mut begun, &exits[first]) else { continue };
            let seconds = if *drawn == 2 { &exits[..2] } else { exits };
            for (second, exit) in seconds.iter().enumerate().skip(first + 1) {
                let choice = Choice { exits: [first as u32, second as u32], visits: true };
                let mut next = begun.clone();
                if let Some(closes) = self.extend(&mut next, end, exit) {
                    self.arrive(station, next, closes, choice, &mut go);
                }
            }
        }
    }

    /// Draws an exit, and tells where the path through it now ends. That end's field is left stale.
    #[inline(always)]
    fn enter(&self, key: &mut impl Key, exit: &Exit) -> Option<Slot> {
        for slot in exit.clues.into_iter().flatten().map(|slot| self.first_clue + slot) {
            let needed = self.get(key, slot).checked_sub(1)?;
            self.set(key, slot, needed);
        }
        match self.get(key, exit.far) {
            FREE => Some(exit.far),
            FULL => None,
            mate => {
                self.set(key, exit.far, FULL);
                Some(mate - END)
            }
        }
    }

    /// Takes the path that comes from `end` on through an exit, and tells whether that closes it.
    #[inline(always)]
    fn extend(&self, key: &mut impl Key, end: Slot, exit: &Exit) -> Option<bool> {
        let other = self.enter(key, exit)?;
        if exit.far != end {
            self.set(key, end, END + other);
            self.set(key, other, END + end);
        }
        Some(exit.far == end)
    }

    /// Gives `go` the state that a choice has made, unless it plainly leads to no loop.
    #[inline(always)]
    fn arrive<K: Key>(
        &self,
        station: &Station,
        mut key: K,
        closes: bool,
        choice: Choice,
        go: &mut impl FnMut(Choice, Option<K>),
    ) {
        let can_be_met = |it: &Tally| self.get(&mut key, self.first_clue + it.slot) <= it.left;
        if !closes {
            if station.tallies.iter().all(can_be_met) {
                go(choice, Some(key));
            }
        } else if station.may_close && self.has_only_full_posts(&key) {
            self.closed.inspect(|&slot| self.set(&mut key, slot, 1));
            go(choice, self.closed.map(|_| key));
        }
    }

    /// So it has no path, and no clue that needs a wall.
    fn has_only_full_posts(&self, key: &impl Key) -> bool {
        key.as_ref().iter().zip(&self.all_full).all(|(word, full)| word & !full == 0)
    }

    #[inline(always)]
    fn get(&self, key: &mut impl Key, slot: Slot) -> u32 {
        let at = slot * self.bits;
        (*key.word(at as usize / 64) >> (at % 64) & self.mask()) as u32
    }

    #[inline(always)]
    fn set(&self, key: &mut impl Key, slot: Slot, value: u32) {
        let at = slot * self.bits;
        let word = key.word(at as usize / 64);
        *word = *word & !(self.mask() << (at % 64)) | u64::from(value) << (at % 64);
    }

    #[inline(always)]
    fn take(&self, key: &mut impl Key, slot: Slot) -> u32 {
        let value = self.get(key, slot);
        self.set(key, slot, FREE);
        value
    }

    #[inline(always)]
    fn mask(&self) -> u64 {
        (1 << self.bits) - 1
    }
}
