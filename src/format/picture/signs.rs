//! What the characters of a picture mean, and what a line can be when it is taken alone.

use std::borrow::Cow;

use crate::format::row::{self, is_space};

/// What a character says of a wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Line,
    Cross,
    /// A shade of a heat map.
    Shade,
    Open,
}

/// Between two posts of a row.
pub fn across(c: char) -> Option<Stroke> {
    match c {
        '─' | '━' | '═' | '=' | '~' | '_' => Some(Stroke::Line),
        '#' => Some(Stroke::Shade),
        c if row::is_dash(c) => Some(Stroke::Line),
        c => either_way(c),
    }
}

/// Between two posts of a column. In ASCII, `#` is a shade in a heat map and else a heavy line.
pub fn down(c: char, is_heat_map: bool) -> Option<Stroke> {
    match c {
        '#' if is_heat_map => Some(Stroke::Shade),
        '|' | '│' | '┃' | '║' | '!' | '#' => Some(Stroke::Line),
        c => either_way(c),
    }
}

fn either_way(c: char) -> Option<Stroke> {
    match c {
        'x' | 'X' | '×' | '╳' | '✕' | '⊗' | '%' => Some(Stroke::Cross),
        '░' | '▒' | '▓' | ':' | '*' => Some(Stroke::Shade),
        c => (c == '?' || is_space(c) || is_link(c)).then_some(Stroke::Open),
    }
}

/// Whether it numbers a link of a hint.
fn is_link(c: char) -> bool {
    matches!(c, 'A'..='T' | '①'..='⑳')
}

/// What is in a cell, without the brackets, tints and numbers that a hint puts round a clue.
pub fn bare(content: &str, may_be_hint: bool) -> &str {
    let is_ornament = |c: char| "▓░╱╲*:/\\".contains(c) || is_link(c);
    content.trim_matches(|c| is_space(c) || "()<>[]".contains(c) || (may_be_hint && is_ornament(c)))
}

/// Whether a line under a row of posts is words, and no row of cells, however damaged.
pub fn is_prose(line: &str) -> bool {
    let is_wall = |c: char| "|│┃║".contains(c);
    let has_word =
        line.split(|c: char| !c.is_alphabetic() || is_link(c)).any(|word| word.len() > 2);
    has_word && !line.trim().starts_with(is_wall) && !line.trim().ends_with(is_wall)
}

pub fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

/// Whether it can be nothing but a post.
pub fn is_sure_post(c: char) -> bool {
    "+.·•∙●○".contains(c) || (is_box_drawing(c) && across(c).is_none())
}

/// Whether it can stand for a post: a line may run through one, and a letter may name one.
pub fn is_post(c: char) -> bool {
    is_sure_post(c)
        || is_box_drawing(c)
        || is_link(c)
        || c.is_ascii_alphabetic()
        || "@*×".contains(c)
}

/// Whether the line, or its start, has only posts and walls, and no word.
pub fn may_be_posts(line: &str) -> bool {
    let is_word = |letters: &str| match letters.replace(['x', 'X', 'o'], "").len() {
        0 => false,
        _ if letters.contains(char::is_lowercase) => letters.len() > 1,
        capitals => capitals > 2,
    };
    line.trim().starts_with(is_post)
        && line.chars().all(|c| is_post(c) || across(c).is_some())
        && !line.split(|c: char| !c.is_ascii_alphabetic()).any(is_word)
}

/// Whether the line can be a whole row of posts.
pub fn is_posts(line: &str) -> bool {
    let is_end = |c: char| is_post(c) && !"─━═".contains(c);
    let inner = line.trim().strip_prefix(is_end).and_then(|rest| rest.strip_suffix(is_end));
    inner.is_some_and(|inner| inner.contains(|c| across(c).is_some())) && may_be_posts(line)
}

/// Whether the line is a rule, as Markdown has between paragraphs.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line == "* * *" || line.len() > 2 && line.chars().all(|c| c == '-')
}

/// Whether the line numbers the columns, and if so whether of a whole board.
pub fn numbers_columns(line: &str) -> Option<bool> {
    let whole = line.trim_end().strip_suffix("(part)");
    let numbers = whole.unwrap_or(line).split_whitespace().map(|token| token.parse::<u16>().ok());
    let numbers: Vec<u16> = numbers.take(1024).collect::<Option<_>>()?;
    let counts_up = numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    (counts_up && line.starts_with(' ')).then_some(*numbers.first()? <= 1 && whole.is_none())
}

/// The line without the escapes that colour it on a terminal.
pub fn uncoloured(line: &str) -> Cow<'_, str> {
    let Some((plain, rest)) = line.split_once('\x1b') else { return line.into() };
    let after_escapes =
        rest.split('\x1b').map(|part| part.split_once('m').map_or("", |(_, text)| text));
    [plain].into_iter().chain(after_escapes).collect()
}
