//! What stands between boards in the formats with a signature: blank lines, `#` lines and titles.
//!
//! A damaged address that passed for a title would lose a board, and the tail of a wrapped one would
//! lose clues. So a title without `#` has nothing of an address about it, could not be the tail of
//! the line above, and holds no board.

use super::complaint::Complaint;
use super::error::{Place, ReadError};
use super::lines::Line;
use super::row::{is_empty, is_padding};
use super::{Entry, signature, title};

#[derive(Default)]
pub(super) struct Preamble {
    title: Option<String>,
    /// The last title that has no `#`, until a board claims it.
    bare_title: Option<Place>,
    /// The first line overheard that could not be skipped.
    doubt: Option<Place>,
    under_board: bool,
    may_end: bool,
}

impl Preamble {
    /// Takes the line if it is no part of a board.
    pub fn skip(&mut self, line: Line) -> bool {
        let text = &*line.text();
        if let Some(comment) = title::comment(text) {
            title::update(&mut self.title, comment);
        } else if is_caption(text) && !(self.under_board && is_tail(text)) {
            title::update(&mut self.title, title::tidy(text));
            self.bare_title = Some(line.place(0));
        } else if !is_empty(text) {
            return false;
        }
        self.under_board = false;
        true
    }

    /// Takes a line from before the format was known.
    pub fn overhear(&mut self, line: Line) {
        if !self.skip(line) {
            self.doubt.get_or_insert_with(|| line.place(0));
        }
    }

    /// Checks that the lines overheard were no part of a board.
    pub fn vouch(&mut self) -> Result<(), ReadError> {
        self.doubt.take().map_or(Ok(()), |place| Err(Complaint::DoubtfulLine.at(place)))
    }

    /// Takes a line that the format itself knows for prose; or forgets the prose so far.
    pub fn retitle(&mut self, text: Option<&str>) {
        match text {
            Some(text) => {
                title::update(&mut self.title, title::comment(text).unwrap_or(title::tidy(text)))
            }
            None => self.title = None,
        }
    }

    /// Gives a board the title above it, unless it has its own.
    pub fn crown<B>(&mut self, mut entry: Entry<B>) -> Entry<B> {
        entry.title = entry.title.or(self.title.take());
        (self.bare_title, self.under_board, self.may_end) = (None, true, true);
        entry
    }

    /// Notes that the text has said that it holds no more boards, as an empty JSON array does.
    pub fn allow_no_board(&mut self) {
        self.may_end = true;
    }

    /// The end of the input. It gives the place of any text after the last board.
    pub fn finish(&mut self) -> Result<Option<Place>, ReadError> {
        match self.bare_title.take() {
            skipped if self.may_end => Ok(skipped),
            Some(place) => Err(Complaint::LoneTitle.at(place)),
            None => Err(Complaint::Empty.nowhere()),
        }
    }
}

fn is_caption(text: &str) -> bool {
    title::is_title(text)
        && signature::format_of(text).is_none()
        && !text.split(is_padding).any(is_code)
        && signature::board_within(text).is_none()
}

/// `p?slither/3` and `7x7t0` are code; `5/1/2024`, `7x7` and `100%` are not.
fn is_code(word: &str) -> bool {
    let letter_runs = word.split(|c: char| !c.is_ascii_alphabetic()).filter(|run| !run.is_empty());
    match letter_runs.count() {
        0 => word.contains('{'),
        2.. if word.starts_with(|c: char| c.is_ascii_digit()) => true,
        _ => word.contains(['/', '%', '{']),
    }
}

fn is_tail(text: &str) -> bool {
    let is_body = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '.';
    title::unwrapped(text).chars().all(is_body)
}
