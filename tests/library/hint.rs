//! Hints: sound in every loop, free of the obvious, and light to follow.

use zombie_fences::format::{Entry, Reader};
use zombie_fences::{
    Board, Cell, FaultKind, Grade, Hint, Limits, Mark, Marks, Query, Recipe, Shade, Solution, Step,
    Technique, Verdict, Wall,
};

use crate::case::{self, mark_in};
use crate::steps::{assert_true_of, board, take};
use crate::teach::cases;

const ASKS: [fn(Query) -> Hint; 2] = [|query| query.hint(), |query| query.hint_until_wall()];

fn position(json: &str) -> Entry {
    Reader::new(json.as_bytes()).next().unwrap().unwrap()
}

fn is_trivial(step: &Step) -> bool {
    step.technique.is_routine() && step.walls.is_empty()
}

#[test]
fn hints_lead_to_all_that_the_loops_share() {
    let mut true_links = 0;
    for (case, ask) in cases().step_by(3).zip(ASKS.iter().cycle()) {
        let mut marks = case.marks.clone();
        let last = loop {
            let hint = ask(case.board.query().marks(&marks).unwrap());
            if hint.steps().is_empty() {
                break hint;
            }
            for step in hint.steps() {
                take(&case.board, step, &mut marks);
                true_links += case.loops.iter().map(|it| assert_true_of(it, step)).max().unwrap();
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
    assert!(true_links > 50, "{true_links}");
}

#[test]
fn a_player_who_draws_no_crosses_gets_a_wall_from_every_hint() {
    let (mut folded, mut true_links) = (0, 0);
    for (seed, &grade) in (0..24).zip(Grade::ALL.iter().cycle()) {
        let puzzle = Recipe::new(7, 7).grade(grade).generate(seed, &Limits::new()).unwrap();
        let (board, mut walls) = (&puzzle.board, Marks::new());
        while let Hint::Steps(steps) = board.query().marks(&walls).unwrap().hint_until_wall() {
            let single = board.query().marks(&walls).unwrap().hint();
            take(board, &single.steps()[0], &mut walls.clone());
            let (mut marks, (last, earlier)) = (walls.clone(), steps.split_last().unwrap());
            steps.iter().for_each(|step| take(board, step, &mut marks));
            assert!(!last.walls.is_empty() && earlier.iter().all(|step| step.walls.is_empty()));
            for (index, step) in earlier.iter().enumerate() {
                let mut later = steps[index + 1..].iter().flat_map(|it| &it.premises.walls);
                assert!(later.any(|wall| step.crosses.contains(wall)), "{step} leads nowhere");
            }
            for step in steps.iter().chain(single.steps()) {
                assert!(!is_trivial(step), "{step}");
                assert!(grade > Grade::Easy || step.technique.grade() == grade, "{step}");
                folded += step.given.len();
                true_links += assert_true_of(&puzzle.solution, step);
            }
            last.walls.iter().for_each(|&wall| walls.set(wall, Some(Mark::Wall)));
        }
        assert_eq!(walls, Marks::along(puzzle.solution.posts()));
    }
    assert!(folded > 500 && true_links > 100, "{folded} and {true_links}");
}

#[test]
fn the_routine_crosses_are_folded_into_the_idea() {
    let Entry { board, mut marks, .. } = position(include_str!("positions/walls-only.json"));
    let Hint::Step(step) = board.query().marks(&marks).unwrap().hint() else { panic!() };
    assert!(!is_trivial(&step) && !step.given.is_empty(), "{step:?}");
    take(&board, &step, &mut marks);
}

#[test]
fn a_3_beside_a_0_is_one_step() {
    let Hint::Step(step) = board("0----/-----/---03/-----").query().hint() else { panic!() };
    assert_eq!((step.technique, step.walls.len()), (Technique::ThreeByZero, 3));
    assert_eq!(step.given[0].crosses, [Cell::new(2, 3).walls()[1]]);
}

#[test]
fn a_short_argument_beats_a_long_one_of_a_lower_rank() {
    for json in [include_str!("positions/colouring.json"), include_str!("positions/chain.json")] {
        let Entry { board, mut marks, .. } = position(json);
        let query = board.query().marks(&marks).unwrap();
        let (Hint::Step(step), explanation) = (query.hint(), query.explain()) else { panic!() };
        let lowest = &explanation.steps()[0];
        assert!(lowest.technique < step.technique, "{lowest} and {step}");
        assert!(step.links.len() <= 6 && lowest.links.len() > 6, "{lowest:?} and {step:?}");
        take(&board, &step, &mut marks);
    }
}

#[test]
fn crosses_that_no_idea_needs_come_as_one_step() {
    let hint = board("0---0/-----/-----").query().hint();
    let Hint::Step(step) = hint else { panic!("{hint:?}") };
    assert_eq!(step.text, "Counting at clues and posts gives 12 crosses.");
}

#[test]
fn a_wrong_shade_comes_before_any_step() {
    let (board, cell): (Board, _) = (board("3-"), Cell::new(0, 1));
    for ask in ASKS {
        let hint = |shade| ask(board.query().shades(&[(cell, shade)]).unwrap());
        assert_eq!(hint(Shade::Inside), ask(board.query()));
        let Hint::Wrong(faults) = hint(Shade::Outside) else { panic!() };
        assert_eq!((faults[0].kind, &faults[0].places.cells), (FaultKind::WrongShade, &vec![cell]));
    }
}
