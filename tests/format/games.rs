//! Saved games: `pzprv3`. In these texts `/` stands for a line break, as it may in the format.

use std::io::Read;

use zombie_fences::format::Reader;
use zombie_fences::{Mark, Post, Wall};

use crate::texts::{Trickle, assert_refused, boards, entries, lines, spell, utf16};

const OLD: &str = "pzprv3/slither/1/2/3 ./1 -1 0/0 1/0 0/";
const NEW: &str = "pzprv3.1/slither/1/2/3 - /2 0 /1 -1 0 /0 1 /0 0 /";

#[test]
fn both_versions_are_read_however_they_were_saved() {
    let marks = [
        (Wall::below(Post::new(0, 0)), Mark::Wall),
        (Wall::right_of(Post::new(0, 1)), Mark::Wall),
        (Wall::below(Post::new(0, 1)), Mark::Cross),
    ];
    for game in [OLD, NEW] {
        let clean = lines(game);
        for bytes in [
            game.into(),
            clean.trim_end().into(),
            format!("\u{feff}Monday\n\n{clean}\n# the end\n\u{1a}").into(),
            clean.replace('\n', "\r\n\r\n  ").into(),
            clean.replace(' ', "\t").into(),
            clean.replace(' ', ",").replace('\n', ",,\n").into(),
            clean.replace('-', "–").into(),
            utf16(&clean, u16::to_be_bytes),
        ] {
            let [Ok(entry)] = &entries(&bytes)[..] else { panic!("{:?}", boards(bytes)) };
            assert_eq!(spell(&entry.board), "3-");
            assert_eq!(entry.marks.iter().collect::<Vec<_>>(), marks);
        }
    }
}

#[test]
fn the_history_after_a_game_is_skipped() {
    let info = "info:{\n \"metadata\": {\"comment\": \"a/\\\"}/pzprv3\"}\n}";
    let old = lines(OLD);
    for text in [format!("{old}\n{info}\n{NEW}"), format!("{OLD}{info}{NEW}{info}")] {
        assert_eq!(boards(&text), ["3-", "3-"], "{text}");
    }
}

#[test]
fn a_game_is_handed_over_with_its_last_row() {
    let text = lines(OLD);
    let unfinished = text.as_bytes().chain(Trickle { bytes: b"", ready: false });
    assert!(Reader::new(unfinished).next().unwrap().is_ok());
}

#[test]
fn errors_name_place_and_cause() {
    for (text, message) in [
        ("pzprv3/lits/1/1", "line 2, column 1: this puzzle is `lits`"),
        ("pzprv3.2/slither", "line 1, column 1: expected `pzprv3` or `pzprv3.1`"),
        ("pzprv3/slither/1/1/f/4", "line 5, column 1: `f` asks that the loop visit every post"),
        ("pzprv3/slither/1", "line 4, column 1: expected the number of columns"),
        ("pzprv3/slither/9999999999/1", "line 3, column 1: a board has 1 to 512"),
        ("pzprv3/slither/1/2/3", "line 5, column 2: a row of clues has 2 items, and this has 1"),
        ("pzprv3/slither/1/2/3 7", "line 5, column 3: clue over 4"),
        ("pzprv3/slither/1/1/4/0 2", "line 6, column 3: expected `1` for a wall"),
        ("pzprv3.1/slither/1/1/4/0 0/0/0", "line 6, column 3: a row of cell shades has 1"),
        ("pzprv3/slither/1/1/4/0 0/0", "line 8, column 1: missing row: the game from line 1 has 1"),
        ("pzprv3/slither/1/1/4/0 0/pzprv3", "line 7, column 1: missing row"),
        ("pzprv3/slither/1/1/4/0 0/0/0/0", "line 9, column 1: expected `pzprv3`"),
        ("pzprv3/slither/1/1/4/0 0/0/0/info:{/pzprv3", "line 11, column 1: expected the `}`"),
    ] {
        assert_refused(&[(&lines(text), message)]);
    }
    assert_refused(&[(&OLD.repeat(2), "line 1, column 39: expected the end of the line")]);
}
