//! Lists of lists, bare or in JSON's objects; and records that hold an address.

use zombie_fences::format::{Format, Reader};

use crate::texts::{assert_refused, boards, entries};

#[test]
fn lists_are_read_as_json_python_and_numpy_print_them() {
    for text in [
        "[[null,3,null],[2,null,0]]",
        "[\n  [\n    -1,\n    3,\n    -1\n  ],\n  [2, -1, 0]\n]",
        "[[None, 3, None], [2, None, 0]]",
        "[['-', '3', '.'], ['2', '', '0']]",
        "grid = [\n    [None, 3, None],\n    [2, None, 0],\n]",
        "[[' ' '3' ' ']\n ['2' ' ' '0']]",
        "b = [[np.nan, np.int64(3), pd.NA], [2, float('nan'), 0]]",
        "puzzle = [\n  [None, 3, None],  # row [0]\n  [2, None, 0],\n]",
        "[[-1  3 -1]\n [ 2 -1  0]]",
        "[[-- 3 --]\n [2 -- 0]]",
        "[[NaN, 3.0, NaN], [2.0, NaN, 0.0]]",
        "array([[nan,  3., -1.],\n       [ 2., nan,  0.]], dtype=float32)",
        "Monday [1]\n```python\nnp.array([[-1, 3,\n -1], [2, -1, 0]])\n```",
        r#"{"clues": [[-1, 3, null], [2.0, "-", "0"]], "rows": 2}"#,
        r#"{"NaN": "\"NaN", "clues": [[NaN, 3.0, NaN], [2.0, NaN, 0.0]]}"#,
        r#"{"clues": ["x3*", [2, null, 0]]}"#,
    ] {
        assert_eq!(boards(text), ["-3-/2-0"], "{text}");
    }
    assert!(Reader::new(&b"[[3, null]]"[..]).format(Format::Json).all(|entry| entry.is_ok()));
}

#[test]
fn boards_follow_each_other_or_stand_in_a_list() {
    for text in
        ["[[3,null]]\n[[4]]", "[[3,null]] [[4]]", "[[[3,null]],[[4]]]", "[[[3 -1]]\n\n [[4]]]"]
    {
        assert_eq!(boards(text), ["3-", "4"], "{text}");
    }
}

#[test]
fn a_damaged_list_is_an_error() {
    assert_refused(&[
        ("[[3, 2], [1]]", "line 1, column 12: short row"),
        ("[[3, 2], []]", "line 1, column 11: short row"),
        ("[[3, 2], [1, 5]]", "line 1, column 14: clue over 4"),
        ("[[3, 2.5]]", "line 1, column 6: two cells with no separator"),
        ("[[3,, 2]]", "line 1, column 5: expected an item"),
        ("[[3, 2], 1, 2]", "line 1, column 10: expected a list of rows"),
        ("[[3, [2]]]", "line 1, column 6: expected a cell"),
        ("[[3, 2],\n[1, 2]", "line 3, column 1: expected `]`"),
        ("[3, -1]\n[2, 1]", "line 1, column 2: expected a list of rows"),
        ("[[3 ... 2]]", "line 1, column 5: expected every cell"),
        ("[[], [1]]", "line 1, column 3: a board has 1 to 512"),
        (&format!("[[{}3]]", "3,".repeat(512)), "line 1, column 1027: a board has 1 to 512"),
        (r#"{"clues": [[3, true]]}"#, "line 1, column 16: stray character 't'"),
    ]);
}

#[test]
fn a_record_may_hold_an_address_in_any_field() {
    for text in [
        r#"{"pid": "slither", "source": "https://example.org/a", "url": "https://puzz.link/p?slither/3/2/3ch"}"#,
        r#"[{"a": "https:\/\/puzz.link\/p?slither\/3\/2\/3ch", "b": "slither/3/2/3ch", "rows": 2}]"#,
        r#"{"id": "3x2t0:32d", "n": [1, {}]}"#,
        r#"{"clues": ["32-", "---"], "like": "slither/1/1/4"}"#,
    ] {
        assert_eq!(boards(text), ["32-/---"], "{text}");
    }
    let titled = entries(br#"{"title": "NaN", "url": "slither/1/1/4"}"#).remove(0).unwrap();
    assert_eq!(titled.title.as_deref(), Some("NaN"));
    assert_refused(&[
        (r#"{"rows": 1}"#, "line 1, column 1: the record has no `clues`"),
        (r#"{"a": "slither/1/1/4", "b": "slither/1/1/3"}"#, "line 1, column 29: this is a second"),
        (r#"{"a": "https://puzz.link/p?lits/3/3/a"}"#, "line 1, column 7: this puzzle is `lits`"),
    ]);
}
