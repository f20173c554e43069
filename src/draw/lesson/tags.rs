//! The tags by which words point at a picture: the numbers of links, and on a map the letters of places.
//!
//! They keep off the clues, the crosses and each other. A letter stands on its post, or in its cell. A
//! number stands on a post, beside a clue, or near the end of a wall; if that is taken, it goes to the
//! next best spot that is free.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::iter;

use crate::board::{Cell, Mark, Post, Wall};
use crate::deduce::{Place, Places};
use crate::draw::chart::Chart;
use crate::draw::ink::Ink;
use crate::draw::page::{Page, Stamp};
use crate::draw::polygon::Room;
use crate::draw::scene::Scene;
use crate::draw::shape::{Point, Shape};
use crate::draw::style::{Align, Style};
use crate::draw::wrap::printable;

/// The height of a tag, in the figure's units.
pub const HEIGHT: f32 = 37.0;
/// From a clue to a tag beside it, in a small cell and in a large one.
const BESIDE_CLUE: [f32; 2] = [43.0, 47.0];
/// More than any label of ours has.
const MOST_LETTERS: usize = 4;

/// A number is white on black, and a letter black on white.
pub struct Tag {
    text: String,
    middle: Point,
    is_letter: bool,
}

pub fn of(chart: Chart, scene: &Scene) -> Vec<Tag> {
    let crosses = scene
        .marks
        .iter()
        .filter(|&(wall, mark)| mark == Mark::Cross && chart.board.has_wall(wall));
    let taken = crosses.map(|(wall, _)| chart.middle(wall)).collect();
    let mut board = Pinboard { chart, taken, tags: Vec::new() };

    // Posts first, as their letters have no choice.
    let letters = BTreeMap::from_iter(scene.labels.iter().map(|it| (it.place, &it.text)));
    for (place, text) in letters.into_iter().rev() {
        let spots = match place {
            Place::Post(post) if chart.board.has_post(post) => vec![chart.place(post)],
            Place::Cell(cell) if chart.board.has_cell(cell) => match chart.board.clue(cell) {
                Some(_) => board.round_clue(cell, 1.0),
                None => vec![chart.room(cell).centre],
            },
            _ => continue,
        };
        board.pin(printable(text).chars().take(MOST_LETTERS).collect(), true, spots);
    }

    // The links at one place share a tag.
    let mut numbers: BTreeMap<Anchor, Vec<String>> = BTreeMap::new();
    for (number, link) in (1_usize..).zip(scene.links) {
        let Places { cells, posts, walls } = chart.own(&link.at);
        let anchors =
            cells.into_iter().map(Anchor::Cell).chain(posts.into_iter().map(Anchor::Post));
        for anchor in anchors.chain(walls.into_iter().map(Anchor::Wall)) {
            numbers.entry(anchor).or_default().push(number.to_string());
        }
    }
    for (anchor, numbers) in numbers {
        let spots = match anchor {
            Anchor::Post(post) => board.round_post(post),
            Anchor::Wall(wall) => board.along(wall),
            Anchor::Cell(cell) => board.round_clue(cell, -1.0),
        };
        board.pin(numbers.join(","), false, spots);
    }
    board.tags
}

/// Those with the least choice come first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Anchor {
    Post(Post),
    Wall(Wall),
    Cell(Cell),
}

struct Pinboard<'a> {
    chart: Chart<'a>,
    /// The middles of the tags, and of what they must not hide.
    taken: Vec<Point>,
    tags: Vec<Tag>,
}

impl Pinboard<'_> {
    /// Puts a tag on the first spot that is free, or else on the least crowded.
    fn pin(&mut self, text: String, is_letter: bool, spots: Vec<Point>) {
        let room =
            |spot: Point| self.taken.iter().map(|&it| (it - spot).length()).fold(HEIGHT, f32::min);
        let better = |best, spot| if room(spot) > room(best) { spot } else { best };
        let middle = match spots[..] {
            [only] => only,
            _ => spots.into_iter().reduce(better).expect("a place has a spot"),
        };
        self.taken.push(middle);
        self.tags.push(Tag { text, middle, is_letter });
    }

    /// Towards its corners and then its sides: from the bottom right, or with a `sign` of -1 from the
    /// top left.
    fn round_clue(&self, cell: Cell, sign: f32) -> Vec<Point> {
        let (Room { centre, radius }, polygon) = (self.chart.room(cell), self.chart.polygon(cell));
        let way = |to: Point| (to - centre).unit();
        let mut ways = Vec::from_iter(polygon.0.iter().copied().map(way));
        let merit = |way: &Point| sign * (1.1 * way.x + way.y);
        ways.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        if self.chart.map().is_some() {
            ways.extend(polygon.sides().map(|(a, b)| way(a.towards(b, 0.5))));
        }
        let reach = (0.86 * radius).clamp(BESIDE_CLUE[0], BESIDE_CLUE[1]);
        ways.into_iter().map(|way| centre + way * reach).collect()
    }

    /// On it, and then between its walls, in the widest angle first.
    fn round_post(&self, post: Post) -> Vec<Point> {
        let (chart, at) = (self.chart, self.chart.place(post));
        let angles =
            Vec::from_iter(chart.ways(post).map(|(_, next)| (chart.place(next) - at).angle()));
        let pairs = angles.iter().zip(angles.iter().cycle().skip(1));
        let mut gaps = Vec::from_iter(pairs.map(|(from, to)| ((to - from).rem_euclid(TAU), from)));
        gaps.sort_by(|a, b| b.0.total_cmp(&a.0));
        let ways = gaps.into_iter().map(|(gap, from)| Point::heading(from + gap / 2.0));
        iter::once(at).chain(ways.map(|way| at + way * (HEIGHT + 0.5))).collect()
    }

    /// Near either end, and then beside its middle.
    fn along(&self, wall: Wall) -> Vec<Point> {
        let ([from, to], middle) = (self.chart.ends(wall), self.chart.middle(wall));
        let aside = (to - from).unit().turned() * (0.85 * HEIGHT);
        let ends = [from.towards(to, 0.8), from.towards(to, 0.2)];
        // Squares have no room beside a wall.
        let sides = self.chart.map().map(|_| [middle + aside, middle - aside]);
        ends.into_iter().chain(sides.into_iter().flatten()).collect()
    }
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
