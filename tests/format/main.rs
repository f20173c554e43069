//! The readers and the writers.

mod addresses;
mod arrays;
mod blanks;
mod doubts;
mod games;
mod json;
mod maps;
mod mutations;
mod peers;
mod pictures;
mod plain;
mod round_trips;
mod stencils;
mod texts;
