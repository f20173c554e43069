//! Fills the body of a page with a grid of equal slots, a board in each.
//!
//! The grid has the shape that gives its boards the largest cells, and as many slots as leave those
//! cells large enough for their purpose. Every slot keeps the same room for a label, so no caption
//! moves a board or changes its size.

use super::tile::{LABEL_HEIGHT, Label, Tile};
use crate::draw::page::Page;
use crate::draw::picture::Picture;
use crate::draw::shape::{Point, Size, point};

/// Beside a slot, and above the room of a label, in ems.
const GUTTER: f32 = 1.7;
const LEADING: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Packing<'a> {
    /// The numbers of boards a page to try, in turn. The last is taken whatever its cells.
    pub counts: &'a [usize],
    pub least_cell: f32,
    pub most_cell: f32,
}

impl Packing<'_> {
    /// A grid for the first few boards, whose `sizes` are in cells. The last page of many has as many
    /// slots as the others, but no page has more than `total`.
    pub fn grid(self, sizes: &[Size], total: usize, body: Size) -> Slots {
        let least_cell = |grid: &Slots| {
            let cells = sizes.iter().take(grid.count).map(|&size| grid.cell(size));
            cells.fold(f32::INFINITY, f32::min)
        };
        // Large cells first, and then square slots.
        let merit = |grid: &Slots| (least_cell(grid), grid.pitch.width.min(grid.pitch.height));
        let best_grid = |count: usize| {
            let count = count.min(total);
            let grids = (1..=count).map(|cols| Slots::new(count, cols, body, self.most_cell));
            let best = grids.reduce(|best, it| if merit(&it) > merit(&best) { it } else { best });
            best.expect("a page has a slot")
        };
        let (&last, others) = self.counts.split_last().expect("there is a count to try");
        let mut grids = others.iter().map(|&count| best_grid(count));
        grids.find(|grid| least_cell(grid) >= self.least_cell).unwrap_or_else(|| best_grid(last))
    }
}

pub struct Slots {
    pub count: usize,
    cols: usize,
    /// From one slot to the next.
    pitch: Size,
    /// The size of the labels' type.
    em: f32,
    /// What a slot leaves for a panel.
    room: Size,
    most_cell: f32,
}

impl Slots {
    fn new(count: usize, cols: usize, body: Size, most_cell: f32) -> Slots {
        let height = body.height / count.div_ceil(cols) as f32;
        // Type and gutters shrink with the slots, so a label never takes all of one.
        let side = (body.width / cols as f32).min(height);
        let em = (side / 19.0).max((side / 14.0).min(7.5)).min(10.5);
        let pitch = Size { width: (body.width + GUTTER * em) / cols as f32, height };
        let above_and_below = (LABEL_HEIGHT + 2.0 * LEADING) * em;
        let room = Size { width: pitch.width - GUTTER * em, height: height - above_and_below };
        Slots { count, cols, pitch, em, room, most_cell }
    }

    /// The side of the cells of a board, whose size is in cells.
    fn cell(&self, size: Size) -> f32 {
        (self.room.width / size.width).min(self.room.height / size.height).min(self.most_cell)
    }

    /// Each panel is centred across its slot, and those of a row have their tops in line. Returns the
    /// top left and the size of each label.
    pub fn draw(
        &self,
        page: &mut Page,
        corner: Point,
        boards: &[(Picture, Label)],
    ) -> Vec<(Point, Size)> {
        let cell = |picture: &Picture| self.cell(picture.size(1.0));
        let mut labels = Vec::new();
        for (row, boards) in boards.chunks(self.cols).enumerate() {
            let heights = boards.iter().map(|(picture, _)| picture.size(cell(picture)).height);
            let spare = self.room.height - heights.fold(0.0, f32::max);
            let top = row as f32 * self.pitch.height + (LEADING + LABEL_HEIGHT) * self.em;
            for (col, (picture, label)) in boards.iter().enumerate() {
                let tile = Tile::new(*picture, label, self.em, self.room.width);
                let slot = corner + point(col as f32 * self.pitch.width, top + spare / 2.0);
                let inset = (self.room.width - picture.size(cell(picture)).width) / 2.0;
                labels.push(tile.draw(page, slot, inset, cell(picture)));
            }
        }
        labels
    }
}
