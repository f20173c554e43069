//! The `json` format: `objects` cuts a stream into objects, and `read` makes a board of each, from
//! its `values` and perhaps as a `map`. `write` does the reverse, from the `wire` form of a board and
//! its answer. `steps` reads a hint back.

mod braces;
mod map;
mod objects;
mod read;
mod steps;
mod values;
mod wire;
mod write;

pub(super) use braces::Braces;
pub(super) use objects::Objects;
pub use steps::StepError;
pub use write::Json;
