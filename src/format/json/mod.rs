//! The `json` format: `objects` cuts a stream into objects, `read` makes a board of each, and
//! `write` does the reverse, with `steps` for hints and puzzles.

mod braces;
mod objects;
mod read;
mod steps;
mod write;

pub(super) use braces::Braces;
pub(super) use objects::Objects;
pub use write::Json;
