//! A list with an address on each line, of any kind.

use super::complaint::{Complaint, Flaw};
use super::context::{Context, Parser};
use super::error::{ReadError, offset_in};
use super::lines::Line;
use super::{Entry, Format, kanpen, link, loopy, penpa, signature, url};
use crate::board::AnyBoard;

pub(super) struct Addresses;

impl Parser for Addresses {
    fn feed(&mut self, line: Line, context: &mut Context) -> Result<(), ReadError> {
        if context.preamble.skip(line) {
            return Ok(());
        }
        let (text, mut warnings) = (line.text(), Vec::new());
        let read = signature::refuse_other(&text, |format| {
            format != Format::Loopy && format.is_one_line()
        })
        .and_then(|()| read_address(&text, context, &mut warnings));
        warnings.into_iter().for_each(|(cause, offset)| context.warn(cause, line.place(offset)));
        let entry = read.map_err(|(cause, offset)| cause.at(line.place(offset)))?;
        context.deliver(Entry { line: line.number, ..entry })
    }
}

/// The board of an address of any kind, or of an ID.
pub(super) fn read_address(
    line: &str,
    context: &Context,
    warnings: &mut Vec<Flaw>,
) -> Result<Entry<AnyBoard>, Flaw> {
    let mut read_within = |text: &str, part: &str| {
        let at = offset_in(line, part);
        let within = |cause| (Complaint::Within(Box::new(cause)), at);
        let read = context
            .read_inner
            .ok_or((Complaint::Expected("a board, and not one more address"), at))?;
        let (entry, inner) = read(text, context).map_err(|error| within(error.into_cause()))?;
        warnings.extend(inner.into_iter().map(|warning| within(warning.into_cause())));
        Ok(entry)
    };
    if let Some(text) = link::within_page(line).or_else(|| penpa::wrapped_address(line)) {
        let unpacked = link::unpacked(text, context.room.bytes());
        read_within(&unpacked.map_err(|cause| (cause, offset_in(line, text)))?, text)
    } else if loopy::is_id(line) {
        loopy::read(line, false, context.room, &mut Default::default())
    } else if penpa::is_address(line) {
        penpa::read(line, context.room, warnings).map(Entry::from)
    } else if let Some((options, game)) = link::duplicated_game(line) {
        url::refuse_variant(line, options)?;
        read_within(&link::decoded(game), game)
    } else if kanpen::is_address(line) {
        kanpen::read(line, warnings).map(Entry::from)
    } else {
        url::read(line, warnings).map(Entry::from)
    }
}
