//! The frontiers without their pairings, as two small graphs in place of one vast one.
//!
//! Such a frontier is a shade for each column, and the debts. A *seam* column parts it into two
//! halves, which both know the seam's shade. While the sweep passes the posts of one half, the other
//! is at rest, and matters only by a bit or two at the seam: its *class*. So half a row, a *leg*, is
//! one small graph for each class, to be walked for every resting half of that class alike.
//!
//! ```text
//!   left leg    ● ● ● ○ ○ ┊ · · · ·      right leg    · · · · · ┊ ● ● ○ ○
//!               2^10 nodes  2^10 lanes                2^10 lanes  2^10 nodes
//! ```

use std::ops::Range;

use super::chart::{Chart, Gate, NEVER, Shading};
use crate::budget::{Budget, Lease, Stop};
use crate::sweep::state_set::{Keyed, StateSet};

/// Shades and debts. Between legs, bit `c + 1` is the shade in column `c`, and bit `32 + c` its debt.
/// Within a leg, the shades still in the row above lie one bit higher.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HalfFrontier(u64);

const DEBTS: usize = 32;

impl HalfFrontier {
    fn shading(self, col: usize, is_inside: bool) -> Shading {
        let bit = |index: usize| (self.0 << 1 >> index & 1) as u8;
        let [far, lower_left, upper_left, upper_right] = [0, 1, 2, 3].map(|index| bit(col + index));
        Shading(
            far << 4 | upper_left << 3 | upper_right << 2 | lower_left << 1 | u8::from(is_inside),
        )
    }

    /// Passes the post in column `col`; `None` if that breaks a rule.
    fn pass(self, col: usize, gate: &Gate, shading: Shading) -> Option<HalfFrontier> {
        let shade = u64::from(shading.0 & 1);
        let is_unpaid = gate.settles && self.0 >> (DEBTS + col) & 1 != shade;
        if is_unpaid || gate.tolls[shading.index()] == NEVER {
            return None;
        }
        let owed = gate.owes.map_or(0, |owes| u64::from(owes >> shading.index() & 1));
        let rest = self.0 & !(2 << col | 1 << (DEBTS + col));
        Some(HalfFrontier(rest | shade << (col + 1) | owed << (DEBTS + col - 1)))
    }

    /// With its shades seen as those of the row above.
    fn raised(self) -> HalfFrontier {
        HalfFrontier(self.0 + (self.0 & u64::from(u32::MAX)))
    }
}

impl Keyed for HalfFrontier {
    fn key(&self) -> u64 {
        self.0
    }
}

/// A shading, and the node that it leads to. Nodes count from 1, and 0 is the dead end.
#[derive(Clone, Copy)]
pub struct Edge(u32);

impl Edge {
    pub fn new(target: usize, shading: Shading) -> Edge {
        Edge((target as u32) << 5 | u32::from(shading.0))
    }

    pub fn target(self) -> usize {
        self.0 as usize >> 5
    }

    pub fn shading(self) -> Shading {
        Shading(self.0 as u8 & 31)
    }
}

/// A leg for one class of resting halves.
pub struct Graph {
    /// Those halves, among the ends of the leg before.
    pub lanes: Range<usize>,
    /// The halves that can move with them, among the ends of the leg before that.
    pub starts: Range<usize>,
    /// For each post, each node's edges: for the new cell outside, and inside.
    pub layers: Vec<Vec<[Edge; 2]>>,
}

impl Graph {
    pub fn nodes(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }
}

pub struct Leg {
    /// Its posts, as indices of [`Chart::gates`].
    pub posts: Range<usize>,
    pub graphs: Vec<Graph>,
    /// The number of halves in which it can end.
    pub ends: usize,
}

impl Leg {
    /// The number of nodes at each post of each graph.
    pub fn layer_sizes(&self) -> impl Iterator<Item = usize> {
        self.graphs.iter().flat_map(|graph| &graph.layers).map(Vec::len)
    }
}

/// Makes the legs one after another.
pub struct Surveyor<'a> {
    /// The left halves and the right ones so far, each sorted by class.
    halves: [Vec<HalfFrontier>; 2],
    seam: usize,
    nodes: StateSet<HalfFrontier>,
    memory: Lease<'a>,
    bytes: usize,
}

