//! The answer: its board, its loops, and what it claims of all other loops.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::IgnoredAny;

use crate::board::{Board, Shape};
use crate::formula::Denied;
use crate::map::Map;
use crate::var::{NUMBERED, Place, Var, rectangle};

/// What an answer says of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// There is no loop.
    NoLoop,
    /// The answer's loop has so many walls, and none has more.
    Longest(usize),
    /// The answer's loop, if it has one, has the first number of walls. None has more than the second.
    Bounded(Option<usize>, usize),
    /// The answer's loop is the only one.
    Unique,
    /// The answer has two loops.
    Multiple,
}

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Claim::NoLoop => write!(out, "there is no loop"),
            Claim::Longest(length) => write!(out, "the longest loop has {length} walls"),
            Claim::Bounded(None, bound) => write!(out, "no loop has more than {bound} walls"),
            Claim::Bounded(Some(length), bound) => {
                write!(out, "the longest loop has from {length} to {bound} walls")
            }
            Claim::Unique => write!(out, "the loop is the only one"),
            Claim::Multiple => write!(out, "there is more than one loop"),
        }
    }
}

#[derive(serde::Deserialize)]
struct Answer {
    #[serde(flatten)]
    board: Given,
    status: String,
    length: Option<usize>,
    bound: Option<usize>,
    #[serde(rename = "loop")]
    first: Option<Vec<Post>>,
    other: Option<Vec<Post>>,
}

#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "it has no board")]
enum Given {
    Squares { rows: u16, cols: u16, clues: Vec<String> },
    Map { posts: Vec<IgnoredAny>, cells: Vec<Vec<u32>>, clues: Vec<Option<u8>> },
}

#[derive(serde::Deserialize)]
#[serde(untagged)]
enum Post {
    At(Place),
    Numbered(i32),
}

/// Checks the loops, and gives the claim with the loops that it denies; `None` if it claims nothing.
pub fn read(json: &[u8]) -> Result<Option<(Claim, Denied)>, String> {
    let answer: Answer = serde_json::from_slice(json)
        .map_err(|error| format!("it is no answer: {}", error.to_string().escape_debug()))?;
    let board = board_of(answer.board)?;
    let first = answer.first.map(|posts| walls_of(posts, &board)).transpose()?;
    let other = answer.other.map(|posts| walls_of(posts, &board)).transpose()?;
    let length = first.as_ref().map(BTreeSet::len);
    if answer.length != answer.bound.and(length) {
        return Err(format!("its length is wrong: the loop has {} walls", length.unwrap_or(0)));
    }
    let (claim, longer_than) = match (answer.status.as_str(), length, answer.bound, &other) {
        ("none", None, None, None) => (Claim::NoLoop, 0),
        ("optimal", Some(length), Some(bound), None) if length == bound => {
            (Claim::Longest(length), length)
        }
        ("limit", _, Some(bound), None) if (length.unwrap_or(0)..1 << 30).contains(&bound) => {
            (Claim::Bounded(length, bound), bound)
        }
        ("limit", _, None, None) => return Ok(None),
        ("unique", Some(_), None, None) => (Claim::Unique, 0),
        ("multiple", Some(_), None, Some(_)) if first != other => (Claim::Multiple, 0),
        (status, ..) => return Err(format!("the status {status:?} does not fit its other fields")),
    };
    let other_than = first.filter(|_| claim == Claim::Unique);
    Ok(Some((claim, Denied { board, longer_than, other_than })))
}

fn board_of(given: Given) -> Result<Board, String> {
    match given {
        Given::Squares { rows, cols, clues } => squares(rows, cols, &clues),
        Given::Map { cells, clues, .. } if cells.len() != clues.len() => {
            Err(format!("it has {} cells and {} clues", cells.len(), clues.len()))
        }
        Given::Map { posts, cells, clues } => {
            let clues =
                (0..).zip(clues).filter_map(|(at, clue)| Some(((NUMBERED, at), clue?.into())));
            Ok(Board { shape: Shape::Map(Map::new(posts.len(), &cells)?), clues: clues.collect() })
        }
    }
}

fn squares(rows: u16, cols: u16, clues: &[String]) -> Result<Board, String> {
    let is_row = |row: &String| {
        row.len() == usize::from(cols) && row.chars().all(|cell| "-01234".contains(cell))
    };
    if clues.len() != usize::from(rows) || !clues.iter().all(is_row) || rows == 0 || cols == 0 {
        return Err(format!("its clues are not {rows} rows of {cols} cells"));
    }
    let (rows, cols) = (i32::from(rows), i32::from(cols));
    let cells = rectangle((0, 0), (rows - 1, cols - 1)).zip(clues.iter().flat_map(|it| it.chars()));
    let clues = cells.filter_map(|(cell, clue)| Some((cell, clue.to_digit(10)? as i32))).collect();
    Ok(Board { shape: Shape::Squares { rows, cols }, clues })
}

/// The walls between these posts, if they are a loop of the board.
fn walls_of(posts: Vec<Post>, board: &Board) -> Result<BTreeSet<Var>, String> {
    let posts = Vec::from_iter(posts.into_iter().map(|post| match post {
        Post::At(place) => place,
        Post::Numbered(number) => (NUMBERED, number),
    }));
    if posts.len() < 3 || BTreeSet::from_iter(&posts).len() < posts.len() {
        return Err("a loop must have three posts or more, and none twice".to_owned());
    }
    if let Some(post) = posts.iter().find(|&&post| !board.has(Var::Visited(post))) {
        return Err(format!("the loop's post {} is off the board", name(*post)));
    }
    let mut walls = BTreeSet::new();
    for (&from, &to) in posts.iter().zip(posts.iter().cycle().skip(1)) {
        let way = board.ways(from).into_iter().find(|&(_, next)| next == to);
        walls.insert(
            way.ok_or_else(|| format!("the loop jumps from {} to {}", name(from), name(to)))?.0,
        );
    }
    for &(cell, clue) in &board.clues {
        let count = board.walls_round(cell).iter().filter(|wall| walls.contains(wall)).count();
        if count != clue as usize {
            return Err(format!(
                "the loop has {count} walls round the {clue} in cell {}",
                name(cell)
            ));
        }
    }
    Ok(walls)
}

fn name(place @ (row, col): Place) -> String {
    if row == NUMBERED { col.to_string() } else { format!("{place:?}") }
}
