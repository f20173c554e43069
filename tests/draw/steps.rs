//! `fences draw --steps`: that it shows all that a hint or an explanation says, and only as text.

use memchr::memmem;
use serde_json::{Value, json};
use tempfile::tempdir;
use zombie_fences::draw::{Lesson, Paper, Walkthrough};
use zombie_fences::format::{Json, Reader};
use zombie_fences::{Board, Cell, Grade, Limits, Mark, Marks, Recipe, Step, Technique};

use crate::{draw_in, outcome, texts};

fn draw(args: &str, json: impl ToString) -> (i32, Vec<u8>, String) {
    outcome(&mut draw_in(tempdir().unwrap().path(), args, &json.to_string()))
}

fn puzzle(side: usize, seed: u64) -> Board {
    Recipe::new(side, side).grade(Grade::Expert).generate(seed, &Limits::new()).unwrap().board
}

fn hint_of(board: &Board) -> Value {
    serde_json::to_value(Json::new(board).hint(&board.query().hint())).unwrap()
}

/// The sentences that a walk-through must have.
fn sentences(steps: &[Step]) -> impl Iterator<Item = &String> {
    let ideas = steps.iter().filter(|step| !step.technique.is_routine());
    ideas.flat_map(|step| step.links.iter().map(|link| &link.text).chain([&step.text]))
}

#[test]
fn steps_are_read_back_as_they_were_written() {
    for seed in 0..4 {
        let (board, mut walls) = (puzzle(6, seed), Marks::new());
        let read = |json: Json| {
            let entry = Reader::new(json.to_string().as_bytes()).next().unwrap().unwrap();
            entry.steps().unwrap()
        };
        let explanation = board.query().explain();
        assert_eq!(read(Json::new(&board).explanation(&explanation)), explanation.steps());
        loop {
            let hint = board.query().marks(&walls).unwrap().hint_until_wall();
            assert_eq!(read(Json::new(&board).hint(&hint)), hint.steps());
            let Some(last) = hint.steps().last() else { break };
            last.marks().take(1).for_each(|(wall, mark)| walls.set(wall, Some(mark)));
        }
    }
}

#[test]
fn a_walk_through_has_every_idea_and_link_in_every_kind_of_file() {
    for side in [7, 17] {
        let (board, marks) = (puzzle(side, 1), Marks::new());
        let explanation = board.query().explain();
        let json = Json::new(&board).explanation(&explanation);
        let walkthrough =
            Walkthrough::new([Lesson::new(&board, &marks).steps(explanation.steps())]);
        let pages = Vec::from_iter(walkthrough.pages(Paper::Letter).map(|page| page.to_svg()));
        let on_paper = Vec::from_iter(pages.iter().flat_map(texts)).join(" ");
        let on_sheet = texts(draw("--steps -o -", json).1).join(" ");
        let as_text = String::from_utf8(draw("--steps --to text -o -", json).1).unwrap();
        for told in [on_paper, on_sheet, as_text] {
            assert!(sentences(explanation.steps()).all(|it| told.contains(it)), "{told}");
            assert!(told.contains("The solution"));
        }
        assert!(pages.len() > 1);
    }
    let hint = hint_of(&puzzle(7, 1));
    assert!(draw("--steps --to png -o -", &hint).1.starts_with(b"\x89PNG"));
    assert!(draw("--steps --to pdf -o -", &hint).1.starts_with(b"%PDF"));
}

#[test]
fn each_link_has_its_number_on_the_board_and_each_shade_its_key() {
    let recipe = Recipe::new(9, 9).grade(Grade::Expert).needs(Technique::Colouring);
    let board = recipe.generate(2, &Limits::new()).unwrap().board;
    let (mut marks, mut shaded) = (Marks::new(), 0);
    for step in board.query().explain().steps() {
        let lesson = Lesson::new(&board, &marks).steps(std::slice::from_ref(step));
        let (text, words) = (lesson.to_text(), texts(Walkthrough::new([lesson]).sheet().to_svg()));
        for (index, (link, glyph)) in step.links.iter().zip('①'..='⑳').enumerate() {
            let is_first_there = step.links[..index].iter().all(|earlier| earlier.at != link.at);
            assert_eq!(text.matches(glyph).count(), 1 + usize::from(is_first_there), "{text}");
            // Beside its sentence and on the board; and perhaps as a row and as a column.
            let number = (index + 1).to_string();
            let shown = words
                .iter()
                .filter(|word| !word.contains(' ') && word.split(',').any(|it| it == number))
                .count();
            assert_eq!(shown, if index < 9 { 4 } else { 2 }, "{words:?}");
        }
        assert_eq!(text.contains("▓ inside"), !step.shades.inside.is_empty());
        assert_eq!(words.contains(&"outside".to_owned()), !step.shades.outside.is_empty());
        shaded += usize::from(!step.shades.is_empty());
        step.marks().for_each(|(wall, mark)| marks.set(wall, Some(mark)));
    }
    assert!(shaded > 0);
}

