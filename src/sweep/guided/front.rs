//! The forward half of a guided sweep: the states, with their pairings, that can still pay their way.
//!
//! States with different resting halves cannot merge within a leg. So each lane is walked alone, on a
//! hash table that fits the cache, and bundles are shared out among threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::chart::{NEVER, Toll};
use super::table::{self, Bundle, LegView};
use super::track::{GuidedState, Track};
use crate::budget::crew::{self, lock};
use crate::budget::{Budget, Lease, Stop};
use crate::sweep::plan::{FINISHED, Plan};
use crate::sweep::state_set::scramble;
use crate::sweep::trail::Trail;

/// How many states may stand between legs.
#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    /// Up to so many, all are kept.
    pub exact: usize,
    /// From the first leg that leaves more, only so many of the cheapest are: a beam search.
    pub beam: usize,
}

pub struct Front<'a> {
    budget: &'a Budget<'a>,
    memory: Lease<'a>,
    states: Vec<GuidedState>,
    trail: Trail,
    breadth: Breadth,
    is_beam: bool,
    /// For each time that the beam was narrowed, the least that those dropped cost; `NEVER` if none.
    pub cutoffs: Vec<Toll>,
}

/// The states that have come through a leg so far.
struct Arrivals<'a> {
    states: Vec<GuidedState>,
    memory: Lease<'a>,
    cutoff: Toll,
    /// Whether there are too many for an exact sweep.
    is_overrun: bool,
    work: Work,
}

/// A measure of time that does not vary.
#[derive(Clone, Copy, Default)]
pub struct Work {
    /// Each counted at each post.
    pub states: usize,
    pub vectors: usize,
}

impl<'a> Front<'a> {
    pub fn new(plan: &Plan, breadth: Breadth, budget: &'a Budget<'a>) -> Front<'a> {
        let mut trail = Trail::default();
        trail.restart(plan.width);
        let (memory, states) = (budget.memory(), vec![GuidedState::default()]);
        Front { budget, memory, states, trail, breadth, is_beam: false, cutoffs: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    /// What was dropped for want of room costs at least this.
    pub fn cutoff(&self) -> Toll {
        self.cutoffs.iter().copied().min().unwrap_or(NEVER)
    }

    /// What is still in hand costs at least this.
    pub fn least_total(&self) -> Toll {
        self.states.iter().map(|state| state.total).min().unwrap_or(NEVER)
    }

    /// After the last leg: the shades of the longest loop.
    pub fn best(&self) -> Option<Vec<bool>> {
        let loops = self.states.iter().filter(|state| state.key == FINISHED);
        Some(self.trail.unwind(loops.max_by_key(|state| state.length)?.history))
    }

    /// Takes every state through a leg, unless it would pay more than `ceiling` in all.
    pub fn walk(&mut self, view: LegView, plan: &Plan, ceiling: Toll) -> Result<Work, Stop> {
        let mut arrivals = self.try_walk(view, plan, ceiling, Work::default())?;
        if arrivals.is_overrun {
            let wasted = arrivals.work;
            drop(arrivals);
            self.is_beam = true;
            self.cutoffs.push(narrow(&mut self.states, self.breadth.beam));
            arrivals = self.try_walk(view, plan, ceiling, wasted)?;
        }
        if self.is_beam {
            self.cutoffs.push(arrivals.narrow(self.breadth.beam));
        }
        self.states = arrivals.states;
        drop(arrivals.memory);
        // Sorting by lane takes a second copy.
        let states = self.states.capacity() + self.states.len();
        self.memory
            .resize(states * size_of::<GuidedState>() + self.trail.bytes_with(self.states.len()))?;
        self.trail.advance(view.leg.posts.len(), &mut self.states, |state| &mut state.history);
        Ok(arrivals.work)
    }

    /// Gives up once an exact sweep has too many arrivals.
    fn try_walk(
        &mut self,
        view: LegView,
        plan: &Plan,
        ceiling: Toll,
        work: Work,
    ) -> Result<Arrivals<'a>, Stop> {
        let lanes = view.leg.graphs.last().map_or(0, |graph| graph.lanes.end);
        let firsts = sort_by_lane(&mut self.states, lanes);
        let Front { budget, ref states, breadth, is_beam, .. } = *self;
        let memory = budget.memory();
        let arrivals =
            Arrivals { states: Vec::new(), memory, cutoff: NEVER, is_overrun: false, work };
        let (arrivals, ceiling) = (Mutex::new(arrivals), AtomicU16::new(ceiling));
        let most = if is_beam { usize::MAX } else { breadth.exact };
        let is_used = |bundle: &Bundle| firsts[bundle.lanes.start] < firsts[bundle.lanes.end];
        let jobs = table::bundles(view.leg).filter(is_used).collect();
        let walk_bundle = |track: &mut Track, bundle: Bundle| {
            if lock(&arrivals).is_overrun {
                return Ok(());
            }
            let vectors = track.fill(&bundle)?;
            lock(&arrivals).work.vectors += vectors;
            for lane in bundle.lanes.clone().filter(|&lane| firsts[lane] < firsts[lane + 1]) {
                let own = &states[firsts[lane]..firsts[lane + 1]];
                let passed = track.walk(&bundle, own, ceiling.load(Relaxed), most)?;
                let mut arrivals = lock(&arrivals);
                arrivals.work.states += passed;
                arrivals.is_overrun |= arrivals.states.len() + track.states.len() > most;
                if arrivals.is_overrun {
                    break;
                }
                arrivals.receive(&track.states)?;
                if is_beam && arrivals.states.len() > 2 * breadth.beam {
                    ceiling.fetch_min(arrivals.narrow(breadth.beam), Relaxed);
                }
            }
            Ok(())
        };
        crew::share(budget, jobs, || Track::new(view, plan, budget), walk_bundle)?;
        Ok(arrivals.into_inner().expect("a thread's panic has reached this one"))
    }
}

