//! `--package`. `.ci/package` has `verifyproblem` run its validator and its solutions.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use tempfile::TempDir;
use testkit::brute;

use crate::package::cases;
use crate::{fences_judge, outcome};

type Files = BTreeMap<String, String>;

/// The exit status, standard error, and the files that are then under `problem`.
fn run(directory: &TempDir, options: &str) -> (i32, String, Files) {
    let mut judge = fences_judge(&format!("--package problem {options}"));
    let (code, _, err) = outcome(judge.current_dir(directory));
    let mut files = Files::new();
    read(&directory.path().join("problem"), "", &mut files);
    (code, err, files)
}

fn read(folder: &Path, prefix: &str, files: &mut Files) {
    for entry in folder.read_dir().into_iter().flatten().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read(&entry.path(), &format!("{name}/"), files);
        } else {
            files.insert(name, String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into());
        }
    }
}

fn package(options: &str) -> (String, Files) {
    let (code, err, files) = run(&tempfile::tempdir().unwrap(), options);
    assert_eq!(code, 0, "{options}: {err}");
    (err, files)
}

/// The input and the answers of each test in a folder.
fn tests(files: &Files, folder: &str) -> Vec<[String; 2]> {
    let stems = files.keys().filter_map(|path| path.strip_suffix(".in"));
    let test = |stem: &str| {
        assert_eq!(files[&format!("{stem}.desc")].lines().count(), 1);
        ["in", "ans"].map(|end| files[&format!("{stem}.{end}")].clone())
    };
    stems.filter(|stem| stem.starts_with(folder)).map(test).collect()
}

fn names<'a>(files: &'a Files, folder: &str) -> Vec<&'a str> {
    files.keys().filter_map(|path| path.strip_prefix(folder)).collect()
}

fn with_boards(text: &str) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("own.txt"), text).unwrap();
    directory
}

#[test]
fn the_default_package_has_right_and_varied_answers_and_no_board_twice() {
    let (err, files) = package("-n 200");
    assert_eq!(err, "");
    let all: Vec<_> = tests(&files, "data/").iter().flat_map(cases).collect();
    let boards: HashSet<_> = all.iter().map(|(grid, _)| grid.cells()).collect();
    assert_eq!(boards.len(), all.len());
    for (grid, answer) in &all {
        assert!(all.iter().filter(|it| it.1 == *answer).count() < all.len() / 4, "{answer}");
        if grid.rows() <= 4 {
            assert_eq!(brute::longest(grid).map_or("-1".into(), |n| n.to_string()), *answer);
        }
    }
    assert_eq!(names(&files, "submissions/accepted/"), ["sweep.cpp", "sweep.rs"]);
    assert_eq!(names(&files, "submissions/wrong_answer/").len(), 6);
    assert_eq!(names(&files, "submissions/time_limit_exceeded/").len(), 2);
    assert!(!files["problem.yaml"].contains("scoring"));
}

#[test]
fn subtasks_rise_in_size_and_share_the_points() {
    let (_, files) = package("--sides 3..7 -n 30");
    for (number, sides, points) in [(1, 3..=4, 33), (2, 3..=6, 33), (3, 3..=7, 34)] {
        let folder = format!("data/secret/subtask{number}/");
        let all: Vec<_> = tests(&files, &folder).iter().flat_map(cases).collect();
        assert!(all.iter().all(|(grid, _)| sides.contains(&grid.rows())));
        assert!(all.iter().any(|(grid, _)| grid.rows() == *sides.end()));
        assert!(files[&(folder + "testdata.yaml")].contains(&format!("accept_score: {points}\n")));
    }
    assert!(files["problem_statement/problem.en.tex"].contains(r"$3$ & $34$ & $7$ & $3$"));
}

#[test]
fn a_seed_repeats_and_leaves_the_samples_alone() {
    let options = "--sides 1..3 -n 20";
    let (files, other) = (package(options).1, package(&format!("{options} --seed 1")).1);
    assert_eq!(package(&format!("{options} --threads 1")).1, files);
    assert_eq!(tests(&files, "data/sample"), tests(&other, "data/sample"));
    assert_ne!(tests(&files, "data/secret"), tests(&other, "data/secret"));
}

