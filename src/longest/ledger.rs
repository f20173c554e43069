//! An upper bound from cores, as MaxSAT solvers find it (OLL: Andres, Kaufmann, Matheis and Schaub,
//! 2012; Morgado, Dodaro and Marques-Silva, 2014).
//!
//! The ledger *wishes* every post visited. A *core* is a set of wishes that cannot all come true, so
//! it costs one post. Its wishes give way to one new wish, that no more than one of them fails; when
//! that is in a core in turn, no more than two; and so on. Each core lowers the bound, and a loop
//! that grants every wish meets it.
//!
//! Wishes may differ in *weight*. A core then costs the least of its weights, and the heavier wishes
//! stay with what is left of theirs.
//!
//! Every wish has a *home* on the board, so that a search can take on just those of one window.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;

use super::clusters::Clusters;
use super::cover::Rates;
use crate::grid::{Grid, Parity, PostId, Topology, Window, even};
use crate::search::{Inference, Journal, Line, Lit, Search, Totalizer, drawn, post_of, visited};

/// Which posts a ledger counts. Cores are small for one and large for another, and only trying
/// tells which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posts<'a> {
    /// A loop alternates colours, so each of these stands for two walls.
    OfColour(usize),
    All,
    /// Posts and walls, by weight.
    Rated(&'a Rates),
}

impl Posts<'_> {
    /// The number under which a proof is given that the rates count twice the posts, or more.
    pub const RATED: u32 = 2;

    /// The ways to count that are sound, and need no rates.
    pub fn each(parity: Parity) -> &'static [Posts<'static>] {
        match parity {
            Parity::Even => &[Posts::OfColour(0), Posts::OfColour(1), Posts::All],
            Parity::Any => &[Posts::All],
        }
    }

    /// What a weight of 1 stands for, in halves of a wall.
    fn unit(self) -> usize {
        match self {
            Posts::OfColour(_) => 2 * even::length_with(1),
            Posts::All => 2,
            Posts::Rated(_) => 1,
        }
    }

    /// The numbers under which a proof is given that a loop which is long enough counts so much. Each
    /// colour has its own; where there are none, all posts have colour 0.
    pub fn givens(self, parity: Parity) -> &'static [u32] {
        match (self, parity) {
            (Posts::OfColour(0), _) | (Posts::All, Parity::Any) => &[0],
            (Posts::OfColour(_), _) => &[1],
            (Posts::All, Parity::Even) => &[0, 1],
            (Posts::Rated(_), Parity::Any) => &[0, 0, Posts::RATED],
            (Posts::Rated(_), Parity::Even) => &[0, 0, 1, 1, Posts::RATED],
        }
    }
}

/// For a proof: the sum of some [givens](Posts::givens).
pub fn quota(givens: &[u32], journal: &mut Journal) -> Line {
    let given = |&number: &u32| journal.add(Inference::Given(number), &[], &[]);
    match Vec::from_iter(givens.iter().map(given))[..] {
        [only] => only,
        ref all => journal.add(Inference::Sum, &[], all),
    }
}

/// A core that has been booked, and what it cost.
struct Core {
    wishes: Vec<Lit>,
    weight: usize,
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
    /// The wishes that weigh more than 1.
    weights: BTreeMap<Lit, usize>,
    /// The most weight that a loop can have, by the cores so far; and the halves of a wall in each 1.
    total: usize,
    unit: usize,
    givens: &'static [u32],
    /// Each with the weight of its core.
    counters: Vec<(Totalizer, usize)>,
    allowances: BTreeMap<Lit, Allowance>,
    /// Cores whose wishes are withdrawn and not yet replaced. Putting that off finds disjoint cores
    /// first, which are the small ones (Berg and Järvisalo, 2017).
    unrelaxed: Vec<Core>,
    /// The wishes of those that have no weight left.
    spent: Vec<Lit>,
    /// The cores of one wish.
    lone: Vec<Core>,
    /// The wishes that weigh more have become facts.
    slack: usize,
    pub clusters: Clusters,
}

impl<T: Topology> Ledger<T> {
    pub fn new(grid: &Grid<T>, posts: Posts) -> Self {
        let layout = grid.layout;
        let mut ledger = Ledger {
            layout,
            wishes: Vec::new(),
            shelved: BTreeSet::new(),
            weights: BTreeMap::new(),
            total: 0,
            unit: posts.unit(),
            givens: posts.givens(layout.parity()),
            counters: Vec::new(),
            allowances: BTreeMap::new(),
            unrelaxed: Vec::new(),
            spent: Vec::new(),
            lone: Vec::new(),
            slack: 1,
            clusters: Clusters::new(layout),
        };
        for post in layout.posts().filter(|&post| grid.is_live(post)) {
            let weight = match posts {
                Posts::OfColour(colour) => usize::from(layout.colour(post) == colour),
                Posts::All => 1,
                Posts::Rated(rates) => 2 * usize::from(rates[post]),
            };
            ledger.wish(visited(post), weight);
            ledger.total += weight;
        }
        if let Posts::Rated(rates) = posts {
            for wall in layout.wall_ids().filter(|&wall| grid.is_possible(wall)) {
                let ends =
                    usize::from(layout.ends(wall).map(|post| rates[post]).iter().sum::<u8>());
                ledger.wish(drawn(wall).is(ends < 2), ends.abs_diff(2));
                ledger.total += 2_usize.saturating_sub(ends);
            }
        }
        ledger.slack = ledger.weights.values().copied().max().unwrap_or(1);
        ledger
    }

