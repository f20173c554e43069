//! The library's errors as the package's exceptions.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, PyResult, import_exception};
use zombie_fences::format::ReadError;
use zombie_fences::{NameError, Stop};

import_exception!(zombie_fences._errors, GaveUpError);
import_exception!(zombie_fences._errors, LimitError);
import_exception!(zombie_fences._errors, MemoryLimitError);
import_exception!(zombie_fences._errors, ParseError);
import_exception!(zombie_fences._errors, ProofError);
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
pub fn named<T: FromStr<Err = NameError>>(name: &str) -> PyResult<T> {
    name.parse().map_err(invalid)
}
