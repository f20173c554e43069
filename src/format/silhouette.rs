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

/// A board with a clue in each filled cell, if the text is meant as a picture: it has filled cells,
/// and nothing but those, empty ones, spaces and perhaps a size on its first line.
pub(super) fn read(text: &str) -> Result<Option<Board>, ReadError> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let header =
        lines.next_if(|(_, line)| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    let mut all = lines.clone().flat_map(|(_, line)| signs(line));
    if !all.clone().all(|c| FILLED.contains(c) || EMPTY.contains(c))
        || !all.any(|c| FILLED.contains(c))
    {
        return Ok(None);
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

fn signs(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|c| !c.is_whitespace())
}
