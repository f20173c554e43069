//! Blanks as programs write them. In these texts `/` stands for a line break.

use testkit::rand::Rng;
use zombie_fences::format::Reader;

use crate::texts::{assert_refused, boards, lines, said, spell, with_blank};

/// Rows of cells, with `blank` for each `-` and `gap` between cells.
fn respelled(board: &str, blank: &str, gap: &str) -> String {
    let row = |row: &str| {
        let cells = row.chars().map(|c| if c == '-' { blank.to_owned() } else { c.to_string() });
        Vec::from_iter(cells).join(gap) + "\n"
    };
    board.split('/').map(row).collect()
}

/// Some have whole rows of blanks, first and last too. None is so narrow that a row is a header.
fn any_boards(clues: &[u8]) -> Vec<String> {
    let mut rng = testkit::seeded(15);
    let board = |_| {
        let (rows, cols) = (rng.random_range(1..6), rng.random_range(4..8));
        let grid = testkit::scattered(
            rows,
            cols,
            [0.0, 0.15, 0.5][rng.random_range(0..3)],
            clues,
            &mut rng,
        );
        let cell = |cell: &Option<u8>| cell.map_or('-', |clue| char::from(b'0' + clue));
        Vec::from_iter(grid.cells().chunks(cols).map(|row| String::from_iter(row.iter().map(cell))))
            .join("/")
    };
    (0..40).map(board).collect()
}

fn header(board: &str) -> String {
    format!("{} {}\n", board.split('/').count(), board.split('/').next().unwrap().len())
}

#[test]
fn programs_blanks_are_read_as_they_stand() {
    let words = ["-1", "-1.0", "x", "X", "*", "NA", "<NA>", "NaN", "nan", "None", "null", "NULL"];
    let apart =
        words.into_iter().flat_map(|blank| [" ", ",", ", ", ";", "\t"].map(|gap| (blank, gap)));
    for (blank, gap) in apart.chain([("x", ""), ("*", "")]) {
        for board in any_boards(&[0, 1, 2, 3]) {
            let rows = respelled(&board, blank, gap);
            assert_eq!(boards(header(&board) + &rows), [&*board], "{rows}");
            // `1x23` is a header.
            let sides = rows.lines().next().unwrap().split_once(['x', 'X']);
            let is_side = |side: &str| side.replace(gap, "").parse::<u32>().is_ok();
            if !sides.is_some_and(|(rows, cols)| is_side(rows) && is_side(cols)) {
                assert_eq!(boards(&rows), [&*board], "{rows}");
                assert_eq!(boards(format!("Monday\n\n{rows}")), [&*board], "{rows}");
            }
        }
    }
    let saved = "3.000000000000000000e+00 -1.000000000000000000e+00\nnan 2.0";
    assert_eq!(boards(saved), ["3-/-2"]);
    assert_eq!(boards(lines("2 1/NA/3")), ["-/3"]);
    assert_eq!(boards(lines("3x2x//xxxx/xxxx//xx/x1")), ["3-2-", "----/----", "--/-1"]);
}

