//! The runs, with our answers to them.

use zombie_fences::format::Entry;
use zombie_fences::judge::{Breach, Group, Rules};
use zombie_fences::{Board, Cancel, Limits};

use super::args::Args;
use super::test::Case;
use crate::input::{Input, Job};
use crate::options::{Inputs, Options};
use crate::output::say;

pub type Suite<'a> = Box<dyn Iterator<Item = (Group, Vec<Board>)> + 'a>;

/// The user's own boards. All are read first, so that a bad one is found before any time is spent.
pub fn given<'a>(
    rules: &'a Rules,
    args: &Args,
    inputs: Inputs,
    options: &Options,
) -> Result<Suite<'a>, String> {
    let asked = (args.write.is_some() && !options.quiet).then(|| args.asked_rules());
    let boards = placed(Input::new(inputs, options))?.into_iter().map(|(place, entry)| {
        args.to.write(&entry).map_err(|error| format!("{place}: {error}; see `--to`"))?;
        if let Some(Err(breach)) = asked.as_ref().map(|asked| asked.check(&entry.board)) {
            say(&format!("warning: {}", complaint(&place, &breach)));
        }
        Ok(entry.board)
    });
    let boards = boards.collect::<Result<Vec<Board>, String>>()?;
    Ok(Box::new(rules.runs(boards).map(|run| (Group::Given, run))))
}

/// Every board of the input, after the words for where it is.
pub fn placed(input: Input) -> Result<Vec<(String, Entry)>, String> {
    let place = |job: Job| {
        let place = job.place();
        match job.entry.into_squares() {
            Some(entry) => Ok((place, entry)),
            None => {
                Err(format!("{place}: a contest has only rectangles of squares, and this is a map"))
            }
        }
    };
    input.read_all("judge on")?.into_iter().map(place).collect()
}

/// What is wrong with a board, and which option says so.
pub fn complaint(place: &str, breach: &Breach) -> String {
    let option = match breach {
        Breach::Side(..) => "; see `--sides`",
        Breach::Clue(..) => "; see `--clues`",
        Breach::Blank => "; see `--no-blank`",
        _ => "",
    };
    format!("{place}: {breach}{option}")
}

/// The suite with its answers, until Ctrl-C.
pub struct Tests<'a> {
    suite: Suite<'a>,
    limits: &'a Limits,
    pub cancel: &'a Cancel,
    pub left_out: usize,
    /// One of the user's own boards was left out.
    lacks_given: bool,
}

impl<'a> Tests<'a> {
    pub fn new(suite: Suite<'a>, limits: &'a Limits, cancel: &'a Cancel) -> Tests<'a> {
        Tests { suite, limits, cancel, left_out: 0, lacks_given: false }
    }

    pub fn is_cut_short(&self) -> bool {
        self.cancel.is_cancelled() || self.lacks_given
    }
}

impl Iterator for Tests<'_> {
    type Item = (Group, Vec<Case>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (group, boards) = self.suite.next()?;
            let count = boards.len();
            let cases = boards.into_iter().filter_map(|board| Case::solved(board, self.limits));
            let cases: Vec<Case> = cases.collect();
            if self.cancel.is_cancelled() {
                return None;
            }
            self.left_out += count - cases.len();
            self.lacks_given |= group == Group::Given && cases.len() < count;
            if !cases.is_empty() {
                return Some((group, cases));
            }
        }
    }
}
