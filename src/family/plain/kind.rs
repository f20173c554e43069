//! The named kinds of board. Each draws its own density, spacing and clues anew for every board.

use rand::Rng;

use super::grid::Grid;
use super::random::{Random, planted, scattered};
use super::{parity, structure};

/// A kind of board.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// One word, as the `boards` command takes and prints it.
    pub name: &'static str,
    make: Make,
}

type Make = fn(usize, usize, &mut Random) -> Grid;

const UNSTRUCTURED: &[Family] = &[
    Family::new("planted", |rows, cols, rng| planted(rows, cols, density(1.0, rng), 1.3, rng)),
    Family::new("planted-mid", |rows, cols, rng| {
        planted(rows, cols, rng.random_range(0.15..0.5), 1.3, rng)
    }),
    Family::new("planted-loose", |rows, cols, rng| {
        planted(rows, cols, density(0.6, rng), rng.random_range(0.8..1.1), rng)
    }),
    Family::new("planted-tight", |rows, cols, rng| {
        planted(rows, cols, density(0.6, rng), rng.random_range(1.5..3.0), rng)
    }),
    Family::new("random", |rows, cols, rng| {
        scattered(rows, cols, density(0.3, rng), &[0, 1, 1, 2, 2, 2, 2, 2, 3, 3], rng)
    }),
    Family::new("mix", |rows, cols, rng| {
        let clues = [(); 4].map(|()| rng.random_range(0..=3));
        scattered(rows, cols, density(0.3, rng), &clues, rng)
    }),
    Family::new("only0", |rows, cols, rng| scattered(rows, cols, density(0.25, rng), &[0], rng)),
    Family::new("only1", |rows, cols, rng| scattered(rows, cols, density(0.7, rng), &[1], rng)),
    Family::new("only1-dense", |rows, cols, rng| {
        scattered(rows, cols, rng.random_range(0.28..0.48), &[1], rng)
    }),
    Family::new("only2", |rows, cols, rng| scattered(rows, cols, density(1.0, rng), &[2], rng)),
    Family::new("only3", |rows, cols, rng| scattered(rows, cols, density(0.25, rng), &[3], rng)),
];

const STRUCTURED: &[Family] = &[
    Family::new("lattice", structure::lattice),
    Family::new("stripes", structure::stripes),
    Family::new("diagonals", structure::diagonals),
    Family::new("knight", structure::knight),
    Family::new("rims", structure::rims),
    Family::new("blocks", structure::blocks),
    Family::new("rooms", structure::rooms),
    Family::new("zero-walls", structure::zero_walls),
    Family::new("serpent", structure::serpent),
    Family::new("tiles", structure::tiles),
    Family::new("bricks", structure::bricks),
    Family::new("leaps", structure::leaps),
];

const DERIVED: &[Family] = &[
    Family::new("parity", parity::odd_sum),
    Family::new("noisy", noisy),
    Family::new("stencil", stencil),
    Family::new("spoiled", spoiled),
];

impl Family {
    const fn new(name: &'static str, make: Make) -> Family {
        Family { name, make }
    }

    /// Every family.
    pub fn all() -> impl Iterator<Item = Family> + Clone {
        UNSTRUCTURED.iter().chain(STRUCTURED).chain(DERIVED).copied()
    }

    /// A fresh board of this family, turned and mirrored at random.
    pub fn board(self, rows: usize, cols: usize, rng: &mut Random) -> Grid {
        let turns = rng.random_range(0..4_u8);
        let (rows, cols) = if turns.is_multiple_of(2) { (rows, cols) } else { (cols, rows) };
        let grid = (0..turns).fold((self.make)(rows, cols, rng), |grid, _| grid.turned());
        if rng.random() { grid.mirrored() } else { grid }
    }
}

/// A density up to `most`, leaning to the low ones, where boards have loops and many of them.
fn density(most: f64, rng: &mut Random) -> f64 {
    let root = rng.random_range(0.15..1.0);
    most * root * root
}

fn any_structure(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    STRUCTURED[rng.random_range(0..STRUCTURED.len())].board(rows, cols, rng)
}

/// A structure with some clues erased and some strays added.
fn noisy(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (structure, erased) = (any_structure(rows, cols, rng), density(0.3, rng));
    let strays = scattered(rows, cols, density(0.08, rng), &[0, 1, 1, 2, 2, 3], rng);
    Grid::from_fn(rows, cols, |row, col| {
        structure.clue(row, col).filter(|_| !rng.random_bool(erased)).or(strays.clue(row, col))
    })
}

/// A random loop's clues, in the cells where a structure has its own.
fn stencil(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (structure, clues) = (any_structure(rows, cols, rng), planted(rows, cols, 1.0, 1.3, rng));
    Grid::from_fn(rows, cols, |row, col| structure.clue(row, col).and(clues.clue(row, col)))
}

/// A planted board with one cell overwritten, which leaves it on the edge of having no loop.
fn spoiled(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let mut grid = planted(rows, cols, rng.random_range(0.2..0.7), 1.3, rng);
    let (row, col) = (rng.random_range(0..rows), rng.random_range(0..cols));
    grid.set(row, col, Some(rng.random_range(0..=3)));
    grid
}
