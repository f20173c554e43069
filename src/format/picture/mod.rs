//! Boards drawn in characters, as people, language models and our own commands draw them.
//!
//! ```text
//! +---+   +     +-+x+     ┌───┐ × ·     . . .
//! | 3 |         |3|       │ 3 │          3
//! +   +---+     + +-+     ╵   └───╴     . . .
//! ```
//!
//! Rows of posts and of cells take turns, and any prose may stand round a picture. This file finds
//! where each picture starts and ends; `lattice` reads it.

mod lattice;
mod opening;
mod signs;

use std::collections::BTreeSet;
use std::mem;

use lattice::Lattice;
pub(super) use lattice::is_ruling;
pub(super) use opening::opens;
pub(super) use signs::is_posts;
use signs::{is_prose, is_rule, numbers_columns, uncoloured};

use super::complaint::Complaint;
use super::context::{Context, Parser};
use super::error::{Place, ReadError};
use super::lines::Line;
use super::row;
use super::{signature, title};
use crate::board::{Board, Mark, Marks, Wall};
use crate::draw::TextPicture;

#[derive(Default)]
pub(super) struct Pictures {
    /// The lines of the picture in hand, the number of the first, and how many there are.
    text: String,
    start: u64,
    count: usize,
    /// The numbers of its columns, and whether they are those of a whole board.
    numbers: Option<(Place, bool)>,
    /// What the last line belongs to, if not to a picture.
    prose: Prose,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Prose {
    #[default]
    Gap,
    /// What stands right under a picture, such as `unique`.
    Verdict,
    /// The same, once it has had a figure. More would be the rows of a board.
    Figure,
    Title,
}

impl Parser for Pictures {
    fn feed(&mut self, line: Line, context: &mut Context) -> Result<(), ReadError> {
        let text = line.text();
        let text = &*uncoloured(&text);
        if self.count % 2 == 1 && !is_prose(text) {
            return self.hold(text, line.number);
        } else if self.count > 0 && self.count.is_multiple_of(2) {
            let mut held = self.text.lines().rev();
            let (cells, posts) = (held.next().unwrap_or(""), held.next().unwrap_or(""));
            if is_posts(text) && (!row::is_empty(cells) || continues(posts, cells, text)) {
                return self.hold(text, line.number);
            } else if Prose::after(cells).is_none() {
                let cause = Complaint::Expected("a row of posts under the row of cells");
                return Err(cause.at(Place::new(line.number, text, 0)));
            }
        }
        self.finish(context)?;
        self.take_outside(text, line.number, context)
    }

    fn finish(&mut self, context: &mut Context) -> Result<(), ReadError> {
        let (text, count) = (mem::take(&mut self.text), mem::take(&mut self.count));
        let mut lines: Vec<&str> = text.lines().collect();
        if count == 0 {
            return Ok(());
        }
        // What was held as a row of cells may have been the line under the picture.
        let under = lines.last().filter(|_| count % 2 == 0).and_then(|last| Prose::after(last));
        lines.truncate(count - usize::from(under.is_some()));
        self.prose = under.unwrap_or(Prose::Verdict);
        if lines.len() == 1 && is_rule(lines[0]) {
            return Ok(());
        } else if lines.len() == 1 || lines.len().is_multiple_of(2) {
            let end = Place::new(self.start + lines.len() as u64, "", 0);
            return Err(Complaint::Expected("a row of cells, and a row of posts under it").at(end));
        }
        match self.numbers.take() {
            Some((place, false)) => Err(Complaint::Cropped.at(place)),
            numbers => deliver(
                Lattice { start: self.start, lines: &lines, is_numbered: numbers.is_some() },
                context,
            ),
        }
    }
}

impl Pictures {
    fn hold(&mut self, text: &str, number: u64) -> Result<(), ReadError> {
        /// Enough for the samples of a board that one command draws, with no word between them.
        const MOST_LINES: usize = 1 << 16;
        if self.count == 0 {
            self.start = number;
        }
        self.count += 1;
        self.text.extend([text, "\n"]);
        if self.count > MOST_LINES {
            Err(Complaint::Size.at(Place::new(number, text, 0)))
        } else {
            Ok(())
        }
    }

