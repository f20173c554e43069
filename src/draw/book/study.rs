//! What must be found out about a board before a book can show it: its loop or its heat map, and for
//! chapters and captions its grade and its score. The program and Python both go by this.

use super::Book;
use crate::answer::Solution;
use crate::board::Loop;
use crate::budget::Stop;
use crate::count::{Breakdown, Census};
use crate::deduce::Grading;
use crate::draw::ink::Palette;
use crate::draw::picture::Picture;
use crate::draw::words::{Word, Words};
use crate::query::Query;

/// What the back of a book shows of a board.
#[derive(Clone, Debug)]
pub enum Back {
    /// The loop that came with it.
    Given(Loop),
    /// A loop that is found for it, with a note unless that is the only one.
    Solved,
    /// How many loops use each wall, with a note on how to read that in these colours.
    Heat(Palette),
}

/// What has been found out about a board. Each part is there if the book asked for it.
#[derive(Clone, Debug)]
pub struct Study {
    found: Option<Found>,
    /// What goes with the picture of `found`.
    note: Option<String>,
    grading: Option<Result<Grading, Stop>>,
    score: Result<Option<u32>, Stop>,
}

#[derive(Clone, Debug)]
enum Found {
    Given(Loop),
    Solved(Solution),
    Counted(Result<Census, Stop>),
}

impl Book<'_> {
    /// Finds what a book of this design needs to know of a board. Its own pictures play no part.
    #[doc(hidden)]
    pub fn study(&self, query: Query, back: Option<Back>) -> Study {
        let (note, found) = match back {
            None => (None, None),
            Some(Back::Given(fence)) => (None, Some(Found::Given(fence))),
            Some(Back::Solved) => {
                let solution = query.solve();
                (caveat(&solution, self.words), Some(Found::Solved(solution)))
            }
            Some(Back::Heat(palette)) => {
                let census = query.census(Breakdown::new().by_wall(true));
                let legend = legend(census.as_ref().ok(), palette, self.words);
                (Some(legend), Some(Found::Counted(census)))
            }
        };
        let shows_score = self.captions.show("score");
        let shows_grade = self.extras.chapters || self.captions.show("grade");
        let grading = (shows_grade || shows_score).then(|| query.grade());
        let has_score = shows_score && matches!(grading, Some(Ok(Grading::Unique(_))));
        Study { found, note, grading, score: if has_score { query.score() } else { Ok(None) } }
    }
}

impl Study {
    /// The board's picture, for the front of the book.
    pub fn graded<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        let grade = self.grading.and_then(|grading| grading.ok()?.grade());
        picture.grade(grade).score(self.score.ok().flatten())
    }

    /// The same for the back, if the board is there.
    pub fn solved<'a>(&'a self, picture: Picture<'a>) -> Option<Picture<'a>> {
        let picture = self.graded(picture).note(self.note.as_deref());
        Some(match self.found.as_ref()? {
            Found::Given(fence) => picture.with_loop(Some(fence)),
            Found::Solved(solution) => picture.with_loop(solution.first()),
            Found::Counted(census) => census.iter().fold(picture, Picture::with_heat),
        })
    }

    /// A limit that cut some part short.
    pub fn stop(&self) -> Option<Stop> {
        match self.found {
            Some(Found::Solved(Solution::Limit { stop, .. }) | Found::Counted(Err(stop))) => {
                Some(stop)
            }
            _ => self.grading.and_then(Result::err).or(self.score.err()),
        }
    }

    /// What the maker of the book should know, in English.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let found = match &self.found {
            Some(Found::Solved(solution @ Solution::Limit { stop, .. })) => {
                caveat(solution, &Words::new()).map(|caveat| format!("{caveat}: {stop}"))
            }
            Some(Found::Solved(solution)) => caveat(solution, &Words::new()),
            Some(Found::Counted(Err(stop))) => Some(format!("not counted: {stop}")),
            _ => None,
        };
        let graded = match self.grading {
            Some(Err(stop)) => Some(format!("not graded: {stop}")),
            Some(Ok(Grading::Multiple)) => Some("no grade: it has several loops".to_owned()),
            Some(Ok(Grading::NoLoop)) => Some("no grade: it has no loop".to_owned()),
            _ => self.score.err().map(|stop| format!("not scored: {stop}")),
        };
        found.into_iter().chain(graded)
    }
}

/// What a reader must be told, who would take the picture of this answer for the one solution.
fn caveat(answer: &Solution, words: &Words) -> Option<String> {
    Some(words.get(match answer {
        Solution::Unique(_) => return None,
        Solution::Multiple(..) => Word::SeveralLoops,
        Solution::NoLoop => Word::NoLoop,
        Solution::Limit { found: Some(_), .. } => Word::PerhapsSeveral,
        Solution::Limit { found: None, .. } => Word::NotSolved,
    }))
}

/// How to read the heat map of a census, or that there is none.
fn legend(census: Option<&Census>, palette: Palette, words: &Words) -> String {
    /// A longer number is rounded, to fit under a picture.
    const MOST_DIGITS: usize = 15;
    let Some(census) = census else { return words.get(Word::NotCounted) };
    let count = match census.total().to_string().as_str() {
        "0" => return words.get(Word::NoLoop),
        "1" => return words.get(Word::OneLoop),
        digits if digits.len() <= MOST_DIGITS => digits.to_owned(),
        digits => {
            let rounded = format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1);
            words.fill(Word::About, &[("count", &rounded)])
        }
    };
    let colour = words.get(if palette == Palette::Mono { Word::Black } else { Word::Blue });
    words.fill(Word::Heat, &[("count", &count), ("colour", &colour)])
}
