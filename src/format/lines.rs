//! Bytes to lines, whatever the line breaks and the encoding.
//!
//! UTF-16 shows in the first two bytes, and becomes UTF-8 as it arrives. Other input stays bytes, so
//! that clean ASCII is never decoded; a line that needs decoding is UTF-8 if it can be, and
//! Windows-1252 if not. `BufRead` will not do: it knows one line break, and sets no limit.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use super::encoding::{Utf16, windows_1252};
use super::error::{Cause, Place, ReadError};

/// The most bytes that one board may take, with all that stands above it.
const MAX_TEXT: usize = 64 << 20;
/// So many bytes of a line are enough to tell its format, or to show it.
const GLIMPSE: usize = 256;
/// Reads start small, since one small board should touch little memory, and grow to the second size.
const READ_SIZES: [usize; 2] = [4 << 10, 64 << 10];

/// One line, without its line break.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u64,
    pub bytes: &'a [u8],
}

impl<'a> Line<'a> {
    /// The line decoded. One that only wraps the text for another program is empty.
    pub fn text(self) -> Cow<'a, str> {
        let bytes = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.bytes);
        match str::from_utf8(bytes) {
            Ok(_) if is_wrapping(bytes) => Cow::Borrowed(""),
            Ok(text) => Cow::Borrowed(text),
            Err(_) => Cow::Owned(windows_1252(bytes)),
        }
    }

    /// The spot `offset` bytes into its [`text`](Self::text).
    pub fn place(self, offset: usize) -> Place {
        Place::new(self.number, &self.text(), offset)
    }
}

/// Whether it is a Markdown code fence, perhaps naming a language, or Excel's `sep=;`.
fn is_wrapping(line: &[u8]) -> bool {
    match line.trim_ascii() {
        [b'`', b'`', b'`', rest @ ..] => {
            let ticks = rest.iter().take_while(|&&byte| byte == b'`').count();
            let language = rest[ticks..].trim_ascii();
            language.first().is_none_or(u8::is_ascii_alphabetic)
                && language.iter().all(u8::is_ascii_alphanumeric)
        }
        line => matches!(line, b"sep=," | b"sep=;" | b"sep="),
    }
}

enum Encoding {
    Unknown,
    Bytes,
    Utf16(Utf16),
}

/// The lines of a source. A failed read loses nothing, and can be tried again.
pub(super) struct Lines<R> {
    source: R,
    encoding: Encoding,
    /// `buffer[start..end]` is unread, and its first `searched` bytes hold no line break.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    searched: usize,
    read_size: usize,
    exhausted: bool,
    /// The last line ended in CR, so the rest of its line break may still come.
    after_cr: bool,
    /// The line breaks so far.
    number: u64,
    /// The bytes of the lines since the last board.
    spent: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source,
            encoding: Encoding::Unknown,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            read_size: READ_SIZES[0],
            exhausted: false,
            after_cr: false,
            number: 0,
            spent: 0,
        }
    }

    pub fn source_mut(&mut self) -> &mut R {
        &mut self.source
    }

    /// Starts the count towards [`MAX_TEXT`] anew.
    pub fn start_board(&mut self) {
        self.spent = 0;
    }

    /// The next line. It reads from the source only if no whole line is at hand.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.cut(|bytes| memchr::memchr2(b'\n', b'\r', bytes))
    }

    /// The rest of the line, or as much of it as ends in the first `}`. So one line can hold any
    /// number of JSON objects. Pieces of the same line have the same number.
    pub fn next_piece(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.cut(|bytes| memchr::memchr3(b'\n', b'\r', b'}', bytes))
    }

    /// The next line, or the start of a long one, which stays unread.
    pub fn peek(&mut self) -> Result<Line<'_>, ReadError> {
        if self.after_cr {
            self.finish_line_break()?;
        }
        loop {
            let unread = &self.buffer[self.start..self.end.min(self.start + GLIMPSE)];
            let found = memchr::memchr2(b'\n', b'\r', unread);
            if found.is_some() || unread.len() == GLIMPSE || self.exhausted {
                let bytes = &self.buffer[self.start..][..found.unwrap_or(unread.len())];
                return Ok(Line { number: self.number + 1, bytes });
            }
            self.fill()?;
        }
    }

    /// Takes the text up to the first byte that `find_end` finds.
    #[inline(always)]
    fn cut(
        &mut self,
        find_end: impl Fn(&[u8]) -> Option<usize>,
    ) -> Result<Option<Line<'_>>, ReadError> {
        if self.after_cr {
            self.finish_line_break()?;
        }
        loop {
            let unread = &self.buffer[self.start..self.end];
            let found = find_end(&unread[self.searched..]);
            let length = found.map_or(unread.len(), |at| self.searched + at);
            if self.spent + length > MAX_TEXT {
                let shown = Line { number: self.number + 1, bytes: &unread[..length.min(GLIMPSE)] };
                return Err(Cause::TooMuchText.at(shown.place(0)));
            }
            if found.is_some() {
                self.after_cr = unread[length] == b'\r';
                let brace = usize::from(unread[length] == b'}');
                return Ok(Some(self.take(length + brace, 1 - brace)));
            }
            if self.exhausted {
                return Ok((length > 0).then(|| self.take(length, 0)));
            }
            self.searched = length;
            self.fill()?;
        }
    }

    #[inline]
    fn take(&mut self, length: usize, line_break: usize) -> Line<'_> {
        let bytes = &self.buffer[self.start..][..length];
        self.start += length + line_break;
        self.spent += length + line_break;
        self.searched = 0;
        let number = self.number + 1;
        self.number += line_break as u64;
        Line { number, bytes }
    }

    /// Skips the rest of CR LF, or of the CR CR LF that comes of converting a file twice.
    fn finish_line_break(&mut self) -> Result<(), ReadError> {
        while !self.exhausted && matches!(self.buffer[self.start..self.end], [] | [b'\r']) {
            self.fill()?;
        }
        self.start += match self.buffer[self.start..self.end] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => 0,
        };
        self.after_cr = false;
        Ok(())
    }

    /// Reads once from the source.
    #[cold]
    fn fill(&mut self) -> Result<(), ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        self.make_room(self.read_size);
        let mut fresh = self.end;
        let count = match self.source.read(&mut self.buffer[fresh..][..self.read_size]) {
            Ok(count) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(Cause::Io(error).nowhere()),
        };
        self.end += count;
        self.exhausted = count == 0;
        if count == self.read_size {
            self.read_size = READ_SIZES[1].min(2 * count);
        }
        if let (Encoding::Unknown, &[a, b, ..]) = (&self.encoding, &self.buffer[..self.end]) {
            self.encoding = Utf16::starting_with([a, b]).map_or(Encoding::Bytes, Encoding::Utf16);
            (fresh, self.searched) = (0, 0);
        } else if let Encoding::Unknown = self.encoding {
            // A lone first byte is no line break until the second shows the encoding.
            self.searched = if self.exhausted { 0 } else { self.end };
        }
        self.transcode(fresh);
        Ok(())
    }

    /// Turns `buffer[fresh..end]` into UTF-8, if it is UTF-16.
    fn transcode(&mut self, fresh: usize) {
        let Encoding::Utf16(decoder) = &mut self.encoding else { return };
        let text = decoder.decode(&self.buffer[fresh..self.end], self.exhausted);
        self.end = fresh;
        self.make_room(text.len());
        self.end += text.len();
        self.buffer[fresh..self.end].copy_from_slice(text.as_bytes());
    }

    fn make_room(&mut self, bytes: usize) {
        self.buffer.resize(self.buffer.len().max(self.end + bytes), 0);
    }
}
