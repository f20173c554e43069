//! The saved games of puzz.link and pzv.jp, `pzprv3`, and of PencilBox: a board with a player's marks.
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
//! which is skipped, so that a board is handed over with its last row. It may also end after its clues.
//!
//! PencilBox's text has no version, name or shades, and its horizontal walls come first.

use std::mem;

use super::complaint::{Complaint, Flaw};
use super::context::{Context, Parser};
use super::error::{Place, ReadError, offset_in};
use super::json::Braces;
use super::lines::Line;
use super::row::{self, digit, is_dash, is_padding};
use super::signature::{records, starts_a_game};
use super::{Entry, Format, header, signature, title, url};
use crate::board::{Board, Cell, Clue, Mark, Marks, Post, Wall};

/// The sections of a game, in their order.
type Order = &'static [Section];
const PZPRV3: Order = &[Section::Clues, Section::Vertical, Section::Horizontal];
const PZPRV3_1: Order = &[Section::Clues, Section::Shades, Section::Vertical, Section::Horizontal];
const PENCILBOX: Order = &[Section::Clues, Section::Horizontal, Section::Vertical];

/// A line such as `v:liar` above a game names a variant.
pub(super) fn opens_as_variant(lines: &[String]) -> Option<bool> {
    match lines {
        [flag] if flag.starts_with("v:") => None,
        [_, game] => Some(starts_a_game(game)),
        _ => Some(false),
    }
}

/// Two numbers, each alone on its line, and a row with as many cells, apart, as the second says.
pub(super) fn opens_as_pencilbox(lines: &[String]) -> Option<bool> {
    let side = |line: &str| header::side(line.trim_matches(is_padding), "").ok();
    let width = |row: &str| {
        row::words(row).try_fold(0, |count, item| row::check(item).ok().map(|()| count + 1))
    };
    match lines {
        [rows] => side(rows).map_or(Some(false), |_| None),
        [_, cols] => side(cols).filter(|&cols| cols > 1).map_or(Some(false), |_| None),
        [_, cols, row] => Some(!row.contains([',', ';', '\t']) && width(row) == side(cols)),
        _ => Some(false),
    }
}

#[derive(Default)]
pub(super) struct Games {
    is_pencilbox: bool,
    state: Expected,
    order: Order,
    /// The line on which the game in hand starts, and the last line that it took.
    start: u64,
    last_line: u64,
    /// The last line, if it could name a variant.
    flag: Option<(Place, String)>,
}

/// What comes next.
#[derive(Default)]
enum Expected {
    #[default]
    Game,
    Puzzle,
    Rows,
    Cols(usize),
    /// Of a section, by its place in the order.
    Row(Entry, usize, usize),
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

impl Parser for Games {
    fn feed(&mut self, line: Line, context: &mut Context) -> Result<(), ReadError> {
        let text = &*line.text();
        if let Expected::Row(Entry { board, .. }, 1, 0) = &self.state
            && title::comment(text).is_none()
            && (title::is_title(text)
                || (self.is_pencilbox && board.cols() > 1 && row::words(text).count() == 1))
        {
            self.end_after_clues(context)?;
        }
        if let Some((place, flag)) = self.flag.take().filter(|_| starts_a_game(text)) {
            return Err(Complaint::variant(&flag).at(place));
        }
        self.flag = text.starts_with("v:").then(|| (line.place(0), text.to_owned()));
        let is_aside = match self.state {
            Expected::Game => {
                !records(text).next().is_some_and(is_info) && context.preamble.skip(line)
            }
            _ => title::comment(text).is_some(),
        };
        if is_aside {
            return Ok(());
        }
        match self.take_line(line.number, text).map_err(|(cause, at)| cause.at(line.place(at)))? {
            Some(entry) => context.deliver(entry),
            None => match &self.state {
                Expected::Row(entry, ..) => context.afford(entry),
                _ => Ok(()),
            },
        }
    }

