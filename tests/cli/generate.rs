//! `fences generate`.

use std::fs;

use serde_json::Value;

use crate::program::{answers, run};

/// The path of a new file with this text, in which `/` stands for a line break.
fn file(folder: &tempfile::TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    fs::write(&path, text.replace('/', "\n")).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn a_series_is_the_same_on_any_number_of_threads() {
    let series = |options: &str| answers(&format!("generate 6x7 --grade hard -n 7 {options}"), "");
    let first = series("--seed 5 --threads 1");
    assert_eq!(first, series("--seed 5 --threads 3"));
    assert_ne!(first, series("--seed 6"));
    assert_ne!(series(""), series(""));
    assert_eq!(
        answers("grade", &first).lines().filter(|line| line.starts_with("hard (")).count(),
        7
    );
    let last = first.split_inclusive("\n\n").last().unwrap();
    let seed = last.lines().next().unwrap().strip_prefix("# hard, seed ").unwrap();
    assert_eq!(answers(&format!("generate 6x7 --grade hard --seed {seed}"), ""), last);
}

#[test]
fn every_format_holds_the_same_puzzles() {
    let urls = answers("generate 5x5 -n 2 --seed 1 --to url", "");
    for format in ["icpc", "sized", "grid", "loopy", "json"] {
        let text = answers(&format!("generate 5x5 -n 2 --seed 1 --to {format}"), "");
        assert_eq!(run("convert --to url", &text).out, urls, "{format}");
    }
}

#[test]
fn json_has_the_grade_the_seed_and_the_loop() {
    let line = answers("generate 5x5 --grade easy --seed 18446744073709551615 --json", "");
    let puzzle: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(
        (puzzle["status"].as_str(), puzzle["grade"].as_str()),
        (Some("generated"), Some("easy"))
    );
    assert_eq!(puzzle["seed"], u64::MAX);
    assert!(answers("check", &line).ends_with("solved\n"));
}

#[test]
fn a_book_has_the_grades() {
    let puzzles = answers("generate 5x5 --grade hard -n 2 --seed 1", "");
    assert_eq!(answers("draw --solution -o -", &puzzles).matches(">hard, seed 1<").count(), 2);
}

#[test]
fn a_mask_is_a_picture_or_a_board() {
    let folder = tempfile::tempdir().unwrap();
    for mask in [
        "##.##/#...#/..#../#...#/##.##",
        "5 5/x x . x x/x...x/..x../x...x/xx.xx",
        "5x5/00-00/1---1/--2--/3---3/00-00",
    ] {
        let out = answers(&format!("generate --seed 1 --mask {}", file(&folder, "mask", mask)), "");
        let rows: Vec<String> =
            out.lines().skip(2).map(|row| row.replace(char::is_numeric, "#")).collect();
        assert_eq!(rows.join("/"), "##-##/#---#/--#--/#---#/##-##/");
    }
}

#[test]
fn a_loop_is_a_picture_a_drawing_or_a_solution() {
    let folder = tempfile::tempdir().unwrap();
    let hide = |text: &str| {
        answers(&format!("generate --seed 1 --json --loop {}", file(&folder, "loop", text)), "")
    };
    let puzzle = hide("#.#.#/#####/..#../.###./.#.#.");
    let solved: Value = serde_json::from_str(&puzzle).unwrap();
    assert_eq!(solved["loop"].as_array().unwrap().len(), 30);
    for format in ["json", "pzprv3", "sized"] {
        assert_eq!(hide(&run(&format!("convert --to {format}"), &puzzle).out), puzzle, "{format}");
    }
}

#[test]
fn bad_settings_are_bad_usage() {
    let folder = tempfile::tempdir().unwrap();
    let [ragged, apart, blank] = [("a", "##/#"), ("b", "#.#"), ("c", "2x2/--/--")]
        .map(|(name, text)| file(&folder, name, text));
    for (args, reason) in [
        ("", "ROWSxCOLS"),
        ("ten", "such as 10x10"),
        ("0x5", "1 to 512 cells"),
        ("5x5 -n 0", "invalid value '0'"),
        ("5x6 --symmetry diagonal", "needs a square board"),
        ("5x6 --to icpc", "square boards only"),
        ("5x5 --json --to url", "contradicts"),
        ("5x5 --grade easy --needs what-if", "is expert at least"),
        ("5x5 --needs luck", "corner-pair"),
        ("--mask no-such-file", "no-such-file"),
        (&format!("--mask {ragged}"), "line 2, column 2: short row"),
        (&format!("--mask {blank}"), "no place for a clue"),
        (&format!("5x5 --mask {apart}"), "the board is 5x5, but the mask is 1x3"),
        (&format!("--loop {apart}"), "not one loop"),
        (&format!("--loop {blank}"), "no loop is drawn"),
    ] {
        let run = run(&format!("generate {args}"), "");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(reason), "{args}: {run:?}");
    }
}

#[test]
fn giving_up_is_a_limit() {
    for (args, reason) in
        [("1x2 --grade hard", "gave up"), ("400x400 --time-limit 0.01", "time limit")]
    {
        let run = run(&format!("generate {args}"), "");
        assert!(run.code == 3 && run.out.is_empty() && run.err.contains(reason), "{args}: {run:?}");
    }
}

#[test]
fn a_limit_is_for_each_puzzle() {
    let run = run("--seed 1 generate 400x400 --time-limit 0.01 -n 2", "");
    assert!(
        run.code == 3 && run.err.contains("puzzle 1") && run.err.contains("puzzle 2"),
        "{run:?}"
    );
}
