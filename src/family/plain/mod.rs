//! The making of the boards. `testkit` compiles this folder too, so it uses nothing of the library.

pub mod grid;
pub mod kind;
pub mod parity;
pub mod random;
mod structure;
