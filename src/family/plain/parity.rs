//! Boards that have no loop for a reason of parity, which no small part of the board shows.
//!
//! Take a set of cells of which every cell of the board has an even number as neighbours, such as
//! the diagonal of a square board. Its border then has an even number of walls round every cell,
//! so every loop uses an even number of them, and the clues in the set must have an even sum.
//! Here they have an odd one.
//!
//! On a square, any first row extends to such a set in exactly one way. Other shapes may have no
//! such set, so there a line of 0s fences off a square.

use rand::Rng;

use super::grid::Grid;
use super::random::{Random, planted};

/// A board with no loop: a random loop's clues on such a set, one of them off by one.
pub fn odd_sum(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let side = rows.min(cols);
    let set = even_set(side, rng);
    let clues = planted(side, side, 1.0, 1.3, rng);
    let mut grid = Grid::from_fn(rows, cols, |row, col| (row == side || col == side).then_some(0));
    for &(row, col) in &set {
        grid.set(row, col, clues.clue(row, col));
    }
    let (row, col) = set[rng.random_range(0..set.len())];
    grid.set(row, col, clues.clue(row, col).map(|clue| clue.abs_diff(1)));
    grid
}

/// Such a set on a square: up to three tilted rectangles, with the cells where two cross left out.
fn even_set(side: usize, rng: &mut Random) -> Vec<(usize, usize)> {
    // With a margin all round. Each cell is chosen to even out the cell above it.
    let mut chosen = vec![vec![false; side + 2]; side + 2];
    for _ in 0..rng.random_range(1..=3) {
        chosen[1][rng.random_range(1..=side)] = true;
    }
    for row in 1..side {
        for col in 1..=side {
            chosen[row + 1][col] =
                chosen[row - 1][col] ^ chosen[row][col - 1] ^ chosen[row][col + 1];
        }
    }
    let cells = (0..side * side).map(|i| (i / side, i % side));
    cells.filter(|&(row, col)| chosen[row + 1][col + 1]).collect()
}
