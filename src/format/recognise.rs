//! Is the first line of a text a header, or a row?
//!
//! `22` may be either. It is a header, unless its block of lines is a rectangle of cells that does
//! not fit it. The second line nearly always settles that; until one does, the lines are held back.

use std::collections::VecDeque;

use super::blanks::Blanks;
use super::context::Context;
use super::error::Place;
use super::header::Header;
use super::heading::Standing;
use super::lines::Line;
use super::plain::PlainParser;
use super::row::{self, Parting, RowShape, digit, is_space};
use super::{Entry, Format};
use crate::board::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FirstLine {
    Header,
    /// A header that could have been a row.
    LikelyHeader,
    Row,
    /// A row that could have been a header with the wrong numbers.
    LikelyRow,
    /// A header if each line ends in a spare separator, and a row if not.
    Ambiguous,
}

/// The first lines of a text, from the first that could belong to a board.
#[derive(Default)]
pub(super) struct Opening {
    held: VecDeque<Held>,
    /// A title or `#` line stands above them.
    titled: bool,
}

pub(super) struct Held {
    number: u64,
    text: String,
    comment: bool,
    /// Whether it holds nothing but spaces and separators; and nothing but spaces and tabs.
    is_empty: bool,
    is_space: bool,
    /// It would be an error in any format.
    is_damaged: bool,
    header: Option<Header>,
    shape: Option<RowShape>,
}

impl Held {
    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, bytes: self.text.as_bytes() }
    }
}

impl Opening {
    /// Holds a line back, unless it stands above the first board and means the same in any format.
    pub fn hold(&mut self, line: Line, blanks: &Blanks) -> bool {
        let text = line.text();
        let spelled = blanks.spell(line.number, &text);
        let comment = spelled.comment().is_some();
        let is_title = !comment && Standing::of(&spelled, blanks) != Standing::Row;
        let blank = spelled.cells.chars().all(|c| is_space(c) && c != '\t');
        // A spreadsheet's empty rows right above a title are a margin.
        let is_margin = |held: &Held| held.is_empty && held.text.contains([',', ';', '\t']);
        if is_title && self.held.iter().all(is_margin) {
            self.held.clear();
        }
        if self.held.is_empty() && (blank || comment || is_title) {
            self.titled |= !blank;
            return false;
        }
        let header = Header::parse(&text);
        // `3x3` is always a header.
        let shape = spelled.shape().filter(|_| header.is_none_or(|it| it.format.is_some()));
        let (is_empty, is_space) =
            (row::is_empty(&spelled.cells), spelled.cells.chars().all(is_space));
        let is_damaged = shape.is_none() && header.is_none() && !is_title && !is_empty;
        let (number, text) = (line.number, text.to_string());
        self.held.push_back(Held {
            number,
            text,
            comment,
            is_empty,
            is_space,
            is_damaged,
            header,
            shape,
        });
        true
    }

    /// Whether no line held could hold a cell.
    pub fn is_blank(&self) -> bool {
        self.held.iter().all(|held| held.comment || held.is_empty)
    }

    /// Gives back the earliest line held.
    #[inline]
    pub fn release(&mut self) -> Option<Held> {
        self.held.pop_front()
    }

    /// The start of the first line that holds a cell.
    pub fn place(&self) -> Option<Place> {
        let first = self.held.iter().find(|held| !held.comment && !held.is_empty)?;
        Some(first.line().place(0))
    }

    /// Whether the last line held could be the final `0`.
    pub fn ends_in_zero(&self) -> bool {
        self.held.back().is_some_and(|held| held.text.trim_matches(is_space) == "0")
    }

