//! What the page knows of a game that a board's JSON has no place for.

use serde::Deserialize;
use zombie_fences::{Cell, Mark, Post, Shade, Stroke, Wall};

/// A row and a column, or on a map one number.
pub type Place = Vec<usize>;

const NO_PLACE: &str = "a move has a place that no board has";

/// `true` is a wall or the inside, and `false` a cross or the outside.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct History {
    shades: Vec<(Place, bool)>,
    undo: Vec<Move>,
}

/// What some places held before a move.
#[derive(Deserialize)]
struct Move {
    walls: Vec<([Place; 2], Option<bool>)>,
    cells: Vec<(Place, Option<bool>)>,
}

impl History {
    pub fn shades(&self) -> Result<Vec<(Cell, Shade)>, &'static str> {
        let shades = self.shades.iter().map(|(at, is_inside)| Some((cell(at)?, shade(*is_inside))));
        shades.collect::<Option<_>>().ok_or(NO_PLACE)
    }

    pub fn undo(&self) -> Result<Vec<Vec<Stroke>>, &'static str> {
        self.undo.iter().map(Move::strokes).collect::<Option<_>>().ok_or(NO_PLACE)
    }
}

impl Move {
    fn strokes(&self) -> Option<Vec<Stroke>> {
        let marks = self.walls.iter().map(|([from, to], is_wall)| {
            let mark = is_wall.map(|is_wall| if is_wall { Mark::Wall } else { Mark::Cross });
            Some(Stroke::Mark(Wall::between(post(from)?, post(to)?)?, mark))
        });
        let shades =
            self.cells.iter().map(|(at, ink)| Some(Stroke::Shade(cell(at)?, ink.map(shade))));
        marks.chain(shades).collect()
    }
}

pub fn cell(place: &Place) -> Option<Cell> {
    named(place, Cell::new, Cell::numbered)
}

fn post(place: &Place) -> Option<Post> {
    named(place, Post::new, Post::numbered)
}

fn named<T>(place: &Place, at: fn(usize, usize) -> T, numbered: fn(usize) -> T) -> Option<T> {
    match place[..] {
        [row, col] => Some(at(row, col)),
        [number] => Some(numbered(number)),
        _ => None,
    }
}

fn shade(is_inside: bool) -> Shade {
    if is_inside { Shade::Inside } else { Shade::Outside }
}