#[test]
fn a_what_if_with_only_a_chain_is_numbered_too() {
    let mut hint = hint_of(&Board::blank(1, 1).unwrap());
    assert_eq!(hint["step"]["technique"], Technique::WhatIf.name());
    let links = hint["step"].as_object_mut().unwrap().remove("links").unwrap();
    let text = String::from_utf8(draw("--steps --to text -o -", &hint).1).unwrap();
    for (link, glyph) in links.as_array().unwrap().iter().zip('①'..) {
        assert!(text.contains(&format!("{glyph} {}", link["text"].as_str().unwrap())), "{text}");
    }
    assert_eq!(text.matches('④').count(), 2, "{text}");
}

#[test]
fn faults_are_read_back_and_drawn_with_their_words() {
    let board = Board::parse("0-\n--").unwrap();
    let marks = Marks::from_iter(Cell::new(0, 0).walls().map(|wall| (wall, Mark::Wall)));
    let verdict = board.query().marks(&marks).unwrap().check();
    let json = Json::new(&board).verdict(&verdict).to_string();
    let entry = Reader::new(json.as_bytes()).next().unwrap().unwrap();
    assert_eq!(entry.faults().unwrap(), verdict.faults());
    let (code, svg, remark) = draw("--steps -o -", json);
    assert!(texts(svg).join(" ").contains(&verdict.faults()[0].text));
    assert_eq!((code, remark.as_str()), (0, ""));
    let bad =
        json!({"clues": ["3-"], "faults": [{"kind": "count", "text": "", "cells": [[4, 0]]}]});
    assert!(draw("--steps -o -", bad).2.contains("fault 1: the cell [4, 0] is off the board"));
}

#[test]
fn the_words_of_a_step_stay_text() {
    let text = "<script>a\u{1b}[2J&";
    let step = json!({"technique": "count", "text": text, "links": [{"text": text}], "given": [{"technique": "post", "text": text}]});
    let game = json!({"clues": ["3-"], "title": text, "step": step});
    for kind in ["svg", "text"] {
        let (code, file, _) = draw(&format!("--steps --to {kind} -o -"), &game);
        assert!(code == 0 && memmem::find(&file, b"\x1b").is_none());
    }
    let words = texts(draw("--steps -o -", &game).1);
    assert_eq!(words.iter().filter(|line| line.ends_with(r"<script>a\u{1b}[2J&")).count(), 4);
}

#[test]
fn bad_steps_are_named_and_matter_only_with_the_option() {
    let plain = draw("-o -", json!({"clues": ["3-"]}));
    let step = |field: &str, value| json!([{"technique": "count", "text": "", field: value}]);
    for (steps, cause) in [
        (json!(7), "board 1: `steps`: invalid type"),
        (json!([{"technique": "post", "text": ""}, 7]), "step 2: invalid type"),
        (json!([{"text": ""}]), "step 1: missing field `technique`"),
        (json!([{"technique": "guess", "text": ""}]), "guess"),
        (step("walls", json!([[[0, 0], [1, 1]]])), "no wall joins the posts [0, 0] and [1, 1]"),
        (step("crosses", json!([[[0, 2], [0, 3]]])), "the post [0, 3] is off the board"),
        (step("shades", json!({"inside": [[1, 0]]})), "the cell [1, 0] is off the board"),
    ] {
        let game = json!({"clues": ["3-"], "steps": steps});
        let (code, file, error) = draw("--steps -o -", &game);
        assert!(code == 2 && file.is_empty() && error.contains(cause), "{error}");
        assert_eq!(draw("-o -", &game), plain);
    }
    let (code, _, remark) = draw("--steps -o -", "3-");
    assert!(code == 0 && remark.contains("board 1: no step"), "{remark}");
    assert_eq!(draw("--to text -o -", "3-").0, 2);
}
