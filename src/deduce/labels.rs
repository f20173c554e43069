//! The letters by which words point at the places of a map, which has no rows and columns.

use std::fmt;

use crate::board::{Cell, Post};

/// A letter in the words of a step or a fault, and the place at which a picture prints it. It prints
/// as `A is cell 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// `A`, `B` … `AA` for a cell, and `a`, `b` … `aa` for a post.
    pub text: String,
    /// What it stands for.
    pub place: Place,
}

/// A cell or a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Place {
    Cell(Cell),
    Post(Post),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Cell(cell) => write!(f, "{} is {cell}", self.text),
            Place::Post(post) => write!(f, "{} is {post}", self.text),
        }
    }
}
