//! Other programs' saves and links. Those of puzz.link were written by pzprjs 0401fc6, and those in
//! `penpa/` by Penpa+ 3.2.3, which also opened `ours.txt` and accepted its loop, and no part of it.

use base64::prelude::{BASE64_STANDARD, Engine};
use zombie_fences::format::{Entry, Format, Loss, Reader};
use zombie_fences::{Board, Mark, Marks, Post, Wall};

use crate::texts::{assert_refused, boards, entries, said, spell};

const BOARD: &str = "-3-2/2--3/-23-";

fn marks() -> Marks {
    Marks::from_iter([
        (Wall::right_of(Post::new(0, 0)), Mark::Wall),
        (Wall::below(Post::new(0, 1)), Mark::Wall),
        (Wall::right_of(Post::new(0, 1)), Mark::Cross),
        (Wall::below(Post::new(0, 4)), Mark::Cross),
    ])
}

/// The board and the marks of a text that gives no warning.
fn game(text: &str) -> (String, Marks) {
    assert_eq!(said(text), [], "{text}");
    let [Ok(entry)] = &entries(text.as_bytes())[..] else { panic!("{:?}", boards(text)) };
    (spell(&entry.board), entry.marks.clone())
}

const DUPLICATE: &str = "type=player&pzprv3.1/slither/3/4/.%203%20.%202%20/2%20.%20.%203%20/\
    .%202%203%20.%20/0%200%200%200%20/0%200%200%200%20/0%200%200%200%20/0%201%200%200%20-1%20/\
    0%200%200%200%200%20/0%200%200%200%200%20/1%20-1%200%200%20/0%200%200%200%20/0%200%200%200%20/\
    0%200%200%200%20/";
const PENCILBOX: &str = "3\n4\n. 3 . 2 \n2 . . 3 \n. 2 3 . \n1 -1 0 0 \n0 0 0 0 \n0 0 0 0 \n\
    0 0 0 0 \n0 1 0 0 -1 \n0 0 0 0 0 \n0 0 0 0 0 \n";
const XML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<puzzle type="slitherlink"><size row="4" col="5"/><property><author value=""/></property><board><brow row="1"><s/><n3/><s/><n2/></brow><brow row="2"><n2/><s/><s/><n3/></brow><brow row="3"><s/><n2/><n3/><s/></brow></board><answer><arow row="1"><v/><n9/><s/><s/><n4/></arow><arow row="2"><s/><s/><s/><s/><s/></arow></answer></puzzle>"#;

/// Loopy's file for the board, with these moves, of which so many are not undone.
fn save(moves: &[(&str, &str)], made: usize) -> String {
    let (states, position) = ((moves.len() + 1).to_string(), (made + 1).to_string());
    let start = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Loopy"),
        ("PARAMS", "7x7t1dh"),
        ("CPARAMS", "4x3t0de"),
        ("DESC", "a3a22b3a23a"),
        ("NSTATES", &states),
        ("STATEPOS", &position),
    ];
    start
        .iter()
        .chain(moves)
        .map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len()))
        .collect()
}

#[test]
fn saves_and_links_keep_their_marks() {
    let moves = [
        ("MOVE", "5y"),
        ("RESTART", "a3a22b3a23a"),
        ("MOVE", "0y1y2n"),
        ("MOVE", "2u4n11n"),
        ("MOVE", "3y"),
    ];
    let info =
        "/info%3A%7B/%20%22metadata%22%3A%20%7B/%20%20%22author%22%3A%20%22A%2FB%22/%20%7D/%7D";
    for text in [
        format!("http://pzv.jp/p.html?{DUPLICATE}/"),
        format!("http://pzv.jp/p.html?{DUPLICATE}{info}"),
        format!("https://example.org/fences/#play/{}", DUPLICATE.split_once('&').unwrap().1),
        PENCILBOX.into(),
        XML.into(),
        XML.replace("><", ">\n  <").replace("<s/>\n  <s/>", "<s n=\"2\"/>"),
        save(&moves, 4),
        format!("Monday\n{}", save(&moves, 4).replace('\n', "\r\n")),
        include_str!("penpa/marked.txt").into(),
        include_str!("penpa/margin.txt")
            .replace("/#", "/?")
            .replace('+', "%2B")
            .replace("penpa%2B", "penpa+"),
    ] {
        assert_eq!(game(&text), (BOARD.into(), marks()), "{text}");
    }
}

