//! The saved games of puzz.link and pzv.jp: a board with a player's marks.
//!
//! ```text
//! pzprv3.1   the version
//! slither    the puzzle
//! 1          rows
//! 2          columns
//! 3 .        clues: `.` is a blank, and `-` the `?` clue
//! 0 0        cell shades, in 3.1 only
//! 1 -1 0     vertical walls: `1` is a wall, `-1` a cross and `0` open
//! 1 0        horizontal walls
//! 0 0
//! ```
//!
//! A `/` may stand for a line break. The author and the history of moves may follow as `info:{…}`,
//! which is skipped, so that a board is handed over with its last row.

use std::mem;

use super::error::{Complaint, Flaw, Place, ReadError, offset_in};
use super::json::Braces;
use super::lines::Line;
use super::preamble::Preamble;
use super::row::{self, digit, is_dash, is_padding};
use super::signature::{records, starts_a_game};
use super::{Entry, Format, Parsed, header, signature, title, url};
use crate::board::{Board, Cell, Clue, Mark, Marks, Post, Wall};

/// A machine that is fed one line at a time.
#[derive(Default)]
pub(super) struct GameParser {
    state: Expected,
    /// The line on which the game in hand starts, and the last line that it took.
    start: u64,
    last_line: u64,
    has_shades: bool,
}

/// What comes next.
#[derive(Default)]
enum Expected {
    #[default]
    Version,
    Puzzle,
    Rows,
    Cols(usize),
    Row(Entry, Section, usize),
    /// The rest of `info:{…}`.
    Info(Braces),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Clues,
    Shades,
    Vertical,
    Horizontal,
}

impl GameParser {
    pub fn feed(&mut self, line: Line, preamble: &mut Preamble) -> Parsed {
        let text = &*line.text();
        let is_aside = match self.state {
            Expected::Version => !records(text).next().is_some_and(is_info) && preamble.skip(line),
            _ => title::comment(text).is_some(),
        };
        if is_aside {
            return Ok(None);
        }
        self.take_line(line.number, text).map_err(|(cause, at)| cause.at(line.place(at)))
    }

    fn take_line(&mut self, number: u64, text: &str) -> Result<Option<Entry>, Flaw> {
        let (mut rest, mut done) = (text, None);
        while let Some(record) = records(rest).next() {
            self.last_line = number;
            let at = offset_in(text, record);
            if matches!(self.state, Expected::Version) && is_info(record) {
                (self.state, rest) = (Expected::Info(Braces::default()), &text[at..]);
            }
            if let Expected::Info(braces) = &mut self.state {
                let Some(end) = braces.close(rest) else { break };
                (self.state, rest) = (Expected::Version, &rest[end..]);
            } else if done.is_some() {
                return Err((Complaint::Expected("the end of the line, after the last row"), at));
            } else {
                done = self.take(record).map_err(|(cause, offset)| (cause, at + offset))?;
                rest = &text[at + record.len()..];
            }
        }
        Ok(done)
    }

    /// The game that has been read in part.
    pub fn in_hand(&self) -> Option<&Entry> {
        if let Expected::Row(entry, ..) = &self.state { Some(entry) } else { None }
    }

    /// The end of the input.
    pub fn finish(&self) -> Result<(), ReadError> {
        let cause = match &self.state {
            Expected::Version => return Ok(()),
            Expected::Puzzle => Complaint::Expected("`slither`"),
            Expected::Rows => Complaint::Expected("the number of rows"),
            Expected::Cols(_) => Complaint::Expected("the number of columns"),
            Expected::Row(entry, section, row) => section.missing_row(entry, *row),
            Expected::Info(_) => Complaint::Expected("the `}` that ends the game's history"),
        };
        Err(cause.at(Place::new(self.last_line + 1, "", 0)))
    }

    fn take(&mut self, record: &str) -> Result<Option<Entry>, Flaw> {
        let side = |expected| header::side(record, expected).map_err(|cause| (cause, 0));
        self.state = match mem::take(&mut self.state) {
            Expected::Version | Expected::Info(_) => {
                self.has_shades = has_shades(record).map_err(|cause| (cause, 0))?;
                self.start = self.last_line;
                Expected::Puzzle
            }
            Expected::Puzzle if url::is_slitherlink(record) => Expected::Rows,
            Expected::Puzzle if record.starts_with(char::is_alphabetic) => {
                return Err((Complaint::other_puzzle(record), 0));
            }
            Expected::Puzzle => return Err((Complaint::Expected("`slither`"), 0)),
            Expected::Rows => Expected::Cols(side("the number of rows")?),
            Expected::Cols(rows) => {
                let board = Board::blank(rows, side("the number of columns")?);
                let entry = Entry::new(board.expect("both sides were checked"));
                Expected::Row(Entry { line: self.start, ..entry }, Section::Clues, 0)
            }
            Expected::Row(_, Section::Clues, 0) if record == "f" => {
                return Err((Complaint::EveryPost, 0));
            }
            Expected::Row(mut entry, section, row) => {
                section.read_row(&mut entry, row, record)?;
                let (section, row) = match section {
                    _ if row + 1 < section.size(&entry.board).0 => (section, row + 1),
                    Section::Clues if self.has_shades => (Section::Shades, 0),
                    Section::Clues | Section::Shades => (Section::Vertical, 0),
                    Section::Vertical => (Section::Horizontal, 0),
                    Section::Horizontal => return Ok(Some(entry)),
                };
                Expected::Row(entry, section, row)
            }
        };
        Ok(None)
    }
}

