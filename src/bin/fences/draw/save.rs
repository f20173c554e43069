//! Saves a file whole or not at all: the new one is written beside the old, and then takes its name.
//!
//! What is no ordinary file, such as a pipe or `/dev/stdout`, cannot be replaced, and is written to.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::interrupt;

pub enum Destination {
    StandardOutput,
    Stream(File),
    /// The path is no symbolic link, and `old` describes the file there, if there is one.
    File {
        path: PathBuf,
        old: Option<Metadata>,
    },
}

impl Destination {
    /// Fails if it can already be seen that writing would. It changes no file.
    pub fn find(path: &Path) -> io::Result<Destination> {
        if path == Path::new("-") {
            return Ok(Destination::StandardOutput);
        }
        // Opening it first leaves it to the system to refuse a read-only file, a directory or a
        // circle of links.
        let old = match File::options().append(true).open(path) {
            Ok(file) => Some((file.metadata()?, file)),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        match (follow_links(path), old) {
            (Some(path), None) => Destination::file(path, None),
            (Some(path), Some((old, _))) if old.is_file() => Destination::file(path, Some(old)),
            (_, Some((_, stream))) => Ok(Destination::Stream(stream)),
            (None, None) => Err(ErrorKind::NotFound.into()),
        }
    }

    fn file(path: PathBuf, old: Option<Metadata>) -> io::Result<Destination> {
        undisturbed(|| draft_beside(&path).map(drop)).map_err(|error| {
            io::Error::new(error.kind(), format!("no file can be made in its directory: {error}"))
        })?;
        Ok(Destination::File { path, old })
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Destination::StandardOutput => io::stdout().is_terminal(),
            Destination::Stream(stream) => stream.is_terminal(),
            Destination::File { .. } => false,
        }
    }

    pub fn write(self, content: &[u8]) -> io::Result<()> {
        match self {
            Destination::StandardOutput => pour(io::stdout(), content),
            Destination::Stream(stream) => pour(stream, content),
            Destination::File { path, old } => undisturbed(|| replace(&path, old, content)),
        }
    }
}

/// Where a chain of symbolic links ends, whether or not a file is there. `None` if it leads to an
/// open descriptor, whose owner would not see a new file.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    loop {
        let home = fs::canonicalize(directory(&path)).unwrap_or_default();
        if home == Path::new("/dev/fd") || (home.starts_with("/proc") && home.ends_with("fd")) {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = directory(&path).join(target),
            Err(_) => return Some(path),
        }
    }
}

fn directory(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A reader that has had enough is no failure.
fn pour(mut stream: impl Write, content: &[u8]) -> io::Result<()> {
    match stream.write_all(content).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn replace(path: &Path, old: Option<Metadata>, content: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    let file = draft.as_file_mut();
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but the group is often the user's to keep.
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(&file, None, Some(old.gid())));
        }
        file.set_permissions(old.permissions())?;
    }
    file.write_all(content)?;
    file.sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A new file with the usual permissions, which is removed if it is dropped.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let create = |draft: &Path| File::create_new(draft);
    tempfile::Builder::new().prefix(".fences-").make_in(directory(path), create)
}

/// Ctrl-C must not end the process while there is a draft to remove.
fn undisturbed<T>(task: impl FnOnce() -> T) -> T {
    interrupt::set_idle(false);
    let result = task();
    interrupt::set_idle(true);
    result
}
