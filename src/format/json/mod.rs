//! The `json` format: `objects` cuts a stream into objects, `read` makes a board of each, and
//! `write` does the reverse, with `steps` for hints and puzzles and `values` for the bytes.

mod braces;
mod objects;
mod read;
mod steps;
mod values;
mod write;

pub(super) use braces::Braces;
pub(super) use objects::Objects;
pub use write::Json;
