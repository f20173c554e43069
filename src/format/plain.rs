//! Lines to boards, for `icpc`, `sized` and `grid`: a machine that is fed one line at a time.
//!
//! A board under a header is done with its last row, and one with no header at the next blank line.
//! Each line first tries a fast path for clean ASCII, which must agree with the general one.

use std::io::Read;

use super::blanks::Spelled;
use super::complaint::Complaint;
use super::context::Context;
use super::draft::Draft;
use super::error::{Place, ReadError};
use super::header::Header;
use super::heading::{Heading, Kept, Standing};
use super::lines::{Line, Lines};
use super::row::{self, is_space};
use super::{Entry, Format, Parsed, picture, signature, title};
use crate::board::{AnyBoard, Board};

#[derive(Default)]
pub(super) struct PlainParser {
    /// `None` until a header or the caller says which.
    pub format: Option<Format>,
    draft: Option<Draft>,
    heading: Heading,
    /// The line of the final `0`.
    end: Option<u64>,
    any_board: bool,
    /// Some board had rows without fields, so lines of tabs are not a board.
    any_plain_rows: bool,
    /// A blank line followed the first header, so blank lines within boards are no surprise.
    double_spaced: bool,
    /// How the rows have written a blank that had to be respelled: a line of those is no title.
    sign: Option<char>,
}

impl PlainParser {
    pub fn new(format: Option<Format>) -> PlainParser {
        PlainParser { format, ..PlainParser::default() }
    }

    /// Whether the final `0` has been read.
    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    #[inline]
    pub fn feed(&mut self, line: Line, context: &mut Context) -> Parsed {
        match &mut self.draft {
            Some(draft) => {
                if draft.take_clean_row(line) {
                    return Ok(self.board_if_full());
                }
            }
            None if line.bytes.is_empty() => return Ok(None),
            None => {
                let header = Header::parse_clean(line.bytes);
                if let Some(header) =
                    header.filter(|h| h.format == self.format && self.end.is_none())
                {
                    self.open(header, line.number, context);
                    return Ok(None);
                }
            }
        }
        self.feed_any(line, context)
    }

    /// Takes the clean rows that a header has promised, without a search for their ends.
    #[inline]
    pub fn feed_clean_rows(&mut self, lines: &mut Lines<impl Read>) -> Option<Entry<AnyBoard>> {
        let draft = self.draft.as_mut()?;
        let Header { rows, cols, .. } = draft.header?;
        lines.offer_rows(cols, |line| draft.rows < rows && draft.take_clean_row(line));
        self.board_if_full()
    }

    /// The end of the input.
    pub fn finish(&mut self, context: &mut Context) -> Parsed {
        match &self.draft {
            Some(draft) if draft.header.is_some() => {
                return Err(draft.missing_row(draft.last_line + 1));
            }
            None if !self.any_board && self.format == Some(Format::Grid) => {
                let rows = self.heading.last_rows();
                self.adopt(&rows, context)?;
            }
            _ => {}
        }
        let last = self.close_grid(context)?;
        match self.heading.bare.take() {
            Some((place, _)) if self.any_board => context.warn(Complaint::Skipped, place),
            Some((place, _)) => return Err(Complaint::LoneTitle.at(place)),
            None if self.any_board || self.has_ended() => {}
            None => return Err(Complaint::Empty.nowhere()),
        }
        Ok(last)
    }

    #[inline(never)]
    fn feed_any(&mut self, line: Line, context: &mut Context) -> Parsed {
        let text = line.text();
        let line = &context.blanks.spell(line.number, &text);
        let is_blank = line.cells.chars().all(is_space);
        // Lines of tabs count as rows only until a line shows that this is no spreadsheet.
        if let Some(draft) = self.draft.as_mut().filter(|draft| draft.rows > 0 && !draft.visible)
            && !text.contains('\t')
            && !is_blank
        {
            match draft.header {
                Some(_) => draft.start_again(),
                None => self.draft = None,
            }
        }
        let draft = match (&mut self.draft, line.comment()) {
            (Some(draft), None) => draft,
            (None, None) => return self.between_boards(line, context).map(|()| None),
            (Some(draft), Some(_)) => {
                draft.take_comment(line);
                return Ok(None);
            }
            (None, Some(comment)) => {
                self.heading.take_comment(line, comment);
                return Ok(None);
            }
        };
        if is_blank && !draft.takes_tabs(&text) {
            if draft.header.is_none() {
                draft.oddities.get_or_insert_default().see_spaces(line, draft.cols);
                return self.close_grid(context);
            }
            self.double_spaced |= !self.any_board && draft.rows == 0;
            draft.gap.get_or_insert(line.number);
            return Ok(None);
        }
        if let Some(gap) = draft.gap.take()
            && draft.is_cut_short_by(line, self.double_spaced)
        {
            return Err(draft.missing_row(gap));
        }
        self.sign = self.sign.or(line.sign());
        draft.take_row(line, &context.blanks)?;
        Ok(self.board_if_full())
    }

