//! The boards of a book in the order of print, in parts, and what is said of each.

use super::Book;
use super::tile::Label;
use crate::draw::picture::Picture;
use crate::draw::words::Word;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// All of them, in a book without chapters.
    Puzzles,
    Chapter,
    Solutions,
}

/// Boards under one heading. It has one at least.
pub struct Part<'a> {
    pub role: Role,
    /// As the contents have it.
    pub name: String,
    pub items: Vec<Item<'a>>,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub picture: Picture<'a>,
    /// From 1. A solution has that of its puzzle.
    pub number: usize,
}

impl<'a> Book<'a> {
    pub(super) fn parts(&self) -> Vec<Part<'a>> {
        let grade =
            |&index: &usize| self.puzzles.get(index)?.grade.filter(|_| self.extras.chapters);
        let mut order = Vec::from_iter(0..self.puzzles.len().max(self.solutions.len()));
        order.sort_by_key(|index| (grade(index).is_none(), grade(index)));
        let numbered = Vec::from_iter(order.into_iter().zip(1..));

        let chapters = numbered.chunk_by(|a, b| grade(&a.0) == grade(&b.0)).map(|chapter| {
            let (role, word) = match grade(&chapter[0].0) {
                Some(grade) => (Role::Chapter, Word::of_grade(grade)[1]),
                None if self.extras.chapters => (Role::Chapter, Word::OtherChapter),
                None => (Role::Puzzles, Word::Puzzles),
            };
            (role, word, chapter, &self.puzzles)
        });
        let back = (Role::Solutions, Word::Solutions, &numbered[..], &self.solutions);
        let parts = chapters.chain([back]).map(|(role, word, numbered, pictures)| {
            let item = |&(index, number): &(usize, usize)| {
                let picture: Picture = *pictures.get(index)?;
                let Picture { grade, score, .. } = *self.puzzles.get(index).unwrap_or(&picture);
                Some(Item { picture: Picture { grade, score, ..picture }, number })
            };
            Part {
                role,
                name: self.words.get(word),
                items: numbered.iter().flat_map(item).collect(),
            }
        });
        parts.filter(|part| !part.items.is_empty()).collect()
    }

    /// How many boards have this role, or are puzzles too.
    pub(super) fn total(&self, role: Role) -> usize {
        if role == Role::Solutions { self.solutions.len() } else { self.puzzles.len() }
    }

    /// A lone board needs no number.
    pub(super) fn label(&self, role: Role, item: &Item, solution_page: Option<usize>) -> Label {
        let Item { picture, number } = item;
        let pointer = solution_page.filter(|_| self.points_to_solutions(role));
        let notes = [
            Some(picture.dimensions(self.words)),
            picture.note.map(str::to_owned),
            pointer.map(|page| self.words.fill(Word::SolutionPage, &[("page", &page)])),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten().filter(|note| !note.is_empty()));
        Label {
            number: (self.total(role) > 1).then_some(*number),
            caption: self.captions.fill(picture, *number, solution_page, self.words),
            note: notes.join(" · "),
        }
    }

    pub(super) fn points_to_solutions(&self, role: Role) -> bool {
        self.extras.solution_pages && role != Role::Solutions
    }
}
