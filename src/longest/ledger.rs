//! An upper bound from cores, as MaxSAT solvers find it (OLL: Andres, Kaufmann, Matheis and Schaub,
//! 2012; Morgado, Dodaro and Marques-Silva, 2014).
//!
//! The ledger *wishes* every post visited. A *core* is a set of wishes that cannot all come true, so
//! it costs one post. Its wishes give way to one new wish, that no more than one of them fails; when
//! that is in a core in turn, no more than two; and so on. Each core lowers the bound, and a loop
//! that grants every wish meets it.
//!
//! Every wish has a *home* on the board, so that a search can take on just those of one window.

use std::collections::{BTreeMap, BTreeSet};

use super::clusters::Clusters;
use crate::grid::{Grid, Parity, PostId, Topology, Window, even};
use crate::search::{Inference, Journal, Line, Lit, Search, Totalizer, post_of, visited};

/// Which posts a ledger counts. Cores are small for one and large for another, and only trying
/// tells which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posts {
    /// A loop alternates colours, so each of these stands for two walls.
    OfColour(usize),
    All,
}

impl Posts {
    /// The ways to count that are sound.
    pub fn each(parity: Parity) -> &'static [Posts] {
        match parity {
            Parity::Even => &[Posts::OfColour(0), Posts::OfColour(1), Posts::All],
            Parity::Any => &[Posts::All],
        }
    }

    /// For a proof: that a loop which is long enough visits so many of these posts. For each colour
    /// it is given, under the colour's number; where there are no colours, all have colour 0.
    pub fn quota(self, parity: Parity, journal: &mut Journal) -> Line {
        let mut given = |colour: usize| journal.add(Inference::Given(colour as u32), &[], &[]);
        match (self, parity) {
            (Posts::OfColour(colour), _) => given(colour),
            (Posts::All, Parity::Any) => given(0),
            (Posts::All, Parity::Even) => {
                let both = [0, 1].map(given);
                journal.add(Inference::Sum, &[], &both)
            }
        }
    }
}

/// A wish that no more than so many of a core's wishes fail.
#[derive(Clone, Copy)]
struct Allowance {
    counter: usize,
    most: usize,
    /// The middle of the core.
    home: PostId,
    /// One of the posts that it counts.
    member: PostId,
}

pub struct Ledger<T> {
    layout: T,
    /// The wishes in hand, and the others by their homes.
    pub wishes: Vec<Lit>,
    shelved: BTreeSet<(PostId, Lit)>,
    counted: Posts,
    /// The most counted posts that a loop can visit, by the cores so far.
    posts: usize,
    walls_per_post: usize,
    counters: Vec<Totalizer>,
    allowances: BTreeMap<Lit, Allowance>,
    /// Cores whose wishes are withdrawn and not yet replaced. Putting that off finds disjoint cores
    /// first, which are the small ones (Berg and Järvisalo, 2017).
    unrelaxed: Vec<Vec<Lit>>,
    /// The failures that were cores by themselves.
    lone: Vec<Lit>,
    is_hardened: bool,
    pub clusters: Clusters,
}

impl<T: Topology> Ledger<T> {
    pub fn new(grid: &Grid<T>, posts: Posts) -> Self {
        let counts =
            |post| posts == Posts::All || posts == Posts::OfColour(grid.layout.colour(post));
        let live = grid.layout.posts().filter(|&post| counts(post) && grid.is_live(post));
        let wishes: Vec<_> = live.map(visited).collect();
        Ledger {
            counted: posts,
            posts: wishes.len(),
            wishes,
            layout: grid.layout,
            shelved: BTreeSet::new(),
            walls_per_post: if posts == Posts::All { 1 } else { even::length_with(1) },
            counters: Vec::new(),
            allowances: BTreeMap::new(),
            unrelaxed: Vec::new(),
            lone: Vec::new(),
            is_hardened: false,
            clusters: Clusters::new(grid.layout),
        }
    }

    /// No loop that the search still admits is longer.
    pub fn bound(&self) -> usize {
        self.posts * self.walls_per_post
    }

