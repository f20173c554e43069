//! Keeps a [`Journal`] of a search that is to give a proof.
//!
//! The conflict analysis takes no notice of it. Once a clause has been learned, the scribe goes over
//! the conflict again, back through the reasons as far as that clause's literals, and cites each.
//! The kernel never explains a fact, so the scribe does that too, the first time that it is needed.

use rustc_hash::FxHashMap;

use super::assignment::{Antecedent, Assignment, Lit, Var};
use super::journal::{Inference, Journal, Line};
use super::{Conflict, Kernel, Theory};

/// What the scribe remembers.
#[derive(Default)]
pub struct Notes {
    pub journal: Journal,
    /// The empty clause, once there is no model.
    pub refutation: Option<Line>,
    /// The line of each stored clause, by its offset. It may have false facts that the clause lacks.
    stored: FxHashMap<u32, Line>,
    facts: FxHashMap<Var, Line>,
    /// The conflict in hand: some lines, and the false literals that break them.
    cited: Vec<Line>,
    blamed: Vec<Lit>,
    /// The clause that was last learned or given.
    latest: Option<Line>,
    /// For each variable, the last walk that reached it.
    reached: Vec<u32>,
    walk: u32,
}

impl Notes {
    pub fn bytes(&self) -> usize {
        let maps = (self.stored.len() + self.facts.len()) * 4 * size_of::<(Var, Line)>();
        self.journal.bytes() + maps + size_of_val(&self.reached[..])
    }
}

pub struct Scribe<'a, T> {
    notes: &'a mut Notes,
    theory: &'a mut T,
    values: &'a Assignment,
    /// The kernel's own, as they stand.
    stack: &'a [Lit],
    learned: &'a [Lit],
}

impl<T: Theory> Kernel<T> {
    /// Lets the scribe write, if there is one.
    #[inline]
    pub fn note<R>(&mut self, write: impl FnOnce(&mut Scribe<T>) -> R) -> Option<R> {
        let Kernel { notes, theory, values, stack, learned, .. } = self;
        Some(write(&mut Scribe { notes: notes.as_deref_mut()?, theory, values, stack, learned }))
    }
}

