//! Is the first line of a text a header, or a row?
//!
//! `22` may be either. It is a header, unless its block of lines is a rectangle of cells that does
//! not fit it. The second line nearly always settles that; until one does, the lines are held back.

use std::collections::VecDeque;

use super::header::Header;
use super::lines::Line;
use super::plain::Parser;
use super::row::{Row, Shape, Style, digit, is_padding, is_space};
use super::title;
use crate::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FirstLine {
    Header,
    /// A header that could have been a row.
    LikelyHeader,
    Row,
}

/// The first lines of a text, from the first that could belong to a board.
#[derive(Default)]
pub(super) struct Opening(VecDeque<Held>);

pub(super) struct Held {
    number: u64,
    text: String,
    comment: bool,
    header: Option<Header>,
    shape: Option<Shape>,
}

impl Held {
    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, bytes: self.text.as_bytes() }
    }

    fn is_bare_tabs(&self) -> bool {
        self.shape.is_some_and(Shape::is_bare_tabs)
    }
}

impl Opening {
    /// Holds a line back, unless it stands above the first board and means the same in any format.
    pub fn hold(&mut self, line: Line) -> bool {
        let text = line.text();
        let comment = title::comment(&text).is_some();
        let blank = text.chars().all(|c| is_space(c) && c != '\t');
        if self.0.is_empty() && (blank || comment || title::is_title(&text)) {
            return false;
        }
        let (header, shape) = (Header::parse(&text), Row::new(&text).shape().ok());
        let text = text.into_owned();
        self.0.push_back(Held { number: line.number, text, comment, header, shape });
        true
    }

    /// Gives back the earliest line held.
    #[inline]
    pub fn release(&mut self) -> Option<Held> {
        self.0.pop_front()
    }

    /// Whether the last line held could be the final `0`.
    pub fn ends_in_zero(&self) -> bool {
        self.0.back().is_some_and(|held| held.text.trim_matches(is_space) == "0")
    }

    /// What the first line is; `None` if that depends on lines to come, and some may.
    pub fn first_line(&self, ended: bool) -> Option<FirstLine> {
        let ended = ended || self.0.len() > 4 * Board::MAX_SIDE;
        let mut lines = self.0.iter().filter(|held| !held.comment).peekable();
        let under_tabs = lines.peek().is_some_and(|held| held.is_bare_tabs());
        let Some(first) = lines.find(|held| !held.text.chars().all(is_space)) else {
            return ended.then_some(FirstLine::Row);
        };
        let (header, shape) = match (first.header, first.shape) {
            (None, _) => return Some(FirstLine::Row),
            (Some(_), None) => return Some(FirstLine::Header),
            (Some(header), Some(shape)) => (header, shape),
        };
        let tabs_count = shape.style == Style::Fields('\t');
        if (under_tabs && tabs_count) || !is_plausible(first, header, shape) {
            return Some(FirstLine::Row);
        }
        let is_blank =
            |held: &Held| held.text.chars().all(|c| is_space(c) && !(tabs_count && c == '\t'));
        let block: Vec<&Held> = lines.clone().take_while(|held| !is_blank(held)).collect();
        let is_header = if !block.iter().all(|held| continues(held, shape)) {
            true
        } else if !ended && lines.clone().count() == block.len() {
            return None;
        } else if block.is_empty() && !header.is_end() {
            rows_follow(header, lines.filter(|held| !is_blank(held)), ended)?
        } else {
            block.len() >= Board::MAX_SIDE || is_whole_boards(first, &block, shape)
        };
        Some(if is_header { FirstLine::LikelyHeader } else { FirstLine::Row })
    }
}

/// Whether anybody would write this header: `02`, `2222` and `3 0` are rows.
fn is_plausible(first: &Held, header: Header, shape: Shape) -> bool {
    let starts_with_zero = first.text.chars().find_map(digit) == Some(0);
    if starts_with_zero { shape.written == 1 } else { header.is_possible() }
}

/// Whether a line could be the next row under one of this shape.
fn continues(held: &Held, first: Shape) -> bool {
    let is_packed = |shape: Shape| shape.style == Style::Packed;
    held.shape
        .is_some_and(|shape| shape.width == first.width && is_packed(shape) == is_packed(first))
}

/// Whether a header with a blank line under it has its rows further down.
fn rows_follow<'a>(
    header: Header,
    mut lines: impl Iterator<Item = &'a Held>,
    ended: bool,
) -> Option<bool> {
    for _ in 0..header.rows {
        let Some(held) = lines.next() else { return ended.then_some(false) };
        if !held.shape.is_some_and(|shape| shape.fits(header.cols)) {
            return Some(false);
        }
    }
    Some(true)
}

/// Whether a rectangle of cells also reads as boards under their headers.
fn is_whole_boards(first: &Held, block: &[&Held], shape: Shape) -> bool {
    let mut parser = Parser::new(None);
    let mut widest = 0;
    for held in [first].iter().chain(block) {
        match parser.feed(held.line()) {
            Ok(entry) => widest = widest.max(entry.map_or(0, |entry| entry.board.cols())),
            Err(_) => return false,
        }
    }
    // A spreadsheet pads its lines to its widest board and no further, so `2,,` over two lines of
    // `,,` is a board with one clue. A single column among tabs is merely indented.
    let is_full = |held: &&Held| !held.text.chars().all(is_padding);
    let indented = widest == 1 && shape.style == Style::Fields('\t') && block.iter().all(is_full);
    parser.finish().is_ok() && (indented || widest.max(shape.written) >= shape.width)
}
