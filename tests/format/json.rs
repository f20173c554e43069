//! The `json` format.

use zombie_fences::format::Json;
use zombie_fences::{Board, Mark, Post, Wall};

use crate::texts::{assert_refused, boards, entries};

#[test]
fn objects_stand_in_a_row_or_in_an_array_however_spaced() {
    let (a, b) = (r#"{"rows":1,"cols":2,"clues":["3-"]}"#, r#"{"x":{"}":[1]},"clues":["4"]}"#);
    let array: serde_json::Value = serde_json::from_str(&format!("[{a},{b}]")).unwrap();
    for text in [format!("{a}\n{b}\n"), format!("{a}{b}"), format!("{array}"), format!("{array:#}")]
    {
        assert_eq!(boards(&text), ["3-", "4"], "{text}");
    }
    assert_eq!(boards("[]"), [""; 0]);
}

#[test]
fn marks_and_a_loop_are_kept() {
    let text =
        r#"{"clues":["-"],"walls":[[[0,1],[0,0]]],"crosses":[[[0,0],[1,0]]],"loop":[[7,7]]}"#;
    let entry = entries(text.as_bytes()).remove(0).unwrap();
    let corner = Post::new(0, 0);
    let marks = [(Wall::right_of(corner), Mark::Wall), (Wall::below(corner), Mark::Cross)];
    assert_eq!(entry.marks.iter().collect::<Vec<_>>(), marks);
    assert_eq!(entry.loop_posts, Some(vec![Post::new(7, 7)]));
}

#[test]
fn whole_numbers_may_have_a_point() {
    let text = r#"{"rows":1,"cols":1,"clues":["-"],"walls":[[[0,1],[0,0]]],"loop":[[1,0]]}"#;
    let floats = text.replace('0', "0.0").replace('1', "1.0");
    assert_eq!(entries(floats.as_bytes()), entries(text.as_bytes()));
    assert_refused(&[
        (r#"{"rows":1.5,"clues":["-"]}"#, "line 1, column 9: expected a whole number"),
        (r#"{"clues":["-"],"loop":[[-1.0,0]]}"#, "line 1, column 24: expected a post"),
    ]);
}

#[test]
fn errors_name_place_and_cause() {
    assert_refused(&[
        (r#"{"rows":1,}"#, "line 1, column 11: bad JSON: trailing comma"),
        (r#"{"rows":2,"clues":["-"]}"#, "line 1, column 9: `rows` is 2, but `clues` has 1"),
        ("{\"clues\":[\n\"--\",\n\"-\"]}", "line 3, column 1: short row"),
        (r#"{"clues":["5"]}"#, "line 1, column 12: clue over 4"),
        (r#"{"clues":["-"],"walls":[[[0,1],[0,2]]]}"#, "line 1, column 25: this wall is off"),
        (r#"{"clues":["-"],"walls":[[[0,0],[1,1]]]}"#, "line 1, column 25: expected a wall"),
        (r#"[{"clues":["-"]}"#, "line 2, column 1: expected `,` or `]`"),
    ]);
}

#[test]
fn json_holds_any_title_and_the_farthest_post() {
    let board = Board::blank(1, 512).unwrap();
    let (answer, title) = (board.longest(), "\"\\\x1b\u{9b}é\n\t\x7f");
    let text = Json::new(&board).title(Some(title)).longest(&answer).to_string();
    assert!(text.contains(r#""title":"\"\\\u001b\u009bé\u000a\u0009\u007f","#));
    let json: serde_json::Value = serde_json::from_str(&text).unwrap();
    let posts: Vec<_> = answer.best().unwrap().posts().iter().map(|p| [p.row, p.col]).collect();
    assert_eq!((&json["title"], &json["loop"]), (&title.into(), &serde_json::json!(posts)));
}

#[test]
fn a_lowered_limit_holds_for_what_the_text_becomes() {
    use zombie_fences::format::{Entry, Format, Reader};
    let blank = Entry::new(Board::blank(20, 20).unwrap());
    let posts = blank.board.longest().best().unwrap().posts().to_vec();
    let (mut marked, mut looped, mut titled) = (blank.clone(), blank.clone(), blank);
    marked.marks = zombie_fences::Marks::along(&posts);
    looped.loop_posts = Some(posts);
    titled.title = Some("x".repeat(1000));
    let written = |format: Format, entry| format.write(entry).unwrap().text.into_bytes();
    let legacy = [&br#"{"clues":["-"],"note":""#[..], &[0x80; 1000], br#""}"#].concat();
    for text in [
        written(Format::Json, &marked),
        written(Format::Pzprv3, &marked),
        written(Format::Json, &looped),
        written(Format::Json, &titled),
        legacy,
    ] {
        let read = |most| Reader::new(&text[..]).max_text(most).next().unwrap();
        let error = read(text.len() + 10).unwrap_err().to_string();
        assert!(error.contains("the memory limit allows no more"), "{error}");
        assert!(read(20 * text.len()).is_ok());
    }
}

#[test]
fn no_post_of_squares_passes_for_a_maps() {
    let text = format!(r#"{{"clues":["4"],"loop":[[0,0],[{},1]]}}"#, usize::MAX);
    let error = zombie_fences::Board::parse(&text).unwrap_err().to_string();
    assert!(error.contains("column 30: expected a post as [row, column]"), "{error}");
}
