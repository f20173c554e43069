//! The board of a slide, drawn with a pen: from the bottom, shades, glows, posts, marks, clues and
//! tags.
//!
//! What stands out does so by its shape too, so that it shows in black and white: a cause has a glow,
//! an effect is heavier, and an effect that would only follow is dotted.

use std::collections::BTreeSet;

use super::slide::{Slide, Subject};
use super::tags::{self, Tag};
use crate::board::{Mark, Wall};
use crate::deduce::Places;
use crate::draw::chart::{CELL, Chart, Window};
use crate::draw::frame::{self, Frame};
use crate::draw::ink::Ink;
use crate::draw::page::{Figure, Page, Stamp};
use crate::draw::polygon::Polygon;
use crate::draw::scene::Scene;
use crate::draw::shape::{Point, Shape, Size, point};
use crate::draw::stamps::{self, GUIDE_WIDTH, WALL_WIDTH};
use crate::draw::style::{Align, Style};

/// The room round the posts, in cells; and at the top and left, if rows and columns are numbered there.
const MARGIN: f32 = 0.55;
const RULERS_MARGIN: f32 = 0.85;
/// How much is drawn of a wall that leaves the window.
const STUB: f32 = 30.0;

pub struct Stage {
    window: Window,
    has_rulers: bool,
    stamps: Vec<Stamp>,
    tags: Vec<Tag>,
}

impl Stage {
    pub fn new(slide: Slide, scene: &Scene) -> Stage {
        let (chart, labelled) = (slide.chart, scene.labelled());
        let window = frame::around(chart, scene.places().chain([&labelled]), slide.margin());
        let view = View { slide, scene, window: window.unwrap_or(chart.whole()) };
        let window = view.window;

        let mut stamps = Vec::from_iter(view.tints());
        stamps.extend(stamps::gaps(chart, window));
        let mut causes = chart.own(&scene.causes);
        causes.cells.retain(|cell| !scene.shades.lists().iter().any(|cells| cells.contains(cell)));
        stamps.extend(view.glow(&causes, Ink::Cause));
        stamps.extend(view.glow(&chart.own(&scene.faults), Ink::Fault));
        stamps.extend(view.guides());
        let posts = chart.posts(window).map(|post| chart.place(post));
        stamps.push(stamps::dots(posts, Ink::Post, WALL_WIDTH));
        stamps.extend(view.marks());
        stamps.extend(stamps::clues(chart, window));
        let tags = tags::of(chart, scene);
        stamps.extend(tags.iter().flat_map(Tag::stamps));
        stamps.retain(|stamp| !stamp.places.is_empty());
        Stage { window, has_rulers: chart.map().is_none(), stamps, tags }
    }

    /// Leaves out the numbers of the rows and columns.
    pub fn without_rulers(self) -> Stage {
        Stage { has_rulers: false, ..self }
    }

    fn first_margin(&self) -> f32 {
        if self.has_rulers { RULERS_MARGIN } else { MARGIN }
    }

    /// Its size, with squares of this side.
    pub fn size(&self, cell: f32) -> Size {
        let Point { x, y } = self.window.far - self.window.near;
        let span = |length: f32| (length / CELL + self.first_margin() + MARGIN) * cell;
        Size { width: span(x), height: span(y) }
    }

    /// Draws it with its top left at `corner`.
    pub fn draw(self, page: &mut Page, corner: Point, cell: f32) {
        page.panel(corner, self.size(cell), 0.3 * cell);
        let near = corner + point(cell, cell) * self.first_margin();
        let (origin, scale) = (near - self.window.near * (cell / CELL), cell / CELL);
        if self.has_rulers {
            write_rulers(page, self.window.into(), near, cell);
        }
        page.figures.push(Figure { origin, scale, stamps: self.stamps });
        self.tags.into_iter().for_each(|tag| tag.write(page, origin, scale));
    }
}

/// The frame's first post is at `near`.
fn write_rulers(page: &mut Page, Frame { first, last }: Frame, near: Point, cell: f32) {
    let along = |index: usize| index as f32 + 0.5;
    let cols = (first.col..last.col).map(|col| (col, point(along(col - first.col), -0.52)));
    let rows = (first.row..last.row).map(|row| (row, point(-0.54, along(row - first.row))));
    for (index, at) in cols.chain(rows) {
        let style = Style::faint(0.3 * cell).aligned(Align::Centre);
        page.label(near + at * cell, (index + 1).to_string(), style);
    }
}

/// A cell with these corners in one of the [tints](crate::draw::scene::TINTS).
pub fn swatch(tint: usize, corners: Vec<Point>) -> Stamp {
    let stripes = |cell, slope| Shape::lines(Polygon(cell).stripes(slope, 22.0, 6.0));
    match tint {
        0 => Stamp::fill(Shape::polygon(corners), Ink::Inside),
        1 => Stamp::fill(Shape::polygon(corners), Ink::Outside),
        2 => Stamp::stroke(stripes(corners, 1.0), Ink::ThisSide, 6.0),
        _ => Stamp::stroke(stripes(corners, -1.0), Ink::ThatSide, 6.0),
    }
}

/// What a window shows of a slide.
#[derive(Clone, Copy)]
struct View<'a> {
    slide: Slide<'a>,
    scene: &'a Scene<'a>,
    window: Window,
}

