//! Embeds in a PDF just the glyphs that it shows, as Type 3 fonts: an outline for each, and the text
//! that it stands for. That suits any kind of font file, and needs no subsetter.

use std::collections::HashMap;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};

use super::document::{Document, trace};
use super::fonts::{EM, Fonts, Glyph, GlyphName};
use crate::draw::shape::{Point, Segment, Shape};

/// A code is one byte.
const FONT_SIZE: usize = 256;

/// The glyphs in use. One that stands for several texts, as the box of a missing letter does, is
/// here once for each.
#[derive(Default)]
pub struct Embedded {
    glyphs: Vec<(GlyphName, String)>,
    indices: HashMap<(GlyphName, String), usize>,
}

pub fn font_name(font: usize) -> String {
    format!("F{font}")
}

impl Embedded {
    /// The font that has a glyph, and its code there.
    pub fn code(&mut self, glyph: &Glyph) -> (usize, u8) {
        let entry = self.indices.entry((glyph.name, glyph.text.to_owned()));
        let index = *entry.or_insert_with_key(|key| {
            self.glyphs.push(key.clone());
            self.glyphs.len() - 1
        });
        (index / FONT_SIZE, (index % FONT_SIZE) as u8)
    }

    pub fn write(self, document: &mut Document, fonts: &Fonts) -> Vec<Ref> {
        self.glyphs.chunks(FONT_SIZE).map(|glyphs| write_font(document, glyphs, fonts)).collect()
    }
}

fn write_font(document: &mut Document, glyphs: &[(GlyphName, String)], fonts: &Fonts) -> Ref {
    let names: Vec<String> = (0..glyphs.len()).map(|code| format!("g{code}")).collect();
    let names = || names.iter().map(|name| Name(name.as_bytes()));
    let outlines: Vec<Shape> = glyphs.iter().map(|&(glyph, _)| fonts.outline(glyph)).collect();
    let advances = || glyphs.iter().map(|&(glyph, _)| fonts.advance(glyph));
    let drawings = outlines.iter().zip(advances());
    let drawings: Vec<Ref> = drawings.map(|(it, by)| document.stream(&drawing(it, by))).collect();
    let meanings = document.stream(&meanings(glyphs));

    let id = document.reserve();
    let mut font = document.pdf.type3_font(id);
    font.bbox(bounds(&outlines)).matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
    font.first_char(0).last_char((glyphs.len() - 1) as u8).widths(advances()).to_unicode(meanings);
    font.encoding_custom().differences().consecutive(0, names());
    font.char_procs().pairs(names().zip(drawings));
    id
}

fn drawing(outline: &Shape, advance: f32) -> Vec<u8> {
    let mut content = Content::new();
    let Rect { x1, y1, x2, y2 } = bounds([outline]);
    content.start_shape_glyph(advance, x1, y1, x2, y2);
    if !outline.0.is_empty() {
        trace(&mut content, outline);
        content.fill_nonzero();
    }
    content.finish().into_vec()
}

/// The map from codes to text.
fn meanings(glyphs: &[(GlyphName, String)]) -> Vec<u8> {
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut map = UnicodeCmap::<u8>::new(Name(b"Custom"), system);
    for (code, (_, text)) in (0..=u8::MAX).zip(glyphs) {
        // Left out, a code would be taken for a letter. A word joiner shows nothing.
        map.pair_with_multiple(code, if text.is_empty() { "\u{2060}" } else { text }.chars());
    }
    map.finish().into_vec()
}

/// A box that holds the origin and every outline.
fn bounds<'a>(outlines: impl IntoIterator<Item = &'a Shape>) -> Rect {
    let segments = outlines.into_iter().flat_map(|outline| &outline.0);
    let points = segments.flat_map(|segment| match segment {
        Segment::Move(to) | Segment::Line(to) => std::slice::from_ref(to),
        Segment::Curve(points) => points,
        Segment::Close => &[],
    });
    points.fold(Rect::new(0.0, 0.0, 0.0, 0.0), |Rect { x1, y1, x2, y2 }, &Point { x, y }| {
        Rect::new(x1.min(x), y1.min(y), x2.max(x), y2.max(y))
    })
}
