//! The size of a page of paper, and its margins.

use std::str::FromStr;

use super::error::DesignError;
use super::shape::{Point, Size, point};

pub const MILLIMETRE: f32 = 72.0 / 25.4;
const UNITS: [(&str, f32); 4] =
    [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", 72.0), ("pt", 1.0)];
const NAMED: [(&str, &str); 7] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];
/// In millimetres. The longest side is the most that readers of PDF take.
const SIDES: [f32; 2] = [70.0, 5080.0];
const LEAST_BODY: f32 = 50.0;
/// Paper at least this wide, in millimetres, has its margins and headings at their full size.
const FULL_WIDTH: f32 = 210.0;

/// A size of paper, upright. A [`Trim`] can have any size.
///
/// ```
/// use zombie_fences::Board;
/// use zombie_fences::draw::{Book, Paper, Picture};
/// let board = Board::blank(5, 5)?;
/// let book = Book::new([Picture::new(&board)]).paper(Paper::Letter);
/// assert!(book.pages().all(|page| page.width() == 8.5 * 72.0));
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

/// A length on paper. It parses from a number and a unit: `mm`, `cm`, `in` or `pt`.
///
/// ```
/// use zombie_fences::draw::Length;
/// assert_eq!("0.5in".parse::<Length>()?.points(), 36.0);
/// # Ok::<(), zombie_fences::draw::DesignError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(f32);

impl Length {
    /// In points, 72 to the inch. It is finite, and not negative.
    pub fn points(self) -> f32 {
        self.0
    }

    /// The number, if it has no unit, takes this one.
    fn read(text: &str, unit: Option<f32>) -> Option<(Length, f32)> {
        let own = UNITS.iter().find_map(|&(name, it)| Some((text.strip_suffix(name)?, it)));
        let (number, unit) = own.or(unit.map(|unit| (text, unit)))?;
        let points = number.trim().parse::<f32>().ok()? * unit;
        (points.is_finite() && points >= 0.0).then_some((Length(points), unit))
    }
}

impl FromStr for Length {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Length, DesignError> {
        let read = Length::read(&text.trim().to_lowercase(), (text == "0").then_some(1.0));
        read.map(|(length, _)| length).ok_or_else(|| {
            DesignError(format!("{text:?} is no length, such as 12mm, 1.2cm, 0.5in or 36pt"))
        })
    }
}

/// The size to which the pages of a book are cut, and their margins. It parses from a name (`a3`
/// to `a6`, `b5`, `letter` or `legal`), or from a width and a height such as `6x9in` or `148x210mm`.
///
/// ```
/// use zombie_fences::Board;
/// use zombie_fences::draw::{Book, Picture, Trim};
/// let trim = "6x9in".parse::<Trim>()?.margin("0.5in".parse()?)?.gutter("6mm".parse()?)?;
/// let board = Board::blank(5, 5)?;
/// let book = Book::new([Picture::new(&board)]).trim(trim);
/// assert!(book.pages().all(|page| (page.width(), page.height()) == (432.0, 648.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    pub(super) size: Size,
    margin: f32,
    gutter: Option<f32>,
}

impl Trim {
    /// Pages of this size, with margins of 15 mm, or less on paper smaller than A4.
    pub fn new(Length(width): Length, Length(height): Length) -> Result<Trim, DesignError> {
        let [least, most] = SIDES;
        let mut sides = [width, height].map(millimetres).into_iter();
        if let Some(side) = sides.find(|side| !(least..=most).contains(side)) {
            let rule = format!("a side of the paper is {least} to {most} mm long");
            return Err(DesignError(format!("{rule}, not {side} mm")));
        }
        let trim = Trim { size: Size { width, height }, margin: 0.0, gutter: None };
        Ok(Trim { margin: 15.0 * MILLIMETRE * trim.zoom(), ..trim })
    }

    /// The sizes that have names.
    #[doc(hidden)]
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.into_iter().map(|(name, _)| name)
    }

    /// Leaves this much empty along each edge.
    pub fn margin(self, Length(margin): Length) -> Result<Trim, DesignError> {
        Trim { margin, ..self }.checked()
    }

    /// Makes the pages those of a bound book, with this much more margin at the spine: on the left of
    /// odd pages, and on the right of even ones. The gutter may be 0.
    pub fn gutter(self, Length(gutter): Length) -> Result<Trim, DesignError> {
        Trim { gutter: Some(gutter), ..self }.checked()
    }

    fn checked(self) -> Result<Trim, DesignError> {
        let Size { width, height } = self.within_margins();
        let [width, height] = [width, height].map(|side| millimetres(side.max(0.0)));
        if width.min(height) < LEAST_BODY {
            return Err(DesignError(format!(
                "the margins leave {width} by {height} mm, and a page needs {LEAST_BODY} each way"
            )));
        }
        Ok(self)
    }

    pub(super) fn is_bound(self) -> bool {
        self.gutter.is_some()
    }

    /// Whether the page of this number, from 1, is the left one of an open book.
    pub(super) fn is_left(self, number: usize) -> bool {
        self.is_bound() && number.is_multiple_of(2)
    }

    pub(super) fn within_margins(self) -> Size {
        let width = self.size.width - 2.0 * self.margin - self.gutter.unwrap_or(0.0);
        Size { width, height: self.size.height - 2.0 * self.margin }
    }

    /// The top left of what lies within the margins of a page.
    pub(super) fn corner(self, number: usize) -> Point {
        let gutter = self.gutter.filter(|_| !self.is_left(number));
        point(self.margin + gutter.unwrap_or(0.0), self.margin)
    }

    /// The share of their full size that headings have.
    pub(super) fn zoom(self) -> f32 {
        (millimetres(self.size.width.min(self.size.height)) / FULL_WIDTH).clamp(0.6, 1.0)
    }
}

/// To a tenth.
fn millimetres(points: f32) -> f32 {
    (10.0 * points / MILLIMETRE).round() / 10.0
}

impl FromStr for Trim {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Trim, DesignError> {
        let lower = text.trim().to_lowercase();
        let size = NAMED.iter().find(|(name, _)| *name == lower).map_or(&*lower, |named| named.1);
        let sides = size.split_once(['x', '×']).and_then(|(width, height)| {
            let (height, unit) = Length::read(height, None)?;
            Some((Length::read(width.trim_end(), Some(unit))?.0, height))
        });
        let (width, height) = sides.ok_or_else(|| {
            let names = Vec::from_iter(Trim::names()).join(", ");
            DesignError(format!(
                "no paper is called {text:?}: choose from {names}, or give a size such as 6x9in or \
                 148x210mm"
            ))
        })?;
        Trim::new(width, height)
    }
}

impl From<Paper> for Trim {
    fn from(paper: Paper) -> Trim {
        let name = match paper {
            Paper::A4 => "a4",
            Paper::Letter => "letter",
        };
        name.parse().expect("it has a name")
    }
}

impl Default for Trim {
    fn default() -> Trim {
        Paper::default().into()
    }
}
