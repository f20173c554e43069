//! `justify`: a step follows at its grade, and nothing follows that some loop lacks.

use std::collections::BTreeSet;

use zombie_fences::{
    Grade, Justification, Limits, Loop, Mark, Marks, Query, Recipe, Step, Support, Technique, Wall,
};

use crate::case::{self, mark_in};
use crate::map_hints;
use crate::steps::board;

fn grade_of(query: Query, position: &Marks, claims: &Marks, most: Grade) -> Option<Grade> {
    query.marks(position).unwrap().justify(claims, most).unwrap().grade()
}

/// Each step of an explanation is the easiest at its turn.
fn assert_steps_follow(query: Query, start: &Marks) {
    let (mut position, explanation) = (start.clone(), query.marks(start).unwrap().explain());
    for step in explanation.steps() {
        let (claims, grade) = (step.marks().collect(), step.technique.grade());
        if step.technique != Technique::Search {
            let found = grade_of(query, &position, &claims, Grade::Expert);
            assert_eq!(found, Some(grade), "{step:?} from {position:?} on {query:?}");
        }
        step.marks().for_each(|(wall, mark)| position.set(wall, Some(mark)));
    }
    let all = explanation.steps().iter().flat_map(Step::marks).collect();
    if let Some(grade) = explanation.grade() {
        assert_eq!(grade_of(query, start, &all, grade), Some(grade), "{query:?}");
    }
}

#[test]
fn each_step_follows_at_the_grade_of_its_technique() {
    for (seed, &grade) in (0..12).zip(Grade::ALL.iter().cycle()) {
        let puzzle = Recipe::new(6, 6).grade(grade).generate(seed, &Limits::new()).unwrap();
        let (query, mut position) = (puzzle.board.query(), Marks::new());
        assert_steps_follow(query, &position);
        while let [step] = query.marks(&position).unwrap().hint().steps() {
            let (claims, grade) = (step.marks().collect(), step.technique.grade());
            assert!(grade_of(query, &position, &claims, grade).is_some(), "{step:?}");
            step.marks().for_each(|(wall, mark)| position.set(wall, Some(mark)));
        }
    }
    map_hints::cases(100).for_each(|(map, marks, _)| assert_steps_follow(map.query(), &marks));
}

/// Claims every third wall, as a wall and as a cross in turn.
fn assert_rulings_hold(query: Query, walls: &[Wall], loops: &[Loop], grade: Grade) -> Vec<Support> {
    let claims =
        walls.iter().copied().step_by(3).zip([Mark::Wall, Mark::Cross].into_iter().cycle());
    let answer = query.justify(&claims.collect(), grade).unwrap();
    assert_eq!(answer == Justification::NoLoop, loops.is_empty(), "{query:?}");
    for ruling in answer.rulings() {
        let with = loops.iter().filter(|fence| mark_in(fence, ruling.wall) == ruling.mark).count();
        match ruling.support {
            Support::Wrong => assert_eq!(with, 0, "{ruling:?} on {query:?}"),
            Support::Guess => assert!(with > 0, "{ruling:?} on {query:?}"),
            _ => assert_eq!(with, loops.len(), "{ruling:?} on {query:?}"),
        }
        assert!(ruling.support.grade() <= Some(grade));
    }
    answer.rulings().iter().map(|ruling| ruling.support).collect()
}

#[test]
fn the_rulings_agree_with_the_brute_force() {
    let (mut seen, mut grades) = (BTreeSet::new(), Grade::ALL.iter().copied().cycle());
    for (case, grade) in case::marked(72, 300).zip(&mut grades) {
        seen.extend(assert_rulings_hold(
            case.query(),
            &case::walls(&case.board),
            &case.loops,
            grade,
        ));
    }
    for ((map, marks, loops), grade) in map_hints::cases(200).zip(grades) {
        let (query, walls) = (map.query().marks(&marks).unwrap(), Vec::from_iter(map.walls()));
        seen.extend(assert_rulings_hold(query, &walls, &loops, grade));
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}

#[test]
fn a_right_mark_is_no_deduction_without_its_grounds() {
    let board = board("33-/2--/--3");
    let steps = board.query().explain().steps().to_vec();
    let last = steps.iter().rfind(|step| !step.walls.is_empty()).unwrap().walls[0];
    let answer = board.query().justify(&Marks::from_iter([(last, Mark::Wall)]), Grade::Easy);
    assert_eq!(answer.unwrap().rulings()[0].support, Support::Leap);

    let board = crate::steps::board("3--3-/121--/-2--2/--121/----3");
    let walls = Marks::along(board.solve().first().unwrap().posts());
    let answer = board.query().justify(&walls, Grade::Hard).unwrap();
    assert!(answer.rulings().iter().any(|ruling| ruling.support == Support::Guess));
    assert_eq!(grade_of(board.query(), &Marks::new(), &walls, Grade::Expert), Some(Grade::Expert));
}
