//! One JSON object as a board, with its title, marks and loop; or as a record with a board's address.
//!
//! Values stay raw text until they are needed. So a fault can be shown where it stands, and a list
//! is refused at its first item too many, before it takes any memory.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Number;
use serde_json::value::RawValue;

use crate::board::{Board, Cell, Mark, Post, Wall};
use crate::deduce::Shade;
use crate::format::addresses::read_address;
use crate::format::blanks::Blanks;
use crate::format::complaint::{Complaint, Flaw};
use crate::format::context::Context;
use crate::format::error::offset_in;
use crate::format::row::trim;
use crate::format::rows::Rows;
use crate::format::{Entry, Format, signature};

/// A wrong loop may come by a post more than once, but none needs to be this long.
const MOST_POSTS: usize = 4 * Board::MAX_SIDE * Board::MAX_SIDE;

#[derive(Deserialize)]
struct Fields<'a> {
    #[serde(borrow)]
    rows: Option<&'a RawValue>,
    cols: Option<&'a RawValue>,
    clues: Option<&'a RawValue>,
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

pub fn entry(
    text: &str,
    line: u64,
    context: &Context,
    warnings: &mut Vec<Flaw>,
) -> Result<Entry, Flaw> {
    let fields: Fields = serde_json::from_str(text).map_err(|error| syntax(text, &error))?;
    let source = ObjectText(text);
    let found = match fields.clues {
        Some(clues) => Entry::new(source.board(clues, &context.blanks)?),
        None => source.addressed(context, warnings)?,
    };
    source.confirm("rows", fields.rows, found.board.rows())?;
    source.confirm("cols", fields.cols, found.board.cols())?;
    let mut entry = Entry { title: fields.title.or(found.title), line, ..found };
    entry.steps = super::steps::text_of(fields.step, fields.steps);
    if let Some(lists) = fields.shades {
        entry.shades = source.shades(&entry.board, lists)?;
    }
    for (list, mark) in [(fields.walls, Mark::Wall), (fields.crosses, Mark::Cross)] {
        if let Some(list) = list {
            source.add_marks(&mut entry, list, mark)?;
        }
    }
    entry.loop_posts =
        fields.posts.map(|list| source.posts(list)).transpose()?.or(entry.loop_posts);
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
    /// Each row is a string or a list of cells.
    fn board(self, clues: &RawValue, blanks: &Blanks) -> Result<Board, Flaw> {
        const ROW: &str = "a row, as a string such as \"2-3\" or a list such as [2,null,3]";
        let mut rows = Rows::default();
        self.for_each(clues, "a list of rows", |row| {
            let mut push = |token: &str, offset: usize| {
                blanks.cell(token).and_then(|cell| rows.push(cell)).map_err(|cause| (cause, offset))
            };
            if row.get().starts_with('[') {
                self.for_each(row, ROW, |item| {
                    push(trim(item.get()), offset_in(self.0, item.get()))
                })?;
            } else {
                for c in self.parse::<String>(row, ROW)?.chars() {
                    let offset = offset_in(self.0, row.get()) + row.get().find(c).unwrap_or(0);
                    push(c.encode_utf8(&mut [0; 4]), offset)?;
                }
            }
            rows.end_row().map_err(|cause| self.flaw(cause, row))
        })?;
        rows.into_board().map_err(|cause| self.flaw(cause, clues))
    }

    /// The board of a record that has its address or ID in a field, or in several that agree.
    fn addressed(self, context: &Context, warnings: &mut Vec<Flaw>) -> Result<Entry, Flaw> {
        let mut found: Option<Entry> = None;
        self.visit(self.0, "an object", |value| {
            let text = serde_json::from_str::<String>(value.get()).unwrap_or_default();
            if !signature::format_of(&text).is_some_and(Format::is_one_line) {
                return Ok(());
            }
            let mut doubts = Vec::new();
            let entry = read_address(&text, context, &mut doubts);
            let entry = entry.map_err(|(cause, _)| self.flaw(cause, value))?;
            warnings.extend(doubts.into_iter().map(|(cause, _)| self.flaw(cause, value)));
            match found.get_or_insert_with(|| entry.clone()).board == entry.board {
                true => Ok(()),
                false => Err(self.flaw(Complaint::TwoBoardsInRecord, value)),
            }
        })?;
        found.ok_or((Complaint::NoBoardInRecord, 0))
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
        visit: impl FnMut(&RawValue) -> Result<(), Flaw>,
    ) -> Result<(), Flaw> {
        match list.get().starts_with('[') {
            true => self.visit(list.get(), expected, visit),
            false => Err(self.flaw(Complaint::Expected(expected), list)),
        }
    }

    /// The same for the text of a list, or of an object's values.
    fn visit(
        self,
        text: &str,
        expected: &'static str,
        mut visit: impl FnMut(&RawValue) -> Result<(), Flaw>,
    ) -> Result<(), Flaw> {
        let mut flaw = (Complaint::Expected(expected), offset_in(self.0, text));
        let items = Items(|item: &RawValue| visit(item).map_err(|found| flaw = found).is_ok());
        serde_json::Deserializer::from_str(text).deserialize_any(items).map_err(|_| flaw)
    }

    fn flaw(self, cause: Complaint, value: &RawValue) -> Flaw {
        (cause, offset_in(self.0, value.get()))
    }
}

/// Hands each item of a list, or each value of an object, to a function, which says whether to go on.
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

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
        while let Some((de::IgnoredAny, value)) = object.next_entry()? {
            if !self.0(value) {
                return Err(de::Error::custom("a value was refused"));
            }
        }
        Ok(())
    }
}
