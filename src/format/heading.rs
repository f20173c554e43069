//! The lines above a board of `icpc`, `sized` or `grid`, until the board claims them.
//!
//! `xxx` and `* * *` read two ways. Such a line is a title, until a board with no header turns out
//! to start right under it with a row as wide: then it was that board's first row.

use std::mem;

use super::blanks::{Blanks, Spelled};
use super::error::Place;
use super::title;
use crate::board::Board;

/// What a line between boards is, unless it is a header or a `#` line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Title,
    /// A title, or a row of so many blanks.
    Either(usize),
    Row,
}

impl Standing {
    pub fn of(line: &Spelled, blanks: &Blanks) -> Standing {
        let is_sign = |c: char| !c.is_alphabetic() || matches!(c, 'x' | 'X');
        match line.shape() {
            _ if !title::is_title(line.written) => Standing::Row,
            None => Standing::Title,
            Some(_) if blanks.own.as_ref().is_some_and(|own| line.written.contains(own)) => {
                Standing::Row
            }
            Some(shape) if shape.width > 1 && !line.written.chars().all(is_sign) => Standing::Row,
            Some(shape) => Standing::Either(shape.width),
        }
    }
}

/// A line's number and text.
pub(super) type Kept = (u64, String);

#[derive(Default)]
pub(super) struct Heading {
    title: Option<String>,
    /// The last title that has no `#`, as written.
    pub bare: Option<(Place, String)>,
    /// The last line, whatever it was.
    last: Option<Kept>,
    /// The last lines, if they read two ways, are adjacent and have one width; and what `bare` was
    /// before them.
    run: Vec<Kept>,
    run_width: usize,
    bare_before_run: Option<(Place, String)>,
}

impl Heading {
    pub fn take_comment(&mut self, line: &Spelled, comment: &str) {
        self.end_run();
        title::update(&mut self.title, comment);
        self.take_line(line);
    }

    pub fn take_title(&mut self, line: &Spelled, standing: Standing) {
        if let Standing::Either(width) = standing {
            if !self.run_leads_to(line.number, width) {
                self.end_run();
                (self.run_width, self.bare_before_run) = (width, self.bare.take());
            }
            // One row more than a board can have will do for its error.
            self.run.truncate(Board::MAX_SIDE);
            self.run.push((line.number, line.written.to_owned()));
        } else {
            self.end_run();
            title::update(&mut self.title, title::tidy(line.written));
        }
        self.bare = Some((line.start(), line.written.to_owned()));
        self.take_line(line);
    }

    pub fn take_line(&mut self, line: &Spelled) {
        self.last = Some((line.number, line.written.to_owned()));
    }

    /// The line right above this one.
    pub fn above(&mut self, number: u64) -> Option<Kept> {
        self.last.take().filter(|(last, _)| last + 1 == number)
    }

    /// The rows of blanks that stand right above a row of this width.
    pub fn rows_above(&mut self, number: u64, width: usize) -> Vec<Kept> {
        if self.run_leads_to(number, width) { self.last_rows() } else { Vec::new() }
    }

    /// The last lines, as rows of blanks, if they can be.
    pub fn last_rows(&mut self) -> Vec<Kept> {
        if !self.run.is_empty() {
            self.bare = self.bare_before_run.take();
        }
        mem::take(&mut self.run)
    }

    /// The title of the board below.
    #[inline]
    pub fn claim(&mut self) -> Option<String> {
        if !self.run.is_empty() {
            self.end_run();
        }
        self.title.take()
    }

    fn run_leads_to(&self, number: u64, width: usize) -> bool {
        self.run.last().is_some_and(|(last, _)| last + 1 == number) && self.run_width == width
    }

    fn end_run(&mut self) {
        for (_, text) in self.run.drain(..) {
            title::update(&mut self.title, title::tidy(&text));
        }
    }
}
