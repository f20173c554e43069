//! Boards and loops: making them, writing them, and their pictures.

use std::hash::{Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use zombie_fences::draw::{Lesson, Picture, TextPicture};
use zombie_fences::format::{Entry, Format, Reader};
use zombie_fences::{AnyBoard, Board, BoardRef, Clue, Limits, Loop, Map, Mark, Query, Tiling};

use crate::errors::{invalid, named, unreadable};
use crate::wire::{self, Ends, Spot};

/// A board with its title and its marks, which lie on it. The title plays no part in equality.
#[pyclass(frozen, eq, hash, module = "zombie_fences._native")]
pub struct Sheet(pub Entry<AnyBoard>);

impl PartialEq for Sheet {
    fn eq(&self, other: &Sheet) -> bool {
        (self.board(), &self.0.marks) == (other.board(), &other.0.marks)
    }
}

impl Hash for Sheet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.board(), &self.0.marks).hash(state);
    }
}

#[pymethods]
impl Sheet {
    #[classattr]
    const MAX_SIDE: usize = Board::MAX_SIDE;

    #[classattr]
    const MAX_CELLS: usize = Map::MAX_CELLS;

    #[classattr]
    const MAX_POSTS: usize = Map::MAX_POSTS;

    #[classattr]
    const MAX_SIDES: usize = Map::MAX_SIDES;

    #[staticmethod]
    fn of_squares(rows: usize, cols: usize, clues: Vec<Option<u8>>) -> PyResult<Sheet> {
        let clues = wire::each(&clues, |clue| clue.and_then(Clue::new));
        Board::new(rows, cols, clues).map(Sheet::bare).map_err(invalid)
    }

    #[staticmethod]
    fn of_polygons(
        py: Python,
        posts: Vec<[f64; 2]>,
        cells: Vec<Vec<usize>>,
        clues: Vec<Option<u8>>,
    ) -> PyResult<Sheet> {
        py.detach(|| Map::new(posts, cells, clues)).map(Sheet::bare).map_err(invalid)
    }

    #[staticmethod]
    fn of_tiling(py: Python, tiling: &str, rows: usize, cols: usize) -> PyResult<Sheet> {
        let tiling: Tiling = named(tiling)?;
        py.detach(|| tiling.map(rows, cols)).map(Sheet::bare).map_err(invalid)
    }

    /// The same board, with this title and these marks in place of its own.
    pub fn annotated(
        &self,
        title: Option<String>,
        walls: Vec<Ends>,
        crosses: Vec<Ends>,
    ) -> PyResult<Sheet> {
        let mut entry = Entry::of(self.board().clone());
        (entry.title, entry.marks) = (title, wire::to_marks(self.board().query(), walls, crosses)?);
        Ok(Sheet(entry))
    }

    /// The map that the text of a shape leaves.
    fn cut(&self, py: Python, shape: &[u8]) -> PyResult<Sheet> {
        let shape = Reader::new(shape).shape().map_err(unreadable)?;
        let cut = py.detach(|| self.0.cut(&shape)).map_err(invalid)?;
        let mut entry = Entry::of(cut.board);
        (entry.title, entry.marks) = (cut.title, cut.marks);
        Ok(Sheet(entry))
    }

    /// That of an array with an element for each cell.
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match self.board() {
            AnyBoard::Squares(board) => PyTuple::new(py, [board.rows(), board.cols()]),
            AnyBoard::Map(map) => PyTuple::new(py, [map.cells().len()]),
        }
    }

    pub fn post_count(&self) -> usize {
        match self.board() {
            AnyBoard::Squares(board) => (board.rows() + 1) * (board.cols() + 1),
            AnyBoard::Map(map) => map.posts().len(),
        }
    }

    fn clues(&self) -> Vec<Option<u8>> {
        match self.board() {
            AnyBoard::Squares(board) => {
                let clues = (0..board.rows()).flat_map(|row| board.row(row));
                clues.map(|clue| clue.map(Clue::walls)).collect()
            }
            AnyBoard::Map(map) => map.clues().to_vec(),
        }
    }

    fn is_map(&self) -> bool {
        matches!(self.board(), AnyBoard::Map(_))
    }

    fn with_clues(&self, clues: Vec<Option<u8>>) -> PyResult<Sheet> {
        self.map()?.with_clues(clues).map(Sheet::bare).map_err(invalid)
    }

    fn posts(&self) -> PyResult<Vec<(f64, f64)>> {
        Ok(wire::each(self.map()?.posts(), Into::into))
    }

    fn cells(&self) -> PyResult<&[Vec<usize>]> {
        Ok(self.map()?.cells())
    }

    fn all_walls(&self) -> PyResult<Vec<Ends>> {
        Ok(self.map()?.walls().map(wire::ends).collect())
    }

    fn tiling(&self) -> PyResult<Option<(usize, usize, &'static str)>> {
        Ok(self.map()?.tiling().map(|(tiling, rows, cols)| (rows, cols, tiling.name())))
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
        let picture = self.words().with_marks(&self.0.marks);
        picture.with_loop(fence.map(|it| &it.0)).caption(self.title()).to_string()
    }
}

impl Sheet {
    pub fn bare(board: impl Into<AnyBoard>) -> Sheet {
        Sheet(Entry::of(board))
    }

    pub fn board(&self) -> &AnyBoard {
        &self.0.board
    }

    pub fn cell_count(&self) -> usize {
        match self.board() {
            AnyBoard::Squares(board) => board.rows() * board.cols(),
            AnyBoard::Map(map) => map.cells().len(),
        }
    }

    fn map(&self) -> PyResult<&Map> {
        match self.board() {
            AnyBoard::Map(map) => Ok(map),
            AnyBoard::Squares(_) => Err(invalid("the board is no map")),
        }
    }

    pub fn query<'a>(&'a self, limits: &'a Limits) -> Query<'a> {
        let query = self.0.board.query().marks(&self.0.marks);
        query.expect("a sheet's marks lie on its board").limits(limits)
    }

    /// Its picture in characters; or of a map, which has none, what can be said in words.
    pub fn words(&self) -> TextPicture<'_> {
        TextPicture::of(self.board()).advice("Text cannot show this board; to_svg() can.")
    }

    pub fn lesson(&self) -> Lesson<'_> {
        Lesson::new(&self.0.board, &self.0.marks).caption(self.title())
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture::of(&self.0.board).with_marks(&self.0.marks).caption(self.title())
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
        let posts = wire::each(&posts, wire::to_post);
        BoardRef::from(sheet.board()).verify(posts).map(Fence).map_err(invalid)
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

    fn inside(&self, sheet: &Sheet) -> Vec<Spot> {
        match sheet.board() {
            AnyBoard::Squares(_) => self.0.inside().map(wire::cell).collect(),
            AnyBoard::Map(map) => wire::each(&map.inside(&self.0), wire::cell),
        }
    }
}
