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
    assert_eq!(answers("draw --solution -o -", &puzzles).matches(">hard<").count(), 4);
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
        ("5x5 --density 40", "a share is from 0 to 1"),
        ("5x5 --fill -0.5", "such as 0.4 or 40%"),
        ("5x5 --mix 0.5", "a clue and its share"),
        ("5x5 --score hard", "such as 220-260"),
        ("4x4 --tiling hexagons --symmetry quarter", "lacks the symmetry `quarter`"),
        ("4x4 --tiling hexagons --to url", "url"),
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

#[test]
fn a_rising_series_is_in_order_on_any_number_of_threads() {
    let series =
        |threads| answers(&format!("generate 6x6 -n 8 --seed 1 --rising --threads {threads}"), "");
    let (first, titled) =
        (series(1), |line: &str| line.split(", score ").nth(1).map(|it| it[..3].to_owned()));
    assert_eq!(first, series(3));
    let scores = Vec::from_iter(first.lines().filter_map(titled));
    assert!(scores.len() == 8 && scores.is_sorted() && *scores[0] < *"200" && *scores[7] > *"300");
    assert_eq!(Vec::from_iter(answers("grade --score", &first).lines()), scores);
    assert_eq!(answers("grade --score", "--\n\n00\n"), "multiple\nnone\n");
}

#[test]
fn a_style_is_met_and_json_has_the_score() {
    let line = answers(
        "generate 10x10 --density 40% --fill 0.8-0.85 --mix 0=0,3=0.2-0.3 --seed 1 --json",
        "",
    );
    let [puzzle, graded] =
        [&line, &answers("grade --json", &line)].map(|it| it.parse::<Value>().unwrap());
    assert!(puzzle["score"].is_u64() && puzzle["score"] == graded["score"]);
    let clues = puzzle["clues"].to_string();
    assert!((39..=41).contains(&clues.matches(char::is_numeric).count()) && !clues.contains('0'));
    assert!((97..=102).contains(&puzzle["loop"].as_array().unwrap().len()));
}

#[test]
fn a_board_is_a_tiling_a_shape_or_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let ring = file(&folder, "ring", "#####/#####/##.##/#####/#####");
    let make = |args: &str| {
        let line = answers(&format!("generate --seed 1 {args}"), "");
        assert_eq!(answers("count", &line), "1\n", "{args}");
        line.parse::<Value>().unwrap()
    };
    assert_eq!(make(&format!("--shape {ring}"))["cells"].as_array().unwrap().len(), 24);
    let masked = make(&format!(
        "--shape {ring} --mask {}",
        file(&folder, "mask", ".####/#####/#####/#####/#####")
    ));
    let blanks = masked["clues"].as_array().unwrap().iter().map(Value::is_null);
    assert!(blanks.eq((0..24).map(|cell| cell == 0)));
    let cairo = make("4x4 --tiling cairo");
    let path = file(&folder, "cairo", &cairo.to_string());
    assert_eq!(make(&format!("--board {path}")), cairo);
    assert_eq!(make(&format!("--loop {path} --grade hard"))["loop"], cairo["loop"]);
    assert!(answers("generate 4x4 --tiling cairo --to loopy", "").contains("\n4x4t4:"));
    let run = run(&format!("generate 5x5 --tiling kites --mask {path}"), "");
    assert!(run.code == 2 && run.err.contains("other cells than the board"), "{run:?}");
}
