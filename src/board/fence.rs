//! Loops, and the verifier that is the only way to make one. It shares no code with the engines.

use super::marks::{Mark, Marks};
use super::place::{Cell, Post, Wall};
use super::{Board, BoardRef, Clue};

/// A loop that solves a board: closed, never touching itself, and true to every clue.
///
/// It starts at its first post in reading order and runs clockwise, so loops with the same walls
/// are equal. One of a map comes from [`Map::verify`](super::Map::verify).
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
pub struct Loop(pub(super) Vec<Post>);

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
    #[error("a loop has at least 3 posts")]
    TooShortForMap,
}

impl Loop {
    /// Verifies that `posts`, in order and with the first not repeated, solve the board.
    pub fn new(board: &Board, mut posts: Vec<Post>) -> Result<Loop, LoopError> {
        if !verify(board, &posts)? {
            let first = (0..posts.len()).min_by_key(|&i| posts[i]);
            posts.rotate_left(first.unwrap_or(0));
        }
        if posts[1].row != posts[0].row {
            posts[1..].reverse();
        }
        Ok(Loop(posts))
    }

    /// An engine's loop. Better no answer than a wrong one, so a loop that fails is a panic.
    pub(crate) fn verified<'a>(
        board: impl Into<BoardRef<'a>>,
        marks: &Marks,
        posts: Vec<Post>,
    ) -> Loop {
        let fence = board.into().verify(posts).expect("an engine's loop passes the verifier");
        assert!(fence.agrees_with(marks), "an engine's loop agrees with the marks");
        fence
    }

    /// Whether it has every marked wall and no crossed one.
    fn agrees_with(&self, marks: &Marks) -> bool {
        let drawn = marks.iter().filter(|&(_, mark)| mark == Mark::Wall).count();
        let own = self.walls().filter_map(|wall| marks.get(wall));
        marks.is_empty() || own.eq(std::iter::repeat_n(Mark::Wall, drawn))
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

    /// The posts of a board that it does not visit, row by row.
    ///
    /// ```
    /// use zombie_fences::{Board, Post};
    /// let board = Board::parse("41")?;
    /// assert!(board.solve().first().unwrap().missed(&board).eq([Post::new(0, 2), Post::new(1, 2)]));
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn missed(&self, board: &Board) -> impl Iterator<Item = Post> + use<> {
        let (mut visited, cols) = (self.0.clone(), board.cols());
        visited.sort_unstable();
        let row = move |row| (0..=cols).map(move |col| Post::new(row, col));
        (0..=board.rows()).flat_map(row).filter(move |post| visited.binary_search(post).is_err())
    }

    /// The squares that it encloses, row by row. For a map, see [`Map::inside`](super::Map::inside).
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

/// Also says whether the posts start with their first in reading order.
fn verify(board: &Board, posts: &[Post]) -> Result<bool, LoopError> {
    /// Set in a place's tally once its post is visited; the bits below count its cell's walls.
    const VISITED: u8 = 8;
    /// For each clue, and last for none, the numbers of walls that meet it, as bits. A branch on
    /// whether a cell has a clue would be a coin toss.
    const MEETING: [u8; 6] = [1, 1 << 1, 1 << 2, 1 << 3, 1 << 4, !0];

    let &[_, _, _, .., last] = posts else { return Err(LoopError::TooShort) };
    if !board.has_post(last) {
        return Err(LoopError::OffBoard(last));
    }
    // A spare row on top takes the tallies of the cells above the board. A spare column takes those
    // on its left, and keeps the end of one row from seeming next to the start of another.
    let stride = board.cols() + 2;
    let place = |Post { row, col }| (row + 1) * stride + col;
    let (mut few, mut many) = ([0_u8; 64], Vec::new());
    let places = (board.rows() + 2) * stride;
    let tallies = few.get_mut(..places).unwrap_or_else(|| {
        many = vec![0; places];
        &mut many
    });
    let (mut from, mut first) = (place(last), usize::MAX);
    for (index, &post) in posts.iter().enumerate() {
        if !board.has_post(post) {
            return Err(LoopError::OffBoard(post));
        }
        let (to, step) = (place(post), place(post).abs_diff(from));
        // The step must be 1 or `stride`, and `across` the other: no other pair has this sum and
        // product. One test for both saves a guess at which way the loop turns.
        let across = (stride + 1).wrapping_sub(step);
        if step.wrapping_mul(across) != stride {
            return Err(LoopError::Gap(index.checked_sub(1).map_or(last, |it| posts[it]), post));
        }
        if tallies[to] & VISITED != 0 {
            return Err(LoopError::Repeat(post));
        }
        tallies[to] |= VISITED;
        tallies[from.min(to)] += 1;
        tallies[from.min(to) - across] += 1;
        (from, first) = (to, first.min(to));
    }
    for row in 0..board.rows() {
        let tallies = &tallies[place(Post::new(row, 0))..];
        for (col, (clue, tally)) in board.row(row).iter().zip(tallies).enumerate() {
            let (wanted, found) = (clue.map_or(5, Clue::walls), tally & !VISITED);
            if MEETING[usize::from(wanted)] >> found & 1 == 0 {
                return Err(LoopError::Clue { cell: Cell::new(row, col), wanted, found });
            }
        }
    }
    Ok(first == place(posts[0]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_must_have_the_marked_walls_and_none_of_the_crossed() {
        let board = Board::blank(1, 2).unwrap();
        let posts = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(row, col)| Post::new(row, col));
        let [on, off] = [0, 1].map(|col| Wall::right_of(Post::new(0, col)));
        let passes = |marks: &[(Wall, Mark)]| {
            let marks = Marks::from_iter(marks.iter().copied());
            std::panic::catch_unwind(|| Loop::verified(&board, &marks, posts.to_vec())).is_ok()
        };
        assert!(passes(&[]) && passes(&[(on, Mark::Wall), (off, Mark::Cross)]));
        assert!(!passes(&[(on, Mark::Cross)]) && !passes(&[(off, Mark::Wall)]));
        assert!(!passes(&[(on, Mark::Cross), (off, Mark::Wall)]));
    }
}