impl<'a> Surveyor<'a> {
    pub fn new(chart: &Chart, budget: &Budget<'a>) -> Surveyor<'a> {
        let (halves, seam) =
            ([vec![HalfFrontier(0)], vec![HalfFrontier(0)]], (chart.grid.layout.cols - 1) / 2);
        Surveyor { halves, seam, nodes: StateSet::default(), memory: budget.memory(), bytes: 0 }
    }

    /// The two legs of the next row. Debts are forgotten until the table after it has no more entries
    /// than `room`, from which they are then taken.
    pub fn row(&mut self, chart: &mut Chart, row: usize, room: &mut u64) -> Result<[Leg; 2], Stop> {
        let before = (self.halves.clone(), self.bytes);
        loop {
            let legs = [self.leg(chart, 2 * row)?, self.leg(chart, 2 * row + 1)?];
            // The halves of a frontier agree on the seam.
            let entries = legs[0].ends as u64 * legs[1].ends as u64 / 2;
            if entries <= *room || !chart.forget_debts(row, entries as f64 / *room as f64) {
                *room = room.saturating_sub(entries);
                return Ok(legs);
            }
            (self.halves, self.bytes) = before.clone();
        }
    }

    fn leg(&mut self, chart: &Chart, number: usize) -> Result<Leg, Stop> {
        let (layout, seam, row, side) = (chart.grid.layout, self.seam, number / 2, number % 2);
        let (is_left, first_post) = (side == 0, row * (layout.cols + 1));
        let cols = if is_left { 0..seam + 1 } else { seam + 1..layout.cols + 1 };
        // Both halves have the seam's shade. The right one holds its debt, and the left one the
        // shade beside it, which the right needs if the seam has a clue.
        let (shade, beside, debt) = (2 << seam, 1 << seam, 1 << (DEBTS + seam));
        let has_clue = chart.grid.clues[layout.cell_at(row, seam)].is_some();
        let class_bits = shade | if is_left { debt } else { beside * u64::from(has_clue) };
        let borrowed = if is_left { shade << 1 } else { beside };

        let (moving, resting) = (std::mem::take(&mut self.halves[side]), &self.halves[1 - side]);
        let classes: Vec<_> = resting
            .chunk_by(|a, b| (a.0 ^ b.0) & class_bits == 0)
            .map(|alike| (alike[0].0 & class_bits, alike.len()))
            .collect();
        let (mut graphs, mut ends_by_graph, mut lane) = (Vec::new(), Vec::new(), 0);
        for (class, count) in classes {
            // At the start of a row the halves agree on the seam; in the middle they are a row apart.
            let before = |bound: u64| moving.partition_point(|half| half.0 & shade < bound);
            let agreeing = before(class & shade)..before((class & shade) + 1);
            let starts = if is_left { agreeing } else { 0..moving.len() };
            let start = |half: &HalfFrontier| match is_left {
                true => HalfFrontier(half.0 | class).raised(),
                false => HalfFrontier(HalfFrontier(half.0 & !debt).raised().0 | class),
            };
            let mut halves: Vec<HalfFrontier> = moving[starts.clone()].iter().map(start).collect();
            let mut layers = Vec::new();
            for col in cols.clone() {
                let kept = if col + 1 == cols.end { !borrowed } else { !0 };
                layers.push(self.layer(&mut halves, col, &chart.gates[first_post + col], kept)?);
            }
            graphs.push(Graph { lanes: lane..lane + count, starts, layers });
            ends_by_graph.push(halves);
            lane += count;
        }
        let rank =
            |half: &HalfFrontier| (half.0 & shade, half.0 & if is_left { beside } else { debt });
        self.halves[side] = self.unite(&mut graphs, &ends_by_graph, rank);
        let posts = first_post + cols.start..first_post + cols.end;
        Ok(Leg { posts, graphs, ends: self.halves[side].len() })
    }

    /// The edges from `halves`, which become their successors with only the bits that are `kept`.
    fn layer(
        &mut self,
        halves: &mut Vec<HalfFrontier>,
        col: usize,
        gate: &Gate,
        kept: u64,
    ) -> Result<Vec<[Edge; 2]>, Stop> {
        self.bytes += halves.len() * size_of::<[Edge; 2]>();
        self.memory.resize(self.bytes + 4 * self.nodes.bytes_with(2 * halves.len()))?;
        self.nodes.reset(2 * halves.len());
        let mut edge = |half: HalfFrontier, is_inside| {
            let shading = half.shading(col, is_inside);
            let next = half.pass(col, gate, shading);
            Edge::new(
                next.map_or(0, |next| 1 + self.nodes.add(HalfFrontier(next.0 & kept), |_| false)),
                shading,
            )
        };
        let edges = halves.iter().map(|&half| [edge(half, false), edge(half, true)]).collect();
        std::mem::swap(halves, &mut self.nodes.states);
        Ok(edges)
    }

    /// Gives the graphs of a leg one list of ends, in the order of `rank`.
    fn unite(
        &mut self,
        graphs: &mut [Graph],
        ends_by_graph: &[Vec<HalfFrontier>],
        rank: impl Fn(&HalfFrontier) -> (u64, u64),
    ) -> Vec<HalfFrontier> {
        let mut all = ends_by_graph.concat();
        all.sort_by_key(rank);
        self.nodes.reset(all.len());
        all.into_iter().for_each(|half| _ = self.nodes.add(half, |_| false));
        for (graph, ends) in graphs.iter_mut().zip(ends_by_graph) {
            for edge in graph.layers.last_mut().into_iter().flatten().flatten() {
                if let Some(own) = edge.target().checked_sub(1) {
                    *edge = Edge::new(1 + self.nodes.add(ends[own], |_| false), edge.shading());
                }
            }
        }
        std::mem::take(&mut self.nodes.states)
    }
}
