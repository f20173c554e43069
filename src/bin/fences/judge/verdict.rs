//! What is wrong with a run, if anything.

use serde::Serialize;
use zombie_fences::{Board, judge};

use super::program::{Ending, Run};
use super::test::{self, Case};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    /// The answers are right, but do not stand one on a line with nothing else.
    Whitespace,
}

impl Fault {
    pub fn name(self) -> &'static str {
        match self {
            Fault::WrongAnswer => "wrong answer",
            Fault::TimeLimit => "time limit",
            Fault::MemoryLimit => "memory limit",
            Fault::OutputLimit => "output limit",
            Fault::Crash => "crash",
            Fault::Whitespace => "stray whitespace",
        }
    }
}

pub struct Failure {
    pub fault: Fault,
    pub cases: Vec<Case>,
    pub run: Run,
}

impl Failure {
    /// The board with the wrong answer. For other faults the output proves nothing, so it is the last.
    pub fn culprit(&self) -> (usize, &Case) {
        let is_known = self.fault == Fault::WrongAnswer;
        let index = if is_known { judge::Failure::suspect(self) } else { self.cases.len() - 1 };
        (index, &self.cases[index])
    }
}

/// A run that was interrupted has no fault.
pub fn fault(cases: &[Case], run: &Run) -> Option<Fault> {
    match run.ending {
        Ending::Interrupted => None,
        Ending::OutOfTime | Ending::OutOfProcessorTime => Some(Fault::TimeLimit),
        Ending::OutOfMemory => Some(Fault::MemoryLimit),
        Ending::Flooded(_) => Some(Fault::OutputLimit),
        Ending::Exited(status) if !status.success() => Some(Fault::Crash),
        Ending::Exited(_) => compare(&run.output, &test::answers(cases)),
    }
}

/// The last line break is optional, and on Windows each may have its carriage return.
fn compare(output: &str, answers: &str) -> Option<Fault> {
    let output = if cfg!(windows) { &output.replace("\r\n", "\n") } else { output };
    if output == answers || output == answers.trim_end() {
        None
    } else if output.split_whitespace().eq(answers.split_whitespace()) {
        Some(Fault::Whitespace)
    } else {
        Some(Fault::WrongAnswer)
    }
}

impl judge::Failure for Failure {
    fn boards(&self) -> Vec<Board> {
        self.cases.iter().map(|case| case.board.clone()).collect()
    }

    fn is_too_slow(&self) -> bool {
        self.fault == Fault::TimeLimit
    }

    /// The index of the first board without its right answer; if all have theirs, of the last.
    fn suspect(&self) -> usize {
        let mut words = self.run.output.split_whitespace();
        let first_wrong = self.cases.iter().position(|case| words.next() != Some(&case.answer()));
        first_wrong.unwrap_or(self.cases.len() - 1)
    }
}
