//! Every picture that a command prints is input for any other.

use std::fs;

use crate::program::{Run, answers, run};

const LOOKS: [&str; 3] = ["", "--ascii", "--color always"];

/// What a command says of a text, which goes through a file since it may hold a `/`.
fn read(command: &str, text: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    run(&format!("{command} {}", file.path().display()), "")
}

#[test]
fn a_printed_loop_checks_as_solved() {
    let boards = "Monday/-3-2/2--3/-23-//33---/-----/-----/-----//1-1/---/1-1";
    for command in ["solve", "longest --show --stats", "longest --why", "sample -n 3 --seed 1"] {
        for look in LOOKS {
            let printed = answers(&format!("{command} {look}"), boards);
            let Run { code, out, err } = read("check --json --quiet", &printed);
            let solved = out.lines().filter(|line| line.contains(r#""status":"solved""#));
            assert!(code == 0 && solved.count() >= 3, "{printed}{out}{err}");
        }
    }
}

#[test]
fn pictures_with_ornaments_keep_their_clues() {
    let puzzles = answers("generate 6x6 -n 4 --grade hard --seed 1 --to array", "");
    let rows = |text: &str| {
        Vec::from_iter(text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned))
    };
    for puzzle in puzzles.lines() {
        let clues = rows(&run("convert --to grid", puzzle).out);
        for command in ["check", "hint", "hint --until wall", "count --by-wall --show"] {
            for look in LOOKS {
                let printed = answers(&format!("{command} {look}"), puzzle);
                let Run { out, err, .. } = read("convert --to grid", &printed);
                let is_same =
                    !out.is_empty() && rows(&out).chunks(clues.len()).all(|board| board == clues);
                assert!(is_same, "{printed}{out}{err}");
            }
        }
    }
}