impl Arrivals<'_> {
    /// Keeps the `count` cheapest, and returns the least that any dropped so far costs.
    fn narrow(&mut self, count: usize) -> Toll {
        self.cutoff = self.cutoff.min(narrow(&mut self.states, count));
        self.cutoff
    }

    /// The half that has moved rests in the next leg.
    fn receive(&mut self, states: &[GuidedState]) -> Result<(), Stop> {
        let wanted = self.states.len() + states.len();
        if wanted > self.states.capacity() {
            let room = wanted + wanted / 2;
            self.memory.resize(room * size_of::<GuidedState>())?;
            self.states.reserve_exact(room - self.states.len());
        }
        self.states.extend(states.iter().map(|w| GuidedState { node: w.lane, lane: w.node, ..*w }));
        Ok(())
    }
}

/// Keeps the `count` cheapest, and returns the least that the others cost. Ties fall at random.
fn narrow(states: &mut Vec<GuidedState>, count: usize) -> Toll {
    if states.len() <= count {
        return NEVER;
    }
    let rank = |state: &GuidedState| u64::from(state.total) << 48 | scramble(state.key) >> 16;
    let cutoff = states.select_nth_unstable_by_key(count, rank).1.total;
    states.truncate(count);
    cutoff
}

/// A counting sort. Returns where each lane starts, and where the last ends.
fn sort_by_lane(states: &mut Vec<GuidedState>, lanes: usize) -> Vec<usize> {
    // One place further on while they are being filled.
    let mut firsts = vec![0; lanes + 2];
    states.iter().for_each(|state| firsts[state.lane as usize + 2] += 1);
    (2..firsts.len()).for_each(|lane| firsts[lane] += firsts[lane - 1]);
    let mut sorted = vec![GuidedState::default(); states.len()];
    for state in states.iter() {
        let place = &mut firsts[state.lane as usize + 1];
        sorted[*place] = *state;
        *place += 1;
    }
    *states = sorted;
    firsts
}
