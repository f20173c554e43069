//! A board and its answer as one line of JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CharEscape, CompactFormatter, Formatter, Serializer};

use super::wire::{Counted, Explained, Generated, Sampled, Shaded};
use crate::answer::{Longest, Solution};
use crate::board::{Board, BoardRef, Loop, Marks, Post};
use crate::budget::Stop;
use crate::compose::{Puzzle, Repair, Revision};
use crate::count::Census;
use crate::deduce::{Explanation, Hint, Justification, Mistake, Verdict};
use crate::format::Entry;
use crate::longest::Stats;
use crate::query::Query;
use crate::why::Why;

/// A board, and perhaps an answer, as a JSON object with no line break.
///
/// It is [`Serialize`], as are the answers and their parts, so any `serde` format has these fields.
///
/// ```
/// use zombie_fences::{Board, format::Json};
/// let board = Board::parse("4")?;
/// assert_eq!(Json::new(&board).to_string(), r#"{"rows":1,"cols":1,"clues":["4"]}"#);
/// assert_eq!(
///     Json::new(&board).title(Some("Tiny")).longest(&board.longest()).to_string(),
///     r#"{"rows":1,"cols":1,"clues":["4"],"title":"Tiny","status":"optimal","#.to_owned()
///         + r#""length":4,"bound":4,"loop":[[0,0],[0,1],[1,1],[1,0]]}"#
/// );
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Serialize)]
#[must_use]
pub struct Json<'a> {
    #[serde(flatten)]
    board: BoardRef<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(flatten)]
    marks: Option<&'a Marks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shades: Option<Shaded<'a>>,
    #[serde(rename = "loop", skip_serializing_if = "Option::is_none")]
    loop_posts: Option<&'a [Post]>,
    #[serde(flatten)]
    answer: Option<Answer<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<&'a Stats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<&'a Why>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Longest(&'a Longest),
    Solution(&'a Solution),
    Verdict(&'a Verdict),
    Mistake(&'a Mistake),
    Justification(&'a Justification),
    Census(Counted<'a>),
    Sample(Sampled<'a>),
    Hint(&'a Hint),
    Explanation(&'a Explanation),
    Explained(&'a Explained<'a>),
    Puzzle(Generated<'a>),
    Repair(&'a Repair),
    Revision(&'a Revision),
}

impl<'a> Json<'a> {
    /// The fields `rows`, `cols` and `clues`.
    pub fn new(board: &'a Board) -> Json<'a> {
        Json::of(board)
    }

    /// The same for a board of either kind. A map's fields are `posts`, `cells` and `clues`.
    pub fn of(board: impl Into<BoardRef<'a>>) -> Json<'a> {
        Json {
            board: board.into(),
            title: None,
            marks: None,
            shades: None,
            loop_posts: None,
            answer: None,
            stats: None,
            why: None,
        }
    }

    /// The board's fields, and whichever the entry has of `title`, `walls`, `crosses`, `shades` and
    /// `loop`.
    pub fn entry<B>(entry: &'a Entry<B>) -> Json<'a>
    where
        &'a B: Into<BoardRef<'a>>,
    {
        let Entry { board, title, marks, shades, loop_posts, .. } = entry;
        let json = Json::of(board).title(title.as_deref());
        let marks = Some(marks).filter(|marks| !marks.is_empty());
        let shades = (!shades.is_empty()).then_some(Shaded(shades));
        Json { marks, shades, loop_posts: loop_posts.as_deref(), ..json }
    }

    /// Adds `title`, if there is one.
    pub fn title(self, title: Option<&'a str>) -> Json<'a> {
        Json { title, ..self }
    }

    /// Makes this the answer: `status`, `length`, `bound` and `loop`.
    pub fn longest(self, answer: &'a Longest) -> Json<'a> {
        Json { answer: Some(Answer::Longest(answer)), loop_posts: None, ..self }
    }

    /// Adds `stats`, if there are any.
    pub fn stats(self, stats: Option<&'a Stats>) -> Json<'a> {
        Json { stats, ..self }
    }

    /// Adds `why`, if there is one.
    pub fn why(self, why: Option<&'a Why>) -> Json<'a> {
        Json { why, ..self }
    }

    /// Makes this the answer: `status`, `loop` and `other`.
    pub fn solution(self, answer: &'a Solution) -> Json<'a> {
        Json { answer: Some(Answer::Solution(answer)), loop_posts: None, ..self }
    }

    /// Makes this the answer: `status` and `faults`.
    pub fn verdict(self, answer: &'a Verdict) -> Json<'a> {
        Json { answer: Some(Answer::Verdict(answer)), ..self }
    }

    /// Makes this the answer: `status`, `back`, `places` and `faults`.
    pub fn mistake(self, answer: &'a Mistake) -> Json<'a> {
        Json { answer: Some(Answer::Mistake(answer)), ..self }
    }

    /// Makes this the answer: `status`, `grade` and `rulings`.
    pub fn justification(self, answer: &'a Justification) -> Json<'a> {
        Json { answer: Some(Answer::Justification(answer)), ..self }
    }

    /// Makes this the answer: `status`, `count`, `by_length` and `by_wall`.
    pub fn census(self, answer: &'a Result<Census, Stop>) -> Json<'a> {
        Json { answer: Some(Answer::Census(Counted(answer.as_ref().ok()))), ..self }
    }

    /// Makes this the answer: `status` and `loop`, from what a sample's `next` gave.
    pub fn sample(self, answer: &'a Option<Result<Loop, Stop>>) -> Json<'a> {
        Json { answer: Some(Answer::Sample(Sampled(answer))), loop_posts: None, ..self }
    }

    /// Makes this the answer: `status`, `step` and `faults`; and `steps`, unless it is one `Step`.
    pub fn hint(self, answer: &'a Hint) -> Json<'a> {
        Json { answer: Some(Answer::Hint(answer)), ..self }
    }

    /// Makes this the answer: `status`, `grade`, `score`, `techniques` and `steps`.
    pub fn explanation(self, answer: &'a Explanation) -> Json<'a> {
        Json { answer: Some(Answer::Explanation(answer)), ..self }
    }

    /// The puzzle's board, with `status`, `grade`, `score`, `seed` and `loop`.
    pub fn puzzle<B>(puzzle: &'a Puzzle<B>) -> Json<'a>
    where
        &'a B: Into<BoardRef<'a>>,
    {
        let Puzzle { ref board, ref solution, grade, score, seed } = *puzzle;
        let answer = Answer::Puzzle(Generated { grade, score, seed, solution });
        Json { answer: Some(answer), ..Json::of(board) }
    }

    /// Makes this the answer: `status`, `conflict` and `changes`.
    pub fn repair(self, answer: &'a Repair) -> Json<'a> {
        Json { answer: Some(Answer::Repair(answer)), ..self }
    }

    /// Makes this the answer: those of [`repair`](Self::repair), and `verdict`, `draft_grade`,
    /// `conflicts` and `grade`; and `unneeded` and `reason`, if it has them.
    pub fn revision(self, answer: &'a Revision) -> Json<'a> {
        Json { answer: Some(Answer::Revision(answer)), ..self }
    }

    /// Appends the object in UTF-8, which saves the copy that `Display` makes.
    pub fn append_to(&self, out: &mut Vec<u8>) {
        self.write_to(out).expect("a Vec takes all");
    }

    /// Writes the object in UTF-8, in many small pieces.
    pub fn write_to(&self, out: &mut impl Write) -> io::Result<()> {
        Ok(self.serialize(&mut Serializer::with_formatter(out, EscapeControls))?)
    }

    /// Writes what [`explanation`](Self::explanation) would make of the query's, and gives its
    /// solution. Each step becomes text as it is found, so the query's limits cover that work too.
    #[doc(hidden)]
    pub fn write_explanation(&self, query: Query, out: &mut impl Write) -> io::Result<Solution> {
        let (mut steps, mut uses) = (Vec::new(), BTreeMap::new());
        let (solution, score) = query.explain_keeping(|step| {
            let before = steps.len();
            steps.extend((before > 0).then_some(b','));
            let mut serializer = Serializer::with_formatter(&mut steps, EscapeControls);
            step.serialize(&mut serializer).expect("a Vec takes all");
            *uses.entry(step.technique).or_default() += 1;
            steps.len() - before
        });
        let answer =
            Explained { solution: &solution, score, uses: uses.into_iter().collect(), steps: &[] };
        let frame = Json { answer: Some(Answer::Explained(&answer)), ..*self }.to_string();
        let opening = frame.strip_suffix("]}").expect("the steps are the last field");
        out.write_all(opening.as_bytes())?;
        steps.chunks(1 << 16).try_for_each(|chunk| out.write_all(chunk))?;
        out.write_all(b"]}").map(|()| solution)
    }
}

impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Vec::new();
        self.append_to(&mut out);
        f.write_str(&String::from_utf8_lossy(&out))
    }
}

/// Writes every control character as `\u00XX`. Left to itself, `serde_json` passes those from U+007F
/// on as they are, and a title could steer a terminal with them.
struct EscapeControls;

impl Formatter for EscapeControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match c.is_control() {
            true => self.write_char_escape(out, CharEscape::AsciiControl(c as u8)),
            false => write!(out, "{c}"),
        })
    }

    fn write_char_escape<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        escape: CharEscape,
    ) -> io::Result<()> {
        let escape = match escape {
            CharEscape::Backspace => CharEscape::AsciiControl(0x08),
            CharEscape::Tab => CharEscape::AsciiControl(b'\t'),
            CharEscape::LineFeed => CharEscape::AsciiControl(b'\n'),
            CharEscape::FormFeed => CharEscape::AsciiControl(0x0c),
            CharEscape::CarriageReturn => CharEscape::AsciiControl(b'\r'),
            other => other,
        };
        CompactFormatter.write_char_escape(out, escape)
    }
}
