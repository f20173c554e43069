//! Bytes to lines, whatever the line breaks and the encoding.
//!
//! Lines stay bytes, so that clean ASCII is never decoded; one that needs decoding is UTF-8 if it can
//! be, and Windows-1252 if not. `BufRead` will not do: it knows one line break, and sets no limit.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::{iter, mem};

use super::complaint::Complaint;
use super::decode::{self, Decoded};
use super::error::{Place, ReadError};
use super::row;

/// The most bytes that one board may take, with all that stands above it.
const MAX_TEXT: usize = 64 << 20;
/// A row of more bytes is worth a quick look before it is taken apart.
const LONG_ROW: usize = 1 << 20;
/// So many bytes of a line are enough to tell its format, or to show it.
const GLIMPSE: usize = 256;
/// Reads are small, since a fresh page of memory costs more than a call to the system.
const READ_SIZE: usize = 8 << 10;

/// The most bytes that one board may take.
#[derive(Clone, Copy)]
pub(super) struct Room(usize);

impl Default for Room {
    fn default() -> Room {
        Room(MAX_TEXT)
    }
}

impl Room {
    pub fn bytes(self) -> usize {
        self.0
    }

    /// Under a lowered limit, holds what the text on this line has become to the same bytes.
    pub fn afford(self, what: &'static str, bytes: usize, line: u64) -> Result<(), ReadError> {
        match bytes > self.0 && self.0 < MAX_TEXT {
            true => Err(self.too_much(what).at(Place::new(line, "", 0))),
            false => Ok(()),
        }
    }

    /// The same for a map that is yet to be built, by the corners of all its cells.
    pub fn afford_map(self, corners: usize) -> Result<(), Complaint> {
        const BYTES_PER_CORNER: usize = 64;
        self.afford("posts and cells", corners * BYTES_PER_CORNER, 0).map_err(ReadError::into_cause)
    }

    /// Or by the cells of a tiling, which on average have six corners at most.
    pub fn afford_tiling(self, cells: usize) -> Result<(), Complaint> {
        self.afford_map(6 * cells)
    }

    fn too_much(self, what: &'static str) -> Complaint {
        match self.0 {
            MAX_TEXT => Complaint::TooMuchText,
            bytes => Complaint::OverMemory { what, bytes },
        }
    }
}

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
            Err(_) => decode::legacy(bytes),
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
                && language.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'-')
        }
        line => matches!(line, b"sep=," | b"sep=;" | b"sep="),
    }
}

/// Where the first line break is. Most lines are so short that one word of bytes holds it.
#[inline(always)]
fn line_end(bytes: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::MAX / 255;
    let word = bytes.first_chunk().map_or(0, |&chunk| u64::from_le_bytes(chunk));
    // Only a byte that the XOR has made 0 borrows, and the lowest such byte is exact.
    let equal_to = |byte: u8| {
        let unlike = word ^ (ONES * u64::from(byte));
        unlike.wrapping_sub(ONES) & !unlike & ONES << 7
    };
    match equal_to(b'\n') | equal_to(b'\r') {
        // Setting `memchr` to work asks the processor what it can do, which a hypervisor makes slow.
        0 if bytes.len() < 8 => bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')),
        0 => memchr::memchr2(b'\n', b'\r', bytes),
        found => Some(found.trailing_zeros() as usize / 8),
    }
}

