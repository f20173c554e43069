//! Boards with no structure: a share of a random loop's clues, or clues scattered blindly.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::{Grid, Random};

/// A board with at least one loop: each clue of a random loop is shown with chance `density`.
///
/// A `pull` of 1 favours no length of loop; 1.3 gives the winding loops of published puzzles.
pub fn planted(rows: usize, cols: usize, density: f64, pull: f64, rng: &mut Random) -> Grid {
    let region = Region::random(rows, cols, pull, rng);
    Grid::from_fn(rows, cols, |row, col| {
        rng.random_bool(density).then(|| region.walls_round(region.index(row, col)))
    })
}

/// A board that may have no loop: each cell, with chance `density`, has one of `clues`.
pub fn scattered(rows: usize, cols: usize, density: f64, clues: &[u8], rng: &mut Random) -> Grid {
    Grid::from_fn(rows, cols, |_, _| {
        clues.choose(rng).copied().filter(|_| rng.random_bool(density))
    })
}

/// The inside of a loop, with a margin of outside cells all round.
struct Region {
    stride: usize,
    inside: Vec<bool>,
}

impl Region {
    /// A Metropolis walk from a single cell, in which a loop has the weight `pull ^ length`.
    fn random(rows: usize, cols: usize, pull: f64, rng: &mut Random) -> Region {
        const STEPS_PER_CELL: usize = 150;
        let mut region = Region { stride: cols + 2, inside: vec![false; (rows + 2) * (cols + 2)] };
        let first = region.index(rng.random_range(0..rows), rng.random_range(0..cols));
        region.inside[first] = true;
        for _ in 0..rows * cols * STEPS_PER_CELL {
            let cell = region.index(rng.random_range(0..rows), rng.random_range(0..cols));
            let odds = match region.walls_round(cell) {
                1 => pull * pull,
                2 => 1.0,
                3 => 1.0 / (pull * pull),
                _ => continue,
            };
            if region.flip_keeps_one_loop(cell) && rng.random::<f64>() < odds {
                region.inside[cell] ^= true;
            }
        }
        region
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{brute, seeded};

    #[test]
    fn a_planted_board_has_a_loop() {
        let mut rng = seeded(1);
        for (rows, cols) in [(1, 1), (1, 7), (3, 2), (6, 6)].repeat(20) {
            let grid = planted(rows, cols, 1.0, 1.3, &mut rng);
            assert!(brute::count(&grid) > 0, "{grid:?}");
        }
    }

    #[test]
    fn more_pull_gives_longer_loops() {
        let walls = |pull| -> u32 {
            let grid = planted(20, 20, 1.0, pull, &mut seeded(2));
            grid.cells().iter().flatten().map(|&clue| u32::from(clue)).sum()
        };
        assert!(walls(0.8) < walls(1.2) && walls(1.2) < walls(2.0));
    }
}
