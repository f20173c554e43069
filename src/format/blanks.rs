//! Blanks as programs write them: `x`, `*`, `-1`, `NA` and its kin, and one more that the user names.
//!
//! A row is *respelled*, with `-` for each of these, before `row` takes it apart. Every character
//! keeps its column, so an error can still point into the line as it was written.

use std::borrow::Cow;

use super::complaint::{Complaint, Flaw};
use super::error::{Place, offset_in};
use super::row::{self, Row, RowShape, is_padding};
use super::title;
use crate::board::Clue;

/// In capitals or not.
const WORDS: [&str; 5] = ["NA", "<NA>", "NaN", "None", "null"];
const SIGNS: [char; 3] = ['x', 'X', '*'];

/// How blanks may be written.
#[derive(Clone, Default)]
pub(super) struct Blanks {
    /// The user's own way.
    pub own: Option<String>,
}

/// A line as it was written, and as cells.
pub(super) struct Spelled<'a> {
    pub number: u64,
    pub written: &'a str,
    pub cells: Cow<'a, str>,
}

impl Blanks {
    pub fn is_own(&self, text: &str) -> bool {
        self.own.as_deref() == Some(text)
    }

    /// One cell, where it stands apart from the others.
    pub fn cell(&self, token: &str) -> Result<Option<Clue>, Complaint> {
        let plain = whole_number(token).unwrap_or(token);
        if token.is_empty() || self.is_blank(token) || self.is_blank(plain) || plain == "-1" {
            return Ok(None);
        }
        row::clue(plain).map_err(|cause| blame(cause, token))
    }

    fn is_blank(&self, token: &str) -> bool {
        is_word(token) || self.is_own(token) || token.strip_prefix(SIGNS) == Some("")
    }

    pub fn spell<'a>(&self, number: u64, written: &'a str) -> Spelled<'a> {
        let is_usual = |byte: u8| !byte.is_ascii_alphabetic() && byte != b'*';
        let may_differ = self.own.is_some()
            || !written.bytes().all(is_usual)
            || ["-1", ".0"].iter().any(|number| written.contains(number));
        let cells = if may_differ { self.respell(written).into() } else { written.into() };
        Spelled { number, written, cells }
    }

    fn respell(&self, line: &str) -> String {
        let tokens = || row::words(line);
        // Alone, `-1` is two cells and `3.0` is three.
        let are_apart = tokens().nth(1).is_some();
        let has_fields = line.contains([',', ';', '\t']);
        let as_cell = |c: char| match SIGNS.contains(&c) || self.is_own(c.encode_utf8(&mut [0; 4]))
        {
            true if !(is_padding(c) && has_fields) => '-',
            _ => c,
        };
        let (mut cells, mut done) = (String::with_capacity(line.len()), 0);
        for token in tokens().filter(|_| has_fields || !self.is_own(" ")) {
            let cell = match whole_number(token).filter(|_| are_apart) {
                _ if self.is_blank(token) => "-",
                Some(number) if number == "-1" || self.is_own(number) => "-",
                Some(digit) if digit.len() == 1 => digit,
                _ => continue,
            };
            let start = offset_in(line, token);
            cells.extend(line[done..start].chars().map(as_cell).chain(cell.chars()));
            cells.extend(token.chars().skip(1).map(|_| ' '));
            done = start + token.len();
        }
        cells.extend(line[done..].chars().map(as_cell));
        cells
    }
}

/// An item of a printed list, less what Python and NumPy put round it: `'3'`, `np.int64(3)`, `3.`,
/// `np.nan`. A masked item, `--`, is empty.
pub(super) fn as_printed(item: &str) -> &str {
    let called = item.strip_suffix(')').and_then(|call| call.split_once('('));
    let item = called.map_or(item, |(_, argument)| argument).trim_matches(['"', '\'', ' ']);
    let modules = ["np.", "numpy.", "pd.", "math."];
    let item = modules.iter().find_map(|module| item.strip_prefix(module)).unwrap_or(item);
    let number = item.strip_suffix('.').filter(|it| it.ends_with(|c: char| c.is_ascii_digit()));
    if item == "--" { "" } else { number.unwrap_or(item) }
}

pub(super) fn is_word(token: &str) -> bool {
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(token))
}

/// A number of one digit, less the fraction that a table of floating-point numbers gives it, as in
/// `-1.0` or `3.000e+00`.
fn whole_number(token: &str) -> Option<&str> {
    let (whole, fraction) = token.split_once('.').unwrap_or((token, "0"));
    let zeros = fraction.strip_suffix("e+00").unwrap_or(fraction);
    let is_digit = matches!(whole.as_bytes(), [b'0'..=b'9'] | [b'-', b'0'..=b'9']);
    (is_digit && !zeros.is_empty() && zeros.bytes().all(|byte| byte == b'0')).then_some(whole)
}

/// Why a token is no cell: it may be of another puzzle, or a blank that the user has yet to name.
fn blame(cause: Complaint, token: &str) -> Complaint {
    match cause {
        Complaint::Stray(c @ ('S' | 'W' | 's' | 'w')) if token.len() == 1 => {
            Complaint::SheepAndWolves(c)
        }
        cause => cause.unless_blank(token),
    }
}

impl Spelled<'_> {
    /// The spot `offset` bytes into its cells.
    pub fn place(&self, offset: usize) -> Place {
        let column = self.cells[..offset].chars().count();
        let found = self.written.char_indices().nth(column);
        Place::new(self.number, self.written, found.map_or(self.written.len(), |(at, _)| at))
    }

    /// Its first character that is no space.
    pub fn start(&self) -> Place {
        self.place(self.cells.find(|c| !row::is_space(c)).unwrap_or(0))
    }

    /// Its text, if it is a `#` line, and not a row in which `#` is the blank.
    pub fn comment(&self) -> Option<&str> {
        title::comment(self.written).filter(|_| self.shape().is_none())
    }

    /// Its measures, if it is a row of cells.
    pub fn shape(&self) -> Option<RowShape> {
        Row::new(&self.cells).shape().ok().filter(|shape| shape.width > 0)
    }

    /// The first character of its first blank that had to be respelled.
    pub fn sign(&self) -> Option<char> {
        let mut pairs = self.written.chars().zip(self.cells.chars());
        pairs.find(|&(written, cell)| written != cell && cell == '-').map(|(written, _)| written)
    }

    /// Whether it has a blank in one of the usual forms, and so needs no other.
    pub fn has_usual_blank(&self) -> bool {
        self.written.contains(|c| row::is_cell_like(c) && row::digit(c).is_none())
    }

    /// A flaw in one of its cells, with the likeliest cure.
    pub fn blame(&self, row: Row, (cause, offset): Flaw) -> Flaw {
        let token = row.token_at(offset);
        if token.chars().count() == 1 && title::has_word(self.written) && self.sign().is_none() {
            return (cause, offset);
        }
        let is_clue = |c| row::digit(c).is_some_and(|walls| walls <= 4);
        let others = self.cells.replace(token, "");
        let cause = match blame(cause, token) {
            Complaint::UnlessBlank(cause, _)
                if others.contains(|c: char| "-._".contains(c) || c.is_alphabetic()) =>
            {
                *cause
            }
            Complaint::UnlessBlank(cause, _) if token.chars().all(is_clue) => {
                if self.written.contains([',', ';', '\t']) {
                    *cause
                } else {
                    cause.unless_blank(" ")
                }
            }
            cause => cause,
        };
        (cause, offset)
    }
}
