//! Finds the Slitherlink in a drawing, and names whatever else is drawn.
//!
//! A thing that could be a clue of another kind is refused, since it would change the answers. A
//! thing that is more often ornament, such as shading, gives a warning.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::points::{Points, Spot};
use super::{CELLS, HEADER, PLAY, PROBLEM, RULES, TAGS, drawing_on, packing};
use crate::board::{Board, Cell, Clue, Mark, Post, Wall};
use crate::format::complaint::{Complaint, Flaw, excerpt};
use crate::format::error::offset_in;
use crate::format::lines::Room;
use crate::format::{Entry, header};

/// The style of a line that is a cross.
const CROSS: &str = "98";

/// Things of one sort, by their place or by the two that they join.
type Things<'a> = BTreeMap<&'a str, &'a RawValue>;

pub fn read(line: &str, room: Room, warnings: &mut Vec<Flaw>) -> Result<Entry, Flaw> {
    let packed = drawing_on(line)
        .and_then(|rest| rest.split('&').next())
        .ok_or((Complaint::NoAddress, 0))?;
    let at = offset_in(line, packed);
    let found = packing::unpack(packed, room.bytes()).and_then(|text| find(&text));
    let (entry, ornaments) = found.map_err(|cause| (cause, at))?;
    if !ornaments.is_empty() {
        warnings.push((Complaint::Decorated(ornaments.join("; ")), at));
    }
    Ok(entry)
}

fn find(text: &str) -> Result<(Entry, Vec<String>), Complaint> {
    let lines: Vec<&str> = text.split('\n').take(TAGS + 1).collect();
    let line = |number: usize| lines.get(number).copied().unwrap_or("");
    let header: Vec<&str> = line(HEADER).split(',').take(22).collect();
    let field = |number: usize| header.get(number).copied().unwrap_or("");

    let mut drawing = Drawing::new(&header, &parse::<Vec<i32>>(line(CELLS))?)?;
    for (sort, things) in parse_things(line(PROBLEM))? {
        drawing.take_problem(sort, things)?;
    }
    for (sort, things) in parse_things(line(PLAY)).unwrap_or_default() {
        match sort {
            "lineE" | "line" => drop(drawing.mark(&parse_things(things.get())?)),
            "surface" => drawing.entry.passed_over.shades |= things.get() != "{}",
            _ => {}
        }
    }
    let Drawing { mut entry, mut ornaments, .. } = drawing;
    let tags: Vec<String> = parse(line(TAGS)).unwrap_or_default();
    match tags.iter().find(|tag| !["slitherlink", "noconflict"].contains(&tag.as_str())) {
        Some(tag) if tags.iter().any(|it| it == "slitherlink") => {
            ornaments.push(format!("the tag `{}`", excerpt(tag)))
        }
        Some(tag) => return Err(Complaint::other_puzzle(tag)),
        None => {}
    }
    let words = |text: &str| text.replace("%2C", ",").trim().to_owned();
    if ![RULES, ""].contains(&&*words(field(18))) {
        ornaments.push("rules in words, which are not read".to_owned());
    }
    entry.title = Some(words(field(15).strip_prefix("Title:").unwrap_or(field(15))))
        .filter(|it| !it.is_empty());
    Ok((entry, ornaments))
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Complaint> {
    serde_json::from_str(json).map_err(|_| Complaint::DamagedDrawing("it holds no drawing"))
}

fn parse_things(json: &str) -> Result<Things<'_>, Complaint> {
    serde_json::from_str(json).map_err(|_| Complaint::DamagedDrawing("it holds no drawing"))
}

fn foreign(what: &str) -> Complaint {
    Complaint::ForeignDrawing(what.to_owned())
}

struct Drawing {
    view: View,
    entry: Entry,
    ornaments: Vec<String>,
}

/// Where the places are on the screen, once the drawing is turned and mirrored.
#[derive(Clone, Copy)]
struct View {
    points: Points,
    /// Clockwise.
    quarter_turns: i32,
    /// -1 to mirror each of the two directions.
    signs: Spot,
    /// The board's top left post.
    origin: Spot,
}

impl View {
    fn spot(self, number: i32) -> Option<Spot> {
        let turned = (0..self.quarter_turns)
            .fold(self.points.spot(number)?, |[down, right], _| [right, -down]);
        Some([0, 1].map(|axis| turned[axis] * self.signs[axis] - self.origin[axis]))
    }

    /// The same, if it is not above or left of the board.
    fn place(self, number: &str) -> Option<[usize; 2]> {
        let [down, right] = self.spot(number.parse().ok()?)?;
        Some([down.try_into().ok()?, right.try_into().ok()?])
    }

    /// The wall between two posts, or at one midpoint.
    fn wall(self, key: &str) -> Option<Wall> {
        let post = |[down, right]: [usize; 2]| {
            (down % 2 + right % 2 == 0).then_some(Post::new(down / 2, right / 2))
        };
        match key.split_once(',') {
            Some((from, to)) => Wall::between(post(self.place(from)?)?, post(self.place(to)?)?),
            None => {
                let [down, right] = self.place(key)?;
                Wall::between(
                    Post::new(down / 2, right / 2),
                    Post::new(down.div_ceil(2), right.div_ceil(2)),
                )
            }
        }
    }
}

