//! Boards from text, and to text and pictures.

use serde::Serialize;
use zombie_fences::Loop;
use zombie_fences::draw::Picture;
use zombie_fences::format::{Entry, Format, Reader};

use crate::{Answer, reply};

/// The boards of a text, at `most` so many, and the error that ended them, if any.
pub fn read(text: &str, most: usize) -> Answer {
    let (mut boards, mut error) = (Vec::new(), None);
    for entry in Reader::new(text.as_bytes()) {
        match entry {
            Ok(entry) if boards.len() < most => boards.push(parts(entry)),
            Ok(_) => error = Some(format!("the page takes {most} boards from one file")),
            Err(cause) => error = Some(cause.to_string()),
        }
        if error.is_some() {
            break;
        }
    }
    if boards.is_empty() {
        return Err(error.unwrap_or_else(|| "the text has no board".to_owned()).into());
    }
    reply((boards, error))
}

/// An entry with its loop verified, and its warnings.
fn parts(entry: Entry) -> impl Serialize {
    let mut notes = Vec::new();
    let fence = entry.loop_posts.and_then(|posts| {
        let left_out = |cause| notes.push(format!("its loop is left out: {cause}"));
        Loop::new(&entry.board, posts).map_err(left_out).ok()
    });
    (entry.board, entry.title, entry.marks, fence, notes)
}

pub fn write(entry: &Entry, format: Format) -> Answer {
    let written = format.write(entry)?;
    let losses: Vec<String> = written.losses.iter().map(ToString::to_string).collect();
    reply((written.text + format.ending(), losses))
}

/// The SVG that `fences draw` makes.
pub fn picture(entry: &Entry, note: Option<&str>) -> Answer {
    let Entry { board, title, marks, loop_posts, .. } = entry;
    let fence = loop_posts.clone().map(|posts| Loop::new(board, posts)).transpose()?;
    let picture = Picture::new(board).with_loop(fence.as_ref()).with_marks(marks);
    reply(picture.caption(title.as_deref()).note(note).page().to_svg())
}
