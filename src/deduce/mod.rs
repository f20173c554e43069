//! A person's view of a board: what is wrong with a drawing.
//!
//! `drawing` finds the faults that can be seen, `refute` those that take a search, and `route` those
//! of a loop given as a list of posts. `check` makes a verdict of them.

mod check;
mod drawing;
mod faults;
mod glance;
mod places;
mod refute;
mod route;

pub use check::{Verdict, check};
pub use faults::{Fault, FaultKind};
pub use glance::{Glance, glance};
pub use places::Places;
