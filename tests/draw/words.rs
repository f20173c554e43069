//! Titles and captions stay text, whatever they hold, and what cannot be shown is reported.

use std::io::Read;

use flate2::read::ZlibDecoder;
use memchr::memmem;
use zombie_fences::Board;
use zombie_fences::draw::{Book, Page, Picture, Press, PressError};

use crate::texts;

fn captioned(caption: &str) -> Page {
    Picture::new(&Board::blank(10, 10).unwrap()).caption(Some(caption)).page()
}

/// A PDF, and then the content of its compressed streams.
fn streams(pdf: &[u8]) -> String {
    let mut content = pdf.to_vec();
    for start in memmem::find_iter(pdf, b">>\nstream\n") {
        ZlibDecoder::new(&pdf[start + 10..]).read_to_end(&mut content).ok();
    }
    String::from_utf8_lossy(&content).into_owned()
}

#[test]
fn any_text_stays_text() {
    let board = Board::blank(10, 10).unwrap();
    for (given, shown) in [
        ("</text><script>a()</script>", "</text><script>a()</script>"),
        ("]]> &amp; \"<!--' (\\", "]]> &amp; \"<!--' (\\"),
        ("a\0b\x1b[2J\nc", r"a\u{0}b\u{1b}[2J\nc"),
        ("\u{202e}\u{ffff}", r"\u{202e}\u{ffff}"),
        ("حلقة 12 לולאה 輪 🧟", "حلقة 12 לולאה 輪 🧟"),
        ("\u{301}\u{200d}", "\u{301}\u{200d}"),
    ] {
        assert_eq!(texts(captioned(given).to_svg()), [shown]);
        let book = Book::new([Picture::new(&board)]).title(Some(given));
        for page in book.pages().chain([book.sheet()]) {
            assert!(texts(page.to_svg()).join("").contains(shown.split(' ').next().unwrap()));
            Press::new().png(&page, 20.0).unwrap();
            Press::new().pdf([page]).unwrap();
        }
    }
}

#[test]
fn a_long_caption_is_wrapped_and_a_longer_one_is_reported() {
    let long = "a fence round the graveyard ".repeat(12);
    let page = captioned(&long);
    let lines = texts(page.to_svg());
    assert!(lines.len() > 3);
    assert_eq!((lines.join(" ").as_str(), page.shortened().count()), (long.trim(), 0));

    for endless in ["word ", "x", "輪", "\u{301}"].map(|piece| piece.repeat(100_000)) {
        let page = captioned(&endless);
        let shown = texts(page.to_svg()).join(" ");
        assert!(shown.ends_with('…'));
        assert_eq!(page.shortened().collect::<Vec<_>>(), [shown]);
    }
}

#[test]
fn a_pdf_holds_the_text_of_every_letter_even_without_its_glyph() {
    let ideographs: Vec<char> = ('\u{4e00}'..).take(270).collect();
    let pages =
        ideographs.chunks(90).map(|some| captioned(&format!("Я{}", String::from_iter(some))));
    let press = Press::new();
    assert_eq!(pages.clone().flat_map(|page| press.missing(&page)).collect::<Vec<_>>(), ideographs);
    let content = streams(&press.pdf(pages).unwrap());
    for c in ideographs.into_iter().chain(['Я']) {
        // In the font's map to text, or else as the actual text of one glyph.
        let spellings = ["> <", "<FEFF"].map(|start| format!("{start}{:04X}>", u32::from(c)));
        assert!(spellings.iter().any(|it| content.contains(it)), "{c}");
    }
}

#[test]
fn hebrew_reads_from_the_right() {
    // Glyphs are numbered as they are met, from the left.
    let content = streams(&Press::new().pdf([captioned("אב")]).unwrap());
    assert!(content.contains("<0001> <05D1>\n<0002> <05D0>"), "{content}");
}

#[test]
fn an_added_font_supplies_its_letters() {
    let page = captioned("\u{1d434}");
    assert_eq!(Press::new().missing(&page), ['\u{1d434}']);
    let press = Press::new().with_font(dejavu::serif::italic()).unwrap();
    assert_eq!(press.missing(&page), []);
    assert_ne!(press.png(&page, 48.0), Press::new().png(&page, 48.0));
    assert_eq!(Press::new().with_font(b"no font").err(), Some(PressError::Font));
}
