//! PencilBox's files: its XML, which is read here, and its text, which `games` reads.
//!
//! ```text
//! <puzzle type="slitherlink">
//!   <size row="2" col="3"/>                           in posts
//!   <board><brow row="1"><n3/><s/></brow></board>     cells: `z` is 0, and `n5` the `?` clue
//!   <answer><arow row="1"><hv/><s n="2"/></arow>…     posts, with the walls that start there
//! </puzzle>
//! ```
//!
//! `s` is nothing, and `n` repeats an item. A post's number has 1 (`h`) for a wall below it and 2 (`v`)
//! for one on its right; 4 and 8 are the crosses.

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::complaint::{Complaint, Flaw};
use super::context::{Context, Parser};
use super::error::{Place, ReadError};
use super::games::Games;
use super::lines::Line;
use super::{Entry, header, url};
use crate::board::{Board, Cell, Clue, Mark, Post, Wall};

fn starts_xml(line: &str) -> bool {
    ["<?xml", "<puzzle "].iter().any(|start| line.trim_start().starts_with(start))
}

pub(super) fn opens_as_xml(lines: &[String]) -> Option<bool> {
    match lines.iter().any(|line| line.contains("<puzzle ")) {
        _ if !starts_xml(&lines[0]) => Some(false),
        false if lines.len() < 4 => None,
        shown => Some(shown),
    }
}

pub(super) struct Files {
    text: Games,
    /// The XML so far, and its first line.
    xml: Option<(String, u64)>,
}

impl Default for Files {
    fn default() -> Files {
        Files { text: Games::pencilbox(), xml: None }
    }
}

impl Parser for Files {
    fn feed(&mut self, line: Line, context: &mut Context) -> Result<(), ReadError> {
        let text = line.text();
        if self.xml.is_none() && !starts_xml(&text) {
            return self.text.feed(line, context);
        }
        self.xml.get_or_insert((String::new(), line.number)).0.extend([&text, "\n"]);
        if text.trim_end().ends_with("</puzzle>") { self.finish(context) } else { Ok(()) }
    }

    fn finish(&mut self, context: &mut Context) -> Result<(), ReadError> {
        self.text.finish(context)?;
        let Some((xml, line)) = self.xml.take() else { return Ok(()) };
        let entry = read(xml.trim(), context);
        let place =
            |offset: usize| Place::within(line, &xml, xml.len() - xml.trim_start().len() + offset);
        context.deliver(Entry { line, ..entry.map_err(|(cause, offset)| cause.at(place(offset)))? })
    }
}

/// An element's start tag.
#[derive(Default)]
struct Tag<'a> {
    name: &'a str,
    offset: usize,
    /// The attributes that matter.
    kind: &'a str,
    row: &'a str,
    col: &'a str,
    repeats: Option<&'a str>,
    value: &'a str,
}

/// The game so far, and the place of the next item if a row is open.
#[derive(Default)]
struct Game {
    entry: Option<Entry>,
    row: Option<(bool, Post)>,
}

fn read(xml: &str, context: &Context) -> Result<Entry, Flaw> {
    let (mut game, mut tag, mut done) = (Game::default(), Tag::default(), 0);
    for token in Tokenizer::from(xml) {
        let token = token.map_err(|error| (Complaint::Xml(error.to_string()), done))?;
        done = token.span().end();
        match token {
            Token::ElementStart { local, span, .. } => {
                tag = Tag { name: local.as_str(), offset: span.start(), ..Tag::default() };
            }
            Token::Attribute { local, value, .. } => match local.as_str() {
                "type" => tag.kind = value.as_str(),
                "row" => tag.row = value.as_str(),
                "col" => tag.col = value.as_str(),
                "n" => tag.repeats = Some(value.as_str()),
                "v" => tag.value = value.as_str(),
                _ => {}
            },
            Token::ElementEnd { end: ElementEnd::Close(_, name), .. } => match name.as_str() {
                "brow" | "arow" => game.row = None,
                "puzzle" => return game.entry.ok_or((Complaint::Expected("`<size>`"), done)),
                _ => {}
            },
            Token::ElementEnd { end, .. } => {
                game.take(&tag, end == ElementEnd::Open).map_err(|cause| (cause, tag.offset))?;
                let afforded = game.entry.iter().try_for_each(|entry| context.afford(entry));
                afforded.map_err(|error| (error.into_cause(), tag.offset))?;
            }
            _ => {}
        }
    }
    Err((Complaint::Expected("`</puzzle>`"), done))
}

impl Game {
    fn take(&mut self, tag: &Tag, is_open: bool) -> Result<(), Complaint> {
        let number =
            |text: &str| text.parse::<usize>().map_err(|_| Complaint::Expected("a number"));
        let side = |posts| header::side(&number(posts)?.saturating_sub(1).to_string(), "a side");
        match (tag.name, &mut self.entry, &mut self.row) {
            (_, Some(entry), Some((is_answer, next))) => {
                for _ in 0..tag.repeats.map_or(Ok(1), number)? {
                    let value = value_of(tag).ok_or(Complaint::Expected("an item of a row"))?;
                    if *is_answer { mark(entry, *next, value) } else { fill(entry, *next, value) }?;
                    next.col += 1;
                }
            }
            ("puzzle", ..) if !url::is_slitherlink(tag.kind) => {
                return Err(Complaint::other_puzzle(tag.kind));
            }
            ("size", ..) => {
                self.entry = Board::blank(side(tag.row)?, side(tag.col)?).ok().map(Entry::new)
            }
            ("brow" | "arow", None, _) => {
                return Err(Complaint::Expected("`<size>` above the rows"));
            }
            (name @ ("brow" | "arow"), ..) => {
                let start = Post::new(number(tag.row)?.wrapping_sub(1), 0);
                self.row = is_open.then_some((name == "arow", start));
            }
            _ => {}
        }
        Ok(())
    }
}

/// An item's number, if it has one.
fn value_of(tag: &Tag) -> Option<Option<u8>> {
    Some(Some(match tag.name {
        "s" => return Some(None),
        "z" => 0,
        "h" => 1,
        "v" => 2,
        "hv" => 3,
        "n" => tag.value.parse().ok()?,
        name => name.strip_prefix('n')?.parse().ok()?,
    }))
}

fn fill(entry: &mut Entry, Post { row, col }: Post, value: Option<u8>) -> Result<(), Complaint> {
    const UNKNOWN: u8 = 5;
    let (rows, cols) = (entry.board.rows(), entry.board.cols());
    match value {
        // PencilBox has a cell for every post.
        None if row <= rows && col <= cols => {}
        _ if row >= rows || col >= cols => return Err(Complaint::LongBody(rows * cols)),
        Some(UNKNOWN) => entry.passed_over.unknown_clues = true,
        _ => entry.board.set_clue(
            Cell::new(row, col),
            Some(value.and_then(Clue::new).ok_or(Complaint::BigClue)?),
        ),
    }
    Ok(())
}

fn mark(entry: &mut Entry, post: Post, bits: Option<u8>) -> Result<(), Complaint> {
    if !entry.board.has_post(post) {
        return Err(Complaint::WallOffBoard);
    }
    for (shift, wall) in [Wall::below(post), Wall::right_of(post)].into_iter().enumerate() {
        let mark = match bits.unwrap_or(0) >> shift & 0b101 {
            0 => continue,
            _ if !entry.board.has_wall(wall) => return Err(Complaint::WallOffBoard),
            0b100 => Mark::Cross,
            _ => Mark::Wall,
        };
        entry.marks.set(wall, Some(mark));
    }
    Ok(())
}