    fn finish(&mut self, context: &mut Context) -> Result<(), ReadError> {
        self.end_after_clues(context)?;
        let cause = match &self.state {
            Expected::Game => return Ok(()),
            Expected::Puzzle => Complaint::Expected("`slither`"),
            Expected::Rows => Complaint::Expected("the number of rows"),
            Expected::Cols(_) => Complaint::Expected("the number of columns"),
            Expected::Row(entry, section, row) => self.order[*section].missing_row(entry, *row),
            Expected::Info(_) => Complaint::Expected("the `}` that ends the game's history"),
        };
        Err(cause.at(Place::new(self.last_line + 1, "", 0)))
    }
}

impl Games {
    pub fn pencilbox() -> Games {
        Games { is_pencilbox: true, order: PENCILBOX, ..Games::default() }
    }

    /// Ends the game in hand, if it has its clues and nothing more.
    fn end_after_clues(&mut self, context: &mut Context) -> Result<(), ReadError> {
        match mem::take(&mut self.state) {
            Expected::Row(entry, 1, 0) => return context.deliver(entry),
            state => self.state = state,
        }
        Ok(())
    }

    fn take_line(&mut self, number: u64, text: &str) -> Result<Option<Entry>, Flaw> {
        let (mut rest, mut done) = (text, None);
        while let Some(record) = records(rest).next() {
            self.last_line = number;
            let at = offset_in(text, record);
            if matches!(self.state, Expected::Game) && is_info(record) {
                (self.state, rest) = (Expected::Info(Braces::default()), &text[at..]);
            }
            if let Expected::Info(braces) = &mut self.state {
                let Some(end) = braces.close(rest) else { break };
                (self.state, rest) = (Expected::Game, &rest[end..]);
            } else if done.is_some() {
                return Err((Complaint::Expected("the end of the line, after the last row"), at));
            } else {
                done = self.take(record).map_err(|(cause, offset)| (cause, at + offset))?;
                rest = &text[at + record.len()..];
            }
        }
        Ok(done)
    }

    fn take(&mut self, record: &str) -> Result<Option<Entry>, Flaw> {
        let side = |expected| header::side(record, expected).map_err(|cause| (cause, 0));
        self.state = match mem::take(&mut self.state) {
            Expected::Game if self.is_pencilbox => {
                self.start = self.last_line;
                Expected::Cols(side("the number of rows")?)
            }
            Expected::Game | Expected::Info(_) => {
                self.order = order_of(record).map_err(|cause| (cause, 0))?;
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
                Expected::Row(Entry { line: self.start, ..entry }, 0, 0)
            }
            Expected::Row(_, 0, 0) if record == "f" => return Err((Complaint::EveryPost, 0)),
            Expected::Row(mut entry, index, row) => {
                let section = self.order[index];
                section.read_row(&mut entry, row, record)?;
                match index + 1 {
                    _ if row + 1 < section.size(&entry.board).0 => {
                        Expected::Row(entry, index, row + 1)
                    }
                    next if next < self.order.len() => Expected::Row(entry, next, 0),
                    _ => return Ok(Some(entry)),
                }
            }
        };
        Ok(None)
    }
}

fn order_of(version: &str) -> Result<Order, Complaint> {
    match (version, signature::format_of(version)) {
        ("pzprv3", _) => Ok(PZPRV3),
        ("pzprv3.1", _) => Ok(PZPRV3_1),
        _ if version.starts_with("v:") => Err(Complaint::variant(version)),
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
        let (found, wanted) = (row::words(record).count(), self.size(&entry.board).1);
        if found != wanted {
            let at =
                row::words(record).nth(wanted).map_or(record.len(), |item| offset_in(record, item));
            return Err((Complaint::RowLength { section: self.name(), found, wanted }, at));
        }
        row::words(record).enumerate().try_for_each(|(col, item)| {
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
pub(super) fn spell(format: Format, board: &Board, marks: &Marks) -> String {
    let (start, order) = if format == Format::Pencilbox {
        ("", PENCILBOX)
    } else {
        ("pzprv3.1\nslither\n", PZPRV3_1)
    };
    let mut out = format!("{start}{}\n{}\n", board.rows(), board.cols());
    for &section in order {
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
    out + "\n"
}
