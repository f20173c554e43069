//! A whole book as one picture, for formats that have no pages. Boards keep their natural size, and
//! flow in rows as words do.

use super::Book;
use super::order::{Item, Part, Role};
use super::tile::Tile;
use crate::draw::leaf::Heading;
use crate::draw::page::Page;
use crate::draw::shape::{Size, point};
use crate::draw::wrap::printable;

/// Round the sheet, and between its boards.
const GAP: f32 = 24.0;
const EM: f32 = 11.0;
/// The least room for a label.
const LABEL_WIDTH: f32 = 135.0;

impl Book<'_> {
    /// All of the book on one page, as large as it needs to be. It has the chapters, but nothing that
    /// takes pages.
    ///
    /// ```
    /// use zombie_fences::Board;
    /// use zombie_fences::draw::{Book, Picture};
    /// let board = Board::blank(5, 5)?;
    /// let sheet = Book::new([Picture::new(&board); 30]).sheet();
    /// assert!(sheet.to_svg().contains(">30</text>"));
    /// # Ok::<(), zombie_fences::BoardError>(())
    /// ```
    pub fn sheet(&self) -> Page {
        let parts = self.parts();
        let width = parts.iter().map(|it| row_width(&it.items)).fold(LABEL_WIDTH, f32::max).ceil();
        let mut page = Page::new(Size::default(), printable(&self.name()));
        let head = |page: &mut Page, title: &str, top: f32, zoom: f32| {
            Heading::new(title, width, zoom).draw(page, point(GAP, top)).y + GAP / 2.0
        };
        let mut top = self.title.map_or(GAP, |title| head(&mut page, title, GAP, 1.0));
        for part in &parts {
            top = match part.role {
                Role::Puzzles => top,
                Role::Chapter => head(&mut page, &part.name, top, 0.7),
                Role::Solutions => head(&mut page, &part.name, top, 1.0),
            };
            top = self.flow(&mut page, part, top, width);
        }
        page.size = Size { width: width + 2.0 * GAP, height: top };
        page.on_paper()
    }

    /// Draws the boards from `top` down, and returns the top of whatever follows.
    fn flow(&self, page: &mut Page, part: &Part, mut top: f32, width: f32) -> f32 {
        let mut items = part.items.iter().peekable();
        while items.peek().is_some() {
            let (mut row, mut left, mut height) = (Vec::new(), 0.0, 0.0_f32);
            while let Some(item) =
                items.next_if(|next| row.is_empty() || left + slot_width(next) <= width + 1.0)
            {
                let (label, cell) =
                    (self.label(part.role, item, None), item.picture.natural_cell());
                row.push((Tile::new(item.picture, &label, EM, slot_width(item)), GAP + left, cell));
                left += slot_width(item) + GAP;
                height = height.max(item.picture.size(cell).height);
            }
            top += row.iter().map(|(tile, ..)| tile.label_height()).fold(0.0, f32::max);
            for (tile, left, cell) in row {
                tile.draw(page, point(left, top), 0.0, cell);
            }
            top += height + GAP;
        }
        top
    }
}

fn slot_width(Item { picture, .. }: &Item) -> f32 {
    picture.size(picture.natural_cell()).width.max(LABEL_WIDTH)
}

/// A width that makes about as many rows as columns.
fn row_width(items: &[Item]) -> f32 {
    let count = items.len() as f32;
    let cols = if count <= 3.0 { count } else { count.sqrt().ceil() };
    let rows = items.chunks(cols as usize);
    let widths = rows.map(|row| row.iter().map(|it| slot_width(it) + GAP).sum::<f32>() - GAP);
    widths.fold(0.0, f32::max)
}
