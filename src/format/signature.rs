//! The formats that their first few characters give away.

use super::row::is_space;
use super::{Format, loopy, pzprv3, title, url};

/// The format of a board that starts with this line, unless it is `icpc`, `sized` or `grid`.
pub(super) fn format_of(line: &str) -> Option<Format> {
    if is_json(line) {
        Some(Format::Json)
    } else if pzprv3::is_start(line) {
        Some(Format::Pzprv3)
    } else if loopy::is_id(line) {
        Some(Format::Loopy)
    } else {
        url::is_address(line).then_some(Format::Url)
    }
}

/// An address or an ID, without what spreadsheets, mail and shells put around it.
pub(super) fn unwrapped(line: &str) -> &str {
    title::tidy(line).trim_matches(['<', '>', '\'', '"', '`'])
}

/// `[Monday]` and `{draft}` are titles.
fn is_json(line: &str) -> bool {
    let mut signs = line.chars().filter(|&c| !is_space(c));
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), None | Some('"' | '\'' | '}')) | (Some('['), None | Some('{' | ']'))
    )
}
