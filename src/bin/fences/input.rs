//! The boards of all the inputs, numbered in one sequence.
//!
//! Answers must be out before the program waits for input, yet a write for each board would cost
//! more than solving it. So reading comes in two kinds: one may wait, and the other stops short.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::vec;

use zombie_fences::format::{self, AnyReader, Format, ReadError, Reader, Setting, Stencil};
use zombie_fences::{AnyBoard, Shape};

use crate::options::{Inputs, Options};
use crate::output::say;

pub type Entry = format::Entry<AnyBoard>;

/// A board to answer.
pub struct Job {
    /// Its place among the boards of all inputs, from 0.
    pub index: u64,
    pub entry: Entry,
    /// The name of its input, fit to print.
    pub input: &'static str,
}

impl Job {
    /// Where it stands, as a message opens.
    pub fn place(&self) -> String {
        format!("{}: line {}: board {}", self.input, self.entry.line, self.index + 1)
    }

    /// A message about it.
    pub fn about(&self, text: impl Display) -> String {
        format!("{}: {text}", self.place())
    }
}

pub enum Next<J = Job> {
    Job(J),
    /// The next board has not arrived.
    NotYet,
    End,
    /// The input is bad, as this message says.
    Failed(String),
}

pub struct Input {
    paths: vec::IntoIter<PathBuf>,
    current: Option<(AnyReader<Source>, &'static str)>,
    format: Option<Format>,
    blank: Option<String>,
    quiet: bool,
    max_text: usize,
    count: u64,
}

impl Input {
    pub fn new(Inputs { mut paths }: Inputs, options: &Options) -> Input {
        if paths.is_empty() {
            paths.push("-".into());
        }
        let Options { from: format, quiet, .. } = *options;
        let (blank, max_text) = (options.blank.clone(), options.resources().for_text());
        Input { paths: paths.into_iter(), current: None, format, blank, quiet, max_text, count: 0 }
    }

    /// The next board. It is never `NotYet` if `may_wait`.
    #[inline]
    pub fn next(&mut self, may_wait: bool) -> Next {
        loop {
            let Some((reader, name)) = &mut self.current else {
                match self.open_next(may_wait) {
                    None => continue,
                    Some(instead) => return instead,
                }
            };
            if let Source::File { may_wait: waits, .. } = reader.get_mut() {
                *waits = may_wait;
            }
            let item = reader.next();
            for warning in reader.warnings().iter().filter(|_| !self.quiet) {
                say(&format!("{name}: warning: {}", warning.advised(option)));
            }
            match item {
                Some(Ok(entry)) => {
                    self.count += 1;
                    return Next::Job(Job { index: self.count - 1, entry, input: name });
                }
                Some(Err(error)) if would_block(&error) => return Next::NotYet,
                Some(Err(error)) => {
                    return Next::Failed(format!("{name}: {}", error.advised(option)));
                }
                None => self.current = None,
            }
        }
    }

    /// Every board, of which there must be one at least to serve the `purpose`.
    pub fn read_all(mut self, purpose: &str) -> Result<Vec<Job>, String> {
        let mut jobs = Vec::new();
        loop {
            match self.next(true) {
                Next::Job(job) => jobs.push(job),
                Next::NotYet => {}
                Next::Failed(message) => return Err(message),
                Next::End if jobs.is_empty() => {
                    return Err(format!("there is no board to {purpose}"));
                }
                Next::End => return Ok(jobs),
            }
        }
    }

    /// Opens the next input, or gives what comes instead of its boards.
    fn open_next(&mut self, may_wait: bool) -> Option<Next> {
        let Some(path) = self.paths.as_slice().first() else { return Some(Next::End) };
        let (mut reader, name) = match in_place(path) {
            Some(reader) => (reader, &*shortened(printable(path)).leak()),
            None if !may_wait && is_slow_to_open(path) => return Some(Next::NotYet),
            None => match self.open(path, may_wait) {
                Ok(opened) => opened,
                Err(message) => return Some(Next::Failed(message)),
            },
        };
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(blank) = &self.blank {
            reader = reader.blank(blank);
        }
        self.current = Some((reader.max_text(self.max_text).any_board(), name));
        self.paths.next();
        None
    }

