//! What one board looks like: from the bottom, the inside's tint, a map's gaps and
//! lines, posts, walls, crosses and clues.

use super::chart::{CELL, Chart};
use super::heat::{self, Heat};
use super::ink::{HEAT, Ink};
use super::page::{Figure, Page, Stamp};
use super::shape::{Point, Size, point};
use super::stamps::{self, GUIDE_WIDTH, WALL_WIDTH, strokes};
use super::style::{Align, Style};
use super::words::{Word, Words};
use super::wrap::Wrapped;
use crate::board::{Board, BoardRef, Loop, Map, Mark, Marks};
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
    pub(super) chart: Chart<'a>,
    pub(super) fence: Option<&'a Loop>,
    pub(super) marks: Option<&'a Marks>,
    pub(super) heat: Option<&'a Census>,
    pub(super) caption: Option<&'a str>,
    pub(super) note: Option<&'a str>,
    pub(super) grade: Option<Grade>,
    pub(super) score: Option<u32>,
}

impl<'a> Picture<'a> {
    /// The clues and the posts.
    pub fn new(board: &'a Board) -> Picture<'a> {
        Picture::of(board)
    }

    /// The same, for a board of either kind. A [`Map`](crate::Map) has fine lines between its cells.
    pub fn of(board: impl Into<BoardRef<'a>>) -> Picture<'a> {
        let (fence, marks, heat, caption, note, grade, score) = Default::default();
        Picture { chart: Chart::of(board), fence, marks, heat, caption, note, grade, score }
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
    pub fn score(self, score: Option<u32>) -> Picture<'a> {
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
        match self.chart.board {
            BoardRef::Squares(board) => {
                words.fill(Word::Size, &[("rows", &board.rows()), ("cols", &board.cols())])
            }
            BoardRef::Map(map) => words.fill(Word::MapSize, &[("cells", &map.cells().len())]),
        }
    }

    pub(super) fn clue_count(&self) -> usize {
        match self.chart.board {
            BoardRef::Squares(board) => board.clues().count(),
            BoardRef::Map(map) => map.clues().iter().flatten().count(),
        }
    }

    /// The side of a cell where no paper sets it: 40 pixels, down to 16 on large boards.
    pub(super) fn natural_cell(&self) -> f32 {
        let pixels = (1200 / self.chart.span()).clamp(16, 40);
        0.75 * pixels as f32
    }

    /// The size of the board and its margin, with cells of this side.
    pub(super) fn size(&self, cell: f32) -> Size {
        let span = |length: f32| (length / CELL + 2.0 * MARGIN) * cell;
        Size { width: span(self.chart.size.width), height: span(self.chart.size.height) }
    }

    /// The board, with the top left of its margin at `corner`.
    pub(super) fn figure(&self, corner: Point, cell: f32) -> Figure {
        let (chart, whole) = (self.chart, self.chart.whole());
        let outline = self.fence.and_then(|fence| stamps::outline(chart, fence));
        let mut stamps = Vec::from_iter(outline.clone().map(|it| Stamp::fill(it, Ink::Inside)));
        stamps.extend(stamps::gaps(chart, whole));
        let guides = chart.map().into_iter().flat_map(Map::walls).map(|wall| chart.ends(wall));
        stamps.extend(stamps::lines(guides, Ink::Guide, GUIDE_WIDTH));
        stamps.push(self.posts());
        stamps.extend(self.heat());
        stamps.extend(outline.map(|outline| Stamp::stroke(outline, Ink::Wall, WALL_WIDTH)));
        stamps.extend(self.marks());
        stamps.extend(stamps::clues(chart, whole));
        stamps.retain(|stamp| !stamp.places.is_empty());
        Figure { origin: corner + point(MARGIN * cell, MARGIN * cell), scale: cell / CELL, stamps }
    }

    fn posts(&self) -> Stamp {
        let mut visited = self.fence.map_or(Vec::new(), |fence| fence.posts().to_vec());
        visited.sort_unstable();
        let posts = self.chart.posts(self.chart.whole());
        let bare = posts.filter(|post| visited.binary_search(post).is_err());
        let places = bare.map(|post| self.chart.place(post));
        stamps::dots(places, Ink::Post, WALL_WIDTH)
    }

    fn marks(&self) -> Vec<Stamp> {
        let marked = |wanted: Mark| {
            let marks = self.marks.into_iter().flat_map(Marks::iter);
            let walls =
                marks.filter(|&(wall, mark)| mark == wanted && self.chart.board.has_wall(wall));
            walls.map(|(wall, _)| wall).collect::<Vec<_>>()
        };
        let mut stamps = strokes(self.chart, &marked(Mark::Wall), Ink::Wall, WALL_WIDTH);
        stamps.push(stamps::crosses(self.chart, &marked(Mark::Cross), Ink::Cross, 1.0));
        stamps
    }

    /// The rarest walls lowest.
    fn heat(&self) -> impl Iterator<Item = Stamp> {
        let mut bands = vec![Vec::new(); HEAT.len() + 1];
        for (wall, heat) in heat::walls(self.heat, HEAT.len() as u8) {
            let band = if let Heat::Some(band) = heat { band.into() } else { HEAT.len() };
            bands[band].extend(self.chart.board.has_wall(wall).then_some(wall));
        }
        (0..).zip(bands).flat_map(|(band, walls)| match usize::from(band) < HEAT.len() {
            true => strokes(self.chart, &walls, Ink::Heat(band), 7.0 + 1.8 * f32::from(band)),
            false => strokes(self.chart, &walls, Ink::Wall, WALL_WIDTH),
        })
    }
}
