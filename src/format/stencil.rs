//! What a setter draws a puzzle through: a picture of some cells, or a board in any format.

use std::io::Read;

use super::blanks::Blanks;
use super::complaint::Complaint;
use super::error::ReadError;
use super::lines::Lines;
use super::reader::{Reader, squares};
use super::{Entry, silhouette};
use crate::answer::Solution;
use crate::board::{
    AnyBoard, Board, BoardRef, Cell, Cut, Loop, Map, Mark, Marks, Shape, on_either,
};
use crate::budget::Limits;
use crate::compose::GenerateError;
use crate::deduce::Verdict;
use crate::grid::{Tiled, Topology};

/// A [mask](crate::Recipe::mask) or a [loop to hide](crate::Recipe::hiding), as people write them.
///
/// ```
/// use zombie_fences::{Limits, format::Reader};
/// let stencil = Reader::new("#.\n##\n".as_bytes()).stencil()?;
/// assert_eq!((stencil.size(), stencil.cells().count()), ((2, 2), 3));
/// assert_eq!(stencil.to_loop(&Limits::new())?.length(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stencil<B = Board> {
    /// Of a picture, the filled cells have a clue.
    entry: Entry<B>,
    is_picture: bool,
}

impl<R: Read> Reader<R> {
    /// Reads the whole text as a picture, with `#` or `x` for a cell and `.` or `-` for a gap; or if
    /// it is none, as one board in any format.
    pub fn stencil(self) -> Result<Stencil, ReadError> {
        let Stencil { entry, is_picture } = self.any_stencil()?;
        Ok(Stencil { entry: squares(entry)?, is_picture })
    }

    /// Reads the [cells](Stencil::cells) of a stencil as the shape of a board. A board with a clue in
    /// every cell or in none is refused: a table of 0s and 1s would cut nothing away.
    pub fn shape(self) -> Result<Shape, ReadError> {
        let Stencil { entry: Entry { board, .. }, is_picture } = self.stencil()?;
        let why = match board.clues().count() {
            0 => "no cell is filled",
            all if all == board.rows() * board.cols() && !is_picture => {
                "this is a board with a clue in every cell, so it would cut nothing away"
            }
            _ => return Ok(shape_of(&board)),
        };
        Err(Complaint::Shapeless(why).nowhere())
    }

    /// Reads a stencil whose board may be a map.
    #[doc(hidden)]
    pub fn any_stencil(self) -> Result<Stencil<AnyBoard>, ReadError> {
        Stencil::read(self.lines, self.context.blanks)
    }
}

impl Stencil {
    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.entry.board.rows(), self.entry.board.cols())
    }
}

impl Stencil<AnyBoard> {
    fn read(mut lines: Lines<impl Read>, blanks: Blanks) -> Result<Self, ReadError> {
        let mut text = String::new();
        while let Some(line) = lines.next()? {
            text.extend([&*line.text(), "\n"]);
        }
        Ok(match silhouette::read(&text)? {
            Some(board) => Stencil { entry: Entry::of(board), is_picture: true },
            None => {
                let mut reader = Reader::new(text.as_bytes());
                reader.context.blanks = blanks;
                let entry = reader.only().map_err(|error| silhouette::blame(&text, error))?;
                Stencil { entry, is_picture: false }
            }
        })
    }

    /// Its board. That of a picture is of squares.
    #[doc(hidden)]
    pub fn board(&self) -> &AnyBoard {
        &self.entry.board
    }

    /// The same on another board, which is then cut to the shape if there is one. A picture is
    /// stretched over a map, as a [`Shape`] is. A board must have the same cells, cut or uncut.
    ///
    /// ```
    /// use zombie_fences::{Tiling, format::Reader};
    /// let left = Reader::new("#.".as_bytes()).any_stencil()?;
    /// assert_eq!(left.onto(&Tiling::Hexagons.map(3, 4)?.into(), None)?.cells().count(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(hidden)]
    pub fn onto(&self, board: &AnyBoard, shape: Option<&Shape>) -> Result<Self, GenerateError> {
        let impossible = |reason| GenerateError::Impossible { reason };
        let cut = |entry: Entry<AnyBoard>| match shape {
            Some(shape) => entry.cut(shape).map_err(|error| impossible(error.to_string())),
            None => Ok(entry),
        };
        let (own, left) = (self.board(), cut(Entry::of(board.clone()))?.board);
        let entry = match (own, board) {
            _ if have_the_same_cells(own, &left) => self.entry.clone(),
            _ if have_the_same_cells(own, board) => cut(self.entry.clone())?,
            (AnyBoard::Squares(picture), AnyBoard::Map(map)) if self.is_picture => {
                cut(Entry::of(stretched(picture, map.clone())))?
            }
            (AnyBoard::Squares(picture), AnyBoard::Squares(all))
                if self.is_picture && shape.is_some() =>
            {
                cut(Entry::of(stretched(picture, all.into())))?
            }
            _ => {
                let [own, left] = [own, &left].map(described);
                return Err(impossible(format!(
                    "it is {own}, with other cells than the board, {left}"
                )));
            }
        };
        Ok(Stencil { entry, is_picture: self.is_picture })
    }
}

