//! The formats with a board on each line: `url` and `loopy`.

use zombie_fences::Board;

use crate::texts::{assert_refused, boards, entries, utf16};

#[test]
fn addresses_are_read_however_they_were_passed_on() {
    for text in [
        "https://puzz.link/p?slither/3/2/3ch",
        "http://pzv.jp/p.html?slither_edit/3/2/3ch/",
        "puzz.link/p?slitherlink/3/2/3c",
        "slither/3/2/32",
        "?slither//3/2/3cz",
        "https://pzprxs.vercel.app/p?type=editor&slither/3/2/3ch",
        "https://puzz.link/p?slither%2F3%2F2%2F3ch=&fbclid=a1-B",
        "  <https://puzz.link/p?slither/3/2/3ch>",
        "\"https://puzz.link/p?slither/3/2/3ch\",,",
    ] {
        assert_eq!(boards(text), ["32-/---"], "{text}");
    }
    assert_eq!(boards("http://pzv.jp/p.html?slither/5/4/8cgae632c./"), ["3-2--/-0--4/--1-3/22---"]);
    assert_eq!(Board::parse("slither/512/512").unwrap(), Board::blank(512, 512).unwrap());
}

#[test]
fn ids_are_read_with_any_parameters() {
    for text in
        ["4x3t0:3b20f1", "4x3t0dh:3aa20f1", "https://a.example/js/loopy.html#4x3t0%3A3b20f1"]
    {
        assert_eq!(boards(text), ["3--2/0---/---1"], "{text}");
    }
    assert_eq!(boards("2t0:33b"), ["33/--"]);
}

#[test]
fn a_list_may_have_titles_and_any_encoding() {
    for [a, b] in [["slither/1/1/4", "slither/2/1/3"], ["1x1t0:4", "2x1t0:3a"]] {
        let text = format!("2024 puzzles, 5/1/2024\r\n\r\n# One\r\n{a}\r\nTwo\r\n\t{b} \r\n\u{1a}");
        for bytes in [text.clone().into_bytes(), utf16(&text, u16::to_le_bytes)] {
            assert_eq!(boards(&bytes), ["4", "3-"]);
            let found = entries(&bytes).into_iter().map(Result::unwrap);
            let titles: Vec<_> = found.map(|entry| (entry.title.unwrap(), entry.line)).collect();
            assert_eq!(titles, [("One".into(), 4), ("Two".into(), 6)]);
        }
    }
}

#[test]
fn titles_that_resemble_them_stay_titles() {
    for title in ["https://example.com/a?b=1", "jan/5/2024", "5x5:easy", "slither", "Why? 3/4"] {
        assert_eq!(boards(format!("{title}\n33\n--")), ["33/--"], "{title}");
    }
}

#[test]
fn other_puzzles_are_refused_by_name() {
    assert_refused(&[
        ("https://puzz.link/p?nurikabe/3/3/a", "line 1, column 21: this puzzle is `nurikabe`"),
        ("mashu/3/3/000", "line 1, column 1: this puzzle is `mashu`"),
        ("slither/f/3/3/a", "line 1, column 9: `f` asks that the loop visit every post"),
        ("slither/v:/3/3/a", "line 1, column 9: `v:` marks a variant"),
        ("5x4t12:c1b2", "line 1, column 5: the tiling is Penrose (rhombs)"),
        ("5x4t99dh#1", "line 1, column 5: this is no tiling of Loopy's"),
        ("3x3:a1b2d", "line 1, column 4: this ID names no tiling"),
        ("7x7t0dh#8812", "line 1, column 8: this ID has no clues"),
        ("7x7t0", "line 1, column 6: this ID has no clues"),
    ]);
}

#[test]
fn damage_is_an_error_and_loses_no_board() {
    assert_refused(&[
        ("slither/3", "line 1, column 10: expected the number of rows"),
        ("slither/-3/3/a", "line 1, column 9: expected the number of columns"),
        ("slither/513/1/", "line 1, column 9: a board has 1 to 512"),
        ("slither/1/99999999999999999999999/", "line 1, column 11: a board has 1 to 512"),
        ("slither/2/1/000", "line 1, column 15: this goes beyond the board's 2 cells"),
        ("slither/3/3/1f", "line 1, column 14: stray character 'f'"),
        ("slither/3/3/1&2", "line 1, column 14: stray character '&'"),
        ("slither/3/3/1/2", "line 1, column 15: expected the end of the address"),
        ("slither/1/1/4 slither/1/1/4", "line 1, column 14: expected one address"),
        ("slither/9/9/1\ndgbh\nslither/1/1/4", "line 2, column 1: expected an address"),
        ("slither/1/1/4\n\np?slithr/1\nslither/1/1/4", "line 3, column 1: expected an address"),
        ("p?slithr/1\nslither/1/1/4", "line 1, column 1: this could be a damaged board"),
        ("slither/1/1/4\n1x1t0:4", "line 2, column 1: this is in the `loopy` format"),
        ("1\n4\n\nslither/1/1/4", "line 4, column 1: this is in the `url` format"),
        ("3x3t0:3b", "line 1, column 9: the ID ends after 3 of the board's 9 cells"),
        ("3x3t0:3i", "line 1, column 8: this goes beyond the board's 9 cells"),
        ("3x3t0:5h", "line 1, column 7: clue over 4"),
        ("0x3t0:a", "line 1, column 1: a board has 1 to 512"),
        ("1x1t0:4\n\n3x3t0 abc\n1x1t0:4", "line 3, column 1: expected a Loopy ID"),
    ]);
}
