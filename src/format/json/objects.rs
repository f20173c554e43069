//! Cuts a stream of JSON into its objects, which stand one after another or in arrays.
//!
//! `serde_json` can stream values, but not the items of an array, and cannot resume after a source
//! that would block. So the braces are counted first, and it gets one whole object at a time.

use super::{Braces, read};
use crate::format::complaint::Complaint;
use crate::format::context::{Context, Parser};
use crate::format::error::{Place, ReadError};
use crate::format::lines::Line;
use crate::format::pieces::Pieces;
use crate::format::preamble::Preamble;
use crate::format::row::is_space;
use crate::format::title;

#[derive(Default)]
pub struct Objects {
    between: Between,
    object: Option<Object>,
    pieces: Pieces,
}

/// What came last outside the objects.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Between {
    #[default]
    NoArray,
    Bracket,
    Item,
    Comma,
}

/// The text of an object so far.
#[derive(Default)]
struct Object {
    text: String,
    /// Its first line, and the characters before it there.
    line: u64,
    column: usize,
    braces: Braces,
}

impl Parser for Objects {
    fn bracket(&self) -> Option<u8> {
        Some(b'}')
    }

    fn feed(&mut self, piece: Line, context: &mut Context) -> Result<(), ReadError> {
        let text = &*piece.text();
        if piece.number != self.pieces.line {
            self.object.iter_mut().for_each(|object| object.text.push('\n'));
        }
        let is_prose = self.between == Between::NoArray
            && !text.trim_start().starts_with(['{', '[', ']', ',']);
        let may_be_aside = self.object.is_none() && (is_prose || title::comment(text).is_some());
        if self.pieces.is_aside(piece, text, || may_be_aside && context.preamble.skip(piece)) {
            return Ok(());
        }
        // Decoding can make text three times as long.
        let held = self.object.as_ref().map_or(0, |object| object.text.len());
        context.room.afford("text", held + text.len(), piece.number)?;
        let start =
            if self.object.is_some() { 0 } else { self.find_object(text, &mut context.preamble)? };
        // Only the end of a piece can close an object.
        let closed = self.object.take_if(|object| object.extend(&text[start..]));
        closed.map_or(Ok(()), |object| object.read(context))
    }

    fn finish(&mut self, context: &mut Context) -> Result<(), ReadError> {
        match self.object.take() {
            Some(unclosed) => unclosed.read(context),
            None if self.between == Between::NoArray => Ok(()),
            None => Err(self.between.expected().at(Place::new(self.pieces.line + 1, "", 0))),
        }
    }
}

impl Objects {
    /// Follows the punctuation between objects, and gives the offset at which it ends.
    fn find_object(&mut self, text: &str, preamble: &mut Preamble) -> Result<usize, ReadError> {
        use Between::*;
        for (offset, c) in text.char_indices().filter(|&(_, c)| !is_space(c)) {
            self.between = match (self.between, c) {
                (NoArray, '{') => NoArray,
                (NoArray, '[') => Bracket,
                (Bracket | Comma, '{') => Item,
                (Item, ',') => Comma,
                (Bracket | Item, ']') => {
                    preamble.allow_no_board();
                    NoArray
                }
                (between, _) => return Err(between.expected().at(self.pieces.place(text, offset))),
            };
            if c == '{' {
                let column = self.pieces.column + text[..offset].chars().count();
                self.object = Some(Object { line: self.pieces.line, column, ..Object::default() });
                return Ok(offset);
            }
        }
        Ok(text.len())
    }
}

impl Between {
    fn expected(self) -> Complaint {
        Complaint::Expected(match self {
            Between::NoArray => "a JSON object, or an array of them",
            Between::Bracket => "a JSON object, or `]`",
            Between::Item => "`,` or `]`",
            Between::Comma => "a JSON object",
        })
    }
}

impl Object {
    /// Adds text, and says whether the object is closed.
    fn extend(&mut self, text: &str) -> bool {
        self.text.push_str(text);
        self.braces.close(text).is_some()
    }

    fn read(&self, context: &mut Context) -> Result<(), ReadError> {
        let mut warnings = Vec::new();
        let read = read::entry(&self.text, self.line, context, &mut warnings);
        warnings.into_iter().for_each(|(cause, offset)| context.warn(cause, self.place(offset)));
        context.deliver(read.map_err(|(cause, offset)| cause.at(self.place(offset)))?)
    }

    fn place(&self, offset: usize) -> Place {
        let place = Place::within(self.line, &self.text, offset);
        let skipped = if place.line() == self.line { self.column } else { 0 };
        place.after(skipped)
    }
}
