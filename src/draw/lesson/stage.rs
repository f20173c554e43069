//! The board of a slide, drawn with a pen: from the bottom, shades, glows, posts, marks, clues and
//! the numbers of the links.
//!
//! What stands out does so by its shape too, so that it shows in black and white: a cause has a glow,
//! an effect is heavier, and an effect that would only follow is dotted.

use std::collections::{BTreeMap, BTreeSet};

use super::slide::{Slide, Subject};
use crate::board::{Cell, Mark, Post, Wall};
use crate::deduce::Places;
use crate::draw::frame::Frame;
use crate::draw::ink::Ink;
use crate::draw::page::{Figure, Page, Stamp};
use crate::draw::scene::Scene;
use crate::draw::shape::{Point, Shape, Size, point};
use crate::draw::stamps::{self, CELL, WALL_WIDTH, centre, middle, place};
use crate::draw::style::{Align, Style};

/// The room round the posts, in cells: at the top and left, where rows and columns are numbered;
/// and at the bottom and right.
const MARGINS: [f32; 2] = [0.85, 0.5];
/// The height of a link's number with its badge, in the figure's units.
const BADGE: f32 = 37.0;

pub struct Stage {
    frame: Frame,
    has_rulers: bool,
    stamps: Vec<Stamp>,
    /// The numbers of the links, and their middles.
    numbers: Vec<(String, Point)>,
}

impl Stage {
    pub fn new(slide: Slide, scene: &Scene) -> Stage {
        let Slide { board, subject, .. } = slide;
        let whole = Frame::whole(board);
        let frame = Frame::around(board, scene.places(), slide.margin()).unwrap_or(whole);
        let mut stamps = Vec::new();
        if let Subject::Solution(fence) = subject {
            stamps.push(Stamp::fill(stamps::outline(fence), Ink::Inside));
        }
        for (tint, cells) in scene.shades.lists().into_iter().enumerate() {
            let cells = cells.iter().filter(|&&cell| frame.has_cell(cell));
            stamps.push(swatch(tint).at(cells.map(|&cell| centre(cell))));
        }
        let on_board = |places: &Places| Places {
            cells: places.cells.iter().copied().filter(|&it| board.has_cell(it)).collect(),
            posts: places.posts.iter().copied().filter(|&it| board.has_post(it)).collect(),
            walls: places.walls.iter().copied().filter(|&it| board.has_wall(it)).collect(),
        };
        let mut causes = on_board(&scene.causes);
        causes.cells.retain(|cell| !scene.shades.lists().iter().any(|cells| cells.contains(cell)));
        stamps.extend(glow(slide, scene, &causes, Ink::Cause));
        stamps.extend(glow(slide, scene, &on_board(&scene.faults), Ink::Fault));
        if frame != whole {
            stamps.push(rim(frame, whole));
        }
        stamps.push(stamps::dots(frame.posts().map(place), Ink::Post, WALL_WIDTH));
        stamps.extend(marks(slide, scene, frame));
        let cells = frame.posts().map(|post| Cell::new(post.row, post.col));
        let clues =
            cells.filter(|&it| frame.has_cell(it)).filter_map(|it| Some((it, board.clue(it)?)));
        stamps.extend(stamps::clues(clues));
        let numbers = numbers(scene.links.iter().map(|link| on_board(&link.at)));
        stamps.extend(numbers.iter().map(|(text, middle)| badge(text).at([*middle])));
        stamps.retain(|stamp| !stamp.places.is_empty());
        Stage { frame, has_rulers: true, stamps, numbers }
    }

    /// Leaves out the numbers of the rows and columns.
    pub fn without_rulers(self) -> Stage {
        Stage { has_rulers: false, ..self }
    }

    fn first_margin(&self) -> f32 {
        MARGINS[usize::from(!self.has_rulers)]
    }

    /// Its size, with cells of this side.
    pub fn size(&self, cell: f32) -> Size {
        let Frame { first, last } = self.frame;
        let span = |cells: usize| (cells as f32 + self.first_margin() + MARGINS[1]) * cell;
        Size { width: span(last.col - first.col), height: span(last.row - first.row) }
    }

