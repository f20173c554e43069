//! What a conflict teaches: a clause at its first unique implication point (Marques-Silva and
//! Sakallah's GRASP), minimised as in MiniSat; or, among assumptions, a core.

use super::assignment::{Antecedent, Lit, Var};
use super::{Kernel, Theory};

/// What the analysis in hand knows of a variable.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Seen {
    #[default]
    Not,
    /// In the clause, or implied by it.
    Implied,
    /// Not implied by the clause.
    Needed,
}

const MAX_DEPTH: usize = 24;

impl<T: Theory> Kernel<T> {
    /// Pushes on `self.stack` the false literals that made `var` take its value.
    pub(super) fn push_reason(&mut self, var: Var) {
        match self.values.origins[var].reason.cause() {
            Antecedent::Given => {}
            Antecedent::Clause(clause) => {
                self.stack.extend(self.clauses.lits(clause).iter().filter(|lit| lit.var() != var));
            }
            Antecedent::Theory(tag) => {
                let (lit, start) = (!self.values.false_lit(var), self.stack.len());
                self.theory.explain(lit, tag, &self.values, &mut self.stack);
                self.audit(start, Some(lit));
            }
        }
    }

    fn see(&mut self, var: Var, seen: Seen) {
        self.seen[var] = seen;
        self.touched.push(var);
    }

    fn forget_seen(&mut self) {
        self.touched.drain(..).for_each(|var| self.seen[var] = Seen::Not);
    }

    /// Turns the false clause on `self.stack`, which has a literal of the current level, into
    /// `self.learned`: first the literal that it asserts, then one of the highest other level.
    pub(super) fn analyse(&mut self) {
        let level = self.values.level();
        let (mut unresolved, mut index) = (0, self.values.trail.len());
        self.learned.clear();
        self.learned.push(Lit::default());
        loop {
            while let Some(lit) = self.stack.pop() {
                let own_level = self.values.level_of(lit.var());
                if self.seen[lit.var()] == Seen::Not && own_level > 0 {
                    self.see(lit.var(), Seen::Implied);
                    self.order.bump(lit.var());
                    if own_level == level {
                        unresolved += 1;
                    } else {
                        self.learned.push(lit);
                    }
                }
            }
            let trail = &self.values.trail[..index];
            index = trail.iter().rposition(|lit| self.seen[lit.var()] != Seen::Not).unwrap_or(0);
            let lit = trail[index];
            unresolved -= 1;
            if unresolved == 0 {
                self.learned[0] = !lit;
                break;
            }
            if let Antecedent::Clause(clause) = self.values.origins[lit.var()].reason.cause() {
                self.clauses.mark_used(clause);
            }
            self.push_reason(lit.var());
        }
        self.minimise();
        self.forget_seen();
        let rest = &mut self.learned[1..];
        if let Some(highest) = (0..rest.len()).max_by_key(|&i| self.values.level_of(rest[i].var()))
        {
            rest.swap(0, highest);
        }
    }

    /// Drops the literals that the others imply.
    fn minimise(&mut self) {
        let levels = self.learned[1..].iter().fold(0, |set, lit| set | self.level_bit(lit.var()));
        let mut kept = 1;
        for index in 1..self.learned.len() {
            let lit = self.learned[index];
            if !self.follows_from_seen(lit.var(), levels, 0) {
                self.learned[kept] = lit;
                kept += 1;
            }
        }
        self.learned.truncate(kept);
    }

    fn level_bit(&self, var: Var) -> u64 {
        1 << (self.values.level_of(var) % 64)
    }

    fn follows_from_seen(&mut self, var: Var, levels: u64, depth: usize) -> bool {
        match self.values.origins[var].reason.cause() {
            Antecedent::Given => return false,
            Antecedent::Theory(tag) if !T::is_cheap(tag) => return false,
            _ => {}
        }
        let base = self.stack.len();
        self.push_reason(var);
        let follows = (base..self.stack.len()).all(|index| {
            let cause = self.stack[index].var();
            match self.seen[cause] {
                Seen::Not if self.values.level_of(cause) == 0 => true,
                Seen::Not if depth == MAX_DEPTH || levels & self.level_bit(cause) == 0 => false,
                Seen::Not => {
                    let follows = self.follows_from_seen(cause, levels, depth + 1);
                    self.see(cause, if follows { Seen::Implied } else { Seen::Needed });
                    follows
                }
                seen => seen == Seen::Implied,
            }
        });
        self.stack.truncate(base);
        follows
    }

    /// The number of levels in `self.learned`.
    pub(super) fn glue(&mut self) -> u32 {
        self.touched
            .extend(self.learned.iter().map(|lit| self.values.level_of(lit.var()) as usize));
        self.touched.sort_unstable();
        self.touched.dedup();
        self.touched.drain(..).count() as u32
    }

    /// The assumptions that make the literals on `self.stack` false.
    pub(super) fn blame(&mut self) -> Vec<Lit> {
        let mut core = Vec::new();
        while let Some(lit) = self.stack.pop() {
            if self.seen[lit.var()] == Seen::Not && self.values.level_of(lit.var()) > 0 {
                self.see(lit.var(), Seen::Implied);
                match self.values.origins[lit.var()].reason.cause() {
                    Antecedent::Given => core.push(!lit),
                    _ => self.push_reason(lit.var()),
                }
            }
        }
        self.forget_seen();
        core
    }
}
