//! Hints, explanations and grades, against every loop that the brute force finds.

use std::collections::BTreeSet;

use zombie_fences::{
    Board, Cell, Grade, Grading, Hint, Limits, Mark, Marks, Recipe, Solution, Step, Technique,
    Verdict, Wall,
};

use crate::case::{self, Case, mark_in};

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

fn board(text: &str) -> Board {
    Board::parse(&text.replace('/', "\n")).unwrap()
}

fn cases() -> impl Iterator<Item = Case> {
    case::tiny()
        .step_by(23)
        .chain(case::traps())
        .chain(case::seeded(70, 700))
        .chain(case::marked(71, 700))
}

/// Checks that a step follows from the marks so far, and makes its own.
fn take(board: &Board, step: &Step, marks: &mut Marks) {
    assert!(step.marks().next().is_some(), "{step:?} concludes nothing");
    assert!(step.text.ends_with('.') && step.text.matches(". ").count() <= 1, "{step}");
    assert_follows(board, step, marks);
    if let [supposition, links @ .., contradiction] = &step.chain[..] {
        let (mut supposed, (wall, mark)) = (marks.clone(), supposition.marks().next().unwrap());
        assert!(step.marks().all(|(its_wall, its_mark)| its_wall == wall && its_mark != mark));
        supposed.set(wall, Some(mark));
        links.iter().for_each(|link| take(board, link, &mut supposed));
        assert_eq!(contradiction.marks().count(), 0);
        assert_follows(board, contradiction, &supposed);
    }
    assert_eq!(step.chain.is_empty(), !step.technique.name().ends_with("what-if"), "{step:?}");
    for (wall, mark) in step.marks() {
        assert_eq!(marks.get(wall), None, "{step:?} says nothing new");
        marks.set(wall, Some(mark));
    }
}

/// The premises are enough by themselves: with no other mark, and no other clue, the search finds no
/// loop against the step. Steps that speak of all the clues get all the clues.
fn assert_follows(board: &Board, step: &Step, marks: &Marks) {
    let known = |&wall: &Wall| (wall, marks.get(wall).expect("a premise has a mark"));
    let mut premises: Marks = step.premises.walls.iter().map(known).collect();
    let mut bare = board.clone();
    if step.technique == Technique::Search {
        premises = marks.clone();
    } else if step.technique != Technique::AdjacentThrees {
        let unnamed = board.clues().filter(|(cell, _)| !step.premises.cells.contains(cell));
        unnamed.for_each(|(cell, _)| bare.set_clue(cell, None));
    }
    let has_loop = |marks: &Marks| bare.query().marks(marks).unwrap().loops().next().is_some();
    assert!(step.marks().next().is_some() || !has_loop(&premises), "{step:?} on {board:?}");
    for (wall, mark) in step.marks() {
        premises.set(wall, Some(if mark == Mark::Wall { Mark::Cross } else { Mark::Wall }));
        assert!(!has_loop(&premises), "{step:?} on {board:?}");
        premises.set(wall, None);
    }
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
fn hints_lead_to_all_that_the_loops_share() {
    for case in cases().step_by(3) {
        let mut marks = case.marks.clone();
        let last = loop {
            match case.board.query().marks(&marks).unwrap().hint() {
                Hint::Step(step) => take(&case.board, &step, &mut marks),
                last => break last,
            }
        };
        match last {
            Hint::Solved(fence) => assert!(case.loops.is_empty() || case.has(&fence), "{case}"),
            Hint::Multiple(first, second) => {
                assert!(first != second && case.has(&first) && case.has(&second), "{case}");
                let is_shared = |&(wall, mark): &(Wall, Mark)| {
                    case.loops.iter().all(|it| mark_in(it, wall) == mark)
                };
                let walls = case::walls(&case.board).into_iter();
                let shared = walls.map(|wall| (wall, mark_in(&first, wall))).filter(is_shared);
                assert_eq!(marks, shared.collect(), "{case}");
            }
            Hint::Wrong(faults) => {
                assert!(case.loops.is_empty() && marks == case.marks, "{case}");
                assert_eq!(case.query().check(), Verdict::Wrong(faults));
            }
            Hint::NoLoop => assert_eq!(case.board.solve(), Solution::NoLoop, "{case}"),
            other => panic!("{other:?} for {case}"),
        }
    }
}

#[test]
fn each_technique_is_the_one_that_fires() {
    assert!(EXAMPLES.iter().map(|&(technique, _)| technique).eq(Technique::ALL.iter().copied()));
    for &(technique, text) in EXAMPLES {
        let (board, mut marks) = (board(text), Marks::new());
        loop {
            let Hint::Step(step) = board.query().marks(&marks).unwrap().hint() else {
                panic!("{technique} is never the hint on {text}");
            };
            take(&board, &step, &mut marks);
            if step.technique == technique {
                break;
            }
        }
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

#[test]
fn a_player_who_draws_no_crosses_is_led_to_a_wall() {
    let hint = board("0----/-----/---03/-----").query().hint();
    let Hint::Step(step) = hint else { panic!("{hint:?}") };
    assert_eq!(
        (step.technique, &step.premises.cells[..]),
        (Technique::Count, &[Cell::new(2, 3)][..])
    );
}
