//! Texts that read two ways. In these `/` stands for a line break, unless one has another.

use zombie_fences::format::{Format, Reader};

use crate::texts::{assert_refused, boards, lines, said};

#[test]
fn a_likely_misreading_is_an_error_that_names_both_readings() {
    for (text, cause) in [
        ("4 3/-3-2/2--3/-23-", "line 2, column 1: the header says 4 rows of 3 cells"),
        ("4 3//-3-2/2--3/-23-", "line 3, column 1: the header says 4 rows of 3 cells"),
        ("4x3/-,3,-,2", "line 2, column 1: the header says 4 rows of 3 cells"),
        ("Monday/------/3-2-1-/-1--2-", "line 2, column 1: this is taken for a row of blanks"),
        ("Monday/------//3-/--", "line 2, column 1: this is taken for a row of blanks"),
        ("Monday/__________/3-/--", "line 2, column 1: this is taken for a row of blanks"),
        (",0,1,2,3/0,,3,,2/1,2,,,3/2,,2,3,", "line 1, column 1: the board has an index row"),
        (",0,1,2,3,4,5/0,,3,,2,,", "line 1, column 1: the board has an index row"),
        ("0,,3/1,,/2,,/3,,/4,,/5,2,", "line 1, column 1: the board has an index row"),
        ("     0    1/0  NaN  3.0/1  2.0  NaN", "line 1, column 6: the board has an index row"),
    ] {
        assert_refused(&[(&lines(text), cause)]);
    }
}

#[test]
fn naming_the_format_settles_that_the_lines_are_rows() {
    for text in ["Monday/------/3-2-1-", ",0,1/0,,3/1,2,", "4 3//-3-2/2--3/-23-", ". . ."] {
        assert!(said(&lines(text)).iter().any(|(_, advice)| advice == "format grid"), "{text}");
        let text = lines(text);
        let mut reader = Reader::new(text.as_bytes()).format(Format::Grid);
        assert!(reader.by_ref().all(|entry| entry.is_ok()) && reader.warnings().is_empty());
    }
}

#[test]
fn a_possible_misreading_keeps_its_result_and_warns_once() {
    for (text, expected, warning) in [
        ("2/43/34/2/44/12", &["43/34", "44/12"][..], "line 1: the board has no blank, and two 4s"),
        ("[[4, 3], [3, 4]]", &["43/34"], "line 1: the board has no blank, and two 4s"),
        ("32/  ", &["32"], "line 2, column 1: the board has no blank, and spaces"),
        (" 3 2 1/2  1 3", &["321/213"], "line 2, column 1: the board has no blank, and spaces"),
        ("#0#/212/212", &["212/212"], "line 1, column 1: this is taken for a title"),
        ("212/212/###", &["212/212"], "line 3, column 1: this starts with `#`"),
        ("3//222/222", &["3", "222/222"], "line 1, column 1: this is taken for a row, since"),
        ("2 3/- 3/2 -/- 2", &["23/-3/2-/-2"], "line 1, column 1: this is taken for a row, since"),
        ("0,1,2/,3,", &["012/-3-"], "line 1, column 1: the top row or the left column counts up"),
        ("1,,3/2,,/3,2,", &["1-3/2--/32-"], "line 1, column 1: the top row or the left column"),
        ("Monday/---------//3-", &["---------", "3-"], "line 2, column 1: this is taken for a row"),
        ("3-//Two/---/3-3", &["3-", "---/3-3"], "line 4, column 1: this is taken for a row"),
        ("3-//. . .//. . .", &["3-", "---", "---"], "line 3, column 1: this is taken for a board"),
        ("2/3-/--/The end", &["3-/--"], "line 4, column 1: no board follows this text"),
        ("1/4/0/Goodbye", &["4"], "line 4, column 1: no board follows this text"),
        ("3-/--//***", &["3-/--"], "line 4, column 1: no board follows this text"),
        ("{\"clues\":[\"4\"]}/The end", &["4"], "line 2, column 1: no board follows this text"),
        ("slither/1/1/4\n\nThe end", &["4"], "line 3, column 1: no board follows this text"),
        ("slither/3/2/32\n", &["32-/---"], "line 1, column 15: the address ends early, after 2"),
    ] {
        let text = if text.contains('\n') { text.to_owned() } else { lines(text) };
        assert_eq!(boards(&text), expected, "{text}");
        let said = said(&text);
        assert!(matches!(&said[..], [(only, _)] if only.starts_with(warning)), "{text}: {said:?}");
    }
}

#[test]
fn clean_texts_give_no_warning() {
    for text in [
        "2/4-/-4/2/44/44",
        "Monday/=======/------/3-2-1-",
        "# Monday/------/3-2-1-",
        "Monday/....../3-2-1-",
        "Mon/------/3-2-1-",
        "3-2/# 1/---/#12",
        "3/212/###/212/212",
        "1 2 3/3 2 1/     ",
        "0,1/1,0",
        "slither/9/9\n",
        "slither/3/2/3ch\n",
    ] {
        let text = if text.contains('\n') { text.to_owned() } else { lines(text) };
        assert_eq!(said(&text), [], "{text}");
    }
}

#[test]
fn a_line_that_holds_a_board_is_no_title() {
    for line in [
        "Monday: https://puzz.link/p?slither/3/2/3ch",
        "[Monday] (https://puzz.link/p?slither/3/2/3ch)",
        "Monday,slither/3/2/3ch,easy",
        "Loopy id=3x3t0:3b2e",
        "See sgtpuzzles:loopy:3x3t0:3b2e",
        "See https://example.org/#play/slither/3/2/3ch",
        "The board is [[None, 3], [2, None]]",
    ] {
        for below in ["3-\n--", "slither/1/1/4", "1x1t0:4", "+-+\n|4|\n+-+"] {
            for text in [format!("{line}\n{below}"), format!("{below}\n\n{line}\n{below}")] {
                let error = boards(&text).pop().unwrap();
                assert!(
                    error.contains("this line holds a board among other text"),
                    "{text}: {error}"
                );
            }
            assert_eq!(said(&format!("# {line}\n{below}")), []);
        }
    }
}
