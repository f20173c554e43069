//! What a package says about itself: to a judge in YAML, and to a setter in its README.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use rand::{Rng, SeedableRng};
use rustc_hash::FxHasher;

use super::data::{Data, Group};
use super::file::{File, patched};
use super::subtask::ALL_POINTS;
use super::test::Case;
use crate::compose::Random;

pub fn files(data: &Data, notes: &[String]) -> Vec<File> {
    let mut problem = patched(include_str!("templates/problem.yaml"), &[("@UUID@", &uuid(data))]);
    let mut files = vec![
        File::new("README.md", readme(&data.groups, notes)),
        File::new("LICENSE", include_str!("../../../LICENSE")),
    ];
    if data.groups.len() > 1 {
        problem += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
        files.extend(scoring(&data.groups));
    }
    files.push(File::new("problem.yaml", problem));
    files
}

/// A subtask gives all of its points or none, and the samples give none.
fn scoring(groups: &[Group]) -> Vec<File> {
    let file = |folder: &str, on_reject, points, flags, more: &str| {
        let text =
            format!("on_reject: {on_reject}\nrange: 0 {points}\ngrader_flags: {flags}\n{more}");
        File::new(format!("{folder}/testdata.yaml"), text)
    };
    let subtasks = groups.iter().map(|Group { subtask, .. }| {
        let (points, side, boards) = (subtask.points, subtask.most_side(), subtask.rules.per_run);
        let more = format!("accept_score: {points}\ninput_validator_flags: {side} {boards}\n");
        file(&subtask.folder, "break", points, "min", &more)
    });
    let above = [
        file("data", "continue", ALL_POINTS, "ignore_sample", ""),
        file("data/sample", "continue", 0, "first_error", "accept_score: 0\n"),
        file("data/secret", "continue", ALL_POINTS, "first_error accept_if_any_accepted", ""),
    ];
    above.into_iter().chain(subtasks).collect()
}

/// It is drawn from the boards, so the same options give the same package.
fn uuid(data: &Data) -> String {
    let mut hasher = FxHasher::default();
    data.tests().flat_map(|test| &test.cases).for_each(|case| case.board.hash(&mut hasher));
    let digits = format!("{:032x}", Random::seed_from_u64(hasher.finish()).random::<u128>());
    let [a, b, c, d, e] = [0..8, 8..12, 13..16, 17..20, 20..32].map(|range| &digits[range]);
    format!("{a}-{b}-4{c}-8{d}-{e}")
}

fn readme(groups: &[Group], notes: &[String]) -> String {
    let row = |Group { subtask, tests }: &Group| {
        let cases = || tests.iter().flat_map(|test| &test.cases);
        let answers = HashSet::<_>::from_iter(cases().map(Case::length)).len();
        let numbers = [subtask.most_side(), subtask.points, tests.len(), cases().count(), answers];
        format!("| `{}` | {} |", subtask.folder, numbers.map(|it| it.to_string()).join(" | "))
    };
    let rows = Vec::from_iter(groups.iter().map(row)).join("\n");
    let mut text = patched(include_str!("templates/README.md"), &[("@GROUPS@", &rows)]);
    if !notes.is_empty() {
        text += "\n## Notes\n\n";
        // They may hold the names of a user's files, which stay text in a block of code.
        text.extend(notes.iter().map(|note| format!("    {note}\n")));
    }
    text
}
