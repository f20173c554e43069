//! What every parser is told by the reader, and what it hands back.

use std::collections::VecDeque;
use std::mem::{self, Discriminant};

use super::blanks::Blanks;
use super::complaint::Complaint;
use super::error::{Place, ReadError, Warning};
use super::lines::{Line, Room};
use super::preamble::Preamble;
use super::{Entry, Format};
use crate::board::AnyBoard;

/// The grammar of a format with a signature: a machine that is fed one line at a time.
pub(super) trait Parser: Send + Sync {
    fn feed(&mut self, line: Line, context: &mut Context) -> Result<(), ReadError>;

    /// The end of the input.
    fn finish(&mut self, _context: &mut Context) -> Result<(), ReadError> {
        Ok(())
    }

    /// The bracket after which it wants its lines cut, if one line can hold any number of boards.
    fn bracket(&self) -> Option<u8> {
        None
    }
}

/// Reads the one board of a text that another holds.
pub(super) type ReadInner =
    fn(&str, &Context) -> Result<(Entry<AnyBoard>, Vec<Warning>), ReadError>;

#[derive(Default)]
pub(super) struct Context {
    pub blanks: Blanks,
    /// The format, if the caller named it and it was not merely recognised.
    pub named: Option<Format>,
    pub room: Room,
    /// `None` within such a text, so that they do not nest without end.
    pub read_inner: Option<ReadInner>,
    pub preamble: Preamble,
    pub warnings: Vec<Warning>,
    warned_of: Vec<Discriminant<Complaint>>,
    /// The boards that the reader has yet to yield, and their [`footprint`].
    ready: VecDeque<Entry<AnyBoard>>,
    ready_bytes: usize,
}

impl Context {
    /// Only the first warning of each kind is kept, since a file's boards are written alike.
    #[cold]
    pub fn warn(&mut self, cause: Complaint, place: Place) {
        let kind = mem::discriminant(&cause);
        if !self.warned_of.contains(&kind) {
            self.warned_of.push(kind);
            self.warnings.push(Warning(cause.at(place)));
        }
    }

    /// Hands over a board, with the title above it.
    pub fn deliver(&mut self, entry: impl Into<Entry<AnyBoard>>) -> Result<(), ReadError> {
        let entry = entry.into();
        self.afford(&entry)?;
        self.ready_bytes += footprint(&entry);
        self.ready.push_back(self.preamble.crown(entry));
        Ok(())
    }

    pub fn take_ready(&mut self) -> Option<Entry<AnyBoard>> {
        if self.ready.len() <= 1 {
            self.ready_bytes = 0;
        }
        self.ready.pop_front()
    }

    /// Holds a board, perhaps one that is read only in part, to the limit on memory.
    pub fn afford<B>(&self, entry: &Entry<B>) -> Result<(), ReadError> {
        self.room.afford("marks, loop and title", self.ready_bytes + footprint(entry), entry.line)
    }
}

/// Marks and loops take far more memory than text, and so does a title once it is escaped.
fn footprint<B>(Entry { title, marks, loop_posts, .. }: &Entry<B>) -> usize {
    /// In a tree whose nodes are half full, and as `\u001b`.
    const BYTES_PER_MARK: usize = 48;
    const BYTES_PER_LETTER: usize = 6;
    marks.len() * BYTES_PER_MARK
        + loop_posts.as_deref().map_or(0, size_of_val)
        + title.as_ref().map_or(0, String::len) * BYTES_PER_LETTER
}
