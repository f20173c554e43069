//! The table of contents. In a PDF each of its rows leads to its page.
//!
//! ```text
//! Medium . . . . . . . . . . . . . .  9
//! Puzzles 13–24
//! ```

use super::order::{Part, Role};
use super::plan::{Content, Plan};
use crate::draw::guide::Jump;
use crate::draw::ink::Ink;
use crate::draw::page::{Figure, Page};
use crate::draw::shape::{Point, Size, point};
use crate::draw::stamps;
use crate::draw::style::{Align, Style};
use crate::draw::words::{Word, Words};
use crate::draw::wrap::Wrapped;

/// From one row to the next, and the room of a page's number, in ems.
const PITCH: f32 = 3.3;
const DIGITS: f32 = 3.0;

struct Row {
    name: String,
    detail: String,
    page: usize,
}

pub fn draw(page: &mut Page, corner: Point, body: Size, plan: &Plan, words: &Words) {
    let rows = Vec::from_iter((1..).zip(&plan.pages).filter_map(|(page, content)| match content {
        Content::Rules => Some(Row { name: words.get(Word::Rules), detail: String::new(), page }),
        Content::Boards { part, items, .. } if items.start == 0 => {
            let part = &plan.parts[*part];
            Some(Row { name: part.name.clone(), detail: range(part, words), page })
        }
        _ => None,
    }));
    let em = (body.height / (PITCH * (rows.len() as f32 + 0.5))).min(body.width / 20.0).min(14.0);
    for (index, row) in rows.iter().enumerate() {
        row.draw(page, corner + point(0.0, (index as f32 + 0.5) * PITCH * em), body.width, em);
    }
}

fn range(part: &Part, words: &Words) -> String {
    match (part.role, &part.items[..]) {
        (Role::Chapter, [only]) => words.fill(Word::Puzzle, &[("number", &only.number)]),
        (Role::Chapter, [first, .., last]) => {
            words.fill(Word::Range, &[("first", &first.number), ("last", &last.number)])
        }
        _ => String::new(),
    }
}

impl Row {
    fn draw(&self, page: &mut Page, corner: Point, width: f32, em: f32) {
        let (style, room) = (Style::bold(em), width - DIGITS * em);
        let name = Wrapped::new(&self.name, style, room, 1);
        // The dots of all rows stand in columns, counted from the right.
        let dots = (0..).map(|count| point(room - 0.5 * em * count as f32, 0.95 * em));
        let dots = dots.take_while(|dot| dot.x > name.width() + 0.3 * em);
        let stamps = vec![stamps::dots(dots, Ink::Faint, 0.1 * em)];
        page.figures.push(Figure { origin: corner, scale: 1.0, stamps });

        page.write(corner, name);
        let digits = Wrapped::new(&self.page.to_string(), style.aligned(Align::Right), width, 1);
        let below = page.write(corner, digits);
        page.write(below, Wrapped::new(&self.detail, Style::faint(0.8 * em), room, 1));
        let size = Size { width, height: 2.0 * style.line_height() };
        page.guide.jumps.push(Jump { corner, size, to: self.page });
    }
}
