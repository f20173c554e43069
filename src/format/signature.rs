//! The formats that their first few characters give away.

use super::row::{is_empty, is_padding, is_space};
use super::{Format, loopy, url};

/// The format of a board that starts with this line, unless it is `icpc`, `sized` or `grid`.
pub(super) fn format_of(line: &str) -> Option<Format> {
    if is_empty(line) {
        None
    } else if is_json(line) {
        Some(Format::Json)
    } else if starts_a_game(line) {
        Some(Format::Pzprv3)
    } else if loopy::is_id(line) {
        Some(Format::Loopy)
    } else {
        url::is_address(line).then_some(Format::Url)
    }
}

/// Whether the line starts a saved game, of whatever version.
pub(super) fn starts_a_game(line: &str) -> bool {
    let first = records(line).next().and_then(|record| record.strip_prefix("pzprv3"));
    first.is_some_and(|version| version.chars().all(|c| c == '.' || c.is_ascii_digit()))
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
