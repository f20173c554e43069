//! A test: the boards of one run, with their proved answers.

use zombie_fences::format::{Entry, Format};
use zombie_fences::{Board, Limits, Longest, Loop};

#[derive(Clone)]
pub struct Case {
    pub board: Board,
    pub longest: Option<Loop>,
}

impl Case {
    /// `None` if a limit comes before the proof: a program is held only to what is proved.
    pub fn solved(board: Board, limits: &Limits) -> Option<Case> {
        let longest = match board.query().limits(limits).longest() {
            Longest::Optimal(fence) => Some(fence),
            Longest::NoLoop => None,
            Longest::Limit { .. } => return None,
        };
        Some(Case { board, longest })
    }

    pub fn answer(&self) -> String {
        self.longest.as_ref().map_or("-1".to_owned(), |fence| fence.length().to_string())
    }
}

/// What the program reads.
pub fn input(cases: &[Case], format: Format) -> String {
    input_of(cases.iter().map(|case| &case.board), format)
}

pub fn input_of<'a>(boards: impl IntoIterator<Item = &'a Board>, format: Format) -> String {
    let written = boards.into_iter().map(|board| format.write(&Entry::new(board.clone())));
    let texts = written.map(|written| written.expect("every board fits the format").text);
    texts.collect::<String>() + format.ending()
}

/// What it must print.
pub fn answers(cases: &[Case]) -> String {
    cases.iter().map(|case| case.answer() + "\n").collect()
}
