//! The addresses of puzz.link and pzv.jp: `https://puzz.link/p?slither/COLS/ROWS/BODY`.
//!
//! The body runs through the cells by rows, and a missing tail is blank.
//!
//! ```text
//! 0 to 4   that clue                      g to z   1 to 20 blanks
//! 5 to 9   clue 0 to 4, then one blank    .        a `?` clue, which constrains nothing
//! a to e   clue 0 to 4, then two blanks
//! ```

use super::complaint::{Complaint, Flaw};
use super::error::offset_in;
use super::row::is_padding;
use super::{Entry, header, title};
use crate::board::{Board, Clue};

/// The body is in base 36. This digit is one blank, and each later digit is one more.
const ONE_BLANK: usize = 16;
const MOST_BLANKS: usize = 20;

/// Whether the line starts with the address of a puzzle, of whatever type.
pub(super) fn is_address(line: &str) -> bool {
    let address = title::unwrapped(line).split(is_padding).next().unwrap_or("");
    let parts: Vec<&str> = parts(address).take(5).collect();
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let is_name = |part: &str| {
        let is_letter = |c: char| c.is_ascii_lowercase();
        part.starts_with(is_letter) && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    // With no host, `jan/5/2024` could be a title.
    let hosted = usize::from(address.contains('?'));
    let has_size = parts.windows(2).take(3).any(|pair| pair.iter().all(|part| is_number(part)));
    match parts[0] {
        name if is_slitherlink(name) => hosted + parts.len() > 1,
        name => is_name(name) && has_size && hosted + parts.len() > 3,
    }
}

/// Whether puzz.link and its kin know Slitherlink by this name.
pub(super) fn is_slitherlink(name: &str) -> bool {
    let stem = ["_edit", "_play"].iter().find_map(|mode| name.strip_suffix(mode)).unwrap_or(name);
    stem.eq_ignore_ascii_case("slither") || stem.eq_ignore_ascii_case("slitherlink")
}

/// The puzzle's name and all that follows it. Web sites pass an address on with parameters of their
/// own, and with its slashes escaped.
fn parts(address: &str) -> impl Iterator<Item = &str> {
    let query = address.split_once('?').map_or(address, |(_, query)| query);
    let parameters = query.split('&').map(|parameter| parameter.trim_end_matches('='));
    let mut valueless = parameters.filter(|parameter| !parameter.contains('='));
    let puzzle = valueless.next().filter(|_| valueless.next().is_none()).unwrap_or(query);
    puzzle.split('/').flat_map(|part| part.split("%2F")).flat_map(|part| part.split("%2f"))
}

pub(super) fn read(line: &str, warnings: &mut Vec<Flaw>) -> Result<Entry, Flaw> {
    let address = title::unwrapped(line);
    let flaw = |cause, part| (cause, offset_in(line, part));
    if !is_address(line) {
        return Err(flaw(Complaint::NoAddress, address));
    } else if let Some(end) = address.find(is_padding) {
        return Err(flaw(Complaint::Expected("one address, alone on its line"), &address[end..]));
    }
    let end = &address[address.len()..];
    let mut parts = parts(address);
    let name = parts.next().unwrap_or(end);
    if !is_slitherlink(name) {
        return Err(flaw(Complaint::other_puzzle(name), name));
    }
    refuse_variant(line, address)?;
    read_parts(line, parts, end, warnings)
}

/// Puzz.link takes the option `variant`, whatever its value, to mean that there are further rules.
pub(super) fn refuse_variant(line: &str, query: &str) -> Result<(), Flaw> {
    let is_variant = |option: &&str| option.starts_with("variant=") || option.starts_with("v:");
    match query.split(['?', '&', '/']).find(is_variant) {
        Some(option) => Err((Complaint::variant(option), offset_in(line, option))),
        None => Ok(()),
    }
}

/// Reads the parts of a line that follow the puzzle's name, up to its `end`.
pub(super) fn read_parts<'a>(
    line: &str,
    parts: impl Iterator<Item = &'a str>,
    end: &'a str,
    warnings: &mut Vec<Flaw>,
) -> Result<Entry, Flaw> {
    let flaw = |cause, part| (cause, offset_in(line, part));
    let mut parts = parts.peekable();
    match parts.next_if(|part| !part.starts_with(|c: char| c.is_ascii_digit() || c == '-')) {
        None | Some("") => {}
        Some(flag @ "f") => return Err(flaw(Complaint::EveryPost, flag)),
        Some(flag) => return Err(flaw(Complaint::variant(flag), flag)),
    }
    let mut side = |expected| {
        let part = parts.next().unwrap_or(end);
        header::side(part, expected).map_err(|cause| flaw(cause, part))
    };
    let (cols, rows) = (side("the number of columns")?, side("the number of rows")?);
    let body = parts.next().unwrap_or(end);
    if let Some(more) = parts.find(|part| !part.is_empty()) {
        return Err(flaw(Complaint::Expected("the end of the address"), more));
    }
    let count = rows * cols;
    let mut cells = decode(body, count).map_err(|(cause, at)| flaw(cause, &body[at..]))?;
    // Puzz.link spells out the last blanks too, unless the board has no clue.
    if let found @ 1.. = cells.len()
        && found < count
    {
        warnings.push(flaw(Complaint::ShortAddress { found, count }, &body[body.len()..]));
    }
    cells.resize(count, None);
    let mut entry = Entry::new(Board::new(rows, cols, cells).expect("both sides were checked"));
    entry.passed_over.unknown_clues = body.contains('.');
    Ok(entry)
}

fn decode(body: &str, count: usize) -> Result<Vec<Option<Clue>>, Flaw> {
    let mut cells = Vec::new();
    for (at, c) in body.char_indices() {
        let value = c.to_digit(36).unwrap_or(0) as usize;
        let (clue, blanks) = match c {
            '0'..='9' | 'a'..='e' => (Clue::new((value % 5) as u8), value / 5),
            'g'..='z' => (None, value - ONE_BLANK),
            '.' => (None, 0),
            _ => {
                return Err((
                    Complaint::StrayInBody(c, "`0` to `9`, `a` to `e`, `g` to `z` or `.`"),
                    at,
                ));
            }
        };
        if cells.len() >= count {
            return Err((Complaint::LongBody(count), at));
        }
        cells.push(clue);
        cells.resize(cells.len() + blanks, None);
    }
    Ok(cells)
}

/// Spells the body as puzz.link does, where a clue near the end takes the blanks beyond it.
pub(super) fn write(board: &Board, out: &mut String) {
    *out += &format!("https://puzz.link/p?slither/{}/{}/", board.cols(), board.rows());
    let mut rest = board.cells();
    while let [first, others @ ..] = rest {
        let most = if first.is_some() { 2 } else { MOST_BLANKS - 1 };
        let blanks = others.iter().take(most).take_while(|cell| cell.is_none()).count();
        rest = &others[blanks..];
        let value = match first {
            Some(clue) => usize::from(clue.walls()) + 5 * if rest.is_empty() { 2 } else { blanks },
            None => ONE_BLANK + blanks,
        };
        out.extend(char::from_digit(value as u32, 36));
    }
    out.push('\n');
}
