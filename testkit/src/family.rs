//! What only the tests and the benchmark ask of the families.

use rand::Rng;

use crate::plain::random::Region;
use crate::{Family, Grid, Random};

impl Family {
    /// The family of that name.
    pub fn named(name: &str) -> Option<Family> {
        Family::all().find(|family| family.name == name)
    }

    /// A family chosen at random.
    pub fn any(rng: &mut Random) -> Family {
        let index = rng.random_range(0..Family::all().count());
        Family::all().nth(index).expect("the index is in range")
    }
}

/// As [`planted`](crate::planted), with a loop that runs all over the board.
/// Past about 300 cells a side, one that is grown from a single cell does not get that far.
pub fn planted_throughout(
    rows: usize,
    cols: usize,
    density: f64,
    pull: f64,
    rng: &mut Random,
) -> Grid {
    let comb = Region::new(rows, cols, |row, col| col == 0 || row % 2 == 0);
    comb.shuffled(pull, rng).board(density, rng)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::plain::parity::odd_sum;
    use crate::{brute, planted, seeded};

    #[test]
    fn every_family_makes_every_size() {
        let mut rng = seeded(4);
        for family in Family::all() {
            for (rows, cols) in [(1, 1), (1, 9), (2, 3), (7, 2), (13, 20)].repeat(20) {
                let grid = family.board(rows, cols, &mut rng);
                assert_eq!((grid.rows(), grid.cols()), (rows, cols), "{}", family.name);
            }
        }
    }

    #[test]
    fn a_seed_repeats_and_other_seeds_differ() {
        for family in Family::all() {
            let board = |seed| family.board(20, 20, &mut seeded(seed));
            assert_eq!(board(0), board(0), "{}", family.name);
            assert!((0..20).map(board).collect::<HashSet<_>>().len() > 10, "{}", family.name);
        }
    }

    #[test]
    fn an_odd_sum_leaves_no_loop() {
        let mut rng = seeded(3);
        for (rows, cols) in [(1, 1), (1, 4), (2, 2), (3, 5), (4, 4), (5, 4)].repeat(20) {
            let grid = odd_sum(rows, cols, &mut rng);
            assert_eq!(brute::count(&grid), 0, "{grid:?}");
        }
    }

    #[test]
    fn a_planted_board_has_a_loop() {
        let mut rng = seeded(1);
        for (rows, cols) in [(1, 1), (1, 7), (3, 2), (6, 6)].repeat(20) {
            for plant in [planted, planted_throughout] {
                let grid = plant(rows, cols, 1.0, 1.3, &mut rng);
                assert!(brute::count(&grid) > 0, "{grid:?}");
            }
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
