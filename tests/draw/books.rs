//! A book for a printer: its paper, its parts, its captions and its words.

use std::collections::BTreeMap;
use std::fs;

use tempfile::tempdir;
use zombie_fences::draw::{Book, Captions, Picture, Press, Trim, Words};
use zombie_fences::{Board, Grade, Limits, Recipe};

use crate::program::draw;
use crate::{draw_in, has, outcome, texts};

fn pages(book: &Book) -> Vec<Vec<String>> {
    book.pages().map(|page| texts(page.to_svg())).collect()
}

/// Every part, with 14 puzzles whose captions are their places in the input.
fn with_whole_book(test: impl FnOnce(Book)) {
    let board = Board::parse("33\n--").unwrap();
    let (answer, names) = (board.solve(), Vec::from_iter((0..14).map(|it| format!("#{it}"))));
    let grades = [Some(Grade::Hard), None, Some(Grade::Easy)].into_iter().cycle();
    let plain = names.iter().map(|name| Picture::new(&board).caption(Some(name)));
    let puzzles = plain.clone().zip(grades).map(|(it, grade)| it.grade(grade));
    let book = Book::new(puzzles).solutions(plain.map(|it| it.with_loop(answer.first())));
    let book = book.title_page(true).contents(true).rules(true).chapters(true).bookmarks(true);
    test(book.solution_pages(true).per_page(4.try_into().ok()))
}

#[test]
fn a_size_is_a_name_or_two_lengths() {
    let board = Board::blank(1, 1).unwrap();
    for (name, width, height) in [
        ("A5", 419.53, 595.28),
        ("148x210mm", 419.53, 595.28),
        ("14.8cm × 210mm", 419.53, 595.28),
        ("6x9in", 432.0, 648.0),
        ("11X8.5in", 792.0, 612.0),
    ] {
        let book = Book::new([Picture::new(&board)]).trim(name.parse().unwrap());
        let page = book.pages().next().unwrap();
        assert!((page.width() - width).abs() + (page.height() - height).abs() < 0.02, "{name}");
    }
    for bad in ["", "6x9", "6inx9", "x9in", "-6x9in", "nanx9in", "1e30x9in", "6x9x9in", "0x0mm"] {
        assert!(bad.parse::<Trim>().is_err(), "{bad}");
    }
}

#[test]
fn every_page_number_points_at_its_page() {
    for gutter in [None, Some("5mm")] {
        let trim: Trim = "a5".parse().unwrap();
        let trim = gutter.map_or(trim, |it| trim.gutter(it.parse().unwrap()).unwrap());
        with_whole_book(|book| {
            let pages = pages(&book.trim(trim));
            let page = |number: &str| &pages[number.parse::<usize>().unwrap() - 1];
            let contents = pages.iter().find(|it| it.contains(&"Contents".to_owned())).unwrap();
            let rows = contents.iter().skip(1).filter(|line| !line.starts_with("Puzzles "));
            let rows = Vec::from_iter(rows.take(10));
            for (row, name) in
                rows.chunks(2).zip(["How to play", "Easy", "Hard", "More puzzles", "Solutions"])
            {
                let first = pages.iter().position(|page| page.first() == Some(row[0])).unwrap();
                assert_eq!((row[0].as_str(), row[1]), (name, &(first + 1).to_string()));
                assert!(gutter.is_none() || name == "How to play" || first % 2 == 0, "{name}");
            }
            let mut order = Vec::new();
            for label in pages.iter().flat_map(|page| page.windows(3)) {
                if let Some((_, number)) = label[2].split_once("solution on page ") {
                    assert_eq!(page(number)[0], "Solutions");
                    assert!(page(number).windows(2).any(|it| it == &label[..2]), "{label:?}");
                    order.push(label[1].as_str());
                    assert_eq!(label[0], order.len().to_string());
                }
            }
            assert_eq!(order.concat(), "#2#5#8#11#0#3#6#9#12#1#4#7#10#13");
            assert!(gutter.is_none() || pages.len().is_multiple_of(2));
        });
    }
}

#[test]
fn a_pdf_has_real_fonts_bookmarks_and_links() {
    with_whole_book(|book| {
        let book = book.author(Some("Us"));
        let pdf = Press::new().pdf(book.pages()).unwrap();
        let count = |pdf: &[u8], part: &str| memchr::memmem::find_iter(pdf, part).count();
        assert_eq!((count(&pdf, "/FontFile2"), count(&pdf, "/Type3")), (2, 0));
        assert!(pdf.len() < 100_000, "the fonts are subsets");
        assert!(["(Hard)", "(Puzzle 14)", "(Solution 14)", "(Us)"].iter().all(|it| has(&pdf, it)));
        assert_eq!(count(&pdf, "/Link"), 5 + 14);
        // The contents lead to the rules, and all else to pages that are left out.
        assert_eq!(count(&Press::new().pdf(book.pages().skip(1).take(2)).unwrap(), "/Link"), 1);
        assert!(!has(&Press::new().pdf(book.bookmarks(false).pages()).unwrap(), "/Outlines"));
    });
}

