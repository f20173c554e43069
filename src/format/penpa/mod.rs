//! The addresses of Penpa+: `https://swaroopg92.github.io/penpa-edit/#m=solve&p=DRAWING&a=ANSWER`.
//!
//! Penpa+ is a drawing program that knows no rules. `packing` turns a drawing into lines of JSON,
//! `points` says where its numbered places are, and `read` finds the Slitherlink in it.

mod packing;
mod points;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::{MOST_SIDE, title_as_kept, write};

use super::row::is_space;
use super::title;

/// The lines of a drawing, by their numbers.
const HEADER: usize = 0;
const PROBLEM: usize = 3;
const PLAY: usize = 4;
const CELLS: usize = 5;
const TAGS: usize = 17;

/// What our own addresses say, so that it is known to be nothing new.
const RULES: &str = "Draw one closed loop along the grid lines. It never touches or crosses itself. \
                     A number tells how many sides of its cell the loop takes.";

/// The parameter `p`, and all that follows it. Penpa+ has copies on many hosts.
fn drawing_on(line: &str) -> Option<&str> {
    let (page, query) = title::unwrapped(line).split_once(['#', '?'])?;
    let (before, drawing) = query.split_once("p=")?;
    let has_mode = before.split('&').any(|parameter| matches!(parameter, "m=edit" | "m=solve"));
    let is_penpa = has_mode && before.ends_with('&') || before.is_empty() && page.contains("penpa");
    (is_penpa && !page.contains(is_space)).then_some(drawing)
}

pub(super) fn is_address(line: &str) -> bool {
    drawing_on(line).is_some()
}

/// Another site's address, which Penpa+ takes in place of a drawing.
pub(super) fn wrapped_address(line: &str) -> Option<&str> {
    drawing_on(line).filter(|drawing| {
        ["http:", "https:", "http%", "https%"].iter().any(|it| drawing.starts_with(it))
    })
}
