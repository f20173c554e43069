//! One JSON object as a board, with its title, marks and loop.
//!
//! Values stay raw text until they are needed. So a fault can be shown where it stands, and a list
//! is refused at its first item too many, before it takes any memory.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Number;
use serde_json::value::RawValue;

use crate::board::{Board, Cell, Mark, Post, Wall};
use crate::deduce::Shade;
use crate::format::Entry;
use crate::format::error::{Complaint, Flaw, offset_in};
use crate::format::row::cell;

/// A wrong loop may come by a post more than once, but none needs to be this long.
const MOST_POSTS: usize = 4 * Board::MAX_SIDE * Board::MAX_SIDE;

#[derive(Deserialize)]
struct Fields<'a> {
    #[serde(borrow)]
    rows: Option<&'a RawValue>,
    cols: Option<&'a RawValue>,
    clues: &'a RawValue,
    title: Option<String>,
    walls: Option<&'a RawValue>,
    crosses: Option<&'a RawValue>,
    #[serde(rename = "loop")]
    posts: Option<&'a RawValue>,
    shades: Option<&'a RawValue>,
    step: Option<&'a RawValue>,
    steps: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct ShadeLists<'a> {
    #[serde(borrow)]
    inside: Option<&'a RawValue>,
    outside: Option<&'a RawValue>,
}

/// A count or an index. JSON has one type of number, so `5.0` is 5.
#[derive(Deserialize)]
#[serde(try_from = "Number")]
struct Whole(usize);

impl TryFrom<Number> for Whole {
    type Error = &'static str;

    fn try_from(number: Number) -> Result<Whole, &'static str> {
        let is_whole = |value: &f64| f64::from(*value as u32) == *value;
        let whole = number.as_u64().or_else(|| Some(number.as_f64().filter(is_whole)? as u64));
        whole.and_then(|whole| whole.try_into().ok()).map(Whole).ok_or("not a whole number")
    }
}

pub fn entry(text: &str, line: u64) -> Result<Entry, Flaw> {
    let fields: Fields = serde_json::from_str(text).map_err(|error| syntax(text, &error))?;
    let source = ObjectText(text);
    let board = source.board(fields.clues)?;
    source.confirm("rows", fields.rows, board.rows())?;
    source.confirm("cols", fields.cols, board.cols())?;
    let mut entry = Entry { title: fields.title, line, ..Entry::new(board) };
    entry.steps = super::steps::text_of(fields.step, fields.steps);
    if let Some(lists) = fields.shades {
        entry.shades = source.shades(&entry.board, lists)?;
    }
    for (list, mark) in [(fields.walls, Mark::Wall), (fields.crosses, Mark::Cross)] {
        if let Some(list) = list {
            source.add_marks(&mut entry, list, mark)?;
        }
    }
    entry.loop_posts = fields.posts.map(|list| source.posts(list)).transpose()?;
    Ok(entry)
}

/// The error of `serde_json`, with its line and column turned into an offset.
fn syntax(text: &str, error: &serde_json::Error) -> Flaw {
    let above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    (Complaint::Json(cause.to_owned()), text.floor_char_boundary(offset))
}

/// The text that the raw values are parts of.
#[derive(Clone, Copy)]
struct ObjectText<'a>(&'a str);

