//! Boards drawn in characters.

use testkit::rand::Rng;
use zombie_fences::draw::{Highlight, TextPicture};
use zombie_fences::format::Entry;
use zombie_fences::{Cell, Mark, Marks, Places};

use crate::texts::{any_entry, assert_refused, boards, entries, said, spell};

fn only(text: &str) -> Entry {
    let [Ok(entry)] = &entries(text.as_bytes())[..] else { panic!("{text}\n{:?}", boards(text)) };
    entry.clone()
}

fn counts(marks: &Marks) -> [usize; 2] {
    [Mark::Wall, Mark::Cross].map(|wanted| marks.iter().filter(|&(_, mark)| mark == wanted).count())
}

#[test]
fn pictures_are_read_as_people_draw_them() {
    for (text, marks) in [
        ("+ + +\n 3\n+ + +\n\n+ + +", [0, 0]),
        (". . .\n 3 .\n. . .\n . .\n. . .", [0, 0]),
        ("  •   •   •\n    3\n  •   •   •\n     \n  •   •   •", [0, 0]),
        ("o-o o\n|3x\no-o o\n\no o o", [3, 1]),
        ("*--*  *\n|3 |\n*  *  *\n\n*  *  *", [3, 0]),
        ("+---+ x +\n| 3 |\n+   +-x-+\n|       x\n+ - +   +", [5, 3]),
        ("+---+---+\n| 3 |   |\n+---+---+\n|   |   |\n+---+---+", [0, 0]),
        ("┌─────┬─────┐\n│  3  │  .  │\n├─────┼─────┤\n│  .  │  .  │\n└─────┴─────┘", [0, 0]),
        ("+-------+\n| 3     |\n+   +   +\n|       |\n+-------+", [8, 0]),
        ("    0   1\n  +   +   +\n0   3\n  +   +   +\n1\n  +   +   +", [0, 0]),
        (
            "Here is one and/or the other:\n```\n+-+ +\n 3\n+ + +\n\n+ + +\n```\n\nIt is easy.",
            [1, 0],
        ),
    ] {
        let entry = only(text);
        assert_eq!((&*spell(&entry.board), counts(&entry.marks)), ("3-/--", marks), "{text}");
        assert_eq!(said(text), []);
    }
    assert_eq!(boards("·   ·   ·\n\n·   ·   ·\n\n·   ·   ·\n"), ["--/--"]);
    assert_eq!(boards("o o o\n\no o o\n 3 3\no o o"), ["--/33"]);
    let ruled = "Here.\n\n---\n\nSo:\n+-+-+\n|3 3|\n+-+-+\n\n* * *\n\n---\n\nDone.";
    assert_eq!(boards(ruled), ["33"]);
    assert_eq!(boards(". . . .\n       \n. . . .\n 3   3 \n. . . ."), ["---/3-3"]);
}

#[test]
fn our_own_pictures_read_back_in_every_style() {
    let mut rng = testkit::seeded(3);
    for _ in 0..600 {
        let Entry { board, marks, .. } = any_entry(&mut rng);
        let cell = Cell::new(rng.random_range(0..board.rows()), rng.random_range(0..board.cols()));
        let places = Places::new().cells([cell]).walls(cell.walls()).posts(cell.walls()[0].ends());
        let (none, why) = (Places::new(), [Highlight::Cause, Highlight::Effect, Highlight::Fault]);
        let picture = TextPicture::new(&board)
            .with_marks(&marks)
            .caption(rng.random::<bool>().then_some("Monday"));
        let picture = picture
            .highlight(if rng.random() { &places } else { &none }, why[rng.random_range(0..3)]);
        let text =
            picture.ascii(rng.random()).color(rng.random()).numbered(rng.random()).to_string();
        let entry = only(&text);
        assert_eq!((entry.board, entry.marks), (board, marks), "{text}");
    }
}

