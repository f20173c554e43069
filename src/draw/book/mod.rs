//! Numbered boards on pages of paper, with their solutions at the back.
//!
//! `order` sorts the boards into parts, `plan` gives each board its page, and only then does `pages`
//! draw: so a page can point at a later one. Only `study` asks questions of a board.

mod captions;
mod contents;
mod order;
mod pages;
mod plan;
mod rules;
mod sheet;
mod slots;
mod study;
mod tile;
mod title_page;

use std::num::NonZeroUsize;

pub use captions::Captions;
pub use study::{Back, Study};

use super::page::Page;
use super::picture::Picture;
use super::trim::{Paper, Trim};
use super::words::{self, Word, Words};
use plan::Plan;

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
/// assert_eq!(book.title_page(true).rules(true).contents(true).pages().count(), 6);
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Book<'a> {
    puzzles: Vec<Picture<'a>>,
    solutions: Vec<Picture<'a>>,
    title: Option<&'a str>,
    subtitle: Option<&'a str>,
    author: Option<&'a str>,
    trim: Trim,
    per_page: Option<NonZeroUsize>,
    captions: Captions,
    words: &'a Words,
    extras: Extras,
}

#[derive(Clone, Copy, Debug, Default)]
struct Extras {
    title_page: bool,
    rules: bool,
    chapters: bool,
    contents: bool,
    bookmarks: bool,
    solution_pages: bool,
}

impl<'a> Book<'a> {
    /// A book of these puzzles, on A4.
    pub fn new(puzzles: impl IntoIterator<Item = Picture<'a>>) -> Book<'a> {
        Book {
            puzzles: puzzles.into_iter().collect(),
            solutions: Vec::new(),
            title: None,
            subtitle: None,
            author: None,
            trim: Trim::default(),
            per_page: None,
            captions: Captions::default(),
            words: &words::DEFAULT,
            extras: Extras::default(),
        }
    }

    /// Prints these at the back, smaller, and numbered as the puzzles are.
    pub fn solutions(self, solutions: impl IntoIterator<Item = Picture<'a>>) -> Book<'a> {
        Book { solutions: solutions.into_iter().collect(), ..self }
    }

    /// Heads the puzzles with this, in place of "Slitherlink". It may hold any character.
    pub fn title(self, title: Option<&'a str>) -> Book<'a> {
        Book { title, ..self }
    }

    /// Puts this under the title, on the title page.
    pub fn subtitle(self, subtitle: Option<&'a str>) -> Book<'a> {
        Book { subtitle, ..self }
    }

    /// Names the author, on the title page and among the properties of a PDF.
    pub fn author(self, author: Option<&'a str>) -> Book<'a> {
        Book { author, ..self }
    }

    /// Chooses the paper, with the usual margins.
    pub fn paper(self, paper: Paper) -> Book<'a> {
        self.trim(paper.into())
    }

    /// Chooses any size and margins. With a gutter, the contents, each chapter and the solutions
    /// start on a right-hand page, and the pages are even in number.
    pub fn trim(self, trim: Trim) -> Book<'a> {
        Book { trim, ..self }
    }

    /// Puts this many puzzles on a page. Otherwise it takes up to six, if a pencil has room in them.
    pub fn per_page(self, per_page: Option<NonZeroUsize>) -> Book<'a> {
        Book { per_page, ..self }
    }

    /// Chooses what stands over each board. Otherwise it is the picture's caption, without a
    /// trailing `, seed N`.
    pub fn captions(self, captions: Captions) -> Book<'a> {
        Book { captions, ..self }
    }

    /// Chooses the fixed words.
    pub fn words(self, words: &'a Words) -> Book<'a> {
        Book { words, ..self }
    }

    /// Whether it opens with a title page.
    pub fn title_page(self, title_page: bool) -> Book<'a> {
        Book { extras: Extras { title_page, ..self.extras }, ..self }
    }

    /// Whether the rules have a page, with a worked example, in place of the small print.
    pub fn rules(self, rules: bool) -> Book<'a> {
        Book { extras: Extras { rules, ..self.extras }, ..self }
    }

    /// Whether each [grade](Picture::grade) has a chapter, easiest first. A chapter's puzzles keep
    /// their order, those with no grade come last, and all are numbered as they are printed.
    pub fn chapters(self, chapters: bool) -> Book<'a> {
        Book { extras: Extras { chapters, ..self.extras }, ..self }
    }

    /// Whether it has a table of contents.
    pub fn contents(self, contents: bool) -> Book<'a> {
        Book { extras: Extras { contents, ..self.extras }, ..self }
    }

    /// Whether its PDF has a bookmark for each part, puzzle and solution.
    pub fn bookmarks(self, bookmarks: bool) -> Book<'a> {
        Book { extras: Extras { bookmarks, ..self.extras }, ..self }
    }

    /// Whether each puzzle says on which page its solution is.
    pub fn solution_pages(self, solution_pages: bool) -> Book<'a> {
        Book { extras: Extras { solution_pages, ..self.extras }, ..self }
    }

    /// Its pages, each drawn when it is asked for.
    pub fn pages(&self) -> impl Iterator<Item = Page> {
        let plan = Plan::of(self);
        (1..=plan.pages.len()).map(move |number| self.page(&plan, number))
    }

    fn name(&self) -> String {
        self.title.map_or_else(|| self.words.get(Word::Title), str::to_owned)
    }
}
