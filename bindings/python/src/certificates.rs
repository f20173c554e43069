//! Certificates: saving them and verifying them.

use std::path::PathBuf;

use pyo3::exceptions::PyFileNotFoundError;
use pyo3::prelude::*;
use zombie_fences::certificates::{self, Flaw, Folder, Rejection};
use zombie_fences::format::Json;
use zombie_fences::{Longest, Solution};

use crate::errors::ProofError;
use crate::sheet::{Fence, Sheet};

pub enum Answer {
    Longest(Longest),
    Solution(Solution),
}

#[pyclass(frozen, module = "zombie_fences._native")]
pub struct Certificate {
    pub sheet: Py<Sheet>,
    pub answer: Answer,
    pub certificate: zombie_fences::Certificate,
}

#[pymethods]
impl Certificate {
    /// The status, the first loop and the bound.
    fn answer(&self) -> (&'static str, Option<Fence>, Option<usize>) {
        let (status, first, bound) = match &self.answer {
            Answer::Longest(it) => (it.status(), it.best(), it.bound()),
            Answer::Solution(it) => (it.status(), it.first(), None),
        };
        (status.name(), first.cloned().map(Fence), bound)
    }

    fn formula(&self) -> Option<&str> {
        self.certificate.formula()
    }

    fn proof(&self) -> Option<&str> {
        self.certificate.proof()
    }

    fn save(&self, py: Python, folder: PathBuf, number: usize) -> PyResult<PathBuf> {
        let sheet = self.sheet.get();
        let json = Json::of(sheet.board()).title(sheet.title());
        let json = match &self.answer {
            Answer::Longest(answer) => json.longest(answer),
            Answer::Solution(answer) => json.solution(answer),
        };
        Ok(py.detach(|| Folder::create(folder)?.save(number, json, &self.certificate))?)
    }
}

/// Each answer's file, with its claim.
#[pyfunction]
pub fn verify(py: Python, path: PathBuf) -> PyResult<Vec<(PathBuf, String)>> {
    let confirm = |answer: PathBuf| {
        let verification = py.detach(|| certificates::verify(&answer));
        py.check_signals()?;
        Ok((answer, verification.claim().map_err(rejected)?.to_string()))
    };
    let answers = certificates::answers_in(path).map_err(|it| rejected(&it))?;
    answers.into_iter().map(confirm).collect()
}

fn rejected(rejection: &Rejection) -> PyErr {
    match rejection.flaw {
        Flaw::Unproved => ProofError::new_err(rejection.to_string()),
        _ => PyFileNotFoundError::new_err(rejection.to_string()),
    }
}
