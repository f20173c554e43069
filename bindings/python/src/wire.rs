//! The library's small values as tuples, in the order of the fields of the package's dataclasses.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};
use zombie_fences::{Cell, Count, Fault, Places, Post, Step, Wall};

use crate::errors::invalid;

/// A post or a cell: its row and column.
pub type Spot = (usize, usize);
/// A wall: its two posts.
pub type Ends = (Spot, Spot);
pub type RawPlaces = (Vec<Spot>, Vec<Spot>, Vec<Ends>);
pub type RawFault = (&'static str, String, RawPlaces);

#[derive(IntoPyObject)]
pub struct RawStep(&'static str, String, RawPlaces, Vec<Ends>, Vec<Ends>, Vec<RawStep>);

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

fn places(places: &Places) -> RawPlaces {
    (each(&places.cells, cell), each(&places.posts, post), each(&places.walls, ends))
}

pub fn faults(faults: &[Fault]) -> Vec<RawFault> {
    faults.iter().map(|it| (it.kind.name(), it.text.clone(), places(&it.places))).collect()
}

pub fn step(it: &Step) -> RawStep {
    let (walls, crosses) = (each(&it.walls, ends), each(&it.crosses, ends));
    let chain = it.chain.iter().map(step).collect();
    RawStep(it.technique.name(), it.text.clone(), places(&it.premises), walls, crosses, chain)
}

/// Through bytes, since Python refuses to read a long number in decimal.
pub fn int(py: Python, count: &Count) -> PyResult<Py<PyAny>> {
    let bytes = PyBytes::new(py, &count.to_le_bytes());
    Ok(py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))?.unbind())
}
