//! Explanations and grades, against every loop that the brute force finds.

use std::collections::BTreeSet;

use zombie_fences::{Board, Cell, Grade, Grading, Limits, Marks, Recipe, Solution, Technique};

use crate::case::{self, Case, mark_in};
use crate::steps::{assert_true_of, board, take};

/// For each technique, a board on which it is the easiest way on at some point.
const EXAMPLES: &[(Technique, &str)] = &[
    (Technique::Count, "--/-0"),
    (Technique::Post, "22/-2"),
    (Technique::ThreeByZero, "---/30-/2--"),
    (Technique::AdjacentThrees, "33/-1"),
    (Technique::DiagonalThrees, "3-/-3"),
    (Technique::Corner, "11/--"),
    (Technique::LineIntoThree, "-3/-3/--"),
    (Technique::NoEarlyClosing, "--/1-/1-"),
    (Technique::LineIntoOne, "-3/21/2-/--"),
    (Technique::CornerPair, "--/-1/1-"),
    (Technique::DiagonalChain, "3-/-2/--"),
    (Technique::Colouring, "--3---/--3---"),
    (Technique::Parity, "3-1-32-/-3-1--2/23----1/----3-2/11--3--/2------/3-----3"),
    (Technique::ClueColouring, "-22/222/---"),
    (Technique::Bottleneck, "-3/3-/--/-3"),
    (Technique::WhatIf, "3--3-/121--/-2--2/--121/----3"),
    (Technique::NestedWhatIf, "--/11/--"),
    (Technique::Search, "---/-22/-22/-22/-2-"),
];

pub fn cases() -> impl Iterator<Item = Case> {
    case::tiny()
        .step_by(23)
        .chain(case::traps())
        .chain(case::seeded(70, 700))
        .chain(case::marked(71, 700))
}

/// Checks every step of an explanation, and returns the marks at its end.
fn follow(board: &Board, start: &Marks) -> (Marks, BTreeSet<Technique>) {
    let query = board.query().marks(start).unwrap();
    let (explanation, mut marks) = (query.explain(), start.clone());
    explanation.steps().iter().for_each(|step| take(board, step, &mut marks));
    assert_eq!(explanation.grade(), query.grade().unwrap().grade(), "{board:?}");
    assert_eq!(explanation.passages().collect::<Vec<_>>().concat(), explanation.steps());
    if let Solution::Unique(only) = explanation.solution() {
        let all = case::walls(board).into_iter().map(|wall| (wall, mark_in(only, wall)));
        assert_eq!(marks, all.collect(), "{board:?} is not finished");
        explanation.steps().iter().for_each(|step| _ = assert_true_of(only, step));
    }
    (marks, explanation.steps().iter().map(|step| step.technique).collect())
}

#[test]
fn every_step_holds_in_every_loop() {
    let mut steps_among_many_loops = 0;
    for case in cases() {
        let (marks, _) = follow(&case.board, &case.marks);
        for fence in &case.loops {
            assert!(marks.iter().all(|(wall, mark)| mark_in(fence, wall) == mark), "{case}");
        }
        let loops = match case.query().grade().unwrap() {
            Grading::NoLoop => 0,
            Grading::Unique(_) => 1,
            Grading::Multiple => 2,
        };
        assert_eq!(loops, case.loops.len().min(2), "{case}");
        steps_among_many_loops += usize::from(case.loops.len() > 10 && marks != case.marks);
    }
    assert!(steps_among_many_loops > 50, "{steps_among_many_loops}");
}

#[test]
fn each_technique_is_the_one_that_fires() {
    assert!(EXAMPLES.iter().map(|&(technique, _)| technique).eq(Technique::ALL.iter().copied()));
    for &(technique, text) in EXAMPLES {
        let (board, mut marks) = (board(text), Marks::new());
        let mut used = follow(&board, &marks).1;
        // With several loops an explanation stops short of the last resorts, and hints do not.
        while let [step] = board.query().marks(&marks).unwrap().hint().steps() {
            take(&board, step, &mut marks);
            used.insert(step.technique);
        }
        assert!(used.contains(&technique), "{technique} is never the step on {text}");
    }
}

#[test]
fn puzzles_of_every_grade_are_explained_soundly() {
    let mut used = BTreeSet::new();
    for (seed, &grade) in (0..48).zip(Grade::ALL.iter().cycle()) {
        let puzzle = Recipe::new(8, 9).grade(grade).generate(seed, &Limits::new()).unwrap();
        used.extend(follow(&puzzle.board, &Marks::new()).1);
    }
    let unused = Technique::ALL.iter().filter(|&technique| !used.contains(technique));
    assert!(unused.eq(&[Technique::NestedWhatIf, Technique::Search]), "{used:?}");
}

#[test]
fn two_3s_may_have_the_loop_all_to_themselves() {
    let middle = Cell::new(1, 1).walls()[1];
    let first_walls = |text| board(text).query().explain().steps()[0].walls.clone();
    assert!(!first_walls("----/-33-/----").contains(&middle));
    assert!(!first_walls("----/133-/----").contains(&middle));
    assert!(first_walls("----/-33-/---1").contains(&middle));
}
