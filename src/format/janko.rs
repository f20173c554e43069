//! The blocks of text in the pages of janko.at. A section's name may stand in brackets.
//!
//! ```text
//! begin
//! puzzle slitherlink
//! author Somebody      and other keys, which are skipped
//! rows 1               or `size`, for both
//! cols 2
//! problem
//! 3 -
//! solution             skipped, as `moves` is, so that nothing gives it away
//! x x
//! end
//! ```

use super::blanks::Blanks;
use super::complaint::{Complaint, Flaw};
use super::context::{Context, Parser};
use super::error::{Place, ReadError, offset_in};
use super::lines::Line;
use super::row::{self, is_empty, is_padding};
use super::rows::Rows;
use super::{Entry, header, title, url};
use crate::board::Board;

/// The lines within which a block shows its `problem`.
const MOST_KEYS: usize = 40;

/// A line's first word and the rest.
fn key_and_value(line: &str) -> (&str, &str) {
    let line = line.trim_matches(is_padding);
    let (key, value) = line.split_once(is_padding).unwrap_or((line, &line[line.len()..]));
    (key.trim_matches(['[', ']']), value.trim_matches(is_padding))
}

fn starts_a_block(line: &str) -> bool {
    matches!(key_and_value(line), ("begin" | "setup", "") | ("puzzle", _))
}

/// The page's own tag, which may have been copied too.
fn is_tag(line: &str) -> bool {
    line.trim() == "</script>"
        || (line.trim_start().starts_with("<script") && line.contains("x-janko"))
}

pub(super) fn opens(lines: &[String]) -> Option<bool> {
    let has = |wanted: &[&str]| lines.iter().any(|line| wanted.contains(&key_and_value(line).0));
    let last = lines.last()?;
    match key_and_value(last) {
        _ if !starts_a_block(&lines[0]) && !is_tag(&lines[0]) => Some(false),
        ("problem", "") => Some(has(&["puzzle"]) && has(&["size", "rows"])),
        _ if lines.len() < MOST_KEYS && (is_empty(last) || title::has_word(last)) => None,
        _ => Some(false),
    }
}

#[derive(Default)]
pub(super) struct Blocks {
    block: Option<Block>,
    last_line: u64,
}

#[derive(Default)]
struct Block {
    start: u64,
    section: Section,
    title: Option<String>,
    /// The rows and the columns, as stated.
    size: [Option<usize>; 2],
    rows: Rows,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Keys,
    Problem,
    Skipped,
}

impl Parser for Blocks {
    fn feed(&mut self, line: Line, context: &mut Context) -> Result<(), ReadError> {
        let text = &*line.text();
        let has_rows = self.block.as_ref().is_some_and(|block| block.rows.count() > 0);
        if is_empty(text) || is_tag(text) {
            return Ok(());
        } else if starts_a_block(text) && (has_rows || self.block.is_none()) {
            self.finish(context)?;
            self.block = Some(Block { start: line.number, ..Block::default() });
        }
        self.last_line = line.number;
        match &mut self.block {
            Some(_) if key_and_value(text) == ("end", "") => self.finish(context),
            Some(block) => {
                block.take(text, &context.blanks).map_err(|(cause, at)| cause.at(line.place(at)))
            }
            None if context.preamble.skip(line) => Ok(()),
            None => Err(Complaint::Expected("`begin`, which starts a block").at(line.place(0))),
        }
    }

    fn finish(&mut self, context: &mut Context) -> Result<(), ReadError> {
        let Some(Block { start, title, size, rows, .. }) = self.block.take() else { return Ok(()) };
        let end = || Place::new(self.last_line, "", 0);
        let found = rows.count();
        let board = match size[0] {
            _ if found == 0 => Err(Complaint::Expected("`problem`, and its rows")),
            Some(rows) if found < rows => Err(Complaint::MissingRow { start, found, rows }),
            _ => rows.into_board(),
        };
        context.deliver(Entry {
            title,
            line: start,
            ..Entry::new(board.map_err(|cause| cause.at(end()))?)
        })
    }
}

impl Block {
    fn take(&mut self, line: &str, blanks: &Blanks) -> Result<(), Flaw> {
        let (key, value) = key_and_value(line);
        let at_value = |cause| (cause, offset_in(line, value));
        let side = || header::side(value, "a side").map(Some).map_err(at_value);
        let is_row = !title::has_word(key) || blanks.cell(key).is_ok();
        match (key, value) {
            ("problem", "") if self.rows.count() == 0 => self.section = Section::Problem,
            ("solution" | "moves", "") => self.section = Section::Skipped,
            ("begin" | "setup", "") => {}
            _ if self.section == Section::Problem && is_row => return self.take_row(line, blanks),
            (_, "")
                if !is_row
                    && key.bytes().all(|byte| byte.is_ascii_lowercase())
                    && !SKIPPED.contains(&key) =>
            {
                return Err((Complaint::variant(key), offset_in(line, key)));
            }
            ("puzzle", _) if !url::is_slitherlink(value) => {
                return Err(at_value(Complaint::other_puzzle(value)));
            }
            ("variant" | "layout" | "options" | "rules", _)
                if value != "standard" && !url::is_slitherlink(value) =>
            {
                return Err((Complaint::variant(line.trim()), offset_in(line, key)));
            }
            ("size", _) => self.size = [side()?; 2],
            ("rows", _) => self.size[0] = side()?,
            ("cols", _) => self.size[1] = side()?,
            ("title", _) => self.title = Some(value.to_owned()).filter(|title| !title.is_empty()),
            _ if self.section == Section::Keys && is_row => {
                return Err((Complaint::Expected("`problem` above the rows"), 0));
            }
            _ => {}
        }
        Ok(())
    }

    fn take_row(&mut self, line: &str, blanks: &Blanks) -> Result<(), Flaw> {
        let items = || row::words(line);
        let found = items().count();
        match self.size {
            [Some(rows), _] if self.rows.count() == rows => {
                return Err((Complaint::Expected("the next section, or `end`"), 0));
            }
            [_, Some(wanted)] if found != wanted => {
                return Err((Complaint::RowLength { section: "clues", found, wanted }, 0));
            }
            _ => {}
        }
        for item in items() {
            blanks
                .cell(item)
                .and_then(|cell| self.rows.push(cell))
                .map_err(|cause| (cause, offset_in(line, item)))?;
        }
        self.rows.end_row().map_err(|cause| (cause, 0))
    }
}

/// Keys that may have no value, and are no sections.
const SKIPPED: [&str; 8] =
    ["author", "date", "info", "mail", "rights", "solver", "source", "title"];

pub(super) fn write(board: &Board, out: &mut String) {
    *out += &format!(
        "begin\npuzzle slitherlink\nrows {}\ncols {}\nproblem\n",
        board.rows(),
        board.cols()
    );
    for row in board.cells().chunks(board.cols()) {
        let cells = row
            .iter()
            .map(|cell| cell.map_or("-", |clue| ["0", "1", "2", "3", "4"][clue as usize]));
        *out += &(Vec::from_iter(cells).join(" ") + "\n");
    }
    *out += "end\n\n";
}
