//! Boards, marks and places as the page has them.

use std::collections::BTreeMap;
use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use zombie_fences::format::Entry;
use zombie_fences::{Board, Cell, Clue, Fault, Loop, Mark, Marks, Places, Post, Wall};

/// Any place as one number, `row << 12 | col << 2 | kind`, as in `web/src/model/spot.ts`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot(usize);

const ACROSS: usize = 0;
const DOWN: usize = 1;
const CELL: usize = 2;
const POST: usize = 3;

impl Spot {
    fn new(row: usize, col: usize, kind: usize) -> Spot {
        Spot(row << 12 | col << 2 | kind)
    }

    /// The post at its top left.
    pub fn post(self) -> Post {
        Post::new(self.0 >> 12, self.0 >> 2 & 1023)
    }

    pub fn wall(self) -> Option<Wall> {
        match self.0 & 3 {
            ACROSS => Some(Wall::right_of(self.post())),
            DOWN => Some(Wall::below(self.post())),
            _ => None,
        }
    }
}

impl From<Wall> for Spot {
    fn from(wall: Wall) -> Spot {
        let [Post { row, col }, _] = wall.ends();
        Spot::new(row, col, if wall.is_vertical() { DOWN } else { ACROSS })
    }
}

impl From<Cell> for Spot {
    fn from(Cell { row, col }: Cell) -> Spot {
        Spot::new(row, col, CELL)
    }
}

impl From<Post> for Spot {
    fn from(Post { row, col }: Post) -> Spot {
        Spot::new(row, col, POST)
    }
}

pub fn spots(places: impl IntoIterator<Item = impl Into<Spot>>) -> Vec<Spot> {
    places.into_iter().map(Into::into).collect()
}

pub fn places(places: &Places) -> Vec<Spot> {
    let Places { cells, posts, walls, .. } = places.clone();
    [spots(cells), spots(posts), spots(walls)].concat()
}

/// A loop is its posts in order.
pub fn fence(fence: &Loop) -> Vec<Spot> {
    spots(fence.posts().iter().copied())
}

pub fn faults(faults: &[Fault]) -> Value {
    faults.iter().map(|it| json!({ "text": it.text, "spots": places(&it.places) })).collect()
}

/// What a player can put on a wall or in a cell.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ink {
    Wall,
    Cross,
    Inside,
    Outside,
}

pub fn inks(marks: &Marks) -> Vec<(Spot, Ink)> {
    let ink = |mark| if mark == Mark::Wall { Ink::Wall } else { Ink::Cross };
    marks.iter().map(|(wall, mark)| (wall.into(), ink(mark))).collect()
}

/// A board, with its title and all that is drawn on it.
#[derive(Deserialize)]
#[serde(try_from = "RawSheet")]
pub struct Sheet {
    pub board: Board,
    pub title: Option<String>,
    pub inks: BTreeMap<Spot, Ink>,
}

#[derive(Serialize, Deserialize)]
pub struct RawSheet {
    /// A string a row, with `-` for a blank.
    clues: Vec<String>,
    title: Option<String>,
    marks: Vec<(Spot, Ink)>,
}

impl Sheet {
    /// The walls and crosses, without the shades.
    pub fn marks(&self) -> Marks {
        let mark = |ink| if ink == Ink::Wall { Mark::Wall } else { Mark::Cross };
        self.inks.iter().filter_map(|(spot, &ink)| Some((spot.wall()?, mark(ink)))).collect()
    }

    pub fn entry(&self) -> Entry {
        let mut entry = Entry::new(self.board.clone());
        (entry.title, entry.marks) = (self.title.clone(), self.marks());
        entry
    }
}

impl TryFrom<RawSheet> for Sheet {
    type Error = Box<dyn Error>;

    fn try_from(RawSheet { clues, title, marks }: RawSheet) -> Result<Sheet, Self::Error> {
        let cells = clues.iter().flat_map(|row| row.bytes());
        let cells = cells.map(|byte| Clue::new(byte.wrapping_sub(b'0'))).collect();
        let board = Board::new(clues.len(), clues.first().map_or(0, String::len), cells)?;
        Ok(Sheet { board, title, inks: marks.into_iter().collect() })
    }
}

impl From<Entry> for RawSheet {
    fn from(Entry { board, title, marks, .. }: Entry) -> RawSheet {
        let letter = |clue: &Option<Clue>| clue.map_or('-', |it| char::from(b'0' + it.walls()));
        let clues = (0..board.rows()).map(|row| board.row(row).iter().map(letter).collect());
        RawSheet { clues: clues.collect(), title, marks: inks(&marks) }
    }
}