    fn wish(&mut self, wish: Lit, weight: usize) {
        self.wishes.extend((weight > 0).then_some(wish));
        self.weights.extend((weight > 1).then_some((wish, weight)));
    }

    fn weight(&self, wish: Lit) -> usize {
        self.weights.get(&wish).copied().unwrap_or(1)
    }

    /// No loop that the search still admits is longer.
    pub fn bound(&self) -> usize {
        self.total * self.unit / 2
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
        let weight = core.iter().map(|&wish| self.weight(wish)).min().unwrap_or(self.total);
        self.total = self.total.saturating_sub(weight);
        let first = self.spent.len();
        for &wish in &core {
            let left = self.weights.remove(&wish).unwrap_or(1) - weight;
            self.weights.extend((left > 1).then_some((wish, left)));
            self.spent.extend((left == 0).then_some(wish));
        }
        self.wishes.retain(|wish| self.spent[first..].binary_search(wish).is_err());
        self.clusters.add(core.iter().map(|&wish| member(&self.allowances, wish)));
        self.unrelaxed.push(Core { wishes: core, weight });
    }

    /// Replaces the wishes of the cores booked so far. False if there were none.
    pub fn relax(&mut self, search: &mut Search<T>) -> bool {
        let has_cores = !self.unrelaxed.is_empty();
        for core in std::mem::take(&mut self.unrelaxed) {
            let failures = core.failures();
            search.add_clause(&failures);
            if let [first, _, ..] = core.wishes[..] {
                let (home, member) = (self.middle(&core.wishes), member(&self.allowances, first));
                self.counters.push((Totalizer::new(&failures), core.weight));
                let counter = self.counters.len() - 1;
                self.allow(Allowance { counter, most: 1, home, member }, search);
            } else {
                self.lone.push(core);
            }
        }
        for wish in std::mem::take(&mut self.spent) {
            if let Some(old) = self.allowances.remove(&wish) {
                self.allow(Allowance { most: old.most + 1, ..old }, search);
            }
        }
        has_cores
    }

    fn allow(&mut self, allowance: Allowance, search: &mut Search<T>) {
        let (counter, weight) = &mut self.counters[allowance.counter];
        if let (Some(more), weight) = (counter.more_than(allowance.most, search), *weight) {
            self.wish(!more, weight);
            self.allowances.insert(!more, allowance);
        }
    }

    /// The wishes that a loop of `shortest` walls could not afford to fail become facts.
    pub fn harden(&mut self, shortest: usize, search: &mut Search<T>) {
        let slack = (self.total * self.unit).saturating_sub(2 * shortest) / self.unit;
        if slack < self.slack {
            self.slack = slack;
            self.relax(search);
            let all = self.wishes.iter().chain(self.shelved.iter().map(|(_, wish)| wish));
            let balance = search.journal().map(|journal| self.balance(journal));
            for &wish in all.filter(|&&wish| self.weight(wish) > slack) {
                search.journal().zip(balance).map(|(journal, it)| journal.justify(&[wish], it));
                search.add_clause(&[wish]);
            }
        }
    }

    /// For a proof: the cores, each as often as it weighs, added to the [`quota`]. The sum says how
    /// few of the present wishes may fail, and is absurd once the bound is too low.
    pub fn balance(&self, journal: &mut Journal) -> Line {
        let mut lines = Vec::new();
        for (counter, weight) in &self.counters {
            lines.extend(repeat_n(counter.surplus(journal), *weight));
        }
        for core in self.lone.iter().chain(&self.unrelaxed) {
            let line = journal.find(&core.failures()).expect("each core has its line");
            lines.extend(repeat_n(line, core.weight));
        }
        lines.push(quota(self.givens, journal));
        journal.add(Inference::Sum, &[], &lines)
    }
}

impl Core {
    fn failures(&self) -> Vec<Lit> {
        self.wishes.iter().map(|&wish| !wish).collect()
    }
}

fn member(allowances: &BTreeMap<Lit, Allowance>, wish: Lit) -> PostId {
    allowances.get(&wish).map_or_else(|| post_of(wish.var()), |allowance| allowance.member)
}
