//! The game IDs of Simon Tatham's Loopy: `COLSxROWStTILING:BODY`, where `t0` is the squares.
//!
//! The body runs through every cell, in the tiling's order. A digit is a clue, as is `A` for 10 and
//! so on, and `a` to `z` is 1 to 26 blanks. For triangles it starts with `0_`, or else they lie in
//! pairs. An ID may stand in a link to Loopy's web page, or to its Android app: `sgtpuzzles:loopy:ID`.

use super::complaint::{Complaint, Flaw};
use super::error::offset_in;
use super::lines::Room;
use super::{Entry, header, title};
use crate::board::{AnyBoard, Board, BoardRef, Clue, Map, MapError, Paving, Tiling};

/// Loopy opens no board of squares with a shorter side.
pub(super) const LEAST_SIDE: usize = 3;
const MOST_BLANKS: usize = 26;
const PETALS: usize = 6;
const UNPAIRED: &str = "0_";

/// By their number after `t`; of those that are not periodic, the name.
const TILINGS: [Result<Tiling, &str>; 18] = [
    Ok(Tiling::Squares),
    Ok(Tiling::Triangles),
    Ok(Tiling::Hexagons),
    Ok(Tiling::SnubSquares),
    Ok(Tiling::Cairo),
    Ok(Tiling::GreatHexagons),
    Ok(Tiling::Octagons),
    Ok(Tiling::Kites),
    Ok(Tiling::Florets),
    Ok(Tiling::Dodecagons),
    Ok(Tiling::GreatDodecagons),
    Err("Penrose (kite/dart)"),
    Err("Penrose (rhombs)"),
    Ok(Tiling::GreatGreatDodecagons),
    Ok(Tiling::Kagome),
    Ok(Tiling::CompassDodecagons),
    Err("Hats"),
    Err("Spectres"),
];

/// The least that Loopy allows for a board's shorter side, and for its longer.
pub(super) fn least_sides(tiling: Tiling) -> [usize; 2] {
    use Tiling::*;
    match tiling {
        Florets => [1, 2],
        Dodecagons | GreatDodecagons | GreatGreatDodecagons | CompassDodecagons => [2, 2],
        Cairo => [3, 4],
        _ => [LEAST_SIDE; 2],
    }
}

pub(super) fn opens(Paving { tiling, rows, cols, .. }: Paving) -> bool {
    let [shorter, longer] = least_sides(tiling);
    rows.min(cols) >= shorter && rows.max(cols) >= longer
}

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

