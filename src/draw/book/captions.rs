//! What stands over each board of a book.

use std::fmt::Display;
use std::str::FromStr;

use crate::draw::error::DesignError;
use crate::draw::picture::Picture;
use crate::draw::template::Template;
use crate::draw::words::{Word, Words};

const FIELDS: [&str; 9] =
    ["number", "title", "name", "seed", "grade", "score", "size", "clues", "solution-page"];

/// A template for the captions of a [`Book`](super::Book). It parses from text with fields in braces;
/// a doubled brace stands for itself. A field that is not known of a board is empty.
///
/// | field | is |
/// |---|---|
/// | `{title}` | the picture's own [caption](Picture::caption) |
/// | `{name}`, `{seed}` | that without a trailing `, seed N`, which is the default; and the N |
/// | `{number}` | its number in the book |
/// | `{grade}`, `{score}` | as [given](Picture::grade) to the picture |
/// | `{size}`, `{clues}` | the board's size, and the number of its clues |
/// | `{solution-page}` | the page of its solution |
///
/// ```
/// use zombie_fences::draw::{Book, Picture};
/// use zombie_fences::{Board, Grade};
/// let board = Board::parse("33\n--")?;
/// let puzzle = Picture::new(&board).grade(Some(Grade::Easy));
/// let book = Book::new([puzzle]).captions("{grade}, {clues} clues".parse()?);
/// assert!(book.sheet().to_svg().contains(">easy, 2 clues</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Captions(Template);

impl Captions {
    pub(super) fn show(&self, field: &str) -> bool {
        self.0.fields().any(|it| it == field)
    }

    pub(super) fn fill(
        &self,
        picture: &Picture,
        number: usize,
        solution_page: Option<usize>,
        words: &Words,
    ) -> String {
        let title = picture.caption.unwrap_or("");
        let is_number = |it: &str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit());
        let parts = title.rsplit_once(", seed ").filter(|(_, seed)| is_number(seed));
        let (name, seed) = parts.unwrap_or((title, ""));
        let values: [&dyn Display; FIELDS.len()] = [
            &number,
            &title,
            &name,
            &seed,
            &or_empty(picture.grade.map(|grade| words.get(Word::of_grade(grade)[0]))),
            &or_empty(picture.score),
            &picture.dimensions(words),
            &picture.clue_count(),
            &or_empty(solution_page),
        ];
        self.0.fill(&Vec::from_iter(FIELDS.into_iter().zip(values)))
    }
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}

impl FromStr for Captions {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Captions, DesignError> {
        Template::parse(text)?.limited_to(&FIELDS).map(Captions)
    }
}

impl Default for Captions {
    fn default() -> Captions {
        "{name}".parse().expect("it is a field")
    }
}
