//! Answers boards for the tests, and sees to it that none is used twice.

use std::collections::{HashMap, HashSet};

use super::test::{Case, Test};
use crate::answer::Longest;
use crate::board::Board;
use crate::budget::{Limits, Stop};
use crate::format::{Entry, Format};

pub struct Setter<'a> {
    pub limits: &'a Limits,
    /// The boards that are in a test, or were left out of one.
    used: HashSet<Board>,
    /// Each board that was left out, and why.
    pub left_out: Vec<String>,
}

/// The only limit that ends the work: any other leaves out a board.
pub struct Cancelled;

impl<'a> Setter<'a> {
    pub fn new(limits: &'a Limits) -> Setter<'a> {
        Setter { limits, used: HashSet::new(), left_out: Vec::new() }
    }

    fn has_used(&self, board: &Board) -> bool {
        self.used.contains(board)
    }

    /// The board with its answer, unless it has been used or a limit comes before the proof.
    fn solve(&mut self, name: &str, board: Board) -> Result<Option<Case>, Cancelled> {
        if self.has_used(&board) {
            return Ok(None);
        }
        match board.query().limits(self.limits).longest() {
            Longest::Optimal(fence) => Ok(Some(Case { board, longest: Some(fence) })),
            Longest::NoLoop => Ok(Some(Case { board, longest: None })),
            Longest::Limit { stop: Stop::Cancelled, .. } => Err(Cancelled),
            Longest::Limit { stop, .. } => {
                let url = Format::Url.write(&Entry::new(board.clone())).expect("any board fits");
                self.left_out.push(format!("{name}: {stop} before our proof: {}", url.text.trim()));
                self.used.insert(board);
                Ok(None)
            }
        }
    }

    /// Uses the first `count` boards that `wants` takes.
    pub fn pick(
        &mut self,
        name: &str,
        boards: impl IntoIterator<Item = Board>,
        count: usize,
        mut wants: impl FnMut(&Case) -> bool,
    ) -> Result<Vec<Case>, Cancelled> {
        let (mut boards, mut cases) = (boards.into_iter(), Vec::new());
        while cases.len() < count
            && let Some(board) = boards.next()
        {
            if let Some(case) = self.solve(name, board)?.filter(&mut wants) {
                self.used.insert(case.board.clone());
                cases.push(case);
            }
        }
        Ok(cases)
    }
}

/// Wants a case unless `quota` others have had its answer.
pub fn varied(quota: usize) -> impl FnMut(&Case) -> bool {
    let mut counts = HashMap::new();
    move |case| {
        let count = counts.entry(case.length()).or_insert(0);
        *count += 1;
        *count <= quota
    }
}

/// The tests of one folder, which judges run in the order of their names.
pub struct Shelf<'a> {
    pub folder: &'a str,
    pub per_test: usize,
    pub tests: Vec<Test>,
}

impl Shelf<'_> {
    /// Adds as few tests as hold the cases.
    pub fn add(&mut self, name: &str, purpose: &str, cases: &[Case]) {
        for cases in cases.chunks(self.per_test) {
            let path = format!("{}/{:05}-{name}", self.folder, self.tests.len() + 1);
            self.tests.push(Test { path, purpose: purpose.to_owned(), cases: cases.to_vec() });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_without_a_proof_is_named_once_by_its_address() {
        let limits = Limits::new().memory(1);
        let (mut setter, board) = (Setter::new(&limits), Board::blank(20, 20).unwrap());
        let cases = setter.pick("big", [board.clone(), board.clone()], 2, |_| true);
        assert!(cases.is_ok_and(|cases| cases.is_empty()));
        let [note] = &setter.left_out[..] else { panic!("{:?}", setter.left_out) };
        let url = note.strip_prefix("big: the memory limit was reached before our proof: ");
        assert_eq!(Board::parse(url.unwrap()).unwrap(), board);
    }
}