    fn between_boards(&mut self, line: &Spelled, context: &mut Context) -> Result<(), ReadError> {
        let (text, in_grid) = (line.written, self.format == Some(Format::Grid));
        if row::is_empty(text) && !(in_grid && line.shape().is_some()) {
            if text.chars().all(is_space) {
                self.heading.take_line(line);
            }
            return Ok(());
        }
        let standing = match Standing::of(line, &context.blanks) {
            Standing::Either(_) if in_grid && line.sign() == self.sign => Standing::Row,
            standing => standing,
        };
        let fault = |cause: Complaint| Err(cause.at(line.start()));
        if let Err((cause, offset)) = signature::refuse_other(text, |_| false) {
            return Err(cause.at(Place::new(line.number, text, offset)));
        } else if let Some(end) = self.end.filter(|_| standing == Standing::Row) {
            return fault(Complaint::AfterEnd(end));
        }
        match Header::parse(text).filter(|header| !in_grid || header.format.is_none()) {
            Some(header) if header.is_end() => self.end = Some(line.number),
            Some(header) => {
                self.admit(header).or_else(fault)?;
                let draft = self.open(header, line.number, context);
                draft.oddities.get_or_insert_default().see_header(line);
            }
            None if standing != Standing::Row => self.heading.take_title(line, standing),
            None if line.shape().is_none()
                && !text.contains(char::is_alphabetic)
                && picture::is_posts(text) =>
            {
                return fault(Complaint::NoPicture);
            }
            None if in_grid => self.open_grid(line, context)?,
            None if line.shape().is_some() => return fault(Complaint::ExtraRow),
            None => return fault(Complaint::DoubtfulTitle),
        }
        Ok(())
    }

    /// Checks a header against the limits and the format, which the first one fixes.
    fn admit(&mut self, header: Header) -> Result<(), Complaint> {
        self.format = self.format.or(header.format);
        match (self.format, header.format) {
            (Some(Format::Icpc), Some(Format::Sized)) => Err(Complaint::NotIcpc),
            (Some(Format::Sized), Some(Format::Icpc)) => Err(Complaint::NotSized),
            _ if header.is_possible() => Ok(()),
            _ => Err(Complaint::Size),
        }
    }

    #[inline]
    fn open(&mut self, header: Header, number: u64, context: &Context) -> &mut Draft {
        self.heading.bare = None;
        self.draft.insert(Draft::new(number, Some(header), &context.blanks))
    }

    /// Starts a board that has no header, with the rows above this one that passed for titles.
    fn open_grid(&mut self, line: &Spelled, context: &Context) -> Result<(), ReadError> {
        let rows = self.heading.rows_above(line.number, line.shape().map_or(0, |it| it.width));
        self.adopt(&rows, context)?;
        let draft =
            self.draft.get_or_insert_with(|| Draft::new(line.number, None, &context.blanks));
        if let Some((number, above)) = self.heading.above(line.number).filter(|_| rows.is_empty()) {
            let above = context.blanks.spell(number, &above);
            draft.oddities.get_or_insert_default().see_above(&above, line, !self.any_board);
        }
        self.sign = self.sign.or(line.sign());
        draft.take_row(line, &context.blanks)
    }

    fn adopt(&mut self, rows: &[Kept], Context { blanks, .. }: &Context) -> Result<(), ReadError> {
        for (number, text) in rows {
            let draft = self.draft.get_or_insert_with(|| Draft::new(*number, None, blanks));
            (draft.is_slow, draft.oddities.get_or_insert_default().was_title) = (true, true);
            let row = blanks.spell(*number, text);
            self.sign = row.sign();
            draft.take_row(&row, blanks)?;
        }
        Ok(())
    }

    #[inline]
    fn board_if_full(&mut self) -> Option<Entry<AnyBoard>> {
        let draft = self.draft.as_ref()?;
        if draft.header?.rows == draft.rows { self.close() } else { None }
    }

    fn close_grid(&mut self, context: &mut Context) -> Parsed {
        self.draft.take_if(|draft| !draft.visible && self.any_plain_rows);
        let Some(draft) = &mut self.draft else { return Ok(None) };
        if let Some((place, text)) = self.heading.bare.take() {
            let title = context.blanks.spell(place.line(), &text);
            let is_of_blanks = title.shape().is_some() && title.sign() == self.sign;
            if is_of_blanks || title::resembles_row(&text, draft.cols) {
                let sign = title::repeated(&text).filter(|_| title.shape().is_none());
                return Err(sign
                    .into_iter()
                    .fold(Complaint::DoubtfulTitle, Complaint::unless_blank)
                    .at(place));
            }
        }
        if let Some(oddities) = draft.oddities.take() {
            oddities.judge(&draft.cells, draft.rows, context)?;
        }
        Ok(self.close())
    }

    #[inline]
    fn close(&mut self) -> Option<Entry<AnyBoard>> {
        let Draft { start, rows, cols, cells, plain, .. } = self.draft.take()?;
        self.any_board = true;
        self.any_plain_rows |= plain;
        let board = Board::new(rows, cols, cells).expect("each row was checked as it came");
        Some(Entry { title: self.heading.claim(), line: start, ..Entry::of(board) })
    }
}
