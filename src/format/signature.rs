//! The formats that one line gives away.

use super::complaint::{Complaint, Flaw};
use super::error::offset_in;
use super::row::{is_cell_like, is_empty, is_padding, is_space};
use super::{Format, blanks, kanpen, link, loopy, penpa, savefile, url};

type Shows = fn(&str) -> bool;

/// In the order of asking.
const SIGNATURES: [(Format, Shows); 10] = [
    (Format::Json, is_json),
    (Format::Array, |line| start_of_array(line).is_some()),
    (Format::Pzprv3, starts_a_game),
    (Format::Url, |line| link::within_page(line).is_some()),
    (Format::Loopy, savefile::starts),
    (Format::Loopy, loopy::is_id),
    (Format::Penpa, penpa::is_address),
    (Format::Duplicate, |line| link::duplicated_game(line).is_some()),
    (Format::Url, kanpen::is_address),
    (Format::Url, url::is_address),
];

/// The format of a board that starts with this line, if the line is enough to tell.
pub(super) fn format_of(line: &str) -> Option<Format> {
    if is_empty(line) {
        return None;
    }
    SIGNATURES.into_iter().find(|(_, shows)| shows(line)).map(|(format, _)| format)
}

/// Refuses a line that holds a board, unless it is all of the line and its format `belongs` here.
pub(super) fn refuse_other(line: &str, belongs: impl Fn(Format) -> bool) -> Result<(), Flaw> {
    match format_of(line) {
        Some(format) if belongs(format) => Ok(()),
        Some(format) => {
            Err((Complaint::OtherFormat(format.name()), line.find(|c| !is_space(c)).unwrap_or(0)))
        }
        None => board_within(line).map_or(Ok(()), |at| Err((Complaint::BoardInTitle, at))),
    }
}

/// The offset of a board that stands among other text, as in `Monday: slither/3/2/3ch`.
pub(super) fn board_within(line: &str) -> Option<usize> {
    let holds_board = |word: &&str| match format_of(word) {
        Some(Format::Url) if url::is_address(word) => url::read(word, &mut Vec::new()).is_ok(),
        Some(Format::Loopy) => loopy::is_whole_id(word),
        format => {
            format.is_some_and(Format::is_one_line)
                || word.starts_with("pzprv3") && word.contains("/slither")
        }
    };
    let words = line.split(|c| is_padding(c) || "'`<>()[]|".contains(c));
    let unlabelled = |word| [Some(word), str::split_once(word, [':', '=']).map(|(_, rest)| rest)];
    let word = words.flat_map(unlabelled).flatten().find(holds_board);
    let array = || line.find("[[").filter(|&at| start_of_array(&line[at..]).is_some());
    word.map(|word| offset_in(line, word)).or_else(array).or(line.find("{\"clues\""))
}

/// Whether the line starts a saved game, of whatever version, and perhaps of a variant.
pub(super) fn starts_a_game(line: &str) -> bool {
    let first = records(line).find(|record| !record.starts_with("v:"));
    let version = first.and_then(|record| record.strip_prefix("pzprv3"));
    version.is_some_and(|version| version.chars().all(|c| c == '.' || c.is_ascii_digit()))
}

/// The parts of a line that are lines of a saved game.
pub(super) fn records(line: &str) -> impl Iterator<Item = &str> {
    line.split('/').map(|record| record.trim_matches(is_padding)).filter(|text| !text.is_empty())
}

/// `[Monday]` and `{draft}` are titles.
fn is_json(line: &str) -> bool {
    let mut signs = line.chars().filter(|&c| !is_space(c));
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), None | Some('"' | '\'' | '}')) | (Some('['), None | Some('{' | ']'))
    )
}

/// The offset of the bracket that opens a list of lists of cells, after any `grid =` or `array(`.
/// `[[Monday]]` and `[1] Monday` are titles.
pub(super) fn start_of_array(line: &str) -> Option<usize> {
    let start = line.find('[')?;
    let (lead, list) = (line[..start].trim_matches(is_space), &line[start..]);
    let is_code = lead.chars().all(|c| c.is_alphanumeric() || "_.=( ".contains(c));
    let is_mark = |c: char| is_padding(c) || "[]'".contains(c);
    let mut items = list.split(is_mark).filter(|item| !item.is_empty());
    let is_cell = |item: &str| {
        let item = blanks::as_printed(item);
        blanks::is_word(item) || item.chars().all(|c| is_cell_like(c) || "xX*#".contains(c))
    };
    let is_rows = match list[1..].trim_start_matches(is_space).chars().next() {
        None => !lead.is_empty(),
        Some('[') if list.contains("], [") && list.contains(is_cell_like) => true,
        Some('[') => items.next().is_none_or(is_cell),
        // A list of cells is no board either, but it deserves an error that says why.
        Some(_) => list.contains(',') && items.all(is_cell) && list.contains(is_cell_like),
    };
    (is_rows && (lead.is_empty() || is_code && lead.ends_with(['=', '(']))).then_some(start)
}
