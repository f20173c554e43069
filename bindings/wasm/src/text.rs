//! Boards from text, and to text and pictures.

use serde::Serialize;
use zombie_fences::draw::Picture;
use zombie_fences::format::{Format, Reader};
use zombie_fences::{AnyBoard, Loop, Marks};

use crate::{Answer, Entry, fence, reply};

/// A board, with the name, the rows and the columns of its tiling if it is a map that has them.
#[derive(Serialize)]
pub struct Framed(AnyBoard, Option<(&'static str, usize, usize)>);

impl From<AnyBoard> for Framed {
    fn from(board: AnyBoard) -> Framed {
        let tiling = if let AnyBoard::Map(map) = &board { map.tiling() } else { None };
        Framed(board, tiling.map(|(tiling, rows, cols)| (tiling.name(), rows, cols)))
    }
}

/// The boards of a text, at `most` so many; the error that ended them, if any; and its warnings.
pub fn read(text: &str, most: usize) -> Answer {
    let (mut boards, mut error, mut notes) = (Vec::new(), None, Vec::new());
    let mut reader = Reader::new(text.as_bytes()).any_board();
    for entry in &mut reader {
        match entry {
            Ok(entry) if boards.len() < most => boards.push(parts(entry, &mut notes)),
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
    notes.extend(reader.warnings().iter().map(ToString::to_string));
    reply((boards, error, notes))
}

/// An entry with its loop verified.
fn parts(entry: Entry, notes: &mut Vec<String>) -> (Framed, Option<String>, Marks, Option<Loop>) {
    let fence = fence(&entry).unwrap_or_else(|cause| {
        notes.push(format!("line {}: the loop is left out: {cause}", entry.line));
        None
    });
    (entry.board.into(), entry.title, entry.marks, fence)
}

pub fn write(entry: &Entry, format: Format) -> Answer {
    let written = format.write(entry)?;
    let losses: Vec<String> = written.losses.iter().map(ToString::to_string).collect();
    reply((written.text + format.ending(), losses))
}

/// The SVG that `fences draw` makes.
pub fn picture(entry: &Entry, note: Option<&str>) -> Answer {
    let (Entry { board, title, marks, .. }, fence) = (entry, fence(entry)?);
    let picture = Picture::of(board).with_loop(fence.as_ref()).with_marks(marks);
    reply(picture.caption(title.as_deref()).note(note).page().to_svg())
}
