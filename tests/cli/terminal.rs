//! The program on a terminal, and under Ctrl-C.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};

use crate::program::{Dialogue, feed, fences, finish, hard_board};

fn press_ctrl_c(child: &Child) {
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

/// The user's end of a new terminal, and the program's.
fn terminal() -> (File, File) {
    let user = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&user).and_then(|()| pty::unlockpt(&user)).unwrap();
    let name = pty::ptsname(&user, Vec::new()).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    (user.into(), rustix::fs::open(name, flags, Mode::empty()).unwrap().into())
}

fn read_until(user: &mut File, wanted: &str) -> String {
    let (mut seen, mut byte) = (Vec::new(), [0]);
    while !seen.ends_with(wanted.as_bytes()) {
        user.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
    String::from_utf8(seen).unwrap()
}

#[test]
fn ctrl_c_ends_a_wait_for_input() {
    for (args, answer) in
        [("--threads 1", "8"), ("--threads 4", "8"), ("convert --to url", "/222c")]
    {
        let mut dialogue = Dialogue::start(args);
        dialogue.send("2/22/22/");
        assert!(dialogue.line().ends_with(answer));
        press_ctrl_c(&dialogue.child);
        assert_eq!(dialogue.line(), "");
        assert_eq!(finish(dialogue.child).code, 3);
    }
}

#[test]
fn a_slow_board_holds_back_no_earlier_answer_shows_progress_and_yields_to_ctrl_c() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let input = format!("1 1/4//{}1 1/4/", hard_board()).replace('/', "\n");
    file.write_all(input.as_bytes()).unwrap();
    let (mut user, screen) = terminal();
    let mut child =
        fences("solve --json --threads 1").arg(file.path()).stderr(screen).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains(r#""status":"unique""#));
    read_until(&mut user, "board 2: ");
    press_ctrl_c(&child);
    assert!(lines.next().unwrap().contains(r#""status":"limit""#));
    read_until(&mut user, "board 2 (300x300) was stopped by Ctrl-C");
    assert_eq!(lines.next(), None);
    assert_eq!(finish(child).code, 3);
}

#[test]
fn on_a_terminal_a_note_shows_and_the_final_zero_ends_the_input() {
    for (typed, out) in [("2\n22\n22\n\n0\n", "8\n"), ("1\n-\n0\n", "4\n"), ("0\n", "")] {
        let (mut user, keyboard) = terminal();
        let child = fences("").stdin(keyboard).spawn().unwrap();
        user.write_all(typed.as_bytes()).unwrap();
        let run = finish(child);
        assert_eq!((run.code, run.out.as_str()), (0, out));
        assert!(run.err.contains("reading boards from the terminal"));
    }
}

#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    for (no_color, coloured) in [("", true), ("1", false)] {
        let (mut user, screen) = terminal();
        let mut command = fences("solve");
        assert_eq!(feed(command.env("NO_COLOR", no_color).stdout(screen), "4").code, 0);
        assert_eq!(read_until(&mut user, "unique").contains('\x1b'), coloured);
    }
}
