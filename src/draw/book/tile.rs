//! One board among others: a panel, under a label.
//!
//! ```text
//! [7] Caption
//!     10 × 10 · note
//! ╭────────────────╮
//! ```

use crate::draw::ink::Ink;
use crate::draw::page::Page;
use crate::draw::picture::Picture;
use crate::draw::shape::{Point, Shape, Size, point};
use crate::draw::style::{Align, Style};
use crate::draw::wrap::Wrapped;

/// The most that a label takes, with the gap below it, in ems.
pub const LABEL_HEIGHT: f32 = 4.3;
const GAP: f32 = 0.55;

pub struct Label {
    pub number: Option<usize>,
    pub caption: String,
    pub note: String,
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
    pub fn new(picture: Picture<'a>, label: &Label, em: f32, width: f32) -> Tile<'a> {
        let room = width - indent(label.number, em);
        let note = Wrapped::new(&label.note, Style::faint(0.8 * em), room, 2);
        let rest = Size { width: room, height: (LABEL_HEIGHT - GAP) * em - note.height() };
        let caption = Wrapped::within(&label.caption, Style::bold(em), rest);
        Tile { picture, number: label.number, em, caption, note }
    }

    /// With the gap below it.
    pub fn label_height(&self) -> f32 {
        self.words_height().max(badge(self.number, self.em).height) + GAP * self.em
    }

    /// Draws the panel `inset` to the right of `corner`, and the label over it: in line with the panel,
    /// or as much further left as keeps it within its width. Returns the label's top left and size.
    pub fn draw(mut self, page: &mut Page, corner: Point, inset: f32, cell: f32) -> (Point, Size) {
        let panel = corner + point(inset, 0.0);
        page.panel(panel, self.picture.size(cell), 0.3 * cell);
        page.figures.push(self.picture.figure(panel, cell));

        let (indent, words) = (indent(self.number, self.em), self.words_width());
        let size = Size { width: indent + words, height: self.label_height() };
        let inset = inset.min(self.caption.room - words);
        self.caption.room -= inset;
        self.note.room -= inset;
        let label = corner + point(inset, -size.height);
        let badge = badge(self.number, self.em);
        if let Some(number) = self.number {
            page.fill(label, Shape::panel(badge, 0.4 * self.em), Ink::Accent);
            let style = Style { ink: Ink::Paper, ..Style::bold(1.15 * self.em) };
            let digits =
                Wrapped::new(&number.to_string(), style.aligned(Align::Centre), badge.width, 1);
            page.write(label + point(0.0, (badge.height - digits.height()) / 2.0), digits);
        }
        let drop = (badge.height - self.words_height()).max(0.0) / 2.0;
        let below = page.write(label + point(indent, drop), self.caption);
        page.write(below, self.note);
        (label, size)
    }

    fn words_width(&self) -> f32 {
        self.caption.width().max(self.note.width())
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
