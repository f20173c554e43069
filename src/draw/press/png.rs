//! A page as PNG. It is painted and compressed a band of rows at a time, so the largest board takes
//! megabytes of memory where its pixels would take hundreds.

use std::io::Write;

use png::{BitDepth, ColorType, Encoder, EncodingError, PixelDimensions, Unit};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::error::{MAX_PIXELS, MAX_SIDE, PressError};
use super::fonts::{EM, Fonts, Glyph};
use crate::draw::page::Page;
use crate::draw::shape::{Point, Segment, Shape, point};

const BAND_PIXELS: u32 = 1 << 20;
const METRES_PER_INCH: f32 = 0.0254;

/// A shape to be filled at several places, all in pixels.
struct PixelStamp {
    path: Path,
    places: Vec<Point>,
    rgb: [u8; 3],
}

pub fn write(page: &Page, dpi: f32, fonts: &Fonts) -> Result<Vec<u8>, PressError> {
    let zoom = dpi / 72.0;
    let [width, height] = [page.width(), page.height()].map(|side| (side * zoom).round() as u32);
    let fits = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
    if !fits || u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(PressError::Pixels { width, height });
    }
    // The page fills a whole number of pixels, or its paper would have a translucent edge.
    let zoom = point(width as f32 / page.width(), height as f32 / page.height());
    let stamps = stamps(page, zoom, fonts);
    Ok(encode(&stamps, width, height, dpi).expect("the size is valid, and a Vec takes all"))
}

fn stamps(page: &Page, zoom: Point, fonts: &Fonts) -> Vec<PixelStamp> {
    let mut stamps = Vec::new();
    let mut add =
        |path: Option<Path>, scale: Point, places: &mut dyn Iterator<Item = Point>, ink| {
            let to_pixels = Transform::from_scale(scale.x * zoom.x, scale.y * zoom.y);
            if let Some(path) = path.and_then(|path| path.transform(to_pixels)) {
                let places =
                    places.map(|place| point(place.x * zoom.x, place.y * zoom.y)).collect();
                stamps.push(PixelStamp { path, places, rgb: page.palette.rgb(ink) });
            }
        };
    for figure in &page.figures {
        let scale = figure.scale;
        for stamp in &figure.stamps {
            let path = path(&stamp.shape).and_then(|path| match stamp.pen {
                Some(width) => path.stroke(&round_pen(width), scale * zoom.x),
                None => Some(path),
            });
            let on_page = |place: &Point| figure.origin + point(place.x * scale, place.y * scale);
            add(path, point(scale, scale), &mut stamp.places.iter().map(on_page), stamp.ink);
        }
    }
    for text in &page.texts {
        let line = fonts.set(text);
        let scale = point(line.size / EM, -line.size / EM);
        for run in line.runs {
            let mut pen = run.origin;
            for Glyph { id, offset, advance, .. } in run.glyphs {
                let (outline, place) = (
                    fonts.outline(run.face, id),
                    pen + point(offset.x * scale.x, offset.y * scale.y),
                );
                add(path(&outline), scale, &mut [place].into_iter(), text.style.ink);
                pen.x += advance * scale.x;
            }
        }
    }
    stamps
}

fn round_pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

/// `None` for a shape with nothing to draw, such as a space.
fn path(shape: &Shape) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in &shape.0 {
        match *segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve([a, b, to]) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn encode(
    stamps: &[PixelStamp],
    width: u32,
    height: u32,
    dpi: f32,
) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    let per_metre = (dpi / METRES_PER_INCH).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    let band_height = BAND_PIXELS / width;
    for top in (0..height).step_by(band_height as usize) {
        let mut band =
            Pixmap::new(width, band_height.min(height - top)).expect("a band has pixels");
        stamps.iter().for_each(|stamp| stamp.paint(&mut band, top as f32));
        rows.write_all(&band.take_demultiplied())?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(file)
}

impl PixelStamp {
    fn paint(&self, band: &mut Pixmap, top: f32) {
        let mut paint = Paint::default();
        let [red, green, blue] = self.rgb;
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let bounds = self.path.bounds();
        let reach = top - bounds.bottom()..top + band.height() as f32 - bounds.top();
        for place in self.places.iter().filter(|place| reach.contains(&place.y)) {
            let shift = Transform::from_translate(place.x, place.y - top);
            band.fill_path(&self.path, &paint, FillRule::Winding, shift, None);
        }
    }
}
