//! Any bytes, read with the format recognised and with one named, and as a mask.
//! Nothing may panic, the result may not depend on how the bytes arrive, and a board that was read
//! must survive being written.

#![no_main]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Read};
use std::process;

use zombie_fences::AnyBoard;
use zombie_fences::format::{Entry, Format, Loss, Reader};

/// A dozen bytes can be a blank 512×512 board, so a text is followed only this far.
const MOST_BOARDS: usize = 8;
/// Larger boards take the same paths through the writers, and only slow the search.
const MOST_CELLS_WRITTEN: usize = 400;
/// A few dozen bytes can name a huge tiling, which only this limit refuses.
const MOST_TEXT: usize = 4 << 20;
/// No input of a few kilobytes needs more at once.
const LARGEST_ALLOCATION: usize = 8 << 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let named = Format::ALL[bytes.len() % Format::ALL.len()];
    for format in [None, Some(named)] {
        let items = read(bytes, format);
        assert_eq!(read(ByteByByte(bytes), format), items);
        for item in &items {
            match item {
                Ok(entry) => assert_reads_back(entry, named),
                Err(message) => assert!(!message.contains(|c: char| c.is_control() && c != '\n')),
            }
        }
    }
    if let Ok(stencil) = Reader::new(bytes).stencil() {
        let (rows, cols) = stencil.size();
        assert!(stencil.cells().all(|cell| cell.row < rows && cell.col < cols));
    }
});

fn read(source: impl Read, format: Option<Format>) -> Vec<Result<Entry<AnyBoard>, String>> {
    let reader = format.into_iter().fold(Reader::new(source), Reader::format);
    let reader = reader.max_text(MOST_TEXT).any_board();
    reader.take(MOST_BOARDS).map(|item| item.map_err(|error| error.to_string())).collect()
}

fn assert_reads_back(entry: &Entry<AnyBoard>, format: Format) {
    let cells = match &entry.board {
        AnyBoard::Squares(board) => board.rows() * board.cols(),
        AnyBoard::Map(map) => map.cells().len(),
    };
    if cells > MOST_CELLS_WRITTEN {
        return;
    }
    let Ok(written) = format.write(entry) else { return };
    let named = written.losses.contains(&Loss::Recognition).then_some(format);
    let items = read(written.text.as_bytes(), named);
    let [Ok(back)] = &items[..] else { panic!("{:?} was read as {items:?}", written.text) };
    if let (AnyBoard::Map(map), Format::Loopy | Format::LoopySave) = (&entry.board, format) {
        // Loopy numbers the posts in its own way, and its squares are read as a `Board`.
        assert!(!matches!(&back.board, AnyBoard::Map(back) if back.clues() != map.clues()));
        return;
    }
    assert_eq!(back.board, entry.board);
    if written.losses.is_empty() {
        assert_eq!((&back.title, &back.marks), (&entry.title, &entry.marks));
        assert_eq!(back.loop_posts, entry.loop_posts);
    }
}

/// libFuzzer sees single allocations only under a sanitizer, which stable Rust lacks.
struct Capped;

#[global_allocator]
static ALLOCATOR: Capped = Capped;

// SAFETY: every call that returns is the system allocator's.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_ALLOCATION {
            process::abort();
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}
