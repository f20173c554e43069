//! What `longest` and `solve` print, and the options that shape it.

use serde_json::{Value, json};

use crate::program::{Run, answers, run};

/// Boards with their number of loops, where 2 stands for more, and the longest.
const KNOWN: [(&str, usize, i32); 20] = [
    ("2/22/22", 1, 8),
    ("3/222/222/222", 0, -1),
    ("5/----0/2---2/3--2-/2-2--/22---", 1, 32),
    ("6/222222/2-22-2/22222-/22-2-2/2-22-2/222222", 2, 46),
    ("1/0", 0, -1),
    ("1/-", 1, 4),
    ("33/--", 1, 6),
    ("222/202/222", 2, 12),
    ("2222/2--2/2--2/2222", 1, 16),
    ("3-3/3-3", 0, -1),
    ("00/00", 0, -1),
    ("4-4", 0, -1),
    ("4", 1, 4),
    ("32-/---", 2, 10),
    ("32/--/--", 2, 12),
    ("--/-3", 2, 8),
    ("3-3", 1, 8),
    ("--/--", 2, 8),
    ("-----", 2, 12),
    ("0--/---/---", 2, 12),
];

#[test]
fn known_boards_get_their_answers() {
    for (board, loops, longest) in KNOWN {
        assert_eq!(answers("", board), format!("{longest}\n"), "{board}");
        let verdict = ["none", "unique", "multiple"][loops];
        assert_eq!(answers("solve", board).lines().last(), Some(verdict), "{board}");
    }
    assert_eq!(answers("", include_str!("../../examples/sample.txt")), "8\n-1\n32\n46\n");
    assert_eq!(answers("", "0"), "");
}

#[test]
fn json_has_the_board_and_the_answer() {
    let object = |args, board| serde_json::from_str::<Value>(&answers(args, board)).unwrap();
    let square = json!([[0, 0], [0, 1], [1, 1], [1, 0]]);
    assert_eq!(
        object("--json", "# One/4-"),
        json!({"rows": 1, "cols": 2, "clues": ["4-"], "title": "One",
               "status": "optimal", "length": 4, "bound": 4, "loop": square})
    );
    assert_eq!(
        object("--json", "1/0"),
        json!({"rows": 1, "cols": 1, "clues": ["0"],
               "status": "none", "length": null, "bound": null, "loop": null})
    );
    assert_eq!(
        object("solve --json", "4"),
        json!({"rows": 1, "cols": 1, "clues": ["4"], "status": "unique", "loop": square, "other": null})
    );
    let multiple = object("solve --json", "--");
    assert_eq!(multiple["status"], "multiple");
    assert!(multiple["other"].is_array() && multiple["other"] != multiple["loop"]);
}

#[test]
fn pictures_come_before_their_answers() {
    assert_eq!(answers("--show", "Tiny/4"), "Tiny\n┌───┐\n│ 4 │\n└───┘\n4\n");
    let two = "+---+\n| 4 |\n+---+\nunique\n\n.   .\n  0\n.   .\nnone\n";
    assert_eq!(answers("solve --ascii", "1/4//1/0"), two);
    assert!(answers("solve", "222/202/222").contains("A second loop differs in 16 walls"));
    assert!(answers("solve --color always", "4").contains("\x1b[0;32m┌───┐\x1b[0m\n"));
}

#[test]
fn options_stand_on_either_side_of_the_command() {
    assert_eq!(answers("--json solve", "3-3"), answers("solve --json", "3-3"));
    assert_eq!(answers("--show longest", "3-3"), answers("longest --show", "3-3"));
    assert_eq!(answers("--threads 1 --quiet longest", "1/4"), "4\n");
    assert_eq!(answers("--from grid longest", "1/3"), "-1\n");
}

#[test]
fn impossible_settings_are_bad_usage() {
    for args in [
        "--threads 0",
        "--time-limit 0",
        "--time-limit -1",
        "--time-limit nan",
        "--memory-limit 1",
        "--from sudoku",
        "--color loud",
        "--nonsense",
    ] {
        let Run { code, out, err } = run(args, "4");
        assert_eq!((code, out.as_str()), (2, ""), "{args}");
        assert!(err.contains(args.split(' ').next().unwrap()), "{err}");
    }
    let huge = format!("--time-limit 1e99 --threads {0} --memory-limit {0}", usize::MAX);
    assert_eq!(answers(&huge, "4"), "4\n");
}

#[test]
fn stats_follow_the_length_or_join_the_object() {
    assert_eq!(run("--stats", "1 1/4/").out, "4\nloop by tables, bound by tables\n");
    let swept = run("longest --stats --json --tuning tables=0,cores=0", "2 2/22/22/").out;
    let stats = &serde_json::from_str::<Value>(&swept).unwrap()["stats"];
    assert_eq!([&stats["loop_by"], &stats["tactics"][0]["name"]], ["sweep"; 2]);
    assert!(stats["tactics"][0]["work"].as_u64() > Some(0), "{stats}");
    assert_eq!(run("convert --to sized", &swept).out.trim_end(), "2 2\n22\n22");
    assert_eq!(run("--tuning luck=1", "").code, 2);
}
