//! What can be wrong with a text, and how to point at it without trusting it.

use std::{error, fmt, io};

use unicode_width::UnicodeWidthStr;

use super::Format;
use crate::board::Board;
use crate::harmless::harmless;

/// The characters shown on each side of a spot.
const REACH: usize = 40;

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

#[derive(Debug, thiserror::Error)]
pub(super) enum Complaint {
    #[error("{0}")]
    Io(io::Error),
    #[error("the input is empty: it holds no board")]
    Empty,
    #[error("more than 64 MiB of text for one board")]
    TooMuchText,
    #[error(
        "more than {} MiB of {what} for one board: the memory limit allows no more",
        *bytes as f64 / f64::from(1 << 20)
    )]
    OverMemory { what: &'static str, bytes: usize },
    #[error("a board has 1 to {} cells a side", Board::MAX_SIDE)]
    Size,
    #[error("short row: it has {found} of the board's {cols} cells")]
    ShortRow { found: usize, cols: usize },
    #[error("long row: it has {found} cells, and the board is {cols} wide")]
    LongRow { found: usize, cols: usize },
    #[error("missing row: the board from line {start} ends after {found} of its {rows} rows")]
    MissingRow { start: u64, found: usize, rows: usize },
    #[error("a row where a header should be: an extra row, or a board with no header")]
    ExtraRow,
    #[error("clue over 4: a cell has only four walls")]
    BigClue,
    #[error("stray character {0:?}: a cell is a clue from 0 to 4, or `-` for a blank")]
    Stray(char),
    #[error("two cells with no separator, in a row that has separators")]
    Crowded,
    #[error("the board mixes rows that have separators with rows that have none")]
    MixedRows,
    #[error("this could be a damaged row or header; if it is a title, start it with `#`")]
    DoubtfulTitle,
    #[error(
        "this is a header if each line ends in a spare separator, and a row if not; name the format"
    )]
    HeaderOrRow,
    #[error("no board follows this text")]
    LoneTitle,
    #[error("this input is in the `icpc` format, where a header is one number")]
    NotIcpc,
    #[error("this input is in the `sized` format, where a header is `ROWS COLS`")]
    NotSized,
    #[error("more input after the final `0` on line {0}")]
    AfterEnd(u64),
    #[error("a second board starts on line {0}, where only one is expected")]
    SecondBoard(u64),
    #[error("this is in the `{0}` format, and the input is not: a file has one format")]
    OtherFormat(&'static str),
    #[error("this could be a damaged board; if it is a title, start it with `#`")]
    DoubtfulLine,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("bad JSON: {}", harmless(.0))]
    Json(String),
    #[error("`{field}` is {stated}, but `clues` has {found}")]
    SizeMismatch { field: &'static str, stated: String, found: usize },
    #[error("this is not the size of the picture, {rows}x{cols}")]
    PictureSize { rows: usize, cols: usize },
    #[error("this wall is off the board")]
    WallOffBoard,
    #[error("this wall is in both `walls` and `crosses`")]
    WallAndCross,
    #[error("the loop has far more posts than any board")]
    EndlessLoop,
    #[error(
        "expected an address that holds its puzzle, such as `https://puzz.link/p?slither/3/2/3ch`: \
         nothing is fetched. If this is a title, start it with `#`"
    )]
    NoAddress,
    #[error("expected a Loopy ID, such as `3x3t0:3b2e`. If this is a title, start it with `#`")]
    NoId,
    #[error("this puzzle is `{0}`, not Slitherlink")]
    OtherPuzzle(String),
    #[error("`f` asks that the loop visit every post: that is another puzzle, with other answers")]
    EveryPost,
    #[error("`{0}` marks a variant with rules of its own, not plain Slitherlink")]
    Variant(String),
    #[error("the tiling is {0}: only squares, `t0`, are read")]
    OtherTiling(&'static str),
    #[error("this ID names no tiling, so it could be of another game; Loopy's squares are `t0`")]
    NoTiling,
    #[error(
        "this ID has no clues, only a size and perhaps a seed: in Loopy, copy the ID with a `:` \
         from Game > Specific"
    )]
    NoClues,
    #[error("stray character {0:?}: the cells are spelled with {1}")]
    StrayInBody(char, &'static str),
    #[error("this goes beyond the board's {0} cells")]
    LongBody(usize),
    #[error("the ID ends after {found} of the board's {count} cells")]
    ShortBody { found: usize, count: usize },
    #[error("a row of {section} has {wanted} items, and this has {found}")]
    RowLength { section: &'static str, found: usize, wanted: usize },
    #[error("missing row: the game from line {start} has {found} of its {rows} rows of {section}")]
    ShortSection { start: u64, section: &'static str, found: usize, rows: usize },
}

/// What is wrong with some text, and how many bytes into it.
pub(super) type Flaw = (Complaint, usize);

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
    pub fn other_puzzle(name: &str) -> Complaint {
        Complaint::OtherPuzzle(excerpt(name))
    }

    pub fn variant(flag: &str) -> Complaint {
        Complaint::Variant(excerpt(flag))
    }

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

/// The start of a text, fit to print.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(REACH) {
        Some((cut, _)) => format!("{}...", harmless(&text[..cut])),
        None => harmless(text),
    }
}
