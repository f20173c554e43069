//! Boards and loops: making them, reading and writing them, and their pictures.

use std::io::Cursor;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use zombie_fences::draw::{Lesson, Picture, TextPicture};
use zombie_fences::format::{Entry, Format, Reader};
use zombie_fences::{Board, Clue, Limits, Loop, Mark, Marks, Query};

use crate::errors::{advised, invalid, named, unreadable};
use crate::wire::{self, Ends, Spot};

/// A blank, where cells are bytes.
const BLANK: u8 = u8::MAX;

/// A board with its title and its marks, which lie on it.
#[pyclass(frozen, module = "zombie_fences._native")]
pub struct Sheet(Entry);

#[pymethods]
impl Sheet {
    #[staticmethod]
    fn of_squares(rows: usize, cols: usize, clues: &[u8]) -> PyResult<Sheet> {
        Board::new(rows, cols, wire::each(clues, Clue::new)).map(Sheet::bare).map_err(invalid)
    }

    /// The same board, with this title and these marks in place of its own.
    pub fn annotated(
        &self,
        title: Option<String>,
        walls: Vec<Ends>,
        crosses: Vec<Ends>,
    ) -> PyResult<Sheet> {
        let board = self.0.board.clone();
        let mut marks = Marks::new();
        for (places, mark) in [(walls, Mark::Wall), (crosses, Mark::Cross)] {
            for ends in places {
                let wall = wire::to_wall(ends)?;
                if marks.get(wall).is_some_and(|earlier| earlier != mark) {
                    return Err(invalid(format!("{ends:?} is both a wall and a cross")));
                }
                let alone = Marks::from_iter([(wall, mark)]);
                if board.query().marks(&alone).is_err() {
                    return Err(invalid(format!("the wall {ends:?} is off the board")));
                }
                marks.set(wall, Some(mark));
            }
        }
        let mut entry = Entry::new(board);
        (entry.title, entry.marks) = (title, marks);
        Ok(Sheet(entry))
    }

    #[classattr]
    const BLANK: u8 = BLANK;

    #[classattr]
    const MAX_SIDE: usize = Board::MAX_SIDE;

    /// That of an array with an element for each cell.
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, [self.0.board.rows(), self.0.board.cols()])
    }

    fn post_count(&self) -> usize {
        (self.0.board.rows() + 1) * (self.0.board.cols() + 1)
    }

    fn clues(&self) -> Vec<u8> {
        let clues = (0..self.0.board.rows()).flat_map(|row| self.0.board.row(row));
        clues.map(|clue| clue.map_or(BLANK, Clue::walls)).collect()
    }

    pub fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    /// The walls and the crosses.
    fn marks(&self) -> (Vec<Ends>, Vec<Ends>) {
        let marked = |wanted| {
            let marks = self.0.marks.iter().filter(|&(_, mark)| mark == wanted);
            marks.map(|(wall, _)| wire::ends(wall)).collect()
        };
        (marked(Mark::Wall), marked(Mark::Cross))
    }

    /// A whole file, and a sentence on each thing that it lacks.
    fn write(
        &self,
        python: Python,
        format: &str,
        fence: Option<&Fence>,
    ) -> PyResult<(String, Vec<String>)> {
        let format: Format = named(format)?;
        let mut entry = self.0.clone();
        entry.loop_posts = fence.map(|it| it.0.posts().to_vec());
        let written = python.detach(|| format.write(&entry)).map_err(invalid)?;
        let losses = written.losses.iter().map(ToString::to_string).collect();
        Ok((written.text + format.ending(), losses))
    }

    fn svg(&self, fence: Option<&Fence>, note: Option<&str>) -> String {
        self.picture().with_loop(fence.map(|it| &it.0)).note(note).page().to_svg()
    }

    fn text_picture(&self, fence: Option<&Fence>) -> String {
        let picture = TextPicture::new(&self.0.board).with_marks(&self.0.marks);
        picture.with_loop(fence.map(|it| &it.0)).caption(self.title()).to_string()
    }
}

impl Sheet {
    pub fn bare(board: Board) -> Sheet {
        Sheet(Entry::new(board))
    }

    pub fn board(&self) -> &Board {
        &self.0.board
    }

    pub fn query<'a>(&'a self, limits: &'a Limits) -> Query<'a> {
        let query = self.0.board.query().marks(&self.0.marks);
        query.expect("a sheet's marks lie on its board").limits(limits)
    }

    pub fn lesson(&self) -> Lesson<'_> {
        Lesson::new(&self.0.board, &self.0.marks).caption(self.title())
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture::new(&self.0.board).with_marks(&self.0.marks).caption(self.title())
    }
}

/// The boards of a text, each with the number of its line and any loop that it lists.
#[pyclass(module = "zombie_fences._native")]
pub struct Sheets(Reader<Cursor<Vec<u8>>>);

#[pymethods]
impl Sheets {
    #[new]
    fn new(text: &[u8], format: Option<&str>, blank: Option<&str>) -> PyResult<Sheets> {
        let reader = blank.into_iter().fold(Reader::new(Cursor::new(text.to_vec())), Reader::blank);
        Ok(Sheets(match format {
            Some(name) => reader.format(named(name)?),
            None => reader,
        }))
    }

    /// Those that have come since the last call.
    fn warnings(&mut self) -> Vec<String> {
        self.0.warnings().iter().map(|warning| advised(warning, warning.advice())).collect()
    }

    fn __iter__(this: Py<Sheets>) -> Py<Sheets> {
        this
    }

    fn __next__(&mut self) -> PyResult<Option<(Sheet, u64, Option<Vec<Spot>>)>> {
        let entry = self.0.next().transpose().map_err(unreadable)?;
        Ok(entry.map(|mut entry| {
            // A loop or shades in a text are somebody's answer, and no part of the board.
            let posts = entry.loop_posts.take().map(|posts| wire::each(&posts, wire::post));
            entry.shades.clear();
            let line = entry.line;
            (Sheet(entry), line, posts)
        }))
    }
}

/// A verified loop.
#[pyclass(frozen, eq, hash, module = "zombie_fences._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Fence(pub Loop);

#[pymethods]
impl Fence {
    #[new]
    fn new(sheet: &Sheet, posts: Vec<Spot>) -> PyResult<Fence> {
        Loop::new(sheet.board(), wire::each(&posts, wire::to_post)).map(Fence).map_err(invalid)
    }

    /// The loop that a sheet's walls make.
    #[staticmethod]
    fn drawn(sheet: &Sheet) -> PyResult<Fence> {
        let glance = sheet.query(&Limits::new()).glance();
        glance.solution.map(Fence).ok_or_else(|| match &glance.faults[..] {
            [] => invalid("the walls make no closed loop"),
            faults => invalid(Vec::from_iter(faults.iter().map(ToString::to_string)).join("\n")),
        })
    }

    fn length(&self) -> usize {
        self.0.length()
    }

    fn posts(&self) -> Vec<Spot> {
        wire::each(self.0.posts(), wire::post)
    }

    fn walls(&self) -> Vec<Ends> {
        self.0.walls().map(wire::ends).collect()
    }

    fn inside(&self) -> Vec<Spot> {
        self.0.inside().map(wire::cell).collect()
    }
}
