//! The answers of the teacher and the setter as JSON fields.

use super::values::{cell, list, number, posts, string, wall};
use super::write::{fault, places};
use crate::{Explanation, Grade, Hint, Puzzle, Repair, Solution, Step};

pub fn hint(out: &mut Vec<u8>, answer: &Hint) {
    let status = match answer {
        Hint::Step(_) => "hint",
        Hint::Solved(_) => "solved",
        Hint::Wrong(_) => "wrong",
        Hint::Multiple(..) => "multiple",
        Hint::NoLoop => "none",
        Hint::Limit { .. } => "limit",
    };
    string(out, ",\"status\":", status);
    out.extend_from_slice(b",\"step\":");
    match answer {
        Hint::Step(next) => step(out, next),
        _ => number(out, "", None),
    }
    list(out, ",\"faults\":", answer.faults(), fault);
}

pub fn explanation(out: &mut Vec<u8>, answer: &Explanation) {
    let status = match answer.solution() {
        Solution::Unique(_) => "graded",
        Solution::Multiple(..) => "multiple",
        Solution::NoLoop => "none",
        Solution::Limit { .. } => "limit",
    };
    string(out, ",\"status\":", status);
    grade(out, answer.grade());
    list(out, ",\"techniques\":", answer.techniques(), |out, (technique, uses)| {
        string(out, "{\"technique\":", technique.name());
        number(out, ",\"uses\":", Some(uses));
        out.push(b'}');
    });
    list(out, ",\"steps\":", answer.steps(), step);
}

pub fn puzzle(out: &mut Vec<u8>, puzzle: &Puzzle) {
    string(out, ",\"status\":", "generated");
    grade(out, Some(puzzle.grade));
    out.extend_from_slice(b",\"seed\":");
    out.extend_from_slice(itoa::Buffer::new().format(puzzle.seed).as_bytes());
    posts(out, ",\"loop\":", Some(&puzzle.solution));
}

pub fn repair(out: &mut Vec<u8>, answer: &Repair) {
    let status = match answer {
        Repair::Unique(_) => "unique",
        Repair::Multiple { .. } => "multiple",
        Repair::NoLoop { .. } => "none",
        Repair::Limit { .. } => "limit",
    };
    string(out, ",\"status\":", status);
    list(out, ",\"conflict\":", answer.conflict().iter().copied(), cell);
    let changes = answer.mend().into_iter().flat_map(|mend| &mend.changes);
    list(out, ",\"changes\":", changes, |out, &(place, clue)| {
        out.extend_from_slice(b"{\"cell\":");
        cell(out, place);
        number(out, ",\"clue\":", Some(clue.walls().into()));
        out.push(b'}');
    });
}

fn grade(out: &mut Vec<u8>, grade: Option<Grade>) {
    match grade {
        Some(grade) => string(out, ",\"grade\":", grade.name()),
        None => number(out, ",\"grade\":", None),
    }
}

fn step(out: &mut Vec<u8>, Step { technique, text, premises, walls, crosses, chain }: &Step) {
    string(out, "{\"technique\":", technique.name());
    string(out, ",\"text\":", text);
    places(out, ",\"premises\":{", premises);
    list(out, "},\"walls\":", walls.iter().copied(), wall);
    list(out, ",\"crosses\":", crosses.iter().copied(), wall);
    if !chain.is_empty() {
        list(out, ",\"chain\":", chain, step);
    }
    out.push(b'}');
}
