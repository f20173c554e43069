//! Runs a [`Plan`], keeping only the states that are reached and the cheapest way to each.

use super::plan::{Cost, FINISHED, Key, Plan, PostStep, Step};
use super::trail::{Thread, Trail};
use crate::Stop;
use crate::board::{Budget, Lease};

#[derive(Clone, Copy, Debug)]
struct State {
    key: Key,
    cost: Cost,
    thread: Thread,
}

/// States, each key once. Open addressing on indices keeps the states dense and in the order of
/// their making, so a step reads them in one pass and ties break the same way on every run.
#[derive(Default)]
struct Layer {
    states: Vec<State>,
    /// One more than an index into `states`; 0 is free. The length is a power of two.
    slots: Vec<u32>,
}

impl Layer {
    fn slots_for(states: usize) -> usize {
        (2 * states).next_power_of_two().max(64)
    }

    fn reset(&mut self, most_states: usize) {
        self.states.clear();
        self.states.reserve_exact(most_states);
        self.slots.clear();
        self.slots.resize(Layer::slots_for(most_states), 0);
    }

    #[inline(always)]
    fn offer(&mut self, state: State) {
        let mask = self.slots.len() - 1;
        let hash = state.key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut slot = (hash >> (mask as u64).leading_zeros()) as usize;
        while let Some(index) = self.slots[slot].checked_sub(1) {
            let held = &mut self.states[index as usize];
            if held.key == state.key {
                if state.cost < held.cost {
                    *held = state;
                }
                return;
            }
            slot = (slot + 1) & mask;
        }
        self.states.push(state);
        self.slots[slot] = self.states.len() as u32;
    }
}

/// The budget is polled after this many states.
const POLL_STATES: usize = 1 << 13;

pub struct Sweep<'a> {
    budget: &'a Budget<'a>,
    memory: Lease<'a>,
    states: Vec<State>,
    next: Layer,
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
        let (key, cost, thread) = (plan.start_key(), Cost::default(), Thread::default());
        self.states.push(State { key, cost, thread });
        self.trail.restart();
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
                Step::Post(post) => self.pass_post(plan, &post, ceiling)?,
                Step::Leave { plug, earlier } => self.expand(1, |state, next| {
                    if let Some(key) = plan.leave(plug, earlier, state.key) {
                        next.offer(State { key, ..state });
                    }
                })?,
                Step::NewRow { enters } => {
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
                    next.offer(State {
                        key,
                        cost: state.cost + cost,
                        thread: state.thread.then(down),
                    });
                }
            }
        })?;
        self.trail.advance(&mut self.states, |state| &mut state.thread);
        Ok(())
    }

    /// Replaces the states by their successors, of which each has `fan_out` at most.
    #[inline(always)]
    fn expand(&mut self, fan_out: usize, offer: impl Fn(State, &mut Layer)) -> Result<(), Stop> {
        let most = fan_out * self.states.len();
        let states = self.states.capacity() + self.next.states.capacity().max(most);
        let slots = self.next.slots.capacity().max(Layer::slots_for(most));
        let bytes = states * size_of::<State>() + slots * size_of::<u32>();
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
        Some(self.trail.unwind(state.thread))
    }
}
