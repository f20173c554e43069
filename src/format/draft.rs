//! A board of `icpc`, `sized` or `grid` that still lacks rows.

use super::Format;
use super::blanks::{Blanks, Spelled};
use super::complaint::Complaint;
use super::error::{Place, ReadError};
use super::header::Header;
use super::lines::Line;
use super::oddities::Oddities;
use super::row::{self, Parting, Row, RowShape, is_space};
use super::title;
use crate::board::{Board, Clue};

#[derive(Default)]
pub(super) struct Draft {
    pub start: u64,
    pub header: Option<Header>,
    /// Set by the header or the first row.
    pub cols: usize,
    pub rows: usize,
    pub cells: Vec<Option<Clue>>,
    /// The last line that it took, and a blank line since then.
    pub last_line: u64,
    pub gap: Option<u64>,
    /// Some row has several cells and no fields.
    pub plain: bool,
    /// Some row has fields that only its separators reveal.
    sheet: bool,
    /// Some row is more than a line of tabs.
    pub visible: bool,
    /// Some row has its cells apart.
    parted: bool,
    /// No row may take the fast path.
    pub is_slow: bool,
    /// A clean board under a header has none.
    pub oddities: Option<Box<Oddities>>,
}

impl Draft {
    #[inline]
    pub fn new(start: u64, header: Option<Header>, blanks: &Blanks) -> Draft {
        let (rows, cols) = header.map_or((0, 0), |header| (header.rows, header.cols));
        let (cells, is_slow) = (Vec::with_capacity(rows * cols), blanks.own.is_some());
        Draft { start, last_line: start, header, cols, cells, is_slow, ..Draft::default() }
    }

    #[inline]
    pub fn take_clean_row(&mut self, line: Line) -> bool {
        let usual = self.gap.is_none() && !self.sheet && !self.is_slow;
        let taken = usual
            && self.rows < Board::MAX_SIDE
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

    pub fn take_row(&mut self, line: &Spelled, blanks: &Blanks) -> Result<(), ReadError> {
        let rows = self.rows;
        self.oddities.get_or_insert_default().see_row(line, rows);
        let row = self.row(&line.cells);
        let shape = row.shape().map_err(|flaw| line.blame(row, flaw));
        let shape = shape.map_err(|(cause, offset)| self.fault(cause, line.place(offset)))?;
        if self.header.is_none() && self.rows == 0 {
            self.cols = shape.width;
        }
        // An editor may have stripped the spaces at the end of a row.
        let is_stripped = blanks.is_own(" ") && self.header.is_some() && shape.width < self.cols;
        let misfit =
            self.misfit(shape).filter(|_| !(is_stripped && shape.style == Parting::Packed));
        self.note_style(shape);
        if let Some((cause, col)) =
            misfit.or((self.plain && self.sheet).then_some((Complaint::MixedRows, 0)))
        {
            let cause = if self.may_blank_spaces(line) { cause.unless_blank(" ") } else { cause };
            return Err(self.fault(cause, line.place(row.offset_of(col))));
        }
        self.cells.extend(row.cells().chain(std::iter::repeat(None)).take(self.cols));
        self.rows += 1;
        self.last_line = line.number;
        Ok(())
    }

    /// Why a row of this shape cannot come next, and at which of its cells.
    fn misfit(&self, shape: RowShape) -> Option<(Complaint, usize)> {
        let (found, cols) = (shape.width, self.cols);
        Some(match self.header {
            _ if cols > Board::MAX_SIDE => (Complaint::Size, Board::MAX_SIDE),
            _ if self.rows == Board::MAX_SIDE => (Complaint::Size, 0),
            _ if found == cols => return None,
            Some(_) if shape.fits(cols) => return None,
            Some(Header { rows, .. }) if self.rows == 0 && found == rows => {
                (Complaint::Swapped { rows, cols }, 0)
            }
            _ if found < cols => (Complaint::ShortRow { found, cols }, found),
            _ => (Complaint::LongRow { found, cols }, cols),
        })
    }

    /// Whether a row that does not fit would, if its spaces were cells.
    fn may_blank_spaces(&self, line: &Spelled) -> bool {
        let is_like_first = self.oddities.as_ref().is_some_and(|it| it.is_as_long_as_first(line));
        line.cells.chars().all(|c| c == ' ' || row::digit(c).is_some())
            && match self.header {
                Some(_) => line.written.chars().count() <= self.cols && line.written.contains(' '),
                None => is_like_first && !self.cells.contains(&None),
            }
    }

    /// An error, or in its place the oddity that led to it.
    fn fault(&self, cause: Complaint, place: Place) -> ReadError {
        let true_cause = self.oddities.as_ref().and_then(|it| it.explain(&cause, self.rows));
        true_cause.unwrap_or_else(|| cause.at(place))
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
        self.parted |= shape.style != Parting::Packed;
        match shape.style {
            Parting::Packed | Parting::Spaced => self.plain |= self.cols > 1,
            Parting::Fields('\t') => self.sheet |= shape.written < self.cols,
            Parting::Fields(_) => self.sheet = true,
        }
    }

    /// Drops the rows so far, which were only lines of tabs.
    pub fn start_again(&mut self) {
        (self.rows, self.sheet, self.parted, self.cells) = (0, false, false, Vec::new());
    }

    /// Takes a `#` line within the board.
    pub fn take_comment(&mut self, line: &Spelled) {
        let as_row = line.cells.replace('#', "-");
        let is_alike =
            |shape: RowShape| self.rows == 0 || self.parted == (shape.style != Parting::Packed);
        if self.row(&as_row).shape().is_ok_and(|shape| shape.width == self.cols && is_alike(shape))
        {
            let rows = self.rows;
            self.oddities.get_or_insert_default().see_hash_row(line, rows);
        }
    }

    /// Whether a line of white space has the tabs to be a row of blanks here.
    pub fn takes_tabs(&self, text: &str) -> bool {
        let tabs = text.matches('\t').count();
        !self.plain && tabs > 0 && (self.header.is_none() || tabs + 1 >= self.cols)
    }

    /// Whether a line after a blank one belongs to the next board rather than to this.
    pub fn is_cut_short_by(&self, line: &Spelled, double_spaced: bool) -> bool {
        let fits = self.row(&line.cells).shape().is_ok_and(|shape| shape.fits(self.cols));
        match Header::parse(line.written) {
            Some(header) if fits => {
                !double_spaced && (self.cols == 1 || header.format == Some(Format::Sized))
            }
            Some(header) => !double_spaced || header.is_end(),
            None => !fits && title::is_title(line.written),
        }
    }

    pub fn missing_row(&self, line: u64) -> ReadError {
        let rows = self.header.map_or(0, |header| header.rows);
        let cause = Complaint::MissingRow { start: self.start, found: self.rows, rows };
        self.fault(cause, Place::new(line, "", 0))
    }
}
