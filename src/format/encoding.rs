//! UTF-16 and Windows-1252, which Windows and spreadsheets save text in.
//!
//! Written by hand because `encoding_rs` links its tables for Chinese, Japanese and Korean whichever
//! encoding is asked for, and they add 120 KB to the gzipped web page. It is the tests' oracle.

/// What the bytes from 0x80 stand for. Every other byte is its own code point.
const WINDOWS_EXTRAS: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

pub(super) fn windows_1252(bytes: &[u8]) -> String {
    let extra = |byte: u8| WINDOWS_EXTRAS.get(usize::from(byte.wrapping_sub(0x80))).copied();
    bytes.iter().map(|&byte| extra(byte).unwrap_or(byte.into())).collect()
}

/// Decodes UTF-16 that arrives in pieces. It drops a byte-order mark, and replaces what is malformed.
pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character whose end is still to come.
    held: Vec<u8>,
    has_begun: bool,
}

impl Utf16 {
    /// The decoder for a text that starts with these bytes, if they are UTF-16: a mark, or ASCII.
    pub fn starting_with(bytes: [u8; 2]) -> Option<Utf16> {
        let unit = match bytes {
            [0xff, 0xfe] | [1..=0x7f, 0] => u16::from_le_bytes,
            [0xfe, 0xff] | [0, 1..=0x7f] => u16::from_be_bytes,
            _ => return None,
        };
        Some(Utf16 { unit, held: Vec::new(), has_begun: false })
    }

    pub fn decode(&mut self, piece: &[u8], is_last: bool) -> String {
        self.held.extend_from_slice(piece);
        let pairs = self.held.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| (self.unit)([pair[0], pair[1]])).collect();
        units.pop_if(|unit| matches!(unit, 0xd800..0xdc00));
        self.held.drain(..2 * units.len());
        let is_marked = !self.has_begun && units.first() == Some(&0xfeff);
        self.has_begun |= !units.is_empty();
        let mut text = String::from_utf16_lossy(&units[usize::from(is_marked)..]);
        if is_last && !std::mem::take(&mut self.held).is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn every_windows_byte_is_as_the_standard_has_it() {
        let bytes = Vec::from_iter(0..=u8::MAX);
        assert_eq!(windows_1252(&bytes), WINDOWS_1252.decode_without_bom_handling(&bytes).0);
    }

    #[test]
    fn utf_16_is_as_the_standard_has_it_wherever_it_is_cut() {
        let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
        let tricky = [0, b'3', 0xd8, 0xdb, 0xdc, 0xdf, 0xfe, 0xff];
        let starts = [(UTF_16LE, [0xff, 0xfe]), (UTF_16LE, [b'3', 0]), (UTF_16BE, [0xfe, 0xff])];
        for &(standard, start) in starts.iter().cycle().take(6000) {
            let mut bytes = start.to_vec();
            bytes.resize_with(rng.random_range(2..14), || tricky[rng.random_range(0..8)]);
            let mut decoder = Utf16::starting_with(start).unwrap();
            let pieces = bytes.chunks(rng.random_range(1..6));
            let text: String = pieces.map(|piece| decoder.decode(piece, false)).collect();
            let expected = standard.decode_with_bom_removal(&bytes).0;
            assert_eq!(text + &decoder.decode(&[], true), expected, "{bytes:x?}");
        }
    }
}
