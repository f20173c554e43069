//! Numbered boards on pages of paper, with their solutions at the back.

use std::iter;
use std::num::NonZeroUsize;

use super::ink::Ink;
use super::page::Page;
use super::picture::Picture;
use super::shape::{Point, Shape, Size, point};
use super::slots::Packing;
use super::style::{Align, Style};
use super::tile::{Numbered, numbered};
use super::wrap::{Wrapped, printable};

const MILLIMETRE: f32 = 72.0 / 25.4;
pub(super) const MARGIN: f32 = 15.0 * MILLIMETRE;
pub(super) const FOOT: f32 = 20.0;
const RULES: &str = "Join neighbouring dots into a single loop that never crosses or touches itself. \
    A number tells how many sides of its cell are on the loop.";

/// A size of paper, upright.
///
/// ```
/// use zombie_fences::Board;
/// use zombie_fences::draw::{Book, Paper, Picture};
/// let board = Board::blank(5, 5)?;
/// let book = Book::new([Picture::new(&board)]).paper(Paper::Letter);
/// assert!(book.pages().all(|page| page.width() == 8.5 * 72.0));
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> Size {
        match self {
            Paper::A4 => Size { width: 210.0 * MILLIMETRE, height: 297.0 * MILLIMETRE },
            Paper::Letter => Size { width: 612.0, height: 792.0 },
        }
    }
}

/// Puzzles, numbered from 1, and perhaps their solutions.
///
/// ```
/// use std::num::NonZeroUsize;
/// use zombie_fences::Board;
/// use zombie_fences::draw::{Book, Picture};
/// let board = Board::parse("33\n--")?;
/// let answer = board.solve();
/// let puzzles = [Picture::new(&board).caption(Some("easy")); 3];
/// let book = Book::new(puzzles)
///     .solutions(puzzles.map(|puzzle| puzzle.with_loop(answer.first())))
///     .title(Some("Sunday loops"))
///     .per_page(NonZeroUsize::new(2));
/// assert_eq!(book.pages().count(), 3);
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Book<'a> {
    pub(super) puzzles: Vec<Picture<'a>>,
    pub(super) solutions: Vec<Picture<'a>>,
    pub(super) title: Option<&'a str>,
    paper: Paper,
    per_page: Option<NonZeroUsize>,
}

/// With room for a pencil.
const PUZZLES: Packing =
    Packing { counts: &[6, 4, 2, 1], least_cell: 6.0 * MILLIMETRE, most_cell: 16.0 * MILLIMETRE };
/// Only to be read.
const SOLUTIONS: Packing = Packing {
    counts: &[12, 9, 6, 4, 2, 1],
    least_cell: 3.0 * MILLIMETRE,
    most_cell: 9.0 * MILLIMETRE,
};

impl<'a> Book<'a> {
    /// A book of these puzzles, on A4.
    pub fn new(puzzles: impl IntoIterator<Item = Picture<'a>>) -> Book<'a> {
        let puzzles = puzzles.into_iter().collect();
        Book { puzzles, solutions: Vec::new(), title: None, paper: Paper::A4, per_page: None }
    }

    /// Prints these at the back, smaller, and numbered as the puzzles are.
    pub fn solutions(self, solutions: impl IntoIterator<Item = Picture<'a>>) -> Book<'a> {
        Book { solutions: solutions.into_iter().collect(), ..self }
    }

    /// Heads the puzzles with this, in place of "Slitherlink". It may hold any character.
    pub fn title(self, title: Option<&'a str>) -> Book<'a> {
        Book { title, ..self }
    }

    /// Chooses the paper.
    pub fn paper(self, paper: Paper) -> Book<'a> {
        Book { paper, ..self }
    }

    /// Puts this many puzzles on a page. Otherwise it takes up to six, if a pencil has room in them.
    pub fn per_page(self, per_page: Option<NonZeroUsize>) -> Book<'a> {
        Book { per_page, ..self }
    }

    /// Its pages, each laid out when it is asked for.
    pub fn pages(&self) -> impl Iterator<Item = Page> {
        let (mut puzzles, mut solutions) = (numbered(&self.puzzles), numbered(&self.solutions));
        let chosen = self.per_page.map(|count| [count.get()]);
        let is_unsolved = self.puzzles.iter().any(|puzzle| puzzle.fence.is_none());
        let rules = if is_unsolved { RULES } else { "" };
        let mut number = 0;
        iter::from_fn(move || {
            let (page, small_print) = if puzzles.len() > 0 {
                let counts = chosen.as_ref().map_or(PUZZLES.counts, |count| count);
                let packing = Packing { counts, ..PUZZLES };
                (self.page(self.name(), packing, &mut puzzles, self.puzzles.len()), rules)
            } else if solutions.len() > 0 {
                (self.page("Solutions", SOLUTIONS, &mut solutions, self.solutions.len()), "")
            } else {
                return None;
            };
            number += 1;
            let is_only_page = number == 1 && puzzles.len() + solutions.len() == 0;
            Some(with_foot(page, small_print, (!is_only_page).then_some(number)))
        })
    }

    pub(super) fn name(&self) -> &'a str {
        self.title.unwrap_or("Slitherlink")
    }

    /// A page with the next pictures of a part that has `total` in all.
    fn page(
        &self,
        title: &str,
        packing: Packing,
        pictures: &mut (impl Iterator<Item = Numbered<'a>> + Clone),
        total: usize,
    ) -> Page {
        let size = self.paper.size();
        let mut page = Page::new(size, printable(self.name())).on_paper();
        let width = size.width - 2.0 * MARGIN;
        let corner = heading(&mut page, title, point(MARGIN, MARGIN), width);
        let body = Size { width, height: size.height - corner.y - FOOT - MARGIN };
        let grid = packing.grid(pictures.clone(), total, body);
        pictures.take(grid.len()).for_each(drop);
        grid.draw(&mut page, corner);
        page
    }
}

/// Writes a title with a rule under it, and returns the point below them.
pub(super) fn heading(page: &mut Page, title: &str, corner: Point, width: f32) -> Point {
    let below = page.write(corner, Wrapped::new(title, Style::bold(22.0), width, 3));
    page.fill(below + point(0.0, 5.0), Shape::rectangle(Size { width, height: 1.5 }), Ink::Accent);
    below + point(0.0, 14.0)
}

pub(super) fn with_foot(mut page: Page, small_print: &str, number: Option<usize>) -> Page {
    let width = page.width() - 2.0 * MARGIN;
    let corner = point(MARGIN, page.height() - MARGIN - FOOT);
    page.write(corner, Wrapped::new(small_print, Style::faint(8.0), 0.68 * width, 2));
    if let Some(number) = number {
        let style = Style::bold(10.0).aligned(Align::Right);
        page.write(corner + point(0.0, 8.0), Wrapped::new(&number.to_string(), style, width, 1));
    }
    page
}
