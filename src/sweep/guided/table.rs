//! The least that the rest of the board costs from each frontier, however many loops that makes.
//!
//! A table is a matrix of moving halves by resting ones. It is worked out backwards a leg at a time,
//! and 32 resting halves at a time: a *bundle*, which fits the cache and needs no other. The two legs
//! of a row exchange moving and resting, so a bundle begins by transposing its share of the next table.

use std::ops::Range;

use fearless_simd::Level;

use super::chart::{Chart, Toll};
use super::graph::{Graph, Leg};
use super::lanes::{self, LANES, Lanes};
use crate::budget::{Budget, Lease, Stop, crew};

/// Up to 32 resting halves of one graph.
#[derive(Clone)]
pub struct Bundle<'l> {
    pub graph: &'l Graph,
    pub lanes: Range<usize>,
}

pub fn bundles(leg: &Leg) -> impl Iterator<Item = Bundle<'_>> {
    leg.graphs.iter().flat_map(|graph| {
        let from =
            move |lane: usize| Bundle { graph, lanes: lane..graph.lanes.end.min(lane + LANES) };
        graph.lanes.clone().step_by(LANES).map(from)
    })
}

/// For the start of one leg: each bundle's lanes, for each of its starts.
pub struct TollTable<'a> {
    bundles: Vec<Vec<Lanes>>,
    _memory: Lease<'a>,
}

/// A leg, and what is known of the board after it.
#[derive(Clone, Copy)]
pub struct LegView<'s> {
    pub chart: &'s Chart,
    pub leg: &'s Leg,
    /// `None` after the last leg.
    pub next: Option<(&'s Leg, &'s TollTable<'s>)>,
}

impl<'a> TollTable<'a> {
    pub fn new(view: LegView, budget: &Budget<'a>) -> Result<TollTable<'a>, Stop> {
        let mut memory = budget.memory();
        let vectors: usize = bundles(view.leg).map(|bundle| bundle.graph.starts.len()).sum();
        memory.resize(vectors * size_of::<Lanes>())?;
        let mut table = vec![Vec::new(); bundles(view.leg).count()];
        let jobs = bundles(view.leg).zip(&mut table).collect();
        crew::share(
            budget,
            jobs,
            || Sheets::new(budget),
            |sheets, (bundle, column)| {
                budget.check()?;
                sheets.prepare(view.leg, 2)?;
                sheets.load(view, &bundle, 0);
                for post in (0..view.leg.posts.len()).rev() {
                    sheets.relax(view, &bundle, post, [1, 0]);
                    sheets.sheets.swap(0, 1);
                }
                *column = sheets.sheets[0][1..=bundle.graph.starts.len()].to_vec();
                Ok(())
            },
        )?;
        Ok(TollTable { bundles: table, _memory: memory })
    }

    /// Of the first leg's table: the least that the whole board costs.
    pub fn origin(&self) -> Toll {
        self.bundles[0][0].0[0]
    }
}

/// The vectors that are worked out for a leg's table: a measure of time that does not vary.
pub fn work(leg: &Leg) -> usize {
    bundles(leg).map(|bundle| bundle.graph.nodes()).sum()
}

/// One thread's room for a bundle. A *sheet* has the lanes of each node at one post.
pub struct Sheets<'a> {
    sheets: Vec<Vec<Lanes>>,
    level: Level,
    memory: Lease<'a>,
}

impl<'a> Sheets<'a> {
    pub fn new(budget: &Budget<'a>) -> Sheets<'a> {
        Sheets { sheets: Vec::new(), level: Level::new(), memory: budget.memory() }
    }

    /// Works out a bundle at every post but the first. See [`after`](Self::after).
    pub fn fill(&mut self, view: LegView, bundle: &Bundle) -> Result<(), Stop> {
        let posts = view.leg.posts.len();
        self.prepare(view.leg, posts)?;
        self.load(view, bundle, posts - 1);
        (1..posts).rev().for_each(|post| self.relax(view, bundle, post, [post - 1, post]));
        Ok(())
    }

    /// What the rest costs after one of the leg's posts, for each edge's target.
    pub fn after(&self, post: usize) -> &[Lanes] {
        &self.sheets[post]
    }

    fn prepare(&mut self, leg: &Leg, count: usize) -> Result<(), Stop> {
        if self.sheets.is_empty() {
            // The dead end comes first, and a transposed square may overhang the last node.
            let length = 1 + leg.layer_sizes().fold(leg.ends + LANES, usize::max);
            self.memory.resize(count * length * size_of::<Lanes>())?;
            self.sheets.resize_with(count, || vec![Lanes::NEVER; length]);
        }
        Ok(())
    }

    /// Puts the costs from the leg's ends on a sheet. Ends that the bundle cannot reach keep rubbish.
    fn load(&mut self, view: LegView, bundle: &Bundle, sheet: usize) {
        let sheet = &mut self.sheets[sheet][1..];
        let Some((next, table)) = view.next else { return sheet.fill(Lanes([0; LANES])) };
        for (Bundle { graph, lanes: ends }, column) in bundles(next).zip(&table.bundles) {
            // The bundle's lanes are of one class, so they are all starts of this graph, or none is.
            if graph.starts.contains(&bundle.lanes.start) {
                let rows = &column[bundle.lanes.start - graph.starts.start..];
                let rows = std::array::from_fn(|lane| rows.get(lane).unwrap_or(&Lanes::NEVER));
                let square = sheet[ends.start..].first_chunk_mut().expect("a sheet has room");
                lanes::transpose(self.level, &rows, square);
            }
        }
    }

    /// Works out one sheet from the other, across one of the leg's posts.
    fn relax(&mut self, view: LegView, bundle: &Bundle, post: usize, sheets: [usize; 2]) {
        let [before, after] = self.sheets.get_disjoint_mut(sheets).expect("the sheets differ");
        let tolls = &view.chart.gates[view.leg.posts.start + post].tolls;
        lanes::relax(self.level, &bundle.graph.layers[post], tolls, after, &mut before[1..]);
    }
}
