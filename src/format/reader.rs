//! The reader: it draws lines from a source, has the format recognised, and yields the boards.

use std::io::{ErrorKind, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::{fmt, mem};

use super::complaint::Complaint;
use super::context::{Context, Parser};
use super::error::{Place, ReadError, Warning};
use super::lines::Lines;
use super::plain::PlainParser;
use super::recognise::{FirstLine, Opening};
use super::{Entry, Format, Parsed, grammars};
use crate::board::{AnyBoard, Board, Clue};

/// The boards of a text, one by one and in constant memory. A [`Map`](crate::Map) among them is an
/// error, unless it is asked for [any board](Self::any_board).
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
    pub(super) context: Context,
    opening: Opening,
    plain: PlainParser,
    mode: Mode,
    stop_at_zero: bool,
    /// What else the text could be, until a whole board bears out the format recognised.
    other_format: Option<Format>,
    /// Whether the text may be writing `4` for a blank, since it has shown no other.
    may_blank_fours: bool,
}

enum Mode {
    Recognising,
    /// In `icpc`, `sized` or `grid`, which `plain` reads.
    Plain,
    Signed(Format, Box<dyn Parser>),
    /// Nothing is left but the boards that are ready, and then perhaps an error.
    Done(Option<ReadError>),
}

impl<R: Read> Reader<R> {
    /// A reader that recognises the format from the content.
    pub fn new(source: R) -> Reader<R> {
        let mut context = Context::default();
        context.read_inner = Some(read_inner);
        Reader {
            lines: Lines::new(source),
            context,
            opening: Opening::default(),
            plain: PlainParser::new(None),
            mode: Mode::Recognising,
            stop_at_zero: false,
            other_format: None,
            may_blank_fours: true,
        }
    }

    /// Takes the text to be in this format. Call it before the first board is read.
    #[must_use]
    pub fn format(mut self, format: Format) -> Reader<R> {
        self.context.named = Some(format);
        Reader { plain: PlainParser::new(Some(format)), ..self }
    }

    /// Takes this text, such as `5` or a space, as one more way to write a blank cell. Call it
    /// before the first board is read.
    ///
    /// ```
    /// let entry = zombie_fences::format::Reader::new("53\n25".as_bytes()).blank("5").next();
    /// assert_eq!(entry.unwrap()?.board, "-3\n2-".parse()?);
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    #[must_use]
    pub fn blank(mut self, text: &str) -> Reader<R> {
        self.context.blanks.own = Some(text.to_owned());
        self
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
        self.context.room = self.lines.room();
        self
    }

    /// The source.
    pub fn get_mut(&mut self) -> &mut R {
        self.lines.source_mut()
    }

    /// Takes the warnings about what has been read so far. A text gives one of each kind at most,
    /// and the last may come with its end.
    #[inline]
    pub fn warnings(&mut self) -> Vec<Warning> {
        mem::take(&mut self.context.warnings)
    }

    /// Reads maps too, as well as rectangles of squares.
    ///
    /// ```
    /// use zombie_fences::{AnyBoard, format::Reader};
    /// let mut reader = Reader::new("3x3t0:3b2e\n3x3t2:5h\n".as_bytes()).any_board();
    /// assert!(matches!(reader.next().unwrap()?.board, AnyBoard::Squares(_)));
    /// assert!(matches!(reader.next().unwrap()?.board, AnyBoard::Map(_)));
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn any_board(self) -> AnyReader<R> {
        AnyReader(self)
    }

    /// The one board that the text must hold.
    pub(super) fn only(&mut self) -> Result<Entry<AnyBoard>, ReadError> {
        let first = self.next_any().ok_or_else(|| Complaint::Empty.nowhere())??;
        match self.next_any().transpose()? {
            Some(second) => Err(Complaint::SecondBoard(second.line).nowhere()),
            None => Ok(first),
        }
    }

