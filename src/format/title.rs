//! The lines above a board: `#` lines, and titles.
//!
//! A damaged row that passed for a title would leave a smaller board, and a wrong answer that looks
//! right. So a title must hold a word or nothing like a cell, and must not resemble the rows below.

use super::row::{self, is_cell_like, is_empty, is_padding, is_space, trim};

/// The text of a `#` line.
pub(super) fn comment(line: &str) -> Option<&str> {
    let text = line.trim_start_matches(|c| is_space(c) || c == '"');
    let is_comment = text.starts_with('#') && !starts_with_failed_formula(text);
    is_comment.then(|| tidy(line).trim_start_matches(|c| is_space(c) || c == '#'))
}

/// A title without the empty fields and quotes that a spreadsheet puts around it.
pub(super) fn tidy(line: &str) -> &str {
    trim(line.trim_matches(|c| is_space(c) || matches!(c, ',' | ';')))
}

/// Takes a nearer title. A rule such as `=====` does not displace the title that it underlines.
pub(super) fn update(title: &mut Option<String>, nearer: &str) {
    if nearer.contains(char::is_alphanumeric) || (title.is_none() && !nearer.is_empty()) {
        *title = Some(nearer.to_owned());
    }
}

/// Whether the line, taken alone, can be a title.
pub(super) fn is_title(line: &str) -> bool {
    let is_text = !is_empty(line) && !line.contains('\0');
    is_text && (has_word(line) || !line.contains(is_cell_like)) && !starts_with_failed_formula(line)
}

/// Whether the first field is a spreadsheet's error, such as `#REF!`: the line is a damaged row.
fn starts_with_failed_formula(line: &str) -> bool {
    const ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    line.split([',', ';', '\t']).next().is_some_and(|field| ERRORS.contains(&trim(field)))
}

/// Whether a title might be a damaged row of a board `cols` wide.
pub(super) fn resembles_row(title: &str, cols: usize) -> bool {
    let is_cell = |text: &&str| text.chars().count() == 1 && text.contains(is_cell_like);
    let fields = || title.split([',', ';', '\t']).map(trim);
    let tokens = || row::words(title);
    let characters = || tokens().flat_map(str::chars);
    let wordless = !has_word(title);

    // As in `nil,nil,nil`.
    let repeats = tokens().count() == cols && repeated(title).is_some();
    let as_fields = fields().count() == cols && (wordless || fields().any(|field| is_cell(&field)));
    let as_spaced = tokens().count() == cols && (wordless || tokens().filter(is_cell).count() > 1);
    let cell_like = characters().filter(|&c| is_cell_like(c)).count();
    let as_packed = characters().count() == cols
        && (wordless || 3 * cell_like >= cols || characters().all(|c| "SW".contains(c)));
    as_packed || (cols > 1 && (as_fields || as_spaced || repeats))
}

/// The word that a line has several times, and nothing else.
pub(super) fn repeated(line: &str) -> Option<&str> {
    let mut words = row::words(line);
    let first = words.next()?;
    (words.next()? == first && words.all(|word| word == first)).then_some(first)
}

/// Three letters together, or two that stand apart from any digit.
pub(super) fn has_word(line: &str) -> bool {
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

/// An address or an ID, without what spreadsheets, mail and shells put around it.
pub(super) fn unwrapped(line: &str) -> &str {
    tidy(line).trim_matches(['<', '>', '\'', '"', '`'])
}
