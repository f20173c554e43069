//! What is on each page of a book. No word but a heading has a say in it, so a caption can name a page.

use std::ops::Range;

use super::Book;
use super::order::{Part, Role};
use super::slots::{Packing, Slots};
use crate::draw::leaf::Heading;
use crate::draw::trim::MILLIMETRE;

/// With room for a pencil.
const PUZZLES: Packing =
    Packing { counts: &[6, 4, 2, 1], least_cell: 6.0 * MILLIMETRE, most_cell: 16.0 * MILLIMETRE };
/// Only to be read.
const SOLUTIONS: Packing = Packing {
    counts: &[12, 9, 6, 4, 2, 1],
    least_cell: 3.0 * MILLIMETRE,
    most_cell: 9.0 * MILLIMETRE,
};

pub enum Content {
    Blank,
    Title,
    Contents,
    Rules,
    /// Some items of the part with this index.
    Boards {
        part: usize,
        items: Range<usize>,
        slots: Slots,
    },
}

pub struct Plan<'a> {
    pub parts: Vec<Part<'a>>,
    pub pages: Vec<Content>,
    /// By the number of its puzzle, the page of each solution.
    solution_pages: Vec<Option<usize>>,
}

impl<'a> Plan<'a> {
    pub fn of(book: &Book<'a>) -> Plan<'a> {
        let turn_to_the_right = |pages: &mut Vec<Content>| {
            if book.trim.is_left(pages.len() + 1) {
                pages.push(Content::Blank);
            }
        };
        let mut pages = Vec::from_iter(book.extras.title_page.then_some(Content::Title));
        turn_to_the_right(&mut pages);
        pages.extend(book.extras.contents.then_some(Content::Contents));
        pages.extend(book.extras.rules.then_some(Content::Rules));

        let parts = book.parts();
        let mut solution_pages = vec![None; book.puzzles.len().max(book.solutions.len()) + 1];
        for (index, part) in parts.iter().enumerate() {
            turn_to_the_right(&mut pages);
            for (items, slots) in paginate(book, part) {
                if part.role == Role::Solutions {
                    let numbers = part.items[items.clone()].iter().map(|item| item.number);
                    numbers.for_each(|number| solution_pages[number] = Some(pages.len() + 1));
                }
                pages.push(Content::Boards { part: index, items, slots });
            }
        }
        turn_to_the_right(&mut pages);
        Plan { parts, pages, solution_pages }
    }

    pub fn solution_page(&self, number: usize) -> Option<usize> {
        self.solution_pages[number]
    }
}

pub fn heading(book: &Book, part: &Part) -> Heading {
    let title = if part.role == Role::Puzzles { &book.name() } else { &part.name };
    Heading::on(book.trim, title)
}

fn paginate(book: &Book, part: &Part) -> Vec<(Range<usize>, Slots)> {
    let chosen = book.per_page.map(|count| [count.get()]);
    let packing = match (part.role, &chosen) {
        (Role::Solutions, _) => SOLUTIONS,
        (_, Some(counts)) => Packing { counts, ..PUZZLES },
        (_, None) => PUZZLES,
    };
    let body = heading(book, part).body(book.trim);
    let sizes = Vec::from_iter(part.items.iter().map(|item| item.picture.size(1.0)));
    let (mut pages, mut start) = (Vec::new(), 0);
    while start < sizes.len() {
        let slots = packing.grid(&sizes[start..], book.total(part.role), body);
        let end = sizes.len().min(start + slots.count);
        pages.push((start..end, slots));
        start = end;
    }
    pages
}
