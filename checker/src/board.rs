//! A board of squares or a map: what touches what.

use crate::map::Map;
use crate::var::Var::{self, *};
use crate::var::{NUMBERED, Place, pairs_with, rectangle};

pub struct Board {
    pub shape: Shape,
    pub clues: Vec<(Place, i32)>,
}

pub enum Shape {
    Squares { rows: i32, cols: i32 },
    Map(Map),
}

impl Board {
    pub fn posts(&self) -> impl Iterator<Item = Place> + use<> {
        match &self.shape {
            &Shape::Squares { rows, cols } => rectangle((0, 0), (rows, cols)),
            Shape::Map(map) => rectangle((NUMBERED, 0), (NUMBERED, map.posts() - 1)),
        }
    }

    pub fn has(&self, var: Var) -> bool {
        let (rows, cols) = match &self.shape {
            &Shape::Squares { rows, cols } => (rows, cols),
            Shape::Map(map) => return map.has(var),
        };
        let ((row, col), height, width) = match var {
            Buried(post) | Visited(post) => (post, 0, 0),
            Inside(cell) => (cell, 1, 1),
            Right(post) => (post, 0, 1),
            Down(post) => (post, 1, 0),
            Wall(..) => return false,
            One => return true,
        };
        (0..=rows - height).contains(&row) && (0..=cols - width).contains(&col)
    }

    /// A post's walls, each with the post at its far end. On squares some may be off the board.
    pub fn ways(&self, (row, col): Place) -> Vec<(Var, Place)> {
        match &self.shape {
            Shape::Map(map) => map.ways(col),
            Shape::Squares { .. } => vec![
                (Right((row, col)), (row, col + 1)),
                (Down((row, col)), (row + 1, col)),
                (Right((row, col - 1)), (row, col - 1)),
                (Down((row - 1, col)), (row - 1, col)),
            ],
        }
    }

    pub fn walls_round(&self, (row, col): Place) -> Vec<Var> {
        match &self.shape {
            Shape::Map(map) => map.walls_round(col),
            Shape::Squares { .. } => {
                vec![
                    Right((row, col)),
                    Down((row, col)),
                    Right((row + 1, col)),
                    Down((row, col + 1)),
                ]
            }
        }
    }

    /// Each wall, with the cells on its two sides.
    pub fn borders(&self) -> Vec<[Var; 3]> {
        match &self.shape {
            Shape::Map(map) => map.borders(),
            Shape::Squares { .. } => {
                self.posts().flat_map(pairs_with).filter(|&[wall, ..]| self.has(wall)).collect()
            }
        }
    }
}
