//! A board and its answer as one line of JSON.

use std::fmt;

use super::steps;
use super::values::{cell, clues, list, number, post, posts, string, wall};
use crate::format::Entry;
use crate::{
    Board, Census, Count, Explanation, Fault, Hint, Longest, Loop, Mark, Marks, Places, Post,
    Puzzle, Repair, Solution, Stop, Verdict,
};

/// A board, and perhaps an answer, as a JSON object with no line break.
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
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Json<'a> {
    board: &'a Board,
    title: Option<&'a str>,
    marks: Option<&'a Marks>,
    loop_posts: Option<&'a [Post]>,
    answer: Option<Answer<'a>>,
}

#[derive(Clone, Copy, Debug)]
enum Answer<'a> {
    Longest(&'a Longest),
    Solution(&'a Solution),
    Verdict(&'a Verdict),
    Census(Option<&'a Census>),
    Sample(&'a Option<Result<Loop, Stop>>),
    Hint(&'a Hint),
    Explanation(&'a Explanation),
    Puzzle(&'a Puzzle),
    Repair(&'a Repair),
}

impl<'a> Json<'a> {
    /// The fields `rows`, `cols` and `clues`.
    pub fn new(board: &'a Board) -> Json<'a> {
        Json { board, title: None, marks: None, loop_posts: None, answer: None }
    }

    /// The board's fields, and whichever the entry has of `title`, `walls`, `crosses` and `loop`.
    pub fn entry(entry: &'a Entry) -> Json<'a> {
        let Entry { board, title, marks, loop_posts, .. } = entry;
        let json = Json::new(board).title(title.as_deref());
        Json { marks: Some(marks), loop_posts: loop_posts.as_deref(), ..json }
    }

    /// Adds `title`, if there is one.
    pub fn title(self, title: Option<&'a str>) -> Json<'a> {
        Json { title, ..self }
    }

    /// Makes this the answer: `status`, `length`, `bound` and `loop`.
    pub fn longest(self, answer: &'a Longest) -> Json<'a> {
        Json { answer: Some(Answer::Longest(answer)), loop_posts: None, ..self }
    }

    /// Makes this the answer: `status`, `loop` and `other`.
    pub fn solution(self, answer: &'a Solution) -> Json<'a> {
        Json { answer: Some(Answer::Solution(answer)), loop_posts: None, ..self }
    }

    /// Makes this the answer: `status` and `faults`.
    pub fn verdict(self, answer: &'a Verdict) -> Json<'a> {
        Json { answer: Some(Answer::Verdict(answer)), ..self }
    }

    /// Makes this the answer: `status`, `count`, `by_length` and `by_wall`.
    pub fn census(self, answer: &'a Result<Census, Stop>) -> Json<'a> {
        Json { answer: Some(Answer::Census(answer.as_ref().ok())), ..self }
    }

    /// Makes this the answer: `status` and `loop`, from what a sample's `next` gave.
    pub fn sample(self, answer: &'a Option<Result<Loop, Stop>>) -> Json<'a> {
        Json { answer: Some(Answer::Sample(answer)), loop_posts: None, ..self }
    }

    /// Makes this the answer: `status`, `step` and `faults`.
    pub fn hint(self, answer: &'a Hint) -> Json<'a> {
        Json { answer: Some(Answer::Hint(answer)), ..self }
    }

    /// Makes this the answer: `status`, `grade`, `techniques` and `steps`.
    pub fn explanation(self, answer: &'a Explanation) -> Json<'a> {
        Json { answer: Some(Answer::Explanation(answer)), ..self }
    }

    /// The puzzle's board, with `status`, `grade`, `seed` and `loop`.
    pub fn puzzle(puzzle: &'a Puzzle) -> Json<'a> {
        Json { answer: Some(Answer::Puzzle(puzzle)), ..Json::new(&puzzle.board) }
    }

    /// Makes this the answer: `status`, `conflict` and `changes`.
    pub fn repair(self, answer: &'a Repair) -> Json<'a> {
        Json { answer: Some(Answer::Repair(answer)), ..self }
    }

    /// Appends the object in UTF-8, which saves the copy that `Display` makes.
    pub fn append_to(&self, out: &mut Vec<u8>) {
        number(out, "{\"rows\":", Some(self.board.rows()));
        number(out, ",\"cols\":", Some(self.board.cols()));
        clues(out, ",\"clues\":", self.board);
        if let Some(title) = self.title {
            string(out, ",\"title\":", title);
        }
        if let Some(marks) = self.marks.filter(|marks| !marks.is_empty()) {
            for (key, kind) in [(",\"walls\":", Mark::Wall), (",\"crosses\":", Mark::Cross)] {
                let marked = marks.iter().filter(|&(_, mark)| mark == kind);
                list(out, key, marked.map(|(wall, _)| wall), wall);
            }
        }
        if let Some(posts) = self.loop_posts {
            list(out, ",\"loop\":", posts.iter().copied(), post);
        }
        match self.answer {
            Some(Answer::Longest(answer)) => longest(out, answer),
            Some(Answer::Solution(answer)) => solution(out, answer),
            Some(Answer::Verdict(answer)) => verdict(out, answer),
            Some(Answer::Census(answer)) => census(out, answer),
            Some(Answer::Sample(answer)) => sample(out, answer),
            Some(Answer::Hint(answer)) => steps::hint(out, answer),
            Some(Answer::Explanation(answer)) => steps::explanation(out, answer),
            Some(Answer::Puzzle(answer)) => steps::puzzle(out, answer),
            Some(Answer::Repair(answer)) => steps::repair(out, answer),
            None => {}
        }
        out.push(b'}');
    }
}

impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Vec::new();
        self.append_to(&mut out);
        f.write_str(&String::from_utf8_lossy(&out))
    }
}

fn longest(out: &mut Vec<u8>, answer: &Longest) {
    let status = match answer {
        Longest::Optimal(_) => "optimal",
        Longest::NoLoop => "none",
        Longest::Limit { .. } => "limit",
    };
    string(out, ",\"status\":", status);
    number(out, ",\"length\":", answer.length());
    number(out, ",\"bound\":", answer.bound());
    posts(out, ",\"loop\":", answer.best());
}

fn solution(out: &mut Vec<u8>, answer: &Solution) {
    let (status, other) = match answer {
        Solution::Unique(_) => ("unique", None),
        Solution::Multiple(_, other) => ("multiple", Some(other)),
        Solution::NoLoop => ("none", None),
        Solution::Limit { .. } => ("limit", None),
    };
    string(out, ",\"status\":", status);
    posts(out, ",\"loop\":", answer.first());
    posts(out, ",\"other\":", other);
}

fn census(out: &mut Vec<u8>, answer: Option<&Census>) {
    string(out, ",\"status\":", if answer.is_some() { "exact" } else { "limit" });
    count(out, ",\"count\":", answer.map(Census::total));
    match answer.and_then(Census::by_length) {
        Some(lengths) => {
            out.extend_from_slice(b",\"by_length\":{");
            for (index, (length, loops)) in lengths.iter().enumerate() {
                string(out, if index > 0 { "," } else { "" }, itoa::Buffer::new().format(*length));
                count(out, ":", Some(loops));
            }
            out.push(b'}');
        }
        None => out.extend_from_slice(b",\"by_length\":null"),
    }
    match answer.and_then(Census::by_wall) {
        Some(walls) => list(out, ",\"by_wall\":", walls, |out, (wall, loops)| {
            list(out, "{\"wall\":", wall.ends(), post);
            count(out, ",\"count\":", Some(loops));
            out.push(b'}');
        }),
        None => out.extend_from_slice(b",\"by_wall\":null"),
    }
}

/// As a string, since many readers would round a number.
fn count(out: &mut Vec<u8>, key: &str, count: Option<&Count>) {
    match count {
        Some(count) => string(out, key, &count.to_string()),
        None => number(out, key, None),
    }
}

fn sample(out: &mut Vec<u8>, answer: &Option<Result<Loop, Stop>>) {
    let (status, fence) = match answer {
        Some(Ok(fence)) => ("sampled", Some(fence)),
        None => ("none", None),
        Some(Err(_)) => ("limit", None),
    };
    string(out, ",\"status\":", status);
    posts(out, ",\"loop\":", fence);
}

fn verdict(out: &mut Vec<u8>, answer: &Verdict) {
    let status = match answer {
        Verdict::Solved(_) => "solved",
        Verdict::Unfinished => "unfinished",
        Verdict::Wrong(_) => "wrong",
        Verdict::Limit { .. } => "limit",
    };
    string(out, ",\"status\":", status);
    list(out, ",\"faults\":", answer.faults(), fault);
}

pub fn fault(out: &mut Vec<u8>, Fault { kind, text, places: at }: &Fault) {
    string(out, "{\"kind\":", kind.name());
    string(out, ",\"text\":", text);
    places(out, ",", at);
    out.push(b'}');
}

/// Three fields, after `opening`.
pub fn places(out: &mut Vec<u8>, opening: &str, places: &Places) {
    out.extend_from_slice(opening.as_bytes());
    list(out, "\"cells\":", places.cells.iter().copied(), cell);
    list(out, ",\"posts\":", places.posts.iter().copied(), post);
    list(out, ",\"walls\":", places.walls.iter().copied(), wall);
}
