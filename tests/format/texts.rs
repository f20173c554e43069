//! Ways to spell a text, and to read one.

use std::io::{self, ErrorKind, Read};

use zombie_fences::format::{Entry, ReadError, Reader};
use zombie_fences::{Board, Clue};

pub fn lines(text: &str) -> String {
    text.replace('/', "\n")
}

pub fn spell(board: &Board) -> String {
    let cell = |clue: &Option<Clue>| clue.map_or('-', |clue| char::from(b'0' + clue.walls()));
    let rows = (0..board.rows()).map(|row| board.row(row).iter().map(cell).collect());
    rows.collect::<Vec<String>>().join("/")
}

/// A source that gives one byte a read, and would block before each.
pub struct Trickle<'a> {
    pub bytes: &'a [u8],
    pub ready: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.ready = !self.ready;
        if self.ready {
            Err(ErrorKind::WouldBlock.into())
        } else {
            self.bytes.read(&mut buffer[..1])
        }
    }
}

/// The entries and the error, which must not depend on how the bytes arrive.
pub fn entries(bytes: &[u8]) -> Vec<Result<Entry, String>> {
    let printed = |item: Result<Entry, ReadError>| item.map_err(|error| error.to_string());
    let at_once: Vec<_> = Reader::new(bytes).map(printed).collect();
    let trickle = Reader::new(Trickle { bytes, ready: false });
    let arrived = trickle.filter(|item| !item.as_ref().is_err_and(|e| e.io_error().is_some()));
    assert_eq!(arrived.map(printed).collect::<Vec<_>>(), at_once);
    at_once
}

pub fn boards(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let spelled =
        |item: Result<Entry, String>| item.map_or_else(|e| e, |entry| spell(&entry.board));
    entries(bytes.as_ref()).into_iter().map(spelled).collect()
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Checks that each text ends in an error that starts with its message.
pub fn assert_refused(cases: &[(&str, &str)]) {
    for (text, message) in cases {
        let error = entries(text.as_bytes()).pop().unwrap().expect_err(text);
        assert!(error.starts_with(message), "{text}: {error}");
    }
}
