//! Lessons on pages of paper, or all on one sheet.

use std::iter;

use super::Lesson;
use super::panel::Panel;
use crate::draw::leaf::{self, Heading};
use crate::draw::page::Page;
use crate::draw::shape::{Size, point};
use crate::draw::trim::Trim;
use crate::draw::words::{self, Word, Words};
use crate::draw::wrap::printable;
use crate::harmless::harmless;

/// Between panels, and round a sheet.
const GAP: f32 = 16.0;
/// The width of a panel where no paper sets it.
const SHEET_PANEL: f32 = 620.0;

/// One [`Lesson`] or several, for a screen or a printer: each picture has its words beside it.
///
/// ```
/// use zombie_fences::draw::{Lesson, Paper, Walkthrough};
/// use zombie_fences::{Board, Marks};
/// let (board, marks) = (Board::parse("33-\n2--\n--3")?, Marks::new());
/// let explanation = board.query().explain();
/// let walkthrough = Walkthrough::new([Lesson::new(&board, &marks).steps(explanation.steps())]);
/// assert!(walkthrough.sheet().to_svg().contains(">1. adjacent-threes</text>"));
/// assert!(walkthrough.pages(Paper::A4).count() > 0);
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Walkthrough<'a> {
    lessons: Vec<Lesson<'a>>,
    title: Option<&'a str>,
    words: &'a Words,
}

impl<'a> Walkthrough<'a> {
    /// These lessons, one after another.
    pub fn new(lessons: impl IntoIterator<Item = Lesson<'a>>) -> Walkthrough<'a> {
        Walkthrough { lessons: lessons.into_iter().collect(), title: None, words: &words::DEFAULT }
    }

    /// Heads it with this. It may hold any character.
    pub fn title(self, title: Option<&'a str>) -> Walkthrough<'a> {
        Walkthrough { title, ..self }
    }

    /// Chooses the fixed words of its pages and its sheet. A step's sentences are its own.
    pub fn words(self, words: &'a Words) -> Walkthrough<'a> {
        Walkthrough { words, ..self }
    }

    /// Its title, and the [text](Lesson::to_text) of each lesson, with blank lines between.
    pub fn to_text(&self) -> String {
        let title = self.title.map(|title| harmless(title) + "\n");
        Vec::from_iter(title.into_iter().chain(self.lessons.iter().map(Lesson::to_text))).join("\n")
    }

    /// All of it on one page, as large as it needs to be. A long one has several panels in a row.
    pub fn sheet(&self) -> Page {
        /// So many panels stand in one column, and more in about this proportion.
        const TALL: usize = 12;
        let panels = self.panels(Size { width: SHEET_PANEL, height: f32::INFINITY });
        let cols = panels.len().div_ceil(TALL).isqrt().max(1);
        let width = cols as f32 * (SHEET_PANEL + GAP) - GAP;
        let mut page = Page::new(Size::default(), printable(&self.name()));
        let start = point(GAP, GAP);
        let heading = self.title.map(|title| Heading::new(title, width, 1.0));
        let mut top = heading.map_or(start, |heading| heading.draw(&mut page, start)).y;
        let mut panels = panels.into_iter().peekable();
        while let Some(first) = panels.next() {
            // A caption has a row to itself.
            let more = if first.has_board() { cols - 1 } else { 0 };
            let others = iter::from_fn(|| panels.next_if(Panel::has_board)).take(more);
            let row = Vec::from_iter(iter::once(first).chain(others));
            let height = row.iter().map(Panel::height).fold(0.0, f32::max);
            for (col, panel) in row.into_iter().enumerate() {
                panel.draw(&mut page, point(GAP + col as f32 * (SHEET_PANEL + GAP), top));
            }
            top += height + GAP;
        }
        page.size = Size { width: width + 2.0 * GAP, height: top.ceil() };
        page.on_paper()
    }

    /// Its pages, numbered.
    pub fn pages(&self, trim: impl Into<Trim>) -> impl Iterator<Item = Page> {
        let trim = trim.into();
        let heading = Heading::on(trim, &self.name());
        let body = heading.body(trim);
        let mut panels = self.panels(body).into_iter();
        (1..).map_while(move |number| {
            panels.as_slice().first()?;
            let mut page = leaf::blank(trim, number, &self.name(), self.words);
            let (corner, mut top) = (heading.clone().draw(&mut page, trim.corner(number)), 0.0);
            // A caption stays with the picture under it.
            let need = |panels: &[Panel]| match panels {
                [caption, next, ..] if caption.is_caption() => {
                    caption.height() + GAP + next.height()
                }
                _ => panels.first().map_or(f32::INFINITY, Panel::height),
            };
            while (top == 0.0 || top + need(panels.as_slice()) <= body.height)
                && let Some(panel) = panels.next()
            {
                let height = panel.height();
                panel.draw(&mut page, corner + point(0.0, top));
                top += height + GAP;
            }
            leaf::foot(&mut page, trim, "", number, number == 1 && panels.as_slice().is_empty());
            Some(page)
        })
    }

    fn name(&self) -> String {
        self.title.map_or_else(|| self.words.get(Word::StepsTitle), str::to_owned)
    }

    fn panels(&self, room: Size) -> Vec<Panel> {
        let mut panels = Vec::new();
        for (number, lesson) in (1..).zip(&self.lessons) {
            let numbered = (self.lessons.len() > 1)
                .then(|| self.words.fill(Word::Board, &[("number", &number)]));
            let caption = lesson.caption.or(numbered.as_deref());
            panels.extend(caption.map(|caption| Panel::heading(caption, room.width)));
            lesson.for_each_slide(|slide| panels.extend(Panel::of(slide, room, self.words)));
        }
        panels
    }
}
