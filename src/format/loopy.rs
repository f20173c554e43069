//! The game IDs of Simon Tatham's Loopy: `COLSxROWSt0:BODY`, where `t0` is the tiling by squares.
//!
//! The body runs through every cell, by rows. A digit is a clue, and `a` to `z` is 1 to 26 blanks.
//! An ID may stand in a link to Loopy's web page, or to its Android app: `sgtpuzzles:loopy:ID`.

use super::complaint::{Complaint, Flaw};
use super::error::offset_in;
use super::{Entry, header, row, title};
use crate::board::{Board, Clue};

/// Loopy opens no board with a shorter side.
pub(super) const LEAST_SIDE: usize = 3;
const MOST_BLANKS: usize = 26;

/// By their number after `t`.
const TILINGS: [&str; 18] = [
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
    "Hats",
    "Spectres",
];

/// The parts of an ID, unchecked.
struct IdParts<'a> {
    cols: &'a str,
    rows: &'a str,
    tiling: Option<&'a str>,
    /// From the `:` or `#` on.
    rest: &'a str,
    /// A link says that it is Loopy's.
    is_linked: bool,
}

impl IdParts<'_> {
    /// The ID on a line, alone or in a link.
    fn on(line: &str) -> Option<IdParts<'_>> {
        let text = title::unwrapped(line);
        let linked = text.split_once("loopy.html#").filter(|(page, _)| !page.contains(' '));
        let linked = linked.or_else(|| in_android_link(line)).map(|(_, id)| id);
        let (cols, text) = digits(linked.unwrap_or(text))?;
        let (rows, text) = text.strip_prefix('x').and_then(digits).unwrap_or((cols, text));
        let (tiling, rest) = text.strip_prefix('t').and_then(digits).unzip();
        let rest = rest.unwrap_or(text).trim_start_matches(|c: char| c.is_ascii_lowercase());
        Some(IdParts { cols, rows, tiling, rest, is_linked: linked.is_some() })
    }

    fn body(&self) -> Option<&str> {
        after_colon(self.rest)
    }
}

fn after_colon(text: &str) -> Option<&str> {
    [":", "%3A", "%3a"].iter().find_map(|colon| text.strip_prefix(colon))
}

/// The game's name, and what follows it.
fn in_android_link(line: &str) -> Option<(&str, &str)> {
    let link = title::unwrapped(line).strip_prefix("sgtpuzzles:")?;
    let (game, rest) = link.split_at(link.find([':', '%'])?);
    Some((game, after_colon(rest)?))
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
    in_android_link(line).is_some()
        || IdParts::on(line).is_some_and(|id| match id.tiling {
            _ if id.is_linked && id.body().is_some() => true,
            Some(_) if id.rest.starts_with([':', '#', '%']) => true,
            _ if !line.contains('x') => false,
            Some(_) => id.rest.is_empty(),
            None => id.body().is_some_and(is_body),
        })
}

/// Loopy takes an ID with no tiling for squares, and so do we if it `is_loopys` for sure.
pub(super) fn read(line: &str, is_loopys: bool) -> Result<Entry, Flaw> {
    let flaw = |cause, part: &str| (cause, offset_in(line, part));
    if let Some((game, _)) = in_android_link(line).filter(|&(game, _)| game != "loopy") {
        return Err(flaw(Complaint::other_puzzle(game), game));
    }
    let Some(id) = IdParts::on(line).filter(|id| is_id(line) || (is_loopys && id.body().is_some()))
    else {
        return Err(flaw(Complaint::NoId, title::unwrapped(line)));
    };
    match id.tiling.map(|tiling| (tiling, tiling.parse::<usize>())) {
        None if !is_loopys && !id.is_linked => return Err(flaw(Complaint::NoTiling, id.rest)),
        None | Some((_, Ok(0))) => {}
        Some((tiling, number)) => {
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