/// The lines of a source. A failed read loses nothing, and can be tried again.
pub(super) struct Lines<R> {
    source: Decoded<R>,
    /// `buffer[start..end]` is unread, and its first `searched` bytes hold no line break.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    searched: usize,
    /// Where the reading will go back to, after a glance.
    kept: Option<usize>,
    exhausted: bool,
    /// The last line ended in CR, so the rest of its line break may still come.
    after_cr: bool,
    /// The line breaks so far.
    number: u64,
    /// The bytes of the lines since the last board.
    spent: usize,
    max_text: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source: Decoded::new(source),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            kept: None,
            exhausted: false,
            after_cr: false,
            number: 0,
            spent: 0,
            max_text: MAX_TEXT,
        }
    }

    pub fn source_mut(&mut self) -> &mut R {
        &mut self.source.source
    }

    /// Lowers the most bytes that one board may take.
    pub fn limit(&mut self, bytes: usize) {
        self.max_text = bytes.min(MAX_TEXT);
    }

    pub fn room(&self) -> Room {
        Room(self.max_text)
    }

    /// Starts the count towards [`MAX_TEXT`] anew.
    pub fn start_board(&mut self) {
        self.spent = 0;
    }

    /// The next line. It reads from the source only if no whole line is at hand.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.cut(line_end)
    }

    /// The same, in a format where no line holds a whole board.
    #[inline(always)]
    pub fn next_row(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        match self.next()? {
            Some(line) if line.bytes.len() > LONG_ROW && row::is_overfull(line.bytes) => {
                Err(Complaint::Size.at(line.place(0)))
            }
            line => Ok(line),
        }
    }

    /// Gives `take` the lines at hand, while they have `width` bytes before an LF and it takes them.
    /// It must refuse any that holds a line break.
    #[inline]
    pub fn offer_rows(&mut self, width: usize, mut take: impl FnMut(Line) -> bool) {
        while !self.after_cr
            && self.spent + width <= self.max_text
            && let Some([bytes @ .., b'\n']) = self.buffer[self.start..self.end].get(..=width)
            && take(Line { number: self.number + 1, bytes })
        {
            self.take(width, 1);
        }
    }

    /// The rest of the line, or as much of it as ends in the first `bracket`. So one line can hold
    /// any number of objects or lists. Pieces of the same line have the same number.
    pub fn next_piece(&mut self, bracket: u8) -> Result<Option<Line<'_>>, ReadError> {
        self.cut(|bytes| memchr::memchr3(b'\n', b'\r', bracket, bytes))
    }

    /// The next lines, or as many as there are, which stay unread.
    pub fn glance(&mut self, count: usize) -> Result<Vec<String>, ReadError> {
        let before = (self.after_cr, self.number, self.spent);
        self.kept = Some(self.start);
        let mut next = || Ok(self.next()?.map(|line| line.text().into_owned()));
        let lines = iter::from_fn(|| next().transpose()).take(count).collect();
        (self.after_cr, self.number, self.spent) = before;
        (self.start, self.searched) = (self.kept.take().unwrap_or(0), 0);
        lines
    }

    /// The next line, or the start of a long one, which stays unread.
    pub fn peek(&mut self) -> Result<Line<'_>, ReadError> {
        if self.after_cr {
            self.finish_line_break()?;
        }
        loop {
            let unread = &self.buffer[self.start..self.end.min(self.start + GLIMPSE)];
            let found = line_end(unread);
            if found.is_some() || unread.len() == GLIMPSE || self.exhausted {
                let length = match (found, str::from_utf8(unread)) {
                    (None, Err(cut)) if cut.error_len().is_none() => cut.valid_up_to(),
                    _ => found.unwrap_or(unread.len()),
                };
                let bytes = &self.buffer[self.start..][..length];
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
            if self.spent + length > self.max_text {
                let shown = Line { number: self.number + 1, bytes: &unread[..length.min(GLIMPSE)] };
                return Err(self.room().too_much("text").at(shown.place(0)));
            }
            if found.is_some() {
                self.after_cr = unread[length] == b'\r';
                let bracket = usize::from(unread[length] > b'\r');
                return Ok(Some(self.take(length + bracket, 1 - bracket)));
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
        let used = self.kept.as_mut().map_or(self.start, mem::take);
        if used > 0 {
            self.buffer.copy_within(used..self.end, 0);
            (self.start, self.end) = (self.start - used, self.end - used);
        }
        self.buffer.resize(self.buffer.len().max(self.end + READ_SIZE), 0);
        let count = match self.source.read(&mut self.buffer[self.end..][..READ_SIZE]) {
            Ok(count) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(Complaint::Io(error).nowhere()),
        };
        self.end += count;
        self.exhausted = count == 0;
        Ok(())
    }
}
