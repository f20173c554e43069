//! The values that answers are made of, appended as bytes, most of them after a key.
//!
//! They are written by hand because nearly all are posts, whose numbers are at most 512: a table of
//! their digits writes a post in two stores, with no branch on its length.

use std::io::Write;

use crate::{Board, Cell, Loop, Post, Wall};

pub fn cell(out: &mut Vec<u8>, Cell { row, col }: Cell) {
    post(out, Post::new(row, col));
}

pub fn list<T>(
    out: &mut Vec<u8>,
    key: &str,
    items: impl IntoIterator<Item = T>,
    write: fn(&mut Vec<u8>, T),
) {
    out.extend_from_slice(key.as_bytes());
    out.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        out.extend((index > 0).then_some(b','));
        write(out, item);
    }
    out.push(b']');
}

pub fn wall(out: &mut Vec<u8>, wall: Wall) {
    list(out, "", wall.ends(), post);
}

/// Any post, even one far off the board.
pub fn post(out: &mut Vec<u8>, Post { row, col }: Post) {
    list(out, "", [row, col], |out, value| number(out, "", Some(value)));
}

pub fn number(out: &mut Vec<u8>, key: &str, value: Option<usize>) {
    out.extend_from_slice(key.as_bytes());
    let mut digits = itoa::Buffer::new();
    out.extend_from_slice(value.map_or("null", |value| digits.format(value)).as_bytes());
}

pub fn string(out: &mut Vec<u8>, key: &str, value: &str) {
    out.extend_from_slice(key.as_bytes());
    out.push(b'"');
    for c in value.chars() {
        match c {
            '"' | '\\' => out.extend([b'\\', c as u8]),
            ' '..='~' => out.push(c as u8),
            _ if c.is_control() => write!(out, "\\u{:04x}", c as u32).expect("a Vec takes all"),
            _ => out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    out.push(b'"');
}

pub fn clues(out: &mut Vec<u8>, key: &str, board: &Board) {
    out.extend_from_slice(key.as_bytes());
    for row in 0..board.rows() {
        out.extend_from_slice(if row == 0 { b"[\"" } else { b",\"" });
        out.extend(board.row(row).iter().map(|clue| clue.map_or(b'-', |clue| b'0' + clue.walls())));
        out.push(b'"');
    }
    out.push(b']');
}

pub fn posts(out: &mut Vec<u8>, key: &str, fence: Option<&Loop>) {
    out.extend_from_slice(key.as_bytes());
    let Some(fence) = fence else { return out.extend_from_slice(b"null") };
    let start = out.len();
    let mut end = start;
    out.resize(start + fence.length() * ",[512,512]".len() + size_of::<Piece>(), 0);
    for post in fence.posts() {
        for piece in [&ROW_PIECES[post.row], &COL_PIECES[post.col]] {
            out[end..end + piece.len()].copy_from_slice(piece);
            end += usize::from(piece[7]);
        }
    }
    out[start] = b'[';
    out.truncate(end);
    out.push(b']');
}

/// Half of a post, with its length in the last byte. The next piece overwrites what is spare.
type Piece = [u8; 8];

/// `,[0` to `,[512`.
static ROW_PIECES: [Piece; Board::MAX_SIDE + 1] = pieces(b",[", b"");
/// `,0]` to `,512]`.
static COL_PIECES: [Piece; Board::MAX_SIDE + 1] = pieces(b",", b"]");

const fn pieces<const N: usize>(before: &[u8], after: &[u8]) -> [Piece; N] {
    let mut pieces = [[0; 8]; N];
    let mut n = 0;
    while n < N {
        let digits = [b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8];
        let (_zeros, digits) = digits.split_at((n < 100) as usize + (n < 10) as usize);
        let (head, rest) = pieces[n].split_at_mut(before.len());
        let (middle, rest) = rest.split_at_mut(digits.len());
        head.copy_from_slice(before);
        middle.copy_from_slice(digits);
        rest.split_at_mut(after.len()).0.copy_from_slice(after);
        pieces[n][7] = (before.len() + digits.len() + after.len()) as u8;
        n += 1;
    }
    pieces
}
