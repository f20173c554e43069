//! `fences check`.

use serde_json::{Value, json};

use crate::program::{Run, answers, hard_board, run};

const SOLVED: &str = "pzprv3/slither/1/2/3 ./1 0 1/1 1/1 1/";
const BEGUN: &str = "pzprv3/slither/1/2/3 ./1 -1 0/0 0/0 0/";
const WRONG: &str = "pzprv3/slither/1/2/3 ./0 1 0/0 0/0 0/";

#[test]
fn each_drawing_gets_its_picture_its_faults_and_its_verdict() {
    let Run { code, out, err } = run("check --ascii", &[SOLVED, WRONG, BEGUN].concat());
    let expected = "+---+---+\n| 3     |\n+---+---+\nsolved\n\n\
                    .   +   .\n  3 #\n.   +   .\n\
                    wrong mark: no solution has the wall between post (1, 2) and post (2, 2)\n\
                    wrong\n\n\
                    +   .   .\n| 3 x\n+   .   .\nright so far\n";
    assert_eq!((code, out.as_str(), err.as_str()), (1, expected, ""));
    assert_eq!(run("check", &[SOLVED, BEGUN].concat()).code, 0);
}

#[test]
fn json_has_the_drawing_and_the_faults() {
    let out = run("check --json", WRONG).out;
    let wall = json!([[[0, 1], [1, 1]]]);
    let text = "wrong mark: no solution has the wall between post (1, 2) and post (2, 2)";
    assert_eq!(
        serde_json::from_str::<Value>(&out).unwrap(),
        json!({"rows": 1, "cols": 2, "clues": ["3-"], "walls": wall, "crosses": [], "status": "wrong",
               "faults": [{"kind": "wrong_mark", "text": text, "cells": [], "posts": [], "walls": wall}]})
    );
    assert_eq!(run("check --json", &out).out, out);
    assert!(answers("check --json", BEGUN).ends_with("\"status\":\"unfinished\",\"faults\":[]}\n"));
}

#[test]
fn the_loop_of_another_command_is_judged() {
    let answer = answers("--json", "32-/---");
    assert!(answers("check", &answer).ends_with("\nsolved\n"));
    let Run { code, out, .. } = run("check", &answer.replace("32-", "12-"));
    assert!(code == 1 && out.contains("[1]") && out.contains("has 3 walls"), "{out}");
}

#[test]
fn bad_input_outranks_a_limit_which_outranks_a_fault() {
    let input = format!("1 1/0//{}", hard_board());
    let Run { code, out, .. } = run("check --memory-limit 8", &input);
    assert!(code == 3 && out.contains("\nwrong\n") && out.ends_with("\nunknown\n"));
    assert_eq!(run("check --memory-limit 8", &format!("{input}1 1/y")).code, 2);
}

#[test]
fn the_steps_of_a_hint_or_an_explanation_follow() {
    for (board, grade) in [("3--3-/121--/-2--2/--121/----3", "expert"), ("3x3t2:03d5a2", "medium")]
    {
        for command in ["hint --json", "explain --json"] {
            let verdict =
                answers(&format!("check --json --follows {grade}"), &answers(command, board));
            assert!(verdict.contains(r#""status":"follows""#), "{verdict}");
        }
    }
    let steps = answers("explain --json", "3--3-/121--/-2--2/--121/----3");
    let Run { code, out, .. } = run("check --follows hard", &steps);
    assert!(
        code == 1 && out.contains("\nguess: the wall ") && out.ends_with("\nunfounded\n"),
        "{out}"
    );
}

#[test]
fn a_position_must_be_of_the_same_board() {
    let far_wall = r#"{"clues":["3-"],"walls":[[[0,2],[1,2]]]}"#;
    assert!(run("check --follows easy", far_wall).out.ends_with("\nunfounded\n"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("position");
    let command = format!("check --follows easy --position {}", path.display());
    std::fs::write(&path, r#"{"clues":["3-"],"walls":[[[0,1],[0,2]]]}"#).unwrap();
    assert!(answers(&command, far_wall).ends_with("\nfollows (easy)\n"));
    let Run { code, err, .. } = run(&command, "2-");
    assert!(code == 2 && err.contains("has another board at line 1"), "{err}");
}
