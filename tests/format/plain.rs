//! `icpc`, `sized` and `grid`, as people save them. In these texts `/` stands for a line break.

use std::io::{self, Read};

use zombie_fences::format::{Format, Reader};
use zombie_fences::{Board, Cell, Clue};

use crate::texts::{Trickle, boards, entries, lines, spell, utf16};

const ICPC: &str = "2/22/22//1/-//3/0-1/---/-34//0/";
const SIZED: &str = "2 2/22/22//1 1/-//3 3/0-1/---/-34/";
const GRID: &str = "22/22//-//0-1/---/-34/";
const BOARDS: [&str; 3] = ["22/22", "-", "0-1/---/-34"];

#[test]
fn every_way_of_saving_gives_the_clean_result() {
    for clean in [ICPC, SIZED, GRID].map(lines) {
        let each_line = |edit: fn(&str) -> String| clean.lines().map(|l| edit(l) + "\n").collect();
        let mut texts: Vec<String> = vec![
            clean.clone(),
            clean.trim_end().to_owned(),
            clean.trim_end_matches("0\n").to_owned(),
            format!("\u{feff}{clean}"),
            format!("{clean}\u{1a}"),
            format!("\n \n\t\n{clean}\n\t\n\n"),
            format!("# a note\n{clean}# the end\n"),
            format!("Puzzle 12, 2024-01-05\n=======\n\n{clean}"),
            clean.replace("\n\n", "\n\n\n\n"),
            clean.replace("\n\n", "\n\t\n").replace("\n\t\n-\n\t\n", "\n\n-\n\n"),
            clean.replacen("\n\n", "\n\nThe next one\n", 2),
            clean.replace("---", "# within a board\n---"),
            clean.replace('2', "２").replace('3', "３").replace('0', "０"),
            each_line(|line| format!("    {line}")),
            each_line(|line| format!("{line} \u{a0}")),
            each_line(|line| format!("\"{line}\"").replace("\"\"", "")),
        ];
        texts.extend(["\r\n", "\r", "\r\r\n"].map(|line_break| clean.replace('\n', line_break)));
        texts.extend([".", "_", "?", "·", "–", "—", "−"].map(|blank| clean.replace('-', blank)));
        for text in &texts {
            assert_eq!(boards(text), BOARDS, "{text:?}");
        }
        let dashes = clean.replace('-', "–").replace('\n', "\r\n");
        for text in [format!("\u{feff}{dashes}"), dashes] {
            assert_eq!(boards(utf16(&text, u16::to_le_bytes)), BOARDS);
            assert_eq!(boards(utf16(&text, u16::to_be_bytes)), BOARDS);
        }
        let windows_1252: Vec<u8> =
            clean.bytes().map(|b| if b == b'-' { 0x96 } else { b }).collect();
        assert_eq!(boards(windows_1252), BOARDS);
    }
}

#[test]
fn a_line_break_as_the_first_byte_does_not_hide_the_encoding() {
    assert_eq!(boards(utf16("\n3-\n", u16::to_le_bytes)), ["3-"]);
    assert!(boards(b"\n\x01\0\n")[0].starts_with("line 2, column 1: stray character"));
    assert_eq!(boards("\n"), ["the input is empty: it holds no board"]);
}

#[test]
fn headers_allow_looser_layouts() {
    for clean in [ICPC, SIZED].map(lines) {
        let each_line = |edit: fn(&str) -> String| clean.lines().map(|l| edit(l) + "\n").collect();
        for text in [
            clean.replace("\n\n", "\n"),
            clean.replace('\n', "\n\n"),
            each_line(|line| format!("\t{line}")),
            each_line(|line| format!("{line}\t")),
        ] {
            assert_eq!(boards(&text), BOARDS, "{text:?}");
        }
    }
    assert_eq!(boards(lines("2x2/22/22//1 X 1/-//3×3/0-1/---/-34")), BOARDS);
}