/// Whether games of this version have cell shades.
fn has_shades(version: &str) -> Result<bool, Complaint> {
    match (version, signature::format_of(version)) {
        ("pzprv3", _) => Ok(false),
        ("pzprv3.1", _) => Ok(true),
        (_, Some(other)) if other != Format::Pzprv3 => Err(Complaint::OtherFormat(other.name())),
        _ => Err(Complaint::Expected("`pzprv3` or `pzprv3.1`, which starts a saved game")),
    }
}

fn is_info(record: &str) -> bool {
    record.starts_with("info:{") || record.starts_with("history:{")
}

impl Section {
    /// Its rows, and the items in each.
    fn size(self, board: &Board) -> (usize, usize) {
        let is = |section| usize::from(self == section);
        (board.rows() + is(Section::Horizontal), board.cols() + is(Section::Vertical))
    }

    fn name(self) -> &'static str {
        ["clues", "cell shades", "vertical walls", "horizontal walls"][self as usize]
    }

    fn wall(self, row: usize, col: usize) -> Wall {
        let start = Post::new(row, col);
        if self == Section::Vertical { Wall::below(start) } else { Wall::right_of(start) }
    }

    fn read_row(self, entry: &mut Entry, row: usize, record: &str) -> Result<(), Flaw> {
        if starts_a_game(record) || is_info(record) {
            return Err((self.missing_row(entry, row), 0));
        }
        let items = || record.split(is_padding).filter(|item| !item.is_empty());
        let (found, wanted) = (items().count(), self.size(&entry.board).1);
        if found != wanted {
            let at = items().nth(wanted).map_or(record.len(), |item| offset_in(record, item));
            return Err((Complaint::RowLength { section: self.name(), found, wanted }, at));
        }
        items().enumerate().try_for_each(|(col, item)| {
            let flaw = |(cause, at): Flaw| (cause, offset_in(record, item) + at);
            self.read_item(entry, Cell::new(row, col), item).map_err(flaw)
        })
    }

    fn read_item(self, entry: &mut Entry, place: Cell, item: &str) -> Result<(), Flaw> {
        let unsigned = item.strip_prefix(is_dash);
        let mut digits = unsigned.unwrap_or(item).chars().map(digit);
        let value = digits.next().flatten().filter(|_| digits.next().is_none());
        match (self, unsigned.is_some(), value) {
            (Section::Clues, ..) => {
                row::check(item)?;
                entry.board.set_clue(place, value.and_then(Clue::new));
                entry.passed_over.unknown_clues |= unsigned.is_some();
            }
            (Section::Shades, false, Some(shade)) => entry.passed_over.shades |= shade > 0,
            (Section::Shades, ..) => {
                return Err((Complaint::Expected("a cell's shade, as a digit"), 0));
            }
            (_, false, Some(0)) => {}
            (_, crossed, Some(1)) => {
                let mark = if crossed { Mark::Cross } else { Mark::Wall };
                entry.marks.set(self.wall(place.row, place.col), Some(mark));
            }
            _ => return Err((Complaint::Expected("`1` for a wall, `-1` for a cross, or `0`"), 0)),
        }
        Ok(())
    }

    fn missing_row(self, entry: &Entry, found: usize) -> Complaint {
        let rows = self.size(&entry.board).0;
        Complaint::ShortSection { start: entry.line, section: self.name(), found, rows }
    }
}

/// Spells a game as puzz.link does, with a space after each item.
pub(super) fn write(board: &Board, marks: &Marks, out: &mut String) {
    *out += &format!("pzprv3.1\nslither\n{}\n{}\n", board.rows(), board.cols());
    for section in [Section::Clues, Section::Shades, Section::Vertical, Section::Horizontal] {
        let item = |row, col| match section {
            Section::Clues => board
                .clue(Cell::new(row, col))
                .map_or(". ", |clue| ["0 ", "1 ", "2 ", "3 ", "4 "][clue as usize]),
            Section::Shades => "0 ",
            _ => match marks.get(section.wall(row, col)) {
                Some(Mark::Wall) => "1 ",
                Some(Mark::Cross) => "-1 ",
                None => "0 ",
            },
        };
        let (rows, cols) = section.size(board);
        for row in 0..rows {
            out.extend((0..cols).map(|col| item(row, col)).chain(["\n"]));
        }
    }
    out.push('\n');
}
