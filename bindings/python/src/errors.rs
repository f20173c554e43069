//! The library's errors as the package's exceptions.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, PyResult, import_exception};
use zombie_fences::format::{ReadError, Setting};
use zombie_fences::{GenerateError, NameError, Stop};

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
    ParseError::new_err((error.advised(keyword), error.line(), error.column()))
}

/// A setting of the reader, as it is written in a call.
pub fn keyword(setting: &Setting) -> Option<String> {
    match setting {
        Setting::Format(format) => Some(format!("format={:?}", format.name())),
        Setting::Blank(text) => Some(format!("blank={text:?}")),
        _ => None,
    }
}

pub fn stopped(stop: Stop) -> PyErr {
    match stop {
        Stop::Time => TimeLimitError::new_err(stop.to_string()),
        Stop::Memory => MemoryLimitError::new_err(stop.to_string()),
        _ => LimitError::new_err(stop.to_string()),
    }
}

/// Why there is no puzzle of the kind that was asked for.
pub fn unmet(error: GenerateError) -> PyErr {
    match error {
        GenerateError::Limit(stop) => stopped(stop),
        GenerateError::GaveUp { reason, .. } => GaveUpError::new_err(reason),
        impossible => invalid(impossible),
    }
}

/// The one of `all` that has this name, or an error that lists the names.
pub fn named<T: FromStr<Err = NameError>>(name: &str) -> PyResult<T> {
    name.parse().map_err(invalid)
}
