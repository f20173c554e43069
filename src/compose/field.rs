//! The cells that a loop may enclose, and the choice of one by chance.
//!
//! A loop stays in one piece of the board. With a mask it may also have to stay out of the wide gaps,
//! in which no clue would tell its ways apart.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Random;
use crate::grid::{ByCell, CellId, Topology};

pub struct Field<T> {
    pub layout: T,
    cells: Vec<CellId>,
    has: ByCell<bool>,
    /// If it keeps near a mask, the mask's cells.
    mask: Option<ByCell<bool>>,
}

impl<T: Topology> Field<T> {
    pub fn whole(layout: T) -> Field<T> {
        Field::largest_piece(layout, &ByCell::new(layout, false))
    }

    /// Without the blank cells that touch a remote one or lie on the edge; and the number of remote
    /// cells. A cell is *remote* if it touches none of the clues.
    pub fn near(layout: T, clues: &[CellId]) -> (Field<T>, usize) {
        let is_near = touching(layout, clues);
        let remote = Vec::from_iter(layout.cells().filter(|&cell| !is_near[cell]));
        let (mut is_barred, mut mask) = (touching(layout, &remote), ByCell::new(layout, false));
        clues.iter().for_each(|&cell| mask[cell] = true);
        for cell in layout.cells().filter(|&cell| !mask[cell]) {
            is_barred[cell] |= layout.cells_beside(cell).any(|next| !layout.has_cell(next));
        }
        (Field { mask: Some(mask), ..Field::largest_piece(layout, &is_barred) }, remote.len())
    }

    fn largest_piece(layout: T, is_barred: &ByCell<bool>) -> Field<T> {
        let (mut is_taken, mut cells) = (is_barred.clone(), Vec::new());
        let mut take =
            |cell| layout.has_cell(cell) && !std::mem::replace(&mut is_taken[cell], true);
        for first in layout.cells() {
            let (mut piece, mut done) = (Vec::from_iter(take(first).then_some(first)), 0);
            while let Some(&cell) = piece.get(done) {
                piece.extend(layout.cells_beside(cell).filter(|&next| take(next)));
                done += 1;
            }
            if piece.len() > cells.len() {
                cells = piece;
            }
        }
        let mut has = ByCell::new(layout, false);
        cells.iter().for_each(|&cell| has[cell] = true);
        Field { layout, cells, has, mask: None }
    }

    pub fn cells(&self) -> &[CellId] {
        &self.cells
    }

    pub fn has(&self, cell: CellId) -> bool {
        self.has[cell]
    }

    /// Whether it matters to the look of a puzzle what a cell's clue would be.
    pub fn minds(&self, cell: CellId) -> bool {
        self.mask.as_ref().is_none_or(|mask| mask[cell])
    }

    pub fn any_cell(&self, random: &mut Random) -> CellId {
        match self.layout.squares().filter(|all| all.cell_count() == self.cells.len()) {
            Some(all) => {
                all.cell_at(random.random_range(0..all.rows), random.random_range(0..all.cols))
            }
            None => *self.cells.choose(random).expect("a field has a cell"),
        }
    }

    /// The cell itself or one close by, which may be outside the field.
    pub fn cell_near(&self, mut cell: CellId, random: &mut Random) -> CellId {
        if let Some(layout) = self.layout.squares() {
            let row = layout.cells_around(cell)[random.random_range(0..3_usize)];
            return row[random.random_range(0..3_usize)];
        }
        for _ in 0..random.random_range(0..3_u32) {
            let beside = self.layout.cells_beside(cell).filter(|&next| self.has(next));
            cell = beside.choose_stable(random).unwrap_or(cell);
        }
        cell
    }
}

/// The cells that share a post with one of these.
fn touching<T: Topology>(layout: T, cells: &[CellId]) -> ByCell<bool> {
    let mut touches = ByCell::new(layout, false);
    let posts = cells.iter().flat_map(|&cell| layout.corners(cell));
    let walls = posts.flat_map(|post| layout.post_walls(post));
    walls.flat_map(|wall| layout.sides(wall)).for_each(|cell| touches[cell] = true);
    touches
}
