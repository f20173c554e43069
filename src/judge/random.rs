//! Seeded boards. Scattered clues seldom have a loop, so most boards take theirs from a drawing:
//! of one loop, or of two, which only a wrong program accepts.

use rand::{Rng, SeedableRng};

use super::rules::{Rules, board};
use crate::board::{Board, Cell};
use crate::compose::{Random, blots};

/// Endless boards within the rules, with no side over `most`. The larger sizes come more often.
pub fn boards(rules: &Rules, most: usize, seed: u64) -> impl Iterator<Item = Board> {
    let (mut rng, sides) = (Random::seed_from_u64(seed), *rules.sides.start()..=most);
    let any = move || {
        let mut side = || rng.random_range(sides.clone()).max(rng.random_range(sides.clone()));
        let rows = side();
        let cols = if rules.is_square { rows } else { side() };
        any_board(rules, rows, cols, &mut rng)
    };
    std::iter::repeat_with(any).filter(|board| rules.admit(board))
}

fn any_board(rules: &Rules, rows: usize, cols: usize, rng: &mut Random) -> Board {
    // The blots, and the percentage of their cells that show a clue; or of cells with a stray one.
    let (count, shown, stray) = match rng.random_range(0..10) {
        0..=4 => (1, rng.random_range(10..=100), 0),
        5 => (1, rng.random_range(10..=60), 5),
        6..=7 => (2, rng.random_range(30..=100), 0),
        _ => (0, 0, rng.random_range(5..=40)),
    };
    let drawing = blots(rows, cols, count, rng);
    let walls = |row, col| drawing.clue(Cell::new(row, col)).map(|clue| clue.walls().into());
    board(rows, cols, |row, col| match rng.random_range(0..100) {
        luck if luck < stray => Some(rng.random_range(rules.clues.clone())),
        luck if luck < shown => walls(row, col).filter(|n| rules.clues.contains(n)),
        _ => None,
    })
}
