//! Certificates as files: saving them, and verifying them. `docs/certificates.md` has the format.
//!
//! ```no_run
//! use zombie_fences::{Board, certificates::{self, Claim, Folder}, format::Json};
//! let board = Board::blank(4, 4)?;
//! let (answer, certificate) = board.query().certify_longest();
//! let path = Folder::create("proofs")?.save(1, Json::new(&board).longest(&answer), &certificate)?;
//! assert!(matches!(certificates::verify(path).claim(), Ok(Claim::Longest(24))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeSet;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};
use tempfile::TempPath;
pub use zombie_fences_checker::{Claim, Flaw, Rejection};

use crate::format::Json;
use crate::harmless::harmless;
use crate::proof::Certificate;

const EXTENSIONS: [&str; 3] = ["json", "opb", "pbp"];

/// A directory in which to save certificates.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Makes the directory if it is not there. Each error of a folder names its path.
    pub fn create(path: impl Into<PathBuf>) -> io::Result<Folder> {
        let path = path.into();
        fs::create_dir_all(&path).map_err(|error| naming(&path, error))?;
        Ok(Folder(path))
    }

    /// Saves an answer with its certificate, as `00001.json`, `00001.opb` and `00001.pbp` for number
    /// 1, and gives the path of the first. They replace any that had that number, but only once all
    /// have been written. An uncertified answer is saved alone, so that [`verify`] reports it.
    pub fn save(
        &self,
        number: usize,
        answer: Json,
        certificate: &Certificate,
    ) -> io::Result<PathBuf> {
        let answer = format!("{answer}\n");
        let paths = EXTENSIONS.map(|extension| self.0.join(format!("{number:05}.{extension}")));
        let texts = [Some(answer.as_str()), certificate.formula(), certificate.proof()];
        let mut drafts = Vec::new();
        for (path, text) in paths.iter().zip(texts) {
            if let Some(text) = text {
                drafts.push((path, self.draft(text).map_err(|error| naming(path, error))?));
            }
        }
        // The old answer goes first and the new one comes last, so none stands beside another's proof.
        for path in paths.iter().filter(|path| path.exists()) {
            fs::remove_file(path).map_err(|error| naming(path, error))?;
        }
        for (path, draft) in drafts.into_iter().rev() {
            draft.persist(path).map_err(|error| naming(path, error.error))?;
        }
        Ok(paths[0].clone())
    }

    fn draft(&self, text: &str) -> io::Result<TempPath> {
        let create = |draft: &Path| File::create_new(draft);
        let mut draft = tempfile::Builder::new().prefix(".fences-").make_in(&self.0, create)?;
        draft.as_file_mut().write_all(text.as_bytes())?;
        Ok(draft.into_temp_path())
    }
}

fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// The answers that a directory has, or should have for its other files, in order; or the one that a
/// file belongs to. It is an error if there is none.
pub fn answers_in(path: impl AsRef<Path>) -> Result<Vec<PathBuf>, Rejection> {
    let path = path.as_ref();
    let list =
        |path| fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let files = if path.is_file() { Ok(vec![path.to_owned()]) } else { list(path) };
    let files = files.map_err(|error| Flaw::NoFile.of(path, error))?;
    let is_part = |file: &&PathBuf| {
        file.extension().is_some_and(|it| EXTENSIONS.iter().any(|part| it == *part))
    };
    let answers =
        BTreeSet::from_iter(files.iter().filter(is_part).map(|it| it.with_extension("json")));
    if answers.is_empty() {
        return Err(Flaw::NoFile.of(path, "there is no certificate here; --proof writes them"));
    }
    Ok(answers.into_iter().collect())
}

/// Checks the loops of the answer in a file and each line of its formula, and then runs `$VERIPB`, or
/// else `veripb`, on its proof.
pub fn verify(answer: impl Into<PathBuf>) -> Verification {
    let veripb = std::env::var_os("VERIPB").filter(|path| !path.is_empty());
    let (answer, veripb) = (answer.into(), veripb.as_deref().unwrap_or("veripb".as_ref()));
    Verification { claim: zombie_fences_checker::verify(&answer, veripb), answer }
}

/// What came of [`verify`]. It is shown as a file with the claim or the reason, and is [`Serialize`].
#[derive(Debug)]
#[must_use]
pub struct Verification {
    answer: PathBuf,
    claim: Result<Claim, Rejection>,
}

impl Verification {
    /// The claim, if it is confirmed.
    pub fn claim(&self) -> Result<Claim, &Rejection> {
        self.claim.as_ref().copied()
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&harmless(&match &self.claim {
            Ok(claim) => format!("{}: verified: {claim}", self.answer.display()),
            Err(rejection) => rejection.to_string(),
        }))
    }
}

impl Serialize for Verification {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (status, file, text) = match &self.claim {
            Ok(claim) => ("verified", &self.answer, claim.to_string()),
            Err(Rejection { flaw, path, reason, .. }) => {
                (if *flaw == Flaw::Unproved { "rejected" } else { "missing" }, path, reason.clone())
            }
        };
        let [answer, file] = [&self.answer, file].map(|path| path.to_string_lossy());
        let fields = [("answer", &*answer), ("status", status), ("file", &file), ("text", &text)];
        serializer.collect_map(fields)
    }
}
