//! The part of a board that a picture shows.

use super::chart::{CELL, Chart, Window, nearest_post};
use super::shape::point;
use crate::board::{Board, Post};
use crate::deduce::Places;

/// On squares, the posts at its top left and bottom right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub first: Post,
    pub last: Post,
}

impl Frame {
    pub fn whole(board: &Board) -> Frame {
        Chart::of(board).whole().into()
    }
}

impl From<Window> for Frame {
    fn from(Window { near, far }: Window) -> Frame {
        Frame { first: nearest_post(near), last: nearest_post(far) }
    }
}

/// Those of the places that are on the board, and `margin` squares round them. `None` if none is.
pub fn around<'a>(
    chart: Chart,
    places: impl Iterator<Item = &'a Places>,
    margin: usize,
) -> Option<Window> {
    let posts = places.flat_map(|Places { cells, posts, walls }| {
        let cells = cells.iter().filter(|&&cell| chart.board.has_cell(cell));
        let ends = walls.iter().flat_map(|wall| wall.ends());
        cells.flat_map(|&cell| chart.corners(cell)).chain(ends).chain(posts.iter().copied())
    });
    let spots = posts.filter(|&post| chart.board.has_post(post)).map(|post| chart.place(post));
    let (near, far) = spots.map(|at| (at, at)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let (reach, whole) = (point(CELL, CELL) * margin as f32, chart.whole());
    Some(Window { near: whole.near.max(near - reach), far: whole.far.min(far + reach) })
}
