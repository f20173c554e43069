//! The iterator over random boards.

use pyo3::prelude::*;
use zombie_fences::{Board, Family};

use crate::errors::{invalid, named};
use crate::sheet::Sheet;

#[pyclass(module = "zombie_fences._native")]
pub struct Boards(Box<dyn Iterator<Item = (Family, Board)> + Send + Sync>);

#[pymethods]
impl Boards {
    #[new]
    fn new(families: Vec<String>, rows: usize, cols: usize, seed: u64) -> PyResult<Boards> {
        let families = families.iter().map(|name| named(name)).collect::<PyResult<Vec<_>>>()?;
        Ok(Boards(Box::new(Family::boards(&families, rows, cols, seed).map_err(invalid)?)))
    }

    #[staticmethod]
    fn families() -> Vec<&'static str> {
        Family::all().map(Family::name).collect()
    }

    fn __iter__(this: Py<Boards>) -> Py<Boards> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Sheet>> {
        py.check_signals()?;
        let Some((family, board)) = py.detach(|| self.0.next()) else { return Ok(None) };
        Sheet::bare(board).annotated(Some(family.to_string()), Vec::new(), Vec::new()).map(Some)
    }
}
