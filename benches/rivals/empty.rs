//! The rival for start-up: what any Rust program costs before it does anything.

fn main() {}
