//! One JSON object as a board, with its title, marks and loop; or as a record with a board's address.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::braces::without_nan;
use super::map::MapFields;
use super::values::{ObjectText, Whole};
use crate::board::{AnyBoard, Board, BoardRef, Cell, Mark, Post, Wall};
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
    #[serde(rename = "posts")]
    points: Option<&'a RawValue>,
    cells: Option<&'a RawValue>,
    tiling: Option<&'a RawValue>,
    title: Option<String>,
    walls: Option<&'a RawValue>,
    crosses: Option<&'a RawValue>,
    #[serde(rename = "loop")]
    posts: Option<&'a RawValue>,
    shades: Option<&'a RawValue>,
    step: Option<&'a RawValue>,
    steps: Option<&'a RawValue>,
    faults: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct ShadeLists<'a> {
    #[serde(borrow)]
    inside: Option<&'a RawValue>,
    outside: Option<&'a RawValue>,
}

pub fn entry(
    written: &str,
    line: u64,
    context: &Context,
    warnings: &mut Vec<Flaw>,
) -> Result<Entry<AnyBoard>, Flaw> {
    let text = &*without_nan(written);
    let fields: Fields = serde_json::from_str(text).map_err(|error| syntax(text, &error))?;
    let source = ObjectText(text);
    let Fields { points: posts, cells, tiling, rows, cols, clues, .. } = fields;
    let map = MapFields { source, written, posts, cells, tiling, rows, cols, clues };
    let found = match clues {
        _ if map.is_meant() => Entry::of(map.read(context)?),
        Some(clues) => Entry::of(source.board(clues, &context.blanks)?),
        None => match source.addressed(context, warnings)? {
            Some(found) => found,
            None if map.is_begun() => Entry::of(map.read(context)?),
            None => return Err((Complaint::NoBoardInRecord, 0)),
        },
    };
    if let AnyBoard::Squares(board) = &found.board {
        source.confirm("rows", rows, board.rows())?;
        source.confirm("cols", cols, board.cols())?;
    }
    let mut entry = Entry { title: fields.title.or(found.title), line, ..found };
    entry.steps = super::steps::text_of(fields.step, fields.steps);
    entry.faults = fields.faults.map(|list| list.get().into());
    if let Some(lists) = fields.shades {
        entry.shades = source.shades((&entry.board).into(), lists)?;
    }
    for (list, mark) in [(fields.walls, Mark::Wall), (fields.crosses, Mark::Cross)] {
        if let Some(list) = list {
            source.add_marks(&mut entry, list, mark)?;
        }
    }
    if let Some(list) = fields.posts {
        entry.loop_posts = Some(source.posts((&entry.board).into(), list)?);
    }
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
    fn addressed(
        self,
        context: &Context,
        warnings: &mut Vec<Flaw>,
    ) -> Result<Option<Entry<AnyBoard>>, Flaw> {
        let mut found: Option<Entry<AnyBoard>> = None;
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
        Ok(found)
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

    fn add_marks(
        self,
        entry: &mut Entry<AnyBoard>,
        list: &RawValue,
        mark: Mark,
    ) -> Result<(), Flaw> {
        let board = BoardRef::from(&entry.board);
        let expected = Spelling::on(board).wall;
        self.for_each(list, "a list of walls", |item| {
            let ends = serde_json::from_str::<[&RawValue; 2]>(item.get()).ok();
            let Some([Some(from), Some(to)]) = ends.map(|it| it.map(|end| place(board, end)))
            else {
                return Err(self.flaw(Complaint::Expected(expected), item));
            };
            if !board.has_post(from) || !board.has_post(to) {
                return Err(self.flaw(Complaint::WallOffBoard, item));
            }
            let wall = Wall::between(from, to).filter(|&wall| board.has_wall(wall));
            let wall = wall.ok_or(self.flaw(Complaint::Expected(expected), item))?;
            if entry.marks.get(wall).is_some_and(|earlier| earlier != mark) {
                return Err(self.flaw(Complaint::WallAndCross, item));
            }
            entry.marks.set(wall, Some(mark));
            Ok(())
        })
    }

    fn shades(self, board: BoardRef, lists: &RawValue) -> Result<Vec<(Cell, Shade)>, Flaw> {
        let ShadeLists { inside, outside } = serde_json::from_str(lists.get()).map_err(|_| {
            self.flaw(Complaint::Expected("an object with the lists `inside` and `outside`"), lists)
        })?;
        let mut shades = BTreeMap::new();
        for (list, shade) in [(inside, Shade::Inside), (outside, Shade::Outside)] {
            let Some(list) = list else { continue };
            self.for_each(list, "a list of cells", |item| {
                let cell = place(board, item).map(|Post { row, col }| Cell::new(row, col));
                match cell.filter(|&cell| board.has_cell(cell)) {
                    Some(cell) if *shades.entry(cell).or_insert(shade) == shade => Ok(()),
                    _ => Err(self.flaw(Complaint::Expected(Spelling::on(board).cell), item)),
                }
            })?;
        }
        Ok(shades.into_iter().collect())
    }

    fn posts(self, board: BoardRef, list: &RawValue) -> Result<Vec<Post>, Flaw> {
        let mut posts = Vec::new();
        self.for_each(list, "a list of posts", |item| {
            if posts.len() == MOST_POSTS {
                return Err(self.flaw(Complaint::EndlessLoop, item));
            }
            let expected = || self.flaw(Complaint::Expected(Spelling::on(board).post), item);
            posts.push(place(board, item).ok_or_else(expected)?);
            Ok(())
        })?;
        Ok(posts)
    }
}

/// A post or a cell, on the board or off it, if it is written as on that kind of board.
fn place(board: BoardRef, value: &RawValue) -> Option<Post> {
    let text = value.get();
    match board {
        BoardRef::Squares(_) => {
            let [Whole(row), Whole(col)] = serde_json::from_str(text).ok()?;
            // The last row that a number can name is that of a map's places.
            Some(Post::new(row, col)).filter(|post| post.number().is_none())
        }
        BoardRef::Map(_) => {
            serde_json::from_str(text).map(|Whole(number)| Post::numbered(number)).ok()
        }
    }
}

/// What is expected of each kind of place.
struct Spelling {
    post: &'static str,
    wall: &'static str,
    cell: &'static str,
}

impl Spelling {
    fn on(board: BoardRef) -> Spelling {
        match board {
            BoardRef::Squares(_) => Spelling {
                post: "a post as [row, column], such as [0,1]",
                wall: "a wall as two neighbouring posts, such as [[0,0],[0,1]]",
                cell: "a cell of the board as [row, column], and not in both lists",
            },
            BoardRef::Map(_) => Spelling {
                post: "a post by its number in `posts`, from 0",
                wall: "a wall by the numbers of two neighbouring posts, such as [0,1]",
                cell: "a cell by its number in `cells`, from 0, and not in both lists",
            },
        }
    }
}
