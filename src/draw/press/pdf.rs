//! Pages as PDF: vector shapes, and text in the fonts that `pdf_fonts` makes for it.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Rect, Str, TextStr};

use super::document::{Document, trace};
use super::error::PressError;
use super::fonts::{EM, Fonts, Line};
use super::pdf_fonts::{Embedded, font_name};
use crate::draw::ink::Palette;
use crate::draw::page::{Figure, Page};
use crate::draw::shape::Point;

pub fn write(pages: impl Iterator<Item = Page>, fonts: &Fonts) -> Result<Vec<u8>, PressError> {
    let mut pages = pages.peekable();
    let name = pages.peek().ok_or(PressError::NoPages)?.name.clone();
    let mut document = Document::new();
    let [catalog, tree, resources, info] = [(); 4].map(|()| document.reserve());
    let mut embedded = Embedded::default();
    let mut leaves = Vec::new();
    for page in pages {
        let content = document.stream(&content(&page, fonts, &mut embedded));
        let leaf = document.reserve();
        let paper = Rect::new(0.0, 0.0, page.width(), page.height());
        let mut writer = document.pdf.page(leaf);
        writer.parent(tree).media_box(paper).contents(content);
        writer.pair(Name(b"Resources"), resources);
        leaves.push(leaf);
    }
    let font_ids = embedded.write(&mut document, fonts);

    let mut pdf = document.pdf;
    let mut shared = pdf.indirect(resources).start::<pdf_writer::writers::Resources>();
    let mut names = shared.fonts();
    for (index, id) in font_ids.into_iter().enumerate() {
        names.pair(Name(font_name(index).as_bytes()), id);
    }
    names.finish();
    shared.finish();
    pdf.pages(tree).count(leaves.len() as i32).kids(leaves);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(&name)).creator(TextStr("Zombie Fences"));
    Ok(pdf.finish())
}

fn content(page: &Page, fonts: &Fonts, embedded: &mut Embedded) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF's `y` runs up.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height()]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    page.figures.iter().for_each(|it| figure(&mut content, it, page.palette));
    for text in &page.texts {
        set_color(&mut content, page.palette.rgb(text.style.ink));
        line(&mut content, &fonts.set(text), embedded);
    }
    content.finish().into_vec()
}

fn figure(content: &mut Content, figure: &Figure, palette: Palette) {
    let &Figure { origin, scale, .. } = figure;
    content.save_state().transform([scale, 0.0, 0.0, scale, origin.x, origin.y]);
    for stamp in &figure.stamps {
        set_color(content, palette.rgb(stamp.ink));
        if let Some(width) = stamp.pen {
            content.set_line_width(width);
        }
        // Moving the origin leaves the shape's own numbers the same, and so they compress to little.
        for &Point { x, y } in &stamp.places {
            trace(content.save_state().transform([1.0, 0.0, 0.0, 1.0, x, y]), &stamp.shape);
            if stamp.pen.is_some() {
                content.stroke()
            } else {
                content.fill_nonzero()
            };
            content.restore_state();
        }
    }
    content.restore_state();
}

fn line(content: &mut Content, line: &Line, embedded: &mut Embedded) {
    let (mut current, scale) = (None, line.size / EM);
    content.begin_text();
    for glyph in &line.glyphs {
        let (font, code) = embedded.code(glyph);
        if current.replace(font) != Some(font) {
            content.set_font(Name(font_name(font).as_bytes()), line.size);
        }
        let (x, y) =
            (line.origin.x + glyph.offset.x * scale, line.origin.y - glyph.offset.y * scale);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&[code]));
    }
    content.end_text();
}

/// A grey is given as one, so that a printer makes it from black alone.
fn set_color(content: &mut Content, rgb: [u8; 3]) {
    let [red, green, blue] = rgb.map(|level| f32::from(level) / 255.0);
    if red == green && green == blue {
        content.set_fill_gray(red).set_stroke_gray(red);
    } else {
        content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    }
}
