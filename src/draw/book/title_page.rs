//! The title page: the title and subtitle above, the first puzzle as an emblem, and the author below.

use super::Book;
use super::plan::Plan;
use crate::draw::ink::Ink;
use crate::draw::page::Page;
use crate::draw::shape::{Point, Shape, Size, point};
use crate::draw::style::{Align, Style};
use crate::draw::wrap::Wrapped;

/// Each thing has a band of the page to itself. These are their edges, as shares of its height.
const TITLE: [f32; 2] = [0.03, 0.27];
const RULE: f32 = 0.29;
const SUBTITLE: [f32; 2] = [0.315, 0.42];
const EMBLEM: [f32; 2] = [0.45, 0.81];
const AUTHOR: [f32; 2] = [0.87, 1.0];

pub fn draw(page: &mut Page, corner: Point, book: &Book, plan: &Plan) {
    let Size { width, height } = book.trim.within_margins();
    let em = (width / 28.0).min(height / 36.0);
    let centred = |across: f32, down: f32| corner + point((width - across) / 2.0, down);
    let set = |text: &str, style: Style, [top, bottom]: [f32; 2]| {
        let room = Size { width, height: (bottom - top) * height };
        Wrapped::within(text, style.aligned(Align::Centre), room)
    };

    let title = set(&book.name(), Style::bold(2.7 * em), TITLE);
    page.write(centred(width, TITLE[1] * height - title.height()), title);
    let rule = Size { width: 6.0 * em, height: 0.16 * em };
    page.fill(centred(rule.width, RULE * height), Shape::rectangle(rule), Ink::Accent);
    for (text, style, band) in
        [(book.subtitle, Style::faint(1.2 * em), SUBTITLE), (book.author, Style::bold(em), AUTHOR)]
    {
        page.write(centred(width, band[0] * height), set(text.unwrap_or(""), style, band));
    }

    if let Some(part) = plan.parts.first() {
        let picture = part.items[0].picture;
        let (unit, room) = (picture.size(1.0), (EMBLEM[1] - EMBLEM[0]) * height);
        let cell = (0.7 * width / unit.width).min(room / unit.height).min(2.5 * em);
        let size = picture.size(cell);
        let corner = centred(size.width, EMBLEM[0] * height + (room - size.height) / 2.0);
        page.panel(corner, size, 0.3 * cell);
        page.figures.push(picture.figure(corner, cell));
    }
}
