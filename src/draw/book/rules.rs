//! The page of rules, with a small puzzle worked in four pictures.
//!
//! Its steps are written out here, and not asked of the teacher: their sentences are fixed words,
//! which a translation must be able to rely on.

use crate::board::{Board, Cell, Loop, Mark, Marks, Post, Wall};
use crate::deduce::Places;
use crate::draw::chart::Chart;
use crate::draw::ink::Ink;
use crate::draw::lesson::{Slide, Stage, Subject};
use crate::draw::page::Page;
use crate::draw::scene::Scene;
use crate::draw::shape::{Point, Shape, Size, point};
use crate::draw::style::Style;
use crate::draw::words::{Word, Words};
use crate::draw::wrap::Wrapped;

const PUZZLE: &str = "4 4\n-0-3\n-3--\n1-13\n3-2-";
const RULES: [Word; 3] = [Word::Rule1, Word::Rule2, Word::Rule3];
const STEPS: [Word; 4] = [Word::Example1, Word::Example2, Word::Example3, Word::Example4];
/// In ems: before a rule, after a paragraph, and between pictures.
const INDENT: f32 = 1.4;
const LEADING: f32 = 0.6;
const GUTTER: f32 = 1.8;
/// The least height of a picture, in ems.
const LEAST_PICTURE: f32 = 8.0;

/// What the first three steps start from, and the marks that they make.
fn steps() -> [(Places, Marks); 3] {
    let (zero, three) = (Cell::new(0, 1), Cell::new(1, 1));
    let sides = three.walls().into_iter().filter(|wall| !zero.walls().contains(wall));
    let ends = [Post::new(1, 1), Post::new(1, 2)];
    let onward = [Post::new(1, 0), ends[1]].map(|post| (Wall::right_of(post), Mark::Wall));
    [
        (Places::new().cells([zero]), Marks::from_iter(zero.walls().map(|it| (it, Mark::Cross)))),
        (Places::new().cells([three]), sides.map(|wall| (wall, Mark::Wall)).collect()),
        (Places::new().posts(ends), Marks::from_iter(onward)),
    ]
}

fn puzzle() -> (Board, Loop) {
    let board = Board::parse(PUZZLE).expect("it is a board");
    let fence = board.solve().first().expect("it has a loop").clone();
    (board, fence)
}

fn stages() -> Vec<Stage> {
    let (board, fence) = &puzzle();
    let stage = |marks: &Marks, subject, scene: &Scene| {
        Stage::new(Slide { chart: Chart::of(board), marks, number: None, subject }, scene)
            .without_rulers()
    };
    let (mut marks, mut stages) = (Marks::new(), Vec::new());
    for (causes, made) in steps() {
        let effects = Places::new().walls(made.iter().map(|(wall, _)| wall));
        let scene = Scene { marks: made, causes, effects, ..Scene::default() };
        stages.push(stage(&marks, Subject::Position, &scene));
        scene.marks.iter().for_each(|(wall, mark)| marks.set(wall, Some(mark)));
    }
    let walls = fence.walls().map(|wall| (wall, Mark::Wall)).collect();
    stages.push(stage(&walls, Subject::Solution(fence), &Scene::default()));
    stages
}

pub fn draw(page: &mut Page, corner: Point, body: Size, words: &Words) {
    let sizes = (0..).map(|shrinks| 12.5_f32.min(body.width / 32.0) * 0.94_f32.powi(shrinks));
    let mut settings = sizes.map(|em| Setting::new(words, body, em));
    let setting = settings.find(|it| it.picture >= LEAST_PICTURE * it.em);
    setting.expect("small enough type leaves room").draw(page, corner);
}

/// The words at one size of type, and what they leave for the pictures.
struct Setting {
    em: f32,
    rules: [Wrapped; 3],
    heading: Wrapped,
    steps: [Wrapped; 4],
    cols: usize,
    /// The side of a picture, which is square.
    picture: f32,
}

impl Setting {
    fn new(words: &Words, body: Size, em: f32) -> Setting {
        let plain = Style { ink: Ink::Text, ..Style::faint(em) };
        let rules =
            RULES.map(|it| Wrapped::new(&words.get(it), plain, body.width - INDENT * em, 8));
        let heading = Wrapped::new(&words.get(Word::Example), Style::bold(1.3 * em), body.width, 2);
        let cols = if body.width > 1.1 * body.height { 4 } else { 2 };
        let width = (body.width + GUTTER * em) / cols as f32 - GUTTER * em;
        let small = Style { size: 0.9 * em, ..plain };
        let steps = std::array::from_fn(|index| {
            Wrapped::new(&format!("{}. {}", index + 1, words.get(STEPS[index])), small, width, 8)
        });

        let above: f32 = rules.iter().chain([&heading]).map(|it| it.height() + LEADING * em).sum();
        let below: f32 = steps.chunks(cols).map(|row| tallest(row) + GUTTER * em).sum();
        let spare = body.height - above - below - 2.0 * LEADING * em;
        let picture = width.min(spare / (STEPS.len() / cols) as f32).min(16.0 * em);
        Setting { em, rules, heading, steps, cols, picture }
    }

    fn draw(self, page: &mut Page, corner: Point) {
        let Setting { em, picture, .. } = self;
        let mut at = corner + point(0.0, LEADING * em);
        for rule in self.rules.into_iter().filter(|rule| !rule.lines.is_empty()) {
            let bullet = Shape::panel(Size { width: 0.4 * em, height: 0.4 * em }, 0.2 * em);
            page.fill(at + point(0.2 * em, 0.48 * em), bullet, Ink::Accent);
            at.y = page.write(at + point(INDENT * em, 0.0), rule).y + LEADING * em;
        }
        at.y = page.write(at + point(0.0, LEADING * em), self.heading).y + LEADING * em;
        let mut stages = stages().into_iter();
        for row in self.steps.chunks(self.cols) {
            for (col, (step, stage)) in row.iter().zip(&mut stages).enumerate() {
                let corner = at + point(col as f32 * (step.room + GUTTER * em), 0.0);
                let cell = picture / stage.size(1.0).width;
                stage.draw(page, corner, cell);
                page.write(corner + point(0.0, picture + LEADING * em), step.clone());
            }
            at.y += picture + tallest(row) + GUTTER * em;
        }
    }
}

fn tallest(row: &[Wrapped]) -> f32 {
    row.iter().map(Wrapped::height).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::Solution;

    #[test]
    fn the_example_has_one_loop_which_has_every_mark() {
        let (board, fence) = puzzle();
        assert!(matches!(board.solve(), Solution::Unique(_)));
        for (wall, mark) in steps().iter().flat_map(|(_, marks)| marks.iter()) {
            assert_eq!(fence.walls().any(|it| it == wall), mark == Mark::Wall, "{wall}");
        }
    }
}
