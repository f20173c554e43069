//! The game IDs of Simon Tatham's Loopy: `COLSxROWSt0:BODY`, where `t0` is the tiling by squares.
//!
//! The body runs through every cell, by rows. A digit is a clue, and `a` to `z` is 1 to 26 blanks.

use super::error::{Complaint, Flaw, offset_in};
use super::{Entry, header, row, title};
use crate::board::{Board, Clue};

/// Loopy opens no board with a shorter side.
pub(super) const LEAST_SIDE: usize = 3;
const MOST_BLANKS: usize = 26;

/// By their number after `t`.
const TILINGS: [&str; 16] = [
    "Squares",
    "Triangular",
    "Honeycomb",
    "Snub-Square",
    "Cairo",
    "Great-Hexagonal",
    "Octagonal",
    "Kites",
    "Floret",
    "Dodecagonal",
    "Great-Dodecagonal",
    "Penrose (kite/dart)",
    "Penrose (rhombs)",
    "Great-Great-Dodecagonal",
    "Kagome",
    "Compass-Dodecagonal",
];

/// The parts of an ID, unchecked.
struct IdParts<'a> {
    cols: &'a str,
    rows: &'a str,
    tiling: Option<&'a str>,
    /// From the `:` or `#` on.
    rest: &'a str,
}

impl IdParts<'_> {
    /// The ID on a line, alone or in a link to Loopy's web page.
    fn on(line: &str) -> Option<IdParts<'_>> {
        let text = title::unwrapped(line);
        let linked = text.split_once("loopy.html#").filter(|(page, _)| !page.contains(' '));
        let (cols, text) = digits(linked.map_or(text, |(_, id)| id))?;
        let (rows, text) = text.strip_prefix('x').and_then(digits).unwrap_or((cols, text));
        let (tiling, rest) = text.strip_prefix('t').and_then(digits).unzip();
        let rest = rest.unwrap_or(text).trim_start_matches(|c: char| c.is_ascii_lowercase());
        Some(IdParts { cols, rows, tiling, rest })
    }

    fn body(&self) -> Option<&str> {
        [":", "%3A", "%3a"].iter().find_map(|colon| self.rest.strip_prefix(colon))
    }
}

/// The digits at the start of a text, if there are any, and what follows them.
fn digits(text: &str) -> Option<(&str, &str)> {
    let count = text.bytes().take_while(u8::is_ascii_digit).count();
    (count > 0).then(|| text.split_at(count))
}

/// Whether the line starts with an ID. `5x5` is a header, and `5x5:easy` and `10:30` are not IDs.
pub(super) fn is_id(line: &str) -> bool {
    let is_body = |body: &str| {
        let has = |kind: fn(&u8) -> bool| body.as_bytes().iter().any(kind);
        body.bytes().all(|b| b.is_ascii_alphanumeric())
            && has(u8::is_ascii_digit)
            && has(u8::is_ascii_lowercase)
    };
    IdParts::on(line).is_some_and(|id| match id.tiling {
        Some(_) if id.rest.starts_with([':', '#', '%']) => true,
        _ if !line.contains('x') => false,
        Some(_) => id.rest.is_empty(),
        None => id.body().is_some_and(is_body),
    })
}

pub(super) fn read(line: &str) -> Result<Entry, Flaw> {
    let flaw = |cause, part: &str| (cause, offset_in(line, part));
    let Some(id) = IdParts::on(line).filter(|_| is_id(line)) else {
        return Err(flaw(Complaint::NoId, title::unwrapped(line)));
    };
    let tiling = id.tiling.ok_or_else(|| flaw(Complaint::NoTiling, id.rest))?;
    match tiling.parse::<usize>() {
        Ok(0) => {}
        number => {
            let name = number.ok().and_then(|number| TILINGS.get(number));
            return Err(flaw(Complaint::OtherTiling(name.unwrap_or(&"not Squares")), tiling));
        }
    }
    let side = |part| header::side(part, "a side").map_err(|cause| flaw(cause, part));
    let (cols, rows) = (side(id.cols)?, side(id.rows)?);
    let body = id.body().ok_or_else(|| flaw(Complaint::NoClues, id.rest))?;
    let cells = decode(body, rows * cols).map_err(|(cause, at)| flaw(cause, &body[at..]))?;
    Ok(Entry::new(Board::new(rows, cols, cells).expect("both sides were checked")))
}

fn decode(body: &str, count: usize) -> Result<Vec<Option<Clue>>, Flaw> {
    let mut cells = Vec::new();
    for (at, c) in body.char_indices() {
        match c {
            '0'..='9' => cells.push(row::cell(c).map_err(|cause| (cause, at))?),
            'a'..='z' => cells.resize(cells.len() + usize::from(c as u8 - b'a') + 1, None),
            _ => return Err((Complaint::StrayInBody(c, "`0` to `4` or `a` to `z`"), at)),
        }
        if cells.len() > count {
            return Err((Complaint::LongBody(count), at));
        }
    }
    match cells.len() {
        found if found < count => Err((Complaint::ShortBody { found, count }, body.len())),
        _ => Ok(cells),
    }
}

pub(super) fn write(board: &Board, out: &mut String) {
    *out += &format!("{}x{}t0:", board.cols(), board.rows());
    let runs = board.cells().chunk_by(|a, b| a.is_none() && b.is_none());
    out.extend(runs.flat_map(|run| run.chunks(MOST_BLANKS)).map(|run| match run[0] {
        Some(clue) => char::from(b'0' + clue.walls()),
        None => char::from(b'a' + run.len() as u8 - 1),
    }));
    out.push('\n');
}
