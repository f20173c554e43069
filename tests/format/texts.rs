//! Ways to make an entry, to spell a text, and to read one.

use std::io::{self, ErrorKind, Read};

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use testkit::{Grid, Random};
use zombie_fences::format::{Advice, Entry, ReadError, Reader, Setting};
use zombie_fences::{Board, Cell, Clue, Mark, Post};

const TITLES: [&str; 9] =
    ["Monday", "22", "slither/1/1/4", "{\"a\"}", "月曜日 №3", "a\nb", "#1", "x,", ""];

pub fn board(grid: &Grid) -> Board {
    let clues = grid.cells().iter().map(|cell| cell.and_then(Clue::new)).collect();
    Board::new(grid.rows(), grid.cols(), clues).unwrap()
}

/// Any size and density, so that every length of a run of blanks comes up.
pub fn any_entry(rng: &mut Random) -> Entry {
    let most = *[2, 5, 5, 30].choose(rng).unwrap();
    let rows = rng.random_range(1..=most);
    let cols = if rng.random() { rows } else { rng.random_range(1..=most) };
    let density = *[0.0, 0.03, 0.4, 1.0].choose(rng).unwrap();
    let mut entry =
        Entry::new(board(&testkit::scattered(rows, cols, density, &[0, 1, 2, 3, 4], rng)));
    entry.title = TITLES.choose(rng).filter(|_| rng.random_bool(0.3)).map(|&title| title.into());
    for _ in 0..*[0, 0, 1, rows * cols].choose(rng).unwrap() {
        let cell = Cell::new(rng.random_range(0..rows), rng.random_range(0..cols));
        let mark = [Mark::Wall, Mark::Cross].choose(rng).copied();
        entry.marks.set(*cell.walls().choose(rng).unwrap(), mark);
    }
    let square = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(row, col)| Post::new(row, col));
    let astray = [Post::new(0, 0), Post::new(usize::MAX - 1, 513)];
    entry.loop_posts = [&square[..], &astray, &[]].get(rng.random_range(0..9)).map(|p| p.to_vec());
    entry
}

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

pub fn with_blank(text: &str, blank: &str) -> Vec<String> {
    let items = Reader::new(text.as_bytes()).blank(blank);
    items.map(|item| item.map_or_else(|e| e.to_string(), |entry| spell(&entry.board))).collect()
}

/// The warnings and the error, each with its advice, as `blank 5` or `format grid`.
pub fn said(text: &str) -> Vec<(String, String)> {
    let brief = |advice: Option<Advice>| match advice.map(|advice| advice.setting) {
        Some(Setting::Blank(blank)) => format!("blank {blank}"),
        Some(Setting::Format(format)) => format!("format {format}"),
        _ => String::new(),
    };
    let mut reader = Reader::new(text.as_bytes());
    let error = reader.find_map(Result::err).map(|it| (it.to_string(), brief(it.advice())));
    reader.warnings().iter().map(|it| (it.to_string(), brief(it.advice()))).chain(error).collect()
}