    /// Draws it with its top left at `corner`.
    pub fn draw(self, page: &mut Page, corner: Point, cell: f32) {
        page.panel(corner, self.size(cell), 0.3 * cell);
        let (Frame { first, last }, scale) = (self.frame, cell / CELL);
        let inset = |index: usize| (self.first_margin() - index as f32) * cell;
        let origin = corner + point(inset(first.col), inset(first.row));
        page.figures.push(Figure { origin, scale, stamps: self.stamps });

        let on_page = |at: Point| origin + point(at.x * scale, at.y * scale);
        let small = Style::faint(0.3 * cell).aligned(Align::Centre);
        for col in (first.col..last.col).filter(|_| self.has_rulers) {
            let at = centre(Cell::new(first.row, col)) + point(0.0, -1.02 * CELL);
            page.label(on_page(at), (col + 1).to_string(), small);
        }
        for row in (first.row..last.row).filter(|_| self.has_rulers) {
            let at = centre(Cell::new(row, first.col)) + point(-1.04 * CELL, 0.0);
            page.label(on_page(at), (row + 1).to_string(), small);
        }
        for (text, middle) in self.numbers {
            page.label(
                on_page(middle),
                text,
                Style { ink: Ink::Paper, bold: true, size: 0.26 * cell, ..small },
            );
        }
    }
}

/// A cell in one of the [tints](crate::draw::scene::TINTS), centred on the origin.
pub fn swatch(tint: usize) -> Stamp {
    const HALF: f32 = CELL / 2.0;
    let stripes = |slope: f32| {
        let stripe = |shape: Shape, shift: f32| {
            let reach = HALF - 6.0 - shift.abs();
            let (x, y) = (shift, shift * slope);
            shape.jump(x - reach, y + slope * reach).line(x + reach, y - slope * reach)
        };
        [-33.0, -22.0, -11.0, 0.0, 11.0, 22.0, 33.0].into_iter().fold(Shape::default(), stripe)
    };
    let square = [(-HALF, -HALF), (HALF, -HALF), (HALF, HALF), (-HALF, HALF)];
    let square = Shape::polygon(square.map(|(x, y)| point(x, y)));
    match tint {
        0 => Stamp::fill(square, Ink::Inside),
        1 => Stamp::fill(square, Ink::Outside),
        2 => Stamp::stroke(stripes(1.0), Ink::ThisSide, 6.0),
        _ => Stamp::stroke(stripes(-1.0), Ink::ThatSide, 6.0),
    }
}

fn mark_on(slide: Slide, scene: &Scene, wall: Wall) -> Option<Mark> {
    scene.marks.get(wall).or(slide.marks.get(wall))
}

fn glow(slide: Slide, scene: &Scene, places: &Places, ink: Ink) -> impl Iterator<Item = Stamp> {
    let is_cross = |&wall: &Wall| mark_on(slide, scene, wall) == Some(Mark::Cross);
    let (crosses, walls): (Vec<Wall>, Vec<Wall>) = places.walls.iter().copied().partition(is_cross);
    let dots = [
        stamps::dots(places.cells.iter().map(|&cell| centre(cell)), ink, 72.0),
        stamps::dots(places.posts.iter().map(|&post| place(post)), ink, BADGE + 17.0),
        stamps::dots(crosses.into_iter().map(middle), ink, 40.0),
    ];
    dots.into_iter().chain(stamps::strokes(&walls, ink, 30.0))
}

/// A fine line where the frame meets the edge of the board, so that a cut is not taken for that.
fn rim(Frame { first, last }: Frame, whole: Frame) -> Stamp {
    let (near, far) = (place(first), place(last));
    let sides = [
        (first.row == 0, near, point(far.x, near.y)),
        (first.col == 0, near, point(near.x, far.y)),
        (last.row == whole.last.row, point(near.x, far.y), far),
        (last.col == whole.last.col, point(far.x, near.y), far),
    ];
    let sides = sides.into_iter().filter(|&(is_rim, ..)| is_rim);
    let lines = sides.fold(Shape::default(), |it, (_, a, b)| it.jump(a.x, a.y).line(b.x, b.y));
    let places = (!lines.0.is_empty()).then_some(Point::default());
    Stamp::stroke(lines, Ink::PanelEdge, 5.0).at(places)
}

