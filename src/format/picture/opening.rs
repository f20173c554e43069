//! How a text in pictures opens: two rows of posts with a row of cells between them, perhaps under
//! the numbers of the columns.
//!
//! A rule or a frame above a title has no such rows, and rows of `.` for blanks have no clue between
//! their columns. So those keep their meaning.

use std::borrow::Cow;

use super::lattice::Lattice;
use super::signs::{
    is_posts, is_prose, is_rule, is_sure_post, may_be_posts, numbers_columns, uncoloured,
};
use crate::format::blanks::Blanks;
use crate::format::row::{Row, is_empty};
use crate::format::title;

const MOST_LEAD: usize = 16;

pub fn opens(lines: &[String]) -> Option<bool> {
    let lines: Vec<_> = lines.iter().map(|line| uncoloured(line)).collect();
    let lead = lead(&lines);
    if lead >= MOST_LEAD {
        return Some(false);
    }
    let lines = lines.get(lead..).filter(|rest| !rest.is_empty())?;
    // A long first line may be cut within a number.
    let is_numbered =
        numbers_columns(&lines[0]).is_some() || lines[0].starts_with("      1   2   3");
    let lines: Vec<&str> = lines.iter().skip(is_numbered.into()).map(|line| &**line).collect();
    let goes_on = |is_possible: bool| if is_possible { None } else { Some(false) };
    match lines[..] {
        [] => None,
        [top] => goes_on(may_be_posts(top) && !top.trim_start().starts_with(['│', '║'])),
        [top, cells] => {
            let are_rows = !is_numbered && width(top).is_some() && width(top) == width(cells);
            goes_on(is_posts(top) && !are_rows && !is_prose(cells))
        }
        [top, cells, bottom, ..] => {
            Some(is_posts(bottom) && (is_numbered || is_picture([top, cells, bottom])))
        }
    }
}

/// How many lines at the start would be a board or titles, unless a picture goes on from them: a
/// rule of dashes with the prose under it, or empty rows between posts such as `o`.
fn lead(lines: &[Cow<str>]) -> usize {
    if is_rule(&lines[0]) && lines[0].contains('-') {
        let is_text =
            |line: &&Cow<str>| is_empty(line) || title::is_title(line) && !may_be_posts(line);
        return 1 + lines[1..].iter().take_while(is_text).count();
    }
    let is_empty_row = |pair: &&[Cow<str>]| pair[0] == lines[0] && is_empty(&pair[1]);
    let is_weak = is_posts(&lines[0]) && !has_posts(&lines[0]);
    if is_weak { 2 * lines.chunks_exact(2).take_while(is_empty_row).count() } else { 0 }
}

fn has_posts(line: &str) -> bool {
    line.contains(is_sure_post) || line.contains(['@', '?'])
}

/// Its cells, if it is a row of `grid`.
fn width(line: &str) -> Option<usize> {
    Row::new(line).shape().ok().map(|shape| shape.width)
}

fn is_picture(lines @ [top, cells, bottom]: [&str; 3]) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let has_clue = cells.contains(|c: char| c.is_ascii_digit()) && title::comment(cells).is_none();
    // What could be no rows or titles is a picture even if damaged, and has a picture's errors.
    let is_no_row = width(top).is_none() || indent(cells) > indent(top);
    if top.contains("+-") || has_clue && has_posts(top) && is_no_row {
        return true;
    }
    let lattice = Lattice { start: 1, lines: &lines, is_numbered: false };
    (has_clue || cells.contains(['|', '?']) || has_posts(top) && has_posts(bottom))
        && lattice.read(&Blanks::default()).is_ok()
}
