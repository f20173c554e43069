//! A picture for the terminal. A cell is four characters wide and two high, which looks square.
//!
//! Whatever stands out does so by its shape as well as its colour, so that it shows in a file too.
//!
//! ```text
//! ┌───┐ × ·      walls and a cross
//! ┃[1]│          a fault: a clue and a wall
//! ╹   ○═══╴      a cause: a post and a wall
//! ```

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use crate::format::harmless;
use crate::{Board, Cell, Loop, Mark, Marks, Places, Post, Wall};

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
    marks: Option<&'a Marks>,
    /// By [`Highlight`].
    highlights: [Option<&'a Places>; 3],
    title: Option<&'a str>,
    color: bool,
    ascii: bool,
}

/// Why some places stand out. Where they overlap, a later variant wins.
///
/// ```
/// use zombie_fences::draw::{Highlight, TextPicture};
/// use zombie_fences::{Board, Cell, Mark, Marks, Places};
/// let (board, cell) = (Board::parse("1x1\n0")?, Cell::new(0, 0));
/// let marks = Marks::from_iter(cell.walls().map(|wall| (wall, Mark::Cross)));
/// let (cause, effect) = (Places::new().cells([cell]), Places::new().walls(cell.walls()));
/// let picture = TextPicture::new(&board).with_marks(&marks).ascii(true);
/// let picture = picture.highlight(&cause, Highlight::Cause).highlight(&effect, Highlight::Effect);
/// assert_eq!(picture.to_string(), ". X .\nX(0)X\n. X .\n");
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// What a deduction starts from: cyan, with double lines.
    Cause,
    /// What follows from it: magenta, with heavy lines.
    Effect,
    /// What is wrong: red, with heavy lines.
    Fault,
}

