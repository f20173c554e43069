//! What the page knows of a game that a board's JSON has no place for.

use serde::Deserialize;
use zombie_fences::{Cell, Mark, Post, Shade, Stroke, Wall};

type Pair = (usize, usize);

/// `true` is a wall or the inside, and `false` a cross or the outside.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct History {
    shades: Vec<(Pair, bool)>,
    undo: Vec<Move>,
}

/// What some places held before a move.
#[derive(Deserialize)]
struct Move {
    walls: Vec<([Pair; 2], Option<bool>)>,
    cells: Vec<(Pair, Option<bool>)>,
}

impl History {
    pub fn shades(&self) -> Vec<(Cell, Shade)> {
        self.shades.iter().map(|&(place, is_inside)| (cell(place), shade(is_inside))).collect()
    }

    pub fn undo(&self) -> Result<Vec<Vec<Stroke>>, &'static str> {
        self.undo.iter().map(Move::strokes).collect::<Option<_>>().ok_or("a wall has a gap")
    }
}

impl Move {
    fn strokes(&self) -> Option<Vec<Stroke>> {
        let marks = self.walls.iter().map(|&(ends, is_wall)| {
            let [from, to] = ends.map(|(row, col)| Post::new(row, col));
            let mark = is_wall.map(|is_wall| if is_wall { Mark::Wall } else { Mark::Cross });
            Some(Stroke::Mark(Wall::between(from, to)?, mark))
        });
        let shades = self.cells.iter().map(|&(at, ink)| Stroke::Shade(cell(at), ink.map(shade)));
        marks.chain(shades.map(Some)).collect()
    }
}

fn cell((row, col): Pair) -> Cell {
    Cell::new(row, col)
}

fn shade(is_inside: bool) -> Shade {
    if is_inside { Shade::Inside } else { Shade::Outside }
}
