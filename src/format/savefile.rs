//! The files that Loopy saves, on the desktop and on Android: a board, and the moves made on it.
//!
//! ```text
//! SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
//! GAME    :5:Loopy
//! CPARAMS :7:4x3t0de       with DESC, the game's ID
//! DESC    :11:a3a22b3a23a
//! NSTATES :1:3             one more than the moves
//! STATEPOS:1:2             one more than those that are not undone
//! MOVE    :4:0y1n          walls by number: `y` draws, `n` crosses and `u` erases
//! MOVE    :2:4y
//! ```
//!
//! Loopy numbers each wall when it first meets it, going round each cell from its first corner:
//! a square's is its top left.

use std::fmt::Write;

use rustc_hash::FxHashSet;

use super::complaint::{Complaint, Flaw};
use super::error::offset_in;
use super::lines::Room;
use super::row::is_space;
use super::{Entry, loopy};
use crate::board::{AnyBoard, BoardRef, Cell, Mark, Marks, Post, Wall};

pub(super) fn starts(line: &str) -> bool {
    line.trim_start_matches(is_space).starts_with("SAVEFILE:41:")
}

/// A file that has been read in part.
#[derive(Default)]
pub(super) struct Save {
    parameters: String,
    pub entry: Option<Entry<AnyBoard>>,
    walls: Vec<Wall>,
    /// The positions in the file, the one on show, and those so far.
    states: Option<usize>,
    shown: Option<usize>,
    seen: usize,
}

impl Save {
    /// Takes a line, and gives the game if that was its last.
    pub fn take(&mut self, line: &str, room: Room) -> Result<Option<Entry<AnyBoard>>, Flaw> {
        let flaw = |cause, part: &str| (cause, offset_in(line, part));
        let (key, value) = record(line)
            .ok_or((Complaint::Expected("`KEY:LENGTH:VALUE`, with a value of that length"), 0))?;
        let count = || {
            let count = value.parse().ok().filter(|&count| count > 0);
            count.ok_or_else(|| flaw(Complaint::Expected("a number of positions"), value))
        };
        match key {
            "GAME" if value != "Loopy" => return Err(flaw(Complaint::other_puzzle(value), value)),
            "PARAMS" | "CPARAMS" => value.clone_into(&mut self.parameters),
            "DESC" => {
                let entry = loopy::read(
                    &format!("{}:{value}", self.parameters),
                    true,
                    room,
                    &mut Default::default(),
                );
                let entry = entry.map_err(|(cause, _)| flaw(cause, value))?;
                (self.walls, self.entry, self.seen) =
                    (numbered((&entry.board).into()), Some(entry), 1);
            }
            "NSTATES" => self.states = Some(count()?),
            "STATEPOS" => self.shown = Some(count()?),
            "MOVE" | "SOLVE" | "RESTART" => {
                let (Some(entry), Some(shown)) = (&mut self.entry, self.shown) else {
                    return Err((Complaint::Expected("`DESC` and `STATEPOS` before a move"), 0));
                };
                self.seen += 1;
                match key {
                    _ if self.seen > shown => {}
                    "RESTART" => entry.marks = Marks::new(),
                    _ => play(value, &self.walls, &mut entry.marks)
                        .map_err(|(cause, part)| flaw(cause, part))?,
                }
            }
            _ => {}
        }
        Ok(self.entry.take_if(|_| self.shown.is_some() && self.states == Some(self.seen)))
    }
}

fn record(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    let (value, after) = value.split_at_checked(length.parse().ok()?)?;
    after.chars().all(is_space).then_some((key.trim_matches(is_space), value))
}

/// The walls in Loopy's order.
fn numbered(board: BoardRef) -> Vec<Wall> {
    let (mut walls, mut met) = (Vec::new(), FxHashSet::default());
    let mut meet = |wall| walls.extend(met.insert(wall).then_some(wall));
    match board {
        BoardRef::Squares(board) => {
            let row = |row| (0..board.cols()).flat_map(move |col| Cell::new(row, col).walls());
            (0..board.rows()).flat_map(row).for_each(meet);
        }
        BoardRef::Map(map) => {
            for cell in map.cells() {
                let posts = || cell.iter().copied().map(Post::numbered);
                let steps = posts().zip(posts().cycle().skip(1));
                steps.filter_map(|(from, to)| Wall::between(from, to)).for_each(&mut meet);
            }
        }
    }
    walls
}

/// A game with that ID, whose one move makes all the marks.
pub(super) fn write(board: BoardRef, [size, body]: &[String; 2], marks: &Marks, out: &mut String) {
    let moves = numbered(board).into_iter().enumerate().filter_map(|(number, wall)| {
        Some(format!("{number}{}", if marks.get(wall)? == Mark::Wall { 'y' } else { 'n' }))
    });
    let (moves, states) = (String::from_iter(moves), if marks.is_empty() { "1" } else { "2" });
    let records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Loopy"),
        ("PARAMS", size),
        ("CPARAMS", size),
        ("DESC", body),
        ("NSTATES", states),
        ("STATEPOS", states),
        ("MOVE", &moves),
    ];
    for (key, value) in records.into_iter().filter(|(_, value)| !value.is_empty()) {
        writeln!(out, "{key:8}:{}:{value}", value.len()).expect("a String takes all");
    }
}

fn play<'a>(moves: &'a str, walls: &[Wall], marks: &mut Marks) -> Result<(), (Complaint, &'a str)> {
    for step in moves.trim_start_matches('S').split_inclusive(|c: char| !c.is_ascii_digit()) {
        let number = step.trim_end_matches(|c: char| !c.is_ascii_digit());
        let mark = match &step[number.len()..] {
            "y" => Some(Mark::Wall),
            "n" => Some(Mark::Cross),
            "u" => None,
            _ => return Err((Complaint::Expected("a wall's number, and `y`, `n` or `u`"), step)),
        };
        let wall = number.parse().ok().and_then(|number: usize| walls.get(number));
        marks.set(*wall.ok_or((Complaint::WallOffBoard, step))?, mark);
    }
    Ok(())
}
