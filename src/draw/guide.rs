//! What a page has besides its looks, to lead a reader of a PDF about.

#![cfg_attr(not(feature = "press"), allow(dead_code))]

use super::shape::{Point, Size};

#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// Its place in its book, from 1.
    pub number: Option<usize>,
    pub bookmarks: Vec<Bookmark>,
    pub jumps: Vec<Jump>,
    // These are the whole book's, and empty if they are not known.
    pub author: String,
    pub language: String,
    pub is_bound: bool,
}

#[derive(Clone, Debug)]
pub struct Bookmark {
    pub text: String,
    pub at: Point,
    /// Whether it stands under the last that is not.
    pub is_nested: bool,
}

/// A rectangle that leads to another page of the book.
#[derive(Clone, Debug)]
pub struct Jump {
    pub corner: Point,
    pub size: Size,
    pub to: usize,
}
