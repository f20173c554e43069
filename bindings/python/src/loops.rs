//! The iterator over a board's loops. The search has a thread, and keeps a little ahead of Python.

use std::panic;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use pyo3::prelude::*;
use zombie_fences::{Cancel, Loop, Stop};

use crate::errors::stopped;
use crate::limits::{Allowance, receive};
use crate::sheet::{Fence, Sheet};

/// The most loops that wait to be asked for.
const AHEAD: usize = 64;
const UNPOISONED: &str = "nothing panics under the lock";

#[pyclass(frozen, module = "zombie_fences._native")]
pub struct Loops {
    found: Mutex<Receiver<Result<Loop, Stop>>>,
    search: Mutex<Option<JoinHandle<()>>>,
    cancel: Cancel,
}

#[pymethods]
impl Loops {
    #[new]
    fn new(sheet: Py<Sheet>, allowance: &Allowance) -> PyResult<Loops> {
        let cancel = Cancel::new();
        let limits = allowance.limits().cancel(cancel.clone());
        let (sender, found) = mpsc::sync_channel(AHEAD);
        let search = thread::Builder::new().spawn(move || {
            _ = sheet.get().query(&limits).loops().try_for_each(|item| sender.send(item));
        })?;
        Ok(Loops { found: Mutex::new(found), search: Mutex::new(Some(search)), cancel })
    }

    fn __iter__(this: Py<Loops>) -> Py<Loops> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Fence>> {
        // `list` runs no bytecode between items, so nothing else would look.
        py.check_signals()?;
        py.detach(|| {
            let wait = |patience| self.found.lock().expect(UNPOISONED).recv_timeout(patience);
            if let Some(item) = receive(wait)? {
                return Ok(Some(Fence(item.map_err(stopped)?)));
            }
            // A search that panicked must not pass for one that found every loop.
            let search = self.search.lock().expect(UNPOISONED).take();
            if let Some(Err(cause)) = search.map(JoinHandle::join) {
                panic::resume_unwind(cause);
            }
            Ok(None)
        })
    }
}

impl Drop for Loops {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
