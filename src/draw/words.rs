//! Every fixed word of a book or a walk-through, so that each can be replaced.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::error::DesignError;
use super::template::Template;
use crate::deduce::{Grade, Technique};

/// Declares the words, each with its key and its English, so that no list can miss one.
macro_rules! words {
    ($($word:ident = $key:literal, $english:literal;)*) => {
        #[derive(Clone, Copy)]
        pub enum Word {
            $($word,)*
        }

        const ENGLISH: &[(&str, &str)] = &[$(($key, $english)),*];
    };
}

words! {
    Language = "language", "";
    Title = "title", "Slitherlink";
    SmallPrint = "small-print", "Join neighbouring dots into a single loop that never crosses or \
        touches itself. A number tells how many sides of its cell are on the loop.";
    Size = "size", "{rows} × {cols}";
    MapSize = "map-size", "{cells} cells";
    SolutionPage = "solution-page", "solution on page {page}";
    Contents = "contents", "Contents";
    Puzzles = "puzzles", "Puzzles";
    Puzzle = "puzzle", "Puzzle {number}";
    Range = "range", "Puzzles {first}–{last}";
    Solutions = "solutions", "Solutions";
    Solution = "solution", "Solution {number}";
    Easy = "easy", "easy";
    Medium = "medium", "medium";
    Hard = "hard", "hard";
    Expert = "expert", "expert";
    EasyChapter = "easy-chapter", "Easy";
    MediumChapter = "medium-chapter", "Medium";
    HardChapter = "hard-chapter", "Hard";
    ExpertChapter = "expert-chapter", "Expert";
    OtherChapter = "other-chapter", "More puzzles";
    Rules = "rules", "How to play";
    Rule1 = "rule-1", "Join neighbouring dots to make one closed loop.";
    Rule2 = "rule-2", "The loop never branches, and never crosses or touches itself. It need not \
        visit every dot.";
    Rule3 = "rule-3", "A number tells how many sides of its cell are on the loop. A cell without \
        a number may have any number of them.";
    Example = "example", "An example";
    Example1 = "example-1", "No side of a 0 is on the loop. Mark each of them with a cross.";
    Example2 = "example-2", "The 3 below it has just three sides left, so draw them all.";
    Example3 = "example-3", "A line cannot stop, and each of its ends has only one way to go on.";
    Example4 = "example-4", "Go on like this, from number to number, until the loop closes.";
    NoLoop = "no-loop", "no loop";
    SeveralLoops = "several-loops", "one of several loops";
    PerhapsSeveral = "perhaps-several", "perhaps not the only loop";
    NotSolved = "not-solved", "not solved";
    NotCounted = "not-counted", "not counted";
    OneLoop = "one-loop", "one loop";
    Heat = "heat", "{count} loops; thin walls are in few, wide ones in most, and {colour} ones in all";
    About = "about", "about {count}";
    Blue = "blue", "blue";
    Black = "black", "black";
    StepsTitle = "steps-title", "Slitherlink, step by step";
    Board = "board", "Board {number}";
    Given = "given", "Given: {text}";
    WouldFollow = "would-follow", "The picture shows what would follow.";
    Wrong = "wrong", "Something is wrong";
    Solved = "solved", "The solution";
    NoStep = "no-step", "No step";
    Inside = "inside", "inside";
    Outside = "outside", "outside";
    ThisSide = "this-side", "one side of the loop";
    ThatSide = "that-side", "the other side";
}

impl Word {
    /// The name of a grade, and the heading of its chapter.
    pub fn of_grade(grade: Grade) -> [Word; 2] {
        match grade {
            Grade::Easy => [Word::Easy, Word::EasyChapter],
            Grade::Medium => [Word::Medium, Word::MediumChapter],
            Grade::Hard => [Word::Hard, Word::HardChapter],
            Grade::Expert => [Word::Expert, Word::ExpertChapter],
        }
    }
}

pub static DEFAULT: Words = Words::new();

/// The fixed words of a [`Book`](super::Book) or a [`Walkthrough`](super::Walkthrough). They are
/// English, until they are replaced.
///
/// ```
/// use zombie_fences::Board;
/// use zombie_fences::draw::{Book, Picture, Words};
/// let words = Words::new().with("title", "Rundweg")?.with("size", "{cols} mal {rows}")?;
/// let board = Board::blank(5, 7)?;
/// let book = Book::new([Picture::new(&board)]).words(&words);
/// assert!(book.pages().all(|page| page.to_svg().contains(">7 mal 5</text>")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    replaced: BTreeMap<&'static str, Template>,
}

impl Words {
    /// English.
    pub const fn new() -> Words {
        Words { replaced: BTreeMap::new() }
    }

    /// Each key with its English text. The name of a technique is its own key.
    pub fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
        let techniques = Technique::ALL.iter().map(|it| (it.name(), it.name()));
        ENGLISH.iter().copied().chain(techniques)
    }

    /// Replaces the text of a key. It may have the fields, in braces, that the English has.
    pub fn with(mut self, key: &str, text: &str) -> Result<Words, DesignError> {
        let Some((key, english)) = Words::english().find(|word| word.0 == key) else {
            let keys = Vec::from_iter(Words::english().map(|(key, _)| key)).join(", ");
            return Err(DesignError(format!("no word is called {key:?}: choose from {keys}")));
        };
        let english = Template::parse(english)?;
        let fields = Vec::from_iter(english.fields());
        let template = Template::parse(text).and_then(|it| it.limited_to(&fields));
        self.replaced.insert(key, template.map_err(|it| DesignError(format!("{key}: {it}")))?);
        Ok(self)
    }

    pub(super) fn get(&self, word: Word) -> String {
        self.fill(word, &[])
    }

    pub(super) fn fill(&self, word: Word, values: &[(&str, &dyn Display)]) -> String {
        let (key, english) = ENGLISH[word as usize];
        match self.replaced.get(key) {
            Some(template) => template.fill(values),
            None => Template::parse(english).expect("its braces are in pairs").fill(values),
        }
    }

    pub(super) fn technique(&self, technique: Technique) -> String {
        self.replaced.get(technique.name()).map_or(technique.to_string(), |it| it.fill(&[]))
    }
}