#[test]
fn a_caption_is_a_template_and_by_default_has_no_seed() {
    let board = Board::parse("33\n--").unwrap();
    let caption = |title, template: Option<&str>| {
        let picture = Picture::new(&board).caption(Some(title));
        let book = Book::new([picture.grade(Some(Grade::Hard)).score(Some(312))]);
        let captions = template.map_or(Captions::default(), |it| it.parse().unwrap());
        pages(&book.captions(captions))[0][1].clone()
    };
    assert_eq!(caption("easy, seed 12", None), "easy");
    for kept in ["easy, seed 12 of 20", "a, seed ", "seed 12", "{number}"] {
        assert_eq!(caption(kept, None), kept.trim());
    }
    let all = "{{{number}}} {title}|{name}|{seed}|{grade}|{score}|{size}|{clues}|{solution-page}";
    assert_eq!(caption("a, seed 7", Some(all)), "{1} a, seed 7|a|7|hard|312|2 × 2|2|");
    let card = Picture::new(&board).caption(Some("a, seed 7")).page();
    assert_eq!(texts(card.to_svg()), ["a, seed 7"]);
}

#[test]
fn no_english_is_left_when_every_word_is_replaced() {
    let words = Words::english().fold(Words::new(), |it, (key, _)| it.with(key, "ж").unwrap());
    with_whole_book(|book| {
        let book = book.words(&words).captions("{grade}".parse().unwrap());
        for book in [book.clone(), book.rules(false).chapters(false)] {
            let all = pages(&book).concat().concat() + &texts(book.sheet().to_svg()).concat();
            assert!(all.contains('ж') && !all.contains(|c: char| c.is_ascii_alphabetic()), "{all}");
        }
    });
}

#[test]
fn the_manual_lists_every_word() {
    let manual = include_str!("../../docs/books.md");
    let list = manual.split("```").find_map(|block| block.strip_prefix("json\n")).unwrap();
    let listed: BTreeMap<&str, &str> = serde_json::from_str(list).unwrap();
    let is_technique = |key: &str| key.parse::<zombie_fences::Technique>().is_ok();
    assert_eq!(listed, Words::english().filter(|(key, _)| !is_technique(key)).collect());
    assert_eq!(BTreeMap::from_iter(Words::english()).len(), Words::english().count());
}

#[test]
fn the_program_grades_solves_and_translates() {
    let puzzle = |grade| {
        let board = Recipe::new(5, 5).grade(grade).generate(1, &Limits::new()).unwrap().board;
        zombie_fences::format::Json::new(&board).to_string() + "\n"
    };
    let boards = puzzle(Grade::Hard) + &puzzle(Grade::Easy) + r#"{"clues":["--"]}"#;
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("de.json"), r#"{"hard":"schwer","size":"","easy":"x"}"#)
        .unwrap();
    let args = "-o - --chapters --caption {grade} --words de.json --word easy=leicht";
    let (code, svg, err) = outcome(&mut draw_in(directory.path(), args, &boards));
    assert_eq!(texts(svg).join("|"), "Easy|1|leicht|Hard|2|schwer|More puzzles|3");
    assert!(code == 0 && err.ends_with("board 3: no grade: it has several loops\n"), "{err}");

    let hard = boards.lines().next().unwrap();
    let score = Board::parse(hard).unwrap().query().score().unwrap().unwrap();
    for options in ["", "--solution"] {
        let (_, svg, _) = draw(&format!("-o - --caption {{grade}}{{score}} {options}"), hard);
        assert_eq!(texts(svg)[0], format!("hard{score}"));
    }

    let (code, pdf, _) = draw("-o - --to pdf --book --paper 6x9in --gutter 0", &boards);
    assert!(code == 0 && has(&pdf, "/Count 12") && has(&pdf, "(Solution 3)"));
}

#[test]
fn a_bad_design_is_refused_with_its_cause() {
    for (options, cause) in [
        ("--paper 6x9", "or give a size such as 6x9in"),
        ("--paper 10x900in", "a side of the paper is 70 to 5080 mm long, not 22860 mm"),
        ("--margin 12", "\"12\" is no length"),
        ("--paper a6 --gutter 5cm", "the margins leave 37 by 130 mm"),
        ("--caption {level}", "no field is called \"level\": choose from number,"),
        ("--caption a{b", "the { at character 2 has no partner"),
        ("--word answers=x", "no word is called \"answers\""),
        ("--word puzzle={page}", "puzzle: no field is called \"page\": choose from number"),
        ("--word title", "takes KEY=TEXT"),
        ("--words in.txt", "\"in.txt\": this is no JSON object"),
        ("--rules", "the book has 2 pages, which takes a PDF"),
        ("--steps --contents", "cannot be used with"),
    ] {
        let (code, file, err) = draw(&format!("-o - {options}"), "3-3");
        assert!(code == 2 && file.is_empty() && err.contains(cause), "{options}: {err}");
    }
}
