//! What one board looks like: from the bottom, the inside's tint, posts, walls, crosses and clues.

use super::heat::{self, Heat};
use super::ink::{HEAT, Ink};
use super::page::{Figure, Page, Stamp};
use super::shape::{Point, Size, point};
use super::stamps::{self, CELL, WALL_WIDTH, place, strokes};
use super::style::{Align, Style};
use super::words::{Word, Words};
use super::wrap::Wrapped;
use crate::board::{Board, Loop, Mark, Marks, Post};
use crate::count::Census;
use crate::deduce::Grade;

/// The space round the outer posts, in cells.
const MARGIN: f32 = 0.55;
/// The least width of a picture with words under it, in points.
const WORDS_WIDTH: f32 = 170.0;

/// A board as a magazine would print it. Its clues are outlines, so they need no font.
///
/// ```
/// use zombie_fences::{Board, draw::Picture};
/// let board = Board::parse("33\n--")?;
/// let answer = board.solve();
/// let picture = Picture::new(&board).with_loop(answer.first()).caption(Some("Tom & Jerry"));
/// assert!(picture.page().to_svg().contains(">Tom &amp; Jerry</text>"));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(super) board: &'a Board,
    pub(super) fence: Option<&'a Loop>,
    pub(super) marks: Option<&'a Marks>,
    pub(super) heat: Option<&'a Census>,
    pub(super) caption: Option<&'a str>,
    pub(super) note: Option<&'a str>,
    pub(super) grade: Option<Grade>,
    pub(super) score: Option<f64>,
}

