//! Standard output and standard error, and the exit status.

use std::io::{self, ErrorKind, Stdout, Write};
use std::process;

use anstream::AutoStream;

use crate::{Exit, progress};

/// Text is written once there are this many bytes of it, if not before.
pub const FULL: usize = 32 << 10;

pub struct Output {
    /// Whether to colour was settled before the text was made. This is for Windows consoles.
    stdout: AutoStream<Stdout>,
    unwritten: Vec<u8>,
    exit: Exit,
}

impl Output {
    pub fn new() -> Output {
        Output {
            stdout: AutoStream::always(io::stdout()),
            unwritten: Vec::new(),
            exit: Exit::Answered,
        }
    }

    /// Makes the exit status at least this grave.
    pub fn note(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    /// Takes text that can wait for more.
    pub fn append(&mut self, text: &[u8]) {
        self.unwritten.extend_from_slice(text);
        if self.unwritten.len() >= FULL {
            self.flush();
        }
    }

    /// Writes all the text taken. If it cannot be written, the program ends.
    pub fn flush(&mut self) {
        if self.unwritten.is_empty() {
            return;
        }
        let stdout = &mut self.stdout;
        match progress::aside(|| stdout.write_all(&self.unwritten).and_then(|()| stdout.flush())) {
            Ok(()) => self.unwritten.clear(),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(self.exit.code()),
            Err(error) => {
                say(&format!("cannot write the answers: {error}"));
                process::exit(Exit::BadInput.code());
            }
        }
    }

    /// Ends the program with the gravest status that it has met.
    pub fn end(&mut self, exit: Exit, message: Option<&str>) -> ! {
        self.flush();
        message.into_iter().for_each(say);
        progress::aside(|| process::exit(exit.max(self.exit).code()))
    }
}

/// Tells the user something on standard error. If that fails there is nobody left to tell.
pub fn say(message: &str) {
    let _ = progress::aside(|| io::stderr().write_all(format!("fences: {message}\n").as_bytes()));
}
