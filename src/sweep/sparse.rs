//! Runs a [`Plan`], keeping only the states that are reached and the cheapest way to each.

use super::plan::{Cost, FINISHED, Key, Plan, PlanStep, PostStep};
use super::state_set::{Keyed, StateSet};
use super::trail::{History, Trail};
use crate::budget::{Budget, Lease, Stop};

#[derive(Clone, Copy, Debug)]
struct State {
    key: Key,
    cost: Cost,
    history: History,
}

impl Keyed for State {
    fn key(&self) -> u64 {
        self.key
    }
}

impl State {
    #[inline(always)]
    fn offer_to(self, states: &mut StateSet<State>) {
        states.add(self, |held| self.cost < held.cost);
    }
}

/// The budget is polled after this many states.
const POLL_STATES: usize = 1 << 13;

pub struct Sweep<'a> {
    budget: &'a Budget<'a>,
    memory: Lease<'a>,
    states: Vec<State>,
    next: StateSet<State>,
    trail: Trail,
    steps_done: usize,
    /// The states passed since it was made: a measure of work that does not vary.
    pub work: usize,
}

impl<'a> Sweep<'a> {
    pub fn new(budget: &'a Budget) -> Sweep<'a> {
        let (states, next, trail) = Default::default();
        Sweep { budget, memory: budget.memory(), states, next, trail, steps_done: 0, work: 0 }
    }

    pub fn start(&mut self, plan: &Plan) {
        self.states.clear();
        let (key, cost, history) = (plan.start_key(), Cost::default(), History::default());
        self.states.push(State { key, cost, history });
        self.trail.restart(Trail::LONGEST_PERIOD);
        self.steps_done = 0;
    }

    /// Takes steps until about `work` states are passed, dropping those that cost more than
    /// `ceiling` in any field. True at the end of the plan.
    pub fn advance(&mut self, plan: &Plan, ceiling: Cost, work: usize) -> Result<bool, Stop> {
        let pause = self.work.saturating_add(work);
        while let Some(&step) = plan.steps.get(self.steps_done) {
            if self.work > pause {
                return Ok(false);
            }
            match step {
                PlanStep::Post(post) => self.pass_post(plan, &post, ceiling)?,
                PlanStep::Leave { plug, earlier } => self.expand(1, |state, next| {
                    if let Some(key) = plan.leave(plug, earlier, state.key) {
                        State { key, ..state }.offer_to(next);
                    }
                })?,
                PlanStep::NewRow { enters } => {
                    self.states.iter_mut().for_each(|s| s.key = plan.new_row(enters, s.key));
                }
            }
            self.steps_done += 1;
        }
        Ok(true)
    }

    fn pass_post(&mut self, plan: &Plan, post: &PostStep, ceiling: Cost) -> Result<(), Stop> {
        self.expand(2, |state, next| {
            for down in [false, true] {
                if let Some((key, cost)) = plan.pass(post, state.key, down)
                    && (state.cost + cost).is_within(ceiling)
                {
                    let (cost, history) = (state.cost + cost, state.history.then(down));
                    State { key, cost, history }.offer_to(next);
                }
            }
        })?;
        self.trail.advance(1, &mut self.states, |state| &mut state.history);
        Ok(())
    }

    /// Replaces the states by their successors, of which each has `fan_out` at most.
    #[inline(always)]
    fn expand(
        &mut self,
        fan_out: usize,
        offer: impl Fn(State, &mut StateSet<State>),
    ) -> Result<(), Stop> {
        let most = fan_out * self.states.len();
        let bytes = self.states.capacity() * size_of::<State>() + self.next.bytes_with(most);
        self.memory.resize((bytes + self.trail.bytes_with(most)).next_multiple_of(1 << 16))?;
        self.next.reset(most);
        for batch in self.states.chunks(POLL_STATES) {
            batch.iter().for_each(|&state| offer(state, &mut self.next));
            if self.work % POLL_STATES + batch.len() >= POLL_STATES {
                self.budget.check()?;
            }
            self.work += batch.len();
        }
        std::mem::swap(&mut self.states, &mut self.next.states);
        Ok(())
    }

    /// At the end of the plan: for each post of the cheapest way, whether the wall below is drawn.
    pub fn best(&self) -> Option<Vec<bool>> {
        let state = self.states.iter().find(|state| state.key == FINISHED)?;
        Some(self.trail.unwind(state.history))
    }
}
