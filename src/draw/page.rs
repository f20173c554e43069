//! A page, laid out: shapes, and lines of text above them. It is all that a file format has to know.
//!
//! A board is a few shapes many times over, so a stamp is one shape with the places where it stands.
//! Lengths are in points, 72 to the inch, except within a figure, which has a scale of its own.

use super::guide::Guide;
use super::ink::{Ink, Palette};
use super::shape::{Point, Shape, Size};
use super::style::Style;
use super::wrap::Wrapped;

/// A [`Picture`](super::Picture) or a page of a [`Book`](super::Book), ready to be written.
///
/// ```
/// use zombie_fences::{Board, draw::Picture};
/// let page = Picture::new(&Board::blank(2, 5)?).page();
/// assert!(page.width() > page.height());
/// assert!(page.to_svg().starts_with("<svg"));
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Page {
    pub(super) size: Size,
    pub(super) palette: Palette,
    /// What the page is, for a viewer's title bar or a screen reader. It holds no control character.
    pub(super) name: String,
    pub(super) figures: Vec<Figure>,
    pub(super) texts: Vec<Text>,
    pub(super) guide: Guide,
    shortened: Vec<String>,
}

/// Stamps, bottom first, that are scaled and then moved to `origin`.
#[derive(Clone, Debug)]
pub struct Figure {
    pub origin: Point,
    pub scale: f32,
    pub stamps: Vec<Stamp>,
}

#[derive(Clone, Debug)]
pub struct Stamp {
    pub shape: Shape,
    pub places: Vec<Point>,
    pub ink: Ink,
    /// The width of a round pen that follows the shape. Without one the shape is filled.
    pub pen: Option<f32>,
}

/// One line.
#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    /// On the baseline: its left end, middle or right end, as the style aligns it.
    pub at: Point,
    /// The width that it may take, for a format that knows its font's true widths.
    #[cfg_attr(not(feature = "press"), allow(dead_code))]
    pub room: f32,
    pub style: Style,
}

impl Page {
    /// Gives it other colours.
    pub fn palette(self, palette: Palette) -> Page {
        Page { palette, ..self }
    }

    /// Its width in points, 72 to the inch.
    pub fn width(&self) -> f32 {
        self.size.width
    }

    /// Its height in points.
    pub fn height(&self) -> f32 {
        self.size.height
    }

    /// The titles and captions that were too long for their place, as they stand on the page:
    /// ending in `…`.
    pub fn shortened(&self) -> impl Iterator<Item = &str> {
        self.shortened.iter().map(String::as_str)
    }

    /// An empty page, which is transparent.
    pub(super) fn new(size: Size, name: String) -> Page {
        let (figures, texts, guide, shortened) = Default::default();
        Page { size, palette: Palette::default(), name, figures, texts, guide, shortened }
    }

    /// Lays white paper under all that it has.
    pub(super) fn on_paper(mut self) -> Page {
        self.fill(Point::default(), Shape::rectangle(self.size), Ink::Paper);
        self.figures.rotate_right(1);
        self
    }

    pub(super) fn fill(&mut self, origin: Point, shape: Shape, ink: Ink) {
        self.figures.push(Figure { origin, scale: 1.0, stamps: vec![Stamp::fill(shape, ink)] });
    }

    /// A rounded panel with a fine edge, which lies within `size`.
    pub(super) fn panel(&mut self, origin: Point, size: Size, radius: f32) {
        const EDGE: f32 = 0.75;
        let inner = Size { width: size.width - EDGE, height: size.height - EDGE };
        let shape = Shape::panel(inner, radius.min(inner.width.min(inner.height) / 2.0));
        let stamps = vec![
            Stamp::fill(shape.clone(), Ink::Panel),
            Stamp::stroke(shape, Ink::PanelEdge, EDGE),
        ];
        let origin = origin + Point { x: EDGE / 2.0, y: EDGE / 2.0 };
        self.figures.push(Figure { origin, scale: 1.0, stamps });
    }

    /// Sets a few digits with their middle at a point.
    pub(super) fn label(&mut self, middle: Point, text: String, style: Style) {
        let at = middle + Point { x: 0.0, y: 0.36 * style.size };
        self.texts.push(Text { room: text.len() as f32 * style.size, text, at, style });
    }

    /// Sets lines one under another, from the top left of their room. Returns the point below them.
    pub(super) fn write(&mut self, corner: Point, lines: Wrapped) -> Point {
        let below = corner + Point { x: 0.0, y: lines.height() };
        let Wrapped { lines, room, style, is_cut } = lines;
        if is_cut {
            self.shortened.push(lines.join(" "));
        }
        for (index, text) in lines.into_iter().enumerate() {
            let y = index as f32 * style.line_height() + style.size;
            let at = corner + Point { x: style.align.share() * room, y };
            self.texts.push(Text { text, at, room, style });
        }
        below
    }
}

impl Stamp {
    pub fn fill(shape: Shape, ink: Ink) -> Stamp {
        Stamp { shape, places: vec![Point::default()], ink, pen: None }
    }

    pub fn stroke(shape: Shape, ink: Ink, width: f32) -> Stamp {
        Stamp { pen: Some(width), ..Stamp::fill(shape, ink) }
    }

    pub fn at(self, places: impl IntoIterator<Item = Point>) -> Stamp {
        Stamp { places: places.into_iter().collect(), ..self }
    }
}
