//! `fences hint`, `explain` and `grade`.

pub mod explain;
pub mod hint;

use zombie_fences::draw::Lesson;

use crate::input::Entry;
use crate::options::Look;

/// A lesson that starts from the entry's marks.
pub fn lesson(entry: &Entry, look: Look) -> Lesson<'_> {
    let advice = "A terminal cannot draw this board. \
        For a picture with these letters, add `--json | fences draw --steps -o steps.svg`.";
    Lesson::new(&entry.board, &entry.marks).advice(advice).color(look.color).ascii(look.ascii)
}
