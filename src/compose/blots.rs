//! Drawings that need not be one loop, whose clues make test boards.

use rand::Rng;

use super::Random;
use super::region::Region;
use crate::board::{Board, Clue};
use crate::grid::Layout;

/// Every clue of a drawing of so many blots, whose borders are loops. Each blot starts as one cell,
/// and grows by cells that join it without closing a gap.
pub fn blots(rows: usize, cols: usize, blots: usize, random: &mut Random) -> Board {
    let layout = Layout::new(rows, cols);
    let mut region = Region::empty(layout);
    let tries = random.random_range(1..=4 * (rows + cols).min(50)) * rows * cols;
    for attempt in 0..blots + tries {
        let cell = layout.cell_at(random.random_range(0..rows), random.random_range(0..cols));
        // An arm grows more readily than a bay fills, so that the loop winds.
        let joins = match region.clue(cell) {
            1 => true,
            2 => random.random_ratio(1, 20),
            _ => false,
        };
        if !region.has(cell) && (attempt < blots || (joins && region.can_flip(cell))) {
            region.flip(cell);
        }
    }
    let clues = layout.cells().map(|cell| Clue::new(region.clue(cell)));
    Board::new(rows, cols, clues.collect()).expect("the size is allowed")
}