    /// What the first line is; `None` if that depends on lines to come, and some may.
    pub fn first_line(&self, ended: bool, blanks: &Blanks) -> Option<FirstLine> {
        let ended = ended || self.held.len() > 4 * Board::MAX_SIDE;
        let mut lines = self.held.iter().filter(|held| !held.comment).peekable();
        let under_empty_line = lines.peek().is_some_and(|held| held.is_empty);
        let Some(first) = lines.find(|held| !held.is_empty) else {
            return ended.then_some(FirstLine::Row);
        };
        let (header, shape) = match (first.header, first.shape) {
            (None, _) => return Some(FirstLine::Row),
            (Some(_), None) => return Some(FirstLine::Header),
            (Some(header), Some(shape)) => (header, shape),
        };
        // In a spreadsheet an empty line is a row of blanks, unless it sets off a title.
        let under_a_row =
            under_empty_line && matches!(shape.style, Parting::Fields(_)) && !self.titled;
        if under_a_row || !is_plausible(first, header, shape) {
            return Some(FirstLine::Row);
        }
        let tabs_count = shape.style == Parting::Fields('\t');
        let is_blank = |held: &Held| held.is_space && !(tabs_count && held.text.contains('\t'));
        let block: Vec<&Held> = lines.clone().take_while(|held| !is_blank(held)).collect();
        if block.len() >= Board::MAX_SIDE || !block.iter().all(|held| continues(held, shape)) {
            Some(if shape.width > 1 { FirstLine::LikelyHeader } else { FirstLine::Header })
        } else if !ended && lines.clone().count() == block.len() {
            None
        } else if block.is_empty() && !header.is_end() {
            above_a_gap(header, lines.filter(|held| !is_blank(held)), ended)
        } else {
            Some(atop_a_rectangle(first, &block, shape, blanks))
        }
    }
}

/// Whether anybody would write this header: `02`, `2222` and `3 0` are rows.
fn is_plausible(first: &Held, header: Header, shape: RowShape) -> bool {
    let starts_with_zero = first.text.chars().find_map(digit) == Some(0);
    if starts_with_zero { shape.written == 1 } else { header.is_possible() }
}

/// Whether a line could be the next row under one of this shape.
fn continues(held: &Held, first: RowShape) -> bool {
    let is_packed = |shape: RowShape| shape.style == Parting::Packed;
    held.shape
        .is_some_and(|shape| shape.width == first.width && is_packed(shape) == is_packed(first))
}

/// A number with a blank line under it is a header if its rows follow further down. So are two
/// numbers that would fit those rows if they were swapped, so that the error can say so.
fn above_a_gap<'a>(
    header: Header,
    lines: impl Iterator<Item = &'a Held> + Clone,
    ended: bool,
) -> Option<FirstLine> {
    let fit = |rows: usize, cols: usize| {
        let fits =
            |held: &Held| held.is_damaged || held.shape.is_some_and(|shape| shape.fits(cols));
        match lines.clone().take(rows).all(fits) {
            true if lines.clone().take(rows).any(|held| held.is_damaged) => Some(true),
            true if lines.clone().count() < rows => ended.then_some(false),
            all => Some(all),
        }
    };
    let is_near = |held: &Held| {
        header.format == Some(Format::Sized)
            || held.shape.is_some_and(|shape| shape.fits(header.cols))
    };
    Some(match fit(header.rows, header.cols)? || fit(header.cols, header.rows)? {
        true => FirstLine::LikelyHeader,
        false if lines.take(1).any(is_near) => FirstLine::LikelyRow,
        false => FirstLine::Row,
    })
}

/// The top of a rectangle of cells is a header if the whole reads as boards under their headers.
fn atop_a_rectangle(first: &Held, block: &[&Held], shape: RowShape, blanks: &Blanks) -> FirstLine {
    // Where a space is a blank, a header would make any row fit, by adding the spaces that it lacks.
    if blanks.is_own(" ") && first.header.is_some_and(|header| header.cols > shape.width) {
        return FirstLine::Row;
    }
    let (mut parser, mut context) = (PlainParser::new(None), Context::default());
    context.blanks = blanks.clone();
    let mut entries = [first].into_iter().chain(block.iter().copied());
    let widest = entries.try_fold(0, |widest: usize, held| {
        let entry = parser.feed(held.line(), &mut context).ok()?.and_then(Entry::into_squares);
        Some(widest.max(entry.map_or(0, |entry| entry.board.cols())))
    });
    let Some(widest) = widest.filter(|_| parser.finish(&mut context).is_ok()) else {
        let fits_swapped = |it: Header| {
            (it.format, it.rows, it.cols) == (Some(Format::Sized), shape.width, block.len())
        };
        return if first.header.is_some_and(fits_swapped) {
            FirstLine::LikelyRow
        } else {
            FirstLine::Row
        };
    };
    // A spreadsheet pads its lines to its widest board and no further, so `2,,` over two lines of
    // `,,` is a board with one clue. A single column among tabs is merely indented.
    let empty = block.iter().filter(|held| held.is_empty).count();
    let indented = widest == 1 && shape.style == Parting::Fields('\t') && empty == 0;
    match shape.width.saturating_sub(widest.max(shape.written)) {
        spare if spare == 0 || indented => FirstLine::LikelyHeader,
        1 if empty < block.len() => FirstLine::Ambiguous,
        _ => FirstLine::Row,
    }
}
