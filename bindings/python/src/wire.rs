//! The library's small values as tuples, and its answers as the dicts of their wire form.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};
use serde::Serialize;
use zombie_fences::{Cell, Count, Post, Wall};

use crate::errors::invalid;

/// A post or a cell: its row and column.
pub type Spot = (usize, usize);
/// A wall: its two posts.
pub type Ends = (Spot, Spot);

pub fn cell(cell: Cell) -> Spot {
    (cell.row, cell.col)
}

pub fn post(post: Post) -> Spot {
    (post.row, post.col)
}

pub fn ends(wall: Wall) -> Ends {
    wall.ends().map(post).into()
}

pub fn each<T: Copy, Raw>(items: &[T], raw: fn(T) -> Raw) -> Vec<Raw> {
    items.iter().copied().map(raw).collect()
}

pub fn to_post((row, col): Spot) -> Post {
    Post::new(row, col)
}

pub fn to_wall((a, b): Ends) -> PyResult<Wall> {
    Wall::between(to_post(a), to_post(b))
        .ok_or_else(|| invalid(format!("no wall joins the posts {a:?} and {b:?}")))
}

pub fn form(py: Python, answer: impl Serialize) -> PyResult<Py<PyAny>> {
    Ok(pythonize::pythonize(py, &answer)?.unbind())
}

/// Through bytes, since Python refuses to read a long number in decimal.
pub fn int(py: Python, count: &Count) -> PyResult<Py<PyAny>> {
    let bytes = PyBytes::new(py, &count.to_le_bytes());
    Ok(py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))?.unbind())
}
