//! Lists with a board on each line: addresses of any kind, or Loopy's IDs and its saved games.

use super::complaint::{Complaint, Flaw};
use super::context::{Context, Parser};
use super::error::{Place, ReadError, offset_in};
use super::lines::Line;
use super::row::is_empty;
use super::savefile::{self, Save};
use super::{Entry, Format, kanpen, link, loopy, penpa, signature, url};
use crate::board::AnyBoard;

pub(super) struct Addresses;

#[derive(Default)]
pub(super) struct Ids {
    /// A saved game in hand, with its first and last line so far.
    save: Option<(Save, u64, u64)>,
}

impl Parser for Addresses {
    fn feed(&mut self, line: Line, context: &mut Context) -> Result<(), ReadError> {
        if context.preamble.skip(line) {
            return Ok(());
        }
        let (text, mut warnings) = (line.text(), Vec::new());
        let read = stranger(&text, |format| format != Format::Loopy && format.is_one_line())
            .and_then(|()| read_address(&text, context, &mut warnings));
        warnings.into_iter().for_each(|(cause, offset)| context.warn(cause, line.place(offset)));
        let entry = read.map_err(|(cause, offset)| cause.at(line.place(offset)))?;
        context.deliver(Entry { line: line.number, ..entry })
    }
}

impl Parser for Ids {
    fn feed(&mut self, line: Line, context: &mut Context) -> Result<(), ReadError> {
        let text = &*line.text();
        let at = |(cause, offset): Flaw| cause.at(line.place(offset));
        if savefile::starts(text) {
            self.finish(context)?;
            self.save = Some((Save::default(), line.number, line.number));
        } else if let Some((save, start, last)) = self.save.as_mut().filter(|_| !is_empty(text)) {
            let (whole, start) = (save.take(text, context.room).map_err(at)?, *start);
            *last = line.number;
            save.entry.iter().try_for_each(|entry| context.afford(entry))?;
            if let Some(entry) = whole {
                self.save = None;
                context.deliver(Entry { line: start, ..entry })?;
            }
        } else if !context.preamble.skip(line) {
            stranger(text, |format| format == Format::Loopy).map_err(at)?;
            let entry = loopy::read(text, context.named.is_some(), context.room).map_err(at)?;
            context.deliver(Entry { line: line.number, ..entry })?;
        }
        Ok(())
    }

    fn finish(&mut self, _: &mut Context) -> Result<(), ReadError> {
        let Some((_, _, last)) = self.save else { return Ok(()) };
        Err(Complaint::Expected("the rest of the saved game").at(Place::new(last + 1, "", 0)))
    }
}

/// Refuses a line that holds a board, but is not of this list.
fn stranger(line: &str, belongs: impl Fn(Format) -> bool) -> Result<(), Flaw> {
    match signature::format_of(line) {
        Some(format) if belongs(format) => Ok(()),
        Some(format) => Err((Complaint::OtherFormat(format.name()), 0)),
        None => {
            signature::board_within(line).map_or(Ok(()), |at| Err((Complaint::BoardInTitle, at)))
        }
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
        loopy::read(line, false, context.room)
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
