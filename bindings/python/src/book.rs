//! Books: their boards are solved and graded once, and their pages drawn whenever they are asked for.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;

use pyo3::prelude::*;
use zombie_fences::draw::{
    self, Back, Captions, Length, Page, Palette, Picture, Press, Study, Trim, Words,
};
use zombie_fences::{Limits, Loop, Stop};

use crate::errors::{invalid, stopped};
use crate::limits::Allowance;
use crate::sheet::{Fence, Sheet};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Design {
    title: Option<String>,
    subtitle: Option<String>,
    author: Option<String>,
    paper: String,
    margin: Option<String>,
    gutter: Option<String>,
    per_page: Option<NonZeroUsize>,
    caption: Option<String>,
    words: BTreeMap<String, String>,
    solutions: bool,
    title_page: bool,
    contents: bool,
    rules: bool,
    chapters: bool,
    bookmarks: bool,
    solution_pages: bool,
    mono: bool,
    fonts: Vec<Vec<u8>>,
}

impl Design {
    fn trim(&self) -> Result<Trim, draw::DesignError> {
        let length = |text: &Option<String>| text.as_deref().map(str::parse::<Length>).transpose();
        let trim: Trim = self.paper.parse()?;
        let trim = length(&self.margin)?.map_or(Ok(trim), |margin| trim.margin(margin))?;
        length(&self.gutter)?.map_or(Ok(trim), |gutter| trim.gutter(gutter))
    }

    fn press(&self) -> PyResult<Press<'_>> {
        self.fonts.iter().enumerate().try_fold(Press::new(), |press, (index, font)| {
            press.with_font(font).map_err(|error| invalid(format!("fonts[{index}]: {error}")))
        })
    }
}

#[pyclass(frozen, module = "zombie_fences._native")]
pub struct Book {
    design: Design,
    trim: Trim,
    captions: Captions,
    words: Words,
    boards: Vec<(Py<Sheet>, Study)>,
}

#[pymethods]
impl Book {
    #[new]
    fn new(
        py: Python,
        boards: Vec<(Py<Sheet>, Option<Py<Fence>>)>,
        design: Design,
        allowance: &Allowance,
    ) -> PyResult<Book> {
        let trim = design.trim().map_err(invalid)?;
        let captions = design.caption.as_deref().map(str::parse).transpose();
        let captions =
            captions.map_err(|it| invalid(format!("caption: {it}")))?.unwrap_or_default();
        let mut words = design.words.iter();
        let words =
            words.try_fold(Words::new(), |it, (key, text)| it.with(key, text)).map_err(invalid)?;
        design.press()?;
        let mut book = Book { design, trim, captions, words, boards: Vec::new() };
        let mut studies = Vec::new();
        for (sheet, fence) in boards {
            py.check_signals()?;
            let (board, given) = (sheet.get(), fence.as_ref().map(|it| &it.get().0));
            let study = allowance.run(py, board.cell_count(), |it| book.study(board, given, it))?;
            studies.push((sheet, study.map_err(stopped)?));
        }
        book.boards = studies;
        Ok(book)
    }

    fn sheet(&self, py: Python) -> String {
        py.detach(|| self.painted(self.book().sheet()).to_svg())
    }

    /// The SVG of each page, and the words that were cut short.
    fn pages(&self, py: Python) -> (Vec<String>, BTreeSet<String>) {
        py.detach(|| {
            let pages = self.all_pages();
            (pages.iter().map(Page::to_svg).collect(), shortened(&pages))
        })
    }

    /// The file, the words that were cut short, and the characters that no font has.
    fn pdf(&self, py: Python) -> PyResult<(Vec<u8>, BTreeSet<String>, BTreeSet<char>)> {
        py.detach(|| {
            let (press, pages) = (self.design.press()?, self.all_pages());
            let missing = pages.iter().flat_map(|page| press.missing(page)).collect();
            let shortened = shortened(&pages);
            Ok((press.pdf(pages).map_err(invalid)?, shortened, missing))
        })
    }
}

fn shortened(pages: &[Page]) -> BTreeSet<String> {
    pages.iter().flat_map(Page::shortened).map(str::to_owned).collect()
}

impl Book {
    /// A player's marks have no say in it.
    fn study(&self, sheet: &Sheet, given: Option<&Loop>, limits: &Limits) -> Result<Study, Stop> {
        let has_solutions = self.design.solutions || self.design.solution_pages;
        let back = has_solutions.then(|| given.cloned().map_or(Back::Solved, Back::Given));
        let query = sheet.board().query().limits(limits);
        let study = self.designed(draw::Book::new([])).study(query, back);
        study.stop().map_or(Ok(study), Err)
    }

    fn designed<'a>(&'a self, book: draw::Book<'a>) -> draw::Book<'a> {
        let Book { design, trim, captions, words, .. } = self;
        book.title(design.title.as_deref())
            .subtitle(design.subtitle.as_deref())
            .author(design.author.as_deref())
            .trim(*trim)
            .per_page(design.per_page)
            .captions(captions.clone())
            .words(words)
            .title_page(design.title_page)
            .contents(design.contents)
            .rules(design.rules)
            .chapters(design.chapters)
            .bookmarks(design.bookmarks)
            .solution_pages(design.solution_pages)
    }

    fn book(&self) -> draw::Book<'_> {
        let boards = self.boards.iter().map(|(sheet, study)| (sheet.get(), study));
        let puzzles = boards.clone().map(|(sheet, study)| study.graded(sheet.picture()));
        let solutions = boards.filter_map(|(sheet, study)| {
            study.solved(Picture::of(sheet.board()).caption(sheet.title()))
        });
        self.designed(draw::Book::new(puzzles).solutions(solutions))
    }

    fn painted(&self, page: Page) -> Page {
        page.palette(if self.design.mono { Palette::Mono } else { Palette::Color })
    }

    fn all_pages(&self) -> Vec<Page> {
        self.book().pages().map(|page| self.painted(page)).collect()
    }
}
