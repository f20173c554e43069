//! One board among others: a panel, under a label.
//!
//! ```text
//! [7] Caption
//!     10 × 10 · note
//! ╭────────────────╮
//! ```

use super::ink::Ink;
use super::page::Page;
use super::picture::Picture;
use super::shape::{Point, Shape, Size, point};
use super::style::{Align, Style};
use super::wrap::Wrapped;

pub type Numbered<'a> = (Picture<'a>, Option<usize>);

/// The pictures, numbered from 1. A lone one needs no number.
pub fn numbered<'a>(
    pictures: &[Picture<'a>],
) -> impl ExactSizeIterator<Item = Numbered<'a>> + Clone {
    let are_several = pictures.len() > 1;
    pictures.iter().enumerate().map(move |(index, &it)| (it, are_several.then_some(index + 1)))
}

pub struct Tile<'a> {
    picture: Picture<'a>,
    number: Option<usize>,
    /// The size of its type, which sets the label's other measures.
    em: f32,
    caption: Wrapped,
    note: Wrapped,
}

impl<'a> Tile<'a> {
    /// A tile whose label keeps within `width`.
    pub fn new((picture, number): Numbered<'a>, em: f32, width: f32) -> Tile<'a> {
        let room = width - indent(number, em);
        let caption = Wrapped::new(picture.caption.unwrap_or(""), Style::bold(em), room, 3);
        let note = picture.note.map_or(String::new(), |note| format!(" · {note}"));
        let note = Wrapped::new(&(picture.dimensions() + &note), Style::faint(0.8 * em), room, 2);
        Tile { picture, number, em, caption, note }
    }

    /// With the gap below it.
    pub fn label_height(&self) -> f32 {
        self.words_height().max(badge(self.number, self.em).height) + 0.55 * self.em
    }

    /// The side of the largest cells with which the panel fits.
    pub fn largest_cell(&self, room: Size) -> f32 {
        let unit = self.picture.size(1.0);
        (room.width / unit.width).min(room.height / unit.height)
    }

    /// The height of the panel, and the width of the panel or the label.
    pub fn size(&self, cell: f32) -> Size {
        let panel = self.picture.size(cell);
        let label = indent(self.number, self.em) + self.caption.width().max(self.note.width());
        Size { width: panel.width.max(label), ..panel }
    }

    /// Draws it with the top left of the panel at `corner`.
    pub fn draw(self, page: &mut Page, corner: Point, cell: f32) {
        page.panel(corner, self.picture.size(cell), 0.3 * cell);
        page.figures.push(self.picture.figure(corner, cell));

        let label = corner + point(0.0, -self.label_height());
        let badge = badge(self.number, self.em);
        if let Some(number) = self.number {
            page.fill(label, Shape::panel(badge, 0.4 * self.em), Ink::Accent);
            let style = Style { ink: Ink::Paper, ..Style::bold(1.15 * self.em) };
            let digits =
                Wrapped::new(&number.to_string(), style.aligned(Align::Centre), badge.width, 1);
            page.write(label + point(0.0, (badge.height - digits.height()) / 2.0), digits);
        }
        let drop = (badge.height - self.words_height()).max(0.0) / 2.0;
        let below = page.write(label + point(indent(self.number, self.em), drop), self.caption);
        page.write(below, self.note);
    }

    fn words_height(&self) -> f32 {
        self.caption.height() + self.note.height()
    }
}

fn badge(number: Option<usize>, em: f32) -> Size {
    number.map_or(Size::default(), |number| {
        let digits = (number.ilog10() + 1).max(2) as f32;
        Size { width: (0.8 + 0.75 * digits) * em, height: 2.3 * em }
    })
}

fn indent(number: Option<usize>, em: f32) -> f32 {
    number.map_or(0.0, |_| badge(number, em).width + 0.6 * em)
}
