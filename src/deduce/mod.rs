//! A person's view of a board: what is wrong with a drawing, what to do next, and how hard it is.
//!
//! `drawing` finds the faults that can be seen, `refute` those that take a search, and `route` those
//! of a loop given as a list of posts. `check` makes a verdict of them, and `mistake` looks back
//! for the move that went wrong.
//!
//! `ladder` finds marks as a person would, and `teach` makes a `step` of each, under the name of a
//! `technique`. `hint` and `explain` ask for one step or for all, and `justify` whether a player's marks
//! could have been found so. On a map, the words point at places by `labels`.

mod check;
mod drawing;
mod explain;
mod faults;
mod glance;
mod hint;
mod justify;
mod labels;
pub(crate) mod ladder;
mod mistake;
mod places;
mod refute;
mod route;
mod score;
mod shade;
mod step;
mod teach;
mod technique;

pub use check::{Verdict, check};
pub use explain::{Explanation, Grading, explain, explain_each, explain_keeping, grade};
pub use faults::{Fault, FaultKind, counted};
pub use glance::{Glance, glance};
pub use hint::{Hint, hint};
pub use justify::{Justification, Ruling, Support, justify};
pub use labels::{Label, Place};
pub use mistake::{Mistake, Stroke, mistake};
pub use places::Places;
pub use score::score;
pub use shade::{Shade, Shades};
pub use step::{Link, Step};
pub use teach::{Until, listed};
pub use technique::{Grade, Technique};
