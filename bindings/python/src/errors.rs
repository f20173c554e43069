//! The library's errors as the package's exceptions.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, PyResult, import_exception};
use zombie_fences::Stop;
use zombie_fences::format::ReadError;

import_exception!(zombie_fences._errors, GaveUpError);
import_exception!(zombie_fences._errors, LimitError);
import_exception!(zombie_fences._errors, MemoryLimitError);
import_exception!(zombie_fences._errors, ParseError);
import_exception!(zombie_fences._errors, TimeLimitError);

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn unreadable(error: ReadError) -> PyErr {
    ParseError::new_err((error.to_string(), error.line(), error.column()))
}

pub fn stopped(stop: Stop) -> PyErr {
    match stop {
        Stop::Time => TimeLimitError::new_err(stop.to_string()),
        Stop::Memory => MemoryLimitError::new_err(stop.to_string()),
        _ => LimitError::new_err(stop.to_string()),
    }
}

/// The one of `all` that has this name, or an error that lists the names.
pub fn named<T: Copy>(
    kind: &str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> PyResult<T> {
    all.iter().copied().find(|&it| name_of(it) == name).ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name_of).collect();
        invalid(format!("no {kind} is called {name:?}: choose from {}", names.join(", ")))
    })
}
