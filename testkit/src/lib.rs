//! Seeded boards and a brute force, for the tests and the benchmark.
//!
//! This crate does not depend on the solver, so it cannot share a fault with it, and the solver's
//! own unit tests can use it. A board here is a [`Grid`]: plain rows of text.
//!
//! ```
//! use testkit::{Family, Grid, brute};
//! assert_eq!(brute::longest(&Grid::parse("32-/---")), Some(10));
//!
//! let mut rng = testkit::seeded(7);
//! let grid = Family::any(&mut rng).board(4, 5, &mut rng);
//! assert_eq!(brute::count(&grid), brute::count(&grid.turned()));
//! ```

pub mod brute;
mod family;
mod grid;
mod parity;
mod random;
mod structure;

pub use family::Family;
pub use grid::Grid;
pub use rand;
pub use random::{planted, planted_throughout, scattered};

/// The generator behind every board: a seed gives the same boards on every platform.
pub type Random = rand_pcg::Pcg64Mcg;

/// The generator for a seed.
pub fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}
