//! Pages as PDF: vector shapes, text in subsets of its fonts, bookmarks and links. `krilla` writes it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use krilla::Document;
use krilla::annotation::{LinkAnnotation, Target};
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{self, Path, PathBuilder, Rect, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::error::PressError;
use super::fonts::{EM, Fonts, Glyph, WEIGHT};
use crate::draw::guide::{Bookmark, Jump};
use crate::draw::ink::Palette;
use crate::draw::page::{Figure, Page, Stamp, Text};
use crate::draw::shape::{Point, Segment, Shape, Size};

/// Some printers refuse a very long path.
const PLACES_PER_PATH: usize = 200;

pub fn write(pages: &[Page], fonts: &Fonts) -> Result<Vec<u8>, PressError> {
    let mut document = Document::new();
    document.set_metadata(metadata(pages.first().ok_or(PressError::NoPages)?));
    if pages.iter().any(|page| !page.guide.bookmarks.is_empty()) {
        document.set_outline(outline(pages));
    }
    let mut typist = Typist { fonts, embedded: HashMap::new() };
    for (index, page) in pages.iter().enumerate() {
        let settings = PageSettings::from_wh(page.width(), page.height()).expect("it has a size");
        let mut leaf =
            document.start_page_with(settings.with_trim_box(rect(Point::default(), page.size)));
        let mut surface = leaf.surface();
        page.figures.iter().for_each(|it| figure(&mut surface, it, page.palette));
        page.texts.iter().try_for_each(|it| typist.write(&mut surface, it, page.palette))?;
        surface.finish();
        for link in page.guide.jumps.iter().filter_map(|jump| link(pages, index, jump)) {
            leaf.add_annotation(link.into());
        }
    }
    document.finish().map_err(|error| match error {
        KrillaError::Font(_, cause) => PressError::Embedding { cause },
        other => unreachable!("it has no tags, images or standard to meet: {other:?}"),
    })
}

fn metadata(Page { name, guide, .. }: &Page) -> Metadata {
    let mut metadata = Metadata::new().title(name.clone()).creator("Zombie Fences".to_owned());
    if !guide.author.is_empty() {
        metadata = metadata.authors(vec![guide.author.clone()]);
    }
    if !guide.language.is_empty() {
        metadata = metadata.language(guide.language.clone());
    }
    if guide.is_bound { metadata.page_layout(PageLayout::TwoPageRight) } else { metadata }
}

fn outline(pages: &[Page]) -> Outline {
    let mut parts: Vec<OutlineNode> = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        for Bookmark { text, at, is_nested } in &page.guide.bookmarks {
            let node = OutlineNode::new(text.clone(), destination(index, *at));
            match parts.last_mut() {
                Some(part) if *is_nested => part.push_child(node),
                _ => parts.push(node),
            }
        }
    }
    let mut outline = Outline::new();
    parts.into_iter().for_each(|part| outline.push_child(part));
    outline
}

/// `None` if the page that it leads to is not where its book put it, as in a selection of pages.
fn link(pages: &[Page], index: usize, jump: &Jump) -> Option<LinkAnnotation> {
    let target = (index + jump.to).checked_sub(pages[index].guide.number?)?;
    (pages.get(target)?.guide.number? == jump.to).then_some(())?;
    let target = Target::Destination(destination(target, Point::default()).into());
    Some(LinkAnnotation::new(rect(jump.corner, jump.size)?, target))
}

fn destination(index: usize, at: Point) -> XyzDestination {
    XyzDestination::new(index, geom::Point::from_xy(at.x, at.y))
}

fn rect(corner: Point, size: Size) -> Option<Rect> {
    Rect::from_xywh(corner.x, corner.y, size.width, size.height)
}

fn figure(surface: &mut Surface, figure: &Figure, palette: Palette) {
    let &Figure { origin, scale, .. } = figure;
    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, origin.x, origin.y));
    for stamp in &figure.stamps {
        let is_intricate = stamp.shape.0.len() > 4;
        if is_intricate && stamp.places.len() > PLACES_PER_PATH {
            repeat(surface, stamp, palette);
        } else {
            trace(surface, stamp, &stamp.places, palette);
        }
    }
    surface.pop();
}

