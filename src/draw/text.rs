//! A picture for the terminal. A cell is four characters wide and two high, which looks square.
//!
//! ```text
//! ┌───┐   ·      a wall of the loop is a light line,
//! │ 3 ┃          and a heavy one where the loop it is compared with has none
//! └───┚   ·
//! ```

use std::fmt::{self, Write};

use crate::format::harmless;
use crate::{Board, Cell, Loop, Post, Wall};

/// A board drawn in characters, each line ending in a line break.
///
/// ```
/// use zombie_fences::{Board, draw::TextPicture};
/// let board = Board::parse("33\n--")?;
/// let answer = board.longest();
/// assert_eq!(TextPicture::new(&board).with_loop(answer.best()).to_string(), "\
/// ┌───────┐
/// │ 3   3 │
/// └───────┘
///
/// ·   ·   ·
/// ");
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct TextPicture<'a> {
    board: &'a Board,
    fence: Option<&'a Loop>,
    other: Option<&'a Loop>,
    title: Option<&'a str>,
    color: bool,
    ascii: bool,
}

impl<'a> TextPicture<'a> {
    /// The clues and the posts, in box drawing and without colour.
    pub fn new(board: &'a Board) -> TextPicture<'a> {
        TextPicture { board, fence: None, other: None, title: None, color: false, ascii: false }
    }

    /// Draws a loop of the board, if there is one.
    pub fn with_loop(self, fence: Option<&'a Loop>) -> TextPicture<'a> {
        TextPicture { fence, ..self }
    }

    /// Makes those walls of the loop stand out that `other` does not have.
    pub fn compared_with(self, other: &'a Loop) -> TextPicture<'a> {
        TextPicture { other: Some(other), ..self }
    }

    /// Puts a title above it, with any control characters escaped.
    pub fn title(self, title: Option<&'a str>) -> TextPicture<'a> {
        TextPicture { title, ..self }
    }

    /// Whether to colour it with ANSI escapes.
    pub fn color(self, color: bool) -> TextPicture<'a> {
        TextPicture { color, ..self }
    }

    /// Whether to draw with ASCII alone.
    pub fn ascii(self, ascii: bool) -> TextPicture<'a> {
        TextPicture { ascii, ..self }
    }

    fn strokes(&self) -> Strokes {
        let stride = self.board.cols() + 1;
        let mut strokes =
            Strokes { stride, walls: vec![[Stroke::None; 2]; stride * (self.board.rows() + 1)] };
        let on_board = |wall: &Wall| self.board.has_post(wall.ends()[1]);
        let walls =
            |fence: Option<&'a Loop>| fence.into_iter().flat_map(Loop::walls).filter(on_board);
        let unshared = if self.other.is_some() { Stroke::Heavy } else { Stroke::Light };
        walls(self.fence).for_each(|wall| *strokes.at(wall) = unshared);
        for wall in walls(self.other) {
            let stroke = strokes.at(wall);
            *stroke = Stroke::Light.min(*stroke);
        }
        strokes
    }

    fn line_of_posts(&self, pen: &mut Pen, strokes: &Strokes, row: usize) -> fmt::Result {
        let glyphs =
            if self.ascii { ["   ", "---", "==="] } else { ["   ", "───", "━━━"] };
        for col in 0..=self.board.cols() {
            let around @ [_, right, ..] = strokes.around(Post::new(row, col));
            let heaviest = around.into_iter().fold(Stroke::None, Stroke::max);
            let glyph = match (self.ascii, heaviest) {
                (true, Stroke::None) => ".",
                (true, _) => "+",
                (false, _) => junction(around),
            };
            pen.write(glyph, heaviest.ink())?;
            pen.write(glyphs[right as usize], right.ink())?;
        }
        pen.end_line()
    }

    fn line_of_cells(&self, pen: &mut Pen, strokes: &Strokes, row: usize) -> fmt::Result {
        let glyphs = if self.ascii { [" ", "|", "#"] } else { [" ", "│", "┃"] };
        for col in 0..=self.board.cols() {
            let [_, _, down, _] = strokes.around(Post::new(row, col));
            let clue = self.board.clue(Cell::new(row, col));
            pen.write(glyphs[down as usize], down.ink())?;
            pen.write(" ", PLAIN)?;
            pen.write(clue.map_or(" ", |clue| ["0", "1", "2", "3", "4"][clue as usize]), PLAIN)?;
            pen.write(" ", PLAIN)?;
        }
        pen.end_line()
    }
}

impl fmt::Display for TextPicture<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pen = Pen { out, color: self.color, ink: PLAIN, spaces: 0 };
        if let Some(title) = self.title {
            pen.write(&harmless(title), BOLD)?;
            pen.end_line()?;
        }
        let strokes = self.strokes();
        for row in 0..self.board.rows() {
            self.line_of_posts(&mut pen, &strokes, row)?;
            self.line_of_cells(&mut pen, &strokes, row)?;
        }
        self.line_of_posts(&mut pen, &strokes, self.board.rows())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    None,
    Light,
    Heavy,
}

impl Stroke {
    fn ink(self) -> Ink {
        [FAINT, GREEN, MAGENTA][self as usize]
    }
}

/// For each post, the strokes to its right and below it.
struct Strokes {
    stride: usize,
    walls: Vec<[Stroke; 2]>,
}

impl Strokes {
    fn at(&mut self, wall: Wall) -> &mut Stroke {
        let [Post { row, col }, _] = wall.ends();
        &mut self.walls[row * self.stride + col][usize::from(wall.is_vertical())]
    }