#[test]
fn a_solution_that_the_tests_cannot_catch_is_named_and_not_written() {
    let (err, files) = package("--sides 1..3 --clues 1..3 --no-blank -n 0");
    for name in ["zero_as_blank", "empty_loop", "backtracking"] {
        assert!(err.contains(name) && files["README.md"].contains(name), "{name}: {err}");
        assert!(files.keys().all(|path| !path.ends_with(&format!("{name}.cpp"))));
    }
}

#[test]
fn own_boards_are_added_once_and_a_repeat_is_named() {
    let directory = with_boards("3\n3-2\n---\n-13\n\n3\n3-2\n---\n-13\n\n0\n");
    let (code, err, files) = run(&directory, "--sides 1..3 -n 0 own.txt");
    assert!(code == 0 && err.contains("board 2: it repeats own.txt: line 1: board 1"), "{err}");
    let own = ["3\n3-2\n---\n-13\n\n0\n".to_owned(), "12\n".to_owned()];
    assert_eq!(tests(&files, "data/secret").iter().filter(|&test| *test == own).count(), 1);
}

#[test]
fn what_breaks_the_rules_is_refused_and_nothing_is_written() {
    for (board, options, cause) in [
        ("3\n---\n---\n---\n", "--sides 1..2", "board 1: its side of 3 is not within 1..2"),
        ("2\n--\n4-\n", "", "board 1: its 4 in row 2, column 1 is not within 0..3"),
        ("1 2\n--\n", "", "board 1: it is not square"),
        ("1\n-\n", "--no-blank", "board 1: it has no clue"),
        ("1\n-\n", "--to sized", "`--to icpc`"),
        ("1\n0\n", "--sides 1 --clues 0 --no-blank", "no board with a proved answer is left"),
    ] {
        let directory = with_boards(board);
        let (code, err, _) = run(&directory, &format!("{options} own.txt"));
        assert!(code == 2 && err.contains(cause), "{err}");
        assert!(!directory.path().join("problem").exists());
    }
}

#[test]
fn write_warns_only_of_the_rules_that_were_given() {
    for (options, warns) in [("", false), ("--sides 2", false), ("--clues 0..3", true)] {
        let directory = with_boards("2\n--\n4-\n");
        let mut judge = fences_judge(&format!("--write tests own.txt {options}"));
        let (code, _, err) = outcome(judge.current_dir(&directory));
        assert_eq!((code, err.contains("board 1: its 4 in row 2")), (0, warns), "{err}");
        assert!(directory.path().join("tests/data/secret/00001-given.in").exists());
    }
}

#[test]
fn a_folder_with_anything_in_it_is_left_alone() {
    let directory = tempfile::tempdir().unwrap();
    fs::create_dir(directory.path().join("problem")).unwrap();
    fs::write(directory.path().join("problem/problem.yaml"), "mine").unwrap();
    let (code, err, files) = run(&directory, "");
    assert!(code == 2 && err.contains("not empty"), "{err}");
    assert_eq!(files, Files::from([("problem.yaml".into(), "mine".into())]));
}

#[test]
fn every_answer_gets_a_certificate_of_the_same_length() {
    let (_, files) = package("--sides 1..2 -n 0 --certify");
    let index = Vec::from_iter(files["certificates/index.tsv"].lines().skip(1));
    assert_eq!(index.len(), tests(&files, "data/").iter().flat_map(cases).count());
    for row in index {
        let [number, test, line] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let answer = files[&format!("{test}.ans")].lines().nth(line.parse::<usize>().unwrap() - 1);
        let claim: serde_json::Value =
            serde_json::from_str(&files[&format!("certificates/{number}.json")]).unwrap();
        assert_eq!(claim["length"].as_i64().unwrap_or(-1).to_string(), answer.unwrap());
        assert!(files.contains_key(&format!("certificates/{number}.pbp")));
    }
}
