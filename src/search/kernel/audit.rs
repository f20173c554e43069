//! In debug builds, every clause that the theory writes out is checked before it is trusted.

use super::assignment::Lit;
use super::{Kernel, Theory};

impl<T: Theory> Kernel<T> {
    /// Checks the clause on the stack from `start`: a conflict, or else the reason for `implied`.
    pub(super) fn audit(&self, start: usize, implied: Option<Lit>) {
        if !cfg!(debug_assertions) {
            return;
        }
        let (values, written) = (&self.values, &self.stack[start..]);
        assert!(written.iter().all(|&lit| values.is_false(lit)), "{written:?} is not all false");
        if let Some(implied) = implied {
            let is_older = |lit: &Lit| values.level_of(lit.var()) <= values.level_of(implied.var());
            assert!(written.iter().all(is_older), "{written:?} came after {implied:?}");
        }
        let clause: Vec<Lit> = written.iter().copied().chain(implied).collect();
        assert!(self.theory.implies(&clause, values), "the rules do not imply {clause:?}");
    }
}
