//! Boards of any polygons. Their places are [numbered](Post::numbered).

mod error;
mod plan;
mod survey;
mod verify;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use error::MapError;
pub use plan::Plan;

use super::{Board, Cell, Clue, Loop, Post, Wall};

/// A board whose cells are any polygons: a tiling, a board with a shape, or a map drawn freely.
///
/// Its walls are the sides of its cells. A gap has no cell, and so no clue; the loop may go round
/// it. A place is [numbered](Post::numbered) by its index, from 0. A clone shares the geometry.
///
/// ```
/// use zombie_fences::{Map, Post};
/// let posts = vec![[0.0, 0.0], [2.0, 0.0], [1.0, 2.0], [3.0, 2.0]];
/// let map = Map::new(posts, vec![vec![0, 1, 2], vec![1, 3, 2]], vec![Some(3), None])?;
/// assert_eq!(map.solve().first().unwrap().posts(), [0, 1, 2].map(Post::numbered));
/// # Ok::<(), zombie_fences::MapError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    plan: Arc<Plan>,
    clues: Vec<Option<u8>>,
}

impl Map {
    /// The most cells that a map may have.
    pub const MAX_CELLS: usize = Board::MAX_SIDE * Board::MAX_SIDE;
    /// The most posts that a map may have.
    pub const MAX_POSTS: usize = 3 * Map::MAX_CELLS;
    /// The most sides that a cell may have.
    pub const MAX_SIDES: usize = u8::MAX as usize;
    /// The most walls that may meet at a post. The rule of a post takes time in the square of that.
    const MAX_SPOKES: usize = 4096;
    /// How large a coordinate may be, unless it is 0. In this range no product is lost to a float.
    pub const COORDINATES: RangeInclusive<f64> = 1e-100..=1e15;

    /// `posts` are `[x, y]`, with y running down. Each cell lists its posts in order round it,
    /// either way, and has a clue or `None`. Cells may share whole walls and posts, and must not
    /// touch in any other way. A post that no cell names is never visited.
    pub fn new(
        posts: Vec<[f64; 2]>,
        cells: Vec<Vec<usize>>,
        clues: Vec<Option<u8>>,
    ) -> Result<Map, MapError> {
        let plan = survey::survey(Plan::new(posts, cells)?)?;
        Map { plan: Arc::new(plan), clues: Vec::new() }.with_clues(clues)
    }

    /// The same cells with other clues.
    pub fn with_clues(&self, clues: Vec<Option<u8>>) -> Result<Map, MapError> {
        if clues.len() != self.cells().len() {
            return Err(MapError::ClueCount { cells: self.cells().len(), clues: clues.len() });
        }
        clues.iter().enumerate().try_for_each(|(cell, &clue)| self.check_clue(cell, clue))?;
        Ok(Map { plan: Arc::clone(&self.plan), clues })
    }

    /// Where each post stands.
    pub fn posts(&self) -> &[[f64; 2]] {
        &self.plan.points
    }

    /// Each cell's posts, as they were given.
    pub fn cells(&self) -> &[Vec<usize>] {
        &self.plan.cells
    }

    /// Each cell's clue; `None` is a blank.
    pub fn clues(&self) -> &[Option<u8>] {
        &self.clues
    }

    /// Every wall, in rising order.
    pub fn walls(&self) -> impl Iterator<Item = Wall> + '_ {
        (0..self.plan.ends.len()).map(|wall| self.plan.wall(wall))
    }

    /// Writes or erases the clue in the cell of that number.
    pub fn set_clue(&mut self, cell: usize, clue: Option<u8>) -> Result<(), MapError> {
        self.check_clue(cell, clue)?;
        self.clues[cell] = clue;
        Ok(())
    }

    /// The cells that a loop of this map encloses, in rising order.
    pub fn inside(&self, fence: &Loop) -> Vec<Cell> {
        let mut is_drawn = vec![false; self.plan.ends.len()];
        fence.walls().filter_map(|wall| self.plan.find(wall)).for_each(|it| is_drawn[it] = true);
        let is_inside = self.plan.shade(|wall| is_drawn[wall]);
        let cells = 0..self.cells().len();
        cells.filter(|&cell| is_inside[Plan::face_of(cell)]).map(Cell::numbered).collect()
    }

    /// The posts that a loop of this map does not visit, in rising order.
    pub fn missed(&self, fence: &Loop) -> Vec<Post> {
        let mut visited = fence.posts().to_vec();
        visited.sort_unstable();
        let posts = (0..self.posts().len()).map(Post::numbered);
        posts.filter(|post| visited.binary_search(post).is_err()).collect()
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn has_cell(&self, cell: Cell) -> bool {
        cell.number().is_some_and(|number| number < self.cells().len())
    }

    pub(crate) fn has_post(&self, post: Post) -> bool {
        post.number().is_some_and(|number| number < self.posts().len())
    }

    pub(crate) fn has_wall(&self, wall: Wall) -> bool {
        self.plan.find(wall).is_some()
    }

    fn check_clue(&self, cell: usize, clue: Option<u8>) -> Result<(), MapError> {
        let cells = self.cells().len();
        let sides = self.cells().get(cell).ok_or(MapError::NoSuchCell { cell, cells })?.len();
        match clue {
            Some(clue) if usize::from(clue) > sides => Err(MapError::Clue { cell, clue, sides }),
            _ => Ok(()),
        }
    }
}

/// The same squares, of side 1. Posts and cells are numbered row by row.
impl From<&Board> for Map {
    fn from(board: &Board) -> Map {
        let (rows, across) = (board.rows(), board.cols() + 1);
        let posts =
            (0..(rows + 1) * across).map(|at| [at % across, at / across].map(|it| it as f64));
        let firsts = (0..rows * across).filter(|post| post % across != board.cols());
        let cells = firsts.map(|at| vec![at, at + 1, at + across + 1, at + across]);
        let clues = board.cells().iter().map(|clue| clue.map(Clue::walls));
        Map::new(posts.collect(), cells.collect(), clues.collect()).expect("a board is a map")
    }
}
