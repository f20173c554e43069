//! The list of the formats that have a signature: how a text in each one opens, and what reads it.
//!
//! A text that opens as none of them does is `icpc`, `sized` or `grid`, which `recognise` tells apart.

use std::io::Read;

use super::context::Parser;
use super::error::ReadError;
use super::lines::Lines;
use super::{Format, addresses, array, games, ids, janko, json, pencilbox, picture, signature};

/// Whether a text that starts with these lines is in some format; `None` if that takes one more.
/// When there is only one, it may be cut short.
type Opens = fn(&[String]) -> Option<bool>;

/// The signatures that may take several lines. Those of one line are in `signature`.
const OPENINGS: [(Format, Opens); 6] = [
    (Format::Array, array::opens),
    (Format::Picture, picture::opens),
    (Format::Pzprv3, games::opens_as_variant),
    (Format::Pencilbox, games::opens_as_pencilbox),
    (Format::Pencilbox, pencilbox::opens_as_xml),
    (Format::Janko, janko::opens),
];

/// The format whose signature the next lines show, of those that are `wanted`.
pub(super) fn format_ahead(
    lines: &mut Lines<impl Read>,
    wanted: impl Fn(Format) -> bool,
) -> Result<Option<Format>, ReadError> {
    let first = [lines.peek()?.text().into_owned()];
    for (format, opens) in OPENINGS.into_iter().filter(|&(format, _)| wanted(format)) {
        let (mut verdict, mut count) = (opens(&first), 1);
        while verdict.is_none() {
            count += 1;
            let seen = lines.glance(count)?;
            verdict = if seen.len() < count { Some(false) } else { opens(&seen) };
        }
        if verdict == Some(true) {
            return Ok(Some(format));
        }
    }
    Ok(signature::format_of(&first[0]).filter(|&format| wanted(format)))
}

/// `None` for the formats with no signature.
pub(super) fn parser(format: Format) -> Option<Box<dyn Parser>> {
    Some(match format {
        Format::Icpc | Format::Sized | Format::Grid => return None,
        Format::Url | Format::Duplicate | Format::Penpa => Box::new(addresses::Addresses),
        Format::Loopy | Format::LoopySave => Box::<ids::Ids>::default(),
        Format::Pzprv3 => Box::<games::Games>::default(),
        Format::Pencilbox => Box::<pencilbox::Files>::default(),
        Format::Json => Box::<json::Objects>::default(),
        Format::Array => Box::<array::Arrays>::default(),
        Format::Janko => Box::<janko::Blocks>::default(),
        Format::Picture => Box::<picture::Pictures>::default(),
    })
}
