//! All that must be trusted, besides VeriPB, to believe a certificate of Zombie Fences. It shares no
//! code with the solver.
//!
//! A certificate is three files. The answer (`.json`) shows some loops, which `answer` checks, and
//! claims that there is no longer one, no other, or none at all. A loop that broke the claim would
//! satisfy every line of the formula (`.opb`), which `formula` checks. And the proof (`.pbp`) shows
//! that nothing satisfies the formula, which VeriPB checks.

mod answer;
mod board;
mod formula;
mod map;
#[cfg(test)]
mod tests;
mod var;
mod veripb;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

pub use answer::Claim;

/// Why a claim is not confirmed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rejection {
    /// The file at fault.
    pub path: PathBuf,
    /// What is wrong with it. Any of the file's own text in it is escaped.
    pub reason: String,
    /// Whether the claim could be judged at all.
    pub flaw: Flaw,
}

/// The kinds of [`Rejection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The files do not prove the claim.
    Unproved,
    /// A file is not there, or cannot be read.
    NoFile,
    /// VeriPB cannot be run.
    NoChecker,
}

impl Flaw {
    /// A rejection for this flaw.
    pub fn of(self, path: impl Into<PathBuf>, reason: impl ToString) -> Rejection {
        Rejection { path: path.into(), reason: reason.to_string(), flaw: self }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.path.display(), self.reason)
    }
}

impl std::error::Error for Rejection {}

/// Confirms the claim of the answer in this file, by the formula and the proof beside it.
pub fn verify(json: &Path, veripb: &OsStr) -> Result<Claim, Rejection> {
    let [opb, pbp] = ["opb", "pbp"].map(|extension| json.with_extension(extension));
    let text = fs::read(json).map_err(|error| Flaw::NoFile.of(json, error))?;
    let answer = answer::read(&text).map_err(|reason| Flaw::Unproved.of(json, reason))?;
    let Some((claim, mut denied)) = answer else {
        return Err(Flaw::NoFile.of(json, "a limit left this board without a verdict"));
    };
    if claim != Claim::Multiple {
        let (formula, _) = (io::BufReader::new(open(&opb)?), open(&pbp)?);
        denied.check(formula).map_err(|reason| Flaw::Unproved.of(&opb, reason))?;
        veripb::run(veripb, &opb, &pbp)?;
    }
    Ok(claim)
}

fn open(path: &Path) -> Result<fs::File, Rejection> {
    let uncertified = |error| format!("the answer is uncertified without this file: {error}");
    fs::File::open(path).map_err(|error| Flaw::NoFile.of(path, uncertified(error)))
}
