//! Three programs with different methods make each known mistake in several ways, and many others.

use serde_json::{Value, json};
use zombie_fences::format::{Entry, Reader};

use crate::{compiled, fences_judge, judging, outcome, report, report_of};

fn diagnosed(program: &str, fault: &str) -> Value {
    report_of(fences_judge("--json --sides 1..4").arg("--").arg(compiled(program)).arg(fault))
}

fn entry(object: &Value) -> Entry {
    Reader::new(object.to_string().as_bytes()).next().unwrap().unwrap()
}

/// A false loop must have as many walls as the program printed, and be no solution.
fn assert_named(kind: &str, programs: &[(&str, &str)]) {
    for (program, fault) in programs {
        let report = diagnosed(program, fault);
        let diagnosis = &report["diagnosis"];
        assert_eq!(
            (&diagnosis["kind"], &diagnosis["others"]),
            (&json!(kind), &json!([])),
            "{fault}: {report}"
        );
        assert!(diagnosis["confirmations"].as_u64().unwrap() >= 8, "{fault}");
        let has_walls =
            !["empty_loop", "zero_for_none", "zero_as_end", "stale_state"].contains(&kind);
        assert_eq!(diagnosis.get("walls").is_some(), has_walls, "{fault}");
        if has_walls {
            let Entry { board, marks, .. } = entry(diagnosis);
            assert_eq!(report["output"], format!("{}\n", marks.iter().count()), "{fault}");
            let verdict = board.query().marks(&marks).unwrap().check();
            assert_eq!(verdict.status().name() == "solved", kind == "first_loop", "{fault}");
        }
    }
}

#[test]
fn several_loops() {
    let painted = ["no-holes-check", "no-islands-check", "crossings-only", "small-islands"];
    assert_named("several_loops", &painted.map(|fault| ("painter", fault)));
    assert_named("several_loops", &[("solution", "two-loops")]);
}

#[test]
fn a_loop_that_touches_itself() {
    let painted = ["inside-by-corners", "outside-by-corners"];
    assert_named("touching", &painted.map(|fault| ("painter", fault)));
    assert_named("touching", &[("walker", "marks-walls")]);
}

#[test]
fn the_empty_loop_is_told_from_zero_for_none() {
    assert_named("empty_loop", &[("solution", "empty-loop"), ("painter", "from-zero")]);
    assert_named("zero_for_none", &[("walker", "prints-zero"), ("solution", "zero-for-none")]);
}

#[test]
fn unchecked_clues() {
    let walked = ["trusts-pruning", "checks-neighbours"];
    assert_named("unchecked_clues", &walked.map(|fault| ("walker", fault)));
    assert_named("unchecked_clues", &[("painter", "stops-below"), ("solution", "early-answer")]);
}

#[test]
fn zero_as_a_blank_or_as_the_end() {
    assert_named("zero_as_blank", &[("walker", "zero-is-falsy"), ("solution", "zero-blank")]);
    let walked = ["ends-at-zeros", "ends-at-first-zero"];
    assert_named("zero_as_end", &walked.map(|fault| ("walker", fault)));
    assert_named("zero_as_end", &[("solution", "zero-row")]);
}

#[test]
fn a_loop_that_is_not_the_longest() {
    assert_named("first_loop", &[("walker", "stops"), ("walker", "keeps-last")]);
    assert_named("first_loop", &[("solution", "first-loop"), ("painter", "shortest")]);
}

#[test]
fn state_from_the_board_before() {
    assert_named("stale_state", &[("solution", "stale-best"), ("solution", "stale-clues")]);
    assert_named("stale_state", &[("walker", "stale-flag")]);
}

#[test]
fn mistakes_that_come_together_are_all_named() {
    for (fault, kinds) in [
        ("no-check", &["several_loops", "touching"][..]),
        ("crossings-only-from-zero", &["empty_loop", "several_loops"]),
        ("no-check-from-zero", &["empty_loop", "several_loops", "touching"]),
    ] {
        let diagnosis = &diagnosed("painter", fault)["diagnosis"];
        let named = diagnosis["others"].as_array().unwrap().iter().chain([&diagnosis["kind"]]);
        let mut named: Vec<_> = named.map(|kind| kind.as_str().unwrap()).collect();
        named.sort_unstable();
        assert_eq!(named, kinds);
    }
}

/// Most of these fail first on a board where some known mistake gives the same number.
#[test]
fn other_faults_get_no_diagnosis() {
    let walked = "spares-threes shallow drops-last-row drops-last-clue blank-is-zero corner-start \
                  counts-posts two-short one-board quits-at-none second-is-lost by-chance one-in-thirty";
    let others = [
        ("painter", "area"),
        ("solution", "six-and-two"),
        ("solution", "deaf"),
        ("solution", "crash"),
    ];
    for (program, fault) in walked.split(' ').map(|fault| ("walker", fault)).chain(others) {
        assert_eq!(diagnosed(program, fault).get("diagnosis"), Some(&Value::Null), "{fault}");
    }
}

/// With only 0s, every board without a loop fits the empty one. At 1×1 there are too few boards.
#[test]
fn nothing_is_named_that_the_rules_cannot_confirm() {
    for options in ["--sides 1..4 --clues 0", "--sides 1"] {
        assert_eq!(report(options, "empty-loop")["diagnosis"], Value::Null, "{options}");
    }
}

#[test]
fn it_works_on_oblong_boards_and_without_small_ones() {
    for options in ["--to sized --sides 1..4", "--sides 5"] {
        assert_eq!(report(options, "two-loops")["diagnosis"]["kind"], "several_loops", "{options}");
    }
}

#[test]
fn the_false_loop_is_drawn() {
    let (_, out, _) = outcome(&mut judging("--ascii --sides 1..3", "two-loops"));
    let picture = "These 16 walls explain its answer:\n+---+   +---+\n|   |   |   |\n+---+   +---+\n      0\n";
    assert!(
        out.contains("\nDiagnosis: The program allows several loops.") && out.contains(picture),
        "{out}"
    );
}

#[test]
fn each_clue_of_a_conflict_is_needed() {
    let report = report("--sides 3..4 --clues 1..3", "zero-for-none");
    let mut board = entry(&report).board;
    let conflict: Vec<(usize, usize)> = serde_json::from_value(report["conflict"].clone()).unwrap();
    let cells = Vec::from_iter(board.clues().map(|(cell, _)| cell));
    assert_eq!(conflict, Vec::from_iter(cells.iter().map(|cell| (cell.row, cell.col))));
    assert_eq!(board.longest().length(), None);
    board.set_clue(cells[0], None);
    assert!(board.longest().length().is_some());
}
