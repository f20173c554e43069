//! A limit is a promise for the whole process, with any number of threads.

use std::fs;
use std::io::{BufRead, Write};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::program::{Dialogue, Run, answers, feed, finish, run};

/// Every clue of a loop that fills a square board.
fn full_board(side: usize) -> String {
    let grid = testkit::planted(side, side, 1.0, 1.3, &mut testkit::seeded(1));
    format!("{side} {side}/{}//", grid.lines().join("/"))
}

fn blank_board(side: usize) -> String {
    format!("{side} {side}/{}/", format!("{}/", "-".repeat(side)).repeat(side))
}

#[test]
fn long_answers_on_many_threads_keep_within_the_memory() {
    let (board, mut file) = (full_board(100), tempfile::NamedTempFile::new().unwrap());
    file.write_all(board.repeat(6).replace('/', "\n").as_bytes()).unwrap();
    for command in ["grade", "explain", "explain --json"] {
        let one = answers(command, &board);
        let expected = [&one[..]; 6].join(if command == "explain" { "\n" } else { "" });
        // It goes on to wait for standard input, and so is still there to be weighed.
        let args = format!("{command} --threads 4 --memory-limit 32 {} -", file.path().display());
        let (mut dialogue, mut out) = (Dialogue::start(&args), String::new());
        while out.len() < expected.len() && dialogue.stdout.read_line(&mut out).unwrap() > 0 {}
        assert!(out == expected, "{command}");
        let status = fs::read_to_string(format!("/proc/{}/status", dialogue.child.id())).unwrap();
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
        assert!(peak.parse::<usize>().unwrap() < 32 << 10, "{command} took {peak} KiB");
        dialogue.send("0/");
        drop(dialogue.stdin);
        assert_eq!(finish(dialogue.child).code, 0);
    }
}

#[test]
fn puzzles_that_fit_in_memory_one_at_a_time_are_all_made() {
    let args = "generate 40x40 -n 4 --seed 1 --grade easy";
    assert_eq!(answers(&format!("{args} --memory-limit 9 --threads 2"), ""), answers(args, ""));
}

#[test]
fn even_the_first_look_at_a_large_board_needs_memory() {
    let board = blank_board(512).replacen("--", "40", 1);
    for (command, answer) in [("solve", "none\n"), ("count", "0\n")] {
        assert!(answers(command, &board).ends_with(answer), "{command}");
        let Run { code, out, .. } = run(&format!("{command} --memory-limit 8"), &board);
        assert_eq!((code, out.as_str()), (3, "unknown\n"), "{command}");
    }
}

#[test]
fn a_limit_on_the_address_space_is_a_memory_limit() {
    for (limit, args) in [("-v", ""), ("-v", "--threads 16 --memory-limit 9000"), ("-d", "")] {
        let script = format!("ulimit {limit} 400000; exec \"$0\" count {args}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_fences")]);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let Run { code, out, err } = feed(&mut shell, &(blank_board(18).repeat(2) + "1 1/-/"));
        assert_eq!((code, out.as_str()), (3, "unknown\nunknown\n1\n"), "{err}");
        assert!(err.contains("memory limit of 195 MiB"), "{err}");
    }
}

#[test]
fn an_endless_text_is_refused() {
    for start in ["", "2/", "2/22/22/", "{\"title\":\""] {
        let mut dialogue = Dialogue::start("--memory-limit 8");
        dialogue.send(start);
        while dialogue.stdin.write_all(&[b','; 4096]).is_ok() {}
        let Run { code, err, .. } = finish(dialogue.child);
        assert!(code == 2 && err.contains("more than 1 MiB of text for one board"), "{err}");
    }
    let Run { code, err, .. } = run("--memory-limit 8", &(",".repeat(5000) + "/").repeat(300));
    assert!(code == 2 && err.contains("more than 1 MiB of text for one board"), "{err}");
}

#[test]
fn ctrl_c_stops_an_explanation_that_is_being_printed() {
    let mut dialogue = Dialogue::start("explain --quiet");
    dialogue.send(&full_board(150));
    // The pipe holds only a small part of the text, so the program cannot have finished.
    assert!(dialogue.line().starts_with("1. "));
    kill_process(Pid::from_child(&dialogue.child), Signal::INT).unwrap();
    let rest: Vec<String> = dialogue.stdout.lines().map(Result::unwrap).collect();
    assert!(rest.iter().any(|line| line == "The steps go this far:"));
    assert_eq!((rest.last().unwrap().as_str(), finish(dialogue.child).code), ("unknown", 3));
}

#[test]
fn a_batch_is_answered_where_no_thread_can_start() {
    let mut command = crate::program::fences("--threads 4");
    let run = feed(command.env("RUST_MIN_STACK", "1000000000000000"), &blank_board(11).repeat(5));
    assert_eq!(run, Run { code: 0, out: "144\n".repeat(5), err: String::new() });
}
