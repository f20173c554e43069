//! `fences hint`, `explain` and `grade`. `lesson` writes a step with its pictures.

pub mod explain;
pub mod hint;
mod lesson;
