//! Many boards: their order, their pace and their limits.

use std::io::Write;

use crate::program::{Dialogue, Run, finish, hard_board, run};

fn is_range(line: &str) -> bool {
    let number = |text: &str| text.parse::<usize>().ok();
    line.split_once("..").is_some_and(|(best, bound)| {
        number(bound).is_some() && (best.is_empty() || number(best) <= number(bound))
    })
}

#[test]
fn a_batch_keeps_its_order_on_any_number_of_threads() {
    // A blank row of n cells has the longest loop 2n + 2.
    let widths = (0..30_000).map(|i| 1 + i * i % 37);
    let input: String = widths.clone().map(|n| format!("1 {n}/{}/", "-".repeat(n))).collect();
    let expected: String = widths.map(|n| format!("{}\n", 2 * n + 2)).collect();
    for threads in [1, 2, 8] {
        let Run { code, out, .. } = run(&format!("--threads {threads}"), &format!("{input}1 1/y"));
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
    assert_eq!(run("--time-limit 0.01", &format!("{input}1 1/y")).code, 2);
}
