//! Loops, and the verifier that is the only way to make one. It shares no code with the engines.

use super::{Board, Cell, Post, Wall};

/// A loop that solves a board: closed, never touching itself, and true to every clue.
///
/// It starts at its first post in reading order and runs clockwise, so loops with the same walls
/// are equal.
///
/// ```
/// use zombie_fences::{Board, Loop, Post};
/// let posts = [(1, 1), (0, 1), (0, 0), (1, 0)].map(|(row, col)| Post::new(row, col));
/// let square = Loop::new(&Board::blank(2, 2)?, posts.to_vec())?;
/// assert_eq!(square.length(), 4);
/// assert_eq!(square.posts()[..2], [Post::new(0, 0), Post::new(0, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loop(Vec<Post>);

/// Why some posts are no loop of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LoopError {
    #[error("a loop has at least 4 posts")]
    TooShort,
    #[error("{0} is off the board")]
    OffBoard(Post),
    #[error("no wall joins {0} and {1}")]
    Gap(Post, Post),
    #[error("the loop visits {0} twice")]
    Repeat(Post),
    #[error("the clue at {cell} asks for {wanted} walls and has {found}")]
    Clue { cell: Cell, wanted: u8, found: u8 },
}

impl Loop {
    /// Verifies that `posts`, in order and with the first not repeated, solve the board.
    pub fn new(board: &Board, mut posts: Vec<Post>) -> Result<Loop, LoopError> {
        verify(board, &posts)?;
        let first = (0..posts.len()).min_by_key(|&i| (posts[i].row << 16) + posts[i].col);
        posts.rotate_left(first.unwrap_or(0));
        if posts[1].row != posts[0].row {
            posts[1..].reverse();
        }
        Ok(Loop(posts))
    }

    /// An engine's loop. Better no answer than a wrong one, so a loop that fails is a panic.
    pub(crate) fn verified(board: &Board, posts: Vec<Post>) -> Loop {
        Loop::new(board, posts).expect("an engine's loop passes the verifier")
    }

    /// The number of its walls, which is also the number of its posts.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// Its posts in order, the first not repeated.
    pub fn posts(&self) -> &[Post] {
        &self.0
    }

    /// Its walls in order.
    pub fn walls(&self) -> impl Iterator<Item = Wall> + '_ {
        let next = self.0.iter().cycle().skip(1);
        self.0.iter().zip(next).filter_map(|(&a, &b)| Wall::between(a, b))
    }

    /// The cells that it encloses, row by row.
    ///
    /// ```
    /// use zombie_fences::{Board, Cell};
    /// let answer = Board::parse("41")?.solve();
    /// assert!(answer.first().unwrap().inside().eq([Cell::new(0, 0)]));
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn inside(&self) -> impl Iterator<Item = Cell> + use<> {
        let uprights = self.walls().filter(|wall| wall.is_vertical());
        let mut tops: Vec<Post> = uprights.map(|wall| wall.ends()[0]).collect();
        tops.sort_unstable();
        // Along a row, the upright walls lead in and out by turns.
        (0..tops.len()).step_by(2).flat_map(move |index| {
            let (Post { row, col }, out) = (tops[index], tops[index + 1]);
            (col..out.col).map(move |col| Cell::new(row, col))
        })
    }
}

fn verify(board: &Board, posts: &[Post]) -> Result<(), LoopError> {
    /// Set in a place's tally once its post is visited; the bits below count its cell's walls.
    const VISITED: u8 = 8;

    let &[_, _, _, .., mut before] = posts else { return Err(LoopError::TooShort) };
    if !board.has_post(before) {
        return Err(LoopError::OffBoard(before));
    }
    // A spare row on top takes the tallies of the cells above and left of the board.
    let stride = board.cols() + 1;
    let place = |row: usize, col: usize| (row + 1) * stride + col;
    let mut tallies = vec![0_u8; (board.rows() + 2) * stride];
    for &post in posts {
        if !board.has_post(post) {
            return Err(LoopError::OffBoard(post));
        }
        if before.row.abs_diff(post.row) + before.col.abs_diff(post.col) != 1 {
            return Err(LoopError::Gap(before, post));
        }
        let (from, to) = (place(before.row, before.col), place(post.row, post.col));
        if tallies[to] & VISITED != 0 {
            return Err(LoopError::Repeat(post));
        }
        tallies[to] |= VISITED;
        let across = if before.row == post.row { stride } else { 1 };
        tallies[from.min(to)] += 1;
        tallies[from.min(to) - across] += 1;
        before = post;
    }
    board.clues().try_for_each(|(cell, clue)| {
        let (wanted, found) = (clue.walls(), tallies[place(cell.row, cell.col)] & !VISITED);
        if wanted == found { Ok(()) } else { Err(LoopError::Clue { cell, wanted, found }) }
    })
}