    #[cold]
    fn recognise(&mut self) -> Result<(), ReadError> {
        let format = match self.context.named {
            // Bare rows of numbers are JSON too.
            Some(Format::Json) => {
                grammars::format_ahead(&mut self.lines, |it| it == Format::Array)?
                    .unwrap_or(Format::Json)
            }
            Some(named) => named,
            None => self.recognise_any()?,
        };
        self.mode = grammars::parser(format).map_or(Mode::Plain, |it| Mode::Signed(format, it));
        self.may_blank_fours = matches!(self.mode, Mode::Plain | Mode::Signed(Format::Array, _))
            || format == Format::Json;
        Ok(())
    }

    /// The format; `grid` stands for all that have no signature.
    fn recognise_any(&mut self) -> Result<Format, ReadError> {
        let first_line = loop {
            if self.opening.is_blank()
                && let Some(format) = grammars::format_ahead(&mut self.lines, |_| true)?
            {
                // No prose could be a damaged picture.
                if format != Format::Picture {
                    self.context.preamble.vouch()?;
                }
                return Ok(format);
            }
            let ended = match self.lines.next_row()? {
                Some(line) if !self.opening.hold(line, &self.context.blanks) => {
                    self.context.preamble.overhear(line);
                    self.plain.feed(line, &mut self.context)?;
                    continue;
                }
                Some(_) => self.stop_at_zero && self.opening.ends_in_zero(),
                None => true,
            };
            if let Some(first_line) = self.opening.first_line(ended, &self.context.blanks) {
                break first_line;
            }
        };
        let place = || self.opening.place().expect("the first line is held");
        match first_line {
            FirstLine::Header => {}
            FirstLine::LikelyHeader => self.other_format = Some(Format::Grid),
            FirstLine::Row => self.plain.format = Some(Format::Grid),
            FirstLine::LikelyRow => {
                self.context.warn(Complaint::HeaderAsRow, place());
                self.plain.format = Some(Format::Grid);
            }
            FirstLine::Ambiguous => {
                self.other_format = Some(Format::Grid);
                return Err(Complaint::HeaderOrRow.at(place()));
            }
        }
        Ok(Format::Grid)
    }

    fn next_any(&mut self) -> Option<Result<Entry<AnyBoard>, ReadError>> {
        match self.next_board() {
            Ok(entry) => {
                self.lines.start_board();
                self.other_format = None;
                if let Some(entry) = entry.as_ref().filter(|_| self.may_blank_fours) {
                    self.look_for_fours(entry);
                }
                entry.map(Ok)
            }
            Err(error) => Some(Err(match error.io_error().map(|error| error.kind()) {
                Some(ErrorKind::WouldBlock) => error,
                kind => {
                    self.mode = Mode::Done(None);
                    error.or_format(self.other_format.filter(|_| kind.is_none()))
                }
            })),
        }
    }

    #[inline]
    fn next_board(&mut self) -> Parsed {
        if let Mode::Recognising = self.mode {
            self.recognise()?;
        }
        if !matches!(self.mode, Mode::Plain) {
            return self.next_signed();
        }
        while let Some(held) = self.opening.release() {
            if let Some(entry) = self.plain.feed(held.line(), &mut self.context)? {
                return Ok(Some(entry));
            }
        }
        while !(self.stop_at_zero && self.plain.has_ended()) {
            if let Some(entry) = self.plain.feed_clean_rows(&mut self.lines) {
                return Ok(Some(entry));
            }
            let Some(line) = self.lines.next_row()? else { break };
            if let Some(entry) = self.plain.feed(line, &mut self.context)? {
                return Ok(Some(entry));
            }
        }
        self.mode = Mode::Done(None);
        self.plain.finish(&mut self.context)
    }

