//! Seeded boards and a brute force, for the tests and the benchmark.
//!
//! This crate does not depend on the solver, so it cannot share a fault with it, and the solver's
//! own unit tests can use it. A board here is a [`Grid`]: plain rows of text. The library offers
//! the families too, so both crates compile the folder that makes them.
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
#[path = "../../src/family/plain/mod.rs"]
mod plain;
mod polygons;

pub use family::planted_throughout;
pub use plain::grid::Grid;
pub use plain::kind::Family;
pub use plain::random::{Random, planted, scattered, seeded};
pub use polygons::Polygons;
pub use rand;
