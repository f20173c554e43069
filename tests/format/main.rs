//! The readers and the writers.

mod addresses;
mod games;
mod json;
mod plain;
mod round_trips;
mod stencils;
mod texts;
