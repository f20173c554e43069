//! Boards with no structure: a share of a random loop's clues, or clues scattered blindly.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::grid::Grid;

/// The generator behind every board: a seed gives the same boards on every platform.
pub type Random = rand_pcg::Pcg64Mcg;

/// The generator for a seed.
pub fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}

/// A board with at least one loop: each clue of a random loop is shown with chance `density`.
///
/// A `pull` of 1 favours no length of loop; 1.3 gives the winding loops of published puzzles.
pub fn planted(rows: usize, cols: usize, density: f64, pull: f64, rng: &mut Random) -> Grid {
    let first = (rng.random_range(0..rows), rng.random_range(0..cols));
    Region::new(rows, cols, |row, col| (row, col) == first).shuffled(pull, rng).board(density, rng)
}

/// A board that may have no loop: each cell, with chance `density`, has one of `clues`.
pub fn scattered(rows: usize, cols: usize, density: f64, clues: &[u8], rng: &mut Random) -> Grid {
    Grid::from_fn(rows, cols, |_, _| {
        clues.choose(rng).copied().filter(|_| rng.random_bool(density))
    })
}

/// The inside of a loop, with a margin of outside cells all round.
pub struct Region {
    rows: usize,
    cols: usize,
    stride: usize,
    inside: Vec<bool>,
}

impl Region {
    pub fn new(rows: usize, cols: usize, is_inside: impl Fn(usize, usize) -> bool) -> Region {
        let inside = vec![false; (rows + 2) * (cols + 2)];
        let mut region = Region { rows, cols, stride: cols + 2, inside };
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let cell = region.index(row, col);
            region.inside[cell] = is_inside(row, col);
        }
        region
    }

    /// After a Metropolis walk in which a loop has the weight `pull ^ length`.
    pub fn shuffled(mut self, pull: f64, rng: &mut Random) -> Region {
        const STEPS_PER_CELL: usize = 150;
        for _ in 0..self.rows * self.cols * STEPS_PER_CELL {
            let cell = self.index(rng.random_range(0..self.rows), rng.random_range(0..self.cols));
            let odds = match self.walls_round(cell) {
                1 => pull * pull,
                2 => 1.0,
                3 => 1.0 / (pull * pull),
                _ => continue,
            };
            if self.flip_keeps_one_loop(cell) && rng.random::<f64>() < odds {
                self.inside[cell] ^= true;
            }
        }
        self
    }

    pub fn board(&self, density: f64, rng: &mut Random) -> Grid {
        Grid::from_fn(self.rows, self.cols, |row, col| {
            rng.random_bool(density).then(|| self.walls_round(self.index(row, col)))
        })
    }

    fn index(&self, row: usize, col: usize) -> usize {
        (row + 1) * self.stride + col + 1
    }

    fn walls_round(&self, cell: usize) -> u8 {
        let neighbours = [cell - self.stride, cell - 1, cell + 1, cell + self.stride];
        neighbours.iter().map(|&other| u8::from(self.inside[other] != self.inside[cell])).sum()
    }

    /// Whether the eight cells round this one are one run inside and one run outside.
    fn flip_keeps_one_loop(&self, cell: usize) -> bool {
        let (up, down) = (cell - self.stride, cell + self.stride);
        let ring = [up - 1, up, up + 1, cell + 1, down + 1, down, down - 1, cell - 1, up - 1];
        ring.windows(2).filter(|pair| self.inside[pair[0]] != self.inside[pair[1]]).count() == 2
    }
}
