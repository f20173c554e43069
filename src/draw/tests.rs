//! Whatever the boards and their words, a layout keeps things on the page and off each other.

use std::num::NonZeroUsize;

use super::ink::Ink;
use super::page::{Page, Text};
use super::shape::Segment;
use super::wrap::Wrapped;
use super::{Book, Paper, Picture, Trim, Words};
use crate::board::Board;
use crate::deduce::Grade;

/// Left, top, right and bottom.
type Bounds = [f32; 4];

fn panels(page: &Page) -> Vec<Bounds> {
    let panels = page.figures.iter().filter(|figure| figure.stamps[0].ink == Ink::Panel);
    let bounds = panels.map(|figure| {
        let start = [figure.origin.x, figure.origin.y, 0.0, 0.0];
        figure.stamps[0].shape.0.iter().fold(
            start,
            |[x, y, right, bottom], segment| match segment {
                Segment::Line(to) => [x, y, right.max(x + to.x), bottom.max(y + to.y)],
                _ => [x, y, right, bottom],
            },
        )
    });
    bounds.collect()
}

fn bounds(Text { text, at, room, style }: &Text) -> Bounds {
    let width = Wrapped::new(text, *style, *room, 1).width();
    let left = at.x - style.align.share() * width;
    [left, at.y - 0.8 * style.size, left + width, at.y + 0.2 * style.size]
}

fn assert_tidy(page: &Page, mut boxes: Vec<Bounds>) {
    boxes.extend(page.texts.iter().map(bounds));
    for (index, a) in boxes.iter().enumerate() {
        let is_within = a[0] >= 0.0 && a[1] >= 0.0 && a[2] <= page.width() && a[3] <= page.height();
        assert!(is_within, "{a:?} is off the page");
        for b in &boxes[..index] {
            let are_apart = a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
            assert!(are_apart, "{a:?} meets {b:?}");
        }
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_page() {
    let sizes = [(1, 1), (10, 10), (1, 512), (7, 7), (512, 1), (20, 36), (100, 100), (2, 3)];
    let boards = sizes.map(|(rows, cols)| Board::blank(rows, cols).unwrap());
    let words = [String::new(), "easy".to_owned(), "W".repeat(900), "輪 and a fence ".repeat(9)];
    let pictures: Vec<_> = (0..105)
        .map(|index| {
            let caption = Some(words[index / 2 % 4].as_str());
            Picture::new(&boards[index * index % 11 % 8])
                .caption(caption)
                .note(Some(&words[index % 3]))
        })
        .collect();
    for picture in &pictures {
        assert_tidy(&picture.page(), Vec::new());
    }
    for (per_page, title) in [0, 1, 2, 3, 7, 12, 100].into_iter().zip(words.iter().cycle()) {
        for paper in [Paper::A4, Paper::Letter] {
            let book = Book::new(pictures.clone()).solutions(pictures.clone()).title(Some(title));
            let book = book.paper(paper).per_page(NonZeroUsize::new(per_page));
            let pages: Vec<Page> = book.pages().chain([book.sheet()]).collect();
            pages.iter().for_each(|page| assert_tidy(page, panels(page)));
            let drawn = pages.iter().map(|page| panels(page).len()).sum::<usize>();
            assert_eq!(drawn, 4 * pictures.len(), "each is in both parts, on a page and the sheet");
        }
    }
}

fn trim(size: &str, gutter: &str) -> Trim {
    size.parse::<Trim>().unwrap().gutter(gutter.parse().unwrap()).unwrap()
}

#[test]
fn every_part_keeps_within_mirrored_margins_on_any_paper() {
    let (board, long) = (Board::blank(6, 9).unwrap(), "Wordy words ".repeat(40));
    let wordy = Words::english().fold(Words::new(), |it, (key, _)| it.with(key, &long).unwrap());
    let puzzles = Vec::from_iter(Grade::ALL.iter().map(|&it| Picture::new(&board).grade(Some(it))));
    for size in ["80x70mm", "a6", "6x9in", "11x8.5in", "70x30cm", "9x100cm"] {
        for (words, text) in [(&Words::new(), "Loops"), (&wordy, &long)] {
            let book = Book::new(puzzles.clone()).solutions(puzzles.clone()).words(words);
            let book = book.title(Some(text)).subtitle(Some(text)).author(Some(text));
            let book = book.title_page(true).contents(true).rules(true).chapters(true);
            let trim = trim(size, "10mm").margin("8mm".parse().unwrap()).unwrap();
            for (page, number) in book.solution_pages(true).trim(trim).pages().zip(1..) {
                // Each margin is a box that nothing may meet. They are a little less than 8 and 18 mm.
                let [left, right] = if number % 2 == 1 { [50.9, 22.5] } else { [22.5, 50.9] };
                let (width, height) = (page.width(), page.height());
                let mut boxes = panels(&page);
                boxes.extend([[0.0, 0.0, left, height], [width - right, 0.0, width, height]]);
                boxes.push([left, 0.0, width - right, 22.5]);
                boxes.push([left, height - 22.5, width - right, height]);
                assert_tidy(&page, boxes);
            }
        }
    }
}

#[test]
fn no_caption_moves_a_grid() {
    let (board, long) = (Board::blank(9, 4).unwrap(), "a fence round the graveyard ".repeat(9));
    let grids = |lengths: [usize; 6]| {
        let pictures = lengths.map(|it| Picture::new(&board).caption(Some(&long[..it])));
        let book = Book::new(pictures).solutions(pictures.map(|it| it.note(it.caption)));
        Vec::from_iter(book.pages().map(|page| panels(&page)))
    };
    assert_eq!(grids([0; 6]), grids([1, 30, 250, 0, 12, 70]));
}

#[test]
fn a_page_takes_as_many_puzzles_as_a_pencil_allows() {
    for (side, expected) in [(7, 6), (10, 4), (14, 2), (25, 1), (100, 1)] {
        let board = Board::blank(side, side).unwrap();
        for paper in [Paper::A4, Paper::Letter] {
            let book = Book::new([Picture::new(&board).caption(Some("hard")); 12]).paper(paper);
            assert!(book.pages().all(|page| panels(&page).len() == expected), "{side}, {paper:?}");
        }
    }
}
