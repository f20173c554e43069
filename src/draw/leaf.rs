//! What the pages of a book and of a walk-through share: margins, a heading and a foot.

use super::ink::Ink;
use super::page::Page;
use super::shape::{Point, Shape, Size, point};
use super::style::{Align, Style};
use super::trim::Trim;
use super::words::{Word, Words};
use super::wrap::{Wrapped, printable};

const FOOT: f32 = 20.0;
/// The room of the page's number, beside the small print.
const FOLIO_WIDTH: f32 = 30.0;
/// Longer lines of small print are hard to follow.
const SMALL_PRINT_WIDTH: f32 = 347.0;

/// A title with a rule under it.
#[derive(Clone)]
pub struct Heading {
    lines: Wrapped,
    zoom: f32,
}

impl Heading {
    pub fn new(title: &str, width: f32, zoom: f32) -> Heading {
        Heading { lines: Wrapped::new(title, Style::bold(22.0 * zoom), width, 3), zoom }
    }

    pub fn on(trim: Trim, title: &str) -> Heading {
        Heading::new(title, trim.within_margins().width, trim.zoom())
    }

    /// What a page leaves between it and the foot.
    pub fn body(&self, trim: Trim) -> Size {
        let Size { width, height } = trim.within_margins();
        Size { width, height: height - self.lines.height() - 14.0 * self.zoom - FOOT }
    }

    /// Returns the point below it.
    pub fn draw(self, page: &mut Page, corner: Point) -> Point {
        let rule = Shape::rectangle(Size { width: self.lines.room, height: 1.5 * self.zoom });
        let below = page.write(corner, self.lines);
        page.fill(below + point(0.0, 5.0 * self.zoom), rule, Ink::Accent);
        below + point(0.0, 14.0 * self.zoom)
    }
}

/// The empty page of this number, from 1, in a document of this name.
pub fn blank(trim: Trim, number: usize, name: &str, words: &Words) -> Page {
    let mut page = Page::new(trim.size, printable(name)).on_paper();
    page.guide.number = Some(number);
    page.guide.language = words.get(Word::Language);
    page.guide.is_bound = trim.is_bound();
    page
}

/// Writes the foot. The number stands at the outer edge, unless the page is the only one.
pub fn foot(page: &mut Page, trim: Trim, small_print: &str, number: usize, is_only_page: bool) {
    let Size { width, height } = trim.within_margins();
    let corner = trim.corner(number) + point(0.0, height - FOOT);
    let room = SMALL_PRINT_WIDTH.min(width - FOLIO_WIDTH);
    let (inner, outer) = match trim.is_left(number) {
        true => (Align::Right, Align::Left),
        false => (Align::Left, Align::Right),
    };
    let small_print = Wrapped::new(small_print, Style::faint(8.0).aligned(inner), room, 2);
    let drop = (FOOT + 0.5 - small_print.height()).max(0.0);
    page.write(corner + point(inner.share() * (width - room), drop), small_print);
    if !is_only_page {
        let digits = Wrapped::new(&number.to_string(), Style::bold(10.0).aligned(outer), width, 1);
        page.write(corner + point(0.0, 8.0), digits);
    }
}