    fn open(&self, path: &Path, may_wait: bool) -> Result<(Reader<Source>, &'static str), String> {
        let (file, name) = match path == Path::new("-") {
            true => (standard_input(), "standard input"),
            false => (File::open(path), &*printable(path).leak()),
        };
        let file = file.map_err(|error| {
            let is_word = name.bytes().all(|byte| byte.is_ascii_lowercase());
            match is_word && error.kind() == std::io::ErrorKind::NotFound {
                true => format!("{name}: {error}; if you meant a command, see `fences --help`"),
                false => format!("{name}: {error}"),
            }
        })?;
        let typed = file.is_terminal();
        if typed && !self.quiet {
            say("reading boards from the terminal; end with 0 or Ctrl-D, or see `fences --help`");
        }
        Ok((Reader::new(Source::File { file, may_wait }).stop_at_zero(typed), name))
    }
}

/// The file of `--shape`.
pub fn shape(path: &Path, options: &Options) -> Result<Shape, String> {
    whole_file(path, options)?.shape().map_err(|error| format!("{path:?}: {error}"))
}

/// The file of an option that also takes a map, such as `--mask`.
pub fn any_stencil(path: &Path, options: &Options) -> Result<Stencil<AnyBoard>, String> {
    whole_file(path, options)?.any_stencil().map_err(|error| format!("{path:?}: {error}"))
}

fn whole_file(path: &Path, options: &Options) -> Result<Reader<Box<dyn Read>>, String> {
    let source: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|error| format!("{path:?}: {error}"))?),
    };
    let reader = Reader::new(source).max_text(options.resources().for_text());
    Ok(options.blank.iter().fold(reader, |reader, blank| reader.blank(blank)))
}

/// A reader of the argument, if it is a board itself and no file has that name. Any web address
/// counts, so that the error can say that nothing is fetched.
fn in_place(path: &Path) -> Option<Reader<Source>> {
    let text = path.to_str()?;
    let reader = || Reader::new(Source::Argument(Cursor::new(text.to_owned())));
    match Format::of_line(text) {
        Some(_) if !path.exists() => Some(reader()),
        None if text.contains("://") && !path.exists() => Some(reader().format(Format::Url)),
        _ => None,
    }
}

/// Opening a named pipe waits for its writer.
fn is_slow_to_open(path: &Path) -> bool {
    path != Path::new("-") && fs::metadata(path).is_ok_and(|file| !file.is_file())
}

fn would_block(error: &ReadError) -> bool {
    error.io_error().is_some_and(|error| error.kind() == ErrorKind::WouldBlock)
}

/// A setting of the reader, as it is typed in a shell.
fn option(setting: &Setting) -> Option<String> {
    Some(match setting {
        Setting::Format(format) => format!("`--from {}`", format.name()),
        Setting::Blank(text) if text.chars().all(char::is_alphanumeric) => {
            format!("`--blank {text}`")
        }
        Setting::Blank(text) => format!("`--blank '{}'`", text.replace('\'', r"'\''")),
        _ => return None,
    })
}

fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

fn shortened(name: String) -> String {
    const LONGEST: usize = 48;
    name.char_indices().nth(LONGEST).map(|(cut, _)| format!("{}...", &name[..cut])).unwrap_or(name)
}

enum Source {
    File { file: File, may_wait: bool },
    Argument(Cursor<String>),
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Source::File { file, may_wait } if is_ready(file, *may_wait) => file.read(buffer),
            Source::File { .. } => Err(ErrorKind::WouldBlock.into()),
            Source::Argument(text) => text.read(buffer),
        }
    }
}

/// Whether to read now. It waits here if it may, since the file itself could be non-blocking.
#[cfg(unix)]
fn is_ready(file: &File, may_wait: bool) -> bool {
    use std::os::fd::AsRawFd;
    let mut request = libc::pollfd { fd: file.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one live `pollfd`, and the count says so.
    let ready = unsafe { libc::poll(&mut request, 1, if may_wait { -1 } else { 0 }) };
    may_wait || (ready > 0 && request.revents & libc::POLLNVAL == 0)
}

#[cfg(not(unix))]
fn is_ready(file: &File, may_wait: bool) -> bool {
    may_wait || file.metadata().is_ok_and(|file| file.is_file())
}

/// Standard input without the buffer of `Stdin`, which would hide bytes from [`is_ready`].
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}
