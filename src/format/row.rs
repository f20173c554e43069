//! One line as a row of cells, in any of the ways that people write one.
//!
//! ```text
//! 2-3      packed
//! 2 - 3    spaced
//! 2,,3     fields, parted by commas, semicolons or tabs; an empty field is a blank
//! 2.0,,3.0 the same, from a table of floating-point numbers
//! ```

use super::complaint::{Complaint, Flaw};
use super::error::offset_in;
use crate::board::{Board, Clue};

/// What parts fields. Of several in a line, the first here counts.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// How the cells of a row are parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parting {
    Packed,
    Spaced,
    Fields(char),
}

/// A row, checked and measured.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowShape {
    pub style: Parting,
    /// Its cells, empty fields included.
    pub width: usize,
    /// The cells that are not empty fields.
    pub written: usize,
    /// Its cells up to the last of those.
    pub reach: usize,
}

impl RowShape {
    /// Whether it is a line of tabs, which is a row in a spreadsheet and blank anywhere else.
    pub fn is_bare_tabs(self) -> bool {
        self.style == Parting::Fields('\t') && self.written == 0
    }

    /// Whether it is a row of `cols` cells. A spreadsheet pads a row with empty fields.
    pub fn fits(self, cols: usize) -> bool {
        (self.reach..=self.width).contains(&cols)
    }
}

/// The part of a line that holds cells.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    line: &'a str,
    text: &'a str,
    style: Parting,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a str) -> Row<'a> {
        let Some(separator) = SEPARATORS.into_iter().find(|&c| line.contains(c)) else {
            return Row::without_fields(line);
        };
        // A whole row can sit in one field: in a column of a spreadsheet, or behind a tab.
        let fields = without_trailing(line, separator).split(separator);
        let mut fields = fields.map(trim).filter(|field| !field.is_empty());
        match (fields.next(), fields.next()) {
            (Some(only), None) if whole(only).chars().nth(1).is_some() => Row::within(line, only),
            _ => Row { line, text: line, style: Parting::Fields(separator) },
        }
    }

    /// The row, with tabs taken as spaces.
    pub fn without_fields(line: &'a str) -> Row<'a> {
        Row::within(line, trim(line))
    }

    fn within(line: &'a str, text: &'a str) -> Row<'a> {
        Row {
            line,
            text,
            style: if text.contains(is_space) { Parting::Spaced } else { Parting::Packed },
        }
    }

    /// The row less `indent` empty fields at its start, if it has that many.
    pub fn outdent(self, indent: usize) -> Row<'a> {
        let Parting::Fields(separator) = self.style else { return self };
        let text = (0..indent).try_fold(self.text, |text, _| text.strip_prefix(separator));
        Row { text: text.unwrap_or(self.text), ..self }
    }

    /// Checks every cell. A fault comes with its offset in the line.
    pub fn shape(self) -> Result<RowShape, Flaw> {
        let mut shape = RowShape { style: self.style, width: 0, written: 0, reach: 0 };
        let text = match self.style {
            Parting::Fields(separator) => without_trailing(self.text, separator),
            Parting::Packed | Parting::Spaced => self.text,
        };
        for token in (Row { text, ..self }).tokens() {
            shape.width += 1;
            if !token.is_empty() {
                check(token).map_err(|(cause, at)| (cause, self.offset(token) + at))?;
                shape.written += 1;
                shape.reach = shape.width;
            }
        }
        shape.width += self.text.len() - text.len();
        Ok(shape)
    }

    /// The cells of a row whose [`shape`](Self::shape) is sound.
    pub fn cells(self) -> impl Iterator<Item = Option<Clue>> {
        self.tokens().map(|token| token.chars().next().and_then(digit).and_then(Clue::new))
    }

    /// The offset in the line of the cell in column `col`, or else of the row's end.
    pub fn offset_of(self, col: usize) -> usize {
        let end = self.offset(self.text) + self.text.len();
        self.tokens().nth(col).map_or(end, |token| self.offset(token))
    }

    /// The text of the cell at an offset in the line.
    pub fn token_at(self, offset: usize) -> &'a str {
        self.tokens().take_while(|token| self.offset(token) <= offset).last().unwrap_or("")
    }

    /// The text of each cell.
    fn tokens(self) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self.style {
            Parting::Packed => Box::new(self.text.split_inclusive(|_| true)),
            Parting::Spaced => {
                Box::new(self.text.split(is_space).filter(|token| !token.is_empty()))
            }
            Parting::Fields(separator) => Box::new(self.text.split(separator).map(trim).map(whole)),
        }
    }

    fn offset(self, part: &str) -> usize {
        offset_in(self.line, part)
    }
}

