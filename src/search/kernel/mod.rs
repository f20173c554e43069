//! Conflict-driven clause learning, for any [`Theory`]. It knows nothing of boards.
//!
//! It is incremental: clauses, activities and phases last from call to call. All assumptions share
//! level 1, so that thousands of them cost one propagation and add only 1 to a clause's glue.

mod assignment;
mod audit;
mod clauses;
mod counter;
mod learn;
mod order;

pub use assignment::{Assignment, Lit, OPEN, Reason, Var};
pub use counter::Counter;

use crate::Stop;
use crate::board::Budget;
use clauses::{Clauses, PERMANENT};
use learn::Seen;
use order::Order;

/// A broken rule. The clause that says so, all false, has been written out.
pub struct Conflict;

/// Rules that the kernel consults instead of storing them as clauses.
pub trait Theory {
    /// Draws the consequences of the literal at `index` on the trail. Each is shown once, in order.
    fn propagate(
        &mut self,
        index: usize,
        values: &mut Assignment,
        conflict: &mut Vec<Lit>,
    ) -> Result<(), Conflict>;

    /// Looks over the whole assignment, now and then, for a conflict that propagation cannot see.
    fn survey(&mut self, values: &Assignment, conflict: &mut Vec<Lit>) -> Result<(), Conflict>;

    /// Has the last word once every variable has a value.
    fn accept(&mut self, values: &Assignment, conflict: &mut Vec<Lit>) -> Result<(), Conflict>;

    /// Appends the false literals, all older than `lit`, that made the theory assign it.
    fn explain(&mut self, lit: Lit, tag: u32, values: &Assignment, clause: &mut Vec<Lit>);

    /// A second opinion, for debug builds: whether the rules and the facts imply the clause.
    fn implies(&self, clause: &[Lit], values: &Assignment) -> bool;

    /// Whether a reason is quick enough to expand on the off chance of a shorter clause.
    fn is_cheap(tag: u32) -> bool;

    /// Forgets all but the first `kept` literals of the trail.
    fn undo(&mut self, kept: usize);
}

/// How a call to [`Kernel::solve`] ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every variable has a value, until the next call that changes the kernel.
    Model,
    /// These assumptions cannot all hold. With none, there is no model at all.
    Core(Vec<Lit>),
    /// The work that was allowed has been done.
    Paused,
}

