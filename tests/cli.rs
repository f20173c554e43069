//! The program, as a user runs it. In the boards here `/` stands for a line break.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::{fs, thread};

use serde_json::{Value, json};

/// Boards with their number of loops, where 2 stands for more, and the longest.
const KNOWN: [(&str, usize, i32); 20] = [
    ("2/22/22", 1, 8),
    ("3/222/222/222", 0, -1),
    ("5/----0/2---2/3--2-/2-2--/22---", 1, 32),
    ("6/222222/2-22-2/22222-/22-2-2/2-22-2/222222", 2, 46),
    ("1/0", 0, -1),
    ("1/-", 1, 4),
    ("33/--", 1, 6),
    ("222/202/222", 2, 12),
    ("2222/2--2/2--2/2222", 1, 16),
    ("3-3/3-3", 0, -1),
    ("00/00", 0, -1),
    ("4-4", 0, -1),
    ("4", 1, 4),
    ("32-/---", 2, 10),
    ("32/--/--", 2, 12),
    ("--/-3", 2, 8),
    ("3-3", 1, 8),
    ("--/--", 2, 8),
    ("-----", 2, 12),
    ("0--/---/---", 2, 12),
];

fn fences(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fences"));
    command.args(args.split_whitespace()).env("TERM", "xterm").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

fn feed(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.replace('/', "\n"));
    // The program may rightly end before it has read everything.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    finish(child)
}

fn run(args: &str, input: &str) -> Run {
    feed(&mut fences(args), input)
}

/// The output of a run that must go well.
fn answers(args: &str, input: &str) -> String {
    let Run { code, out, err } = run(args, input);
    assert_eq!((code, err.as_str()), (0, ""), "fences {args}");
    out
}

/// A board that no command will settle while a test waits.
fn hard_board() -> String {
    let mut random = testkit::seeded(1);
    let family = testkit::Family::named("planted-mid").unwrap();
    format!("300 300/{}//", family.board(300, 300, &mut random).lines().join("/"))
}

fn is_range(line: &str) -> bool {
    let number = |text: &str| text.parse::<usize>().ok();
    line.split_once("..").is_some_and(|(best, bound)| {
        number(bound).is_some() && (best.is_empty() || number(best) <= number(bound))
    })
}

/// A running program whose input stays open.
struct Dialogue {
    child: Child,
    stdin: ChildStdin,
    stdout: BufReader<ChildStdout>,
}

