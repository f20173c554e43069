//! A whole book as one picture, for formats that have no pages. Boards keep their natural size, and
//! flow in rows as words do.

use super::book::{Book, heading};
use super::page::Page;
use super::picture::Picture;
use super::shape::{Size, point};
use super::tile::{Tile, numbered};
use super::wrap::printable;

/// Round the sheet, and between its boards.
const GAP: f32 = 24.0;
const EM: f32 = 11.0;
/// The least room for a label.
const LABEL_WIDTH: f32 = 135.0;

impl Book<'_> {
    /// All of the book on one page, as large as it needs to be.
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
        let width = row_width(&self.puzzles).max(row_width(&self.solutions));
        let mut page = Page::new(Size::default(), printable(self.name()));
        let back = (!self.solutions.is_empty()).then_some("Solutions");
        let mut top = GAP;
        for (title, part) in [(self.title, &self.puzzles), (back, &self.solutions)] {
            if let Some(title) = title {
                top = heading(&mut page, title, point(GAP, top), width).y + GAP / 2.0;
            }
            top = flow(&mut page, part, top, width);
        }
        page.size = Size { width: width + 2.0 * GAP, height: top };
        page.on_paper()
    }
}

fn slot_width(picture: &Picture) -> f32 {
    picture.size(picture.natural_cell()).width.max(LABEL_WIDTH)
}

/// A width that makes about as many rows as columns.
fn row_width(pictures: &[Picture]) -> f32 {
    let count = pictures.len() as f32;
    let cols = if count <= 3.0 { count } else { count.sqrt().ceil() };
    let rows = pictures.chunks((cols as usize).max(1));
    let widths = rows.map(|row| row.iter().map(|it| slot_width(it) + GAP).sum::<f32>() - GAP);
    widths.fold(LABEL_WIDTH, f32::max).ceil()
}

/// Draws the pictures from `top` down, and returns the top of whatever follows.
fn flow(page: &mut Page, pictures: &[Picture], mut top: f32, width: f32) -> f32 {
    let mut pictures = numbered(pictures).peekable();
    while pictures.peek().is_some() {
        let (mut row, mut left) = (Vec::new(), 0.0);
        while let Some((picture, number)) =
            pictures.next_if(|(next, _)| row.is_empty() || left + slot_width(next) <= width + 1.0)
        {
            let tile = Tile::new((picture, number), EM, slot_width(&picture));
            row.push((tile, GAP + left, picture.natural_cell()));
            left += slot_width(&picture) + GAP;
        }
        top += row.iter().map(|(tile, ..)| tile.label_height()).fold(0.0, f32::max);
        let height = row.iter().map(|(tile, _, cell)| tile.size(*cell).height).fold(0.0, f32::max);
        row.into_iter().for_each(|(tile, left, cell)| tile.draw(page, point(left, top), cell));
        top += height + GAP;
    }
    top
}
