//! Why is a program wrong? Each known mistake predicts its answers, and further boards test that.
//!
//! One wrong number proves little: many mistakes print 0 for `0`. So a mistake is named only if it
//! explains the failure, then explains several more wrong answers, and is contradicted by none,
//! right or wrong. Whatever is in doubt, a limit too, gives no diagnosis.

// The `subject` is the program, which is asked about `probes`. Three experiments lead to a `finding`:
// `ending` and `leftover` for mistakes between boards, and `elimination` for those within one.
// Each of these last is a `theory`, and most theories are about the `shape` of a drawing.
mod elimination;
mod ending;
mod finding;
mod leftover;
mod probes;
mod shape;
mod subject;
#[cfg(test)]
mod tests;
mod theory;

pub use finding::{Diagnosis, DiagnosisKind};
use subject::Subject;

use super::rules::Rules;
use crate::board::Board;
use crate::budget::{Budget, Limits};

impl Rules {
    /// The known mistake that made a program print `output` for `boards`, if further runs within
    /// the rules confirm one. It is best to [`shrink`](Self::shrink) the failure first.
    ///
    /// `run` gives what the program prints for some boards, or `None` if it does not end well.
    /// The limits are for the whole diagnosis.
    ///
    /// ```
    /// use zombie_fences::judge::{DiagnosisKind, Rules};
    /// use zombie_fences::{Board, Limits};
    /// let answer = |board: &Board| format!("{}\n", board.longest().length().unwrap_or(0));
    /// let program = |boards: &[Board]| Some(boards.iter().map(answer).collect());
    /// let (rules, boards) = (Rules::new(1..=4, 0..=3).unwrap(), [Board::parse("3")?]);
    /// let diagnosis = rules.diagnose(&boards, "0\n", &Limits::new(), program).unwrap();
    /// assert_eq!(diagnosis.kind, DiagnosisKind::ZeroForNone);
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn diagnose(
        &self,
        boards: &[Board],
        output: &str,
        limits: &Limits,
        mut run: impl FnMut(&[Board]) -> Option<String>,
    ) -> Option<Diagnosis> {
        let budget = &Budget::new(limits);
        let mut subject = Subject::new(self, boards, budget, &mut run);
        let failure = subject.read(boards, output)?;
        let experiments = [ending::diagnose, elimination::diagnose, leftover::diagnose];
        let found = experiments.iter().find_map(|experiment| experiment(&mut subject, &failure));
        found.filter(|_| budget.check().is_ok())
    }
}
