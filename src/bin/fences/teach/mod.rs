//! `fences hint`, `explain` and `grade`, and `check --follows`.

pub mod explain;
pub mod follows;
pub mod hint;
mod story;

use zombie_fences::draw::Lesson;

use crate::input::Entry;
use crate::options::Look;

/// How to see the places that a step or a fault of a map names.
pub const ADVICE: &str = "A terminal cannot draw this board. \
    For a picture with these letters, add `--json | fences draw --steps -o steps.svg`.";

/// A lesson that starts from the entry's marks.
pub fn lesson(entry: &Entry, look: Look) -> Lesson<'_> {
    Lesson::new(&entry.board, &entry.marks).advice(ADVICE).color(look.color).ascii(look.ascii)
}
