//! Seeded boards. Scattered clues seldom have a loop, so most boards take theirs from a drawing:
//! of one loop, or of two, which only a wrong program accepts.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use zombie_fences::Board;

use super::rules::{Rules, board};

/// Endless boards within the rules, with no side over `most`. The larger sizes come more often.
pub fn boards(rules: &Rules, most: usize, seed: u64) -> impl Iterator<Item = Board> {
    let (mut rng, sides) = (Pcg64Mcg::seed_from_u64(seed), *rules.sides.start()..=most);
    let any = move || {
        let mut side = || rng.random_range(sides.clone()).max(rng.random_range(sides.clone()));
        let rows = side();
        let cols = if rules.is_square() { rows } else { side() };
        any_board(rules, rows, cols, &mut rng)
    };
    std::iter::repeat_with(any).filter(|board| rules.admit(board))
}

fn any_board(rules: &Rules, rows: usize, cols: usize, rng: &mut Pcg64Mcg) -> Board {
    // The blots, and the percentage of their cells that show a clue; or of cells with a stray one.
    let (blots, shown, stray) = match rng.random_range(0..10) {
        0..=4 => (1, rng.random_range(10..=100), 0),
        5 => (1, rng.random_range(10..=60), 5),
        6..=7 => (2, rng.random_range(30..=100), 0),
        _ => (0, 0, rng.random_range(5..=40)),
    };
    let shading = Shading::grown(rows, cols, blots, rng);
    board(rows, cols, |row, col| match rng.random_range(0..100) {
        luck if luck < stray => Some(rng.random_range(rules.clues.clone())),
        luck if luck < shown => Some(shading.walls(row, col)).filter(|n| rules.clues.contains(n)),
        _ => None,
    })
}

/// Blots whose borders are loops, with a margin all round.
struct Shading {
    stride: usize,
    shaded: Vec<bool>,
}

impl Shading {
    /// Each blot starts as one cell, and grows by cells that join it without closing a gap.
    fn grown(rows: usize, cols: usize, blots: usize, rng: &mut Pcg64Mcg) -> Shading {
        let mut shading =
            Shading { stride: cols + 2, shaded: vec![false; (rows + 2) * (cols + 2)] };
        let tries = rng.random_range(1..=4 * (rows + cols).min(50)) * rows * cols;
        for attempt in 0..blots + tries {
            let (row, col) = (rng.random_range(0..rows), rng.random_range(0..cols));
            let cell = shading.index(row, col);
            // An arm grows more readily than a bay fills, so that the loop winds.
            let joins = match shading.walls(row, col) {
                1 => true,
                2 => rng.random_ratio(1, 20),
                _ => false,
            };
            shading.shaded[cell] |= attempt < blots || (joins && shading.touches_one_run(cell));
        }
        shading
    }

    fn index(&self, row: usize, col: usize) -> usize {
        (row + 1) * self.stride + col + 1
    }

    fn walls(&self, row: usize, col: usize) -> usize {
        let cell = self.index(row, col);
        let neighbours = [cell - self.stride, cell - 1, cell + 1, cell + self.stride];
        neighbours.iter().filter(|&&other| self.shaded[other] != self.shaded[cell]).count()
    }

    /// Whether the shaded cells among the eight round this one are all in a row.
    fn touches_one_run(&self, cell: usize) -> bool {
        let (up, down) = (cell - self.stride, cell + self.stride);
        let ring = [up - 1, up, up + 1, cell + 1, down + 1, down, down - 1, cell - 1, up - 1];
        ring.windows(2).filter(|pair| self.shaded[pair[0]] && !self.shaded[pair[1]]).count() == 1
    }
}
