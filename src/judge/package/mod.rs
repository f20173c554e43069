//! The whole contest problem, in the ICPC problem package format. It needs the feature `press`.
//!
//! ```
//! use zombie_fences::Limits;
//! use zombie_fences::judge::{Rules, package::Plan};
//! let plan = Plan::new(Rules::new(1..=3, 0..=3).unwrap()).random(20, 0);
//! let package = plan.make(&Limits::new())?;
//! assert!(package.files().iter().any(|file| file.path == "problem.yaml"));
//! # Ok::<(), zombie_fences::judge::package::PackageError>(())
//! ```

// `data` fills each `subtask` with tests: of every `trap`, of `hard` boards and more, answered by
// the `setter`. From those come the `statement`, the `submissions` and the `papers`, each a `file`.
mod data;
mod file;
mod hard;
mod papers;
mod setter;
mod statement;
mod submissions;
mod subtask;
mod test;
mod trap;
mod validator;

use data::Own;
pub use file::File;
use setter::{Cancelled, Setter};
use submissions::Submissions;
use test::Test;

use super::rules::{Breach, Rules};
use crate::board::Board;
use crate::budget::{Cancel, Limits};
use crate::harmless::harmless;

/// What a package is to be made of.
#[derive(Clone, Debug)]
#[must_use]
pub struct Plan {
    rules: Rules,
    random: usize,
    seed: u64,
    own: Vec<Own>,
}

/// Why there is no package.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackageError {
    /// The rules allow too few boards, or the limits too few answers, for this folder of tests.
    #[error("no board with a proved answer is left for {0}")]
    Empty(String),
    /// The work was cancelled.
    #[error("the work was cancelled")]
    Cancelled,
}

impl Plan {
    /// Square boards within the rules, with no random ones yet.
    pub fn new(rules: Rules) -> Plan {
        Plan { rules: rules.square(true), random: 0, seed: 0, own: Vec::new() }
    }

    /// Asks for so many random boards. Groups of large boards take fewer than their share.
    pub fn random(self, random: usize, seed: u64) -> Plan {
        Plan { random, seed, ..self }
    }

    /// Adds a board as a secret test of its own, if it keeps the rules. Notes call it by `name`.
    pub fn add(&mut self, name: &str, board: Board) -> Result<(), Breach> {
        self.rules.check(&board)?;
        self.own.push((harmless(name), board));
        Ok(())
    }

    /// Chooses and answers the boards. One whose answer is not proved within the limits is left out.
    pub fn make(&self, limits: &Limits) -> Result<Package, PackageError> {
        let (mut setter, subtasks) = (Setter::new(limits), subtask::subtasks(&self.rules));
        let data = data::choose(&mut setter, &subtasks, &self.own, self.random, self.seed)
            .map_err(|Cancelled| PackageError::Cancelled)?;
        if data.samples.is_empty() {
            return Err(PackageError::Empty("data/sample".to_owned()));
        } else if let Some(group) = data.groups.iter().find(|group| group.tests.is_empty()) {
            return Err(PackageError::Empty(group.subtask.folder.clone()));
        }
        let Submissions { mut files, mut notes, needs_engine } = Submissions::new(&data, limits);
        notes.extend(setter.left_out.iter().map(|board| format!("left out: {board}")));
        // The first group has the most boards in a test.
        let rules = Rules { per_run: subtasks[0].rules.per_run, ..self.rules.clone() };
        files.extend(data.tests().flat_map(Test::files));
        files.extend(validator::files(&rules));
        files.extend(statement::files(&rules, &data, limits));
        files.extend(needs_engine.then(|| File::new("NOTICE", include_str!("../../../NOTICE"))));
        files.extend(papers::files(&data, &notes));
        if limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            return Err(PackageError::Cancelled);
        }
        let tests = data.tests().cloned().collect();
        Ok(Package { files, notes, tests, needs_engine, lacks_own: data.lacks_own })
    }
}

/// A problem package, in memory. The same plan gives the same one, unless a limit intervenes.
#[derive(Clone, Debug)]
pub struct Package {
    files: Vec<File>,
    notes: Vec<String>,
    tests: Vec<Test>,
    needs_engine: bool,
    lacks_own: bool,
}

impl Package {
    /// All but the [engine](Self::engine).
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// Where a copy of the program `fences` must go, if no shorter solution passes every test.
    #[doc(hidden)]
    pub fn engine(&self) -> Option<&str> {
        self.needs_engine.then_some(submissions::ENGINE)
    }

    /// What its setter should know, a line each: every board and solution that is left out.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Whether a limit has left out a board that was [added](Plan::add) to the plan.
    #[doc(hidden)]
    pub fn lacks_own(&self) -> bool {
        self.lacks_own
    }

    /// The number of tests, with the samples.
    pub fn test_count(&self) -> usize {
        self.tests.len()
    }

    /// Every board of the tests, in their order.
    pub fn answers(&self) -> impl Iterator<Item = Answer<'_>> {
        self.tests.iter().flat_map(|Test { path, cases, .. }| {
            (1..).zip(cases).map(|(line, case)| Answer {
                test: path,
                line,
                board: &case.board,
                length: case.length(),
            })
        })
    }
}

/// One line of a test's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer<'a> {
    /// The path of the test's files, without their extension.
    pub test: &'a str,
    /// The line, from 1.
    pub line: usize,
    /// The board that it answers.
    pub board: &'a Board,
    /// The length of its longest loop, if it has a loop.
    pub length: Option<usize>,
}
