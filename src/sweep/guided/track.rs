//! The inner loop of the forward sweep: the states of one lane, through the posts of one leg.

use super::chart::{Toll, Tolls};
use super::graph::Edge;
use super::lanes::{LANES, Lanes};
use super::table::{Bundle, LegView, Sheets};
use crate::budget::{Budget, Lease, Stop};
use crate::sweep::plan::{Key, Plan, PlanStep, PostStep};
use crate::sweep::state_set::{Keyed, StateSet};
use crate::sweep::trail::History;

/// The budget is polled at each lane, and at each post with more states than this.
const POLL_STATES: usize = 1 << 13;

/// A state of the sweep, with its pairing, and its place in the table.
#[derive(Clone, Copy, Default)]
pub struct GuidedState {
    pub key: Key,
    /// The shade of each cell.
    pub history: History,
    /// Its moving half and its resting one, as the table numbers them.
    pub node: u32,
    pub lane: u32,
    pub length: u16,
    pub paid: Toll,
    /// What it has paid, and the least that is still to come.
    pub total: Toll,
}

impl Keyed for GuidedState {
    fn key(&self) -> u64 {
        self.key
    }
}

impl GuidedState {
    /// The longer past is the better. Of two equally long, either can stand for both, since the
    /// ceiling admits every loop that is long enough; so the one that is dropped sooner is kept.
    fn outranks(&self, other: &GuidedState) -> bool {
        (self.length, self.paid) > (other.length, other.paid)
    }
}

/// One thread's room for walking the lanes of a leg.
pub struct Track<'a> {
    view: LegView<'a>,
    plan: &'a Plan,
    budget: &'a Budget<'a>,
    memory: Lease<'a>,
    sheets: Sheets<'a>,
    pub states: Vec<GuidedState>,
    next: StateSet<GuidedState>,
}

impl<'a> Track<'a> {
    pub fn new(view: LegView<'a>, plan: &'a Plan, budget: &'a Budget<'a>) -> Track<'a> {
        let (memory, sheets) = (budget.memory(), Sheets::new(budget));
        Track { view, plan, budget, memory, sheets, states: Vec::new(), next: StateSet::default() }
    }

    /// Readies it for the lanes of a bundle. Returns the vectors worked out.
    pub fn fill(&mut self, bundle: &Bundle) -> Result<usize, Stop> {
        self.sheets.fill(self.view, bundle)?;
        Ok(bundle.graph.nodes())
    }

    /// Leaves in `self.states` all that come through from the `starts` of one lane, or stops where
    /// they are more than `most`. Returns the states passed.
    pub fn walk(
        &mut self,
        bundle: &Bundle,
        starts: &[GuidedState],
        ceiling: Toll,
        most: usize,
    ) -> Result<usize, Stop> {
        let Track { view, plan, .. } = *self;
        let starts_row = view.leg.posts.start.is_multiple_of(plan.width);
        self.make_room(starts.len())?;
        self.states.clear();
        self.states.extend(starts.iter().filter(|state| state.total <= ceiling).map(|state| {
            let key = if starts_row { plan.new_row(false, state.key) } else { state.key };
            GuidedState { key, node: state.node - bundle.graph.starts.start as u32, ..*state }
        }));
        let mut passed = 0;
        for (index, post) in view.leg.posts.clone().enumerate() {
            if self.states.is_empty() || self.states.len() > most {
                break;
            }
            if index == 0 || self.states.len() > POLL_STATES {
                self.budget.check()?;
            }
            let PlanStep::Post(step) = &plan.steps[post + 1 + post / plan.width] else {
                unreachable!("a row of a whole board is its start and then its posts")
            };
            self.make_room(2 * self.states.len())?;
            self.next.reset(2 * self.states.len());
            let crossing = Crossing {
                plan,
                step,
                nodes: &bundle.graph.layers[index],
                tolls: &view.chart.gates[post].tolls,
                rest: self.sheets.after(index),
                lane: starts[0].lane as usize - bundle.lanes.start,
                ceiling,
            };
            crossing.pass_all(&self.states, &mut self.next);
            passed += self.states.len();
            std::mem::swap(&mut self.states, &mut self.next.states);
        }
        Ok(passed)
    }

    fn make_room(&mut self, states: usize) -> Result<(), Stop> {
        let own = self.states.capacity().max(states) * size_of::<GuidedState>();
        self.memory.resize((own + self.next.bytes_with(states)).next_multiple_of(1 << 16))
    }
}

/// One post, for one lane.
#[derive(Clone, Copy)]
struct Crossing<'c> {
    plan: &'c Plan,
    step: &'c PostStep,
    nodes: &'c [[Edge; 2]],
    tolls: &'c Tolls,
    rest: &'c [Lanes],
    lane: usize,
    ceiling: Toll,
}

impl Crossing<'_> {
    #[inline(always)]
    fn pass(self, state: &GuidedState, edge: Edge) -> Option<GuidedState> {
        let paid = state.paid.saturating_add(self.tolls[edge.shading().index()]);
        let total = paid.saturating_add(self.rest[edge.target()].0[self.lane % LANES]);
        if total > self.ceiling {
            return None;
        }
        let quad = edge.shading().quad();
        let ([_, down, ..], [.., is_inside]) = (quad.walls(), quad.cells());
        Some(GuidedState {
            key: self.plan.pass(self.step, state.key, down)?.0,
            history: state.history.then(is_inside),
            node: edge.target() as u32 - 1,
            lane: state.lane,
            length: state.length + u16::from(quad.is_visited()),
            paid,
            total,
        })
    }

    fn pass_all(self, states: &[GuidedState], next: &mut StateSet<GuidedState>) {
        for state in states {
            for edge in self.nodes[state.node as usize] {
                if let Some(moved) = self.pass(state, edge) {
                    next.add(moved, |held| moved.outranks(held));
                }
            }
        }
    }
}
