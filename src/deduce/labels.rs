//! The letters by which words point at the places of a map, which has no rows and columns.
//!
//! Sentences are made in pieces, of which most are thrown away. So a piece only *mentions* a place,
//! as `{c3}`, `{p7}` or `{p7-9}`, and the letters are given out when the whole answer is known.

use std::collections::BTreeMap;
use std::fmt;

use crate::board::{Cell, Post};

/// Without those that look like a clue.
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz";

/// A letter in the words of a step or a fault, and the place at which a picture prints it. It prints
/// as `A is cell 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// `A`, `B` … `AA` for a cell, and `a`, `b` … `aa` for a post.
    pub text: String,
    /// What it stands for.
    pub place: Place,
}

/// A cell or a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Place {
    Cell(Cell),
    Post(Post),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Cell(cell) => write!(f, "{} is {cell}", self.text),
            Place::Post(post) => write!(f, "{} is {post}", self.text),
        }
    }
}

/// `the cell at row 2, column 3` or `the 3 at row 2, column 3`; on a map, `cell A` or `the 3 in cell A`.
pub fn cell_name(cell: Cell, clue: Option<usize>) -> String {
    match (cell.number(), clue) {
        (None, None) => format!("the cell at {cell}"),
        (None, Some(clue)) => format!("the {clue} at {cell}"),
        (Some(number), None) => format!("cell {{c{number}}}"),
        (Some(number), Some(clue)) => format!("the {clue} in cell {{c{number}}}"),
    }
}

/// `post (2, 3)`; on a map, `post a`.
pub fn post_name(post: Post) -> String {
    if post.number().is_some() { format!("post {}", letter(post)) } else { post.to_string() }
}

/// A post of a map, as `a`.
pub fn letter(post: Post) -> String {
    format!("{{p{}}}", number(post))
}

/// A wall of a map, as `a-b`: the earlier letter first, so that a wall has one name.
pub fn letters(ends: [Post; 2]) -> String {
    let [from, to] = ends.map(number);
    format!("{{p{from}-{to}}}")
}

fn number(post: Post) -> usize {
    post.number().expect("the post is on a map")
}

/// Gives out letters, in the order in which places are first mentioned.
#[derive(Default)]
pub struct Lettering {
    /// For cells and for posts: the index of each number's letter.
    given: [BTreeMap<usize, usize>; 2],
    /// Those used since the last list was taken, by whether they are posts and by their indices.
    used: BTreeMap<(bool, usize), Label>,
}

impl Lettering {
    /// Puts letters in place of a text's mentions.
    pub fn spell(&mut self, text: &mut String) {
        let Some((start, mentions)) = text.split_once('{') else { return };
        let mut spelled = start.to_owned();
        for piece in mentions.split('{') {
            let (mention, rest) = piece.split_once('}').expect("a mention is closed");
            let numbers = mention[1..].split('-').map(|it| it.parse().expect("it is a number"));
            let is_post = mention.starts_with('p');
            let mut keys = Vec::from_iter(numbers.map(|number| self.label(is_post, number)));
            keys.sort_unstable();
            spelled += &Vec::from_iter(keys.iter().map(|key| &*self.used[key].text)).join("-");
            spelled += rest;
        }
        *text = spelled;
    }

    /// The labels of the texts since the last call: the cells and then the posts, by their letters.
    pub fn take(&mut self) -> Vec<Label> {
        std::mem::take(&mut self.used).into_values().collect()
    }

    /// Gives its key among those used.
    fn label(&mut self, is_post: bool, number: usize) -> (bool, usize) {
        let given = &mut self.given[usize::from(is_post)];
        let next = given.len();
        let index = *given.entry(number).or_insert(next);
        self.used.entry((is_post, index)).or_insert_with(|| match is_post {
            true => Label { text: word(index), place: Place::Post(Post::numbered(number)) },
            false => Label {
                text: word(index).to_uppercase(),
                place: Place::Cell(Cell::numbered(number)),
            },
        });
        (is_post, index)
    }
}

/// `a` to `z`, and then `aa`, `ab` and so on.
fn word(index: usize) -> String {
    let start = (index / LETTERS.len()).checked_sub(1).map_or_else(String::new, word);
    format!("{start}{}", char::from(LETTERS[index % LETTERS.len()]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_keeps_its_letter_and_no_two_share_one() {
        let mut lettering = Lettering::default();
        let mut text = [9, 4, 9].map(Post::numbered).map(post_name).join(", ");
        text = format!(
            "{text} and {}: {}",
            cell_name(Cell::numbered(9), Some(2)),
            letters([4, 9].map(Post::numbered))
        );
        lettering.spell(&mut text);
        assert_eq!(text, "post a, post b, post a and the 2 in cell A: a-b");
        let key = Vec::from_iter(lettering.take().iter().map(Label::to_string));
        assert_eq!(key, ["A is cell 9", "a is post 9", "b is post 4"]);
        assert_eq!([22, 23, 24, 551, 552].map(word), ["z", "aa", "ab", "zz", "aaa"]);
    }
}
