//! Draws the pages of a book by its plan.

use std::ops::Range;

use super::order::{Part, Role};
use super::plan::{self, Content, Plan};
use super::slots::Slots;
use super::{Book, contents, rules, title_page};
use crate::draw::guide::{Bookmark, Jump};
use crate::draw::leaf::{self, Heading};
use crate::draw::page::Page;
use crate::draw::shape::{Point, Size};
use crate::draw::words::Word;
use crate::draw::wrap::printable;

impl Book<'_> {
    /// Draws the page of this number, from 1.
    pub(super) fn page(&self, plan: &Plan, number: usize) -> Page {
        let mut page = leaf::blank(self.trim, number, &self.name(), self.words);
        page.guide.author = printable(self.author.unwrap_or(""));
        let mut draft = Draft { book: self, plan, page, corner: self.trim.corner(number) };
        let small_print = match &plan.pages[number - 1] {
            Content::Blank => return draft.page,
            Content::Title => {
                title_page::draw(&mut draft.page, draft.corner, self, plan);
                return draft.page;
            }
            Content::Contents => {
                let (corner, body) = draft.open(Word::Contents);
                contents::draw(&mut draft.page, corner, body, plan, self.words);
                self.name()
            }
            Content::Rules => {
                let (corner, body) = draft.open(Word::Rules);
                rules::draw(&mut draft.page, corner, body, self.words);
                self.name()
            }
            Content::Boards { part, items, slots } => {
                draft.boards(&plan.parts[*part], items.clone(), slots);
                self.small_print(plan.parts[*part].role)
            }
        };
        leaf::foot(&mut draft.page, self.trim, &small_print, number, plan.pages.len() == 1);
        draft.page
    }

    /// The rules, if they are needed and have no page; or else the title, if it is not overhead.
    fn small_print(&self, role: Role) -> String {
        let is_unsolved = self.puzzles.iter().any(|puzzle| puzzle.fence.is_none());
        let has_running_title = self.extras.chapters || self.extras.rules;
        match role {
            Role::Puzzles | Role::Chapter if is_unsolved && !self.extras.rules => {
                self.words.get(Word::SmallPrint)
            }
            Role::Chapter | Role::Solutions if has_running_title => self.name(),
            _ => String::new(),
        }
    }
}

/// A page that is being drawn.
struct Draft<'a> {
    book: &'a Book<'a>,
    plan: &'a Plan<'a>,
    page: Page,
    /// The top left within its margins.
    corner: Point,
}

impl Draft<'_> {
    /// Heads a page of the front matter, and returns the top left and the size of its body.
    fn open(&mut self, title: Word) -> (Point, Size) {
        let (title, trim) = (self.book.words.get(title), self.book.trim);
        self.bookmark(&title, Point::default(), false);
        let heading = Heading::on(trim, &title);
        let body = heading.body(trim);
        (heading.draw(&mut self.page, self.corner), body)
    }

    fn boards(&mut self, part: &Part, range: Range<usize>, slots: &Slots) {
        let Draft { book, plan, .. } = *self;
        if range.start == 0 {
            self.bookmark(&part.name, Point::default(), false);
        }
        let corner = plan::heading(book, part).draw(&mut self.page, self.corner);
        let items = &part.items[range];
        let boards = Vec::from_iter(items.iter().map(|item| {
            (item.picture, book.label(part.role, item, plan.solution_page(item.number)))
        }));
        let labels = slots.draw(&mut self.page, corner, &boards);
        let word = if part.role == Role::Solutions { Word::Solution } else { Word::Puzzle };
        for (item, (corner, size)) in items.iter().zip(labels) {
            self.bookmark(&book.words.fill(word, &[("number", &item.number)]), corner, true);
            let to =
                plan.solution_page(item.number).filter(|_| book.points_to_solutions(part.role));
            self.page.guide.jumps.extend(to.map(|to| Jump { corner, size, to }));
        }
    }

    fn bookmark(&mut self, text: &str, at: Point, is_nested: bool) {
        if self.book.extras.bookmarks {
            self.page.guide.bookmarks.push(Bookmark { text: printable(text), at, is_nested });
        }
    }
}
