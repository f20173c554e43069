//! The further boards. Ordinary ones seldom tell one mistake from another, so most of these take
//! their clues from a false loop: the outline of a few rectangles, of random cells, or of nothing.

use std::collections::HashSet;

use rand::{Rng, SeedableRng};

use crate::board::Board;
use crate::compose::Random;
use crate::judge::random;
use crate::judge::rules::{Rules, board};

/// The boards that are drawn. Those that repeat or break the rules are left out.
const DRAWS: usize = 1200;
/// Another than the suite's default, so that the boards are new to the program.
const SEED: u64 = 0xD1A6;

/// Different boards within the rules, with no side over `most`.
pub fn boards(rules: &Rules, most: usize) -> impl Iterator<Item = Board> {
    let (mut rng, mut seen) = (Random::seed_from_u64(SEED), HashSet::new());
    let vary = move |ordinary: Board| {
        let size = (ordinary.rows(), ordinary.cols());
        let inside = match rng.random_range(0..12) {
            0..=3 => return ordinary,
            4 => rectangles(size, 0, &mut rng),
            5..=9 => rectangles(size, rng.random_range(1..=3), &mut rng),
            _ => (0..size.0 * size.1).map(|_| rng.random_ratio(3, 5)).collect(),
        };
        outlined(rules, size, &inside, &mut rng)
    };
    let boards = random::boards(rules, most, SEED).take(DRAWS).map(vary);
    boards.filter(move |board| rules.admit(board) && seen.insert(board.clone()))
}

/// The cells that lie in an odd number of rectangles, which may be apart, nested or corner to corner.
/// The first is often the whole board.
fn rectangles((rows, cols): (usize, usize), count: usize, rng: &mut Random) -> Vec<bool> {
    let mut inside = vec![count > 1 && rng.random_ratio(1, 3); rows * cols];
    for _ in 0..count {
        let [down, across] = [rows, cols].map(|side| {
            let start = rng.random_range(0..side);
            start..=rng.random_range(start..side.min(start + side.div_ceil(2)))
        });
        for row in down {
            across.clone().for_each(|col| inside[row * cols + col] ^= true);
        }
    }
    inside
}

/// A board with some of the clues that the outline of these cells meets.
fn outlined(
    rules: &Rules,
    (rows, cols): (usize, usize),
    inside: &[bool],
    rng: &mut Random,
) -> Board {
    let is_inside = |row: usize, col: usize| row < rows && col < cols && inside[row * cols + col];
    let shown = rng.random_range(30..=100);
    board(rows, cols, |row, col| {
        let beside = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let walls = beside.iter().filter(|&&(r, c)| is_inside(r, c) != is_inside(row, col)).count();
        (rng.random_ratio(shown, 100) && rules.clues.contains(&walls)).then_some(walls)
    })
}