impl<T: Theory> Scribe<'_, T> {
    /// The theory has put a conflict on the stack.
    pub(super) fn broken_rule(&mut self, conflict: Conflict) {
        let line = (conflict == Conflict::Costly).then(|| self.costly(self.stack));
        self.take_up(line, self.stack);
    }

    pub(super) fn broken_clause(&mut self, offset: u32) {
        let line = self.notes.stored[&offset];
        let lits = self.notes.journal.lits(line).to_vec();
        self.take_up(Some(line), &lits);
    }

    pub(super) fn broken_assumption(&mut self, assumed: Lit) {
        self.take_up(None, &[assumed]);
    }

    fn take_up(&mut self, line: Option<Line>, blamed: &[Lit]) {
        self.notes.cited = Vec::from_iter(line);
        blamed.clone_into(&mut self.notes.blamed);
    }

    /// The conflict in hand has been analysed.
    pub(super) fn learned(&mut self) {
        let premises = self.premises_of(self.learned);
        let line = self.notes.journal.add(Inference::Propagation, self.learned, &premises);
        self.notes.latest = Some(line);
    }

    /// What was learned denies a late literal, and the two are the next conflict.
    pub(super) fn denied_late(&mut self) {
        let mut blamed = self.learned[1..].to_vec();
        let reason = self.reason(self.learned[0].var(), &mut blamed);
        self.take_up(self.notes.latest, &blamed);
        self.notes.cited.extend(reason);
    }

    /// The conflict in hand comes of these assumptions.
    pub(super) fn core(&mut self, core: &[Lit]) {
        let clause = Vec::from_iter(core.iter().map(|&lit| !lit));
        let premises = self.premises_of(&clause);
        let line = self.notes.journal.name(Inference::Propagation, &clause, &premises);
        self.notes.refutation = self.notes.refutation.or(core.is_empty().then_some(line));
    }

    /// A clause has come from outside, and the facts leave only `learned` of it. Unless it has been
    /// justified, it must follow from the cheap rules.
    pub(super) fn given(&mut self, clause: &[Lit]) {
        let journal = &mut self.notes.journal;
        let line = journal
            .find(clause)
            .unwrap_or_else(|| journal.add(Inference::Propagation, clause, &[]));
        self.notes.latest = Some(line);
        self.take_up(Some(line), clause);
        match self.learned {
            [] => self.core(&[]),
            [_] if clause.len() > 1 => self.learned(),
            _ => {}
        }
    }

    /// The latest clause has been stored at this offset; or else it is a fact.
    pub(super) fn kept(&mut self, offset: Option<u32>) {
        let line = self.notes.latest.expect("a clause is noted before it is kept");
        match offset {
            Some(offset) => self.notes.stored.insert(offset, line),
            None => self.notes.facts.insert(self.learned[0].var(), line),
        };
    }

    /// The store is about to drop the clauses that facts satisfy, among them their reasons.
    pub(super) fn explain_facts_by_clauses(&mut self) {
        let values = self.values;
        for lit in values.trail().iter().take_while(|&&lit| values.is_fact(lit)) {
            if let Antecedent::Clause(_) = values.origins[lit.var()].reason.cause() {
                self.fact(lit.var());
            }
        }
    }

    /// The store has kept these clauses, each at a new offset.
    pub(super) fn moved(&mut self, moves: &[[u32; 2]]) {
        let stored = &mut self.notes.stored;
        *stored = moves.iter().map(|[old, new]| (*new, stored[old])).collect();
    }

    /// The lines by which the conflict in hand arises once all of a clause is false.
    fn premises_of(&mut self, clause: &[Lit]) -> Vec<Line> {
        let (notes, values) = (&mut *self.notes, self.values);
        let (mut premises, mut blamed) = (notes.cited.split_off(0), notes.blamed.split_off(0));
        notes.reached.resize(values.vars(), 0);
        notes.walk += 1;
        for lit in clause.iter().filter(|&&lit| !values.is_fact(lit) && !values.is_fact(!lit)) {
            notes.reached[lit.var()] = notes.walk;
        }
        while let Some(var) = blamed.pop().map(Lit::var) {
            if std::mem::replace(&mut self.notes.reached[var], self.notes.walk) != self.notes.walk {
                let is_fact = values.level_of(var) == 0;
                premises.extend(if is_fact {
                    self.fact(var)
                } else {
                    self.reason(var, &mut blamed)
                });
            }
        }
        premises
    }

    /// Appends the false literals that gave a variable its value, and gives the line that says so.
    fn reason(&mut self, var: Var, blamed: &mut Vec<Lit>) -> Option<Line> {
        match self.values.origins[var].reason.cause() {
            Antecedent::Given => unreachable!("a decision that matters is in the clause"),
            Antecedent::Clause(offset) => {
                let line = self.notes.stored[&offset];
                blamed.extend(self.notes.journal.lits(line).iter().filter(|lit| lit.var() != var));
                Some(line)
            }
            Antecedent::Theory(tag) => {
                let (lit, start) = (!self.values.false_lit(var), blamed.len());
                self.theory.explain(lit, tag, self.values, blamed);
                (!T::is_cheap(tag)).then(|| self.costly(&[&blamed[start..], &[lit]].concat()))
            }
        }
    }

    /// The line of the clause that a costly rule has just written.
    fn costly(&mut self, clause: &[Lit]) -> Line {
        if let Some(line) = self.notes.journal.find(clause) {
            return line;
        }
        let (lemma, facts) = self.theory.lemma(clause);
        let mut premises = vec![self.notes.journal.name(Inference::Lemma, &lemma, &[])];
        premises.extend(facts.into_iter().filter_map(|lit| self.fact(lit.var())));
        self.notes.journal.name(Inference::Propagation, clause, &premises)
    }

    /// The line of a fact; none for one that was settled, which is a constant.
    pub fn fact(&mut self, var: Var) -> Option<Line> {
        let is_new = |notes: &Notes, var: Var| {
            !matches!(self.values.origins[var].reason.cause(), Antecedent::Given)
                && !notes.facts.contains_key(&var)
        };
        let mut pending = Vec::from_iter(is_new(self.notes, var).then_some(var));
        while let Some(next) = pending.pop() {
            if !is_new(self.notes, next) {
                continue;
            }
            let mut blamed = Vec::new();
            let reason = self.reason(next, &mut blamed);
            let (notes, causes) = (&mut *self.notes, blamed.iter().map(|lit| lit.var()));
            if causes.clone().any(|cause| is_new(notes, cause)) {
                pending.extend([next].into_iter().chain(causes));
            } else {
                let cited = causes.filter_map(|cause| notes.facts.get(&cause).copied());
                let (fact, premises) =
                    (!self.values.false_lit(next), Vec::from_iter(cited.chain(reason)));
                notes
                    .facts
                    .insert(next, notes.journal.add(Inference::Propagation, &[fact], &premises));
            }
        }
        self.notes.facts.get(&var).copied()
    }
}
