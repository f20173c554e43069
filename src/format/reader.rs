//! The reader: it draws lines from a source, has the format recognised, and yields the boards.

use std::fmt;
use std::io::{ErrorKind, Read};
use std::str::FromStr;

use super::error::{Complaint, Flaw, ReadError};
use super::lines::Lines;
use super::plain::PlainParser;
use super::preamble::Preamble;
use super::recognise::{FirstLine, Opening};
use super::{Entry, Format, Parsed, json, loopy, pzprv3, signature, url};
use crate::board::Board;

/// The boards of a text, one by one and in constant memory.
///
/// It has a buffer of its own, and reads from its source only when the next board needs more. An
/// error is the last item, except the source's [`ErrorKind::WouldBlock`]: after that the reader
/// goes on from where it was.
///
/// ```
/// use zombie_fences::format::{Format, Reader};
/// let text = "1\n3\n".as_bytes();
/// assert_eq!(Reader::new(text).next().unwrap()?.board.rows(), 1);
/// assert_eq!(Reader::new(text).format(Format::Grid).next().unwrap()?.board.rows(), 2);
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
pub struct Reader<R> {
    pub(super) lines: Lines<R>,
    opening: Opening,
    parser: PlainParser,
    preamble: Preamble,
    objects: json::Objects,
    games: pzprv3::GameParser,
    mode: Mode,
    stop_at_zero: bool,
    /// What else the text could be, until a whole board bears out the format recognised.
    other_format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Recognising,
    /// In `icpc`, `sized` or `grid`, which `parser` reads.
    Plain,
    /// In a format with a signature.
    Signed(Format),
    Done,
}

