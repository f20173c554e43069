//! An explanation as a terminal shows it: sentences, with a picture now and then.

use std::io::{self, Write};

use zombie_fences::draw::{Highlight, TextPicture};
use zombie_fences::{AnyBoard, Grade, Marks, Places, Step};

use super::ADVICE;
use crate::batch::Sheet;
use crate::input::Entry;
use crate::options::Look;

/// Easy passages share a picture, so many at a time.
const EASY_PASSAGES: usize = 5;

/// A board whose marks grow from step to step.
pub struct Position<'a> {
    pub entry: &'a Entry,
    pub look: Look,
    pub marks: Marks,
}

impl Position<'_> {
    pub fn take(&mut self, step: &Step) {
        step.marks().for_each(|(wall, mark)| self.marks.set(wall, Some(mark)));
    }

    /// Draws a step that is yet to be taken.
    pub fn show(&self, step: &Step, out: &mut Sheet) -> io::Result<()> {
        write!(out, "{}", self.picture(&self.marks).with_step(step))
    }

    pub fn picture<'a>(&'a self, marks: &'a Marks) -> TextPicture<'a> {
        self.look
            .picture(self.entry)
            .caption(None)
            .with_marks(marks)
            .numbered(true)
            .cropped(1)
            .advice("")
    }

    /// A map has no picture here, but only a key to each step's letters.
    pub fn is_map(&self) -> bool {
        matches!(self.entry.board, AnyBoard::Map(_))
    }

    pub fn advise(&self, out: &mut Sheet) -> io::Result<()> {
        if self.is_map() { writeln!(out, "{ADVICE}") } else { Ok(()) }
    }
}

/// Tells steps in passages: an idea has a sentence, and the routine after it a line. A picture
/// follows each idea that is more than easy, and each handful of easy ones.
pub struct Story<'a> {
    pub position: Position<'a>,
    passages: usize,
    /// Whether the passage in hand has an idea, and the walls and crosses of its routine.
    has_idea: bool,
    routine: [usize; 2],
    /// Since the last picture.
    unshown: Places,
    easy_passages: usize,
}

impl<'a> Story<'a> {
    pub fn new(position: Position<'a>) -> Story<'a> {
        let unshown = Places::new();
        Story { position, passages: 0, has_idea: false, routine: [0; 2], unshown, easy_passages: 0 }
    }

    pub fn tell(&mut self, step: &Step, out: &mut Sheet) -> io::Result<()> {
        if step.technique.is_routine() {
            self.passages = self.passages.max(1);
            self.routine[0] += step.walls.len();
            self.routine[1] += step.crosses.len();
        } else {
            self.end_passage(out)?;
            (self.passages, self.has_idea) = (self.passages + 1, true);
            self.easy_passages += 1;
            writeln!(out, "{}. {}: {step}", self.passages, step.technique)?;
        }
        self.unshown.walls.extend(step.marks().map(|(wall, _)| wall));
        let needs_a_key = self.position.is_map() && !step.technique.is_routine();
        if step.technique.grade() > Grade::Easy || needs_a_key {
            self.position.show(step, out)?;
            (self.unshown, self.easy_passages) = (Places::new(), 0);
        }
        self.position.take(step);
        Ok(())
    }

    pub fn end_passage(&mut self, out: &mut Sheet) -> io::Result<()> {
        if self.routine != [0; 2] {
            let opening = if self.has_idea { "   Then" } else { "1. To begin," };
            let marks = Step::tally(std::mem::take(&mut self.routine));
            writeln!(out, "{opening} counting at clues and posts gives {marks}.")?;
        }
        if self.easy_passages == EASY_PASSAGES {
            let picture = self.position.picture(&self.position.marks);
            write!(out, "{}", picture.highlight(&self.unshown, Highlight::Effect))?;
            (self.unshown, self.easy_passages) = (Places::new(), 0);
        }
        Ok(())
    }
}