impl<'a> TextPicture<'a> {
    /// The clues and the posts, in box drawing and without colour.
    pub fn new(board: &'a Board) -> TextPicture<'a> {
        TextPicture {
            board,
            fence: None,
            other: None,
            marks: None,
            highlights: [None; 3],
            title: None,
            color: false,
            ascii: false,
        }
    }

    /// Draws a loop of the board, if there is one.
    pub fn with_loop(self, fence: Option<&'a Loop>) -> TextPicture<'a> {
        TextPicture { fence, ..self }
    }

    /// Makes those walls of the loop stand out that `other` does not have.
    pub fn compared_with(self, other: &'a Loop) -> TextPicture<'a> {
        TextPicture { other: Some(other), ..self }
    }

    /// Draws a player's walls and crosses, as far as they are on the board.
    pub fn with_marks(self, marks: &'a Marks) -> TextPicture<'a> {
        TextPicture { marks: Some(marks), ..self }
    }

    /// Makes these the places that stand out for this reason. A wall with no mark shows as `?`.
    pub fn highlight(mut self, places: &'a Places, highlight: Highlight) -> TextPicture<'a> {
        self.highlights[highlight as usize] = Some(places);
        self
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

    fn canvas(&self) -> Canvas<'a> {
        let mut canvas = Canvas::new(self.board);
        let walls = |fence: Option<&'a Loop>| fence.into_iter().flat_map(Loop::walls);
        let marks = self.marks.into_iter().flat_map(Marks::iter);
        for (wall, mark) in marks.chain(walls(self.fence).map(|wall| (wall, Mark::Wall))) {
            canvas.edit_wall(wall, |stroke| stroke.mark = Some(mark));
        }
        if let Some(other) = self.other {
            let shared: BTreeSet<Wall> = other.walls().collect();
            let unshared = walls(self.fence).filter(|wall| !shared.contains(wall));
            canvas.paint(&Places::new().walls(unshared), Tone::Effect);
        }
        for (places, tone) in
            self.highlights.into_iter().zip([Tone::Cause, Tone::Effect, Tone::Fault])
        {
            places.into_iter().for_each(|places| canvas.paint(places, tone));
        }
        canvas
    }

    fn glyphs(&self) -> &'static Glyphs {
        if self.ascii { &ASCII } else { &BOX_DRAWING }
    }

    fn line_of_posts(&self, pen: &mut Pen, canvas: &Canvas, row: usize) -> fmt::Result {
        let glyphs = self.glyphs();
        for col in 0..=self.board.cols() {
            let post = Post::new(row, col);
            let around @ [_, right, ..] = canvas.around(post);
            let walls = around.into_iter().filter(|stroke| stroke.mark == Some(Mark::Wall));
            match (canvas.site(post).post, walls.max_by_key(|stroke| stroke.tone)) {
                (Tone::Plain, Some(boldest)) if self.ascii => pen.write("+", boldest.ink())?,
                (Tone::Plain, Some(boldest)) => pen.write(junction(around), boldest.ink())?,
                (tone, _) => pen.write(glyphs.post[tone as usize], tone.ink(FAINT))?,
            }
            if right.mark == Some(Mark::Wall) {
                pen.write(glyphs.across[right.tone as usize], right.ink())?;
            } else {
                for part in [" ", glyphs.short(right), " "] {
                    pen.write(part, right.ink())?;
                }
            }
        }
        pen.end_line()
    }

    fn line_of_cells(&self, pen: &mut Pen, canvas: &Canvas, row: usize) -> fmt::Result {
        for col in 0..=self.board.cols() {
            let Site { walls: [_, down], cell: tone, .. } = canvas.site(Post::new(row, col));
            pen.write(self.glyphs().short(down), down.ink())?;
            let clue = self.board.clue(Cell::new(row, col));
            let clue = clue.map_or(" ", |clue| ["0", "1", "2", "3", "4"][clue as usize]);
            let [open, close] = [[" ", " "], ["(", ")"], ["<", ">"], ["[", "]"]][tone as usize];
            for part in [open, clue, close] {
                pen.write(part, tone.ink(PLAIN))?;
            }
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
        let canvas = self.canvas();
        for row in 0..self.board.rows() {
            self.line_of_posts(&mut pen, &canvas, row)?;
            self.line_of_cells(&mut pen, &canvas, row)?;
        }
        self.line_of_posts(&mut pen, &canvas, self.board.rows())
    }
}

/// A highlight, or none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Tone {
    #[default]
    Plain,
    Cause,
    Effect,
    Fault,
}

impl Tone {
    fn ink(self, plain: Ink) -> Ink {
        [plain, CYAN, MAGENTA, RED][self as usize]
    }
}

/// How a wall is drawn.
#[derive(Clone, Copy, Default)]
struct Stroke {
    mark: Option<Mark>,
    tone: Tone,
}

impl Stroke {
    fn ink(self) -> Ink {
        self.tone.ink(if self.mark == Some(Mark::Wall) { GREEN } else { FAINT })
    }
}

/// A post, the cell at its bottom right, and the walls on its right and below it.
#[derive(Clone, Copy, Default)]
struct Site {
    post: Tone,
    cell: Tone,
    walls: [Stroke; 2],
}

/// What is drawn at each post. It ignores whatever is off the board.
struct Canvas<'a> {
    board: &'a Board,
    sites: Vec<Site>,
}

impl Canvas<'_> {
    fn new(board: &Board) -> Canvas<'_> {
        Canvas { board, sites: vec![Site::default(); (board.rows() + 1) * (board.cols() + 1)] }
    }

    fn index(&self, Post { row, col }: Post) -> usize {
        row * (self.board.cols() + 1) + col
    }

    fn site(&self, post: Post) -> Site {
        self.sites[self.index(post)]
    }

    fn site_mut(&mut self, post: Post) -> &mut Site {
        let index = self.index(post);
        &mut self.sites[index]
    }

    fn edit_wall(&mut self, wall: Wall, edit: impl FnOnce(&mut Stroke)) {
        if self.board.has_wall(wall) {
            edit(&mut self.site_mut(wall.ends()[0]).walls[usize::from(wall.is_vertical())]);
        }
    }

    fn paint(&mut self, Places { cells, posts, walls }: &Places, tone: Tone) {
        let board = self.board;
        for cell in cells.iter().filter(|cell| cell.row < board.rows() && cell.col < board.cols()) {
            self.site_mut(Post::new(cell.row, cell.col)).cell = tone;
        }
        for &post in posts.iter().filter(|&&post| board.has_post(post)) {
            self.site_mut(post).post = tone;
        }
        walls.iter().for_each(|&wall| self.edit_wall(wall, |stroke| stroke.tone = tone));
    }

    /// Up, right, down and left.
    fn around(&self, post @ Post { row, col }: Post) -> [Stroke; 4] {
        let [right, down] = self.site(post).walls;
        let up = row.checked_sub(1).map(|row| self.site(Post::new(row, col)).walls[1]);
        let left = col.checked_sub(1).map(|col| self.site(Post::new(row, col)).walls[0]);
        [up.unwrap_or_default(), right, down, left.unwrap_or_default()]
    }
}

/// Each thing in each [`Tone`].
struct Glyphs {
    across: [&'static str; 4],
    down: [&'static str; 4],
    cross: [&'static str; 4],
    post: [&'static str; 4],
}

const BOX_DRAWING: Glyphs = Glyphs {
    across: ["───", "═══", "━━━", "━━━"],
    down: ["│", "║", "┃", "┃"],
    cross: ["×", "⊗", "╳", "╳"],
    post: ["·", "○", "●", "●"],
};

const ASCII: Glyphs = Glyphs {
    across: ["---", "~~~", "===", "==="],
    down: ["|", "!", "#", "#"],
    cross: ["x", "%", "X", "X"],
    post: [".", "o", "@", "@"],
};

impl Glyphs {
    /// A stroke in one character, which is all that a vertical one has.
    fn short(&self, Stroke { mark, tone }: Stroke) -> &'static str {
        match mark {
            Some(Mark::Wall) => self.down[tone as usize],
            Some(Mark::Cross) => self.cross[tone as usize],
            None if tone == Tone::Plain => " ",
            None => "?",
        }
    }
}

/// The character for a post with these strokes up, right, down and left.
fn junction(around: [Stroke; 4]) -> &'static str {
    /// Each arm is absent, light or heavy. A line for each up and right; along it, each down and left.
    const JUNCTIONS: [&str; 9] = [
        " ╴╸╷┐┑╻┒┓",
        "╶─╾┌┬┭┎┰┱",
        "╺╼━┍┮┯┏┲┳",
        "╵┘┙│┤┥╽┧┪",
        "└┴┵├┼┽┟╁╅",
        "┕┶┷┝┾┿┢╆╈",
        "╹┚┛╿┦┩┃┨┫",
        "┖┸┹┞╀╃┠╂╉",
        "┗┺┻┡╄╇┣╊╋",
    ];
    let [up, right, down, left] =
        around.map(
            |Stroke { mark, tone }| {
                if mark == Some(Mark::Wall) { 1 + usize::from(tone > Tone::Cause) } else { 0 }
            },
        );
    JUNCTIONS[3 * up + right].split_inclusive(|_| true).nth(3 * down + left).unwrap_or(" ")
}

/// The ANSI escape that selects a colour.
type Ink = &'static str;
const PLAIN: Ink = "\x1b[0m";
const BOLD: Ink = "\x1b[0;1m";
const FAINT: Ink = "\x1b[0;2m";
const GREEN: Ink = "\x1b[0;32m";
const CYAN: Ink = "\x1b[0;1;36m";
const MAGENTA: Ink = "\x1b[0;1;35m";
const RED: Ink = "\x1b[0;1;31m";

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
