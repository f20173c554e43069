//! Lists of lists of cells, as JSON, Python and NumPy write them.
//!
//! ```text
//! [[null, 3], [2, null]]     [[-1  3]      array([[nan,  3.],
//! [[None, 3], [2, None]]      [ 2 -1]]            [ 2., nan]], dtype=float32)
//! ```
//!
//! A list of cells is a row, and a list of rows is a board. Any lists round those only group boards.
//! Lines arrive in pieces that end at a `]`, so that one line can hold any number of boards.

use std::mem;

use super::complaint::{Complaint, Flaw};
use super::context::{Context, Parser};
use super::error::{Place, ReadError};
use super::lines::Line;
use super::pieces::Pieces;
use super::row::is_space;
use super::rows::Rows;
use super::{Entry, blanks, signature};
use crate::board::Board;

/// A line with only `[` may as well open a list of objects.
pub(super) fn opens(lines: &[String]) -> Option<bool> {
    let mut signs = lines.iter().flat_map(|line| line.chars()).filter(|&c| !is_space(c));
    match (signs.next(), signs.next()) {
        (Some('['), None) if lines.len() < 8 => None,
        (Some('['), Some('[')) if lines.len() > 1 => Some(true),
        _ => Some(signature::start_of_array(&lines[0]).is_some()),
    }
}

#[derive(Default)]
pub(super) struct Arrays {
    pieces: Pieces,
    /// The lists that are open, and how many were round the cells of the board in hand.
    depth: usize,
    depth_of_cells: Option<usize>,
    rows: Rows,
    /// The line of the board's first cell.
    start: u64,
    last: Last,
}

/// What came last, but for spaces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Item,
    Bracket,
    Comma,
}

impl Parser for Arrays {
    fn bracket(&self) -> Option<u8> {
        Some(b']')
    }

    fn feed(&mut self, piece: Line, context: &mut Context) -> Result<(), ReadError> {
        let text = &*piece.text();
        let start = signature::start_of_array(text).filter(|_| self.depth == 0);
        let may_be_aside =
            self.depth == 0 && start.is_none() && !text.trim_start().starts_with('[');
        if self.pieces.is_aside(piece, text, || may_be_aside && context.preamble.skip(piece)) {
            return Ok(());
        }
        let taken = self.take(text, start.unwrap_or(0), context);
        match taken.map_err(|(cause, offset)| cause.at(self.pieces.place(text, offset)))? {
            Some(board) => context.deliver(Entry { line: self.start, ..Entry::new(board) }),
            None => Ok(()),
        }
    }

    fn finish(&mut self, _: &mut Context) -> Result<(), ReadError> {
        match self.depth {
            0 => Ok(()),
            _ => Err(Complaint::Expected("`]`").at(Place::new(self.pieces.line + 1, "", 0))),
        }
    }
}

impl Arrays {
    /// Takes a piece from an offset on, and gives the board that its end completes.
    fn take(&mut self, text: &str, from: usize, context: &Context) -> Result<Option<Board>, Flaw> {
        let mut quote = None;
        let is_mark = |&(_, c): &(usize, char)| {
            match quote {
                None if matches!(c, '"' | '\'') => quote = Some(c),
                Some(open) if c == open => quote = None,
                _ => {}
            }
            quote.is_none() && (matches!(c, '[' | ']' | ',') || is_space(c))
        };
        let marks = text.char_indices().skip_while(|&(at, _)| at < from).filter(is_mark);
        let (mut board, mut start) = (None, from);
        for (at, mark) in marks.chain([(text.len(), ' ')]) {
            match text.get(start..at).unwrap_or("") {
                "" => {}
                comment if comment.starts_with('#') && !context.blanks.is_own(comment) => {
                    self.pieces.set_aside();
                    break;
                }
                token => self.take_token(token, context).map_err(|cause| (cause, start))?,
            }
            board = self.take_mark(mark).map_err(|cause| (cause, at))?.or(board);
            start = at + mark.len_utf8();
        }
        Ok(board)
    }

    fn take_token(&mut self, token: &str, context: &Context) -> Result<(), Complaint> {
        let is_numpy = token.starts_with("dtype=") || matches!(token, "array(" | ")" | ");" | ";");
        match (self.depth, self.depth_of_cells) {
            (_, None) if is_numpy => {
                self.last = Last::Item;
                return Ok(());
            }
            (0, _) => return Err(Complaint::Expected("`[`, which opens a list of rows")),
            (1, _) => return Err(Complaint::FlatList),
            _ if token == "..." => {
                return Err(Complaint::Expected(
                    "every cell: `...` stands for some that were left out; print `array.tolist()`",
                ));
            }
            (depth, None) => (self.depth_of_cells, self.start) = (Some(depth), self.pieces.line),
            (depth, Some(cells)) if depth != cells => {
                return Err(Complaint::Expected("a row, in brackets"));
            }
            _ => {}
        }
        self.last = Last::Item;
        let cell = if context.blanks.is_own(token) { "" } else { blanks::as_printed(token) };
        self.rows.push(context.blanks.cell(cell)?)
    }

    fn take_mark(&mut self, mark: char) -> Result<Option<Board>, Complaint> {
        let in_row = self.depth_of_cells == Some(self.depth);
        match mark {
            '[' if in_row => return Err(Complaint::Expected("a cell")),
            '[' => (self.depth, self.last) = (self.depth + 1, Last::Bracket),
            ',' if mem::replace(&mut self.last, Last::Comma) != Last::Item && self.depth > 0 => {
                return Err(Complaint::Expected("an item before this comma"));
            }
            ']' if self.depth == 0 => {
                return Err(Complaint::Expected("`[`, which opens a list of rows"));
            }
            ']' if self.last == Last::Bracket && !in_row => return Err(Complaint::Size),
            ']' => {
                (self.depth, self.last) = (self.depth - 1, Last::Item);
                if in_row {
                    self.rows.end_row()?;
                } else if self.depth_of_cells.take().is_some() {
                    return mem::take(&mut self.rows).into_board().map(Some);
                }
            }
            _ => {}
        }
        Ok(None)
    }
}

/// As JSON, on one line.
pub(super) fn write(board: &Board, out: &mut String) {
    let rows = board.cells().chunks(board.cols());
    let rows: Vec<Vec<_>> =
        rows.map(|row| row.iter().map(|cell| cell.map(|clue| clue.walls())).collect()).collect();
    *out += &serde_json::to_string(&rows).expect("numbers can be written");
    out.push('\n');
}
