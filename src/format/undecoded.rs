//! `decode` for WebAssembly, whose host decodes text and so saves a download of the tables.

use std::borrow::Cow;
use std::io::{self, Read};

pub(super) fn legacy(line: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(line)
}

pub(super) struct Decoded<R> {
    pub source: R,
}

impl<R: Read> Decoded<R> {
    pub fn new(source: R) -> Decoded<R> {
        Decoded { source }
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer)
    }
}
