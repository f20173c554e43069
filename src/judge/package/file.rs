//! A file of a package, and the ways in which one is made from a text of ours.

/// One file of a [`Package`](super::Package).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// Its place in the package, with `/` between folders.
    pub path: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// Whether it needs permission to be run.
    pub is_script: bool,
}

impl File {
    pub(super) fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> File {
        File { path: path.into(), bytes: bytes.into(), is_script: false }
    }

    pub(super) fn script(path: impl Into<String>, text: &str) -> File {
        File { is_script: true, ..File::new(path, text) }
    }
}

/// A text of ours with each passage replaced. Each must be there just once, so that an edit of the
/// text cannot make a change come to nothing.
pub fn patched(text: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(text.replace("\r\n", "\n"), |text, (old, new)| {
        assert_eq!(text.matches(old).count(), 1, "our text has {old:?} once");
        text.replacen(old, new, 1)
    })
}