fn trace(surface: &mut Surface, stamp: &Stamp, places: &[Point], palette: Palette) {
    use_ink(surface, palette.rgb(stamp.ink), stamp.pen);
    let paths = places.chunks(PLACES_PER_PATH).filter_map(|it| path(&stamp.shape, it));
    paths.for_each(|path| surface.draw_path(&path));
}

/// Writes the shape once, and refers to that. The digits of a large board would fill megabytes.
fn repeat(surface: &mut Surface, stamp: &Stamp, palette: Palette) {
    let mut builder = surface.stream_builder();
    trace(&mut builder.surface(), stamp, &[Point::default()], palette);
    let graphic = Graphic::new(builder.finish(), false);
    for place in &stamp.places {
        surface.push_transform(&Transform::from_translate(place.x, place.y));
        surface.draw_graphic(graphic.clone());
        surface.pop();
    }
}

fn path(shape: &Shape, places: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &Point { x, y } in places {
        for segment in &shape.0 {
            match *segment {
                Segment::Move(to) => path.move_to(x + to.x, y + to.y),
                Segment::Line(to) => path.line_to(x + to.x, y + to.y),
                Segment::Curve([a, b, to]) => {
                    path.cubic_to(x + a.x, y + a.y, x + b.x, y + b.y, x + to.x, y + to.y)
                }
                Segment::Close => path.close(),
            }
        }
    }
    path.finish()
}

/// A grey is given as one, so that a printer makes it from black alone.
fn use_ink(surface: &mut Surface, [red, green, blue]: [u8; 3], pen: Option<f32>) {
    let paint: Paint = match red == green && green == blue {
        true => luma::Color::new(red).into(),
        false => rgb::Color::new(red, green, blue).into(),
    };
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    surface.set_fill(pen.is_none().then(|| Fill { paint: paint.clone(), ..Fill::default() }));
    surface.set_stroke(pen.map(|width| Stroke {
        paint,
        width,
        line_cap,
        line_join,
        ..Stroke::default()
    }));
}

struct Typist<'a> {
    fonts: &'a Fonts<'a>,
    /// The faces that have been used so far.
    embedded: HashMap<usize, Font>,
}

impl Typist<'_> {
    fn write(
        &mut self,
        surface: &mut Surface,
        text: &Text,
        palette: Palette,
    ) -> Result<(), PressError> {
        use_ink(surface, palette.rgb(text.style.ink), None);
        let line = self.fonts.set(text);
        for run in line.runs {
            let typed = Vec::from_iter(run.glyphs.into_iter().flat_map(glyphs));
            let start = geom::Point::from_xy(run.origin.x, run.origin.y);
            surface.draw_glyphs(start, &typed, self.font(run.face)?, run.text, line.size, false);
        }
        Ok(())
    }

    fn font(&mut self, face: usize) -> Result<Font, PressError> {
        Ok(match self.embedded.entry(face) {
            Entry::Occupied(font) => font.get().clone(),
            Entry::Vacant(place) => {
                let (file, weight) = self.fonts.source(face);
                let axes = weight.map(|weight| (Tag::new(WEIGHT), weight));
                let font = Font::new_variable(file.to_vec().into(), 0, axes.as_slice());
                place.insert(font.ok_or(PressError::Font)?).clone()
            }
        })
    }
}

/// A font's map to text cannot hold the box of a missing letter. So that is struck twice, since
/// `krilla` gives several glyphs of one cluster their text in the page itself.
fn glyphs(Glyph { id, offset, advance, cluster }: Glyph) -> impl Iterator<Item = KrillaGlyph> {
    let (glyph, Point { x, y }) = (GlyphId::new(id.into()), offset * EM.recip());
    let advances = (id == 0).then_some(0.0).into_iter().chain([advance / EM]);
    advances.map(move |advance| KrillaGlyph::new(glyph, advance, x, y, 0.0, cluster.clone(), None))
}
