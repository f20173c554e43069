//! Runs the program. In its input here, `/` stands for a line break.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;

pub fn fences(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fences"));
    command.args(args.split_whitespace()).env("TERM", "xterm").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

pub fn feed(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.replace('/', "\n"));
    // The program may rightly end before it has read everything.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    finish(child)
}

pub fn run(args: &str, input: &str) -> Run {
    feed(&mut fences(args), input)
}

/// The output of a run that must go well.
pub fn answers(args: &str, input: &str) -> String {
    let Run { code, out, err } = run(args, input);
    assert_eq!((code, err.as_str()), (0, ""), "fences {args}");
    out
}

/// A board that no command will settle while a test waits.
pub fn hard_board() -> String {
    let mut random = testkit::seeded(1);
    let family = testkit::Family::named("planted-mid").unwrap();
    format!("300 300/{}//", family.board(300, 300, &mut random).lines().join("/"))
}

/// A running program whose input stays open.
pub struct Dialogue {
    pub child: Child,
    pub stdin: ChildStdin,
    pub stdout: BufReader<ChildStdout>,
}

impl Dialogue {
    pub fn start(args: &str) -> Dialogue {
        let mut child = fences(args).spawn().unwrap();
        let (stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Dialogue { child, stdin, stdout: BufReader::new(stdout) }
    }

    pub fn send(&mut self, input: &str) {
        self.stdin.write_all(input.replace('/', "\n").as_bytes()).unwrap();
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }
}
