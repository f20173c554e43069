//! Errors and warnings, which point at a spot in a text without trusting it.

use std::{error, fmt, io};

use unicode_width::UnicodeWidthStr;

use super::Format;
use super::complaint::{Advice, Complaint, REACH, Setting, excerpt};
use crate::harmless::harmless;

/// Why a text gave no board. It prints as the place, the cause and the line itself.
///
/// ```
/// let error = zombie_fences::Board::parse("3\n222\n22\n222").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(3), Some(3)));
/// assert_eq!(error.to_string(), "\
/// line 3, column 3: short row: it has 2 of the board's 3 cells
///   3 | 22
///     |   ^");
/// ```
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: Complaint,
    place: Option<Place>,
    other_format: Option<Format>,
}

/// Something that was read one way, and may have been meant another. It prints as an error does.
///
/// ```
/// let mut reader = zombie_fences::format::Reader::new("slither/9/9/3c".as_bytes());
/// assert!(reader.next().unwrap().is_ok());
/// assert!(reader.warnings()[0].to_string().contains("the address ends early"));
/// ```
#[derive(Debug)]
pub struct Warning(pub(super) ReadError);

/// How many bytes into `whole` a slice of it starts.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// A spot in a line, with the text around it made fit to print.
#[derive(Clone, Debug)]
pub(super) struct Place {
    line: u64,
    column: usize,
    before: String,
    after: String,
}

impl Place {
    /// The spot `offset` bytes into `text`, which is line number `line`.
    pub fn new(line: u64, text: &str, offset: usize) -> Place {
        let (before, after) = text.split_at(offset);
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(REACH) {
            Some((cut, _)) => format!("...{}", harmless(&before[cut..])),
            None => harmless(before),
        };
        Place { line, column, before, after: excerpt(after) }
    }

    /// The spot `offset` bytes into several lines, of which the first has this number.
    pub fn within(first: u64, text: &str, offset: usize) -> Place {
        let above = &text[..offset];
        let start = above.rfind('\n').map_or(0, |line_break| line_break + 1);
        let line = text[start..].split('\n').next().unwrap_or("");
        Place::new(first + above.matches('\n').count() as u64, line, offset - start)
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// The same spot, where the text was not the whole line but began after `skipped` characters.
    pub fn after(mut self, skipped: usize) -> Place {
        self.column += skipped;
        if skipped > 0 && !self.before.starts_with("...") {
            self.before.insert_str(0, "...");
        }
        self
    }
}

impl Complaint {
    #[cold]
    pub fn at(self, place: Place) -> ReadError {
        ReadError(Box::new(Details { cause: self, place: Some(place), other_format: None }))
    }

    #[cold]
    pub fn nowhere(self) -> ReadError {
        ReadError(Box::new(Details { cause: self, place: None, other_format: None }))
    }
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The character at fault in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }

    /// The source's own error, if it was the source that failed and not the text.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.0.cause {
            Complaint::Io(error) => Some(error),
            _ => None,
        }
    }

    /// A format that the text may have been meant in, where its first line reads both ways.
    pub fn other_format(&self) -> Option<Format> {
        self.0.other_format
    }

    /// What to tell the reader, if the text was meant another way.
    pub fn advice(&self) -> Option<Advice> {
        let no_header = |format| Advice::format("If the board has no header", format);
        self.0.cause.advice().or(self.0.other_format.map(no_header))
    }

    /// Its message, and then any advice, with the setting as a front end spells it.
    #[doc(hidden)]
    pub fn advised(&self, spell: fn(&Setting) -> Option<String>) -> String {
        advised(self, self.advice(), spell)
    }

    pub(super) fn is_lone_title(&self) -> bool {
        matches!(self.0.cause, Complaint::LoneTitle)
    }

    pub(super) fn into_cause(self) -> Complaint {
        self.0.cause
    }

    pub(super) fn or_format(mut self, format: Option<Format>) -> ReadError {
        self.0.other_format = format;
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { cause, place, .. } = &*self.0;
        let Some(Place { line, column, before, after }) = place else { return cause.fmt(f) };
        let (margin, indent) = (line.to_string().len(), before.width());
        writeln!(f, "line {line}, column {column}: {cause}")?;
        writeln!(f, "  {line} | {before}{after}")?;
        write!(f, "  {:margin$} | {:indent$}^", "", "")
    }
}

impl error::Error for ReadError {}

impl Warning {
    /// The line that it is about, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line()
    }

    /// What to tell the reader, to have the other reading or to confirm this one.
    pub fn advice(&self) -> Option<Advice> {
        self.0.advice()
    }

    /// Its message, and then any advice, with the setting as a front end spells it.
    #[doc(hidden)]
    pub fn advised(&self, spell: fn(&Setting) -> Option<String>) -> String {
        advised(self, self.advice(), spell)
    }

    pub(super) fn into_cause(self) -> Complaint {
        self.0.into_cause()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.0.place {
            Some(place) if place.before.is_empty() && place.after.is_empty() => {
                write!(f, "line {}: {}", place.line, self.0.0.cause)
            }
            _ => self.0.fmt(f),
        }
    }
}

fn advised(
    message: &dyn fmt::Display,
    advice: Option<Advice>,
    spell: fn(&Setting) -> Option<String>,
) -> String {
    match advice.and_then(|it| Some((it.case, spell(&it.setting)?))) {
        Some((case, setting)) => format!("{message}\n{case}, use {setting}."),
        None => message.to_string(),
    }
}