impl Dialogue {
    fn start(args: &str) -> Dialogue {
        let mut child = fences(args).spawn().unwrap();
        let (stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Dialogue { child, stdin, stdout: BufReader::new(stdout) }
    }

    fn send(&mut self, input: &str) {
        self.stdin.write_all(input.replace('/', "\n").as_bytes()).unwrap();
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }
}

#[test]
fn known_boards_get_their_answers() {
    for (board, loops, longest) in KNOWN {
        assert_eq!(answers("", board), format!("{longest}\n"), "{board}");
        let verdict = ["none", "unique", "multiple"][loops];
        assert_eq!(answers("solve", board).lines().last(), Some(verdict), "{board}");
    }
    assert_eq!(answers("", include_str!("../examples/sample.txt")), "8\n-1\n32\n46\n");
    assert_eq!(answers("", "0"), "");
}

#[test]
fn json_has_the_board_and_the_answer() {
    let object = |args, board| serde_json::from_str::<Value>(&answers(args, board)).unwrap();
    let square = json!([[0, 0], [0, 1], [1, 1], [1, 0]]);
    assert_eq!(
        object("--json", "# One/4-"),
        json!({"rows": 1, "cols": 2, "clues": ["4-"], "title": "One",
               "status": "optimal", "length": 4, "bound": 4, "loop": square})
    );
    assert_eq!(
        object("--json", "1/0"),
        json!({"rows": 1, "cols": 1, "clues": ["0"],
               "status": "none", "length": null, "bound": null, "loop": null})
    );
    assert_eq!(
        object("solve --json", "4"),
        json!({"rows": 1, "cols": 1, "clues": ["4"], "status": "unique", "loop": square, "other": null})
    );
    let multiple = object("solve --json", "--");
    assert_eq!(multiple["status"], "multiple");
    assert!(multiple["other"].is_array() && multiple["other"] != multiple["loop"]);
}

#[test]
fn pictures_come_before_their_answers() {
    assert_eq!(answers("--show", "Tiny/4"), "Tiny\n┌───┐\n│ 4 │\n└───┘\n4\n");
    let two = "+---+\n| 4 |\n+---+\nunique\n\n.   .\n  0\n.   .\nnone\n";
    assert_eq!(answers("solve --ascii", "1/4//1/0"), two);
    assert!(answers("solve", "222/202/222").contains("A second loop differs in 16 walls"));
    assert!(answers("solve --color always", "4").contains("\x1b[0;32m┌───┐\x1b[0m\n"));
}

#[test]
fn options_stand_on_either_side_of_the_command() {
    assert_eq!(answers("--json solve", "3-3"), answers("solve --json", "3-3"));
    assert_eq!(answers("--show longest", "3-3"), answers("longest --show", "3-3"));
    assert_eq!(answers("--threads 1 --quiet longest", "1/4"), "4\n");
    assert_eq!(answers("--from grid longest", "1/3"), "-1\n");
}

#[test]
fn impossible_settings_are_bad_usage() {
    for args in [
        "--threads 0",
        "--time-limit 0",
        "--time-limit -1",
        "--time-limit nan",
        "--memory-limit 1",
        "--from sudoku",
        "--color loud",
        "--nonsense",
    ] {
        let Run { code, out, err } = run(args, "4");
        assert_eq!((code, out.as_str()), (2, ""), "{args}");
        assert!(err.contains(args.split(' ').next().unwrap()), "{err}");
    }
    let huge = format!("--time-limit 1e99 --threads {0} --memory-limit {0}", usize::MAX);
    assert_eq!(answers(&huge, "4"), "4\n");
}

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
fn a_batch_keeps_its_order_on_any_number_of_threads() {
    // A blank row of n cells has the longest loop 2n + 2.
    let widths = (0..30_000).map(|i| 1 + i * i % 37);
    let input: String = widths.clone().map(|n| format!("1 {n}/{}/", "-".repeat(n))).collect();
    let expected: String = widths.map(|n| format!("{}\n", 2 * n + 2)).collect();
    for threads in [1, 2, 8] {
        let Run { code, out, .. } = run(&format!("--threads {threads}"), &format!("{input}1 1/x"));
        assert!(code == 2 && out == expected, "{threads} threads");
    }
}

#[test]
fn answers_come_before_more_input_is_awaited() {
    for args in ["--threads 1", "--threads 4"] {
        let mut dialogue = Dialogue::start(args);
        for _ in 0..100 {
            dialogue.send("2/22/22/3/222/");
            assert_eq!(dialogue.line(), "8");
            dialogue.send("222/222/");
            assert_eq!(dialogue.line(), "-1");
        }
        drop(dialogue.stdin);
        assert_eq!(finish(dialogue.child).code, 0);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let Dialogue { child, mut stdin, stdout } = Dialogue::start("");
    drop(stdout);
    while stdin.write_all(b"2\n22\n22\n").is_ok() {}
    assert_eq!(finish(child), Run { code: 0, out: String::new(), err: String::new() });
}

#[test]
fn a_limit_is_reported_and_the_other_boards_are_answered() {
    let input = format!("1 1/4//{}1 2/--/", hard_board());
    let stopped = "fences: standard input: line 4: board 2 (300x300) was stopped at the";

    let Run { code, out, err } = run("--memory-limit 8 --threads 2", &input);
    let lines: Vec<&str> = out.lines().collect();
    assert!(code == 3 && matches!(lines[..], ["4", range, "6"] if is_range(range)), "{out}");
    assert_eq!(err, format!("{stopped} memory limit of 8 MiB\n"));

    let Run { code, out, err } = run("solve --time-limit 0.2", &input);
    let verdicts = out.lines().filter(|line| line.starts_with(char::is_lowercase));
    assert_eq!((code, verdicts.collect()), (3, vec!["unique", "unknown", "multiple"]));
    assert_eq!(err, format!("{stopped} time limit of 0.2 s\n"));

    let quiet = run("solve --quiet --time-limit 0.000001", &hard_board());
    assert_eq!(quiet, Run { code: 3, out: "unknown\n".into(), err: String::new() });
    assert!(run("--json --time-limit 0.01", &hard_board()).out.contains(r#""status":"limit""#));
    assert_eq!(run("--time-limit 0.01", &format!("{input}1 1/x")).code, 2);
}

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::Read;

    use rustix::fs::{Mode, OFlags};
    use rustix::process::{Pid, Signal, kill_process};
    use rustix::pty::{self, OpenptFlags};

    use super::*;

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
    fn the_examples_in_the_docs_print_what_they_show() {
        let pages = concat!(include_str!("../docs/cli.md"), include_str!("../docs/formats.md"));
        let blocks = pages.split("```").filter_map(|block| block.strip_prefix("console\n"));
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for (line, shown) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
            let script = line.replace("| fences", "| \"$0\"") + " 2>&1";
            let run =
                Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_fences")]).output();
            assert_eq!(String::from_utf8(run.unwrap().stdout).unwrap(), shown, "{line}");
        }
    }

    #[test]
    fn ctrl_c_ends_a_wait_for_input() {
        for args in ["--threads 1", "--threads 4"] {
            let mut dialogue = Dialogue::start(args);
            dialogue.send("2/22/22/");
            assert_eq!(dialogue.line(), "8");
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
}
