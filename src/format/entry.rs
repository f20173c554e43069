//! What the readers give and the writers take.

use crate::board::{AnyBoard, Board, Cell, Cut, Map, MapError, Marks, Post, Shape, Wall};
use crate::deduce::Shade;

/// A board, and what its text says about it. The board is a [`Board`] or an [`AnyBoard`].
///
/// ```
/// use zombie_fences::format::Reader;
/// let entry = Reader::new("# Monday\n33\n--\n".as_bytes()).next().unwrap()?;
/// assert_eq!((entry.title.as_deref(), entry.line), (Some("Monday"), 2));
/// assert_eq!(entry.board.cols(), 2);
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<B = Board> {
    /// The board.
    pub board: B,
    /// The nearest title or `#` line above it. It may hold any character.
    pub title: Option<String>,
    /// The line of its header or first row, from 1.
    pub line: u64,
    /// A player's marks. The readers give only marks that lie on the board.
    pub marks: Marks,
    /// A player's shades, likewise, each cell once.
    pub shades: Vec<(Cell, Shade)>,
    /// The posts of a loop that the text offers as an answer. They may be wrong in any way, even
    /// off the board: [`BoardRef::verify`](crate::BoardRef::verify) verifies them.
    pub loop_posts: Option<Vec<Post>>,
    /// The text of the list that [`steps`](Self::steps) reads.
    pub(super) steps: Option<Box<str>>,
    /// Likewise for [`faults`](Self::faults).
    pub(super) faults: Option<Box<str>>,
    pub(super) passed_over: PassedOver,
}

/// What a text held that has no bearing on any answer, and is not kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PassedOver {
    pub unknown_clues: bool,
    pub shades: bool,
    /// Marks, shades or a loop, in places that were cut away.
    pub cut_away: bool,
}

impl Entry {
    /// A board with no title, marks or loop, on line 1.
    pub fn new(board: Board) -> Entry {
        Entry::bare(board)
    }
}

impl From<Entry> for Entry<AnyBoard> {
    #[inline]
    fn from(entry: Entry) -> Self {
        let (board, rest) = entry.replace(());
        rest.replace(AnyBoard::Squares(board)).1
    }
}

impl Entry<AnyBoard> {
    /// A board of either kind with no title, marks or loop, on line 1.
    #[inline]
    pub fn of(board: impl Into<AnyBoard>) -> Self {
        Entry::bare(board.into())
    }

    /// The same entry, if its board is a rectangle of squares.
    #[inline]
    pub fn into_squares(self) -> Option<Entry> {
        match self.replace(()) {
            (AnyBoard::Squares(board), rest) => Some(rest.replace(board).1),
            (AnyBoard::Map(_), _) => None,
        }
    }

    /// The board [cut](Map::cut) to a shape, and so a map, with its title and whatever is left of
    /// its marks and shades. The loop stays if all of it does. Writing the entry tells of any loss.
    pub fn cut(&self, shape: &Shape) -> Result<Self, MapError> {
        let (cut, cols) = match &self.board {
            AnyBoard::Squares(board) => (Cut::new(&Map::from(board), shape)?, Some(board.cols())),
            AnyBoard::Map(map) => (Cut::new(map, shape)?, None),
        };
        let number = |place: Post, across: Option<usize>| match across {
            Some(across) if place.col >= across => None,
            Some(across) => place.row.checked_mul(across)?.checked_add(place.col),
            None => place.number(),
        };
        let post = |post: Post| cut.post(number(post, cols.map(|cols| cols + 1))?);
        let cell = |cell: Cell| cut.cell(number(Post::new(cell.row, cell.col), cols)?);
        let wall = |[from, to]: [Post; 2]| {
            Wall::between(post(from)?, post(to)?).filter(|&wall| cut.map.has_wall(wall))
        };
        let marks = self.marks.iter().filter_map(|(it, mark)| Some((wall(it.ends())?, mark)));
        let shades = self.shades.iter().filter_map(|&(it, shade)| Some((cell(it)?, shade)));
        let (marks, shades) = (Marks::from_iter(marks), Vec::from_iter(shades));
        let loop_posts = self.loop_posts.as_ref().and_then(|posts| {
            let steps = posts.iter().zip(posts.iter().cycle().skip(1));
            steps.map(|(&from, &to)| wall([from, to]).and(post(from))).collect()
        });
        let mut passed_over = self.passed_over;
        passed_over.cut_away |= marks.len() < self.marks.len()
            || shades.len() < self.shades.len()
            || loop_posts.is_none() && self.loop_posts.is_some();
        let (board, title, line) = (cut.map.into(), self.title.clone(), self.line);
        Ok(Entry {
            board,
            title,
            line,
            marks,
            shades,
            loop_posts,
            steps: None,
            faults: None,
            passed_over,
        })
    }
}

impl<B> Entry<B> {
    #[inline]
    fn bare(board: B) -> Entry<B> {
        Entry {
            board,
            title: None,
            line: 1,
            marks: Marks::new(),
            shades: Vec::new(),
            loop_posts: None,
            steps: None,
            faults: None,
            passed_over: PassedOver::default(),
        }
    }

    /// Its board, and the entry with another.
    #[inline]
    fn replace<C>(self, board: C) -> (B, Entry<C>) {
        let Entry {
            board: old,
            title,
            line,
            marks,
            shades,
            loop_posts,
            steps,
            faults,
            passed_over,
        } = self;
        (old, Entry { board, title, line, marks, shades, loop_posts, steps, faults, passed_over })
    }
}
