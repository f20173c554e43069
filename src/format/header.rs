//! One line as the size of a board: `5`, `5 7` or `5x7`, perhaps padded by a spreadsheet.

use super::Format;
use super::complaint::Complaint;
use super::row::{digit, is_empty, is_padding};
use crate::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub rows: usize,
    pub cols: usize,
    /// The format that writes a header this way; `None` for `5x7`, which is at home in all.
    pub format: Option<Format>,
    /// The empty fields before it. The rows below it are indented by as many.
    pub indent: usize,
}

impl Header {
    pub fn parse(line: &str) -> Option<Header> {
        if is_empty(line) {
            return None;
        }
        let text = line.trim_start_matches(is_padding);
        let (rows, rest) = number(text)?;
        let indent = line[..line.len() - text.len()].matches([',', ';', '\t']).count();
        if rest.is_empty() {
            return Some(Header { rows, cols: rows, format: Some(Format::Icpc), indent });
        }
        let (rest, format) = match rest.strip_prefix(['x', 'X', '×', 'ｘ']) {
            Some(rest) => (rest.trim_start_matches(is_padding), None),
            None => (rest, Some(Format::Sized)),
        };
        let (cols, rest) = number(rest)?;
        rest.is_empty().then_some(Header { rows, cols, format, indent })
    }

    /// The fast path: one or two short numbers in ASCII, and nothing else.
    #[inline]
    pub fn parse_clean(bytes: &[u8]) -> Option<Header> {
        let value = |digit: u8| usize::from(digit - b'0');
        let number = |bytes: &[u8]| match *bytes {
            [ones @ b'1'..=b'9'] => Some(value(ones)),
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => Some(10 * value(tens) + value(ones)),
            _ => None,
        };
        let (rows, cols, format) = match bytes.iter().position(|&b| b == b' ') {
            Some(space) => (&bytes[..space], &bytes[space + 1..], Format::Sized),
            None => (bytes, bytes, Format::Icpc),
        };
        Some(Header { rows: number(rows)?, cols: number(cols)?, format: Some(format), indent: 0 })
    }

    /// Whether it is the `0` or `0 0` that ends the input.
    pub fn is_end(self) -> bool {
        (self.rows, self.cols) == (0, 0) && self.format.is_some()
    }

    /// Whether a board can have this size.
    pub fn is_possible(self) -> bool {
        [self.rows, self.cols].iter().all(|side| (1..=Board::MAX_SIDE).contains(side))
    }
}

/// A text that is one side of a board, and nothing else.
pub(super) fn side(text: &str, expected: &'static str) -> Result<usize, Complaint> {
    match number(text) {
        Some((side @ 1..=Board::MAX_SIDE, "")) => Ok(side),
        Some((_, "")) => Err(Complaint::Size),
        _ => Err(Complaint::Expected(expected)),
    }
}

/// The number at the start of `text`, and what follows the padding after it.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c| digit(c).is_some());
    let digits = text[..text.len() - rest.len()].chars().filter_map(digit).map(usize::from);
    let value = digits.reduce(|value, digit| value.saturating_mul(10).saturating_add(digit))?;
    Some((value, rest.trim_start_matches(is_padding)))
}