#[test]
fn several_pictures_are_told_apart() {
    let (ruled, ring) = ("+-+-+\n|3| |\n+-+-+\n", "+-+ +\n|4|\n+-+ +\n\n+ + +\n");
    for (text, expected) in [
        (format!("{ruled}\n{ruled}"), &["3-", "3-"][..]),
        (format!("{ring}\n{ring}\n{ring}"), &["4-/--"; 3]),
        (format!("{ring}unique\n\n{ruled}-1\n\n{ring}"), &["4-/--", "3-", "4-/--"]),
        ("+ +\n 3\n+ +\n\n+ + +\n 2\n+ + +".into(), &["3", "2-"]),
        ("+ +\n 3\n+ +\n\n\n+ +\n 2\n+ +".into(), &["3", "2"]),
    ] {
        assert_eq!(boards(&text), expected, "{text}");
    }
    let titles = entries(format!("One\n{ring}unique\n\n{ring}8\n\nThree\n{ring}").as_bytes());
    let titles = titles.into_iter().map(|entry| entry.unwrap().title.unwrap_or_default());
    assert_eq!(Vec::from_iter(titles), ["One", "", "Three"]);
    let low = "+-+ +\n|4|\n+-+ +\n";
    assert!(said(&format!("{low}\n{ring}"))[0].0.starts_with("line 4: this empty line"));
    let half = ". .\n 3\n. .\n 2\n. .\n 1\n. .\n";
    assert!(
        said(&format!("{half}\n{half}"))[0]
            .0
            .starts_with("line 8: this empty line is taken for a row")
    );
}

#[test]
fn rules_and_frames_above_a_board_are_still_titles() {
    for banner in
        ["┌────────┐\n│ Monday │\n└────────┘", "+ + +", "═════\n\n═════", "* * *\n\n* * *\n"]
    {
        assert_eq!(boards(format!("{banner}\n2\n33\n--")), ["33/--"], "{banner}");
    }
    assert_eq!(boards(". . .\n3 . 2\n. . ."), ["---/3-2/---"]);
}

#[test]
fn a_damaged_picture_is_an_error_and_never_another_board() {
    let top = "+---+   +\n| 3 |\n+   +   +\n";
    for (rest, message) in [
        ("  2   1", "line 5, column 1: expected a row of cells, and a row of posts"),
        ("  2   1\n  3   1", "line 5, column 1: expected a row of posts"),
        ("  2   1\n+   +", "line 5, column 6: expected a post"),
        ("  2   1\n+    +   +", "line 5, column 10: expected nothing right"),
        ("    2\n+   +   +", "line 4, column 5: stray character '2' in a picture"),
        (" 22\n+   +   +", "line 4, column 3: clue over 4"),
        ("|foo    |\n+   +   +", "line 4, column 3: stray character 'f'"),
        ("  W\n+   +   +", "line 4, column 3: 'W' may be of Sheep and Wolves"),
        ("  2       1\n+   +   +", "line 4, column 10: expected nothing right"),
        ("\n\n3-\n--", "line 6, column 1: expected a picture's row of posts"),
        ("Next\n32\n21", "line 6, column 1: expected a picture's row of posts"),
    ] {
        assert_refused(&[(&format!("{top}{rest}"), message)]);
    }
    assert_refused(&[
        (
            "+-------+\n| 3 . 2 |\n| . 1 . |\n+-------+",
            "line 1, column 1: this could be a picture's",
        ),
        (
            "┌───────┐\n│ 2     │\n│       │\n│     2 │\n└───────┘",
            "line 2, column 2: expected a clue",
        ),
        (&format!("3-\n--\n\n{top}"), "line 4, column 1: this could be a picture's"),
    ]);
}

#[test]
fn a_part_of_a_board_is_refused() {
    let board = zombie_fences::Board::blank(5, 5).unwrap();
    for cell in [Cell::new(0, 0), Cell::new(4, 0), Cell::new(2, 2)] {
        let places = Places::new().cells([cell]);
        let picture = TextPicture::new(&board).highlight(&places, Highlight::Cause);
        let text = picture.numbered(true).cropped(1).to_string();
        assert_refused(&[(&text, "line 1, column 1: this picture shows only a part")]);
    }
}

#[test]
fn a_kept_row_between_two_whole_lines_parts_no_pictures() {
    let count = |text: &str| boards(text).len();
    let [top, bottom] = [".   .\n  1\n+---+", "+---+\n  1\n.   ."];
    assert_eq!(boards(format!("{top}\n \n{bottom}")), ["1/-/1"]);
    assert_eq!(count(&format!("{top}\n\n{bottom}")), 2);
    assert_eq!(count(&format!("{top}\n\n{bottom}").replace('\n', " \n")), 2);
}
