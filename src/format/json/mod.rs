//! The `json` format: `objects` cuts a stream into objects, `read` makes a board of each, and
//! `write` does the reverse.

mod objects;
mod read;
mod write;

pub(super) use objects::Objects;
pub use write::Json;
