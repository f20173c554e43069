//! A picture for the terminal. A cell is four characters wide and two high, which looks square.
//!
//! Whatever stands out does so by its shape as well as its colour, so that it shows in a file too.
//!
//! ```text
//! ┌───┐ × ·      walls and a cross
//! ┃[1]│          a fault: a clue and a wall
//! ╹   ○═══╴      a cause: a post and a wall
//! ```

mod canvas;
mod glyphs;
mod lines;
mod pen;
mod reasons;
mod steps;
mod unseen;

use std::collections::BTreeSet;
use std::fmt;

use canvas::{Canvas, Tone};
use glyphs::{ASCII, BOX_DRAWING, Glyphs};
use lines::Lines;
use pen::{BOLD, FAINT, HEAT, PLAIN, Pen};

pub(super) use unseen::ADVICE;

use super::chart::Chart;
use super::frame::{self, Frame};
use super::heat::{self, Heat};
use super::scene::Scene;
use crate::board::{Board, BoardRef, Loop, Mark, Marks, Wall};
use crate::count::Census;
use crate::deduce::{Fault, Places, Step};
use crate::harmless::harmless;
use crate::why::Reason;

/// A board drawn in characters, each line ending in a line break.
///
/// ```
/// use zombie_fences::{Board, draw::TextPicture};
/// let board = Board::parse("33\n--")?;
/// let answer = board.longest();
/// assert_eq!(TextPicture::new(&board).with_loop(answer.best()).to_string(), "\
/// ┌───────┐
/// │ 3   3 │
/// └───────┘
///
/// ·   ·   ·
/// ");
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct TextPicture<'a> {
    board: BoardRef<'a>,
    fence: Option<&'a Loop>,
    other: Option<&'a Loop>,
    marks: Option<&'a Marks>,
    heat: Option<&'a Census>,
    /// By [`Highlight`].
    highlights: [Option<&'a Places>; 3],
    reasons: &'a [Reason],
    step: Option<&'a Step>,
    faults: &'a [Fault],
    caption: Option<&'a str>,
    advice: &'a str,
    is_numbered: bool,
    /// What is shown round the highlights, if not all.
    margin: Option<usize>,
    color: bool,
    ascii: bool,
}

/// Why some places stand out. Where they overlap, a later variant wins.
///
/// ```
/// use zombie_fences::draw::{Highlight, TextPicture};
/// use zombie_fences::{Board, Cell, Mark, Marks, Places};
/// let (board, cell) = (Board::parse("1x1\n0")?, Cell::new(0, 0));
/// let marks = Marks::from_iter(cell.walls().map(|wall| (wall, Mark::Cross)));
/// let (cause, effect) = (Places::new().cells([cell]), Places::new().walls(cell.walls()));
/// let picture = TextPicture::new(&board).with_marks(&marks).ascii(true);
/// let picture = picture.highlight(&cause, Highlight::Cause).highlight(&effect, Highlight::Effect);
/// assert_eq!(picture.to_string(), ". X .\nX(0)X\n. X .\n");
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// What a deduction starts from: cyan, with double lines.
    Cause,
    /// What follows from it: magenta, with heavy lines.
    Effect,
    /// What is wrong: red, with heavy lines.
    Fault,
}

