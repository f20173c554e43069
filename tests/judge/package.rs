//! `--write`, which also shows what boards the judge uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use testkit::{Grid, brute};

use crate::{fences_judge, outcome};

/// The input and the answers of each test, by its name under `data`.
fn written(options: &str) -> BTreeMap<String, [String; 2]> {
    let directory = tempfile::tempdir().unwrap();
    let mut judge = fences_judge(&format!("--write new/problem {options}"));
    let (code, out, err) = outcome(judge.current_dir(&directory));
    assert!(code == 0 && out.starts_with("wrote "), "{err}");
    let package = directory.path().join("new/problem");
    assert_eq!(package.read_dir().unwrap().count(), 1);
    let mut tests = BTreeMap::new();
    for kind in ["sample", "secret"] {
        for file in package.join("data").join(kind).read_dir().unwrap() {
            let path = file.unwrap().path();
            let texts =
                ["in", "ans"].map(|end| fs::read_to_string(path.with_extension(end)).unwrap());
            tests.insert(format!("{kind}/{}", path.file_stem().unwrap().display()), texts);
        }
    }
    tests
}

/// Each board with its answer. The input must be exactly as the contest spells it.
pub fn cases([input, answers]: &[String; 2]) -> Vec<(Grid, String)> {
    let boards = input.strip_suffix("\n\n0\n").unwrap().split("\n\n");
    let grids = boards.map(|board| {
        let (side, rows) = board.split_once('\n').unwrap();
        let grid = Grid::parse(&rows.replace('\n', "/"));
        assert_eq!([grid.rows(), grid.cols()], [side.parse::<usize>().unwrap(); 2]);
        grid
    });
    let grids: Vec<Grid> = grids.collect();
    assert_eq!(grids.len(), answers.lines().count());
    grids.into_iter().zip(answers.lines().map(str::to_owned)).collect()
}

fn sides_and_clues(cases: &[(Grid, String)]) -> (Vec<usize>, Vec<u8>) {
    let sides: BTreeSet<_> = cases.iter().map(|(grid, _)| grid.rows()).collect();
    let clues: BTreeSet<_> = cases.iter().flat_map(|(grid, _)| grid.cells()).flatten().collect();
    (sides.into_iter().collect(), clues.into_iter().copied().collect())
}

#[test]
fn the_default_set_keeps_to_the_contest_and_has_right_answers() {
    let tests = written("");
    assert!(tests.values().all(|test| cases(test).len() <= 25));
    let blank = ["6\n".to_owned() + &"------\n".repeat(6) + "\n0\n", "48\n".to_owned()];
    assert!(tests.iter().any(|(name, test)| name.ends_with("-slow") && *test == blank));
    let all: Vec<_> = tests.values().flat_map(cases).collect();
    assert_eq!(sides_and_clues(&all), (vec![1, 2, 3, 4, 5, 6], vec![0, 1, 2, 3]));
    let without_loop = all.iter().filter(|(_, answer)| answer == "-1").count();
    assert!((all.len() / 10..all.len() / 2).contains(&without_loop), "{without_loop}");
    for (grid, answer) in all.iter().filter(|(grid, _)| grid.rows() <= 4) {
        assert_eq!(
            brute::longest(grid).map_or("-1".into(), |n| n.to_string()),
            *answer,
            "{grid:?}"
        );
    }
}

#[test]
fn options_change_the_boards_and_a_seed_repeats() {
    let options = "--sides 7..8 --clues 2..4 --no-blank -n 30 --per-run 10";
    let tests = written(options);
    assert_eq!(tests.keys().filter(|name| name.ends_with("-random")).count(), 3);
    let all: Vec<_> = tests.values().flat_map(cases).collect();
    assert_eq!(sides_and_clues(&all), (vec![7, 8], vec![2, 3, 4]));
    assert!(all.iter().all(|(grid, _)| grid.cells().iter().any(Option::is_some)));
    assert_eq!(written(&format!("{options} --threads 1")), tests);
    assert_ne!(written(&format!("{options} --seed 1")), tests);
}

#[test]
fn a_setters_own_tests_are_never_overwritten() {
    let directory = tempfile::tempdir().unwrap();
    let own = directory.path().join("data/secret/1.in");
    fs::create_dir_all(own.parent().unwrap()).unwrap();
    fs::write(&own, "mine").unwrap();
    let (code, _, err) = outcome(fences_judge("--write .").current_dir(&directory));
    assert!(code == 2 && err.contains("`data` is not empty"), "{err}");
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
}
