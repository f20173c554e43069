//! `fences convert`.

use crate::program::{Run, answers, run};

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
               the marks are left out; `json` and `pzprv3` hold them\n";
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
