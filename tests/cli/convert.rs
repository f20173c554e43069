//! `fences convert`.

use crate::program::{Run, answers, feed, fences, run};

#[test]
fn boards_are_written_in_order_and_icpc_gets_its_final_zero() {
    let input = "Monday/33/--//4";
    assert_eq!(answers("convert --to icpc", input), "# Monday\n2\n33\n--\n\n1\n4\n\n0\n");
    assert_eq!(answers("convert --to sized", input), "# Monday\n2 2\n33\n--\n\n1 1\n4\n\n");
    assert_eq!(answers("convert --to icpc", "0"), "0\n");
}

#[test]
fn a_board_that_the_format_cannot_hold_ends_the_run() {
    let err = "fences: standard input: line 3: board 2: \
               `icpc` holds square boards only, and this is 1x3; `sized` holds any\n";
    let expected = Run { code: 2, out: "1\n4\n\n".into(), err: err.into() };
    assert_eq!(run("convert --to icpc", "4//3-3//4"), expected);
}

#[test]
fn what_is_left_out_is_told_even_when_quiet() {
    let err = "fences: standard input: line 1: board 1: \
               the marks are left out; `json` holds them\n";
    let expected = Run { code: 0, out: "4\n\n".into(), err: err.into() };
    assert_eq!(run("convert --quiet --to grid", "pzprv3/slither/1/1/4/1 0/0/0"), expected);
}

#[test]
fn the_format_must_be_named_once() {
    for args in ["convert", "convert --to sudoku", "convert --json --to url"] {
        let Run { code, out, err } = run(args, "4");
        assert!(code == 2 && out.is_empty() && err.contains("--to"), "{err}");
    }
}

#[test]
fn a_shape_cuts_every_board_and_must_leave_a_cell() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("shape"), "#.#").unwrap();
    let cut = |args, input| feed(fences(args).current_dir(&folder), input);
    let Run { code, out, err } = cut("convert --to json --shape shape", "4-0//4");
    let posts = "[[0,0],[1,0],[2,0],[3,0],[0,1],[1,1],[2,1],[3,1]]";
    let map = format!(r#"{{"posts":{posts},"cells":[[0,1,5,4],[2,3,7,6]],"clues":[4,0]}}"#);
    assert_eq!((code, out.trim()), (2, &*map));
    assert!(err.contains("line 3: board 2: the shape leaves no cell"), "{err}");
    assert_eq!(answers("longest", &map), "4\n");
    assert!(cut("convert --to grid --shape shape", "4-0").err.contains("`json` holds any board"));
    assert!(cut("convert --to json --shape absent", "4").err.contains("\"absent\": "));
}

#[test]
fn a_batch_may_have_both_kinds_of_board_but_a_contest_may_not() {
    assert_eq!(answers("longest", "3x3t0:i/3x3t2:6h/3x3t1:0_3r"), "16\n6\n3\n");
    let Run { code, err, .. } = run("judge 3x3t2:i -- true", "");
    assert!(
        code == 2 && err.contains("board 1: a contest has only rectangles of squares"),
        "{err}"
    );
}

#[test]
fn two_loops_of_a_map_are_told_apart_in_words_and_the_advice_comes_once() {
    let pair = r#"{"posts":[[0,0],[2,0],[1,2],[3,2]],"cells":[[0,1,2],[1,3,2]]}"#;
    let out = answers("solve", pair);
    let lines = Vec::from_iter(out.lines());
    assert!(lines[1].starts_with("A second loop differs in") && lines[1].ends_with(" walls:"));
    assert!(lines[3].starts_with("A terminal cannot draw") && lines[4] == "multiple", "{out}");
}
