//! Sets a line of text: cuts it into runs of one direction and one font, and shapes each run, so that
//! letters are kerned, accents sit on them, and Arabic joins up and reads from the right.

use std::ops::Range;

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Direction, Face, UnicodeBuffer, Variation};
use unicode_bidi::ParagraphBidiInfo;
use unicode_width::UnicodeWidthChar;

use crate::draw::page::Text;
use crate::draw::shape::{Point, Segment, Shape, point};

/// Glyphs are measured in thousandths of the type's size, with `y` up.
pub const EM: f32 = 1000.0;
/// The axis of a variable font that makes it bold, and its values for regular and bold.
pub const WEIGHT: &[u8; 4] = b"wght";
const WEIGHTS: [f32; 2] = [400.0, 700.0];

#[derive(Clone)]
pub struct Fonts<'a> {
    /// Regular and bold by turns, in order of preference. The built-in pair is last.
    faces: Vec<Face<'a>>,
}

/// A line of runs, from left to right.
pub struct Line<'a> {
    /// Less than the text asks for, if it would overflow its room.
    pub size: f32,
    pub runs: Vec<Run<'a>>,
}

/// Glyphs of one face, from left to right.
pub struct Run<'a> {
    pub face: usize,
    /// The left end of its baseline, on the page.
    pub origin: Point,
    pub text: &'a str,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u16,
    /// From the pen, which then advances.
    pub offset: Point,
    pub advance: f32,
    /// What it stands for in the text of its run, perhaps with other glyphs.
    pub cluster: Range<usize>,
}

impl<'a> Fonts<'a> {
    pub fn new() -> Fonts<'a> {
        let files = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        Fonts { faces: files.map(|file| Face::from_slice(file, 0).expect("DejaVu parses")).into() }
    }

    pub fn add(&mut self, file: &'a [u8]) -> Option<()> {
        let face = Face::from_slice(file, 0)?;
        let tables = face.tables();
        (tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some()).then_some(())?;
        for value in WEIGHTS {
            let mut face = face.clone();
            face.set_variations(&[Variation { tag: Tag::from_bytes(WEIGHT), value }]);
            self.faces.insert(self.faces.len() - 2, face);
        }
        Some(())
    }

    /// The file of a face, and its weight if it is variable.
    pub fn source(&self, face: usize) -> (&[u8], Option<f32>) {
        let weight = self.faces[face].is_variable().then_some(WEIGHTS[face % 2]);
        (self.faces[face].raw_face().data, weight)
    }

    pub fn set<'t>(&self, Text { text, at, room, style }: &'t Text) -> Line<'t> {
        let mut runs = Vec::new();
        let bidi = ParagraphBidiInfo::new(text, None);
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        for stretch in stretches {
            let is_rtl = levels[stretch.start].is_rtl();
            let text = &text[stretch];
            let mut pieces = self.pieces(text, style.bold);
            if is_rtl {
                pieces.reverse();
            }
            runs.extend(pieces.into_iter().map(|(face, it)| self.shape(&text[it], face, is_rtl)));
        }
        let width: f32 = runs.iter().map(Run::width).sum();
        let size = if width * style.size > room * EM { room * EM / width } else { style.size };
        let mut pen = -style.align.share() * width;
        for run in &mut runs {
            run.origin = *at + point(pen * size / EM, 0.0);
            pen += run.width();
        }
        Line { size, runs }
    }

    pub fn outline(&self, face: usize, id: u16) -> Shape {
        let mut tracer = Tracer { scale: self.scale(face), ..Tracer::default() };
        self.faces[face].outline_glyph(GlyphId(id), &mut tracer);
        tracer.shape
    }

    fn scale(&self, face: usize) -> f32 {
        EM / self.faces[face].units_per_em() as f32
    }

    /// Cuts text where the face changes. An accent stays with its letter.
    fn pieces(&self, text: &str, bold: bool) -> Vec<(usize, Range<usize>)> {
        let mut pieces: Vec<(usize, Range<usize>)> = Vec::new();
        let built_in = self.faces.len() - 2;
        for (start, c) in text.char_indices() {
            let has = |&face: &usize| self.faces[face].glyph_index(c).is_some();
            let mut faces = (usize::from(bold)..self.faces.len()).step_by(2).chain([built_in]);
            let face = faces.find(has).unwrap_or(built_in);
            let end = start + c.len_utf8();
            match pieces.last_mut() {
                Some((last, piece)) if *last == face || c.width() == Some(0) => piece.end = end,
                _ => pieces.push((face, start..end)),
            }
        }
        pieces
    }

    fn shape<'t>(&self, text: &'t str, face: usize, is_rtl: bool) -> Run<'t> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        let shaped = rustybuzz::shape(&self.faces[face], &[], buffer);
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let scaled = |units: i32| units as f32 * self.scale(face);
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        let glyphs = glyphs.map(|(info, position)| {
            let start = info.cluster as usize;
            Glyph {
                id: info.glyph_id as u16,
                offset: point(scaled(position.x_offset), scaled(position.y_offset)),
                advance: scaled(position.x_advance),
                cluster: start..starts().filter(|&it| it > start).min().unwrap_or(text.len()),
            }
        });
        Run { face, origin: Point::default(), text, glyphs: glyphs.collect() }
    }
}

impl Run<'_> {
    fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// The characters that its face lacks.
    pub fn missing(&self) -> impl Iterator<Item = char> {
        let clusters = self.glyphs.chunk_by(|a, b| a.cluster == b.cluster);
        let boxes = clusters.filter(|glyphs| glyphs[0].id == 0);
        boxes.flat_map(|glyphs| self.text[glyphs[0].cluster.clone()].chars())
    }
}

#[derive(Default)]
struct Tracer {
    shape: Shape,
    scale: f32,
    /// Where the outline has got to, in the font's units.
    pen: Point,
}

impl Tracer {
    fn go(&mut self, x: f32, y: f32) -> Point {
        self.pen = point(x, y);
        point(x * self.scale, y * self.scale)
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.go(x, y);
        self.shape.0.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.go(x, y);
        self.shape.0.push(Segment::Line(to));
    }

    /// A cubic's handles lie two thirds of the way from its ends to the quadratic's one.
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let handle = |end: Point| point((end.x + 2.0 * x1) / 3.0, (end.y + 2.0 * y1) / 3.0);
        let (first, second) = (handle(self.pen), handle(point(x, y)));
        self.curve_to(first.x, first.y, second.x, second.y, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [self.go(x1, y1), self.go(x2, y2), self.go(x, y)];
        self.shape.0.push(Segment::Curve(points));
    }

    fn close(&mut self) {
        self.shape.0.push(Segment::Close);
    }
}