    /// Takes in hand the wishes whose homes are in the window, and no others.
    pub fn turn_to(&mut self, window: Window) {
        for wish in std::mem::take(&mut self.wishes) {
            self.shelved.insert((self.home(wish), wish));
        }
        for [first, last] in
            window.row_ends(self.layout.squares().expect("only squares have windows"))
        {
            let row = (first, Lit::default())..=(last, Lit::LAST);
            self.wishes.extend(self.shelved.extract_if(row, |_| true).map(|(_, wish)| wish));
        }
    }

    fn home(&self, wish: Lit) -> PostId {
        self.allowances.get(&wish).map_or_else(|| post_of(wish.var()), |allowance| allowance.home)
    }

    fn middle(&self, core: &[Lit]) -> PostId {
        let Some(layout) = self.layout.squares() else { return self.home(core[0]) };
        let homes = core.iter().map(|&wish| layout.post(self.home(wish)));
        let [rows, cols] = homes.fold([0; 2], |[rows, cols], at| [rows + at.row, cols + at.col]);
        layout.post_at(rows / core.len(), cols / core.len())
    }

    /// Books a core of the wishes in hand, which must be sorted. An empty one admits no loop at all.
    pub fn book(&mut self, core: Vec<Lit>) {
        self.posts = if core.is_empty() { 0 } else { self.posts.saturating_sub(1) };
        self.wishes.retain(|wish| core.binary_search(wish).is_err());
        self.clusters.add(core.iter().map(|&wish| member(&self.allowances, wish)));
        self.unrelaxed.push(core);
    }

    /// Replaces the wishes of the cores booked so far. False if there were none.
    pub fn relax(&mut self, search: &mut Search<T>) -> bool {
        let has_cores = !self.unrelaxed.is_empty();
        for core in std::mem::take(&mut self.unrelaxed) {
            let failures: Vec<Lit> = core.iter().map(|&wish| !wish).collect();
            search.add_clause(&failures);
            let home =
                (core.len() > 1).then(|| (self.middle(&core), member(&self.allowances, core[0])));
            for wish in &core {
                if let Some(old) = self.allowances.remove(wish) {
                    self.allow(Allowance { most: old.most + 1, ..old }, search);
                }
            }
            if let Some((home, member)) = home {
                self.counters.push(Totalizer::new(&failures));
                self.allow(
                    Allowance { counter: self.counters.len() - 1, most: 1, home, member },
                    search,
                );
            } else {
                self.lone.extend(failures);
            }
        }
        has_cores
    }

    fn allow(&mut self, allowance: Allowance, search: &mut Search<T>) {
        if let Some(more) = self.counters[allowance.counter].more_than(allowance.most, search) {
            self.wishes.push(!more);
            self.allowances.insert(!more, allowance);
        }
    }

    /// Once a loop of `shortest` walls could not afford to fail one wish, they all become facts.
    pub fn harden(&mut self, shortest: usize, search: &mut Search<T>) {
        if !self.is_hardened && self.bound() < shortest + self.walls_per_post {
            self.is_hardened = true;
            self.relax(search);
            let shelved = self.shelved.iter().map(|(_, wish)| wish);
            let balance = search.journal().map(|journal| self.balance(journal));
            for &wish in self.wishes.iter().chain(shelved) {
                search.journal().zip(balance).map(|(journal, it)| journal.justify(&[wish], it));
                search.add_clause(&[wish]);
            }
        }
    }

    /// For a proof: the cores, added to the [`quota`](Posts::quota). The sum says how few of the
    /// present wishes may fail, and is absurd once the bound is too low.
    pub fn balance(&self, journal: &mut Journal) -> Line {
        let mut lines = Vec::from_iter(self.counters.iter().map(|it| it.surplus(journal)));
        let unrelaxed = self.unrelaxed.iter().map(|core| core.iter().map(|&wish| !wish).collect());
        for failures in self.lone.iter().map(|&failure| vec![failure]).chain(unrelaxed) {
            lines.push(journal.find(&failures).expect("each core has its line"));
        }
        lines.push(self.counted.quota(self.layout.parity(), journal));
        journal.add(Inference::Sum, &[], &lines)
    }
}

fn member(allowances: &BTreeMap<Lit, Allowance>, wish: Lit) -> PostId {
    allowances.get(&wish).map_or_else(|| post_of(wish.var()), |allowance| allowance.member)
}
