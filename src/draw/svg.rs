//! A page as SVG. It has no ids, styles or links, so any number of them can stand in one web page.
//!
//! A shape is written with relative steps, which read the same at each of its places.

use std::fmt::{self, Display, Formatter};

use super::ink::{Ink, Palette};
use super::page::{Figure, Page, Stamp, Text};
use super::shape::{Point, Segment, Shape};
use super::style::Align;

const PIXELS_PER_POINT: f32 = 96.0 / 72.0;
const FONTS: &str = "'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif";
/// Some parsers refuse a very long attribute.
const PLACES_PER_PATH: usize = 1000;

impl Page {
    /// The page as an SVG document. Words are `<text>`, in the viewer's own sans-serif font.
    ///
    /// ```
    /// use zombie_fences::{Board, draw::Picture};
    /// let svg = Picture::new(&Board::blank(3, 4)?).page().to_svg();
    /// assert!(svg.contains("<title>Slitherlink, 3 × 4</title>"));
    /// # Ok::<(), zombie_fences::BoardError>(())
    /// ```
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a Page);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Svg(page) = self;
        let [width, height] = [page.width(), page.height()].map(Number);
        let [across, down] = [width.0, height.0].map(|points| Number(points * PIXELS_PER_POINT));
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img""#)?;
        write!(f, r#" width="{across}" height="{down}" viewBox="0 0 {width} {height}""#)?;
        writeln!(f, r#" stroke-linecap="round" stroke-linejoin="round" font-family="{FONTS}">"#)?;
        writeln!(f, "<title>{}</title>", escaped(&page.name))?;
        page.figures.iter().try_for_each(|it| figure(f, it, page.palette))?;
        page.texts.iter().try_for_each(|it| text(f, it, page.palette))?;
        writeln!(f, "</svg>")
    }
}

fn figure(f: &mut Formatter<'_>, figure: &Figure, palette: Palette) -> fmt::Result {
    writeln!(f, r#"<g transform="translate({}) scale({})">"#, figure.origin, figure.scale)?;
    figure.stamps.iter().try_for_each(|it| stamp(f, it, palette))?;
    writeln!(f, "</g>")
}

fn stamp(f: &mut Formatter<'_>, stamp: &Stamp, palette: Palette) -> fmt::Result {
    let [Segment::Move(start), ..] = stamp.shape.0[..] else { return Ok(()) };
    let (steps, color) = (steps(&stamp.shape, start), color(stamp.ink, palette));
    for places in stamp.places.chunks(PLACES_PER_PATH) {
        match stamp.pen {
            Some(pen) => {
                write!(f, r#"<path fill="none" stroke="{color}" stroke-width="{pen}" d=""#)
            }
            None => write!(f, r#"<path fill="{color}" d=""#),
        }?;
        places.iter().try_for_each(|&place| write!(f, "M{}{steps}", place + start))?;
        writeln!(f, r#""/>"#)?;
    }
    Ok(())
}

/// The path data of all that follows a shape's first move.
fn steps(shape: &Shape, mut pen: Point) -> String {
    let mut start = pen;
    let step = |segment: &Segment| {
        let from = pen;
        let by = |to: Point| step_between(from, to);
        let (step, end) = match *segment {
            Segment::Move(to) => {
                start = to;
                (format!("m{}", by(to)), to)
            }
            Segment::Line(to) if to.y == from.y => (format!("h{}", Number(by(to).x)), to),
            Segment::Line(to) if to.x == from.x => (format!("v{}", Number(by(to).y)), to),
            Segment::Line(to) => (format!("l{}", by(to)), to),
            Segment::Curve([a, b, to]) => (format!("c{} {} {}", by(a), by(b), by(to)), to),
            Segment::Close => ("z".to_owned(), start),
        };
        pen = end;
        step
    };
    shape.0[1..].iter().map(step).collect()
}

fn text(
    f: &mut Formatter<'_>,
    Text { text, at, style, .. }: &Text,
    palette: Palette,
) -> fmt::Result {
    let [x, y, size] = [at.x, at.y, style.size].map(Number);
    let color = color(style.ink, palette);
    let weight = if style.bold { r#" font-weight="bold""# } else { "" };
    let anchor = match style.align {
        Align::Left => "",
        Align::Centre => r#" text-anchor="middle""#,
        Align::Right => r#" text-anchor="end""#,
    };
    write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{color}"{weight}{anchor}>"#)?;
    writeln!(f, "{}</text>", escaped(text))
}

fn color(ink: Ink, palette: Palette) -> String {
    let [red, green, blue] = palette.rgb(ink);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// For the content of an element; no text of a user's goes into an attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Written to two decimal places at most.
#[derive(Clone, Copy)]
struct Number(f32);

impl Number {
    fn rounded(self) -> f64 {
        (f64::from(self.0) * 100.0).round() / 100.0
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.rounded().fmt(f)
    }
}

/// The step between two points as they would be written, so that a long path does not drift.
fn step_between(from: Point, to: Point) -> Point {
    let along = |from, to| (Number(to).rounded() - Number(from).rounded()) as f32;
    Point { x: along(from.x, to.x), y: along(from.y, to.y) }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.x), Number(self.y))
    }
}
