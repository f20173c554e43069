//! Prints answers in the order of their boards, whatever order they are found in.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::process;

use crate::Exit;
use crate::progress::StatusLine;

/// Answers are written once there are this many bytes of them, if not before.
const FULL: usize = 32 << 10;

/// The answers to consecutive boards.
#[derive(Default)]
pub struct Answers {
    /// The index of the first board.
    pub first: u64,
    pub count: u64,
    pub text: Vec<u8>,
    /// A message for each of the boards that reached a limit.
    pub limits: Vec<String>,
    pub has_fault: bool,
}

impl Answers {
    fn bytes(&self) -> usize {
        let messages = self.limits.iter().map(String::len).sum::<usize>();
        size_of::<Answers>() + self.text.capacity() + messages
    }
}

pub struct Output {
    /// The index of the first board with no answer yet.
    next: u64,
    unwritten: Vec<u8>,
    /// Answers that came before their turn, by their first board, and the memory that they take.
    early: BTreeMap<u64, Answers>,
    early_bytes: usize,
    quiet: bool,
    exit: Exit,
    pub status: StatusLine,
}

impl Output {
    pub fn new(quiet: bool) -> Output {
        Output {
            next: 0,
            unwritten: Vec::new(),
            early: BTreeMap::new(),
            early_bytes: 0,
            quiet,
            exit: Exit::Answered,
            status: StatusLine::default(),
        }
    }

    /// The memory taken by answers that wait for an earlier board.
    pub fn backlog(&self) -> usize {
        self.early_bytes
    }

    pub fn accept(&mut self, answers: Answers) {
        if answers.count == 0 {
            return;
        }
        self.early_bytes += answers.bytes();
        self.early.insert(answers.first, answers);
        while let Some(answers) = self.early.remove(&self.next) {
            self.early_bytes -= answers.bytes();
            self.next += answers.count;
            if answers.has_fault {
                self.exit = self.exit.max(Exit::Fault);
            }
            self.append(&answers.text);
            if !answers.limits.is_empty() {
                self.exit = Exit::Limit;
                self.flush();
                answers.limits.iter().filter(|_| !self.quiet).for_each(|message| say(message));
            }
        }
    }

    /// Takes text whose turn has come.
    pub fn append(&mut self, text: &[u8]) {
        self.unwritten.extend_from_slice(text);
        if self.unwritten.len() >= FULL {
            self.flush();
        }
    }

    /// Writes every answer whose turn has come. If they cannot be written, the program ends.
    pub fn flush(&mut self) {
        if self.unwritten.is_empty() {
            return;
        }
        self.status.clear();
        let mut stdout = io::stdout().lock();
        match stdout.write_all(&self.unwritten).and_then(|()| stdout.flush()) {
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
        self.status.clear();
        message.into_iter().for_each(say);
        process::exit(exit.max(self.exit).code())
    }
}

/// Tells the user something on standard error. If that fails there is nobody left to tell.
pub fn say(message: &str) {
    let _ = io::stderr().write_all(format!("fences: {message}\n").as_bytes());
}
