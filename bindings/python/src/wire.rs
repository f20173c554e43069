//! The library's small values as tuples, and its answers as the dicts of their wire form.

use std::fmt;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};
use serde::Serialize;
use zombie_fences::{Cell, Count, Mark, Marks, Post, Query, Wall};

use crate::errors::invalid;

/// A post or a cell: its row and column, or on a map its number.
#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
pub enum Spot {
    At((usize, usize)),
    Numbered(usize),
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Spot::At(pair) => pair.fmt(f),
            Spot::Numbered(number) => number.fmt(f),
        }
    }
}

/// A wall: its two posts.
pub type Ends = (Spot, Spot);

pub fn cell(cell: Cell) -> Spot {
    cell.number().map_or(Spot::At((cell.row, cell.col)), Spot::Numbered)
}

pub fn post(post: Post) -> Spot {
    post.number().map_or(Spot::At((post.row, post.col)), Spot::Numbered)
}

pub fn ends(wall: Wall) -> Ends {
    wall.ends().map(post).into()
}

pub fn each<T: Copy, Raw>(items: &[T], raw: fn(T) -> Raw) -> Vec<Raw> {
    items.iter().copied().map(raw).collect()
}

pub fn to_cell(spot: Spot) -> Cell {
    match spot {
        Spot::At((row, col)) => Cell::new(row, col),
        Spot::Numbered(number) => Cell::numbered(number),
    }
}

pub fn to_post(spot: Spot) -> Post {
    match spot {
        Spot::At((row, col)) => Post::new(row, col),
        Spot::Numbered(number) => Post::numbered(number),
    }
}

fn to_wall((a, b): Ends) -> PyResult<Wall> {
    Wall::between(to_post(a), to_post(b))
        .ok_or_else(|| invalid(format!("no wall joins the posts {a:?} and {b:?}")))
}

/// They must lie on the board of the query.
pub fn to_marks(query: Query, walls: Vec<Ends>, crosses: Vec<Ends>) -> PyResult<Marks> {
    let mut marks = Marks::new();
    for (places, mark) in [(walls, Mark::Wall), (crosses, Mark::Cross)] {
        for ends in places {
            let wall = to_wall(ends)?;
            if marks.get(wall).is_some_and(|earlier| earlier != mark) {
                return Err(invalid(format!("{ends:?} is both a wall and a cross")));
            }
            if query.marks(&Marks::from_iter([(wall, mark)])).is_err() {
                return Err(invalid(format!("the wall {ends:?} is off the board")));
            }
            marks.set(wall, Some(mark));
        }
    }
    Ok(marks)
}

pub fn form(py: Python, answer: impl Serialize) -> PyResult<Py<PyAny>> {
    Ok(pythonize::pythonize(py, &answer)?.unbind())
}

/// Through bytes, since Python refuses to read a long number in decimal.
pub fn int(py: Python, count: &Count) -> PyResult<Py<PyAny>> {
    let bytes = PyBytes::new(py, &count.to_le_bytes());
    Ok(py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))?.unbind())
}