#[test]
fn we_write_them_as_they_do() {
    let mut entry = Entry::new(Board::parse(&BOARD.replace('/', "\n")).unwrap());
    entry.marks = marks();
    let written = |format: Format, entry: &Entry| format.write(entry).unwrap();
    assert_eq!(
        written(Format::Duplicate, &entry).text,
        format!("https://puzz.link/p?{DUPLICATE}\n")
    );
    assert_eq!(written(Format::Pencilbox, &entry).text, format!("{PENCILBOX}\n"));
    entry.title = Some("Puzzle, z <b>1</b>".into());
    let drawing = written(Format::Penpa, &entry);
    assert_eq!(drawing.text, include_str!("penpa/ours.txt"));
    assert_eq!(drawing.losses, [Loss::TitleSpelling, Loss::Marks]);
    let open = written(Format::Penpa, &Entry::new(Board::blank(2, 2).unwrap()));
    assert!(open.losses == [Loss::AnswerCheck] && !open.text.contains("&a="));
}

#[test]
fn boards_without_marks_are_read_too() {
    let janko = "begin\npuzzle slitherlink\nauthor A. N. Other\nsolver\nunit 30\nrows 3\ncols 4\nproblem\n\
                 - 3 - 2\n2 - - 3\n- 2 3 -\nsolution\nx - x -\nx x x x\n- - x -\nmoves\nZ1;L0;\nVeb,1;\nend\n";
    let bracketed = ["begin", "problem", "solution", "moves", "end"]
        .iter()
        .fold(janko.to_owned(), |text, name| text.replace(name, &format!("[{name}]")));
    for text in [
        "http://www.kanpen.net/slitherlink.html?problem=3/4/._3_._2_/2_._._3_/._2_3_._//",
        "http://www.kanpen.net/slitherlink.html?pzpr=/4/3/g82c82d",
        "https://swaroopg92.github.io/penpa-edit/?m=solve&p=https://puzz.link/p?slither/4/3/g82c82d",
        include_str!("penpa/solve.txt"),
        "http://localhost:4173/#compose/slither/4/3/g82c82d",
        "https://example.org/#longest/-3-2%0A2--3%0A-23-",
        "sgtpuzzles:loopy:4x3t0:a3a22b3a23a",
        "sgtpuzzles:loopy%3A4x3%3Aa3a22b3a23a",
        "pzprv3/slither/3/4/. 3 . 2/2 . . 3/. 2 3 .",
        "3\n4\n. 3 . 2\n2 . . 3\n. 2 3 .",
        janko,
        &bracketed,
        &format!("<script id=\"data\" type=\"application/x-janko\">\n{janko}</script>"),
    ] {
        assert_eq!(game(text), (BOARD.into(), Marks::new()), "{text}");
        assert_eq!(boards(format!("{text}\n\nNext one\n{text}\n{text}")), [BOARD; 3], "{text}");
    }
    let named = Reader::new(&b"4x3:a3a22b3a23a"[..]).format(Format::Loopy).next().unwrap();
    assert_eq!(spell(&named.unwrap().board), BOARD);
    assert_eq!(boards("3x3t0:i\nsgtpuzzles:loopy:3x3t0:3h\n3x3t0:4h").len(), 3);
}

#[test]
fn a_drawing_is_read_as_it_is_shown() {
    let (board, marks) = game(include_str!("penpa/turned.txt"));
    assert_eq!(board, "-2-/3-2/--3/23-");
    assert_eq!(marks.get(Wall::right_of(Post::new(4, 0))), Some(Mark::Cross));
    let shaded = include_str!("penpa/shaded.txt");
    assert_eq!(boards(shaded), [BOARD]);
    assert!(
        said(shaded)[0].0.contains("no part of Slitherlink's rules: shaded cells; rules in words")
    );
}

/// An address of Penpa+ that holds this text.
fn packed(text: &str) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1);
    format!("https://example.org/penpa/#m=edit&p={}", BASE64_STANDARD.encode(deflated))
}

/// The same for a drawing on 2×2 cells, which Penpa+ numbers 14, 15, 20 and 21.
fn drawing(grid: &str, problem: &str, cells: &str, tags: &str) -> String {
    packed(&format!(
        "{grid},2,2,38,0,1,1\n[0,0,0,0]\n\n{{{problem}}}\n\n[{cells}]{}[{tags}]",
        "\n".repeat(12)
    ))
}