#[test]
fn spreadsheets_are_read_with_any_separator() {
    for (text, expected) in [
        ("2,2/2,2//-//0,,1/,,/,3,4", &BOARDS[..]),
        ("2,,/2,2,/2,2,/,,/1,,/,,/,,/3,,/0,,1/,,/,3,4/,,/0,,", &BOARDS),
        ("2,2,/2,2,/2,2,/1,1,/-,,/3,3,/0,,1/,,/,3,4", &BOARDS),
        ("Monday,,/,,/3,3,/0,,1/,,/,3,4", &["0-1/---/-34"]),
        ("\"0\",\"\",\"1\"/ 1 , 2 , 3 ", &["0-1/123"]),
        (",,/,2,/,,", &["---/-2-/---"]),
        (",2,/,,/,,", &["-2-/---/---"]),
        ("2,,/,,/,,", &["2--/---/---"]),
        (",/,", &["--/--"]),
        ("3.0,,/,2.0,/0.0,,1.0", &["3--/-2-/0-1"]),
        ("3,,/3.0,,/,2.0,/,,1.0", &["3--/-2-/--1"]),
        (",/,//Monday/3,", &["--/--", "3-"]),
        (",,/Monday,,/0,,1/,3,4", &["0-1/-34"]),
        (",,/Monday,,/,,/2,3,/0,,1/,3,4", &["0-1/-34"]),
    ] {
        for separator in [",", ";", "\t"] {
            let text = lines(text).replace(',', separator);
            assert_eq!(boards(&text), expected, "{text:?}");
        }
    }
    assert_eq!(boards(lines("3/0 - 1/- - -/-  3  4")), ["0-1/---/-34"]);
    for text in ["3/3.0/2.0/...", "3/\t3.0/\t2.0/\t...", "\t3/\t3.0/\t2.0/\t...", "3.0/2.0/..."] {
        assert_eq!(boards(lines(text)), ["3-0/2-0/---"], "{text:?}");
    }
    assert_eq!(entries(b"sep=;\n3;\n;2"), entries(b"\n3;\n;2"));
}

#[test]
fn a_first_line_of_numbers_is_a_header_unless_its_rectangle_does_not_fit() {
    for (text, expected) in [
        ("2/22/22", &["22/22"][..]),
        ("22/22", &["22/22"]),
        ("00/00", &["00/00"]),
        ("2 2/2 2", &["22/22"]),
        ("2 2/2 2/2 2", &["22/22"]),
        ("2 2/2 2/2 2/2 2", &["22/22/22/22"]),
        ("1/0", &["0"]),
        ("1/0/0", &["0"]),
        ("1/-/1/4/0", &["-", "4"]),
        ("1/2/3", &["1/2/3"]),
        ("0/0", &["0/0"]),
        ("4", &["4"]),
        ("4//33/--", &["4", "33/--"]),
        ("0", &[]),
    ] {
        assert_eq!(boards(lines(text)), expected, "{text}");
    }
}

#[test]
fn a_named_format_overrides_the_content() {
    let read = |text: &str, format| Reader::new(text.as_bytes()).format(format).next().unwrap();
    assert_eq!(spell(&read("1\n3", Format::Grid).unwrap().board), "1/3");
    assert_eq!(spell(&read("2,,\n2,2,\n2,2,", Format::Icpc).unwrap().board), "22/22");
    assert_eq!(read("2\n22\n22", Format::Sized).unwrap_err().line(), Some(1));
}

