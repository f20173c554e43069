//! A board of either kind.

use super::{Board, Cell, Clue, Loop, LoopError, Map, Post, Wall};

/// A [`Board`] or a [`Map`]: what a text may hold.
///
/// ```
/// use zombie_fences::{AnyBoard, Board, Map};
/// let board = Board::blank(1, 1)?;
/// for any in [AnyBoard::from(Map::from(&board)), AnyBoard::from(board)] {
///     assert_eq!(any.query().solve().first().unwrap().length(), 4);
/// }
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyBoard {
    /// A rectangle of squares.
    Squares(Board),
    /// Any other.
    Map(Map),
}

impl From<Board> for AnyBoard {
    fn from(board: Board) -> AnyBoard {
        AnyBoard::Squares(board)
    }
}

impl From<Map> for AnyBoard {
    fn from(map: Map) -> AnyBoard {
        AnyBoard::Map(map)
    }
}

impl AnyBoard {
    /// The board with these clues, each of which must fit its cell. `None` is a blank.
    pub(crate) fn with(mut self, clues: impl IntoIterator<Item = (Cell, Option<u8>)>) -> AnyBoard {
        for (cell, clue) in clues {
            match &mut self {
                AnyBoard::Squares(board) => board.set_clue(cell, clue.and_then(Clue::new)),
                AnyBoard::Map(map) => {
                    let number = cell.number().expect("the cell is on the map");
                    map.set_clue(number, clue).expect("the clue fits its cell");
                }
            }
        }
        self
    }
}

/// A borrowed board of either kind. A function that takes `impl Into<BoardRef>` takes a reference
/// to a [`Board`], a [`Map`] or an [`AnyBoard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardRef<'a> {
    /// A rectangle of squares.
    Squares(&'a Board),
    /// Any other.
    Map(&'a Map),
}

impl<'a> From<&'a Board> for BoardRef<'a> {
    fn from(board: &'a Board) -> Self {
        BoardRef::Squares(board)
    }
}

impl<'a> From<&'a Map> for BoardRef<'a> {
    fn from(map: &'a Map) -> Self {
        BoardRef::Map(map)
    }
}

impl<'a> From<&'a AnyBoard> for BoardRef<'a> {
    fn from(board: &'a AnyBoard) -> Self {
        match board {
            AnyBoard::Squares(board) => BoardRef::Squares(board),
            AnyBoard::Map(map) => BoardRef::Map(map),
        }
    }
}

/// Evaluates an expression with the `&Board` or the `&Map` of a [`BoardRef`].
macro_rules! on_either {
    ($either:expr, |$board:ident| $body:expr) => {
        match $either {
            $crate::board::BoardRef::Squares($board) => $body,
            $crate::board::BoardRef::Map($board) => $body,
        }
    };
}

pub(crate) use on_either;

impl BoardRef<'_> {
    /// Verifies that `posts`, in order and with the first not repeated, solve the board.
    pub fn verify(self, posts: Vec<Post>) -> Result<Loop, LoopError> {
        match self {
            BoardRef::Squares(board) => Loop::new(board, posts),
            BoardRef::Map(map) => map.verify(posts),
        }
    }

    /// The walls that a cell asks for; `None` if it is blank or off the board.
    pub fn clue(self, cell: Cell) -> Option<u8> {
        match self {
            BoardRef::Squares(board) => board.clue(cell).map(Clue::walls),
            BoardRef::Map(map) => *map.clues().get(cell.number()?)?,
        }
    }

    /// The same cells, with no clue.
    pub(crate) fn blanked(self) -> AnyBoard {
        const FITS: &str = "it is the size of a board";
        match self {
            BoardRef::Squares(board) => {
                Board::blank(board.rows(), board.cols()).expect(FITS).into()
            }
            BoardRef::Map(map) => map.with_clues(vec![None; map.cells().len()]).expect(FITS).into(),
        }
    }

    pub(crate) fn has_cell(self, cell: Cell) -> bool {
        on_either!(self, |board| board.has_cell(cell))
    }

    pub(crate) fn has_post(self, post: Post) -> bool {
        on_either!(self, |board| board.has_post(post))
    }

    pub(crate) fn has_wall(self, wall: Wall) -> bool {
        on_either!(self, |board| board.has_wall(wall))
    }
}
