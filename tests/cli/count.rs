//! `count`, `sample` and `draw --by-wall`. The plain cases are the examples in `docs/counting.md`.

use serde_json::{Value, json};

use crate::program::{answers, hard_board, run};

const HUGE: &str = "https://puzz.link/p?slither/30/30/";

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_count_is_one_line_and_tables_are_parted_by_blank_lines() {
    let boards = "2/--/--//1/0//1/4//0";
    assert_eq!(answers("count", boards), "13\n0\n1\n");
    assert_eq!(answers("count --by-length", boards), "4\t4\n6\t4\n8\t5\n\n0\n\n4\t1\n");
}

#[test]
fn json_has_every_field_and_is_itself_input() {
    let text = answers("count --json --by-length --by-wall", "1 2/--//1 1/0");
    let [two, none] = &objects(&text)[..] else { panic!("{text}") };
    assert_eq!((&two["status"], &two["count"]), (&json!("exact"), &json!("3")));
    assert_eq!(two["by_length"], json!({"4": "2", "6": "1"}));
    assert_eq!(two["by_wall"].as_array().unwrap().len(), 7);
    assert_eq!(two["by_wall"][3], json!({"wall": [[0, 1], [1, 1]], "count": "2"}));
    assert_eq!((&none["count"], &none["by_length"]), (&json!("0"), &json!({})));
    assert_eq!(none["by_wall"][0]["count"], "0");
    assert_eq!(answers("count", &text), "3\n0\n");
}

#[test]
fn a_limit_is_unknown_and_the_other_boards_are_answered() {
    for (command, out) in [("count", "unknown\n4\n"), ("sample --length 4", "unknown\n\n")] {
        let run = run(&format!("{command} {HUGE} -"), "--/-3");
        assert!(run.code == 3 && run.out.starts_with(out), "{run:?}");
        assert!(run.err.contains("board 1 (30x30) was stopped at the memory limit"), "{run:?}");
    }
    let stopped = run("count --json --by-wall --time-limit 0.01", &hard_board());
    let reply = &objects(&stopped.out)[0];
    assert_eq!((stopped.code, &reply["status"]), (3, &json!("limit")));
    assert!(reply["count"].is_null() && reply["by_wall"].is_null());
    let greedy = run("sample --json -n 1000000000000 --time-limit 0.05", "4");
    assert_eq!((greedy.code, &objects(&greedy.out).pop().unwrap()["status"]), (3, &json!("limit")));
}

#[test]
fn a_large_sample_needs_little_memory_and_keeps_the_boards_in_order() {
    let many = answers("sample --json -n 60000 --memory-limit 16", "--/--");
    assert_eq!(many.matches("sampled").count(), 60000);
    let one = |board| answers("sample", board);
    let wanted = [vec![one("4"); 900], vec![one("00")], vec![one("33"); 900]].concat().join("\n");
    assert_eq!(answers("sample -n 900", "4//00//33"), wanted);
}

#[test]
fn samples_repeat_for_a_seed_and_differ_without() {
    let board = "https://puzz.link/p?slither/11/11/";
    let sample = |more: &str| answers(&format!("sample --json -n 3 {more} {board}"), "");
    let first = sample("--seed 4 --threads 1");
    assert_eq!(first, sample("--seed 4 --threads 3"));
    assert!(objects(&first).iter().all(|reply| reply["status"] == "sampled"));
    assert_eq!(answers("check", &first).matches("solved").count(), 3);
    let blank = ["------"; 6].join("/");
    assert_ne!(answers("sample -n 3", &blank), answers("sample -n 3", &blank));
}

#[test]
fn a_length_that_no_loop_has_is_none() {
    for length in ["0", "5", "10", "99999999999"] {
        assert_eq!(answers(&format!("sample -n 2 --length {length}"), "--/--"), "none\n");
    }
    let reply = &objects(&answers("sample --json --length longest", "00/00"))[0];
    assert_eq!((&reply["status"], &reply["loop"]), (&json!("none"), &Value::Null));
}

#[test]
fn bad_options_are_named() {
    for (args, word) in [
        ("sample -n 0", "--loops"),
        ("sample -n -1", "--loops"),
        ("sample --length long", "`longest`"),
        ("sample --length -4", "`longest`"),
        ("sample --seed x", "--seed"),
        ("draw --by-wall --solution -o -", "--solution"),
    ] {
        let run = run(args, "4");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(word), "{run:?}");
    }
}

#[test]
fn a_heat_map_tells_all_from_some_and_from_none() {
    let key = ": under 1/3 of the loops  * under 2/3  # more  | all";
    let text = answers("count --by-wall --show --ascii", "--/-3");
    assert!(text.ends_with(&format!("\n{key}\n4\n")), "{text}");
    let solved = answers("solve", "3-3");
    let heat = answers("count --by-wall --show", "3-3");
    assert!(heat.starts_with(solved.trim_end_matches("unique\n")), "{heat}");
    assert!(answers("count --by-wall --show --color always", "--/--").contains("\x1b[0;33m▒▒▒"));

    let (blue, orange) = ("#17608f", "#e65e22");
    let [sure, loose] = ["3-3", "--/--"].map(|board| answers("draw --by-wall -o -", board));
    assert!(sure.contains(blue) && !sure.contains(orange) && sure.contains("one loop"));
    assert!(loose.contains(orange) && !loose.contains(blue) && loose.contains("13 loops"));
    let stopped = run(&format!("draw --by-wall -o - {HUGE}"), "");
    assert!(stopped.code == 3 && stopped.out.contains("not counted"), "{}", stopped.err);
}
