//! The lines of one picture, as a board with marks.
//!
//! The posts stand at even steps from the first, and every one must be there. That fixes what each
//! column of the text holds, so a clue or a wall out of place is an error and never another board.

use super::signs::{self, Stroke};
use crate::board::{Board, Cell, Mark, Marks, Post, Wall};
use crate::format::Entry;
use crate::format::blanks::Blanks;
use crate::format::complaint::Complaint;
use crate::format::error::{Place, ReadError};

/// The step of our own pictures, in which a line hides the posts that it runs through.
const OUR_PITCH: usize = 4;

/// Rows of posts and of cells in turn, from posts to posts.
pub struct Lattice<'a> {
    /// The number of the first line.
    pub start: u64,
    pub lines: &'a [&'a str],
    /// Whether its rows are numbered, on the left.
    pub is_numbered: bool,
}

/// The columns of the text in which the posts stand.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    pitch: usize,
    cells: usize,
    may_be_hint: bool,
}

/// What is wrong, and in which column.
type Fault = (Complaint, usize);

impl Lattice<'_> {
    pub fn read(&self, blanks: &Blanks) -> Result<Entry, ReadError> {
        let columns = self.columns().ok_or_else(|| Complaint::NoPicture.at(self.place(0, 0)))?;
        let board = Board::blank(self.lines.len() / 2, columns.cells);
        let board = board.map_err(|_| Complaint::Size.at(self.place(0, 0)))?;
        let mut entry = Entry { line: self.start, ..Entry::new(board) };
        let is_heat_map = self
            .lines
            .iter()
            .step_by(2)
            .any(|line| line.contains("###") || line.contains(":::") || line.contains("***"));
        for (index, line) in self.lines.iter().enumerate() {
            let (row, chars) = (index / 2, Vec::from_iter(line.trim_end().chars()));
            let read = match index % 2 {
                0 => columns.read_posts(&chars, row, &mut entry.marks),
                _ => columns.read_cells(&chars, row, is_heat_map, blanks, &mut entry),
            };
            let read =
                columns.check_margins(&chars, self.is_numbered && index % 2 == 1, row).and(read);
            read.map_err(|(cause, column)| cause.at(self.place(index, column)))?;
        }
        if is_ruling(&entry.board, &entry.marks) {
            entry.marks = Marks::new();
        }
        Ok(entry)
    }

    fn columns(&self) -> Option<Columns> {
        let (first, corner) =
            self.lines[0].chars().enumerate().find(|(_, c)| !c.is_whitespace())?;
        let rows = self
            .lines
            .iter()
            .step_by(2)
            .map(|line| Vec::from_iter(line.trim_end().chars().skip(first)));
        let width = rows.clone().next()?.len() - 1;
        // A row that is out of line has no say, so that it is the one to be blamed.
        let rows = rows.filter(|row| row.len() == width + 1);
        let is_shown = |c: char| c == corner || (signs::is_post(c) && signs::across(c).is_none());
        let mut pitch = width;
        for row in rows.clone() {
            let finer =
                (0..width).filter(|&at| is_shown(row[at])).fold(pitch, greatest_common_divisor);
            pitch = if finer > 1 { finer } else { pitch };
        }
        let is_ours = |row: Vec<char>| row.into_iter().step_by(OUR_PITCH).all(signs::is_post);
        if pitch % OUR_PITCH == 0 && rows.into_iter().all(is_ours) {
            pitch = OUR_PITCH;
        }
        (pitch > 1).then(|| Columns {
            first,
            pitch,
            cells: width / pitch,
            may_be_hint: self.is_numbered,
        })
    }

    fn place(&self, index: usize, column: usize) -> Place {
        let line = self.lines[index];
        let offset = line.char_indices().nth(column).map_or(line.len(), |(offset, _)| offset);
        Place::new(self.start + index as u64, line, offset)
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// Whether every wall is drawn: those are the lines of a table, and no marks. One cell has a loop so.
pub fn is_ruling(board: &Board, marks: &Marks) -> bool {
    let (rows, cols) = (board.rows(), board.cols());
    let walls = marks.iter().filter(|&(_, mark)| mark == Mark::Wall).count();
    rows * cols > 1 && walls == 2 * rows * cols + rows + cols
}

impl Columns {
    fn of_post(self, col: usize) -> usize {
        self.first + col * self.pitch
    }

    /// The characters between a post's column and the next, each with its own.
    fn after(self, col: usize, chars: &[char]) -> impl Iterator<Item = (usize, char)> {
        (self.of_post(col) + 1..self.of_post(col + 1))
            .map_while(|column| Some((column, *chars.get(column)?)))
    }

    fn check_margins(self, chars: &[char], is_numbered: bool, row: usize) -> Result<(), Fault> {
        let left = String::from_iter(chars.iter().take(self.first));
        match (left.trim(), left.trim().parse::<usize>()) {
            (_, Ok(number)) if is_numbered && number > row + 1 => {
                return Err((Complaint::Cropped, 0));
            }
            (_, Ok(_)) if is_numbered => {}
            ("", _) => {}
            _ => return Err((Complaint::Expected("nothing left of the picture's first post"), 0)),
        }
        match self.of_post(self.cells) + 1 {
            end if chars.len() > end => {
                Err((Complaint::Expected("nothing right of the picture's last post"), end))
            }
            _ => Ok(()),
        }
    }

    fn read_posts(self, chars: &[char], row: usize, marks: &mut Marks) -> Result<(), Fault> {
        let is_missing =
            |&column: &usize| !chars.get(column).is_some_and(|&c| signs::is_post(c) || c == '-');
        if let Some(column) = (0..=self.cells).map(|col| self.of_post(col)).find(is_missing) {
            return Err((Complaint::Expected("a post, in line with those above"), column));
        }
        for col in 0..self.cells {
            let mut mark = None;
            for (column, c) in self.after(col, chars) {
                match signs::across(c)
                    .ok_or((Complaint::StrayInPicture(c, "a wall, a cross or a space"), column))?
                {
                    Stroke::Cross => mark = Some(Mark::Cross),
                    Stroke::Line => mark = mark.or(Some(Mark::Wall)),
                    Stroke::Shade | Stroke::Open => {}
                }
            }
            marks.set(Wall::right_of(Post::new(row, col)), mark);
        }
        Ok(())
    }

    fn read_cells(
        self,
        chars: &[char],
        row: usize,
        is_heat_map: bool,
        blanks: &Blanks,
        entry: &mut Entry,
    ) -> Result<(), Fault> {
        for col in 0..=self.cells {
            let column = self.of_post(col);
            let c = chars.get(column).copied().unwrap_or(' ');
            let mark = match signs::down(c, is_heat_map)
                .ok_or((Complaint::StrayInPicture(c, "a wall, a cross or a space"), column))?
            {
                Stroke::Line => Some(Mark::Wall),
                Stroke::Cross => Some(Mark::Cross),
                Stroke::Shade | Stroke::Open => None,
            };
            entry.marks.set(Wall::below(Post::new(row, col)), mark);
        }
        for col in 0..self.cells {
            let content = String::from_iter(self.after(col, chars).map(|(_, c)| c));
            let token = signs::bare(&content, self.may_be_hint);
            let is_astray = |(column, c): (usize, char)| {
                c.is_ascii_digit() && (2 * (column - self.of_post(col))).abs_diff(self.pitch) > 2
            };
            if self.pitch > OUR_PITCH && self.after(col, chars).any(is_astray) {
                return Err((
                    Complaint::Expected(
                        "a clue in the middle of its cell, with a post at each corner",
                    ),
                    self.of_post(col) + 1,
                ));
            }
            let clue =
                blanks.cell(token).map_err(|cause| (cause, self.of_post(col) + self.pitch / 2))?;
            entry.board.set_clue(Cell::new(row, col), clue);
        }
        Ok(())
    }
}