impl<'a> TextPicture<'a> {
    /// The clues and the posts, in box drawing and without colour.
    pub fn new(board: &'a Board) -> TextPicture<'a> {
        TextPicture::of(board)
    }

    /// The same, for a board of either kind. Characters cannot show a [`Map`](crate::Map), so of that
    /// it prints only the words: its caption, a step's grounds, what their letters stand for, the
    /// loop's posts, the reasons, and last a line on how to get a picture.
    pub fn of(board: impl Into<BoardRef<'a>>) -> TextPicture<'a> {
        TextPicture {
            board: board.into(),
            faults: &[],
            advice: ADVICE,
            fence: None,
            other: None,
            marks: None,
            heat: None,
            highlights: [None; 3],
            reasons: &[],
            step: None,
            caption: None,
            is_numbered: false,
            margin: None,
            color: false,
            ascii: false,
        }
    }

    /// Draws a loop of the board, if there is one.
    pub fn with_loop(self, fence: Option<&'a Loop>) -> TextPicture<'a> {
        TextPicture { fence, ..self }
    }

    /// Makes those walls of the loop stand out that `other` does not have.
    pub fn compared_with(self, other: &'a Loop) -> TextPicture<'a> {
        TextPicture { other: Some(other), ..self }
    }

    /// Draws a player's walls and crosses, as far as they are on the board.
    pub fn with_marks(self, marks: &'a Marks) -> TextPicture<'a> {
        TextPicture { marks: Some(marks), ..self }
    }

    /// Draws a heat map with its key, if the census is by wall: a line for a wall of every loop, and
    /// a shade for one of only some.
    pub fn with_heat(self, census: &'a Census) -> TextPicture<'a> {
        TextPicture { heat: Some(census), ..self }
    }

    /// Draws reasons of a [`Why`](crate::Why): its letter on each post of a group, a cross on their
    /// other posts, brackets round the clues to blame, and their sentences below. They count as
    /// highlighted.
    pub fn with_reasons(self, reasons: &'a [Reason]) -> TextPicture<'a> {
        TextPicture { reasons, ..self }
    }

    /// Draws a step from the marks: its causes and effects, its shades, and the number of each link.
    /// The sentences of its links, and of what it takes as given, stand above. It counts as
    /// highlighted.
    pub fn with_step(self, step: &'a Step) -> TextPicture<'a> {
        TextPicture { step: Some(step), ..self }
    }

    /// Makes these the places that stand out for this reason. A wall with no mark shows as `?`.
    pub fn highlight(mut self, places: &'a Places, highlight: Highlight) -> TextPicture<'a> {
        self.highlights[highlight as usize] = Some(places);
        self
    }

    /// Puts a caption above it, with any control characters escaped.
    pub fn caption(self, caption: Option<&'a str>) -> TextPicture<'a> {
        TextPicture { caption, ..self }
    }

    /// Whether to number its rows and columns of cells, from 1.
    pub fn numbered(self, is_numbered: bool) -> TextPicture<'a> {
        TextPicture { is_numbered, ..self }
    }

    /// Shows only what is highlighted, if anything is, and `margin` cells round that.
    pub fn cropped(self, margin: usize) -> TextPicture<'a> {
        TextPicture { margin: Some(margin), ..self }
    }

    /// Whether to colour it with ANSI escapes.
    pub fn color(self, color: bool) -> TextPicture<'a> {
        TextPicture { color, ..self }
    }

    /// Shows where these faults are.
    pub fn with_faults(self, faults: &'a [Fault]) -> TextPicture<'a> {
        TextPicture { faults, ..self }
    }

    /// Says how to get a picture of a map. Squares do not print it.
    #[doc(hidden)]
    pub fn advice(self, advice: &'a str) -> TextPicture<'a> {
        TextPicture { advice, ..self }
    }

    /// Whether to draw with ASCII alone.
    pub fn ascii(self, ascii: bool) -> TextPicture<'a> {
        TextPicture { ascii, ..self }
    }

    fn canvas(&self, board: &'a Board, scene: &Scene) -> Canvas<'a> {
        let mut canvas = Canvas::new(board);
        let walls = |fence: Option<&'a Loop>| fence.into_iter().flat_map(Loop::walls);
        let marks = self.marks.into_iter().flat_map(Marks::iter);
        for (wall, mark) in marks.chain(walls(self.fence).map(|wall| (wall, Mark::Wall))) {
            canvas.edit_wall(wall, |stroke| stroke.mark = Some(mark));
        }
        for (wall, heat) in heat::walls(self.heat, HEAT.len() as u8) {
            canvas.edit_wall(wall, |stroke| match heat {
                Heat::Some(band) => stroke.band = Some(band),
                Heat::All => stroke.mark = Some(Mark::Wall),
            });
        }
        if let Some(other) = self.other {
            let shared: BTreeSet<Wall> = other.walls().collect();
            let unshared = walls(self.fence).filter(|wall| !shared.contains(wall));
            canvas.paint(&Places::new().walls(unshared), Tone::Effect);
        }
        reasons::paint(&mut canvas, self.reasons);
        steps::paint(&mut canvas, scene, self.glyphs());
        for (places, tone) in
            self.highlights.into_iter().zip([Tone::Cause, Tone::Effect, Tone::Fault])
        {
            places.into_iter().for_each(|places| canvas.paint(places, tone));
        }
        canvas
    }

    fn glyphs(&self) -> &'static Glyphs {
        if self.ascii { &ASCII } else { &BOX_DRAWING }
    }

    fn frame(&self, board: &Board, scene: &Scene) -> Frame {
        let highlights = self.highlights.into_iter().flatten().chain(scene.places());
        let highlights = highlights.chain(self.reasons.iter().map(|reason| &reason.places));
        let cropped = self.margin.and_then(|it| frame::around(Chart::of(board), highlights, it));
        cropped.map_or(Frame::whole(board), Frame::from)
    }

    fn write_for_map(&self, pen: &mut Pen, scene: &Scene) -> fmt::Result {
        unseen::write_labels(pen, scene.labels.iter().copied())?;
        self.fence.map_or(Ok(()), |fence| unseen::write_loop(pen, fence))?;
        reasons::write_places(pen, self.reasons)?;
        if !self.advice.is_empty() {
            pen.write(&harmless(self.advice), FAINT)?;
            pen.end_line()?;
        }
        Ok(())
    }
}

impl fmt::Display for TextPicture<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pen = Pen::new(out, self.color);
        if let Some(caption) = self.caption {
            pen.write(&harmless(caption), BOLD)?;
            pen.end_line()?;
        }
        if let Some(step) = self.step {
            steps::write_grounds(&mut pen, step, self.glyphs())?;
        }
        let scene = self.step.map_or_else(|| Scene::of_faults(self.faults), Scene::of);
        let BoardRef::Squares(board) = self.board else {
            return self.write_for_map(&mut pen, &scene);
        };
        if scene.is_supposed {
            pen.write("What would follow:", PLAIN)?;
            pen.end_line()?;
        }
        let (canvas, frame) = (self.canvas(board, &scene), self.frame(board, &scene));
        let (glyphs, is_numbered, ascii) = (self.glyphs(), self.is_numbered, self.ascii);
        Lines { canvas, frame, glyphs, is_numbered, ascii }.write(&mut pen)?;
        steps::write_key(&mut pen, &scene, glyphs)?;
        reasons::write_key(&mut pen, self.reasons, glyphs)?;
        self.heat.and_then(Census::by_wall).map_or(Ok(()), |_| lines::key_to_heat(&mut pen, glyphs))
    }
}
