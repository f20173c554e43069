//! Text as Windows and spreadsheets save it, in UTF-16 or Windows-1252. `encoding_rs` decodes it.
//!
//! `encoding_rs_io` would be one call, but it knows UTF-16 only by its mark, takes one encoding for
//! a whole text, loses bytes when a read would block, and hides the source. Each of those would
//! break a promise of [`Reader`](super::Reader).

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A line that is not UTF-8.
pub(super) fn legacy(line: &[u8]) -> Cow<'_, str> {
    WINDOWS_1252.decode_without_bom_handling(line).0
}

/// A source whose UTF-16, if that is what it has, comes out as UTF-8.
pub(super) struct Decoded<R> {
    pub source: R,
    /// Bytes read and not yet given; none, once it is known that they need no decoding.
    raw: Option<Vec<u8>>,
    decoder: Option<Decoder>,
}

impl<R: Read> Decoded<R> {
    pub fn new(source: R) -> Decoded<R> {
        Decoded { source, raw: Some(Vec::new()), decoder: None }
    }

    /// As [`Read::read`], into a buffer of 64 bytes at least.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(raw) = &mut self.raw else { return self.source.read(buffer) };
        loop {
            // Two bytes can become three.
            let half = buffer.len() / 2;
            let count = self.source.read(&mut buffer[..half])?;
            raw.extend_from_slice(&buffer[..count]);
            let decoder = match (&mut self.decoder, &raw[..]) {
                (Some(decoder), _) => decoder,
                (None, [_]) if count > 0 => continue,
                (none, [0xff, 0xfe, ..] | [1..=0x7f, 0, ..]) => none.insert(UTF_16LE.new_decoder()),
                (none, [0xfe, 0xff, ..] | [0, 1..=0x7f, ..]) => none.insert(UTF_16BE.new_decoder()),
                (None, _) => {
                    buffer[..raw.len()].copy_from_slice(raw);
                    return Ok(self.raw.take().map_or(0, |raw| raw.len()));
                }
            };
            let (_, _, written, _) = decoder.decode_to_utf8(raw, buffer, count == 0);
            raw.clear();
            if count == 0 {
                self.decoder = None;
            }
            if written > 0 || count == 0 {
                return Ok(written);
            }
        }
    }
}
