//! Steps as sentences and pictures, on a board whose marks grow from step to step.

use std::io::{self, Write};

use zombie_fences::draw::{Highlight, TextPicture};
use zombie_fences::format::Entry;
use zombie_fences::{Marks, Places, Step};

use crate::batch::Sheet;
use crate::options::Look;

pub struct Lesson<'a> {
    pub entry: &'a Entry,
    pub look: Look,
    pub marks: Marks,
    /// The cells that a picture shows round what it is about.
    pub margin: usize,
}

impl Lesson<'_> {
    /// Makes a step's marks.
    pub fn take(&mut self, step: &Step) {
        step.marks().for_each(|(wall, mark)| self.marks.set(wall, Some(mark)));
    }

    /// Draws a step that has been taken, under its chain if it has one.
    pub fn show(&self, step: &Step, out: &mut Sheet) -> io::Result<()> {
        let Some((contradiction, links)) = step.chain.split_last() else {
            let effect = step.conclusions();
            let picture = self.picture(&self.marks).highlight(&step.premises, Highlight::Cause);
            return write!(out, "{}", picture.highlight(&effect, Highlight::Effect));
        };
        write_chain(step, 1, out)?;
        // The picture is of what would be, so it has the supposition and not the conclusion.
        let mut marks = self.marks.clone();
        links.iter().flat_map(Step::marks).for_each(|(wall, mark)| marks.set(wall, Some(mark)));
        let would_follow =
            Places::new().walls(links.iter().flat_map(Step::marks).map(|(wall, _)| wall));
        let Places { cells, posts, .. } = contradiction.premises.clone();
        let broken = Places::new().cells(cells).posts(posts);
        let picture = self.picture(&marks).highlight(&step.premises, Highlight::Cause);
        let picture = picture.highlight(&would_follow, Highlight::Effect);
        write!(out, "What would follow:\n{}", picture.highlight(&broken, Highlight::Fault))
    }

    pub fn picture<'a>(&'a self, marks: &'a Marks) -> TextPicture<'a> {
        let picture = self.look.picture(self.entry).caption(None).with_marks(marks);
        picture.numbered(true).cropped(self.margin)
    }
}

/// The supposition is left out, since the step's own text has it.
fn write_chain(step: &Step, depth: usize, out: &mut Sheet) -> io::Result<()> {
    step.chain.iter().skip(1).try_for_each(|link| {
        writeln!(out, "{:indent$}- {link}", "", indent = 2 * depth)?;
        write_chain(link, depth + 1, out)
    })
}
