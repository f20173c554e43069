//! `longest --why`. Its pictures are in the docs, and its claims are tested in the library.

use std::fs;

use serde_json::{Value, json};

use crate::program::{answers, feed, fences, hard_board, run};

#[test]
fn json_has_why_only_when_asked() {
    let board = "-1-/1--/---";
    assert!(!answers("--json", board).contains("why"));
    let mut answer: Value = serde_json::from_str(&answers("--why longest --json", board)).unwrap();
    let why = &mut answer["why"];
    assert!(why["text"].take().is_string() && why["reasons"][0]["text"].take().is_string());
    let reason = json!({
        "kind": "group", "label": "A", "missed": 1, "text": null,
        "cells": [[0, 1], [1, 0]], "posts": [[0, 2], [1, 1]], "walls": [],
    });
    let tally = json!({"colours": "both", "posts": 16, "missed": 1, "bound": 14});
    assert_eq!(
        *why,
        json!({"status": "complete", "reasons": [reason], "tally": tally, "text": null})
    );
}

#[test]
fn an_answer_with_its_reasons_can_be_read_again() {
    let verdict = answers("check", &answers("--why --json", "0--/---/-1-"));
    assert!(verdict.contains("solved"), "{verdict}");
}

#[test]
fn ascii_has_nothing_else() {
    let out = answers("--why --show --ascii", "0---/--1-/-1--/----//03/--");
    assert!(
        out.is_ascii() && out.contains("x: No loop visits") && out.ends_with("\n-1\n"),
        "{out}"
    );
}

#[test]
fn the_time_limit_covers_the_reasons() {
    let run = run("--why --json --time-limit 0.01", &hard_board());
    let answer: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((run.code, &answer["why"]["status"]), (3, &json!("limit")));
    assert_eq!(answer["why"]["reasons"], json!([]));
}

#[test]
fn reasons_and_a_proof_can_be_had_together() {
    let (desk, board) = (tempfile::tempdir().unwrap(), "-1-/1--/---");
    let run = feed(fences("--why --proof p").current_dir(&desk), board);
    assert_eq!((run.code, run.out), (0, answers("--why", board)));
    let saved = |name| fs::read_to_string(desk.path().join("p").join(name)).unwrap();
    assert_eq!(saved("00001.json"), answers("--why --json", board));
    assert!(saved("00001.pbp").contains("conclusion UNSAT"));
}