impl Drawing {
    /// A blank board. Its cells come as the steps from the number of each to the next.
    fn new(header: &[&str], steps: &[i32]) -> Result<Drawing, Complaint> {
        let &[grid, cols, rows, _, angle, left_right, up_down, ..] = header else {
            return Err(Complaint::DamagedDrawing("it holds no drawing"));
        };
        if grid.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(Complaint::Expected(
                "an address of Penpa+ 2 or later: open this one there, and share it again",
            ));
        } else if grid != "square" {
            return Err(foreign(&format!("a grid of the type `{}`", excerpt(grid))));
        }
        let points = Points::new(header::side(rows, "a side")?, header::side(cols, "a side")?);
        let quarter_turns = (parse::<i32>(angle)? / 90).rem_euclid(4);
        let signs = [up_down, left_right].map(|sign| if sign == "-1" { -1 } else { 1 });
        let mut view = View { points, quarter_turns, signs, origin: [0, 0] };

        let numbers = steps.iter().scan(0, |number: &mut i32, &step| {
            *number = number.saturating_add(step);
            Some(*number)
        });
        let is_centre = |spot: &Spot| spot.iter().all(|halves| halves % 2 != 0);
        let mut cells: Vec<Spot> =
            numbers.filter_map(|number| view.spot(number).filter(is_centre)).collect();
        cells.sort_unstable();
        cells.dedup();
        let (Some(&[top, left]), Some(&[bottom, right])) = (cells.first(), cells.last()) else {
            return Err(Complaint::Size);
        };
        let rectangle = (top..=bottom)
            .step_by(2)
            .flat_map(|down| (left..=right).step_by(2).map(move |right| [down, right]));
        if !rectangle.eq(cells.iter().copied()) {
            return Err(foreign("a grid that is no rectangle"));
        }
        view.origin = [top - 1, left - 1];
        let [rows, cols] = [bottom - top, right - left].map(|halves| halves as usize / 2 + 1);
        let entry = Entry::new(Board::blank(rows, cols).map_err(|_| Complaint::Size)?);
        Ok(Drawing { view, entry, ornaments: Vec::new() })
    }

    fn take_problem(&mut self, sort: &str, things: &RawValue) -> Result<(), Complaint> {
        // A list keeps an empty one in place of a thing that was erased.
        if sort.starts_with("command_") || things.get().chars().all(|c| "{}[], ".contains(c)) {
            return Ok(());
        }
        let ornament = match sort {
            "number" => {
                return parse_things(things.get())?
                    .into_iter()
                    .try_for_each(|(key, number)| self.take_number(key, number));
            }
            "lineE" if self.mark(&parse_things(things.get())?) => {
                "given walls or crosses, which are taken for a player's marks"
            }
            "surface" => "shaded cells",
            "deletelineE" => "erased grid lines",
            "symbol" if self.are_posts(&parse_things(things.get())?) => return Ok(()),
            "symbol" => return Err(foreign("shapes")),
            "numberS" => {
                return Err(foreign("small numbers in the corners or at the sides of cells"));
            }
            "line" | "freeline" | "lineE" | "freelineE" | "wall" => {
                return Err(foreign("lines that are no walls of its cells"));
            }
            "cage" | "killercages" => return Err(foreign("cages")),
            other => return Err(foreign(&format!("things of the sort `{}`", excerpt(other)))),
        };
        self.ornaments.push(ornament.to_owned());
        Ok(())
    }

    /// A number is its text, its colour and its manner.
    fn take_number(&mut self, key: &str, number: &RawValue) -> Result<(), Complaint> {
        let board = &mut self.entry.board;
        let text = match serde_json::from_str::<(Value, &RawValue, &RawValue)>(number.get()) {
            Ok((Value::String(text), ..)) => text,
            Ok((Value::Number(number), ..)) => number.to_string(),
            _ => return Err(foreign("candidates")),
        };
        let is_cell = |&[down, right]: &[usize; 2]| {
            down % 2 + right % 2 == 2 && down / 2 < board.rows() && right / 2 < board.cols()
        };
        let cell = self
            .view
            .place(key)
            .filter(is_cell)
            .map(|[down, right]| Cell::new(down / 2, right / 2));
        match (cell, text.trim(), text.trim().parse().ok().and_then(Clue::new)) {
            (_, "", _) => {}
            (None, ..) => return Err(foreign(&format!("`{}` outside its cells", excerpt(&text)))),
            (_, "?", _) => self.entry.passed_over.unknown_clues = true,
            (_, _, None) => return Err(foreign(&format!("`{}` in a cell", excerpt(&text)))),
            (Some(cell), _, clue) => board.set_clue(cell, clue),
        }
        Ok(())
    }

    /// Makes a mark of each line that is a wall or a cross, and says whether all are.
    fn mark(&mut self, lines: &Things) -> bool {
        let Entry { board, marks, .. } = &mut self.entry;
        let as_mark = |(key, style): (&&str, &&RawValue)| {
            let mark = if key.contains(',') {
                Mark::Wall
            } else {
                (style.get() == CROSS).then_some(Mark::Cross)?
            };
            Some((self.view.wall(key).filter(|&wall| board.has_wall(wall))?, mark))
        };
        let found: Vec<_> = lines.iter().filter_map(as_mark).collect();
        found.iter().for_each(|&(wall, mark)| marks.set(wall, Some(mark)));
        found.len() == lines.len()
    }

    /// Whether these shapes only show the posts: one on each, and all alike.
    fn are_posts(&self, shapes: &Things) -> bool {
        let board = &self.entry.board;
        let is_on_post = |key: &&str| {
            self.view.place(key).is_some_and(|[down, right]| down % 2 + right % 2 == 0)
        };
        shapes.len() == (board.rows() + 1) * (board.cols() + 1)
            && shapes.keys().all(is_on_post)
            && shapes.values().zip(shapes.values().skip(1)).all(|(a, b)| a.get() == b.get())
    }
}
