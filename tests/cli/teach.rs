//! `hint`, `explain`, `grade` and `repair`. What they print for people is checked with the docs.

use serde_json::{Value, json};

use crate::program::{answers, hard_board, run};

fn reply(command: &str, input: &str) -> Value {
    serde_json::from_str(&answers(&format!("{command} --json"), input)).unwrap()
}

#[test]
fn a_player_who_takes_every_hint_solves_the_puzzle() {
    let mut game =
        json!({"clues": ["3--3-", "121--", "-2--2", "--121", "----3"], "walls": [], "crosses": []});
    let mut chains = 0;
    let last = loop {
        let reply = reply("hint", &game.to_string());
        let Some(step) = reply["step"].as_object() else { break reply };
        assert_eq!((&reply["status"], &reply["faults"]), (&json!("hint"), &json!([])));
        assert!(["cells", "posts", "walls"].iter().all(|key| step["premises"][key].is_array()));
        assert_eq!(step.contains_key("chain"), step["technique"] == "what-if");
        chains += usize::from(step.contains_key("chain"));
        for key in ["walls", "crosses"] {
            game[key].as_array_mut().unwrap().extend(step[key].as_array().unwrap().clone());
        }
    };
    assert_eq!((&last["status"], &last["step"]), (&json!("solved"), &Value::Null));
    assert!(chains > 0);
}

#[test]
fn a_wrong_mark_comes_before_any_step() {
    let game = r#"{"clues":["3-"],"walls":[[[0,1],[1,1]]]}"#;
    assert!(answers("hint", game).starts_with("wrong: "));
    let reply = reply("hint", game);
    assert_eq!(
        (&reply["status"], &reply["faults"][0]["kind"]),
        (&json!("wrong"), &json!("wrong_mark"))
    );
}

#[test]
fn a_hint_can_go_on_to_the_next_wall() {
    let reply = reply("hint --until wall", "2x2/11/--");
    let [first, .., last] = &reply["steps"].as_array().unwrap()[..] else { panic!("{reply}") };
    assert_eq!((&reply["step"], &first["walls"]), (first, &json!([])));
    assert_ne!(last["walls"], json!([]));
    assert_eq!(self::reply("hint --until wall", "1x2/--")["steps"], json!([]));
}

#[test]
fn shades_are_read_judged_and_kept() {
    let shades = json!({"inside": [[0, 0]], "outside": [[0, 1]]});
    let game = json!({"clues": ["3-"], "walls": [[[0, 1], [1, 1]]], "shades": shades}).to_string();
    for command in ["hint", "check", "check --mistakes"] {
        let run = run(&format!("{command} --json"), &game);
        let reply: Value = serde_json::from_str(&run.out).unwrap();
        let kinds = reply["faults"].as_array().unwrap().iter().map(|fault| &fault["kind"]);
        assert!(kinds.eq(["wrong_mark", "wrong_shade"]), "{reply}");
        assert_eq!((&reply["shades"], run.code), (&shades, i32::from(command != "hint")));
    }
    assert!(run("convert --to pzprv3", &game).err.contains("shades are left out"));
    for bad in
        [json!(7), json!({"inside": [[1, 0]]}), json!({"inside": [[0, 0]], "outside": [[0, 0]]})]
    {
        let run = run("hint", &json!({"clues": ["3-"], "shades": bad}).to_string());
        assert!(run.code == 2 && run.err.contains("line 1, column"), "{run:?}");
    }
}

#[test]
fn each_status_has_its_word() {
    for (board, hint, grade, repair) in [
        ("3-", "hint", "graded", "unique"),
        ("--", "multiple", "multiple", "multiple"),
        ("00/00", "none", "none", "none"),
    ] {
        for (command, status) in
            [("hint", hint), ("grade", grade), ("explain", grade), ("repair", repair)]
        {
            let board = format!("{}x2/{board}", board.split('/').count());
            assert_eq!(reply(command, &board)["status"], status, "{command} {board}");
        }
    }
    assert_eq!(answers("grade", "1x2/--//1x2/00//1x1/4"), "multiple\nnone\neasy (count)\n");
}

#[test]
fn a_title_is_shown_as_text() {
    let game = r#"{"clues":["3-"],"title":"a\u001b[2Jb"}"#;
    for command in ["hint", "explain", "repair"] {
        let out = answers(command, game);
        assert!(out.starts_with('a') && !out.contains('\x1b'), "{out}");
    }
}

#[test]
fn at_a_limit_they_do_not_know() {
    let board = hard_board();
    for command in ["hint", "explain", "grade", "repair"] {
        let run = run(&format!("{command} --time-limit 0.01"), &board);
        assert_eq!((run.code, run.out.as_str()), (3, "unknown\n"), "{command}");
    }
}

#[test]
fn a_repair_names_cells_and_clues() {
    let reply = reply("repair", "2x2/1-/-0");
    assert_eq!(reply["conflict"], json!([[0, 0], [1, 1]]));
    assert_eq!(reply["changes"], json!([{"cell": [0, 0], "clue": 4}]));
}