impl ObjectText<'_> {
    fn board(self, clues: &RawValue) -> Result<Board, Flaw> {
        let (mut rows, mut cols, mut cells) = (0, 0, Vec::new());
        self.for_each(clues, "a list of rows", |item| {
            let row: String = self.parse(item, "a row as a string, such as \"2-3\"")?;
            let found = row.chars().count();
            if rows == 0 {
                cols = found;
            }
            rows += 1;
            if rows.max(cols) > Board::MAX_SIDE {
                return Err(self.flaw(Complaint::Size, item));
            } else if found < cols {
                return Err(self.flaw(Complaint::ShortRow { found, cols }, item));
            } else if found > cols {
                return Err(self.flaw(Complaint::LongRow { found, cols }, item));
            }
            for c in row.chars() {
                let offset = || offset_in(self.0, item.get()) + item.get().find(c).unwrap_or(0);
                cells.push(cell(c).map_err(|cause| (cause, offset()))?);
            }
            Ok(())
        })?;
        Board::new(rows, cols, cells).map_err(|_| self.flaw(Complaint::Size, clues))
    }

    /// Holds a side, if it is stated, against what the clues show.
    fn confirm(
        self,
        field: &'static str,
        value: Option<&RawValue>,
        found: usize,
    ) -> Result<(), Flaw> {
        let Some(value) = value else { return Ok(()) };
        match self.parse::<Whole>(value, "a whole number")?.0 {
            stated if stated == found => Ok(()),
            1..=Board::MAX_SIDE => {
                let stated = value.get().to_owned();
                Err(self.flaw(Complaint::SizeMismatch { field, stated, found }, value))
            }
            _ => Err(self.flaw(Complaint::Size, value)),
        }
    }

    fn add_marks(self, entry: &mut Entry, list: &RawValue, mark: Mark) -> Result<(), Flaw> {
        const WALL: &str = "a wall as two neighbouring posts, such as [[0,0],[0,1]]";
        self.for_each(list, "a list of walls", |item| {
            let ends: [[Whole; 2]; 2] = self.parse(item, WALL)?;
            let [from, to] = ends.map(|[Whole(row), Whole(col)]| Post::new(row, col));
            if !entry.board.has_post(from) || !entry.board.has_post(to) {
                return Err(self.flaw(Complaint::WallOffBoard, item));
            }
            let wall = Wall::between(from, to).ok_or(self.flaw(Complaint::Expected(WALL), item))?;
            if entry.marks.get(wall).is_some_and(|earlier| earlier != mark) {
                return Err(self.flaw(Complaint::WallAndCross, item));
            }
            entry.marks.set(wall, Some(mark));
            Ok(())
        })
    }

    fn shades(self, board: &Board, lists: &RawValue) -> Result<Vec<(Cell, Shade)>, Flaw> {
        const CELL: &str = "a cell of the board as [row, column], and not in both lists";
        let ShadeLists { inside, outside } = serde_json::from_str(lists.get()).map_err(|_| {
            self.flaw(Complaint::Expected("an object with the lists `inside` and `outside`"), lists)
        })?;
        let mut shades = BTreeMap::new();
        for (list, shade) in [(inside, Shade::Inside), (outside, Shade::Outside)] {
            let Some(list) = list else { continue };
            self.for_each(list, "a list of cells", |item| {
                let [Whole(row), Whole(col)] = self.parse(item, CELL)?;
                let cell = Cell::new(row, col);
                match board.has_cell(cell) && *shades.entry(cell).or_insert(shade) == shade {
                    true => Ok(()),
                    false => Err(self.flaw(Complaint::Expected(CELL), item)),
                }
            })?;
        }
        Ok(shades.into_iter().collect())
    }

    fn posts(self, list: &RawValue) -> Result<Vec<Post>, Flaw> {
        let mut posts = Vec::new();
        self.for_each(list, "a list of posts", |item| {
            if posts.len() == MOST_POSTS {
                return Err(self.flaw(Complaint::EndlessLoop, item));
            }
            let [Whole(row), Whole(col)] =
                self.parse(item, "a post as [row, column], such as [0,1]")?;
            posts.push(Post::new(row, col));
            Ok(())
        })?;
        Ok(posts)
    }

    fn parse<T: de::DeserializeOwned>(
        self,
        value: &RawValue,
        expected: &'static str,
    ) -> Result<T, Flaw> {
        serde_json::from_str(value.get())
            .map_err(|_| self.flaw(Complaint::Expected(expected), value))
    }

    /// Visits the items of a list, up to the first with a flaw.
    fn for_each(
        self,
        list: &RawValue,
        expected: &'static str,
        mut visit: impl FnMut(&RawValue) -> Result<(), Flaw>,
    ) -> Result<(), Flaw> {
        let mut flaw = self.flaw(Complaint::Expected(expected), list);
        let items = Items(|item: &RawValue| visit(item).map_err(|found| flaw = found).is_ok());
        list.deserialize_seq(items).map_err(|_| flaw)
    }

    fn flaw(self, cause: Complaint, value: &RawValue) -> Flaw {
        (cause, offset_in(self.0, value.get()))
    }
}

/// Hands each item of a list to a function, which says whether to go on.
struct Items<F>(F);

impl<'de, F: FnMut(&RawValue) -> bool> Visitor<'de> for Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element()? {
            if !self.0(item) {
                return Err(de::Error::custom("an item was refused"));
            }
        }
        Ok(())
    }
}
