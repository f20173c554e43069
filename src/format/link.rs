//! Addresses that hold the whole text of a board in another format, percent-encoded.
//!
//! ```text
//! https://puzz.link/p?type=player&pzprv3.1/slither/1/2/3%20.%20/…   "Duplicate the board"
//! https://example.org/#play/slither/3/2/3ch                         our own page
//! ```

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::row::is_space;
use super::title;

/// The screens of our page.
const SCREENS: [&str; 3] = ["longest/", "play/", "compose/"];

/// The text in an address of our page, on whatever host.
pub(super) fn within_page(line: &str) -> Option<&str> {
    let (page, fragment) = title::unwrapped(line).split_once('#')?;
    let text = SCREENS.iter().find_map(|screen| fragment.strip_prefix(screen));
    // The first screen need not be named.
    let text = text.or(fragment.starts_with("slither/").then_some(fragment))?;
    let is_page = page.contains(['/', '.', ':']) && !page.contains(is_space);
    (is_page && text.contains(|c: char| c.is_ascii_digit() || c == '-')).then_some(text)
}

/// The options and the saved game in an address from "Duplicate the board".
pub(super) fn duplicated_game(line: &str) -> Option<(&str, &str)> {
    let (page, query) = title::unwrapped(line).split_once('?')?;
    let start = query.find("pzprv3")?;
    let (options, game) = query.split_at(start);
    let is_parted = options.is_empty() || options.ends_with(['&', '/']);
    (is_parted && !page.contains(is_space) && game.contains(['/', '%'])).then_some((options, game))
}

pub(super) fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// Spells a saved game as puzz.link does. Of its characters, only the space needs an escape.
pub(super) fn write_duplicate(game: &str, out: &mut String) {
    let query = game.trim_end_matches('\n').replace(' ', "%20").replace('\n', "/");
    *out += &format!("https://puzz.link/p?type=player&{query}/\n");
}
