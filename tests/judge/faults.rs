//! Each fault is caught, named, and shrunk to a smallest input.

use serde_json::json;
use testkit::{Grid, brute};

use crate::{fences_judge, judging, outcome, report};

#[test]
fn a_right_program_is_accepted() {
    let (code, out, err) = outcome(&mut judging("", "right"));
    assert_eq!((code, err.as_str()), (0, ""), "{out}");
    let boards = out.strip_prefix("accepted: no fault on ").and_then(|rest| rest.split(' ').next());
    assert!(boards.unwrap().parse::<usize>().unwrap() > 1100, "{out}");
}

#[test]
fn the_default_run_catches_the_usual_faults() {
    for (fault, status, input) in [
        ("empty-loop", "wrong_answer", "1/0//0/"),
        ("first-loop", "wrong_answer", "2/--/--//0/"),
        ("zero-row", "wrong_answer", "1/0//0/"),
        ("stale-best", "wrong_answer", "1/-//1/0//0/"),
        ("stale-clues", "wrong_answer", "1/0//1/-//0/"),
        ("deaf", "wrong_answer", "1/-//0/"),
        ("flood", "output_limit", "1/-//0/"),
        ("flood-errors", "output_limit", "1/-//0/"),
    ] {
        let report = report("", fault);
        let found = (&report["status"], &report["input"], &report["shrunk"]);
        assert_eq!(
            found,
            (&json!(status), &json!(input.replace('/', "\n")), &json!(true)),
            "{fault}"
        );
    }
}

/// Two loops need nine posts or more, and on a blank 3×3 board they are no longer than one.
#[test]
fn two_loops_are_caught_on_a_board_with_one_clue() {
    let report = report("", "two-loops");
    let clues: Vec<String> = serde_json::from_value(report["clues"].clone()).unwrap();
    let grid = Grid::parse(&clues.join("/"));
    assert_eq!((grid.rows(), grid.cells().iter().flatten().count()), (3, 1));
    let length = brute::longest(&grid).unwrap();
    assert_eq!(report["expected"], format!("{length}\n"));
    assert_eq!(report["loop"].as_array().unwrap().len(), length);
}

#[test]
fn the_report_has_the_input_both_answers_and_the_loop() {
    let expected = "wrong answer: expected 4 for board 2, got -1\n\
        It fails in this way only in a batch, and needs each of these boards.\n\
        Is some state left from the board before?\n\n\
        Input:\n1\n0\n\n1\n-\n\n0\n\nExpected:\n-1\n4\n\nGot:\n-1\n-1\n\n\
        Board 2 and its longest loop:\n+---+\n|   |\n+---+\n\n\
        Diagnosis: The program keeps state from the board before. \
        Reset every table and every best length for each board.\n\
        It failed in just this way on 8 more inputs.\n";
    assert_eq!(outcome(&mut judging("--ascii", "stale-clues")), (1, expected.into(), "".into()));
}

#[test]
fn a_crash_is_shown_with_its_message_made_harmless() {
    let (code, out, _) = outcome(&mut judging("", "crash"));
    assert!(code == 1 && out.starts_with("crash: ") && out.contains("\nInput:\n3\n"), "{out}");
    assert!(out.contains("\\u{1b}[2Jno 3s") && !out.contains('\x1b'), "{out}");
}

#[test]
fn stray_whitespace_is_shown_and_hides_no_wrong_answer() {
    let (code, out, _) = outcome(&mut judging("--sides 1..3 -n 0", "untidy"));
    assert!(code == 1 && out.starts_with("stray whitespace") && out.contains("\"4 \\n\""), "{out}");
    assert_eq!(report("", "untidy-and-wrong")["status"], "wrong_answer");
}

#[test]
fn shrinking_keeps_to_the_options() {
    let input = |options, fault| report(options, fault)["input"].as_str().unwrap().to_owned();
    assert_eq!(input("--sides 3..5", "deaf"), "3\n---\n---\n---\n\n0\n");
    assert_eq!(input("--no-blank --clues 4", "deaf"), "1\n4\n\n0\n");
    assert!(input("--to sized", "swaps-sides").starts_with(['2', '3']));
    assert_eq!(outcome(&mut judging("--per-run 1 --sides 1..2 -n 9", "stale-best")).0, 0);
}

/// Cutting one line or half of them leads to 5×5 and 3×3, where the program is right.
#[test]
fn a_users_own_board_is_shrunk_even_past_sizes_that_pass() {
    assert_eq!(report("slither/6/6/3zu", "six-and-two")["input"], "2\n--\n--\n\n0\n");
    let (code, out, _) = outcome(&mut judging("--json slither/5/5/3zj", "six-and-two"));
    let accepted = r#"{"status":"accepted","boards":1,"runs":1,"diagnosis":null,"#;
    assert!(code == 0 && out.starts_with(accepted), "{out}");
}

/// Only runs with a 2×2 board fail, and the slow boards are 3×3.
#[test]
fn going_on_gives_a_table_by_group() {
    let options = "--keep-going --sides 1..3 -n 50";
    let report = report(options, "six-and-two");
    assert_eq!(report["input"], "2\n--\n--\n\n0\n");
    let groups = report["groups"].as_array().unwrap();
    let row = |name: &str| {
        let group = groups.iter().find(|group| group["group"] == name).unwrap();
        [&group["runs"], &group["passed"], &group["faults"]]
    };
    assert_eq!(row("random"), [&json!(2), &json!(0), &json!({"wrong_answer": 2})]);
    let [runs, passed, faults] = row("slow");
    assert_eq!((runs, faults), (passed, &json!({})));

    let (code, out, _) = outcome(&mut judging(options, "six-and-two"));
    let line = out.lines().find(|line| line.starts_with("random")).unwrap();
    assert!(
        line.starts_with("random       50      2       0") && line.ends_with("2 wrong answer"),
        "{out}"
    );
    assert_eq!(code, 1);
}

#[test]
fn bad_usage_is_refused_before_any_run() {
    for (options, cause) in [
        ("", "<PROGRAM>"),
        ("--sides 0..6 -- x", "within 1..512"),
        ("--sides 6..1 -- x", "a rising range"),
        ("--clues 5 -- x", "within 0..4"),
        ("--per-run 0 -- x", "--per-run"),
        ("--to loopy -- x", "choose other `--sides`"),
        ("slither/2/1/3 -- x", "board 1: `icpc` holds square boards only"),
        ("--program-time 0 -- x", "--program-time"),
        ("--program-memory 1.5 -- x", "--program-memory"),
        ("--keep-going --write x", "--keep-going"),
        ("--write x -- x", "cannot be used with"),
        ("-- ./no-such-program", "cannot run \"./no-such-program\""),
    ] {
        let (code, out, err) = outcome(&mut fences_judge(options));
        assert!(code == 2 && out.is_empty() && err.contains(cause), "{options}: {err}");
    }
}

#[test]
fn a_grid_that_looks_like_a_header_is_never_posed() {
    let fences = env!("CARGO_BIN_EXE_fences");
    let judge = |sides| {
        let args = ["judge", "-n", "3", "--to", "grid", "--sides", sides, "--", fences];
        crate::outcome(std::process::Command::new(fences).args(args)).0
    };
    assert_eq!([judge("1..4"), judge("2..4")], [2, 0]);
}
