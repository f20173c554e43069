//! The verdict, for a person or as JSON.

use std::fmt::Write;
use std::time::Duration;

use serde::Serialize;
use zombie_fences::format::Format;

use super::allowance::Allowance;
use super::cause::Cause;
use super::meter::Usage;
use super::program::{Ending, MOST_OUTPUT_MIB};
use super::test::{self, Case};
use super::verdict::{Failure, Fault};
use crate::options::Look;

/// The most lines, and characters of each, that are shown of what the program wrote.
const LINES_SHOWN: usize = 12;
const WIDTH_SHOWN: usize = 200;

/// The runs that were made, or the files written.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    pub boards: usize,
    pub runs: usize,
}

impl Tally {
    pub fn count(&mut self, cases: &[Case]) {
        self.boards += cases.len();
        self.runs += 1;
    }

    pub fn sentence(&self, run: &str) -> String {
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        format!("{} in {}", counted(self.boards, "board"), counted(self.runs, run))
    }

    pub fn json(&self, status: &str) -> String {
        #[derive(Serialize)]
        struct Wire<'a> {
            status: &'a str,
            #[serde(flatten)]
            tally: &'a Tally,
        }
        line(&Wire { status, tally: self })
    }
}

pub struct Report {
    pub failure: Failure,
    pub cause: Cause,
    /// False if time ran out, or Ctrl-C came, with smaller inputs left to try.
    pub is_shrunk: bool,
    pub format: Format,
    pub time_limit: Duration,
    pub allowance: Allowance,
}

/// Each is `null` where it is not measured.
#[derive(Serialize)]
pub struct UsageWire {
    processor_seconds: Option<f64>,
    memory_mib: Option<f64>,
}

impl From<Usage> for UsageWire {
    fn from(usage: Usage) -> UsageWire {
        UsageWire { processor_seconds: usage.seconds(), memory_mib: usage.mebibytes() }
    }
}

#[derive(Serialize)]
struct Wire<'a> {
    status: Fault,
    text: String,
    input: String,
    expected: String,
    output: &'a str,
    stderr: &'a str,
    shrunk: bool,
    #[serde(flatten)]
    usage: UsageWire,
    #[serde(flatten)]
    cause: serde_json::Value,
}

impl Report {
    pub fn text(&self, look: Look) -> String {
        let Failure { fault, cases, run } = &self.failure;
        let mut text = format!("{}\n", self.headline());
        text.extend(self.remarks().map(|remark| format!("{remark}\n")));
        if matches!(fault, Fault::TimeLimit | Fault::MemoryLimit) {
            text.extend(usage(run.usage).map(|usage| format!("It had used {usage}.\n")));
        }
        let _ = write!(text, "\nInput:\n{}\n", test::input(cases, self.format).trim_end());
        let _ = write!(text, "\nExpected:\n{}", test::answers(cases));
        let shows_spaces = *fault == Fault::Whitespace;
        let lines = run.output.split_inclusive('\n').take(cases.len().max(LINES_SHOWN) + 1);
        let mut lines: Vec<String> = lines.map(|line| shown(line, shows_spaces)).collect();
        if let Some(beyond) = lines.get_mut(cases.len().max(LINES_SHOWN)) {
            *beyond = "...".to_owned();
        }
        let output = if lines.is_empty() { "(nothing)".to_owned() } else { lines.join("\n") };
        let _ = write!(text, "\nGot:\n{output}\n");
        let errors: Vec<&str> = run.errors.trim().lines().collect();
        if !errors.is_empty() {
            text += "\nStandard error ends:\n";
            let last = &errors[errors.len().saturating_sub(LINES_SHOWN)..];
            text.extend(last.iter().map(|line| shown(line, false) + "\n"));
        }
        text + &self.cause.text(look)
    }