impl<'a> IdParts<'a> {
    /// The ID on a line, alone or in a link.
    fn on(line: &'a str) -> Option<IdParts<'a>> {
        let text = title::unwrapped(line);
        let linked = text.split_once("loopy.html#").filter(|(page, _)| !page.contains(' '));
        let linked = linked.or_else(|| in_android_link(line)).map(|(_, id)| id);
        let (cols, text) = digits(linked.unwrap_or(text))?;
        let (rows, text) = text.strip_prefix('x').and_then(digits).unwrap_or((cols, text));
        let (tiling, rest) = text.strip_prefix('t').and_then(digits).unzip();
        let rest = rest.unwrap_or(text).trim_start_matches(|c: char| c.is_ascii_lowercase());
        Some(IdParts { cols, rows, tiling, rest, is_linked: linked.is_some() })
    }

    fn body(&self) -> Option<&'a str> {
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

/// The last tiling that was laid. A file's puzzles are mostly alike, and laying one takes nearly as
/// long as solving it.
#[derive(Default)]
pub(super) struct Paver(Option<(Paving, Map)>);

impl Paver {
    fn map(&mut self, paving: Paving, clues: Vec<Option<u8>>) -> Result<Map, MapError> {
        let laid = match self.0.take().filter(|(last, _)| *last == paving) {
            Some(laid) => laid,
            None => (paving, paving.map()?),
        };
        self.0.insert(laid).1.with_clues(clues)
    }
}

/// Loopy takes an ID with no tiling for squares, and so do we if it `is_loopys` for sure.
pub(super) fn read(
    line: &str,
    is_loopys: bool,
    room: Room,
    paver: &mut Paver,
) -> Result<Entry<AnyBoard>, Flaw> {
    let (paving, clues, body) = parse(line, is_loopys)?;
    if paving.tiling == Tiling::Squares {
        let clues = clues.into_iter().map(|clue| Clue::new(clue?)).collect();
        let board = Board::new(paving.rows, paving.cols, clues);
        return Ok(Entry::of(board.expect("both sides were checked")));
    }
    room.afford_tiling(clues.len()).map_err(|cause| (cause, 0))?;
    let map = paver.map(paving, clues).map_err(|error| {
        let clue = error.cell().and_then(|cell| runs(body).find(|&(_, end)| end > cell));
        (Complaint::Map(error), offset_in(line, body) + clue.map_or(0, |(at, _)| at))
    });
    Ok(Entry::of(map?))
}

/// Whether a word is an ID with all its cells.
pub(super) fn is_whole_id(word: &str) -> bool {
    parse(word, false).is_ok()
}

/// The board's size, its clues, and the text of those.
fn parse(line: &str, is_loopys: bool) -> Result<(Paving, Vec<Option<u8>>, &str), Flaw> {
    let flaw = |cause, part: &str| (cause, offset_in(line, part));
    if let Some((game, _)) = in_android_link(line).filter(|&(game, _)| game != "loopy") {
        return Err(flaw(Complaint::other_puzzle(game), game));
    }
    let Some(id) = IdParts::on(line).filter(|id| is_id(line) || (is_loopys && id.body().is_some()))
    else {
        return Err(flaw(Complaint::NoId, title::unwrapped(line)));
    };
    let tiling = match id.tiling {
        None if !is_loopys && !id.is_linked => return Err(flaw(Complaint::NoTiling, id.rest)),
        None => Tiling::Squares,
        Some(text) => match text.parse().ok().and_then(|number: usize| TILINGS.get(number)) {
            Some(known) => known.map_err(|name| flaw(Complaint::Aperiodic(name), text))?,
            None => return Err(flaw(Complaint::UnknownTiling, text)),
        },
    };
    let side = |part| header::side(part, "a side").map_err(|cause| flaw(cause, part));
    let (cols, rows) = (side(id.cols)?, side(id.rows)?);
    let body = id.body().ok_or_else(|| flaw(Complaint::NoClues, id.rest))?;
    let (is_paired, body) = match body.strip_prefix(UNPAIRED) {
        Some(rest) if tiling == Tiling::Triangles => (false, rest),
        _ => (tiling == Tiling::Triangles, body),
    };
    // Newer versions keep the top flower of a lone column, and so have what was one row more.
    let has_top = || runs(body).last().is_some_and(|(_, cells)| cells == PETALS * rows);
    let rows = rows + usize::from(tiling == Tiling::Florets && cols == 1 && has_top());
    let paving = Paving { tiling, is_paired, rows, cols };
    let count = paving.cell_count().map_err(|error| flaw(Complaint::Map(error), id.cols))?;
    let clues = decode(body, count, tiling).map_err(|(cause, at)| flaw(cause, &body[at..]))?;
    Ok((paving, clues, body))
}

/// For each sign of a body, its offset and the number of cells up to its end.
fn runs(body: &str) -> impl Iterator<Item = (usize, usize)> {
    body.bytes().enumerate().scan(0, |cells, (at, sign)| {
        *cells += if sign.is_ascii_lowercase() { usize::from(sign - b'a') + 1 } else { 1 };
        Some((at, *cells))
    })
}

fn decode(body: &str, count: usize, tiling: Tiling) -> Result<Vec<Option<u8>>, Flaw> {
    let (mut cells, is_squares) = (Vec::new(), tiling == Tiling::Squares);
    for (c, (at, end)) in body.chars().zip(runs(body)) {
        let clue = match (c, c.to_digit(if is_squares { 10 } else { 36 })) {
            ('a'..='z', _) => None,
            (_, Some(5..)) if is_squares => return Err((Complaint::BigClue, at)),
            (_, Some(walls)) => Some(walls as u8),
            _ if is_squares => {
                return Err((Complaint::StrayInBody(c, "`0` to `4` or `a` to `z`"), at));
            }
            _ => return Err((Complaint::StrayInBody(c, "digits and letters"), at)),
        };
        if end > count {
            return Err((Complaint::LongBody(count), at));
        }
        cells.resize(end, clue);
    }
    match cells.len() {
        found if found < count => Err((Complaint::ShortBody { found, count }, body.len())),
        _ => Ok(cells),
    }
}

/// What Loopy would call a map, if anything: for choice, a size that it opens.
pub(super) fn paving(map: &Map) -> Option<Paving> {
    let known = Paving::fitting(map).filter(|it| TILINGS.contains(&Ok(it.tiling)));
    known.max_by_key(|&it| (opens(it), it.is_drawn_as(map), !it.is_paired))
}

/// The two parts of an ID: before its `:`, and after.
pub(super) fn spell(
    board: BoardRef,
    Paving { tiling, is_paired, rows, cols }: Paving,
) -> [String; 2] {
    let clues: Vec<Option<u8>> = match board {
        BoardRef::Squares(board) => board.cells().iter().map(|it| it.map(Clue::walls)).collect(),
        BoardRef::Map(map) => map.clues().to_vec(),
    };
    let mut body =
        String::from(if tiling == Tiling::Triangles && !is_paired { UNPAIRED } else { "" });
    let runs = clues.chunk_by(|a, b| a.is_none() && b.is_none());
    body.extend(runs.flat_map(|run| run.chunks(MOST_BLANKS)).map(|run| match run[0] {
        Some(walls @ ..10) => char::from(b'0' + walls),
        Some(walls) => char::from(b'A' + walls - 10),
        None => char::from(b'a' + run.len() as u8 - 1),
    }));
    let number = TILINGS.iter().position(|&it| it == Ok(tiling)).expect("Loopy has the tiling");
    [format!("{cols}x{rows}t{number}"), body]
}
