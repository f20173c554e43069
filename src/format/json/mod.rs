//! The `json` format: `objects` cuts a stream into objects, `read` makes a board of each, and
//! `write` does the reverse.

mod braces;
mod objects;
mod read;
mod write;

pub(super) use braces::Braces;
pub(super) use objects::Objects;
pub use write::Json;