impl View<'_> {
    fn mark(self, wall: Wall) -> Option<Mark> {
        self.scene.marks.get(wall).or(self.slide.marks.get(wall))
    }

    fn tints(self) -> impl Iterator<Item = Stamp> {
        let View { slide: Slide { chart, subject, .. }, window, .. } = self;
        let inside = match subject {
            Subject::Solution(fence) => stamps::outline(chart, fence),
            _ => None,
        };
        let shades = self.scene.shades.lists().into_iter().enumerate();
        let shades = shades.flat_map(move |(tint, cells)| {
            let cells = cells.iter().filter(|&&cell| chart.board.has_cell(cell));
            let cells = cells.map(|&cell| (chart.room(cell).centre, chart.polygon(cell)));
            let shown = cells.filter(|(centre, _)| window.has(*centre));
            let shown =
                shown.map(|(centre, cell)| (centre, cell.within(window.near, window.far).0));
            stamps::by_shape(shown, |corners| swatch(tint, corners))
        });
        inside.map(|outline| Stamp::fill(outline, Ink::Inside)).into_iter().chain(shades)
    }

    fn glow(self, places: &Places, ink: Ink) -> impl Iterator<Item = Stamp> {
        let chart = self.slide.chart;
        let is_cross = |&wall: &Wall| self.mark(wall) == Some(Mark::Cross);
        let (crosses, walls): (Vec<_>, Vec<_>) = places.walls.iter().copied().partition(is_cross);
        let posts = places.posts.iter().map(|&post| chart.place(post));
        let dots = [
            stamps::dots(places.cells.iter().map(|&cell| chart.room(cell).centre), ink, 72.0),
            stamps::dots(posts, ink, tags::HEIGHT + 17.0),
            stamps::dots(crosses.into_iter().map(|wall| chart.middle(wall)), ink, 40.0),
        ];
        dots.into_iter().chain(stamps::strokes(chart, &walls, ink, 30.0))
    }

    /// The walls in the window, and those that leave it with the ends of their stubs.
    fn walls(self) -> (Vec<Wall>, Vec<(Wall, [Point; 2])>) {
        let (chart, mut within, mut leaving) = (self.slide.chart, Vec::new(), Vec::new());
        for post in chart.posts(self.window) {
            for (wall, next) in chart.ways(post) {
                let [from, to] = [post, next].map(|post| chart.place(post));
                if !self.window.has(to) {
                    let end = from.towards(to, (STUB / (to - from).length()).min(0.6));
                    leaving.push((wall, [from, end]));
                } else if next > post {
                    within.push(wall);
                }
            }
        }
        (within, leaving)
    }

    /// Fine lines that tell a cut from the edge of the board. A map has one along every wall, and
    /// squares have them only where a window meets that edge.
    fn guides(self) -> Vec<Stamp> {
        let (chart, Window { near, far }) = (self.slide.chart, self.window);
        if chart.map().is_some() {
            let (within, leaving) = self.walls();
            let lines = within.into_iter().map(|wall| chart.ends(wall));
            let lines = lines.chain(leaving.into_iter().map(|(_, stub)| stub));
            return stamps::lines(lines, Ink::Guide, GUIDE_WIDTH);
        }
        let whole = chart.whole();
        let sides = [
            (near.y == whole.near.y, [near, point(far.x, near.y)]),
            (near.x == whole.near.x, [near, point(near.x, far.y)]),
            (far.y == whole.far.y, [point(near.x, far.y), far]),
            (far.x == whole.far.x, [point(far.x, near.y), far]),
        ];
        let rim = sides.into_iter().filter(|&(is_rim, _)| is_rim && self.window != whole);
        stamps::lines(rim.map(|(_, side)| side), Ink::PanelEdge, 5.0)
    }

    fn marks(self) -> Vec<Stamp> {
        let (View { slide, scene, .. }, chart) = (self, self.slide.chart);
        let effects = BTreeSet::from_iter(scene.effects.walls.iter().copied());
        let (within, leaving) = self.walls();
        // Old walls and crosses, then new.
        let mut lists: [Vec<Wall>; 4] = Default::default();
        for (wall, mark) in within.into_iter().filter_map(|wall| Some((wall, self.mark(wall)?))) {
            lists[2 * usize::from(effects.contains(&wall)) + mark as usize].push(wall);
        }
        let [walls, crosses, new_walls, new_crosses] = lists;
        let stubs = leaving.into_iter().filter(|&(wall, _)| self.mark(wall) == Some(Mark::Wall));
        let mut stamps = stamps::lines(stubs.map(|(_, stub)| stub), Ink::Wall, WALL_WIDTH);
        stamps.extend(stamps::strokes(chart, &walls, Ink::Wall, WALL_WIDTH));
        if !matches!(slide.subject, Subject::Solution(_)) {
            stamps.push(stamps::crosses(chart, &crosses, Ink::Faint, 1.0));
        }
        if scene.is_supposed {
            let dots = new_walls.iter().flat_map(|&wall| dotted(chart, wall));
            stamps.push(stamps::dots(dots, Ink::Effect, 17.0));
        } else {
            stamps.extend(stamps::strokes(chart, &new_walls, Ink::Effect, 19.0));
        }
        stamps.push(stamps::crosses(chart, &new_crosses, Ink::Effect, 1.6));
        stamps
    }
}

fn dotted(chart: Chart, wall: Wall) -> impl Iterator<Item = Point> {
    let [from, to] = chart.ends(wall);
    let gaps = (4.0 * (to - from).length() / CELL).round().max(2.0);
    (0..=gaps as usize).map(move |dot| from.towards(to, dot as f32 / gaps))
}
