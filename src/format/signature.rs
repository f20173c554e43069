//! The formats that their first few characters give away.

use super::Format;
use super::row::is_space;

/// The format of a board that starts with this line, unless it is `icpc`, `sized` or `grid`.
pub(super) fn format_of(line: &str) -> Option<Format> {
    is_json(line).then_some(Format::Json)
}

/// `[Monday]` and `{draft}` are titles.
fn is_json(line: &str) -> bool {
    let mut signs = line.chars().filter(|&c| !is_space(c));
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), None | Some('"' | '\'' | '}')) | (Some('['), None | Some('{' | ']'))
    )
}
