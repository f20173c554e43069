//! A picture of some cells, as a mask or a shape is written.
//!
//! ```text
//! 2x3      the size, which may be left out
//! #.#
//! ###
//! ```

use super::complaint::Complaint;
use super::error::{Place, ReadError};
use crate::board::{Board, Clue};

const FILLED: &str = "#xX*oO@█■";
const EMPTY: &str = ".-_·□";

/// With its number.
type Line<'a> = (u64, &'a str);

/// A board with a clue in each filled cell, if the text is meant as a picture: it has filled cells,
/// and nothing but those, empty ones, spaces and perhaps a size on its first line.
pub(super) fn read(text: &str) -> Result<Option<Board>, ReadError> {
    let (header, lines) = parts(text);
    let has = |kind: &str| lines.clone().any(|(_, line)| line.contains(|c| kind.contains(c)));
    if stray(text).is_some() || !has(FILLED) {
        return Ok(None);
    }
    if !has(EMPTY) {
        refuse_spaces_as_gaps(lines.clone())?;
    }
    let (mut rows, mut cols, mut cells) = (0, 0, Vec::new());
    for (number, line) in lines {
        let found = signs(line).count();
        (rows, cols) = (rows + 1, if rows == 0 { found } else { cols });
        let cause = match found {
            _ if rows.max(cols) > Board::MAX_SIDE => Complaint::Size,
            _ if found < cols => Complaint::ShortRow { found, cols },
            _ if found > cols => Complaint::LongRow { found, cols },
            _ => {
                cells.extend(signs(line).map(|c| FILLED.contains(c).then_some(Clue::Zero)));
                continue;
            }
        };
        return Err(cause.at(Place::new(number, line, line.len())));
    }
    if let Some((number, header)) = header {
        let mut sides = header.split([' ', '\t', 'x', 'X', '×']).filter(|side| !side.is_empty());
        let stated = [sides.clone().next(), sides.next_back()].map(|side| side?.parse().ok());
        if stated != [Some(rows), Some(cols)] {
            return Err(Complaint::PictureSize { rows, cols }.at(Place::new(number, header, 0)));
        }
    }
    Ok(Some(Board::new(rows, cols, cells).expect("the rows were measured")))
}

/// The error for a text that is neither a picture nor, by `error`, a board. A reader of boards takes
/// rows that start with `#` for comments, and so cannot say what is wrong with them.
pub(super) fn blame(text: &str, error: ReadError) -> ReadError {
    let is_all_comment = parts(text).1.all(|(_, line)| line.trim_start().starts_with('#'));
    stray(text).filter(|_| is_all_comment || error.is_lone_title()).unwrap_or(error)
}

/// The first character that keeps the text from being a picture.
fn stray(text: &str) -> Option<ReadError> {
    let is_stray = |c: char| !c.is_whitespace() && !FILLED.contains(c) && !EMPTY.contains(c);
    parts(text).1.find_map(|(number, line)| {
        let (offset, c) = line.char_indices().find(|&(_, c)| is_stray(c))?;
        Some(Complaint::StrayInSilhouette(c).at(Place::new(number, line, offset)))
    })
}

/// The line with the size, and the rows.
fn parts(text: &str) -> (Option<Line<'_>>, impl Iterator<Item = Line<'_>> + Clone) {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let header =
        lines.next_if(|(_, line)| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    (header, lines)
}

/// Spaces only part the signs. Where a picture has no sign for a gap and its cells are out of line,
/// they were meant as gaps, and skipping them would give another picture.
fn refuse_spaces_as_gaps<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<(), ReadError> {
    let spacing =
        |line: &'a str| line.trim_end().char_indices().map(|(at, c)| (at, c.is_whitespace()));
    let misfit = lines.clone().zip(lines.skip(1)).find_map(|((_, above), (number, line))| {
        let (_, (offset, _)) = spacing(above).zip(spacing(line)).find(|(a, b)| a.1 != b.1)?;
        Some(Complaint::SpaceAsGap.at(Place::new(number, line, offset)))
    });
    misfit.map_or(Ok(()), Err)
}

fn signs(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|c| !c.is_whitespace())
}
