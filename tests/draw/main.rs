//! Pictures and books: what they show, what becomes of their words, and how the program saves them.

mod books;
mod maps;
mod pixels;
mod program;
#[cfg(unix)]
mod saving;
mod steps;
mod words;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

/// `fences draw` in a directory, on a file there that holds `boards`.
fn draw_in(directory: &Path, args: &str, boards: &str) -> Command {
    fs::write(directory.join("in.txt"), boards).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_fences"));
    command.current_dir(directory).args(["draw", "in.txt"]).args(args.split_whitespace());
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, Vec<u8>, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), stdout, String::from_utf8(stderr).unwrap())
}

fn has(file: &[u8], part: &str) -> bool {
    memchr::memmem::find(file, part.as_bytes()).is_some()
}

/// The lines of text in an SVG, which must be well formed and hold nothing that can run or fetch.
fn texts(svg: impl AsRef<[u8]>) -> Vec<String> {
    let document = roxmltree::Document::parse(str::from_utf8(svg.as_ref()).unwrap()).unwrap();
    let elements = || document.descendants().filter(|node| node.is_element());
    for element in elements() {
        assert!(["svg", "title", "g", "path", "text"].contains(&element.tag_name().name()));
    }
    let texts = elements().filter(|element| element.has_tag_name("text"));
    texts.map(|text| text.text().unwrap().to_owned()).collect()
}
