//! Jumping back without undoing the rest of the board.
//!
//! A far jump would mostly undo other parts of the board, to be redone just as they were. So it goes
//! back one level instead, and the literal that it asserts is *late*: it stands on a higher level
//! than its reason. When that level is undone and the reason is not, the literal is put back at once
//! (after Nadel and Ryvchin, "Chronological Backtracking", 2018).

use super::assignment::{Antecedent, Lit, Reason};
use super::{Kernel, Theory};

#[derive(Clone, Copy)]
pub(super) struct Late {
    lit: Lit,
    /// The level of its reason, and the one on which it stands.
    due: u32,
    level: u32,
}

impl<T: Theory> Kernel<T> {
    /// Assigns a literal that has been implied since level `due`.
    pub(super) fn assign_since(&mut self, due: u32, lit: Lit, reason: Reason) {
        self.values.assign(lit, reason);
        if due == 0 {
            self.values.origins[lit.var()].level = 0;
        }
        if due < self.values.level() {
            self.late.push(Late { lit, due, level: self.values.level() });
        }
    }

    /// After a backtrack, puts back the late literals that are still implied.
    pub(super) fn restore_late(&mut self) {
        let level = self.values.level();
        let undone = self.late.iter().rposition(|late| late.level <= level).map_or(0, |at| at + 1);
        let end = self.late.len();
        for index in undone..end {
            let Late { lit, due, .. } = self.late[index];
            if due <= level {
                self.assign_since(due, lit, self.values.origins[lit.var()].reason);
            }
        }
        self.late.drain(undone..end);
    }

    /// If the learned clause would only deny a late literal, the conflict really lies on a lower
    /// level. Then this puts it on `self.stack`, and says so.
    pub(super) fn resolve_late(&mut self) -> bool {
        let (var, values) = (self.learned[0].var(), &self.values);
        let Antecedent::Clause(clause) = values.origins[var].reason.cause() else { return false };
        let is_older = |lit: &Lit| lit.var() == var || values.level_of(lit.var()) < values.level();
        let is_late = self.clauses.lits(clause).iter().all(is_older);
        if is_late {
            self.stack.extend_from_slice(&self.learned[1..]);
            self.push_reason(var);
        }
        is_late
    }
}
