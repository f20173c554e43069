//! The parts of a board as stamps, in the units of its figure.

use std::collections::BTreeMap;

use super::chart::{CLUE_ROOM, Chart, Window};
use super::digits;
use super::ink::Ink;
use super::page::Stamp;
use super::polygon::Room;
use super::shape::{Point, Shape};
use crate::board::{Loop, Wall};

/// Wide enough to hide the posts on its way, which are as wide.
pub const WALL_WIDTH: f32 = 12.0;
/// Of the lines that show the cells of a map, as its posts alone would not.
pub const GUIDE_WIDTH: f32 = 4.0;

pub fn dots(places: impl IntoIterator<Item = Point>, ink: Ink, width: f32) -> Stamp {
    // A dab of the pen. Some viewers drop a stroke that has no length at all.
    Stamp::stroke(Shape::starting_at(0.0, 0.0).line(0.1, 0.0), ink, width).at(places)
}

/// A stamp for each shape among some that have a middle and corners. A tiling has only a few.
pub fn by_shape<Corners: IntoIterator<Item = Point>>(
    shapes: impl IntoIterator<Item = (Point, Corners)>,
    stamp: impl Fn(Vec<Point>) -> Stamp,
) -> Vec<Stamp> {
    let mut stamps = BTreeMap::new();
    for (middle, corners) in shapes {
        let corners = Vec::from_iter(corners.into_iter().map(|corner| corner - middle));
        let key = Vec::from_iter(corners.iter().map(|it| [it.x, it.y].map(|it| it.round() as i32)));
        stamps.entry(key).or_insert_with(|| stamp(corners).at([])).places.push(middle);
    }
    stamps.into_values().collect()
}

pub fn lines(lines: impl IntoIterator<Item = [Point; 2]>, ink: Ink, width: f32) -> Vec<Stamp> {
    let lines = lines.into_iter().map(|[from, to]| (from.towards(to, 0.5), [from, to]));
    by_shape(lines, |ends| Stamp::stroke(Shape::lines([(ends[0], ends[1])]), ink, width))
}

pub fn strokes(chart: Chart, walls: &[Wall], ink: Ink, width: f32) -> Vec<Stamp> {
    lines(walls.iter().map(|&wall| chart.ends(wall)), ink, width)
}

/// At so many times the usual size.
pub fn crosses(chart: Chart, walls: &[Wall], ink: Ink, scale: f32) -> Stamp {
    let arm = 8.0 * scale;
    let cross = Shape::starting_at(-arm, -arm).line(arm, arm).jump(arm, -arm).line(-arm, arm);
    Stamp::stroke(cross, ink, 5.0 * scale).at(walls.iter().map(|&wall| chart.middle(wall)))
}

/// A stamp for each number, and for each size that it must shrink to.
pub fn clues(chart: Chart, window: Window) -> impl Iterator<Item = Stamp> {
    const SIZES: f32 = 8.0;
    let mut places: BTreeMap<_, Vec<Point>> = BTreeMap::new();
    for (Room { centre, radius }, clue) in chart.clues(window) {
        let share = radius / (CLUE_ROOM * digits::breadth(clue));
        let size = (SIZES * share).round().clamp(1.0, SIZES) as u8;
        places.entry((clue, size)).or_default().push(centre);
    }
    places.into_iter().map(|((clue, size), places)| {
        let scale = f32::from(size) / SIZES;
        let shape = digits::number(clue).moved(|at| at * scale);
        Stamp::stroke(shape, Ink::Text, scale * digits::PEN_WIDTH).at(places)
    })
}

/// A loop, by the posts where it changes direction. `None` if it is of another board.
pub fn outline(chart: Chart, fence: &Loop) -> Option<Shape> {
    fence.posts().iter().all(|&post| chart.board.has_post(post)).then_some(())?;
    let posts = Vec::from_iter(fence.posts().iter().map(|&post| chart.place(post)));
    let from = |start: usize| posts.iter().copied().cycle().skip(start);
    let threes = posts.iter().zip(from(posts.len() - 1).zip(from(1)));
    let turns = threes.filter(|&(&at, (before, after))| (at - before).cross(after - at) != 0.0);
    Some(Shape::polygon(turns.map(|(&at, _)| at)))
}

/// The gaps that lie in a window, tinted so that none is taken for a blank cell.
pub fn gaps(chart: Chart, window: Window) -> Vec<Stamp> {
    let shown = chart.gaps().filter(|gap| gap.0.iter().any(|&corner| window.has(corner)));
    by_shape(shown.map(|gap| (gap.0[0], gap.within(window.near, window.far).0)), |corners| {
        Stamp::fill(Shape::polygon(corners), Ink::Gap)
    })
}
