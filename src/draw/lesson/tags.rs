//! The tags by which words point at a picture: the numbers of links, and on a map the letters of places.
//!
//! They keep off the clues and the crosses. A number stands on a post, beside a clue, or near the end of
//! a wall. A letter stands on its post, and then the number beside it; or in its cell, opposite the
//! number if there is a clue.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use crate::board::{Cell, Post};
use crate::deduce::{Label, Place};
use crate::draw::chart::Chart;
use crate::draw::ink::Ink;
use crate::draw::page::{Page, Stamp};
use crate::draw::scene::Scene;
use crate::draw::shape::{Point, Shape};
use crate::draw::style::{Align, Style};
use crate::draw::wrap::printable;

/// The height of a tag, in the figure's units.
pub const HEIGHT: f32 = 37.0;
/// From a clue to a tag beside it.
const BESIDE_CLUE: f32 = 43.0;
/// More than any label of ours has.
const MOST_LETTERS: usize = 4;

/// A number is white on black, and a letter black on white.
pub struct Tag {
    text: String,
    middle: Point,
    is_letter: bool,
}

pub fn of(chart: Chart, scene: &Scene) -> Vec<Tag> {
    let letters =
        BTreeMap::from_iter(scene.labels.iter().map(|Label { text, place }| (*place, text)));
    let mut numbers: BTreeMap<_, (Vec<String>, Point)> = BTreeMap::new();
    for (number, link) in (1_usize..).zip(scene.links) {
        let at = chart.own(&link.at);
        let cells = at.cells.iter().map(|&cell| beside_clue(chart, cell, -1.0));
        let posts = at.posts.iter().map(|&post| match letters.contains_key(&Place::Post(post)) {
            true => beside_post(chart, post),
            false => chart.place(post),
        });
        let walls = at.walls.iter().map(|&wall| {
            let [from, to] = chart.ends(wall);
            let is_lettered = letters.contains_key(&Place::Post(wall.ends()[1]));
            let way = (to - from).unit();
            match is_lettered {
                true => chart.middle(wall) + way.turned() * (0.75 * HEIGHT),
                false => from.towards(to, 0.8),
            }
        });
        for middle in cells.chain(posts).chain(walls) {
            let key = (middle.y as i32, middle.x as i32);
            numbers.entry(key).or_insert((Vec::new(), middle)).0.push(number.to_string());
        }
    }
    let numbers = numbers.into_values().map(|(numbers, middle)| Tag {
        text: numbers.join(","),
        middle,
        is_letter: false,
    });
    let letters = letters.into_iter().filter_map(|(place, text)| {
        let middle = match place {
            Place::Post(post) if chart.board.has_post(post) => chart.place(post),
            Place::Cell(cell) if chart.board.has_cell(cell) => match chart.clue(cell) {
                Some(_) => beside_clue(chart, cell, 1.0),
                None => chart.room(cell).centre,
            },
            _ => return None,
        };
        let text = printable(text).chars().take(MOST_LETTERS).collect();
        Some(Tag { text, middle, is_letter: true })
    });
    numbers.chain(letters).collect()
}

/// Towards the corner that lies most to the bottom right, or with a `sign` of -1 to the top left.
fn beside_clue(chart: Chart, cell: Cell, sign: f32) -> Point {
    let centre = chart.room(cell).centre;
    let ways = chart.polygon(cell).0.into_iter().map(|corner| (corner - centre).unit());
    let merit = |way: &Point| sign * (1.1 * way.x + way.y);
    centre + ways.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_default() * BESIDE_CLUE
}

/// In the widest angle between its walls.
fn beside_post(chart: Chart, post: Post) -> Point {
    let at = chart.place(post);
    let angles = Vec::from_iter(chart.ways(post).map(|(_, next)| (chart.place(next) - at).angle()));
    let pairs = angles.iter().zip(angles.iter().cycle().skip(1));
    let gaps = pairs.map(|(from, to)| ((to - from).rem_euclid(TAU), from));
    let widest = gaps.max_by(|a, b| a.0.total_cmp(&b.0));
    at + Point::heading(widest.map_or(0.0, |(gap, from)| from + gap / 2.0)) * (0.92 * HEIGHT)
}

impl Tag {
    pub fn stamps(&self) -> impl Iterator<Item = Stamp> {
        let each = if self.is_letter { 9.0 } else { 7.5 };
        let reach = (each * self.text.chars().count() as f32 - 12.0).max(0.05);
        let pill = |ink, height| {
            let line = Shape::starting_at(-reach, 0.0).line(reach, 0.0);
            Stamp::stroke(line, ink, height).at([self.middle])
        };
        let face = self.is_letter.then(|| pill(Ink::Paper, HEIGHT - 5.0));
        [pill(Ink::Text, HEIGHT)].into_iter().chain(face)
    }

    /// Writes its text, for a figure at this place and scale.
    pub fn write(self, page: &mut Page, origin: Point, scale: f32) {
        let ink = if self.is_letter { Ink::Text } else { Ink::Paper };
        let style = Style { ink, ..Style::bold(26.0 * scale) }.aligned(Align::Centre);
        page.label(origin + self.middle * scale, self.text, style);
    }
}
