//! How a text picture shows the reasons why no loop is longer.

use std::fmt;

use super::canvas::{Canvas, Sign, Tone};
use super::glyphs::Glyphs;
use super::pen::{PLAIN, Pen};
use crate::why::{Reason, ReasonKind};

/// The clues to blame are causes, and the posts are lettered in a group, and else crossed.
pub fn paint(canvas: &mut Canvas, reasons: &[Reason]) {
    for reason @ Reason { kind, places, .. } in reasons {
        match kind {
            ReasonKind::Tangled => {}
            ReasonKind::Conflict => canvas.paint(places, Tone::Fault),
            _ => canvas.paint(places, Tone::Cause),
        }
        places.posts.iter().for_each(|&post| canvas.sign(post, sign(reason)));
    }
}

/// A line for each, which opens with the sign on its posts.
pub fn write_key(pen: &mut Pen, reasons: &[Reason], glyphs: &Glyphs) -> fmt::Result {
    for reason in reasons {
        if !reason.places.posts.is_empty() {
            pen.write(&format!("{}: ", glyphs.sign(sign(reason))), sign(reason).ink())?;
        }
        pen.write(&reason.text, PLAIN)?;
        pen.end_line()?;
    }
    Ok(())
}

/// The same, for a map: a line ends in the numbers of its posts.
pub fn write_places(pen: &mut Pen, reasons: &[Reason]) -> fmt::Result {
    for Reason { text, places, .. } in reasons {
        let posts =
            Vec::from_iter(places.posts.iter().flat_map(|it| it.number()).map(|it| it.to_string()));
        let which = if posts.len() == 1 { "post" } else { "posts" };
        let list = if posts.is_empty() {
            String::new()
        } else {
            format!(" ({which} {})", posts.join(", "))
        };
        pen.write(&format!("{text}{list}"), PLAIN)?;
        pen.end_line()?;
    }
    Ok(())
}

fn sign(reason: &Reason) -> Sign {
    reason.label.and_then(|letter| letter.try_into().ok()).map_or(Sign::Cross, Sign::Letter)
}