impl<R: Read> Reader<R> {
    /// A reader that recognises the format from the content.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            lines: Lines::new(source),
            opening: Opening::default(),
            parser: PlainParser::new(None),
            preamble: Preamble::default(),
            objects: json::Objects::default(),
            games: pzprv3::GameParser::default(),
            mode: Mode::Recognising,
            stop_at_zero: false,
            other_format: None,
        }
    }

    /// Takes the text to be in this format. Call it before the first board is read.
    #[must_use]
    pub fn format(self, format: Format) -> Reader<R> {
        let mode = match format {
            Format::Icpc | Format::Sized | Format::Grid => Mode::Plain,
            _ => Mode::Signed(format),
        };
        Reader { parser: PlainParser::new(Some(format)), mode, ..self }
    }

    /// Whether to end at the final `0`, as somebody typing expects. By default the reader goes on
    /// to the end of its source, so that a board after the `0` is an error and not lost.
    #[must_use]
    pub fn stop_at_zero(self, stop_at_zero: bool) -> Reader<R> {
        Reader { stop_at_zero, ..self }
    }

    /// Refuses a board with more than this many bytes of text, counting all that stands above it,
    /// or whose marks, loop and title would take more. The reader's memory is a small multiple of
    /// that. The default, 64 MiB of text, cannot be raised.
    #[must_use]
    pub fn max_text(mut self, bytes: usize) -> Reader<R> {
        self.lines.limit(bytes);
        self
    }

    /// The source.
    pub fn get_mut(&mut self) -> &mut R {
        self.lines.source_mut()
    }

    /// The one board that the text must hold.
    pub(super) fn only(mut self) -> Result<Entry, ReadError> {
        let first = self.next().ok_or_else(|| Complaint::Empty.nowhere())??;
        match self.next().transpose()? {
            Some(second) => Err(Complaint::SecondBoard(second.line).nowhere()),
            None => Ok(first),
        }
    }

    #[cold]
    fn recognise(&mut self) -> Result<(), ReadError> {
        let first_line = loop {
            if self.opening.is_blank()
                && let Some(format) = signature::format_of(&self.lines.peek()?.text())
            {
                self.mode = Mode::Signed(format);
                return self.preamble.vouch();
            }
            let ended = match self.lines.next_row()? {
                Some(line) if !self.opening.hold(line) => {
                    self.preamble.overhear(line);
                    self.parser.feed(line)?;
                    continue;
                }
                Some(_) => self.stop_at_zero && self.opening.ends_in_zero(),
                None => true,
            };
            if let Some(first_line) = self.opening.first_line(ended) {
                break first_line;
            }
        };
        match first_line {
            FirstLine::Header => {}
            FirstLine::LikelyHeader => self.other_format = Some(Format::Grid),
            FirstLine::Row => self.parser.format = Some(Format::Grid),
            FirstLine::Ambiguous => {
                self.other_format = Some(Format::Grid);
                let place = self.opening.place().expect("the first line is held");
                return Err(Complaint::HeaderOrRow.at(place));
            }
        }
        self.mode = Mode::Plain;
        Ok(())
    }

    #[inline]
    fn next_board(&mut self) -> Parsed {
        if self.mode == Mode::Recognising {
            self.recognise()?;
        }
        if let Mode::Signed(format) = self.mode {
            return self.next_signed(format);
        }
        while let Some(held) = self.opening.release() {
            if let Some(entry) = self.parser.feed(held.line())? {
                return Ok(Some(entry));
            }
        }
        while !(self.stop_at_zero && self.parser.has_ended()) {
            if let Some(entry) = self.parser.feed_clean_rows(&mut self.lines) {
                return Ok(Some(entry));
            }
            let Some(line) = self.lines.next_row()? else { break };
            if let Some(entry) = self.parser.feed(line)? {
                return Ok(Some(entry));
            }
        }
        self.mode = Mode::Done;
        self.parser.finish()
    }

    #[inline(never)]
    fn next_signed(&mut self, format: Format) -> Parsed {
        let entry = match format {
            Format::Json => self.objects.next(&mut self.lines, &mut self.preamble)?,
            Format::Pzprv3 => self.next_game()?,
            Format::Loopy => self.next_one_liner(format, loopy::read)?,
            _ => self.next_one_liner(format, url::read)?,
        };
        self.afford(entry.as_ref())?;
        if entry.is_none() {
            self.mode = Mode::Done;
            self.preamble.finish()?;
        }
        Ok(entry.map(|entry| self.preamble.crown(entry)))
    }

    fn next_game(&mut self) -> Parsed {
        while let Some(line) = self.lines.next()? {
            if let Some(entry) = self.games.feed(line, &mut self.preamble)? {
                return Ok(Some(entry));
            }
            self.afford(self.games.in_hand())?;
        }
        self.games.finish().map(|()| None)
    }

    /// Marks and loops take far more memory than text, and so does a title once it is escaped.
    fn afford(&self, entry: Option<&Entry>) -> Result<(), ReadError> {
        /// In a tree whose nodes are half full, and as `\u001b`.
        const BYTES_PER_MARK: usize = 48;
        const BYTES_PER_LETTER: usize = 6;
        let Some(Entry { title, marks, loop_posts, line, .. }) = entry else { return Ok(()) };
        let bytes = marks.len() * BYTES_PER_MARK
            + loop_posts.as_deref().map_or(0, size_of_val)
            + title.as_ref().map_or(0, String::len) * BYTES_PER_LETTER;
        self.lines.room().afford("marks, loop and title", bytes, *line)
    }

    /// The next board, in a format that has one on each line.
    fn next_one_liner(&mut self, format: Format, read: fn(&str) -> Result<Entry, Flaw>) -> Parsed {
        while let Some(line) = self.lines.next()? {
            let text = &*line.text();
            if self.stop_at_zero && text.trim() == "0" {
                break;
            } else if self.preamble.skip(line) {
                continue;
            }
            let entry = match signature::format_of(text) {
                Some(other) if other != format => Err((Complaint::OtherFormat(other.name()), 0)),
                _ => read(text),
            };
            let entry = entry.map_err(|(cause, offset)| cause.at(line.place(offset)))?;
            return Ok(Some(Entry { line: line.number, ..entry }));
        }
        Ok(None)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.mode == Mode::Done {
            return None;
        }
        match self.next_board() {
            Ok(entry) => {
                self.lines.start_board();
                self.other_format = None;
                entry.map(Ok)
            }
            Err(error) => Some(Err(match error.io_error().map(|error| error.kind()) {
                Some(ErrorKind::WouldBlock) => error,
                kind => {
                    self.mode = Mode::Done;
                    error.or_format(self.other_format.filter(|_| kind.is_none()))
                }
            })),
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("format", &self.parser.format).finish_non_exhaustive()
    }
}

impl Board {
    /// The one board in a text, in any [`Format`]. For several, use a [`Reader`].
    ///
    /// ```
    /// use zombie_fences::Board;
    /// assert_eq!(Board::parse("2\n22\n22")?, "2 2\n2 2\n2 2".parse()?);
    /// assert_eq!(Board::parse("3-3")?.longest().length(), Some(8));
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Board, ReadError> {
        Ok(Reader::new(text.as_bytes()).only()?.board)
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        Board::parse(text)
    }
}