/// The marks in the frame, with a stub of each wall that leaves it.
fn marks(slide: Slide, scene: &Scene, frame: Frame) -> Vec<Stamp> {
    let effects = BTreeSet::from_iter(scene.effects.walls.iter().copied());
    // Old walls and crosses, then new.
    let mut lists: [Vec<Wall>; 4] = Default::default();
    let mut stubs = Shape::default();
    for post in frame.posts() {
        for (next, wall) in neighbours(post) {
            match mark_on(slide, scene, wall) {
                Some(Mark::Wall) if !frame.has_post(next) => {
                    let (from, to) = (place(post), middle(wall));
                    let end = point(0.4 * from.x + 0.6 * to.x, 0.4 * from.y + 0.6 * to.y);
                    stubs = stubs.jump(from.x, from.y).line(end.x, end.y);
                }
                Some(mark) if next > post && frame.has_post(next) => {
                    lists[2 * usize::from(effects.contains(&wall)) + mark as usize].push(wall);
                }
                _ => {}
            }
        }
    }
    let [walls, crosses, new_walls, new_crosses] = lists;
    let has_stubs = (!stubs.0.is_empty()).then_some(Point::default());
    let mut stamps = vec![Stamp::stroke(stubs, Ink::Wall, WALL_WIDTH).at(has_stubs)];
    stamps.extend(stamps::strokes(&walls, Ink::Wall, WALL_WIDTH));
    if !matches!(slide.subject, Subject::Solution(_)) {
        stamps.push(stamps::crosses(&crosses, Ink::Faint, 1.0));
    }
    match scene.is_supposed {
        true => stamps.push(stamps::dots(new_walls.iter().flat_map(dotted), Ink::Effect, 17.0)),
        false => stamps.extend(stamps::strokes(&new_walls, Ink::Effect, 19.0)),
    }
    stamps.push(stamps::crosses(&new_crosses, Ink::Effect, 1.6));
    stamps
}

fn neighbours(post @ Post { row, col }: Post) -> impl Iterator<Item = (Post, Wall)> {
    let ways =
        [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))];
    let posts = ways.into_iter().map(|(row, col)| Post::new(row, col));
    posts.filter_map(move |next| Some((next, Wall::between(post, next)?)))
}

fn dotted(wall: &Wall) -> [Point; 5] {
    let [from, to] = wall.ends().map(place);
    [0.0, 0.25, 0.5, 0.75, 1.0]
        .map(|share| point(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)))
}

/// The links at one place share a badge. It stands on a post, beside a clue, and near the end of a
/// wall, so that it hides no clue and no cross.
fn numbers(places: impl Iterator<Item = Places>) -> Vec<(String, Point)> {
    let mut badges: BTreeMap<_, (Vec<String>, Point)> = BTreeMap::new();
    for (number, Places { cells, posts, walls }) in (1_usize..).zip(places) {
        let along =
            |wall: &Wall| if wall.is_vertical() { point(0.0, 30.0) } else { point(30.0, 0.0) };
        let middles = cells.iter().map(|&cell| centre(cell) + point(-30.0, -29.0));
        let middles = middles.chain(posts.iter().map(|&post| place(post)));
        for middle in middles.chain(walls.iter().map(|wall| middle(*wall) + along(wall))) {
            let key = (middle.y as i32, middle.x as i32);
            badges.entry(key).or_insert((Vec::new(), middle)).0.push(number.to_string());
        }
    }
    badges.into_values().map(|(numbers, middle)| (numbers.join(","), middle)).collect()
}

fn badge(text: &str) -> Stamp {
    let reach = (7.5 * text.len() as f32 - 12.0).max(0.05);
    Stamp::stroke(Shape::starting_at(-reach, 0.0).line(reach, 0.0), Ink::Text, BADGE)
}