#[test]
fn errors_name_place_and_cause() {
    for (text, message) in [
        ("", "the input is empty"),
        (" //# nothing/", "the input is empty"),
        ("3/222/22/222", "line 3, column 3: short row"),
        ("2/22/222", "line 3, column 3: long row"),
        ("-2/-22", "line 2, column 3: long row"),
        ("-,2,2/2,2", "line 2, column 4: short row"),
        ("3/222/222", "line 4, column 1: missing row"),
        ("3/222/222//2/22/22", "line 4, column 1: missing row"),
        ("2 2/22//2 2/22/22", "line 3, column 1: missing row"),
        ("1/-//1//0", "line 5, column 1: missing row"),
        ("2/22/22/2-", "line 4, column 1: a row where a header should be"),
        ("2/–5/22", "line 2, column 2: clue over 4"),
        ("3/1 12/222/222", "line 2, column 3: clue over 4"),
        ("-,--/2,2", "line 1, column 3: two cells with no separator"),
        ("2/2,/22", "line 3, column 1: the board mixes rows"),
        ("2/22/2a", "line 3, column 2: stray character 'a'"),
        ("2a2/222", "line 1, column 2: stray character 'a'"),
        ("```33/--/```", "line 1, column 1: stray character '`'"),
        ("3.0,2.5/,", "line 1, column 5: two cells with no separator"),
        (",,/Nil,2,/1,2,3", "line 2, column 1: this could be a damaged row"),
        ("#REF!,2/2,2", "line 1, column 1: stray character '#'"),
        ("OO/00", "line 1, column 1: this could be a damaged row"),
        ("2abc2/22222", "line 1, column 1: this could be a damaged row"),
        ("Nil,2,/1,2,3", "line 1, column 1: this could be a damaged row"),
        ("2/22/22//2a/22/22", "line 5, column 1: this could be a damaged row"),
        ("2,,/2,2,/2,2,", "line 1, column 1: this is a header if"),
        ("Goodbye", "line 1, column 1: no board follows"),
        ("2/22/22/0//1/-", "line 6, column 1: more input after the final `0` on line 4"),
        ("2/22/22//1 2/--", "line 5, column 1: this input is in the `icpc` format"),
        ("1 2/--//1/-", "line 4, column 1: this input is in the `sized` format"),
        ("513/-", "line 1, column 1: a board has 1 to 512 cells a side"),
        ("99999999999999999999999x1/-", "line 1, column 1: a board has 1 to 512"),
        ("0x5", "line 1, column 1: a board has 1 to 512"),
    ] {
        let error = entries(lines(text).as_bytes()).pop().unwrap().expect_err(text);
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn the_line_shown_is_harmless_and_short() {
    let row = format!("{}\x1b[2J{}", "-".repeat(300), "-".repeat(200));
    let error = Board::parse(&format!("1x504\n{row}")).unwrap_err();
    assert_eq!(error.column(), Some(301));
    let message = error.to_string();
    assert!(message.contains("-\\u{1b}[2J-") && !message.contains('\x1b'), "{message}");
    assert!(message.lines().all(|line| line.len() < 120), "{message}");
}

#[test]
fn sides_and_text_have_limits() {
    let grid = |rows, cols| Board::parse(&("-".repeat(cols) + "\n").repeat(rows));
    assert_eq!(grid(512, 512).unwrap(), Board::blank(512, 512).unwrap());
    assert_eq!(grid(513, 1).unwrap_err().line(), Some(513));
    assert_eq!(grid(1, 513).unwrap_err().column(), Some(513));
    let endless = Reader::new(io::repeat(b'-')).next().unwrap().unwrap_err();
    assert!(endless.to_string().contains("more than 64 MiB"));
    for cell in ["-", "2,", "3.0\t"] {
        let error = Board::parse(&cell.repeat(2 << 20)).unwrap_err();
        assert!(error.to_string().starts_with("line 1, column 1: a board has 1 to 512 cells"));
    }
}

#[test]
fn titles_and_padding_may_be_of_any_length() {
    let board = Board::parse("2-\n-3").unwrap();
    for length in [31, 32, 33, 64, 1 << 20] {
        for (text, filler) in [
            ("#@\n2-\n-3", "-"),
            ("@ a title\n2-\n-3", "-"),
            ("@\n2\n2-\n-3", ","),
            ("2\n2-@\n-3", " "),
            ("2\n2,,@\n,3", ","),
            ("2\n2;@\n;3;@\n0", ";"),
            ("2\n2\t@\n\t3", "\t"),
        ] {
            let filled = text.replace('@', &filler.repeat(length));
            assert_eq!(Board::parse(&filled).unwrap(), board, "{text:?} with {length}");
        }
    }
}

#[test]
fn a_board_is_handed_over_with_its_last_row() {
    for text in ["2\n22\n22\n", "2 2\r22\r22\r", "22\n22\n\n"] {
        let unfinished = text.as_bytes().chain(Trickle { bytes: b"", ready: false });
        assert_eq!(spell(&Reader::new(unfinished).next().unwrap().unwrap().board), "22/22");
    }
}

#[test]
fn a_title_belongs_to_the_board_below_it() {
    let text = lines("# A collection//Monday/======/1/-//1/4//# No. 3 /1/0");
    let found = entries(text.as_bytes()).into_iter().map(Result::unwrap);
    let titles: Vec<_> = found.map(|entry| (entry.title.unwrap_or_default(), entry.line)).collect();
    assert_eq!(titles, [("Monday".into(), 5), (String::new(), 8), ("No. 3".into(), 12)]);
}

#[test]
fn parse_takes_exactly_one_board() {
    assert_eq!(Board::parse("-3").unwrap().clue(Cell::new(0, 1)), Some(Clue::Three));
    assert!(Board::parse("0").unwrap_err().to_string().contains("no board"));
    assert!(
        Board::parse("-\n\n-").unwrap_err().to_string().contains("second board starts on line 3")
    );
}

/// Trailing spaces keep every line off the fast paths, and must change nothing.
#[test]
fn any_short_text_reads_alike_on_the_fast_and_the_general_path() {
    const PIECES: [&str; 12] = ["0", "1", "2", "22", "1 2", "-", "-3", "", "\t", ",2", "é", "# a"];
    let outcome = |text: String| -> Vec<_> {
        let items = Reader::new(text.as_bytes());
        items.map(|item| item.map_err(|error| error.line())).collect()
    };
    for code in 0..PIECES.len().pow(5) {
        let pieces = [0, 1, 2, 3, 4].map(|i| PIECES[code / PIECES.len().pow(i) % PIECES.len()]);
        assert_eq!(
            outcome(pieces.join("\n") + "\n"),
            outcome(pieces.join(" \n") + " \n"),
            "{pieces:?}"
        );
    }
}
