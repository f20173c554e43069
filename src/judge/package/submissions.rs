//! The solutions, each in the folder of the verdict that it must get.
//!
//! A wrong or slow one is written only if the tests are known to catch it. The notes name the rest.

use super::data::{Data, Group};
use super::file::{File, patched};
use super::subtask::{BACKTRACKING, SWEEP};
use super::test::Case;
use super::trap::{TRAPS, Trap};
use crate::budget::Limits;

const MODEL_CPP: &str = include_str!("../../../examples/contest.cpp");
const MODEL_RUST: &str = include_str!("../../../examples/contest.rs");
const BACKTRACKING_CPP: &str = include_str!("templates/backtracking.cpp");

/// Where the program `fences` goes, if it is needed, and its folder.
pub const ENGINE: &str = "submissions/accepted/fences/fences";
const BUNDLE: &str = "submissions/accepted/fences";

/// Backtracking meets each loop twice, so these take it far longer than the sweep's time limit.
const TOO_MANY_LOOPS: u128 = 100_000_000;

#[derive(Default)]
pub struct Submissions {
    pub files: Vec<File>,
    pub notes: Vec<String>,
    pub needs_engine: bool,
}

impl Submissions {
    pub fn new(data: &Data, limits: &Limits) -> Submissions {
        let mut submissions = Submissions::default();
        submissions.add_right(&data.groups);
        TRAPS.iter().for_each(|trap| submissions.add_wrong(trap, data));
        submissions.add_slow(&data.groups, limits);
        submissions
    }

    fn add(&mut self, verdict: &str, name: &str, text: &str) {
        self.files.push(File::new(format!("submissions/{verdict}/{name}"), text));
    }

    fn add_right(&mut self, groups: &[Group]) {
        let passed = groups.iter().take_while(|group| group.subtask.most_side() <= SWEEP).count();
        self.needs_engine = passed < groups.len();
        if passed > 0 {
            let verdict = if self.needs_engine { "partially_accepted" } else { "accepted" };
            self.add(verdict, "sweep.cpp", MODEL_CPP);
            self.add(verdict, "sweep.rs", MODEL_RUST);
        }
        if self.needs_engine {
            let build = include_str!("templates/build_engine.sh");
            self.files.push(File::script(format!("{BUNDLE}/build"), build));
            self.notes.push(format!(
                "we have no solution of one file for sides over {SWEEP}, so the accepted one is \
                 a copy of this program, in {BUNDLE}"
            ));
        }
    }

    fn add_wrong(&mut self, trap: &Trap, data: &Data) {
        if data.traps.iter().any(|sprung| sprung.name == trap.name) {
            let (_, code) = MODEL_CPP.split_once("#include").expect("its code starts so");
            let text =
                format!("// Wrong: a frontier sweep that {}.\n\n#include{code}", trap.mistake);
            self.add("wrong_answer", &format!("{}.cpp", trap.name), &patched(&text, trap.changes));
        } else {
            self.lacks("wrong", trap.name);
        }
    }

    fn add_slow(&mut self, groups: &[Group], limits: &Limits) {
        // The second has nothing left to try once its loop is full.
        let counts: [fn(&Case) -> bool; 2] = [|_| true, |case| !case.is_full()];
        let solutions = [("backtracking", BACKTRACKING_CPP), ("early_exit", &early_exit())];
        for ((name, text), counts) in solutions.into_iter().zip(counts) {
            let is_caught = |group: &Group| has_too_many_loops(group, counts, limits);
            let file = format!("{name}.cpp");
            if groups[0].subtask.most_side() <= BACKTRACKING && groups.iter().any(is_caught) {
                self.add("partially_accepted", &file, text);
            } else if groups.iter().all(is_caught) {
                self.add("time_limit_exceeded", &file, text);
            } else {
                self.lacks("slow", name);
            }
        }
    }

    fn lacks(&mut self, kind: &str, name: &str) {
        let reason = "since the tests are not known to catch it";
        self.notes.push(format!("the {kind} solution `{name}` is not included, {reason}"));
    }
}

/// Backtracking, which stops at a loop that parity says cannot be beaten.
fn early_exit() -> String {
    let changes = [
        (
            "A blank 6x6 board has 487,150,371 of them.",
            "It stops at one that parity shows is longest.",
        ),
        (
            "    void extend(int post, int length) {\n",
            "    void extend(int post, int length) {\n        \
             if (best == (n + 1) * (n + 1) / 2 * 2) return;\n",
        ),
    ];
    patched(BACKTRACKING_CPP, &changes)
}

/// Whether some test has too many on the boards that count. Wide boards take too long to count.
fn has_too_many_loops(group: &Group, counts: fn(&Case) -> bool, limits: &Limits) -> bool {
    let loops = |case: &Case| {
        let count = case.board.query().limits(limits).count();
        count.map_or(0, |count| count.to_u128().unwrap_or(u128::MAX).min(TOO_MANY_LOOPS))
    };
    // The hard tests come last.
    group.tests.iter().rev().any(|test| {
        let cases = test.cases.iter().filter(|case| case.board.rows() <= SWEEP && counts(case));
        cases.map(loops).sum::<u128>() >= TOO_MANY_LOOPS
    })
}