/// The text less the run of one ASCII separator at its end. A spreadsheet pads its lines with
/// thousands of them, so they go a block at a time.
fn without_trailing(text: &str, separator: char) -> &str {
    let block = [separator as u8; 32];
    let (_, blocks) = text.as_bytes().as_rchunks();
    let run = blocks.iter().rev().take_while(|&&other| other == block).count();
    text[..text.len() - run * block.len()].trim_end_matches(separator)
}

/// Whether the line holds nothing but spaces and separators.
pub(super) fn is_empty(line: &str) -> bool {
    SEPARATORS.into_iter().fold(line, without_trailing).chars().all(is_padding)
}

/// Whether the line is all cells and separators, so no title, and has too many cells for a row.
#[cold]
pub(super) fn is_overfull(line: &[u8]) -> bool {
    // A cell has two of these at most, as in `3.0`. Zeros could be those that lead a header.
    let mut signs = line.iter().filter(|byte| matches!(byte, b'1'..=b'9' | b'-' | b'.'));
    let is_plain =
        |byte: &u8| matches!(byte, b'0'..=b'9' | b',' | b'-' | b'.' | b';' | b' ' | b'\t');
    line.iter().all(is_plain) && signs.nth(2 * Board::MAX_SIDE).is_some()
}

/// A field such as `3.0` without its fraction, and any other as it is.
pub(super) fn whole(field: &str) -> &str {
    match field.as_bytes() {
        [b'0'..=b'9', b'.', b'0'] => &field[..1],
        _ => field,
    }
}

/// Checks that a token is one cell.
pub(super) fn check(token: &str) -> Result<(), Flaw> {
    if let Some((at, stray)) = token.char_indices().find(|&(_, c)| !is_cell_like(c)) {
        return Err((Complaint::Stray(stray), at));
    }
    let mut digits = token.chars().map(digit);
    match (digits.next(), digits.next()) {
        (Some(Some(5..)), _) | (Some(Some(1..)), Some(Some(_))) => Err((Complaint::BigClue, 0)),
        (_, Some(_)) => Err((Complaint::Crowded, 0)),
        (_, None) => Ok(()),
    }
}

/// A token that is one cell.
pub(super) fn clue(token: &str) -> Result<Option<Clue>, Complaint> {
    check(token).map_err(|(cause, _)| cause)?;
    Ok(token.chars().next().and_then(digit).and_then(Clue::new))
}

/// The fast path: appends the cells of a line if it is a packed row in ASCII, and says if it was.
#[inline]
pub(super) fn append_clean(bytes: &[u8], cells: &mut Vec<Option<Clue>>) -> bool {
    /// For each byte, whether it is a cell, and which. A branch on each would be a coin toss.
    static CELLS: [(bool, Option<Clue>); 256] = {
        let mut cells = [(false, None); 256];
        cells[b'-' as usize] = (true, None);
        cells[b'.' as usize] = (true, None);
        cells[b'0' as usize] = (true, Some(Clue::Zero));
        cells[b'1' as usize] = (true, Some(Clue::One));
        cells[b'2' as usize] = (true, Some(Clue::Two));
        cells[b'3' as usize] = (true, Some(Clue::Three));
        cells[b'4' as usize] = (true, Some(Clue::Four));
        cells
    };
    let mut clean = true;
    cells.extend(bytes.iter().map(|&byte| {
        let (is_cell, clue) = CELLS[usize::from(byte)];
        clean &= is_cell;
        clue
    }));
    if !clean {
        cells.truncate(cells.len() - bytes.len());
    }
    clean
}

/// The value of a digit, ASCII or full-width.
pub(super) fn digit(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '０'..='９' => Some((c as u32 - '０' as u32) as u8),
        _ => None,
    }
}

/// Whether it is a digit, or one of the ways to write a blank.
pub(super) fn is_cell_like(c: char) -> bool {
    let blank = matches!(c, '.' | '_' | '?' | '·' | '．' | '＿' | '？' | '・');
    blank || is_dash(c) || digit(c).is_some()
}

/// A hyphen, or what a word processor makes of one.
pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '－')
}

/// White space, Ctrl-Z, a zero-width space or a byte-order mark.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// What may stand between cells, or around them.
pub(super) fn is_padding(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '"')
}

/// What stands between the padding of a line.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_padding).filter(|word| !word.is_empty())
}

/// A field without the spaces around it, or the quotes that a spreadsheet may add.
pub(super) fn trim(field: &str) -> &str {
    let field = field.trim_matches(is_space);
    let unquoted = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(field).trim_matches(is_space)
}
