//! The parts of a board as stamps, in the units of its figure. The top left post is the origin.

use super::digits::{self, digit};
use super::ink::Ink;
use super::page::Stamp;
use super::shape::{Point, Shape, point};
use crate::board::{Cell, Clue, Loop, Post, Wall};

/// The side of a cell.
pub const CELL: f32 = 100.0;
/// Wide enough to hide the posts on its way, which are as wide.
pub const WALL_WIDTH: f32 = 12.0;

pub fn place(post: Post) -> Point {
    point(post.col as f32 * CELL, post.row as f32 * CELL)
}

pub fn centre(cell: Cell) -> Point {
    place(Post::new(cell.row, cell.col)) + point(CELL / 2.0, CELL / 2.0)
}

pub fn middle(wall: Wall) -> Point {
    let half = if wall.is_vertical() { point(0.0, CELL / 2.0) } else { point(CELL / 2.0, 0.0) };
    place(wall.ends()[0]) + half
}

pub fn dots(places: impl IntoIterator<Item = Point>, ink: Ink, width: f32) -> Stamp {
    // A dab of the pen. Some viewers drop a stroke that has no length at all.
    Stamp::stroke(Shape::starting_at(0.0, 0.0).line(0.1, 0.0), ink, width).at(places)
}

/// The walls that run across, and those that run down.
pub fn strokes(walls: &[Wall], ink: Ink, width: f32) -> [Stamp; 2] {
    [(false, CELL / 2.0, 0.0), (true, 0.0, CELL / 2.0)].map(|(vertical, x, y)| {
        let walls = walls.iter().copied().filter(|wall| wall.is_vertical() == vertical);
        Stamp::stroke(Shape::starting_at(-x, -y).line(x, y), ink, width).at(walls.map(middle))
    })
}

/// At so many times the usual size.
pub fn crosses(walls: &[Wall], ink: Ink, scale: f32) -> Stamp {
    let arm = 8.0 * scale;
    let cross = Shape::starting_at(-arm, -arm).line(arm, arm).jump(arm, -arm).line(-arm, arm);
    Stamp::stroke(cross, ink, 5.0 * scale).at(walls.iter().copied().map(middle))
}

/// A stamp for each digit.
pub fn clues(clues: impl Iterator<Item = (Cell, Clue)>) -> Vec<Stamp> {
    let stamp = |clue| Stamp::stroke(digit(clue), Ink::Text, digits::PEN_WIDTH).at([]);
    let mut stamps = Vec::from_iter((0..).map_while(Clue::new).map(stamp));
    clues.for_each(|(cell, clue)| stamps[usize::from(clue.walls())].places.push(centre(cell)));
    stamps
}

/// A loop, by the posts where it changes direction.
pub fn outline(fence: &Loop) -> Shape {
    let posts = fence.posts();
    let from = |start: usize| posts.iter().cycle().skip(start);
    let neighbours = from(posts.len() - 1).zip(from(1));
    let is_turn = |(before, after): (&Post, &Post)| before.row.abs_diff(after.row) == 1;
    let turns = posts.iter().zip(neighbours).filter(move |&(_, pair)| is_turn(pair));
    Shape::polygon(turns.map(|(&post, _)| place(post)))
}
