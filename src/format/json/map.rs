//! A map in JSON: by its `posts` and `cells`, or by the name and size of a `tiling`.

use serde_json::value::RawValue;

use super::values::{ObjectText, Whole};
use crate::board::{Map, MapError, Tiling};
use crate::format::complaint::{Complaint, Flaw, excerpt};
use crate::format::context::Context;
use crate::format::error::offset_in;
use crate::format::row::trim;

/// Cells with more corners in all cannot lie side by side, by Euler's formula.
const MOST_CORNERS: usize = 2 * (Map::MAX_POSTS + Map::MAX_CELLS);

#[derive(Clone, Copy)]
pub struct MapFields<'a> {
    pub source: ObjectText<'a>,
    /// The same text, with any `NaN` still in it.
    pub written: &'a str,
    pub posts: Option<&'a RawValue>,
    pub cells: Option<&'a RawValue>,
    pub tiling: Option<&'a RawValue>,
    pub rows: Option<&'a RawValue>,
    pub cols: Option<&'a RawValue>,
    pub clues: Option<&'a RawValue>,
}

impl MapFields<'_> {
    /// Whether the object is a map for sure. A record of squares may have fields of the same names.
    pub fn is_meant(self) -> bool {
        let first = |list: &RawValue| list.get().strip_prefix('[')?.trim_start().chars().next();
        let has_three_posts = |cells: &RawValue| {
            first(cells) == Some('[')
                && cells.get().split(']').take(1).any(|it| it.split(',').count() > 2)
        };
        let is_tiling = |name: &RawValue| {
            trim(name.get()).parse().is_ok_and(|it: Tiling| it != Tiling::Squares)
        };
        match self.clues.map(first) {
            _ if self.posts.is_some() && self.cells.is_some_and(has_three_posts) => true,
            None => false,
            Some(Some('"' | '[')) => self.tiling.is_some_and(is_tiling),
            Some(_) => self.is_begun(),
        }
    }

    /// Whether it has any field of a map.
    pub fn is_begun(self) -> bool {
        self.posts.or(self.cells).or(self.tiling).is_some()
    }

    pub fn read(self, context: &Context) -> Result<Map, Flaw> {
        let blank = match (self.posts, self.cells, self.tiling) {
            (Some(posts), Some(cells), _) => self.drawn(posts, cells, context)?,
            (None, None, Some(tiling)) => self.tiled(tiling, context)?,
            _ => return Err((Complaint::Expected("both `posts` and `cells`, for a map"), 0)),
        };
        let Some(list) = self.clues else { return Ok(blank) };
        let clues = self.items(
            list,
            "a list with a clue or `null` for each cell",
            Map::MAX_CELLS,
            "clues",
            |cell, item| {
                const CLUE: &str = "a clue, up to the number of its sides, or `null`";
                let token = trim(item.get());
                if let Ok(None) = context.blanks.cell(token) {
                    return Ok(None);
                }
                let clue =
                    serde_json::from_str(token).ok().and_then(|Whole(it)| it.try_into().ok());
                clue.map(Some)
                    .ok_or(self.source.flaw(Complaint::ExpectedIn("cell", cell, CLUE), item))
            },
        )?;
        blank.with_clues(clues).map_err(|error| self.blame(list, error.cell(), error))
    }

    fn drawn(self, posts: &RawValue, cells: &RawValue, context: &Context) -> Result<Map, Flaw> {
        let afford = |corners| context.room.afford_map(corners).map_err(|cause| (cause, 0));
        let points =
            self.items(posts, "a list of posts", Map::MAX_POSTS, "posts", |post, item| {
                let expected = Complaint::ExpectedIn("post", post, "[x, y], such as [0,1.5]");
                afford(post)?;
                self.point(item).ok_or(self.source.flaw(expected, item))
            })?;
        let mut corners = 0;
        let polygons =
            self.items(cells, "a list of cells", Map::MAX_CELLS, "cells", |cell, item| {
                let posts = self.polygon(cell, item)?;
                corners += posts.len();
                if corners > MOST_CORNERS {
                    let cause = Complaint::TooMany(MOST_CORNERS, "corners of cells");
                    return Err(self.source.flaw(cause, item));
                }
                afford(corners).and(Ok(posts))
            })?;
        let blanks = vec![None; polygons.len()];
        Map::new(points, polygons, blanks).map_err(|error| match error {
            MapError::OutOfRange { post, .. } | MapError::SamePoint { post, .. } => {
                self.blame(posts, Some(post), error)
            }
            _ => self.blame(cells, error.cell(), error),
        })
    }

    fn tiled(self, name: &RawValue, context: &Context) -> Result<Map, Flaw> {
        let flaw = |cause| self.source.flaw(cause, name);
        let tiling = excerpt(&self.source.parse::<String>(name, "the name of a tiling")?);
        let tiling: Tiling = tiling.parse().map_err(|error| flaw(Complaint::Name(error)))?;
        let [rows, cols] = [self.rows, self.cols].map(|side| {
            let side =
                side.ok_or(flaw(Complaint::Expected("`rows` and `cols` with a `tiling`")))?;
            self.source.parse::<Whole>(side, "a whole number")
        });
        let paving = tiling.paving(rows?.0, cols?.0);
        let cells = paving.cell_count().map_err(|error| flaw(Complaint::Map(error)))?;
        context.room.afford_tiling(cells).map_err(flaw)?;
        paving.map().map_err(|error| flaw(Complaint::Map(error)))
    }

    /// A number that is not finite is kept, since the map's own error can name a cell. JavaScript
    /// writes one as `null`. The standard library parses it, which never loses the last digit.
    fn point(self, item: &RawValue) -> Option<[f64; 2]> {
        let [x, y] = serde_json::from_str::<[&RawValue; 2]>(item.get()).ok()?.map(|number| {
            let written = &self.written[offset_in(self.source.0, number.get())..];
            let is_nan = written.starts_with("NaN") || written.starts_with("null");
            if is_nan { Some(f64::NAN) } else { number.get().parse().ok() }
        });
        Some([x?, y?])
    }

    fn polygon(self, cell: usize, list: &RawValue) -> Result<Vec<usize>, Flaw> {
        const POSTS: &str = "a list of its posts, by their numbers from 0";
        let flaw = |at: &RawValue| self.source.flaw(Complaint::ExpectedIn("cell", cell, POSTS), at);
        if !list.get().starts_with('[') {
            return Err(flaw(list));
        }
        let (mut posts, mut sides) = (Vec::new(), 0);
        self.source.for_each(list, POSTS, |item| {
            let Whole(post) = serde_json::from_str(item.get()).map_err(|_| flaw(item))?;
            sides += 1;
            posts.extend((sides <= Map::MAX_SIDES).then_some(post));
            Ok(())
        })?;
        match sides > Map::MAX_SIDES {
            true => Err(self.source.flaw(Complaint::Map(MapError::Sides { cell, sides }), list)),
            false => Ok(posts),
        }
    }

    /// Reads each item of a list of at most so many things, given its number.
    fn items<T>(
        self,
        list: &RawValue,
        expected: &'static str,
        most: usize,
        things: &'static str,
        mut read: impl FnMut(usize, &RawValue) -> Result<T, Flaw>,
    ) -> Result<Vec<T>, Flaw> {
        let mut items = Vec::new();
        self.source.for_each(list, expected, |item| {
            if items.len() == most {
                return Err(self.source.flaw(Complaint::TooMany(most, things), item));
            }
            read(items.len(), item).map(|read| items.push(read))
        })?;
        Ok(items)
    }

    /// An error at the item of that number, or else at its list.
    fn blame(self, list: &RawValue, number: Option<usize>, error: MapError) -> Flaw {
        let (mut numbers, mut offset) = (0.., offset_in(self.source.0, list.get()));
        let _ = self.source.for_each(list, "", |item| {
            if numbers.next() == number {
                offset = offset_in(self.source.0, item.get());
            }
            Ok(())
        });
        (Complaint::Map(error), offset)
    }
}
