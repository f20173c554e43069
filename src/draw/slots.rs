//! Fills the body of a page with a grid of equal slots, a board in each.
//!
//! The grid has the shape that gives its boards the largest cells, and as many slots as leave those
//! cells large enough for their purpose.

use std::iter;

use super::page::Page;
use super::shape::{Point, Size, point};
use super::tile::{Numbered, Tile};

#[derive(Clone, Copy)]
pub struct Packing<'a> {
    /// The numbers of boards a page to try, in turn. The last is taken whatever its cells.
    pub counts: &'a [usize],
    pub least_cell: f32,
    pub most_cell: f32,
}

impl Packing<'_> {
    /// A grid for the first few pictures. The last page of many has as many slots as the others,
    /// but no page has more than `total`.
    pub fn grid<'a>(
        self,
        pictures: impl Iterator<Item = Numbered<'a>> + Clone,
        total: usize,
        body: Size,
    ) -> Slots<'a> {
        let best_grid = |count: usize| {
            let slots = count.min(total);
            let grids = (1..=slots).map(|cols| {
                let shape = [slots.div_ceil(cols), cols];
                Slots::new(pictures.clone().take(slots), shape, body, self.most_cell)
            });
            let best = grids.reduce(|best, it| if it.merit() > best.merit() { it } else { best });
            best.expect("a page has a slot")
        };
        let (&last, others) = self.counts.split_last().expect("there is a count to try");
        let mut grids = others.iter().map(|&count| best_grid(count));
        grids.find(|grid| grid.least_cell() >= self.least_cell).unwrap_or_else(|| best_grid(last))
    }
}

/// The tiles of one page, in slots.
pub struct Slots<'a> {
    tiles: Vec<Tile<'a>>,
    cols: usize,
    /// From one slot to the next.
    pitch: Size,
    label_height: f32,
    /// What a slot leaves for a panel.
    room: Size,
    most_cell: f32,
}

impl<'a> Slots<'a> {
    fn new(
        pictures: impl Iterator<Item = Numbered<'a>>,
        [rows, cols]: [usize; 2],
        body: Size,
        most_cell: f32,
    ) -> Slots<'a> {
        let height = body.height / rows as f32;
        // Type and gutters shrink with the slots, so a label never takes all of one.
        let em = ((body.width / cols as f32).min(height) / 19.0).min(10.5);
        let gutter = 1.7 * em;
        let pitch = Size { width: (body.width + gutter) / cols as f32, height };
        let width = pitch.width - gutter;
        let tiles: Vec<_> = pictures.map(|picture| Tile::new(picture, em, width)).collect();
        let label_height = tiles.iter().map(Tile::label_height).fold(0.0, f32::max);
        let room = Size { width, height: height - gutter - label_height };
        Slots { tiles, cols, pitch, label_height, room, most_cell }
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    fn cell(&self, tile: &Tile) -> f32 {
        tile.largest_cell(self.room).min(self.most_cell)
    }

    fn least_cell(&self) -> f32 {
        self.tiles.iter().map(|tile| self.cell(tile)).fold(f32::INFINITY, f32::min)
    }

    /// Large cells first, and then square slots.
    fn merit(&self) -> (f32, f32) {
        (self.least_cell(), self.pitch.width.min(self.pitch.height))
    }

    /// Each tile is centred across its slot, and the panels of a row have their tops in line.
    pub fn draw(self, page: &mut Page, corner: Point) {
        let cells: Vec<f32> = self.tiles.iter().map(|tile| self.cell(tile)).collect();
        let sizes: Vec<_> =
            iter::zip(&self.tiles, &cells).map(|(it, &cell)| it.size(cell)).collect();
        let tallest = |row: &[Size]| row.iter().map(|size| size.height).fold(0.0, f32::max);
        let heights: Vec<f32> = sizes.chunks(self.cols).map(tallest).collect();
        for (index, tile) in self.tiles.into_iter().enumerate() {
            let (row, col) = (index / self.cols, index % self.cols);
            let slot = point(col as f32 * self.pitch.width, row as f32 * self.pitch.height);
            let left = (self.room.width - sizes[index].width) / 2.0;
            let down = (self.pitch.height + self.label_height - heights[row]) / 2.0;
            tile.draw(page, corner + slot + point(left, down), cells[index]);
        }
    }
}
