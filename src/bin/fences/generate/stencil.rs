//! The files of `--mask` and `--loop`: a picture of some cells, or a board in any format.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use zombie_fences::format::{Entry, Reader};
use zombie_fences::{Board, Cell, Clue, Limits, Loop, Mark, Marks, Solution, Verdict};

const FILLED: &str = "#xX*oO@█■";
const EMPTY: &str = ".-_·□";
/// As much as the readers take for one board.
const MOST_BYTES: u64 = 64 << 20;

/// What a file holds, and the size of its board.
pub struct OnBoard<T> {
    pub size: (usize, usize),
    pub it: T,
}

enum Stencil {
    /// Its filled cells have a clue.
    Picture(Board),
    Board(Box<Entry>),
}

pub fn mask(path: &Path) -> Result<OnBoard<Vec<Cell>>, String> {
    let board = match read(path)? {
        Stencil::Picture(board) => board,
        Stencil::Board(entry) => entry.board,
    };
    Ok(on_board(&board, board.clues().map(|(cell, _)| cell).collect()))
}

pub fn hidden_loop(path: &Path, limits: &Limits) -> Result<OnBoard<Loop>, String> {
    let (board, fence) = match read(path)? {
        Stencil::Picture(board) => (blank_like(&board), loop_of(&board, &outline(&board))),
        Stencil::Board(entry) => (blank_like(&entry.board), loop_in(&entry, limits)),
    };
    Ok(on_board(&board, fence.map_err(|reason| format!("{path:?}: {reason}"))?))
}

fn read(path: &Path) -> Result<Stencil, String> {
    let about = |cause: &dyn std::fmt::Display| format!("{path:?}: {cause}");
    let mut bytes = Vec::new();
    let read = match path == Path::new("-") {
        true => io::stdin().take(MOST_BYTES).read_to_end(&mut bytes),
        false => {
            fs::File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        }
    };
    read.map_err(|error| about(&error))?;
    if let Some(picture) = str::from_utf8(&bytes).ok().and_then(picture) {
        return picture.map(Stencil::Picture).map_err(|cause| about(&cause));
    }
    let mut entries = Reader::new(&bytes[..]);
    match (entries.next(), entries.next()) {
        (Some(Err(error)), _) | (_, Some(Err(error))) => Err(about(&error)),
        (Some(Ok(entry)), None) => Ok(Stencil::Board(Box::new(entry))),
        _ => Err(about(&"expected one picture or one board")),
    }
}

/// The picture, if the text is meant as one: it has filled cells, and nothing but those, empty
/// ones, spaces and perhaps a size on its first line.
fn picture(text: &str) -> Option<Result<Board, String>> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).peekable();
    let header =
        lines.next_if(|(_, line)| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    let cell = |c: char| {
        (FILLED.contains(c) || EMPTY.contains(c)).then(|| FILLED.contains(c).then_some(Clue::Zero))
    };
    let row = |(number, line): (usize, &str)| {
        Some((
            number,
            line.chars().filter(|c| !c.is_whitespace()).map(cell).collect::<Option<Vec<_>>>()?,
        ))
    };
    let rows: Vec<(usize, Vec<Option<Clue>>)> = lines.map(row).collect::<Option<_>>()?;
    let cells: Vec<Option<Clue>> = rows.iter().flat_map(|(_, row)| row).copied().collect();
    cells.iter().flatten().next()?;
    let cols = rows[0].1.len();
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != cols) {
        return Some(Err(format!(
            "line {line}: the length of this row is {}, and that of the first {cols}",
            row.len()
        )));
    }
    if let Some((line, header)) = header {
        let mut sides = header.split([' ', '\t', 'x', 'X', '×']).filter(|side| !side.is_empty());
        let (first, last) = (sides.clone().next()?.parse(), sides.next_back()?.parse());
        if (first, last) != (Ok(rows.len()), Ok(cols)) {
            return Some(Err(format!(
                "line {line}: this is not the size of the picture, {}x{cols}",
                rows.len()
            )));
        }
    }
    Some(Board::new(rows.len(), cols, cells).map_err(|error| error.to_string()))
}

/// The walls that part filled cells from empty ones.
fn outline(picture: &Board) -> Marks {
    let mut marks = Marks::new();
    for wall in picture.clues().flat_map(|(cell, _)| cell.walls()) {
        marks.set(wall, marks.get(wall).xor(Some(Mark::Wall)));
    }
    marks
}

/// The loop that a board comes with, or that is drawn on it, or else its only solution.
fn loop_in(
    Entry { board, marks, loop_posts, .. }: &Entry,
    limits: &Limits,
) -> Result<Loop, String> {
    if let Some(posts) = loop_posts {
        return Loop::new(&blank_like(board), posts.clone())
            .map_err(|error| format!("its `loop` is wrong: {error}"));
    } else if marks.iter().any(|(_, mark)| mark == Mark::Wall) {
        return loop_of(board, marks);
    }
    match board.query().limits(limits).solve() {
        Solution::Unique(only) => Ok(only),
        Solution::Limit { stop, .. } => Err(format!("the board was not solved: {stop}")),
        _ => Err("no loop is drawn, and the board does not have exactly one".to_owned()),
    }
}

fn loop_of(board: &Board, marks: &Marks) -> Result<Loop, String> {
    let blank = blank_like(board);
    match blank.query().marks(marks).map_err(|error| error.to_string())?.check() {
        Verdict::Solved(fence) => Ok(fence),
        verdict => Err(match verdict.faults() {
            [fault, ..] => format!("this is not one loop: {fault}"),
            [] => "the walls are not a closed loop".to_owned(),
        }),
    }
}

fn blank_like(board: &Board) -> Board {
    Board::blank(board.rows(), board.cols()).expect("it is the size of a board")
}

fn on_board<T>(board: &Board, it: T) -> OnBoard<T> {
    OnBoard { size: (board.rows(), board.cols()), it }
}
