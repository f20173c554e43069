//! What a tactic is, and what the race gives it.

use std::sync::{Arc, Mutex};

use super::helpers::Roster;
use super::standing::Standing;
use super::tuning::Tuning;
use crate::budget::crew::lock;
use crate::budget::{Budget, Stop};
use crate::grid::{Grid, Layout, Tariff, Topology};

/// Work in about nanoseconds, as reckoned from counted steps.
pub type Effort = usize;

/// A way to raise the best loop or to lower the bound, on one block.
pub trait Tactic {
    /// Works for about `effort`. After [`Stop::Memory`] it may be asked again, once memory is free.
    fn advance(&mut self, effort: Effort) -> Result<Turn, Stop>;
}

/// What a tactic made of its turn.
#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Worked(Effort),
    /// It has no more to give on this block. It is dropped, and its memory with it.
    Done(Effort),
    /// It has nothing to do until another tactic finds something. It loses the turn.
    Idle,
}

/// What the race must know of a tactic before it makes one.
#[derive(Clone, Copy)]
pub struct Profile<T: Topology = Layout> {
    /// In the statistics and the tuning.
    pub name: &'static str,
    /// Its share of the work on a block, up to [`Tuning::LARGEST_SHARE`]; 0 where it is of no use.
    pub share: fn(&Grid<T>) -> usize,
    /// Whether it would settle the block on its own in the end.
    pub is_complete: bool,
    /// Whether it is slow to start and hungry for memory. If so, it joins only a race that has
    /// lasted, leaves some memory to the others, and gives way when the first complete tactic lacks memory.
    pub is_heavy: bool,
    pub threads: Threads,
    /// Called at its first turn, which many races never come to.
    pub new: Maker<T>,
}

type Maker<T> = for<'a> fn(Field<'a, T>) -> Result<Box<dyn Tactic + 'a>, Stop>;

/// What a tactic makes of more threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    /// Every team has one of its own.
    EachTeam,
    /// Only the first team has one.
    FirstTeam,
    /// The same, and the helpers sleep during its turns, so that their threads are the budget's
    /// [spare ones](Budget::spare_thread).
    AllAtOnce,
}

/// What a tactic works on and with.
#[derive(Clone, Copy)]
pub struct Field<'a, T: Topology = Layout> {
    pub grid: &'a Grid<T>,
    pub standing: Standing<'a, T>,
    pub budget: &'a Budget<'a>,
    pub tuning: &'a Tuning,
    /// The number of its team; the calling thread's is 0.
    pub team: usize,
    pub roster: &'a Roster,
    pub tariff: &'a LatestTariff,
}

/// Where the prices of a block are left for other tactics.
#[derive(Default)]
pub struct LatestTariff(Mutex<Option<Arc<Tariff>>>);

impl LatestTariff {
    pub fn get(&self) -> Option<Arc<Tariff>> {
        lock(&self.0).clone()
    }

    pub fn set(&self, tariff: Tariff) {
        *lock(&self.0) = Some(Arc::new(tariff));
    }
}
