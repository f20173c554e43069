//! Cuts a stream of JSON into its objects, which stand one after another or in arrays.
//!
//! `serde_json` can stream values, but not the items of an array, and cannot resume after a source
//! that would block. So the braces are counted first, and it gets one whole object at a time.

use std::io::Read;

use super::{Braces, read};
use crate::format::error::{Complaint, Place, ReadError};
use crate::format::lines::Lines;
use crate::format::preamble::Preamble;
use crate::format::row::is_space;
use crate::format::{Parsed, title};

#[derive(Default)]
pub struct Objects {
    between: Between,
    object: Option<Object>,
    /// The line of the last piece, and the characters of that line so far.
    line: u64,
    column: usize,
    /// The last `#` line.
    comment: u64,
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

impl Objects {
    pub fn next(&mut self, lines: &mut Lines<impl Read>, preamble: &mut Preamble) -> Parsed {
        let room = lines.room();
        while let Some(piece) = lines.next_piece()? {
            let (number, text) = (piece.number, piece.text());
            let is_outside = self.object.is_none() && number != self.line;
            if is_outside && title::comment(&text).is_some() {
                preamble.skip(piece);
                self.comment = number;
            } else if number != self.comment {
                // Decoding can make text three times as long.
                let held = self.object.as_ref().map_or(0, |object| object.text.len());
                room.afford("text", held + text.len(), number)?;
                if let Some(object) = self.take(number, &text, preamble)? {
                    return object.read();
                }
            }
        }
        self.finish()
    }

    /// Takes a piece of a line, and gives the object that it completes. Only its end can do that.
    fn take(
        &mut self,
        line: u64,
        text: &str,
        preamble: &mut Preamble,
    ) -> Result<Option<Object>, ReadError> {
        if line != self.line {
            (self.line, self.column) = (line, 0);
            self.object.iter_mut().for_each(|object| object.text.push('\n'));
        }
        let start = if self.object.is_some() { 0 } else { self.find_object(text, preamble)? };
        self.column += text.chars().count();
        Ok(self.object.take_if(|object| object.extend(&text[start..])))
    }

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
                (between, _) => {
                    let place = Place::new(self.line, text, offset).after(self.column);
                    return Err(between.expected().at(place));
                }
            };
            if c == '{' {
                let column = self.column + text[..offset].chars().count();
                self.object = Some(Object { line: self.line, column, ..Object::default() });
                return Ok(offset);
            }
        }
        Ok(text.len())
    }

    fn finish(&mut self) -> Parsed {
        match self.object.take() {
            Some(unclosed) => unclosed.read(),
            None if self.between == Between::NoArray => Ok(None),
            None => Err(self.between.expected().at(Place::new(self.line + 1, "", 0))),
        }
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

    fn read(&self) -> Parsed {
        match read::entry(&self.text, self.line) {
            Ok(entry) => Ok(Some(entry)),
            Err((cause, offset)) => Err(cause.at(self.place(offset))),
        }
    }

    fn place(&self, offset: usize) -> Place {
        let above = &self.text[..offset];
        let start = above.rfind('\n').map_or(0, |line_break| line_break + 1);
        let line = self.text[start..].split('\n').next().unwrap_or("");
        let number = self.line + above.matches('\n').count() as u64;
        Place::new(number, line, offset - start).after(if start == 0 { self.column } else { 0 })
    }
}