    pub fn wire(&self) -> impl Serialize {
        let Failure { fault, cases, run } = &self.failure;
        let expected = test::answers(cases);
        let kept = run.output.floor_char_boundary(expected.len() + LINES_SHOWN * WIDTH_SHOWN);
        Wire {
            status: *fault,
            text: self.headline(),
            input: test::input(cases, self.format),
            expected,
            output: &run.output[..kept],
            stderr: &run.errors,
            shrunk: self.is_shrunk,
            usage: run.usage.into(),
            cause: self.cause.wire(),
        }
    }

    fn headline(&self) -> String {
        let Failure { fault, run, .. } = &self.failure;
        let details = match (fault, run.ending) {
            (Fault::WrongAnswer, _) => self.difference(),
            (Fault::Whitespace, _) => {
                "the answers are right, but each must stand alone on its line, with no blank lines"
                    .to_owned()
            }
            (_, Ending::Exited(status)) => format!("the program ended with {status}"),
            (_, Ending::Flooded(stream)) => {
                let (most, name) = (MOST_OUTPUT_MIB[stream], ["output", "error"][stream]);
                format!("the program wrote over {most} MiB to standard {name}")
            }
            (_, Ending::OutOfMemory) => {
                format!("the program used over {} MiB", self.allowance.program_memory.unwrap_or(0))
            }
            (_, Ending::OutOfProcessorTime) => {
                let seconds = self.allowance.program_time.unwrap_or_default().as_secs_f64();
                format!("the program used over {seconds} s of processor time")
            }
            _ => format!("the program was still running after {} s", self.time_limit.as_secs_f64()),
        };
        format!("{}: {details}", fault.name())
    }

    fn difference(&self) -> String {
        let (Failure { cases, run, .. }, (index, case)) = (&self.failure, self.failure.culprit());
        let place =
            if cases.len() > 1 { format!(" for board {}", index + 1) } else { String::new() };
        let (expected, mut words) = (case.answer(), run.output.split_whitespace().skip(index));
        match (words.next(), words.next()) {
            (Some(word), Some(more)) if word == expected => {
                format!("expected nothing after the last answer, got {}", shown(more, false))
            }
            (Some(word), _) => format!("expected {expected}{place}, got {}", shown(word, false)),
            (None, _) => format!("expected {expected}{place}, got nothing"),
        }
    }

    fn remarks(&self) -> impl Iterator<Item = &'static str> {
        let Failure { fault, cases, run } = &self.failure;
        let needs_batch = self.is_shrunk && cases.len() > 1;
        let may_be_state = matches!(fault, Fault::WrongAnswer | Fault::Crash);
        let remarks = [
            (
                !run.touched_input && *fault != Fault::Crash,
                "It seems never to have read its input.",
            ),
            (needs_batch, "It fails in this way only in a batch, and needs each of these boards."),
            (needs_batch && may_be_state, "Is some state left from the board before?"),
            (!self.is_shrunk, "Shrinking was cut short, so a smaller input may fail too."),
        ];
        remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark))
    }
}

/// What a run used, as far as that is measured.
pub fn usage(usage: Usage) -> Option<String> {
    let memory = usage.mebibytes().map(|it| format!(" and {it:.1} MiB of memory"));
    Some(format!("{:.2} s of processor time{}", usage.seconds()?, memory.unwrap_or_default()))
}

pub fn line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("its keys are strings") + "\n"
}

/// A line of the program's, with an escape for all that is not plain to see, and so harmless.
fn shown(line: &str, shows_spaces: bool) -> String {
    let end = line.char_indices().nth(WIDTH_SHOWN).map_or(line.len(), |(end, _)| end);
    let (start, more) = (&line[..end], if end < line.len() { "..." } else { "" });
    if shows_spaces {
        return format!("{start:?}{more}");
    }
    let escaped = |c: char| match c {
        '"' | '\'' | '\\' | '\t' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    start.trim_end_matches('\n').chars().map(escaped).collect::<String>() + more
}
