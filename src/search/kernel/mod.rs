//! Conflict-driven clause learning, for any [`Theory`]. It knows nothing of boards.
//!
//! It is incremental: clauses, activities and phases last from call to call. All assumptions share
//! level 1, so that thousands of them cost one propagation and add only 1 to a clause's glue.

mod assignment;
mod audit;
mod clauses;
mod journal;
mod late;
mod learn;
mod order;
mod scribe;

use std::ops::Range;

pub use assignment::{Assignment, Lit, OPEN, Reason, Var};
pub use journal::{Inference, Journal, Line};

use crate::budget::{Budget, Stop};
use clauses::{Clauses, PERMANENT};
use late::Late;
use learn::Seen;
use order::Order;
use scribe::Notes;

/// A broken rule. The clause that says so, all false, has been written out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conflict {
    /// A clause, or a rule that a proof can take as given.
    Cheap,
    /// A rule that a proof needs a [lemma](Theory::lemma) for.
    Costly,
}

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

    /// For a proof: why the clause that a costly rule has just written holds. It follows by unit
    /// propagation from the cheap rules, this lemma and these facts.
    fn lemma(&self, clause: &[Lit]) -> (Vec<Lit>, Vec<Lit>);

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
    /// Every variable in [focus](Kernel::focus) has a value, which says nothing of the others.
    Fitted,
    /// The work that was allowed has been done.
    Paused,
}

