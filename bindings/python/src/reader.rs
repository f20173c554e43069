//! The iterator over the boards of a text.

use std::io::Cursor;

use pyo3::prelude::*;
use zombie_fences::format::{AnyReader, Reader};

use crate::errors::{keyword, named, unreadable};
use crate::sheet::Sheet;
use crate::wire::{self, Spot};

/// A board, with the number of its line and any loop that it lists.
type Found = (Sheet, u64, Option<Vec<Spot>>);

#[pyclass(module = "zombie_fences._native")]
pub struct Sheets(AnyReader<Cursor<Vec<u8>>>);

#[pymethods]
impl Sheets {
    #[new]
    fn new(text: &[u8], format: Option<&str>, blank: Option<&str>) -> PyResult<Sheets> {
        let reader = blank.into_iter().fold(Reader::new(Cursor::new(text.to_vec())), Reader::blank);
        let format = format.map(named).transpose()?;
        Ok(Sheets(format.into_iter().fold(reader, Reader::format).any_board()))
    }

    /// Those that have come since the last call.
    fn warnings(&mut self) -> Vec<String> {
        self.0.warnings().iter().map(|warning| warning.advised(keyword)).collect()
    }

    fn __iter__(this: Py<Sheets>) -> Py<Sheets> {
        this
    }

    fn __next__(&mut self) -> PyResult<Option<Found>> {
        let entry = self.0.next().transpose().map_err(unreadable)?;
        Ok(entry.map(|mut entry| {
            // A loop or shades in a text are somebody's answer, and no part of the board.
            let posts = entry.loop_posts.take().map(|posts| wire::each(&posts, wire::post));
            entry.shades.clear();
            let line = entry.line;
            (Sheet(entry), line, posts)
        }))
    }
}