/// When to restart, to drop clauses, to jump back and to look at the budget.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Conflicts in a unit of the Luby sequence.
    pub restart: u64,
    /// Learned clauses before the first are dropped.
    pub clauses: usize,
    /// The most levels that a jump may undo.
    pub jump: u32,
    /// Conflicts between surveys.
    pub survey: u64,
    /// Work between polls.
    pub poll: usize,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { restart: 32, clauses: 5000, jump: 16, survey: 16, poll: 1 << 13 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counters {
    /// Literals propagated: a measure of time that does not vary.
    pub work: usize,
    pub conflicts: u64,
    pub restarts: u64,
    pub reductions: usize,
}

/// About what the arrays of a kernel and its theory take for each variable.
pub const BYTES_PER_VAR: usize = 80;

pub struct Kernel<T> {
    pub theory: T,
    pub pace: Pace,
    pub counters: Counters,
    values: Assignment,
    clauses: Clauses,
    order: Order,
    /// The value that each variable had last, and is given when it is decided.
    phases: Vec<bool>,
    /// The literals on the trail whose consequences have been drawn.
    propagated: usize,
    /// Set once there is no model whatever is assumed.
    refuted: bool,
    /// The level that holds the assumptions; 0 if there are none.
    floor: u32,
    conflicts_at_restart: u64,
    next_survey: u64,
    // The conflict analysis' own.
    seen: Vec<Seen>,
    touched: Vec<Var>,
    stack: Vec<Lit>,
    learned: Vec<Lit>,
}

impl<T: Theory> Kernel<T> {
    pub fn new(theory: T, vars: usize) -> Kernel<T> {
        let mut kernel = Kernel {
            theory,
            pace: Pace::default(),
            counters: Counters::default(),
            values: Assignment::default(),
            clauses: Clauses::default(),
            order: Order::default(),
            phases: Vec::new(),
            propagated: 0,
            refuted: false,
            floor: 0,
            conflicts_at_restart: 0,
            next_survey: 16,
            seen: Vec::new(),
            touched: Vec::with_capacity(256),
            stack: Vec::with_capacity(256),
            learned: Vec::with_capacity(256),
        };
        kernel.grow(vars);
        kernel
    }

    fn grow(&mut self, vars: usize) {
        self.values.grow(vars);
        self.clauses.grow(vars);
        self.order.grow(vars);
        self.phases.resize(vars, false);
        self.seen.resize(vars, Seen::Not);
    }

    pub fn new_var(&mut self) -> Var {
        self.grow(self.values.vars() + 1);
        self.values.vars() - 1
    }

    pub fn values(&self) -> &Assignment {
        &self.values
    }

    /// Its size, with room for the clause store to double.
    pub fn bytes(&self) -> usize {
        self.values.vars() * BYTES_PER_VAR + 2 * self.clauses.bytes()
    }

    /// Fixes a variable of a new kernel without showing it to the theory.
    pub fn settle(&mut self, lit: Lit) {
        self.values.settle(lit);
    }

    /// Makes the search try this literal first. Call it at the root: undoing a value resets it.
    pub fn prefer(&mut self, lit: Lit) {
        self.phases[lit.var()] = lit.value();
    }

    /// Adds a clause for good.
    pub fn add_clause(&mut self, lits: &[Lit]) {
        self.backtrack(0);
        if lits.iter().any(|&lit| self.values.is_true(lit)) {
            return;
        }
        self.learned.clear();
        self.learned.extend(lits.iter().filter(|lit| self.values.is_open(lit.var())));
        match self.learned[..] {
            [] => self.refuted = true,
            [fact] => self.values.assign(fact, Reason::GIVEN),
            _ => _ = self.clauses.add(&self.learned, PERMANENT),
        }
    }

    /// The decisions that led to the model in hand, oldest first.
    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = Lit> {
        let starts = &self.values.level_starts[self.floor as usize..];
        starts.iter().map(|&start| self.values.trail[start])
    }

    /// Rules out the model in hand, which was found with no assumptions, and no other.
    pub fn exclude_model(&mut self) {
        debug_assert_eq!(self.floor, 0);
        self.learned = self.decisions().rev().map(|lit| !lit).collect();
        if self.learned.is_empty() {
            self.refuted = true;
        } else {
            self.assert_learned(PERMANENT);
        }
    }

    /// Looks for a model in which all the assumptions hold, for about `work` propagations.
    pub fn solve(
        &mut self,
        assumptions: &[Lit],
        work: usize,
        budget: &Budget,
    ) -> Result<Outcome, Stop> {
        if self.floor > 0 || !assumptions.is_empty() {
            self.backtrack(0);
        }
        self.floor = u32::from(!assumptions.is_empty());
        let pause = self.counters.work.saturating_add(work);
        let mut next_poll = self.counters.work.next_multiple_of(self.pace.poll);
        while !self.refuted {
            if self.counters.work > next_poll {
                next_poll = self.counters.work + self.pace.poll;
                budget.check()?;
            }
            let core = if self.propagate().is_err() {
                self.resolve_conflict()
            } else if self.values.level() < self.floor {
                self.assume(assumptions)
            } else if self.counters.work > pause {
                return Ok(Outcome::Paused);
            } else if self.survey().is_err() {
                self.resolve_conflict()
            } else if let Some(var) = self.next_decision() {
                self.values.open_level();
                self.values.assign(Lit::new(var, self.phases[var]), Reason::GIVEN);
                None
            } else if self.theory.accept(&self.values, &mut self.stack).is_ok() {
                return Ok(Outcome::Model);
            } else {
                self.audit(0, None);
                self.resolve_conflict()
            };
            if let Some(core) = core {
                self.backtrack(0);
                self.refuted = core.is_empty();
                return Ok(Outcome::Core(core));
            }
        }
        Ok(Outcome::Core(Vec::new()))
    }

    /// On a conflict, leaves the false clause on `self.stack`.
    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&lit) = self.values.trail.get(self.propagated) {
            self.propagated += 1;
            self.counters.work += 1;
            let index = self.propagated - 1;
            let result = self.theory.propagate(index, &mut self.values, &mut self.stack);
            result.inspect_err(|_| self.audit(0, None))?;
            if let Err(clause) = self.clauses.propagate(!lit, &mut self.values) {
                self.clauses.mark_used(clause);
                self.stack.extend_from_slice(self.clauses.lits(clause));
                return Err(Conflict);
            }
        }
        Ok(())
    }

    /// Surveys that find nothing grow rarer; one that finds a conflict is repeated at once.
    fn survey(&mut self) -> Result<(), Conflict> {
        if self.counters.conflicts < self.next_survey {
            return Ok(());
        }
        self.theory.survey(&self.values, &mut self.stack).inspect_err(|_| self.audit(0, None))?;
        self.next_survey = self.counters.conflicts + self.pace.survey;
        Ok(())
    }

    /// Opens level 1. Returns a core if an assumption is false already.
    fn assume(&mut self, assumptions: &[Lit]) -> Option<Vec<Lit>> {
        self.values.open_level();
        for &lit in assumptions {
            if self.values.is_false(lit) {
                return Some(if self.values.is_fact(!lit) { vec![lit] } else { vec![lit, !lit] });
            } else if self.values.is_open(lit.var()) {
                self.values.assign(lit, Reason::GIVEN);
            }
        }
        None
    }

    /// Learns from the false clause on `self.stack` and jumps back; or returns the core.
    fn resolve_conflict(&mut self) -> Option<Vec<Lit>> {
        self.counters.conflicts += 1;
        let level = self.stack.iter().map(|lit| self.values.level_of(lit.var())).max().unwrap_or(0);
        if level <= self.floor {
            return Some(self.blame());
        }
        self.backtrack(level);
        self.analyse();
        let glue = self.glue();
        self.assert_learned(glue);
        self.order.decay();
        None
    }

    /// Stores `self.learned`, and jumps back to where it implies its first literal. A far jump would
    /// mostly undo other parts of the board, to be redone just as they were, so it goes back one
    /// level instead (after Nadel and Ryvchin, 2018).
    fn assert_learned(&mut self, glue: u32) {
        let level = self.learned.get(1).map_or(0, |lit| self.values.level_of(lit.var()));
        let too_far = self.learned.len() > 1 && self.values.level() - level > self.pace.jump;
        self.backtrack(if too_far { self.values.level() - 1 } else { level });
        let reason = match self.learned.len() {
            1 => Reason::GIVEN,
            _ => Reason::clause(self.clauses.add(&self.learned, glue)),
        };
        self.values.assign(self.learned[0], reason);
    }

    /// Restarts and drops clauses when it is time, then picks a variable.
    fn next_decision(&mut self) -> Option<Var> {
        let Counters { conflicts, restarts, reductions, .. } = self.counters;
        if conflicts - self.conflicts_at_restart >= self.pace.restart * luby(restarts + 1) {
            self.conflicts_at_restart = conflicts;
            self.counters.restarts += 1;
            self.restart();
        }
        if self.clauses.learned > self.pace.clauses + self.pace.clauses * reductions / 8 {
            self.counters.reductions += 1;
            self.clauses.reduce(&mut self.values);
        }
        self.order.next(&self.values)
    }

    /// Keeps the decisions that would be made again (van der Tak, Ramos and Heule, 2011).
    fn restart(&mut self) {
        let Some(next) = self.order.next(&self.values) else { return };
        let outranks_next = |lit: &Lit| self.order.activity(lit.var()) > self.order.activity(next);
        self.backtrack(self.floor + self.decisions().take_while(outranks_next).count() as u32);
    }

    pub fn backtrack(&mut self, level: u32) {
        if level < self.values.level() {
            self.values.backtrack(level, |lit| {
                self.phases[lit.var()] = lit.value();
                self.order.reopen(lit.var());
            });
            self.propagated = self.values.trail.len();
            self.theory.undo(self.propagated);
        }
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, … of Luby, Sinclair and Zuckerman, from index 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