#[test]
fn the_users_own_blank_may_be_anything() {
    let packed = ["4", "5", "9", " ", "#", "o", "□", "W"].map(|blank| (blank, ""));
    let apart = ["4", "5", "#", "-9", "99", "nil", "--", "#N/A"]
        .into_iter()
        .flat_map(|blank| [(blank, " "), (blank, ",")]);
    for (blank, gap) in packed.into_iter().chain(apart) {
        for board in any_boards(&[0, 1, 2, 3]) {
            let rows = respelled(&board, blank, gap);
            assert_eq!(with_blank(&(header(&board) + &rows), blank), [&*board], "{rows:?}");
            assert_eq!(
                with_blank(&format!("# Monday\n{rows}\n{rows}"), blank),
                [&*board; 2],
                "{rows:?}"
            );
        }
    }
    assert_eq!(with_blank(&lines("4/4444/4344/4444/4444/0"), "4"), ["----/-3--/----/----"]);
    assert_eq!(with_blank(&lines("2/03/30/0"), "0"), ["-3/3-"]);
    assert_eq!(with_blank(&lines("2 4/ 3/2"), " "), ["-3--/2---"]);
    for text in
        [r#"{"clues":["53"]}"#, r#"{"clues":[[5,3]]}"#, "[[5.0, 3.0]]", "+ + +\n 5 3\n+ + +"]
    {
        assert_eq!(with_blank(text, "5"), ["-3"]);
    }
}

#[test]
fn what_was_a_header_a_title_or_two_cells_still_is() {
    for (text, board, title) in [
        ("3x3/x1x/3x3/xxx", "-1-/3-3/---", None),
        ("***/33/--", "33/--", Some("***")),
        ("* * *//33/--", "33/--", Some("* * *")),
        ("x/33/--", "33/--", Some("x")),
        ("xx/2/33/--", "33/--", Some("xx")),
        ("None/33/--", "33/--", Some("None")),
        ("2/-1,/33,", "-1/33", None),
        ("#0#/21-/212", "21-/212", Some("0#")),
    ] {
        let entry = Reader::new(lines(text).as_bytes()).next().unwrap().unwrap();
        assert_eq!((&*spell(&entry.board), entry.title.as_deref()), (board, title), "{text}");
    }
}

#[test]
fn a_line_of_blanks_is_never_lost_as_a_title() {
    assert_refused(&[
        ("***\n3-2\n---", "line 1, column 1: this could be a damaged row"),
        ("xx\nxx\n\n3x2x", "line 2, column 1: this could be a damaged row"),
        ("nil,nil,nil\n3,2,2", "line 1, column 1: this could be a damaged row"),
        ("NA,NA,NA\n3,2", "line 2, column 4: short row"),
        ("2x2\nx1x\n3xx", "line 1, column 1: this is a header, and the rows below do not fit it"),
    ]);
}

#[test]
fn errors_advise_a_blank_only_where_it_would_help() {
    for (text, cause, advice) in [
        ("3 4//5 3 5 2/2 5 5 3/5 2 3 5", "line 3, column 1: clue over 4", "blank 5"),
        ("4//5 3 5 2", "line 3, column 1: clue over 4", "blank 5"),
        ("+ + +/ 5 3/+ + +", "line 2, column 2: clue over 4", "blank 5"),
        ("[[N, 3], [2, N]]", "line 1, column 3: stray character 'N'", "blank N"),
        ("nil,nil/3,2/2,1/1,1", "line 1, column 1: this could be a damaged row", "blank nil"),
        ("V1,V2/NA,3", "line 1, column 1: stray character 'V'", ""),
        ("-3/2-/the end", "line 3, column 1: stray character 't'", ""),
        ("WSW/3-2", "line 1, column 1: this could be a damaged row", ""),
        ("W-W/3-2", "line 1, column 1: 'W' may be of Sheep and Wolves", ""),
        ("3o2/ooo", "line 1, column 2: stray character 'o'", "blank o"),
        ("2/3,-9/-9,2", "line 2, column 3: two cells with no separator", "blank -9"),
        ("2/3 nil/nil 2", "line 2, column 3: stray character 'n'", "blank nil"),
        ("3 4/ 3 2/2  3/ 23 ", "line 2, column 5: short row", "blank  "),
        ("32 1 2/ 123 2", "line 1, column 1: clue over 4", "blank  "),
        ("3212/1  3", "line 2, column 5: short row", "blank  "),
        ("212/#0#/212", "line 2, column 1: this starts with `#`", "blank #"),
        ("212/212/#0#", "line 3, column 1: this starts with `#`", "blank #"),
        ("3/212/#0#/212", "line 3, column 1: this starts with `#`", "blank #"),
        ("3-/-5", "line 2, column 2: clue over 4", ""),
        ("x3/□5", "line 2, column 1: stray character '□'", "blank □"),
        ("2/22/solution", "line 3, column 1: stray character 's'", ""),
        ("3-W/---/S-2", "line 1, column 3: 'W' may be of Sheep and Wolves", ""),
    ] {
        let said = said(&lines(text));
        let [(message, given)] = &said[..] else { panic!("{text}: {said:?}") };
        assert!(message.starts_with(cause) && given == advice, "{text}: {said:?}");
    }
}
