//! `repair` with an aim. What it prints for people is checked with the docs.

use serde_json::{Value, json};

use crate::program::{answers, run};

const DRAFT: &str = "2--2/11-3/-1--/----";

#[test]
fn the_mended_board_can_be_piped() {
    let board =
        answers("repair --grade medium --symmetry --to sized", &format!("# Monday/4 4/{DRAFT}"));
    assert!(board.starts_with("# Monday\n4 4\n2"), "{board}");
    assert!(answers("grade", &board).starts_with("medium"));
    let places = Vec::from_iter(board.lines().skip(2).flat_map(str::chars).map(|it| it == '-'));
    assert!(places.iter().eq(places.iter().rev()), "{board}");
    assert_eq!(answers("repair --to icpc", "1x1/4//1x1/0"), "1\n4\n\n1\n4\n\n0\n");
}

#[test]
fn a_title_that_names_the_old_grade_is_kept_and_pointed_out() {
    let run =
        run("repair --grade hard --to sized", &answers("generate 5x5 --grade easy --seed 1", ""));
    assert!(run.code == 0 && run.out.starts_with("# easy, seed 1\n"), "{run:?}");
    assert!(run.err.ends_with("board 1: it is hard, but its title says easy\n"), "{run:?}");
}

#[test]
fn json_has_the_verdict_the_grades_and_clues_that_go() {
    let reply = answers("repair --json --grade medium --unneeded", "3223/2112/2112/3113");
    let reply: Value = serde_json::from_str(&reply).unwrap();
    assert_eq!(reply["grade"], "medium");
    assert_eq!(reply["verdict"], reply["status"]);
    assert!(reply["unneeded"]["each"].is_array());
    let harder =
        answers("repair --json --grade hard", &answers("generate 5x5 --grade easy --seed 1", ""));
    let harder: Value = serde_json::from_str(&harder).unwrap();
    assert_eq!(
        (&harder["draft_grade"], &harder["changes"][0]["clue"]),
        (&json!("easy"), &Value::Null)
    );
}

#[test]
fn an_aim_that_fails_has_its_exit_status_and_its_reason() {
    let folder = tempfile::tempdir().unwrap();
    let mask = folder.path().join("mask.txt");
    std::fs::write(&mask, "##\n..\n").unwrap();
    let keep = format!("repair --keep {}", mask.display());
    for (args, board, code, out, reason) in [
        (&*keep, "04/--", 2, "none: no loop meets", "no loop meets the kept clues at row 1"),
        (&keep, "4--", 2, "", "the mask of `--keep` does not fit: it is 2x2"),
        ("repair --symmetry quarter", "4--", 2, "unique", "needs a square board"),
        ("repair --grade hard", "1x1/4", 3, "unique: ", "is easier than hard"),
        ("repair --to grid --json", "4--", 2, "", "contradicts"),
    ] {
        let run = run(args, board);
        assert!(
            run.code == code && run.out.starts_with(out) && run.err.contains(reason),
            "{run:?}"
        );
    }
}
