//! The `contest` and `small` boards, against the lengths and counts of the textbook program; and
//! `open20`, against the lengths and bounds that are known.

use testkit::Grid;
use zombie_fences::{Limits, Solution};

use crate::case;
use crate::longest::proved;

/// Each board with its longest length and its number of loops, modulo 2^64.
fn references() -> impl Iterator<Item = (Grid, Option<usize>, u64)> {
    let grids = Grid::parse_sized(concat!(
        include_str!("../../benches/boards/contest.txt"),
        include_str!("../../benches/boards/small.txt"),
    ));
    let answers = concat!(
        include_str!("../../benches/boards/contest.ans"),
        include_str!("../../benches/boards/small.ans"),
    );
    assert_eq!((grids.len(), answers.lines().count()), (2400, 2400));
    grids.into_iter().zip(answers.lines()).map(|(grid, answer)| {
        let (length, count) = answer.split_once(' ').unwrap();
        (grid, (length != "-1").then(|| length.parse().unwrap()), count.parse().unwrap())
    })
}

#[test]
fn lengths() {
    for (grid, length, _) in references() {
        assert_eq!(proved(&case::board(&grid).longest()), length, "{grid:?}");
    }
}

#[test]
fn lengths_at_20x20() {
    let grids = Grid::parse_sized(include_str!("../../benches/boards/open20.txt"));
    let answers = include_str!("../../benches/boards/open20.ans").lines();
    assert_eq!((grids.len(), answers.clone().count()), (57, 57));
    for (index, (grid, answer)) in grids.iter().zip(answers).enumerate() {
        let (found, bound) = answer.split_once(' ').unwrap();
        let limits = Limits::new().threads(1 + index % 2);
        let length = proved(&case::board(grid).query().limits(&limits).longest());
        assert!(
            (found.parse().ok()..=bound.parse().ok()).contains(&length),
            "{length:?}, {grid:?}"
        );
    }
}

#[test]
fn verdicts() {
    for (grid, length, count) in references() {
        match (case::board(&grid).solve(), count) {
            (Solution::NoLoop, 0) => {}
            (Solution::Unique(only), 1) => assert_eq!(Some(only.length()), length, "{grid:?}"),
            (Solution::Multiple(first, second), 2..) => assert_ne!(first, second, "{grid:?}"),
            (answer, _) => panic!("{answer:?} for {grid:?}, which has {count} loops"),
        }
    }
}

#[test]
fn counts() {
    for (grid, _, count) in references() {
        let exact = case::board(&grid).query().count().unwrap().to_u128().unwrap();
        assert_eq!(exact as u64, count, "{grid:?}");
    }
}