#[test]
fn variants_and_other_puzzles_are_refused_by_name() {
    let problem = |things: &str| drawing("square", things, "14,1,5,1", "");
    assert_eq!(game(&problem(r#"zN:{"21":["3",1,"1"],"14":["",1,"1"]},zT:[[]]"#)).0, "--/-3");
    for (text, name) in [
        ("https://puzz.link/p?variant=1&slither/3/2/3ch".into(), "`variant=1` marks a variant"),
        (format!("http://pzv.jp/p.html?variant=1&{DUPLICATE}"), "`variant=1` marks a variant"),
        ("http://pzv.jp/p.html?v:liar/pzprv3/slither/1/1/4".into(), "`v:liar` marks a variant"),
        ("v:liar\npzprv3/slither/1/1/4".into(), "`v:liar` marks a variant"),
        ("pzprv3/slither/1/1/4\nv:\npzprv3/slither/1/1/4".into(), "`v:` marks a variant"),
        ("v:liar/pzprv3/slither/1/1/4".into(), "`v:liar` marks a variant"),
        ("http://pzv.jp/p.html?pzprv3/lits/1/1/".into(), "this puzzle is `lits`"),
        ("http://www.kanpen.net/masyu.html?problem=1/1/._/".into(), "this puzzle is `masyu`"),
        (XML.replace("slitherlink", "nurikabe"), "this puzzle is `nurikabe`"),
        ("sgtpuzzles:net:3x3:123456789".into(), "this puzzle is `net`"),
        (save(&[], 0).replace("5:Loopy", "5:Slant"), "this puzzle is `Slant`"),
        (save(&[], 0).replace("7:4x3t0", "8:4x3t11"), "the tiling is Penrose"),
        ("begin\npuzzle hitori\nsize 1\nproblem\n1\nend".into(), "this puzzle is `hitori`"),
        (
            "begin\npuzzle slitherlink\nvariant liar\nsize 1\nproblem\n1".into(),
            "`variant liar` marks",
        ),
        (
            "begin\npuzzle slitherlink\nsize 1\nproblem\n1\nareas\n1".into(),
            "`areas` marks a variant",
        ),
        (include_str!("penpa/shapes.txt").into(), "the drawing has shapes"),
        (problem(r#"zN:{"14":["W",1,"1"]}"#), "the drawing has `W` in a cell"),
        (problem(r#"zN:{"8":["3",1,"1"]}"#), "the drawing has `3` outside its cells"),
        (problem(r#"zL:{"14,15":2}"#), "the drawing has lines that are no walls"),
        (problem("zT:[[14,15]]"), "the drawing has things of the sort `thermo`"),
        (drawing("square", "", "14,1,5", ""), "the drawing has a grid that is no rectangle"),
        (drawing("hex", "", "14,1,5,1", ""), "the drawing has a grid of the type `hex`"),
        (drawing("square", "", "14,1,5,1", "\"nurikabe\""), "this puzzle is `nurikabe`"),
    ] {
        let error = boards(&text).pop().unwrap();
        assert!(error.contains(name), "{text}: {error}");
    }
}

#[test]
fn damage_is_an_error() {
    let cut = |text: &str, bytes: usize| text[..text.len() - bytes].to_owned();
    assert_refused(&[
        (
            &cut(include_str!("penpa/marked.txt"), 101),
            "line 1, column 51: this Penpa+ address is cut short",
        ),
        (
            &packed(&" ".repeat(5 << 20)),
            "line 1, column 37: this address unpacks to more than 4 MiB",
        ),
        (
            &packed(&"z8".repeat(1 << 19)),
            "line 1, column 37: this address unpacks to more than 4 MiB",
        ),
        (
            &cut(&format!("a.b/p?{DUPLICATE}"), 30),
            "line 1, column 19: in the text that this address holds, ",
        ),
        (
            "a.b/#play/a.b%2F%23play%2Fslither/1/1/4",
            "line 1, column 11: in the text that this address holds, expected a board",
        ),
        (
            "kanpen.net/slitherlink.html?problem=2/2/3_._/",
            "line 1, column 46: expected another row",
        ),
        (&cut(PENCILBOX, 11), "line 12, column 1: missing row"),
        (&cut(XML, 9), "line 2, column 323: expected `</puzzle>`"),
        (&XML.replace("<n3/></brow>", "<n3/><z/></brow>"), "line 2, column 168: this goes beyond"),
        (&XML.replace("<v/>", "<s n=\"99999999999\"/>"), "line 2, column 244: this wall is off"),
        (
            &cut(&save(&[("MOVE", "0y")], 1), 14),
            "line 9, column 1: expected the rest of the saved game",
        ),
        (&cut(&save(&[("MOVE", "0y1y")], 1), 3), "line 9, column 1: expected `KEY:LENGTH:VALUE`"),
        (&save(&[("MOVE", "0y31y")], 1), "line 9, column 14: this wall is off the board"),
        ("begin\npuzzle slitherlink\nsize 2\nproblem\n- 3\nend", "line 6, column 1: missing row"),
    ]);
}