/// When to restart, to drop clauses, to jump back and to look at the budget.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Conflicts in a unit of the Luby sequence.
    pub restart: u64,
    /// The most literals that a restart may undo, for each of those units.
    pub reach: usize,
    /// A variable with less than this share of a fresh bump loses its place in the order.
    pub fade: f32,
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
        Pace {
            restart: 32,
            reach: usize::MAX,
            fade: 0.0,
            clauses: 5000,
            jump: 16,
            survey: 16,
            poll: 1 << 13,
        }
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
    /// Only for a proof.
    pub notes: Option<Box<Notes>>,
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
    /// In their order on the trail.
    late: Vec<Late>,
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
            notes: None,
            values: Assignment::default(),
            clauses: Clauses::default(),
            order: Order::default(),
            phases: Vec::new(),
            propagated: 0,
            refuted: false,
            floor: 0,
            conflicts_at_restart: 0,
            next_survey: 16,
            late: Vec::new(),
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
        let notes = self.notes.as_ref().map_or(0, |notes| notes.bytes());
        self.values.vars() * BYTES_PER_VAR + 2 * self.clauses.bytes() + notes
    }

    /// Fixes a variable of a new kernel without showing it to the theory.
    pub fn settle(&mut self, lit: Lit) {
        self.values.settle(lit);
    }

    /// Makes the search try these literals first.
    pub fn prefer(&mut self, lits: impl IntoIterator<Item = Lit>) {
        // Undoing a value would overwrite its phase.
        self.backtrack(0);
        lits.into_iter().for_each(|lit| self.phases[lit.var()] = lit.value());
    }

    /// Decides only these rising ranges of variables from now on, and those that conflicts bring
    /// up. With no range, it decides all.
    pub fn focus(&mut self, ranges: impl IntoIterator<Item = Range<Var>>) {
        self.backtrack(0);
        self.order.focus(ranges);
        self.counters.restarts = 0;
    }

    /// Adds a clause for good. If it denies just the decisions in hand, newest first, the search goes
    /// on from where it is; otherwise it starts again from the root.
    pub fn add_clause(&mut self, lits: &[Lit]) {
        let denied = lits.iter().map(|&lit| !lit);
        if self.floor == 0 && self.values.level() > 0 && self.decisions().rev().eq(denied) {
            lits.clone_into(&mut self.learned);
            self.note(|scribe| scribe.given(lits));
            return self.assert_learned(PERMANENT);
        }
        self.backtrack(0);
        if lits.iter().any(|&lit| self.values.is_true(lit)) {
            return;
        }
        self.learned.clear();
        self.learned.extend(lits.iter().filter(|lit| self.values.is_open(lit.var())));
        self.note(|scribe| scribe.given(lits));
        match self.learned[..] {
            [] => self.refuted = true,
            [fact] => {
                let reason = self.keep_learned(PERMANENT);
                self.values.assign(fact, reason);
            }
            _ => _ = self.keep_learned(PERMANENT),
        }
    }

    /// The decisions that led to the model in hand, oldest first.
    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = Lit> {
        let starts = &self.values.level_starts[self.floor as usize..];
        starts.iter().map(|&start| self.values.trail[start])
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
            } else if self.tidy() {
                None
            } else if let Some(var) = self.order.next(&self.values) {
                self.values.open_level();
                self.values.assign(Lit::new(var, self.phases[var]), Reason::GIVEN);
                None
            } else if self.order.has_focus() {
                return Ok(Outcome::Fitted);
            } else if let Err(conflict) = self.theory.accept(&self.values, &mut self.stack) {
                self.take_in(conflict);
                self.resolve_conflict()
            } else {
                return Ok(Outcome::Model);
            };
            if let Some(core) = core {
                self.note(|scribe| scribe.core(&core));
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
            result.inspect_err(|&conflict| self.take_in(conflict))?;
            if let Err(clause) = self.clauses.propagate(!lit, &mut self.values) {
                self.clauses.mark_used(clause);
                self.stack.extend_from_slice(self.clauses.lits(clause));
                self.note(|scribe| scribe.broken_clause(clause));
                return Err(Conflict::Cheap);
            }
        }
        Ok(())
    }

    /// The theory has left a false clause on `self.stack`.
    fn take_in(&mut self, conflict: Conflict) {
        self.audit(0, None);
        self.note(|scribe| scribe.broken_rule(conflict));
    }

    /// Surveys that find nothing grow rarer; one that finds a conflict is repeated at once.
    fn survey(&mut self) -> Result<(), Conflict> {
        if self.counters.conflicts < self.next_survey {
            return Ok(());
        }
        let result = self.theory.survey(&self.values, &mut self.stack);
        result.inspect_err(|&conflict| self.take_in(conflict))?;
        self.next_survey = self.counters.conflicts + self.pace.survey;
        Ok(())
    }

    /// Opens level 1. Returns a core if an assumption is false already.
    fn assume(&mut self, assumptions: &[Lit]) -> Option<Vec<Lit>> {
        self.values.open_level();
        for &lit in assumptions {
            if self.values.is_false(lit) {
                self.note(|scribe| scribe.broken_assumption(lit));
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
        loop {
            let levels = self.stack.iter().map(|lit| self.values.level_of(lit.var()));
            let level = levels.max().unwrap_or(0);
            if level <= self.floor {
                return Some(self.blame());
            }
            self.backtrack(level);
            self.analyse();
            self.note(|scribe| scribe.learned());
            if !self.resolve_late() {
                break;
            }
            self.note(|scribe| scribe.denied_late());
        }
        let glue = self.glue();
        self.assert_learned(glue);
        self.order.decay(self.pace.fade);
        None
    }

    /// Stores `self.learned`, and jumps back to where it implies its first literal; or, if that is
    /// far, just one level (see `late`).
    fn assert_learned(&mut self, glue: u32) {
        let level = self.learned.get(1).map_or(0, |lit| self.values.level_of(lit.var()));
        let too_far = self.values.level() - level > self.pace.jump;
        self.backtrack(if too_far { self.values.level() - 1 } else { level });
        let reason = self.keep_learned(glue);
        self.assign_since(level, self.learned[0], reason);
    }

    /// Stores `self.learned` unless it is a single fact, and gives it as a reason.
    fn keep_learned(&mut self, glue: u32) -> Reason {
        let stored = (self.learned.len() > 1).then(|| self.clauses.add(&self.learned, glue));
        self.note(|scribe| scribe.kept(stored));
        stored.map_or(Reason::GIVEN, Reason::clause)
    }

    /// Restarts and drops clauses when it is time. True if that has left something to propagate.
    fn tidy(&mut self) -> bool {
        let Counters { conflicts, restarts, reductions, .. } = self.counters;
        let unit = luby(restarts + 1);
        if conflicts - self.conflicts_at_restart >= self.pace.restart * unit {
            self.conflicts_at_restart = conflicts;
            self.counters.restarts += 1;
            self.restart(self.pace.reach.saturating_mul(unit as usize));
        }
        if self.clauses.learned > self.pace.clauses + self.pace.clauses * reductions / 8 {
            self.counters.reductions += 1;
            self.note(|scribe| scribe.explain_facts_by_clauses());
            let moves = self.clauses.reduce(&mut self.values);
            self.note(|scribe| scribe.moved(&moves));
        }
        self.propagated < self.values.trail.len()
    }

    /// Undoes `reach` literals at most, and keeps the decisions that would be made again (van der
    /// Tak, Ramos and Heule, 2011).
    fn restart(&mut self, reach: usize) {
        let Some(next) = self.order.next(&self.values) else { return };
        let Assignment { trail, level_starts, .. } = &self.values;
        let old = level_starts.partition_point(|&start| trail.len() - start > reach);
        let kept = old.max(self.floor as usize);
        let outranks_next =
            |&&start: &&usize| self.order.activity(trail[start].var()) > self.order.activity(next);
        self.backtrack(
            (kept + level_starts[kept..].iter().take_while(outranks_next).count()) as u32,
        );
    }

    fn backtrack(&mut self, level: u32) {
        if level < self.values.level() {
            self.values.backtrack(level, |lit| {
                self.phases[lit.var()] = lit.value();
                self.order.reopen(lit.var());
            });
            self.propagated = self.values.trail.len();
            self.theory.undo(self.propagated);
            self.restore_late();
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
