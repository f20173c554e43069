//! `--write`: the tests as the `data` directory of an ICPC problem package.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use zombie_fences::format::Format;
use zombie_fences::judge::Group;

use super::test::{self, Case};

/// The files are written aside, and take their place together: a package never has half a set.
pub struct TestSet {
    data: PathBuf,
    aside: TempDir,
    format: Format,
}

impl TestSet {
    pub fn create(directory: &Path, format: Format) -> io::Result<TestSet> {
        let data = directory.join("data");
        if data.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            let message = "its `data` is not empty; remove that, or name another directory";
            return Err(io::Error::new(ErrorKind::AlreadyExists, message));
        }
        fs::create_dir_all(directory)?;
        Ok(TestSet { data, aside: tempfile::tempdir_in(directory)?, format })
    }

    /// Judges run the files in the order of their names, which is that of `number` up to 99,999.
    pub fn add(&self, number: usize, group: Group, cases: &[Case]) -> io::Result<()> {
        let kind = if group == Group::Sample { "sample" } else { "secret" };
        let directory = self.aside.path().join("data").join(kind);
        fs::create_dir_all(&directory)?;
        let stem = directory.join(format!("{number:05}-{}", group.name()));
        fs::write(stem.with_extension("in"), test::input(cases, self.format))?;
        fs::write(stem.with_extension("ans"), test::answers(cases))
    }

    pub fn finish(self) -> io::Result<()> {
        fs::rename(self.aside.path().join("data"), self.data)
    }
}
