//! A test: boards with their proved answers, and what they are for.

use super::file::File;
use crate::board::{Board, Loop};
use crate::budget::Limits;
use crate::format::{Entry, Format};

#[derive(Clone, Debug)]
pub struct Case {
    pub board: Board,
    pub longest: Option<Loop>,
}

impl Case {
    /// `None`, for no loop, is less than any length.
    pub fn length(&self) -> Option<usize> {
        self.longest.as_ref().map(Loop::length)
    }

    /// Whether the loop has as many posts as any loop of even length could.
    pub fn is_full(&self) -> bool {
        self.length() == Some((self.board.rows() + 1).pow(2) / 2 * 2)
    }

    /// The shortest of the first few loops, if it is shorter than the longest.
    pub fn shorter_loop(&self, limits: &Limits) -> Option<Loop> {
        let loops = self.board.query().limits(limits).loops().take(20).flatten();
        loops.min_by_key(Loop::length).filter(|fence| Some(fence.length()) < self.length())
    }

    pub fn answer(&self) -> String {
        self.length().map_or("-1".to_owned(), |length| length.to_string())
    }
}

#[derive(Clone, Debug)]
pub struct Test {
    /// Where its files are, without their extension.
    pub path: String,
    /// One line.
    pub purpose: String,
    pub cases: Vec<Case>,
}

impl Test {
    pub fn files(&self) -> [File; 3] {
        let answers: String = self.cases.iter().map(|case| case.answer() + "\n").collect();
        [
            ("in", input(self.cases.iter().map(|case| &case.board))),
            ("ans", answers),
            ("desc", format!("{}\n", self.purpose)),
        ]
        .map(|(extension, text)| File::new(format!("{}.{extension}", self.path), text))
    }
}

/// What a program reads.
pub fn input<'a>(boards: impl IntoIterator<Item = &'a Board>) -> String {
    let written = boards.into_iter().map(|board| Format::Icpc.write(&Entry::new(board.clone())));
    let texts = written.map(|written| written.expect("the board is square").text);
    texts.collect::<String>() + Format::Icpc.ending()
}
