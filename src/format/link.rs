//! Addresses that hold the whole text of a board in another format, percent-encoded.
//!
//! ```text
//! https://puzz.link/p?type=player&pzprv3.1/slither/1/2/3%20.%20/…   "Duplicate the board"
//! https://example.org/#play/slither/3/2/3ch                         our own page
//! https://example.org/#play/packed/q1YqyC8uKVayio420DGI1Yk2…       the same, deflated
//! ```

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::percent_decode_str;

use super::complaint::Complaint;
use super::row::is_space;
use super::title;

/// The screens of our page.
const SCREENS: [&str; 3] = ["longest/", "play/", "compose/"];
/// What follows this is a text, deflated and in base64url. A map's JSON is too long without.
const PACKED: &str = "packed/";
/// The most bytes that it may unpack to. The page packs no more than a million characters.
const MOST_UNPACKED: usize = 16 << 20;

/// The text in an address of our page, on whatever host.
pub(super) fn within_page(line: &str) -> Option<&str> {
    let (page, fragment) = title::unwrapped(line).split_once('#')?;
    let text = SCREENS.iter().find_map(|screen| fragment.strip_prefix(screen));
    // The first screen need not be named.
    let text = text.or(fragment.starts_with("slither/").then_some(fragment))?;
    let is_page = page.contains(['/', '.', ':']) && !page.contains(is_space);
    let is_board =
        text.starts_with(PACKED) || text.contains(|c: char| c.is_ascii_digit() || c == '-');
    (is_page && is_board).then_some(text)
}

/// The text that an address holds, packed or percent-encoded, which takes at most `room` bytes.
pub(super) fn unpacked(text: &str, room: usize) -> Result<Cow<'_, str>, Complaint> {
    let Some(packed) = text.strip_prefix(PACKED) else { return Ok(decoded(text)) };
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| Complaint::DamagedPacking)?;
    inflated(&bytes, MOST_UNPACKED.min(room), Complaint::DamagedPacking).map(Cow::Owned)
}

/// A text of at `most` so many bytes, from its deflated form.
pub(super) fn inflated(bytes: &[u8], most: usize, damaged: Complaint) -> Result<String, Complaint> {
    match decompress_to_vec_with_limit(bytes, most) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Complaint::Inflated(most)),
        Err(_) => Err(damaged),
    }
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
