//! `fences draw`: which file it makes of which boards, and what it says of them.

use std::fs;

use tempfile::tempdir;
use zombie_fences::Board;
use zombie_fences::draw::{Palette, Picture};

use crate::{draw_in, has, outcome, texts};

const THREE: &str = "# first\n33\n--\n\n# second\n00\n00\n\n# third\n--\n--\n";

pub fn draw(args: &str, boards: &str) -> (i32, Vec<u8>, String) {
    outcome(&mut draw_in(tempdir().unwrap().path(), args, boards))
}

#[test]
fn the_name_chooses_the_kind_of_file() {
    let directory = tempdir().unwrap();
    for (name, options, start) in [
        ("a.svg", "", &b"<svg"[..]),
        ("a.PNG", "", b"\x89PNG"),
        ("a.pdf", "", b"%PDF"),
        ("a.jpg", "--to png", b"\x89PNG"),
    ] {
        let run = outcome(&mut draw_in(directory.path(), &format!("-o {name} {options}"), "3-3"));
        assert_eq!(run, (0, Vec::new(), String::new()));
        assert!(fs::read(directory.path().join(name)).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn a_given_loop_is_drawn_only_with_solution_and_as_it_is() {
    let board = Board::blank(2, 2).unwrap();
    for fence in board.query().loops().map(Result::unwrap) {
        let posts: Vec<_> = fence.posts().iter().map(|post| [post.row, post.col]).collect();
        let json = format!(r#"{{"rows":2,"cols":2,"clues":["--","--"],"loop":{posts:?}}}"#);
        let solved = Picture::new(&board).with_loop(Some(&fence)).page().palette(Palette::Mono);
        assert_eq!(draw("-o - --solution --mono", &json), (0, solved.to_svg().into(), "".into()));
        assert_eq!(draw("-o -", &json).1, Picture::new(&board).page().to_svg().as_bytes());
    }
}

#[test]
fn marks_are_drawn_on_the_puzzle() {
    let json = |marks| format!(r#"{{"rows":1,"cols":1,"clues":["-"]{marks}}}"#);
    assert_ne!(draw("-o -", &json(r#","crosses":[[[0,0],[0,1]]]"#)), draw("-o -", &json("")));
}

#[test]
fn a_sheet_has_every_board_and_says_which_have_no_one_solution() {
    let (code, svg, err) = draw("-o - --solution --title Loops", THREE);
    assert_eq!(
        texts(svg).join("|"),
        "Loops|1|first|2 × 2|2|second|2 × 2|3|third|2 × 2|\
         Solutions|1|first|2 × 2|2|second|2 × 2 · no loop|3|third|2 × 2 · one of several|loops"
    );
    let expected = "fences: in.txt: line 6: board 2: no loop\n\
        fences: in.txt: line 10: board 3: one of several loops\n";
    assert_eq!((code, err.as_str()), (0, expected));
    assert_eq!(draw("-o - --solution --quiet", THREE).2, "");
}

#[test]
fn a_book_has_the_pages_and_the_paper_asked_for() {
    for (options, boards, pages) in [
        ("", THREE, 1),
        ("--per-page 2", THREE, 2),
        ("--per-page 1 --solution", THREE, 4),
        ("--solution", "3-3", 1),
        ("--solution --per-page 1", "3-3", 2),
    ] {
        let (code, pdf, _) = draw(&format!("-o - --to pdf {options}"), boards);
        assert!(code == 0 && has(&pdf, &format!("/Count {pages}\n")), "{options}");
        assert!(has(&pdf, "/MediaBox [0 0 595.27"));
    }
    assert!(has(&draw("-o - --to pdf --paper Letter", THREE).1, "/MediaBox [0 0 612 792]"));
}

#[test]
fn a_limit_still_gives_the_picture() {
    let family = testkit::Family::named("planted-mid").unwrap();
    let rows = family.board(300, 300, &mut testkit::seeded(1)).lines().join("\n");
    let (code, svg, err) = draw("-o - --solution --memory-limit 8", &format!("300 300\n{rows}"));
    assert_eq!((code, texts(svg)), (3, vec!["not solved".to_owned()]));
    assert!(err.ends_with("board 1: not solved: the memory limit was reached\n"), "{err}");
}

#[test]
fn what_cannot_be_shown_is_reported() {
    let boards = format!("# 輪 {}\n3-3", "far too long ".repeat(100));
    let (code, _, err) = draw("-o - --to png", &boards);
    assert!(code == 0 && err.contains("cut short: \"輪 far") && err.contains("U+8F2A"), "{err}");
    assert!(!draw("-o -", &boards).2.contains("U+8F2A"), "an SVG's viewer has its own fonts");
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let open = r#"{"rows":1,"cols":2,"clues":["--"],"loop":[[0,0],[0,1],[0,2],[1,2]]}"#;
    for (name, options, boards, cause) in [
        ("a.jpg", "", "3-3", "does not end in .svg, .png or .pdf"),
        ("a.svg", "--per-page 1", THREE, "the book has 3 pages, which takes a PDF"),
        ("a.svg", "--solution", open, "line 1: board 1: its `loop` is wrong: no wall joins"),
        ("a.pdf", "", "2 2\n33\n--\n\n2 2\n39\n--", "in.txt: line 6"),
        ("a.pdf", "", "", "no board"),
        ("a.svg", "--json", "3-3", "takes no `--json`"),
        ("a.pdf", "--per-page 0", "3-3", "--per-page"),
        ("a.pdf", "--font in.txt", "3-3", "\"in.txt\": this is no TrueType"),
        ("a.png", "--dpi 2400 --paper a4", "3-3", "choose another `--dpi`"),
    ] {
        let directory = tempdir().unwrap();
        let file = directory.path().join(name);
        fs::write(&file, "old").unwrap();
        let args = format!("-o {name} {options}");
        let (code, _, err) = outcome(&mut draw_in(directory.path(), &args, boards));
        assert!(code == 2 && err.contains(cause), "{args}: {err}");
        assert_eq!(fs::read(file).unwrap(), b"old");
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
    }
}
