//! The lines above a board: `#` lines, and titles.
//!
//! A damaged row that passed for a title would leave a smaller board, and a wrong answer that looks
//! right. So a title must hold a word or nothing like a cell, and must not resemble the rows below.

use super::row::{is_cell_like, is_padding, is_space, trim};

/// The text of a `#` line.
pub(super) fn comment(line: &str) -> Option<&str> {
    let text = line.trim_start_matches(|c| is_space(c) || c == '"');
    text.starts_with('#').then(|| tidy(line).trim_start_matches(|c| is_space(c) || c == '#'))
}

/// A title without the empty fields and quotes that a spreadsheet puts around it.
pub(super) fn tidy(line: &str) -> &str {
    trim(line.trim_matches(|c| is_space(c) || matches!(c, ',' | ';')))
}

/// Whether the line, taken alone, can be a title.
pub(super) fn is_title(line: &str) -> bool {
    let is_text = !line.chars().all(is_padding) && !line.contains('\0');
    is_text && (has_word(line) || !line.contains(is_cell_like))
}

/// Whether a title might be a damaged row of a board `cols` wide.
pub(super) fn resembles_row(title: &str, cols: usize) -> bool {
    let tokens = || title.split(is_padding).filter(|token| !token.is_empty());
    let characters = || tokens().flat_map(str::chars);
    let length = characters().count();
    let fields = title.split([',', ';', '\t']).count();
    let as_wide = length == cols || (cols > 1 && [tokens().count(), fields].contains(&cols));
    let cells = characters().filter(|&c| is_cell_like(c)).count();
    as_wide && (!has_word(title) || 3 * cells >= length)
}

/// Three letters together, or two that stand apart from any digit.
fn has_word(line: &str) -> bool {
    let is_word = |letters: &str, least: usize| {
        // These are typed for 0, for 1 and for a blank.
        let lookalikes = letters.chars().all(|c| "oOlIixX".contains(c));
        letters.chars().count() >= least && letters.chars().all(char::is_alphabetic) && !lookalikes
    };
    let mut tokens = line.split(is_padding).map(|token| token.trim_end_matches(['.', ':']));
    line.split(|c: char| !c.is_alphabetic()).any(|letters| is_word(letters, 3))
        || tokens.any(|token| is_word(token, 2))
        || line.contains(|c: char| c.is_alphabetic() && ('\u{3040}'..='\u{d7ff}').contains(&c))
}
