//! A list of Loopy's IDs, one on a line, with its saved games among them.

use super::complaint::{Complaint, Flaw};
use super::context::{Context, Parser};
use super::error::{Place, ReadError};
use super::lines::Line;
use super::row::is_empty;
use super::savefile::{self, Save};
use super::{Entry, Format, loopy, signature};

#[derive(Default)]
pub(super) struct Ids {
    /// A saved game in hand, with its first and last line so far.
    save: Option<(Save, u64, u64)>,
    paver: loopy::Paver,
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
            signature::refuse_other(text, |format| format == Format::Loopy).map_err(at)?;
            let entry = loopy::read(text, context.named.is_some(), context.room, &mut self.paver)
                .map_err(at)?;
            context.deliver(Entry { line: line.number, ..entry })?;
        }
        Ok(())
    }

    fn finish(&mut self, _: &mut Context) -> Result<(), ReadError> {
        let Some((_, _, last)) = self.save else { return Ok(()) };
        Err(Complaint::Expected("the rest of the saved game").at(Place::new(last + 1, "", 0)))
    }
}
