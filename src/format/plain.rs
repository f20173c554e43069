//! Lines to boards, for `icpc`, `sized` and `grid`: a machine that is fed one line at a time.
//!
//! A board under a header is done with its last row, and one with no header at the next blank line.
//! Each line first tries a fast path for clean ASCII, which must agree with the general one.

use std::io::Read;
use std::mem;

use super::error::{Complaint, Place, ReadError};
use super::header::Header;
use super::lines::{Line, Lines};
use super::row::{self, Parting, Row, RowShape, is_space};
use super::{Entry, Format, Parsed, signature, title};
use crate::board::{Board, Clue};

#[derive(Default)]
pub(super) struct PlainParser {
    /// `None` until a header or the caller says which.
    pub format: Option<Format>,
    draft: Option<PartBoard>,
    title: Option<String>,
    /// The last title that has no `#`, as written, until a board claims it.
    bare_title: Option<(Place, String)>,
    /// The line of the final `0`.
    end: Option<u64>,
    any_board: bool,
    /// Some board had rows without fields, so lines of tabs are not a board.
    any_plain_rows: bool,
    /// A blank line followed the first header, so blank lines within boards are no surprise.
    double_spaced: bool,
}

/// A board that lacks rows.
#[derive(Default)]
struct PartBoard {
    start: u64,
    header: Option<Header>,
    /// Set by the header or the first row.
    cols: usize,
    rows: usize,
    cells: Vec<Option<Clue>>,
    /// The last line that it took, and a blank line since then.
    last_line: u64,
    gap: Option<u64>,
    /// Some row has several cells and no fields.
    plain: bool,
    /// Some row has fields that only its separators reveal.
    sheet: bool,
    /// Some row is more than a line of tabs.
    visible: bool,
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
    pub fn feed(&mut self, line: Line) -> Parsed {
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
                    self.open(header, line);
                    return Ok(None);
                }
            }
        }
        self.feed_any(line)
    }

    /// Takes the clean rows that a header has promised, without a search for their ends.
    #[inline]
    pub fn feed_clean_rows(&mut self, lines: &mut Lines<impl Read>) -> Option<Entry> {
        let draft = self.draft.as_mut()?;
        let Header { rows, cols, .. } = draft.header?;
        lines.offer_rows(cols, |line| draft.rows < rows && draft.take_clean_row(line));
        self.board_if_full()
    }

    /// The end of the input.
    pub fn finish(&mut self) -> Parsed {
        if let Some(draft) = self.draft.as_ref().filter(|draft| draft.header.is_some()) {
            return Err(draft.missing_row(Place::new(draft.last_line + 1, "", 0)));
        }
        let last = self.close_grid()?;
        match self.bare_title.take() {
            Some((place, _)) => Err(Complaint::LoneTitle.at(place)),
            None if self.any_board || self.has_ended() => Ok(last),
            None => Err(Complaint::Empty.nowhere()),
        }
    }

    #[inline(never)]
    fn feed_any(&mut self, line: Line) -> Parsed {
        let text = &*line.text();
        // Lines of tabs count as rows only until a line shows that this is no spreadsheet.
        if let Some(draft) = self.draft.as_mut().filter(|draft| draft.rows > 0 && !draft.visible)
            && !text.contains('\t')
            && !text.chars().all(is_space)
        {
            match draft.header {
                Some(_) => (draft.rows, draft.sheet, draft.cells) = (0, false, Vec::new()),
                None => self.draft = None,
            }
        }
        if let Some(comment) = title::comment(text) {
            if self.draft.is_none() {
                title::update(&mut self.title, comment);
            }
            return Ok(None);
        }
        let Some(draft) = &mut self.draft else {
            return self.between_boards(line, text).map(|()| None);
        };
        if text.chars().all(is_space) && !draft.takes_tabs(text) {
            if draft.header.is_none() {
                return self.close_grid();
            }
            self.double_spaced |= !self.any_board && draft.rows == 0;
            draft.gap.get_or_insert(line.number);
            return Ok(None);
        }
        if let Some(gap) = draft.gap.take()
            && draft.is_cut_short_by(text, self.double_spaced)
        {
            return Err(draft.missing_row(Place::new(gap, "", 0)));
        }
        draft.take_row(line, text)?;
        Ok(self.board_if_full())
    }

    fn between_boards(&mut self, line: Line, text: &str) -> Result<(), ReadError> {
        let in_grid = self.format == Some(Format::Grid);
        let is_row = || Row::new(text).shape().is_ok_and(|shape| shape.width > 0);
        if row::is_empty(text) && !(in_grid && is_row()) {
            return Ok(());
        }
        let start = || line.place(text.find(|c| !is_space(c)).unwrap_or(0));
        if let Some(end) = self.end {
            return Err(Complaint::AfterEnd(end).at(start()));
        }
        if let Some(format) = signature::format_of(text) {
            return Err(Complaint::OtherFormat(format.name()).at(start()));
        }
        match Header::parse(text).filter(|header| !in_grid || header.format.is_none()) {
            Some(header) if header.is_end() => self.end = Some(line.number),
            Some(header) => {
                self.admit(header).map_err(|cause| cause.at(start()))?;
                self.open(header, line);
            }
            None if title::is_title(text) => {
                title::update(&mut self.title, title::tidy(text));
                self.bare_title = Some((start(), text.to_owned()));
            }
            None if in_grid => {
                let draft = PartBoard { start: line.number, ..PartBoard::default() };
                self.draft.insert(draft).take_row(line, text)?;
            }
            None if is_row() => return Err(Complaint::ExtraRow.at(start())),
            None => return Err(Complaint::DoubtfulTitle.at(start())),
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
    fn open(&mut self, header: Header, line: Line) {
        self.bare_title = None;
        self.draft = Some(PartBoard {
            start: line.number,
            last_line: line.number,
            header: Some(header),
            cols: header.cols,
            cells: Vec::with_capacity(header.rows * header.cols),
            ..PartBoard::default()
        });
    }

    #[inline]
    fn board_if_full(&mut self) -> Option<Entry> {
        let draft = self.draft.as_ref()?;
        if draft.header?.rows == draft.rows { self.close() } else { None }
    }

    fn close_grid(&mut self) -> Parsed {
        self.draft.take_if(|draft| !draft.visible && self.any_plain_rows);
        let Some(draft) = &self.draft else { return Ok(None) };
        match self.bare_title.take() {
            Some((place, text)) if title::resembles_row(&text, draft.cols) => {
                Err(Complaint::DoubtfulTitle.at(place))
            }
            _ => Ok(self.close()),
        }
    }

    #[inline]
    fn close(&mut self) -> Option<Entry> {
        let PartBoard { start, rows, cols, cells, plain, .. } = self.draft.take()?;
        self.any_board = true;
        self.any_plain_rows |= plain;
        let board = Board::new(rows, cols, cells).expect("each row was checked as it came");
        Some(Entry { title: mem::take(&mut self.title), line: start, ..Entry::new(board) })
    }
}

impl PartBoard {
    #[inline]
    fn take_clean_row(&mut self, line: Line) -> bool {
        let usual = self.gap.is_none() && !self.sheet && self.rows < Board::MAX_SIDE;
        let taken = usual
            && line.bytes.len() == self.cols
            && row::append_clean(line.bytes, &mut self.cells);
        if taken {
            self.plain |= self.cols > 1;
            self.visible = true;
            self.rows += 1;
            self.last_line = line.number;
        }
        taken
    }

    fn take_row(&mut self, line: Line, text: &str) -> Result<(), ReadError> {
        let row = self.row(text);
        let fault = |cause: Complaint, col| Err(cause.at(line.place(row.offset_of(col))));
        let shape = row.shape().map_err(|(cause, offset)| cause.at(line.place(offset)))?;
        if self.header.is_none() && self.rows == 0 {
            self.cols = shape.width;
        }
        let PartBoard { cols, .. } = *self;
        if cols > Board::MAX_SIDE {
            return fault(Complaint::Size, Board::MAX_SIDE);
        } else if self.rows == Board::MAX_SIDE {
            return fault(Complaint::Size, 0);
        } else if shape.width < cols {
            return fault(Complaint::ShortRow { found: shape.width, cols }, shape.width);
        } else if shape.width > cols && !(self.header.is_some() && shape.fits(cols)) {
            return fault(Complaint::LongRow { found: shape.width, cols }, cols);
        }
        self.note_style(shape);
        if self.plain && self.sheet {
            return fault(Complaint::MixedRows, 0);
        }
        self.cells.extend(row.cells().take(cols));
        self.rows += 1;
        self.last_line = line.number;
        Ok(())
    }

    /// The line as a row of this board. Tabs part fields, unless the board shows that they do not.
    fn row<'a>(&self, text: &'a str) -> Row<'a> {
        let one_column = self.header.is_some() && self.cols == 1 && !text.chars().all(is_space);
        let row = Row::new(text).outdent(self.header.map_or(0, |header| header.indent));
        // Beside a tab, `3.0` is one clue if the tabs make a row of it, and else three cells.
        let is_packed = || {
            let cells = row::trim(text);
            row::whole(cells) != cells && !row.shape().is_ok_and(|shape| shape.fits(3))
        };
        let tabs_are_spaces = self.plain || one_column || (self.cols == 3 && is_packed());
        if tabs_are_spaces && !text.contains([',', ';']) { Row::without_fields(text) } else { row }
    }

    fn note_style(&mut self, shape: RowShape) {
        self.visible |= !shape.is_bare_tabs();
        match shape.style {
            Parting::Packed | Parting::Spaced => self.plain |= self.cols > 1,
            Parting::Fields('\t') => self.sheet |= shape.written < self.cols,
            Parting::Fields(_) => self.sheet = true,
        }
    }

    /// Whether a line of white space has the tabs to be a row of blanks here.
    fn takes_tabs(&self, text: &str) -> bool {
        let tabs = text.matches('\t').count();
        !self.plain && tabs > 0 && (self.header.is_none() || tabs + 1 >= self.cols)
    }

    /// Whether a line after a blank one belongs to the next board rather than to this.
    fn is_cut_short_by(&self, text: &str, double_spaced: bool) -> bool {
        let fits = self.row(text).shape().is_ok_and(|shape| shape.fits(self.cols));
        match Header::parse(text) {
            Some(header) if fits => {
                !double_spaced && (self.cols == 1 || header.format == Some(Format::Sized))
            }
            Some(header) => !double_spaced || header.is_end(),
            None => title::is_title(text),
        }
    }

    fn missing_row(&self, place: Place) -> ReadError {
        let rows = self.header.map_or(0, |header| header.rows);
        Complaint::MissingRow { start: self.start, found: self.rows, rows }.at(place)
    }
}
