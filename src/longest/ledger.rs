//! An upper bound from cores, as MaxSAT solvers find it (OLL: Andres, Kaufmann, Matheis and Schaub,
//! 2012; Morgado, Dodaro and Marques-Silva, 2014).
//!
//! The ledger *wishes* every post visited. A *core* is a set of wishes that cannot all come true, so
//! it costs one post. Its wishes give way to one new wish, that no more than one of them fails; when
//! that is in a core in turn, no more than two; and so on. Each core lowers the bound, and a loop
//! that grants every wish meets it.

use std::collections::BTreeMap;

use crate::board::grid::{Grid, colour};
use crate::search::{Counter, Lit, Search, visited};

/// Which posts a ledger counts. Cores are small for one and large for another, and only trying
/// tells which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posts {
    /// A loop alternates colours, so each of these stands for two walls.
    OfColour(usize),
    All,
}

pub struct Ledger {
    pub wishes: Vec<Lit>,
    /// The most counted posts that a loop can visit, by the cores so far.
    posts: usize,
    walls_per_post: usize,
    counters: Vec<Counter>,
    /// For each wish that bounds a counter: the counter's index, and the most that it allows.
    allowances: BTreeMap<Lit, (usize, usize)>,
    /// Cores whose wishes are withdrawn and not yet replaced. Putting that off finds disjoint cores
    /// first, which are the small ones (Berg and Järvisalo, 2017).
    unrelaxed: Vec<Vec<Lit>>,
    is_hardened: bool,
}

impl Ledger {
    pub fn new(grid: &Grid, posts: Posts) -> Ledger {
        let counts = |post| posts == Posts::All || posts == Posts::OfColour(colour(post));
        let live = grid.layout.posts().filter(|&post| counts(post) && grid.is_live(post));
        let wishes: Vec<_> = live.map(visited).collect();
        Ledger {
            posts: wishes.len(),
            wishes,
            walls_per_post: if posts == Posts::All { 1 } else { 2 },
            counters: Vec::new(),
            allowances: BTreeMap::new(),
            unrelaxed: Vec::new(),
            is_hardened: false,
        }
    }

    /// No loop that the search still admits is longer.
    pub fn bound(&self) -> usize {
        self.posts * self.walls_per_post
    }

    /// Books a core of its wishes, which must be sorted. An empty one admits no loop at all.
    pub fn book(&mut self, core: Vec<Lit>) {
        self.posts = if core.is_empty() { 0 } else { self.posts.saturating_sub(1) };
        self.wishes.retain(|wish| core.binary_search(wish).is_err());
        self.unrelaxed.push(core);
    }

    /// Replaces the wishes of the cores booked so far.
    pub fn relax(&mut self, search: &mut Search) {
        for core in std::mem::take(&mut self.unrelaxed) {
            let failures: Vec<Lit> = core.iter().map(|&wish| !wish).collect();
            search.kernel.add_clause(&failures);
            for wish in &core {
                if let Some((counter, most)) = self.allowances.remove(wish) {
                    self.allow(counter, most + 1, search);
                }
            }
            if failures.len() > 1 {
                self.counters.push(Counter::new(&failures));
                self.allow(self.counters.len() - 1, 1, search);
            }
        }
    }

    fn allow(&mut self, counter: usize, most: usize, search: &mut Search) {
        if let Some(more) = self.counters[counter].more_than(most, &mut search.kernel) {
            self.wishes.push(!more);
            self.allowances.insert(!more, (counter, most));
        }
    }

    /// Once a loop of `shortest` walls could not afford to fail one wish, they all become facts.
    pub fn harden(&mut self, shortest: usize, search: &mut Search) {
        if !self.is_hardened && self.bound() < shortest + self.walls_per_post {
            self.is_hardened = true;
            self.relax(search);
            self.wishes.iter().for_each(|&wish| search.kernel.add_clause(&[wish]));
        }
    }
}