impl<'a> Picture<'a> {
    /// The clues and the posts.
    pub fn new(board: &'a Board) -> Picture<'a> {
        let (fence, marks, heat, caption, note, grade, score) = Default::default();
        Picture { board, fence, marks, heat, caption, note, grade, score }
    }

    /// Draws a loop of the board, if there is one, and tints its inside.
    pub fn with_loop(self, fence: Option<&'a Loop>) -> Picture<'a> {
        Picture { fence, ..self }
    }

    /// Draws a player's walls and crosses.
    pub fn with_marks(self, marks: &'a Marks) -> Picture<'a> {
        Picture { marks: Some(marks), ..self }
    }

    /// Draws a heat map, if the census is by wall. A wall of every loop looks like any wall. One of
    /// only some is yellow to red, and the darker and wider the more they are.
    pub fn with_heat(self, census: &'a Census) -> Picture<'a> {
        Picture { heat: Some(census), ..self }
    }

    /// Names it. The caption may hold any character; control characters are shown as escapes.
    pub fn caption(self, caption: Option<&'a str>) -> Picture<'a> {
        Picture { caption, ..self }
    }

    /// Adds a remark in small print, after the caption.
    pub fn note(self, note: Option<&'a str>) -> Picture<'a> {
        Picture { note, ..self }
    }

    /// Tells a [`Book`](super::Book) the puzzle's grade, for its chapters and captions.
    pub fn grade(self, grade: Option<Grade>) -> Picture<'a> {
        Picture { grade, ..self }
    }

    /// Tells a [`Book`](super::Book) the puzzle's score, for its captions.
    pub fn score(self, score: Option<f64>) -> Picture<'a> {
        Picture { score, ..self }
    }

    /// The picture by itself, on a card that shows well against any background.
    pub fn page(&self) -> Page {
        let cell = self.natural_cell();
        let (board, margin) = (self.size(cell), MARGIN * cell);
        let widest = board.width.max(WORDS_WIDTH);
        let size = ((board.width * board.height).sqrt() / 45.0).max(11.0);
        let words = |text: Option<&str>, style: Style| {
            let room = widest - 2.0 * margin;
            Wrapped::new(text.unwrap_or(""), style.aligned(Align::Centre), room, 8)
        };
        let caption = words(self.caption, Style::bold(size));
        let note = words(self.note, Style::faint(0.85 * size));

        let has_words = caption.height() + note.height() > 0.0;
        let width = board.width.max(caption.width().max(note.width()) + 2.0 * margin).ceil();
        let foot = if has_words { caption.height() + note.height() + size } else { 0.0 };
        let card = Size { width, height: board.height + foot };
        let name = format!("Slitherlink, {}", self.dimensions(&Words::new()));
        let mut page = Page::new(card, name);
        page.panel(Point::default(), card, 0.3 * cell);
        page.figures.push(self.figure(point((width - board.width) / 2.0, 0.0), cell));
        let below = page.write(point((width - caption.room) / 2.0, board.height), caption);
        page.write(below, note);
        page
    }

    pub(super) fn dimensions(&self, words: &Words) -> String {
        words.fill(Word::Size, &[("rows", &self.board.rows()), ("cols", &self.board.cols())])
    }

    pub(super) fn clue_count(&self) -> usize {
        self.board.clues().count()
    }

    /// The side of a cell where no paper sets it: 40 pixels, down to 16 on large boards.
    pub(super) fn natural_cell(&self) -> f32 {
        let pixels = (1200 / self.board.rows().max(self.board.cols())).clamp(16, 40);
        0.75 * pixels as f32
    }

    /// The size of the board and its margin, with cells of this side.
    pub(super) fn size(&self, cell: f32) -> Size {
        let span = |cells: usize| (cells as f32 + 2.0 * MARGIN) * cell;
        Size { width: span(self.board.cols()), height: span(self.board.rows()) }
    }

    /// The board, with the top left of its margin at `corner`.
    pub(super) fn figure(&self, corner: Point, cell: f32) -> Figure {
        let outline = self.fence.map(stamps::outline);
        let mut stamps = Vec::from_iter(outline.clone().map(|it| Stamp::fill(it, Ink::Inside)));
        stamps.push(self.posts());
        stamps.extend(self.heat());
        stamps.extend(outline.map(|outline| Stamp::stroke(outline, Ink::Wall, WALL_WIDTH)));
        stamps.extend(self.marks());
        stamps.extend(stamps::clues(self.board.clues()));
        stamps.retain(|stamp| !stamp.places.is_empty());
        Figure { origin: corner + point(MARGIN * cell, MARGIN * cell), scale: cell / CELL, stamps }
    }

    fn posts(&self) -> Stamp {
        let stride = self.board.cols() + 1;
        let mut bare = vec![true; stride * (self.board.rows() + 1)];
        let visited = self.fence.into_iter().flat_map(Loop::posts);
        for post in visited.filter(|&&post| self.board.has_post(post)) {
            bare[post.row * stride + post.col] = false;
        }
        let posts = (0..bare.len()).filter(|&index| bare[index]);
        let places = posts.map(|index| place(Post::new(index / stride, index % stride)));
        stamps::dots(places, Ink::Post, WALL_WIDTH)
    }

    fn marks(&self) -> [Stamp; 3] {
        let marked = |wanted: Mark| {
            let marks = self.marks.into_iter().flat_map(Marks::iter);
            let walls = marks.filter(|&(wall, mark)| mark == wanted && self.board.has_wall(wall));
            walls.map(|(wall, _)| wall).collect::<Vec<_>>()
        };
        let [across, down] = strokes(&marked(Mark::Wall), Ink::Wall, WALL_WIDTH);
        [across, down, stamps::crosses(&marked(Mark::Cross), Ink::Cross, 1.0)]
    }

    /// The rarest walls lowest.
    fn heat(&self) -> impl Iterator<Item = Stamp> {
        let mut bands = vec![Vec::new(); HEAT.len() + 1];
        for (wall, heat) in heat::walls(self.heat, HEAT.len() as u8) {
            let band = if let Heat::Some(band) = heat { band.into() } else { HEAT.len() };
            bands[band].extend(self.board.has_wall(wall).then_some(wall));
        }
        (0..).zip(bands).flat_map(|(band, walls)| match usize::from(band) < HEAT.len() {
            true => strokes(&walls, Ink::Heat(band), 7.0 + 1.8 * f32::from(band)),
            false => strokes(&walls, Ink::Wall, WALL_WIDTH),
        })
    }
}
