//! Boards from text, and to text and pictures.

use serde_json::json;
use zombie_fences::Loop;
use zombie_fences::draw::Picture;
use zombie_fences::format::{Format, Reader};

use crate::Answer;
use crate::wire::{RawSheet, Sheet, Spot};

/// One board of a file, how many it has, and the error that ended them, if any.
pub fn read(bytes: &[u8], index: usize) -> Answer {
    let (mut wanted, mut boards, mut error) = (None, 0, None);
    for entry in Reader::new(bytes) {
        match entry {
            Ok(entry) if boards == index => wanted = Some(RawSheet::from(entry)),
            Ok(_) => {}
            Err(cause) => {
                error = Some(cause.to_string());
                break;
            }
        }
        boards += 1;
    }
    match wanted {
        Some(sheet) => Ok(json!({ "sheet": sheet, "boards": boards, "error": error })),
        None => Err(error.unwrap_or_else(|| "the text has no board".to_owned()).into()),
    }
}

pub fn write(sheet: &Sheet, format: &str) -> Answer {
    let format = format.parse::<Format>()?;
    let written = format.write(&sheet.entry())?;
    let losses: Vec<String> = written.losses.iter().map(ToString::to_string).collect();
    Ok(json!({ "text": written.text + format.ending(), "losses": losses }))
}

/// The SVG that `fences draw` makes.
pub fn picture(sheet: &Sheet, fence: Option<Vec<Spot>>) -> Answer {
    let posts = fence.map(|posts| posts.into_iter().map(Spot::post).collect());
    let fence = posts.map(|posts| Loop::new(&sheet.board, posts)).transpose()?;
    let marks = sheet.marks();
    let picture = Picture::new(&sheet.board).with_loop(fence.as_ref()).with_marks(&marks);
    Ok(picture.caption(sheet.title.as_deref()).page().to_svg().into())
}