    /// Up, right, down and left.
    fn around(&self, Post { row, col }: Post) -> [Stroke; 4] {
        let index = row * self.stride + col;
        let [right, down] = self.walls[index];
        let up = if row > 0 { self.walls[index - self.stride][1] } else { Stroke::None };
        let left = if col > 0 { self.walls[index - 1][0] } else { Stroke::None };
        [up, right, down, left]
    }
}

/// The character for a post with these strokes up, right, down and left. A loop has two or none.
fn junction(around: [Stroke; 4]) -> &'static str {
    use Stroke::{Heavy, None};
    // Light and light, light and heavy, heavy and light, heavy and heavy.
    let (glyphs, first, second) = match around {
        [None, None, None, None] => return "·",
        [up, right, None, None] => (["└", "┕", "┖", "┗"], up, right),
        [up, None, down, None] => (["│", "╽", "╿", "┃"], up, down),
        [up, None, None, left] => (["┘", "┙", "┚", "┛"], up, left),
        [None, right, down, None] => (["┌", "┎", "┍", "┏"], right, down),
        [None, right, None, left] => (["─", "╾", "╼", "━"], right, left),
        [_, _, down, left] => (["┐", "┑", "┒", "┓"], down, left),
    };
    glyphs[2 * usize::from(first == Heavy) + usize::from(second == Heavy)]
}

/// The ANSI escape that selects a colour.
type Ink = &'static str;
const PLAIN: Ink = "\x1b[0m";
const BOLD: Ink = "\x1b[0;1m";
const FAINT: Ink = "\x1b[0;2m";
const GREEN: Ink = "\x1b[0;32m";
const MAGENTA: Ink = "\x1b[0;1;35m";

/// Writes lines with no trailing spaces, and an escape only where the colour changes.
struct Pen<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    color: bool,
    ink: Ink,
    /// Spaces that are owed if the line goes on.
    spaces: usize,
}

impl Pen<'_, '_> {
    fn write(&mut self, text: &str, ink: Ink) -> fmt::Result {
        if text.bytes().all(|byte| byte == b' ') {
            self.spaces += text.len();
            return Ok(());
        }
        (0..std::mem::take(&mut self.spaces)).try_for_each(|_| self.out.write_char(' '))?;
        self.dip(ink)?;
        self.out.write_str(text)
    }

    fn end_line(&mut self) -> fmt::Result {
        self.spaces = 0;
        self.dip(PLAIN)?;
        self.out.write_char('\n')
    }

    fn dip(&mut self, ink: Ink) -> fmt::Result {
        if self.color && self.ink != ink {
            self.ink = ink;
            self.out.write_str(ink)?;
        }
        Ok(())
    }
}
