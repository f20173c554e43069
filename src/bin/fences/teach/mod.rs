//! `fences hint`, `explain` and `grade`.

pub mod explain;
pub mod hint;

use zombie_fences::draw::Lesson;
use zombie_fences::format::Entry;

use crate::options::Look;

/// A lesson that starts from the entry's marks.
pub fn lesson(entry: &Entry, look: Look) -> Lesson<'_> {
    Lesson::new(&entry.board, &entry.marks).color(look.color).ascii(look.ascii)
}