impl<B> Stencil<B>
where
    for<'a> &'a B: Into<BoardRef<'a>>,
{
    /// The cells that a picture fills, or in which a board has clues.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        clued((&self.entry.board).into()).into_iter()
    }

    /// The outline of a picture. Of a board, the loop that it comes with, or that is drawn on it,
    /// or else its only solution.
    pub fn to_loop(&self, limits: &Limits) -> Result<Loop, GenerateError> {
        let Entry { board, marks, loop_posts, .. } = &self.entry;
        let board: BoardRef = board.into();
        let blank = board.blanked();
        let fence = if self.is_picture {
            closed(&blank, &outline(board))
        } else if let Some(posts) = loop_posts {
            let fence = BoardRef::from(&blank).verify(posts.clone());
            fence.map_err(|why| format!("its `loop` is wrong: {why}"))
        } else if marks.iter().any(|(_, mark)| mark == Mark::Wall) {
            closed(&blank, marks)
        } else {
            match on_either!(board, |board| board.query()).limits(limits).solve() {
                Solution::Unique(only) => Ok(only),
                Solution::Limit { stop, .. } => return Err(stop.into()),
                _ => Err("no loop is drawn, and the board does not have exactly one".to_owned()),
            }
        };
        fence.map_err(|reason| GenerateError::Impossible { reason })
    }
}

fn clued(board: BoardRef) -> Vec<Cell> {
    match board {
        BoardRef::Squares(board) => board.clues().map(|(cell, _)| cell).collect(),
        BoardRef::Map(map) => {
            let clues = map.clues().iter().enumerate();
            clues.filter_map(|(cell, clue)| clue.and(Some(Cell::numbered(cell)))).collect()
        }
    }
}

fn shape_of(picture: &Board) -> Shape {
    Shape::new(picture.rows(), picture.cols(), clued(picture.into())).expect("they are its cells")
}

/// The map with a clue in each cell that the picture covers.
fn stretched(picture: &Board, map: Map) -> Map {
    let cut = Cut::new(&map, &shape_of(picture)).ok();
    let clues = (0..map.cells().len()).map(|cell| cut.as_ref()?.cell(cell).and(Some(0)));
    map.with_clues(clues.collect()).expect("a 0 fits any cell")
}

fn have_the_same_cells(a: &AnyBoard, b: &AnyBoard) -> bool {
    match (a, b) {
        (AnyBoard::Squares(a), AnyBoard::Squares(b)) => {
            (a.rows(), a.cols()) == (b.rows(), b.cols())
        }
        (AnyBoard::Map(a), AnyBoard::Map(b)) => a.cells() == b.cells(),
        _ => false,
    }
}

fn described(board: &AnyBoard) -> String {
    match board {
        AnyBoard::Squares(board) => format!("{}x{}", board.rows(), board.cols()),
        AnyBoard::Map(map) => format!("a map of {} cells", map.cells().len()),
    }
}

/// The walls that part cells with a clue from those without.
fn outline(board: BoardRef) -> Marks {
    let mut marks = Marks::new();
    on_either!(board, |it| {
        let layout = it.layout();
        for cell in clued(board) {
            for wall in Topology::cell_walls(layout, layout.cell_id(cell)).map(|it| layout.wall(it))
            {
                marks.set(wall, marks.get(wall).xor(Some(Mark::Wall)));
            }
        }
    });
    marks
}

/// The one loop that the marks draw on a blank board, or why they draw none.
fn closed(blank: &AnyBoard, marks: &Marks) -> Result<Loop, String> {
    match blank.query().marks(marks).map_err(|error| error.to_string())?.check() {
        Verdict::Solved(fence) => Ok(fence),
        verdict => Err(match verdict.faults() {
            [fault, ..] => format!("this is not one loop: {fault}"),
            [] => "the walls are not a closed loop".to_owned(),
        }),
    }
}