    #[inline(never)]
    fn next_signed(&mut self) -> Parsed {
        let context = &mut self.context;
        loop {
            if let Some(entry) = context.take_ready() {
                return Ok(Some(entry));
            }
            let (format, parser) = match &mut self.mode {
                Mode::Signed(format, parser) => (*format, parser),
                Mode::Done(error) => return error.take().map_or(Ok(None), Err),
                Mode::Recognising | Mode::Plain => unreachable!("the format has a signature"),
            };
            let line = match parser.bracket() {
                Some(bracket) => self.lines.next_piece(bracket)?,
                None => self.lines.next()?,
            };
            let may_stop = self.stop_at_zero && format.is_one_line();
            if let Some(line) = line.filter(|line| !(may_stop && line.text().trim() == "0")) {
                if let Err(error) = parser.feed(line, context) {
                    self.mode = Mode::Done(Some(error));
                }
            } else {
                let ended = parser.finish(context).and_then(|()| context.preamble.finish());
                let skipped =
                    |place: Option<Place>| place.map(|it| context.warn(Complaint::Skipped, it));
                self.mode = Mode::Done(ended.map(skipped).err());
            }
        }
    }

    /// Some programs write `4` for a blank, which reads as a board with no loop.
    #[cold]
    fn look_for_fours(&mut self, Entry { board, line, .. }: &Entry<AnyBoard>) {
        let AnyBoard::Squares(board) = board else { return };
        self.may_blank_fours = !board.cells().contains(&None);
        let mut fours = board.cells().iter().filter(|&&cell| cell == Some(Clue::Four));
        if self.may_blank_fours && fours.nth(1).is_some() {
            self.context.warn(Complaint::TwoFours, Place::new(*line, "", 0));
        }
    }
}

fn read_inner(text: &str, outer: &Context) -> Result<(Entry<AnyBoard>, Vec<Warning>), ReadError> {
    let mut reader = Reader::new(text.as_bytes()).max_text(outer.room.bytes());
    (reader.context.blanks, reader.context.read_inner) = (outer.blanks.clone(), None);
    Ok((reader.only()?, reader.warnings()))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.next_any()?.map(squares);
        if let Ok(Err(_)) = item {
            self.mode = Mode::Done(None);
        }
        Some(item.flatten())
    }
}

#[inline]
pub(super) fn squares(entry: Entry<AnyBoard>) -> Result<Entry, ReadError> {
    let line = entry.line;
    entry.into_squares().ok_or_else(|| Complaint::NotSquares.at(Place::new(line, "", 0)))
}

/// A [`Reader`] of boards of either kind, from [`Reader::any_board`].
#[derive(Debug)]
pub struct AnyReader<R>(Reader<R>);

impl<R: Read> AnyReader<R> {
    /// The source.
    pub fn get_mut(&mut self) -> &mut R {
        self.0.get_mut()
    }

    /// As [`Reader::warnings`].
    #[inline]
    pub fn warnings(&mut self) -> Vec<Warning> {
        self.0.warnings()
    }
}

impl<R: Read> Iterator for AnyReader<R> {
    type Item = Result<Entry<AnyBoard>, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next_any()
    }
}

// An `io::Error` is neither, but the errors and warnings that a reader keeps never hold one.
impl<R> UnwindSafe for Reader<R> where R: UnwindSafe {}
impl<R> RefUnwindSafe for Reader<R> where R: RefUnwindSafe {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("format", &self.plain.format).finish_non_exhaustive()
    }
}

impl Board {
    /// The one board in a text, in any [`Format`]. For several, or to see warnings, use a [`Reader`].
    ///
    /// ```
    /// use zombie_fences::Board;
    /// assert_eq!(Board::parse("2\n22\n22")?, "2 2\n2 2\n2 2".parse()?);
    /// assert_eq!(Board::parse("3-3")?.longest().length(), Some(8));
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Board, ReadError> {
        Ok(squares(Reader::new(text.as_bytes()).only()?)?.board)
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        Board::parse(text)
    }
}

/// The one board in a text, of either kind and in any [`Format`].
impl FromStr for AnyBoard {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<AnyBoard, ReadError> {
        Ok(Reader::new(text.as_bytes()).only()?.board)
    }
}
