//! Boards from text, and to text and pictures.

use zombie_fences::Loop;
use zombie_fences::draw::Picture;
use zombie_fences::format::{Entry, Format, Reader};

use crate::{Answer, reply};

/// One board of a file, how many it has, and the error that ended them, if any.
pub fn read(text: &str, index: usize) -> Answer {
    let (mut wanted, mut boards, mut error) = (None, 0, None);
    for entry in Reader::new(text.as_bytes()) {
        match entry {
            Ok(entry) if boards == index => wanted = Some(entry),
            Ok(_) => {}
            Err(cause) => {
                error = Some(cause.to_string());
                break;
            }
        }
        boards += 1;
    }
    match wanted {
        Some(entry) => reply((&entry.board, &entry.title, &entry.marks, boards, error)),
        None => Err(error.unwrap_or_else(|| "the text has no board".to_owned()).into()),
    }
}

pub fn write(entry: &Entry, format: Format) -> Answer {
    let written = format.write(entry)?;
    let losses: Vec<String> = written.losses.iter().map(ToString::to_string).collect();
    reply((written.text + format.ending(), losses))
}

/// The SVG that `fences draw` makes.
pub fn picture(Entry { board, title, marks, loop_posts, .. }: &Entry) -> Answer {
    let fence = loop_posts.clone().map(|posts| Loop::new(board, posts)).transpose()?;
    let picture = Picture::new(board).with_loop(fence.as_ref()).with_marks(marks);
    reply(picture.caption(title.as_deref()).page().to_svg())
}
