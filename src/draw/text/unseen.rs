//! What stands for the picture of a map, which characters cannot show: the places that its words name,
//! and its loop, by their numbers.

use std::fmt;

use super::pen::{FAINT, PLAIN, Pen};
use crate::board::Loop;
use crate::deduce::Label;
use crate::harmless::harmless;

pub const ADVICE: &str = "Text cannot show this board; an SVG, PNG or PDF can.";

pub fn write_labels<'a>(pen: &mut Pen, labels: impl Iterator<Item = &'a Label>) -> fmt::Result {
    let mut labels = Vec::from_iter(labels);
    labels.sort_by_key(|label| {
        (!label.text.starts_with(char::is_uppercase), label.text.len(), &label.text)
    });
    labels.dedup();
    if labels.is_empty() {
        return Ok(());
    }
    let key = Vec::from_iter(labels.iter().map(ToString::to_string)).join(", ");
    pen.write(&format!("  Here {}.", harmless(&key)), FAINT)?;
    pen.end_line()
}

pub fn write_loop(pen: &mut Pen, fence: &Loop) -> fmt::Result {
    pen.write("Through the posts", PLAIN)?;
    for number in fence.posts().iter().filter_map(|post| post.number()) {
        pen.write(&format!(" {number}"), PLAIN)?;
    }
    pen.end_line()
}
