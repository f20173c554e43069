//! Steps as a series of pictures, each with its words, on a board whose marks grow as it goes.
//!
//! A [`Lesson`] is cut into slides. For a terminal it prints them. For a screen or a printer, `stage`
//! draws the board of a slide, `panel` sets the words beside that, and `walkthrough` fills pages.

mod panel;
mod slide;
mod stage;
mod tags;
mod walkthrough;

use std::fmt::Write;

pub use walkthrough::Walkthrough;

use super::chart::Chart;
use super::text::{self, TextPicture};
use crate::board::{BoardRef, Marks, on_either};
use crate::deduce::{Fault, Step, glance};
use crate::harmless::harmless;
pub(super) use slide::{Slide, Subject};
pub(super) use stage::Stage;

/// What a hint or an explanation has to show on one board.
///
/// ```
/// use zombie_fences::{Board, Marks, draw::Lesson};
/// let (board, marks) = (Board::parse("3-\n--")?, Marks::new());
/// let hint = board.query().hint();
/// let text = Lesson::new(&board, &marks).steps(hint.steps()).to_text();
/// assert!(text.starts_with("corner: The 3 at row 1, column 1") && text.contains("┃(3)"));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Lesson<'a> {
    board: BoardRef<'a>,
    marks: &'a Marks,
    steps: &'a [Step],
    faults: &'a [Fault],
    caption: Option<&'a str>,
    advice: &'a str,
    color: bool,
    ascii: bool,
}

impl<'a> Lesson<'a> {
    /// A board, with the marks that it has before the first step.
    pub fn new(board: impl Into<BoardRef<'a>>, marks: &'a Marks) -> Lesson<'a> {
        let (board, advice) = (board.into(), text::ADVICE);
        Lesson {
            board,
            marks,
            steps: &[],
            faults: &[],
            caption: None,
            advice,
            color: false,
            ascii: false,
        }
    }

    /// Shows these steps in turn. A run of routine ones shares a picture.
    pub fn steps(self, steps: &'a [Step]) -> Lesson<'a> {
        Lesson { steps, ..self }
    }

    /// Shows these faults of the marks, if there is no step.
    pub fn faults(self, faults: &'a [Fault]) -> Lesson<'a> {
        Lesson { faults, ..self }
    }

    /// Heads it. The caption may hold any character; control characters are shown as escapes.
    pub fn caption(self, caption: Option<&'a str>) -> Lesson<'a> {
        Lesson { caption, ..self }
    }

    /// Says how to get a picture. The text of a map, which has none, ends with this line.
    #[doc(hidden)]
    pub fn advice(self, advice: &'a str) -> Lesson<'a> {
        Lesson { advice, ..self }
    }

    /// Whether its text has ANSI colours.
    pub fn color(self, color: bool) -> Lesson<'a> {
        Lesson { color, ..self }
    }

    /// Whether its text draws with ASCII alone.
    pub fn ascii(self, ascii: bool) -> Lesson<'a> {
        Lesson { ascii, ..self }
    }

    /// All of it for a terminal, in [`TextPicture`]s.
    pub fn to_text(&self) -> String {
        let mut text = self.caption.map(|it| harmless(it) + "\n").unwrap_or_default();
        self.for_each_slide(|slide| self.write(slide, &mut text).expect("a String takes all"));
        if matches!(self.board, BoardRef::Map(_)) && !self.advice.is_empty() {
            text += &(harmless(self.advice) + "\n");
        }
        text
    }

    fn write(&self, slide: Slide, out: &mut String) -> std::fmt::Result {
        let picture = TextPicture::of(self.board).advice("").color(self.color).ascii(self.ascii);
        let picture = picture.numbered(true).cropped(slide.margin());
        let number = slide.number.map(|number| format!("{number}. ")).unwrap_or_default();
        match slide.subject {
            Subject::Step(step) => {
                writeln!(out, "{number}{}: {}", step.technique, harmless(&step.text))?;
                write!(out, "{}", picture.with_marks(slide.marks).with_step(step))
            }
            Subject::Faults(faults) => {
                writeln!(out, "wrong: mend this before you go on.")?;
                faults.iter().try_for_each(|fault| writeln!(out, "  - {fault}"))?;
                write!(out, "{}", picture.with_marks(slide.marks).with_faults(faults))
            }
            Subject::Solution(fence) => {
                write!(out, "The solution:\n{}", picture.with_loop(Some(fence)))
            }
            Subject::Position => write!(out, "{}", picture.with_marks(slide.marks)),
        }
    }

    /// There is one at least. Several that finish the loop are followed by the solution.
    fn for_each_slide(&self, mut show: impl FnMut(Slide)) {
        let (board, chart, mut marks) =
            (self.board, Chart::of(self.board).roomy(), self.marks.clone());
        let is_plain = |step: &Step| step.technique.is_routine() && step.given.is_empty();
        let runs = Vec::from_iter(self.steps.chunk_by(|a, b| is_plain(a) && is_plain(b)));
        if runs.is_empty() {
            let subject = if self.faults.is_empty() {
                Subject::Position
            } else {
                Subject::Faults(self.faults)
            };
            return show(Slide { chart, marks: &marks, number: None, subject });
        }
        for (number, run) in (1..).zip(&runs) {
            let step = if let [only] = run { only } else { &Step::summing_up(run) };
            let number = (runs.len() > 1).then_some(number);
            show(Slide { chart, marks: &marks, number, subject: Subject::Step(step) });
            let made = step.marks().filter(|&(wall, _)| board.has_wall(wall));
            made.for_each(|(wall, mark)| marks.set(wall, Some(mark)));
        }
        let on_board = || marks.iter().filter(|&(wall, _)| board.has_wall(wall)).collect();
        if runs.len() > 1
            && let Some(fence) = &on_either!(board, |it| glance(it, &on_board())).solution
        {
            show(Slide { chart, marks: &marks, number: None, subject: Subject::Solution(fence) });
        }
    }
}
