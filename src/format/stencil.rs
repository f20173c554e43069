//! What a setter draws a puzzle through: a picture of some cells, or a board in any format.

use std::io::Read;

use super::Entry;
use super::blanks::Blanks;
use super::complaint::Complaint;
use super::error::{Place, ReadError};
use super::lines::Lines;
use super::reader::{Reader, squares};
use crate::answer::Solution;
use crate::board::{Board, Cell, Clue, Loop, Mark, Marks, Shape};
use crate::budget::Limits;
use crate::compose::GenerateError;
use crate::deduce::Verdict;

const FILLED: &str = "#xX*oO@█■";
const EMPTY: &str = ".-_·□";

/// A [mask](crate::Recipe::mask), a [`Shape`] or a [loop to hide](crate::Recipe::hiding), as people write them.
///
/// ```
/// use zombie_fences::{Limits, format::Reader};
/// let stencil = Reader::new("#.\n##\n".as_bytes()).stencil()?;
/// assert_eq!((stencil.size(), stencil.cells().count()), ((2, 2), 3));
/// assert_eq!(stencil.to_loop(&Limits::new())?.length(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stencil {
    /// Of a picture, the filled cells have a clue.
    entry: Entry,
    is_picture: bool,
}

impl<R: Read> Reader<R> {
    /// Reads the whole text as a picture, with `#` or `x` for a cell and `.` or `-` for a gap; or if
    /// it is none, as one board in any format.
    pub fn stencil(self) -> Result<Stencil, ReadError> {
        Stencil::read(self.lines, self.context.blanks)
    }
}

impl Stencil {
    fn read(mut lines: Lines<impl Read>, blanks: Blanks) -> Result<Stencil, ReadError> {
        let mut text = String::new();
        while let Some(line) = lines.next()? {
            text.extend([&*line.text(), "\n"]);
        }
        Ok(match picture(&text)? {
            Some(board) => Stencil { entry: Entry::new(board), is_picture: true },
            None => {
                let mut reader = Reader::new(text.as_bytes());
                reader.context.blanks = blanks;
                Stencil { entry: squares(reader.only()?)?, is_picture: false }
            }
        })
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.entry.board.rows(), self.entry.board.cols())
    }

    /// The cells that a picture fills, or in which a board has clues.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.entry.board.clues().map(|(cell, _)| cell)
    }

    /// Those cells, as the shape of a board.
    pub fn shape(&self) -> Shape {
        let (rows, cols) = self.size();
        Shape::new(rows, cols, self.cells()).expect("they are the cells of a board")
    }

    /// The outline of a picture. Of a board, the loop that it comes with, or that is drawn on it,
    /// or else its only solution.
    pub fn to_loop(&self, limits: &Limits) -> Result<Loop, GenerateError> {
        let Entry { board, marks, loop_posts, .. } = &self.entry;
        let blank = Board::blank(board.rows(), board.cols()).expect("it is the size of a board");
        let fence = if self.is_picture {
            closed(&blank, &self.outline())
        } else if let Some(posts) = loop_posts {
            Loop::new(&blank, posts.clone()).map_err(|why| format!("its `loop` is wrong: {why}"))
        } else if marks.iter().any(|(_, mark)| mark == Mark::Wall) {
            closed(&blank, marks)
        } else {
            match board.query().limits(limits).solve() {
                Solution::Unique(only) => Ok(only),
                Solution::Limit { stop, .. } => return Err(stop.into()),
                _ => Err("no loop is drawn, and the board does not have exactly one".to_owned()),
            }
        };
        fence.map_err(|reason| GenerateError::Impossible { reason })
    }

    /// The walls that part filled cells from empty ones.
    fn outline(&self) -> Marks {
        let mut marks = Marks::new();
        for wall in self.cells().flat_map(Cell::walls) {
            marks.set(wall, marks.get(wall).xor(Some(Mark::Wall)));
        }
        marks
    }
}

/// The picture, if the text is meant as one: it has filled cells, and nothing but those, empty
/// ones, spaces and perhaps a size on its first line.
fn picture(text: &str) -> Result<Option<Board>, ReadError> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let header =
        lines.next_if(|(_, line)| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    let mut all = lines.clone().flat_map(|(_, line)| signs(line));
    if !all.clone().all(|c| FILLED.contains(c) || EMPTY.contains(c))
        || !all.any(|c| FILLED.contains(c))
    {
        return Ok(None);
    }
    let (mut rows, mut cols, mut cells) = (0, 0, Vec::new());
    for (number, line) in lines {
        let found = signs(line).count();
        (rows, cols) = (rows + 1, if rows == 0 { found } else { cols });
        let cause = match found {
            _ if rows.max(cols) > Board::MAX_SIDE => Complaint::Size,
            _ if found < cols => Complaint::ShortRow { found, cols },
            _ if found > cols => Complaint::LongRow { found, cols },
            _ => {
                cells.extend(signs(line).map(|c| FILLED.contains(c).then_some(Clue::Zero)));
                continue;
            }
        };
        return Err(cause.at(Place::new(number, line, line.len())));
    }
    if let Some((number, header)) = header {
        let mut sides = header.split([' ', '\t', 'x', 'X', '×']).filter(|side| !side.is_empty());
        let stated = [sides.clone().next(), sides.next_back()].map(|side| side?.parse().ok());
        if stated != [Some(rows), Some(cols)] {
            return Err(Complaint::PictureSize { rows, cols }.at(Place::new(number, header, 0)));
        }
    }
    Ok(Some(Board::new(rows, cols, cells).expect("the rows were measured")))
}

fn signs(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|c| !c.is_whitespace())
}

/// The one loop that the marks draw on a blank board, or why they draw none.
fn closed(blank: &Board, marks: &Marks) -> Result<Loop, String> {
    match blank.query().marks(marks).map_err(|error| error.to_string())?.check() {
        Verdict::Solved(fence) => Ok(fence),
        verdict => Err(match verdict.faults() {
            [fault, ..] => format!("this is not one loop: {fault}"),
            [] => "the walls are not a closed loop".to_owned(),
        }),
    }
}
