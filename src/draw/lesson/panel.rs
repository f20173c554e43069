//! A slide, laid out: the board on the left, and its words on the right.
//!
//! ```text
//! ╭─────────╮  7. corner pair
//! │         │  The step's sentence.
//! │         │  ● A link.
//! ╰─────────╯  ▒ A shade's meaning
//! ```

use super::slide::{Slide, Subject};
use super::stage::{Stage, swatch};
use crate::deduce::{Link, Step};
use crate::draw::chart::CELL;
use crate::draw::ink::Ink;
use crate::draw::page::{Figure, Page};
use crate::draw::scene::{Scene, TINTS};
use crate::draw::shape::{Point, Size, point};
use crate::draw::stamps;
use crate::draw::style::{Align, Style};
use crate::draw::words::{Word, Words};
use crate::draw::wrap::Wrapped;

const EM: f32 = 10.0;
const PLAIN: Style = Style { ink: Ink::Text, ..Style::faint(EM) };
const SMALL: Style = Style::faint(0.88 * EM);
/// Between the board and the words, and after a bullet.
const GUTTER: f32 = 1.5 * EM;
const INDENT: f32 = 2.0 * EM;
/// Below a paragraph.
const LEADING: f32 = 0.45 * EM;
/// The most of a panel's width that its board may take, and that one cell may.
const BOARD_SHARE: f32 = 0.52;
const CELL_SHARE: f32 = 0.047;

#[derive(Default)]
pub struct Panel {
    /// With the side of its cells.
    stage: Option<(Stage, f32)>,
    /// Where the words start.
    left: f32,
    paragraphs: Vec<Paragraph>,
}

struct Paragraph {
    bullet: Option<Bullet>,
    indent: f32,
    lines: Wrapped,
}

#[derive(Clone, Copy)]
enum Bullet {
    Number(usize),
    Tint(usize),
}

impl Panel {
    pub fn heading(text: &str, width: f32) -> Panel {
        let lines = Wrapped::new(text, Style::bold(1.4 * EM), width, 3);
        Panel {
            paragraphs: vec![Paragraph { bullet: None, indent: 0.0, lines }],
            ..Panel::default()
        }
    }

    /// A slide in panels that each fit the `room`. The first has the board, and any others the rest
    /// of the words.
    pub fn of(slide: Slide, room: Size, words: &Words) -> Vec<Panel> {
        let scene = match slide.subject {
            Subject::Step(step) => Scene::of(step),
            Subject::Faults(faults) => Scene::of_faults(faults),
            Subject::Solution(_) | Subject::Position => Scene::default(),
        };
        let stage = Stage::new(slide, &scene);
        let unit = stage.size(1.0);
        let cell =
            (room.width * CELL_SHARE.min(BOARD_SHARE / unit.width)).min(room.height / unit.height);
        let left = stage.size(cell).width + GUTTER;
        let column = Size { width: room.width - left, ..room };
        let mut prose = Prose { words, column, paragraphs: Vec::new() };
        prose.tell(slide, &scene);

        let mut panels = vec![Panel { stage: Some((stage, cell)), left, paragraphs: Vec::new() }];
        for paragraph in prose.paragraphs {
            let last = panels.last_mut().expect("there is a first");
            match last.words_height() + paragraph.lines.height() > room.height {
                true => panels.push(Panel { stage: None, left, paragraphs: vec![paragraph] }),
                false => last.paragraphs.push(paragraph),
            }
        }
        panels
    }

    pub fn is_caption(&self) -> bool {
        self.left == 0.0
    }

    pub fn has_board(&self) -> bool {
        self.stage.is_some()
    }

    pub fn height(&self) -> f32 {
        let board = self.stage.as_ref().map_or(0.0, |(stage, cell)| stage.size(*cell).height);
        board.max(self.words_height())
    }

    fn words_height(&self) -> f32 {
        self.paragraphs.iter().map(|paragraph| paragraph.lines.height() + LEADING).sum()
    }

    /// Draws it with its top left at `corner`.
    pub fn draw(self, page: &mut Page, corner: Point) {
        if let Some((stage, cell)) = self.stage {
            stage.draw(page, corner, cell);
        }
        let mut at = corner + point(self.left, 0.0);
        for Paragraph { bullet, indent, lines } in self.paragraphs {
            if let Some(bullet) = bullet {
                bullet.draw(page, at + point(0.7 * EM, 0.65 * EM));
            }
            at.y = page.write(at + point(indent, 0.0), lines).y + LEADING;
        }
    }
}

impl Bullet {
    fn draw(self, page: &mut Page, middle: Point) {
        let stamp = match self {
            Bullet::Number(_) => stamps::dots([Point::default()], Ink::Text, CELL),
            Bullet::Tint(tint) => {
                let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
                swatch(tint, corners.map(|(x, y)| point(x, y) * CELL).into())
            }
        };
        page.figures.push(Figure { origin: middle, scale: 1.3 * EM / CELL, stamps: vec![stamp] });
        if let Bullet::Number(number) = self {
            let style = Style { ink: Ink::Paper, ..Style::bold(0.8 * EM) };
            page.label(middle, number.to_string(), style.aligned(Align::Centre));
        }
    }
}

struct Prose<'a> {
    words: &'a Words,
    column: Size,
    paragraphs: Vec<Paragraph>,
}

impl Prose<'_> {
    fn tell(&mut self, slide: Slide, scene: &Scene) {
        let words = self.words;
        let heading = match slide.subject {
            Subject::Step(step) => words.technique(step.technique),
            Subject::Faults(_) => words.get(Word::Wrong),
            Subject::Solution(_) => words.get(Word::Solved),
            Subject::Position => words.get(Word::NoStep),
        };
        let number = slide.number.map(|number| format!("{number}. ")).unwrap_or_default();
        self.add(None, 0, &(number + &heading), Style::bold(1.15 * EM));
        match slide.subject {
            Subject::Step(step) => self.argue(step),
            Subject::Faults(faults) => {
                faults.iter().for_each(|it| self.add(None, 0, &it.text, PLAIN))
            }
            Subject::Solution(_) | Subject::Position => {}
        }
        for tint in scene.tints() {
            self.add(Some(Bullet::Tint(tint)), 1, &words.get(TINTS[tint]), SMALL);
        }
        if scene.is_supposed {
            self.add(None, 0, &words.get(Word::WouldFollow), SMALL);
        }
    }

    fn argue(&mut self, step: &Step) {
        self.add(None, 0, &step.text, PLAIN);
        for given in &step.given {
            self.add(None, 0, &self.words.fill(Word::Given, &[("text", given)]), SMALL);
        }
        for (number, link) in (1..).zip(&step.links) {
            self.add(Some(Bullet::Number(number)), 1, &link.text, PLAIN);
            self.inner_links(link);
        }
    }

    /// The supposition is left out, since the link's own text has it.
    fn inner_links(&mut self, link: &Link) {
        for inner in link.links.iter().skip(1) {
            self.add(None, 2, &inner.text, SMALL);
            self.inner_links(inner);
        }
    }

    fn add(&mut self, bullet: Option<Bullet>, depth: usize, text: &str, style: Style) {
        /// More than any sentence of ours takes.
        const MOST_HEIGHT: f32 = 32.0 * EM;
        let indent = depth as f32 * INDENT;
        let Size { width, height } = self.column;
        let room = Size { width: width - indent, height: height.min(MOST_HEIGHT) };
        let lines = Wrapped::within(text, style, room);
        self.paragraphs.push(Paragraph { bullet, indent, lines });
    }
}
