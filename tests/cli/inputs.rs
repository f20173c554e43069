//! Files, standard input, and boards typed in place.

use std::fs;
use std::io::Write;

use crate::program::{Run, answers, feed, fences, finish, run};

#[test]
fn inputs_are_answered_in_order_up_to_the_first_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good.txt"), "2\n22\n22\n0\n").unwrap();
    fs::write(folder.path().join("bad.txt"), "1\n-\n\n3\n222\n22\n222\n").unwrap();
    let run = |args| feed(fences(args).current_dir(&folder), "33/--");
    let err = "fences: bad.txt: line 6, column 3: short row: it has 2 of the board's 3 cells\n  \
               6 | 22\n    |   ^\n";
    let expected = Run { code: 2, out: "8\n6\n4\n".into(), err: err.into() };
    assert_eq!(run("good.txt - bad.txt good.txt"), expected);
    let missing = run("longest good.txt missing.txt");
    assert_eq!((missing.code, missing.out.as_str()), (2, "8\n"));
    assert!(missing.err.starts_with("fences: missing.txt: "));
}

#[test]
fn a_doubtful_header_names_the_flag() {
    let Run { code, err, .. } = run("", "222/22/222");
    assert!(code == 2 && err.contains("--from grid"), "{err}");
    assert_eq!(run("", "").code, 2);
}

#[test]
fn an_address_or_an_id_is_an_input() {
    let args = "https://puzz.link/p?slither/3/3/al - slither/3/2/3ch 3x3t0:4h";
    assert_eq!(answers(args, "33/--"), "12\n6\n10\n4\n");
    for (argument, cause) in [
        ("https://puzz.link/p?slither/f/3/3/a", "visit every post"),
        ("https://puzz.link/p?yajilin/3/3/a", "`yajilin`, not Slitherlink"),
        ("https://example.com/puzzle.txt", "nothing is fetched"),
        ("7x7t0dh#12345", "has no clues"),
    ] {
        let Run { code, err, .. } = run(&format!("solve {argument}"), "");
        assert!(code == 2 && err.contains(cause), "{err}");
    }
}

#[test]
fn a_file_wins_over_an_address_of_the_same_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("slither/3")).unwrap();
    fs::write(folder.path().join("slither/3/3"), "4").unwrap();
    assert_eq!(feed(fences("slither/3/3 slither/3/4").current_dir(&folder), "").out, "4\n20\n");
}

#[test]
fn a_text_too_large_for_the_memory_limit_is_refused_unread() {
    let object = r#"{"clues":["-"],"#;
    for (args, start, filler) in [
        ("", &*format!(r#"{object}"title":""#), "x"),
        ("", &format!(r#"{object}"title":""#), "}"),
        ("check", &format!(r#"{object}"loop":["#), "[0,0],\n"),
        ("convert --to json", &format!(r#"[{object}"steps":["#), "{},"),
        ("draw -o - --to svg", object, " "),
        ("judge - -- true", object, "\n"),
        ("generate --mask -", "", "#\n"),
        ("generate --loop -", object, " \n"),
    ] {
        let args = format!("--memory-limit 16 {args}");
        let mut child = fences(&args).spawn().unwrap();
        let (mut stdin, piece) = (child.stdin.take().unwrap(), filler.repeat(1 << 16));
        stdin.write_all(start.as_bytes()).unwrap();
        let pieces = (0..60_000_000 / piece.len()).map(|_| stdin.write_all(piece.as_bytes()));
        let taken = pieces.take_while(Result::is_ok).count() * piece.len();
        drop(stdin);
        let Run { code, err, .. } = finish(child);
        let cause = "more than 2 MiB of text for one board: the memory limit allows no more";
        assert!(code == 2 && err.contains(cause) && taken < 3 << 20, "{args}: {taken}, {err}");
    }
}

#[test]
fn a_message_names_the_option_that_settles_it() {
    for (input, advice) in [
        ("53/25", "If `5` stands for a blank, use `--blank 5`."),
        ("2/3'/'3", r"use `--blank ''\'''`."),
        ("3/3 2/ 3 /2  ", "If a space stands for a blank, use `--blank ' '`."),
        ("3x3:3b2e", "If it is Loopy's, use `--from loopy`."),
    ] {
        let Run { code, out, err } = run("", input);
        assert!(code == 2 && out.is_empty() && err.trim_end().ends_with(advice), "{err}");
    }
    assert_eq!(answers("--blank -9", "3,-9,3"), "8\n");
    assert_eq!(answers("--from loopy 3x3:3h", ""), answers("", "3--/---/---"));
}

#[test]
fn a_warning_leaves_the_answer_and_is_not_said_when_quiet() {
    let Run { code, out, err } = run("", "2/44/33");
    assert_eq!((code, &*out), (0, "-1\n"));
    assert!(
        err.starts_with("fences: standard input: warning: line 1: ") && err.contains("--blank 4"),
        "{err}"
    );
    assert_eq!(answers("--quiet", "2/44/33"), "-1\n");
    assert_eq!(answers("--blank 4", "2/44/33"), "6\n");
}