    fn take_outside(
        &mut self,
        text: &str,
        number: u64,
        context: &mut Context,
    ) -> Result<(), ReadError> {
        let fault = |cause: Complaint, offset| Err(cause.at(Place::new(number, text, offset)));
        if is_posts(text) {
            return self.hold(text, number);
        } else if let Some((place, _)) = self.numbers.take() {
            return Err(Complaint::Expected("a picture under these numbers").at(place));
        } else if let Some(is_whole) = numbers_columns(text) {
            self.numbers = Some((Place::new(number, text, 0), is_whole));
        } else if row::is_empty(text) || is_rule(text) && self.prose == Prose::Gap {
            self.prose = Prose::Gap;
        } else if title::comment(text).is_some() {
            context.preamble.retitle(Some(text));
        } else if let Err((cause, offset)) = signature::refuse_other(text, |_| false) {
            return fault(cause, offset);
        } else if let (Some(prose), Prose::Verdict | Prose::Title) =
            (Prose::after(text), self.prose)
        {
            self.prose = prose;
            context.preamble.retitle(None);
        } else if !title::is_title(text) {
            return fault(
                Complaint::Expected(
                    "a picture's row of posts. If this is a title, start it with `#`",
                ),
                0,
            );
        } else if matches!(self.prose, Prose::Gap | Prose::Title) {
            self.prose = Prose::Title;
            context.preamble.retitle(Some(text));
        }
        Ok(())
    }
}

impl Prose {
    /// If the line is empty, or a figure as our commands print one: `16`, `-1`, `424..426`, or a row
    /// of a table.
    fn after(line: &str) -> Option<Prose> {
        let digits = line.strip_prefix('-').unwrap_or(line).trim_end();
        let is_figure = digits.starts_with(|c: char| c.is_ascii_digit())
            && digits.chars().all(|c| c.is_ascii_digit() || ".\t".contains(c));
        match is_figure {
            true if digits.contains('\t') => Some(Prose::Verdict),
            true => Some(Prose::Figure),
            false => row::is_empty(line).then_some(Prose::Gap),
        }
    }
}

/// Whether a line is the next row of posts of a picture, though an empty line is above it.
fn continues(posts: &str, empty: &str, line: &str) -> bool {
    let extent = |line: &str| line.trim_end().chars().count();
    let is_solid = |line: &str| !line.trim().contains(' ');
    let is_break = is_rule(line) && !posts.contains('*');
    // As `write` keeps a row, and not a space at the end of every line.
    let is_kept = empty == " " && !posts.ends_with(' ');
    is_posts(line)
        && !is_break
        && extent(posts) == extent(line)
        && (is_kept || !(is_solid(posts) && is_solid(line)))
}

/// An empty line may be a row with nothing in it, or the gap between two pictures. It is a gap if
/// such lines cut the whole into equal parts that each have a closed loop.
fn deliver(whole: Lattice, context: &mut Context) -> Result<(), ReadError> {
    let Lattice { start, lines, is_numbered } = whole;
    let total = lines.len() + 1;
    let is_cut = |&step: &usize| {
        total % step == 0 && (step - 1..lines.len()).step_by(step).all(|gap| lines[gap].is_empty())
    };
    let parts = |step: usize| {
        let part = move |first: usize| Lattice {
            start: start + first as u64,
            lines: &lines[first..first + step - 1],
            is_numbered,
        };
        (0..total).step_by(step).map(part)
    };
    let blanks = context.blanks.clone();
    let mut steps = (4..total).step_by(2).filter(is_cut);
    if let Some(step) = steps.clone().find(|&step| {
        parts(step).all(|part| part.read(&blanks).is_ok_and(|it| is_closed(&it.marks)))
    }) {
        return parts(step).try_for_each(|part| context.deliver(part.read(&blanks)?));
    }
    // No loop crosses an empty line, so closed walls on both sides of one are suspect too.
    let entry = whole.read(&blanks)?;
    let walls = || entry.marks.iter().filter(|&(_, mark)| mark == Mark::Wall);
    let line_of = |found: Option<(Wall, Mark)>| found.map_or(0, |(wall, _)| 2 * wall.ends()[0].row);
    let mut walled = line_of(walls().next())..line_of(walls().last());
    let between_walls =
        walled.find(|&index| lines[index].is_empty()).filter(|_| is_closed(&entry.marks));
    if let Some(gap) = between_walls.or(steps.find(|&step| step > 4).map(|step| step - 1)) {
        context.warn(Complaint::EmptyRowOrGap, Place::new(start + gap as u64, "", 0));
    }
    context.deliver(entry)
}

/// Whether some walls are drawn, and none has a loose end.
fn is_closed(marks: &Marks) -> bool {
    let mut walls = marks.iter().filter(|&(_, mark)| mark == Mark::Wall).peekable();
    let (any, mut loose) = (walls.peek().is_some(), BTreeSet::new());
    for post in walls.flat_map(|(wall, _)| wall.ends()) {
        if !loose.remove(&post) {
            loose.insert(post);
        }
    }
    any && loose.is_empty()
}

/// In ASCII. A row with nothing in it keeps a space, so that it cannot pass for a gap.
pub(super) fn write(board: &Board, marks: &Marks, out: &mut String) {
    let picture = TextPicture::new(board).with_marks(marks).ascii(true).to_string();
    out.extend(picture.lines().flat_map(|line| [if line.is_empty() { " " } else { line }, "\n"]));
    *out += "\n\n";
}
