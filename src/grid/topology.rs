//! The seam between the engines and the kinds of board.
//!
//! Code that is written over [`Topology`] is compiled twice. For a [`Layout`] every neighbour is
//! found by arithmetic and every loop over walls is unrolled; for a map's `Planar` they
//! are read from arrays. Both number their places by *sites*: a post, a cell and two walls.

use std::fmt::Debug;

use super::Grid;
use super::even::Parity;
use super::layout::{ByCell, CellId, Layout, PostId, WallId};
use crate::board::{Board, BoardRef, Cell, Clue, Loop, Mark, Post, Wall};

/// What touches what. Ids that are no place of the board are its *margin*: cells there are outside
/// and blank, and walls are crosses.
pub trait Topology: Copy + Debug + Send + Sync {
    /// A clue, as a grid holds it.
    type Clue: Copy + Debug + Send + Sync;

    fn walls_of(clue: Self::Clue) -> u8;

    /// The clue must fit some cell.
    fn clue_of(walls: u8) -> Self::Clue;

    /// The way to what is special to squares. It is a constant, so asking costs nothing.
    fn squares(self) -> Option<Layout>;

    /// The same, for a grid. See [`Grid::squares`].
    fn square_grid(grid: &Grid<Self>) -> Option<&Grid>;

    fn square_grid_mut(grid: &mut Grid<Self>) -> Option<&mut Grid>;

    /// The number of sites, with the margin.
    fn sites(self) -> usize;

    fn post_count(self) -> usize;

    fn cell_count(self) -> usize;

    /// Which lengths a loop can have.
    fn parity(self) -> Parity;

    /// With [`Parity::Even`], 0 or 1, and neighbours differ. Otherwise it is 0.
    fn colour(self, post: PostId) -> usize;

    /// The board's places, in the order that users know.
    fn posts(self) -> impl DoubleEndedIterator<Item = PostId> + Clone;

    fn cells(self) -> impl DoubleEndedIterator<Item = CellId> + Clone;

    fn wall_ids(self) -> impl Iterator<Item = WallId>;

    /// All that a loop may enclose: the cells, and then the gaps among them.
    fn faces(self) -> impl DoubleEndedIterator<Item = CellId> + Clone;

    /// Not so of a gap.
    fn has_cell(self, cell: CellId) -> bool;

    fn has_wall(self, wall: WallId) -> bool;

    /// A post's walls in order round it, each with the post at its far end. Some may be margin.
    fn ways(self, post: PostId) -> impl Iterator<Item = (WallId, PostId)> + Clone;

    #[inline(always)]
    fn post_walls(self, post: PostId) -> impl Iterator<Item = WallId> + Clone {
        self.ways(post).map(|(wall, _)| wall)
    }

    /// A cell's walls, in order round it; or those of a gap.
    fn cell_walls(self, cell: CellId) -> impl Iterator<Item = WallId> + Clone;

    /// The faces beyond [`cell_walls`](Self::cell_walls). One may come several times.
    fn cells_beside(self, cell: CellId) -> impl Iterator<Item = CellId> + Clone;

    /// A cell's posts in order round it. Each is where the wall of its index starts.
    fn corners(self, cell: CellId) -> impl Iterator<Item = PostId> + Clone;

    /// A wall's posts, the lower id first.
    fn ends(self, wall: WallId) -> [PostId; 2];

    /// The two faces that a wall parts.
    fn sides(self, wall: WallId) -> [CellId; 2];

    /// It may be a wall of the margin.
    fn wall_between(self, a: PostId, b: PostId) -> Option<WallId>;

    /// `[x, y]`, with y running down.
    fn position(self, post: PostId) -> [f64; 2];

    /// From ids to the places that users see, and back. The places must be on the board.
    fn post(self, post: PostId) -> Post;

    fn cell(self, cell: CellId) -> Cell;

    fn wall(self, wall: WallId) -> Wall;

    fn post_id(self, post: Post) -> PostId;

    fn cell_id(self, cell: Cell) -> CellId;

    fn wall_id(self, wall: Wall) -> WallId;

    /// What a loop makes of each of the board's walls, in order.
    fn marks_of(self, fence: &Loop) -> Vec<(WallId, Mark)> {
        let mut marks = super::ByWall::new(self, Mark::Cross);
        fence.walls().for_each(|wall| marks[self.wall_id(wall)] = Mark::Wall);
        self.wall_ids().map(|wall| (wall, marks[wall])).collect()
    }
}

/// A reference to a board of either kind, as generic questions take it.
pub trait Tiled: Copy + Send + Sync {
    type Layout: Topology;

    fn layout(self) -> Self::Layout;

    fn cell_clues(self) -> ByCell<Option<<Self::Layout as Topology>::Clue>>;

    /// For code that need not be compiled twice.
    fn either<'a>(self) -> BoardRef<'a>
    where
        Self: 'a;
}

impl Tiled for &Board {
    type Layout = Layout;

    fn layout(self) -> Layout {
        Layout::of(self)
    }

    fn cell_clues(self) -> ByCell<Option<Clue>> {
        ByCell::from_rows(Layout::of(self), self.cells())
    }

    fn either<'a>(self) -> BoardRef<'a>
    where
        Self: 'a,
    {
        BoardRef::Squares(self)
    }
}

/// Makes each method call the layout's own of that name.
macro_rules! as_its_own {
    ($($name:ident($($argument:ident: $type:ty),*) $(.$then:ident())? -> $result:ty;)+) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            Layout::$name(self, $($argument),*)$(.$then())?
        }
    )+};
}

impl Topology for Layout {
    type Clue = Clue;

    as_its_own! {
        sites() -> usize;
        post_count() -> usize;
        posts() -> impl DoubleEndedIterator<Item = PostId> + Clone;
        cells() -> impl DoubleEndedIterator<Item = CellId> + Clone;
        has_cell(cell: CellId) -> bool;
        has_wall(wall: WallId) -> bool;
        ways(post: PostId).into_iter() -> impl Iterator<Item = (WallId, PostId)> + Clone;
        post_walls(post: PostId).into_iter() -> impl Iterator<Item = WallId> + Clone;
        cell_walls(cell: CellId).into_iter() -> impl Iterator<Item = WallId> + Clone;
        cells_beside(cell: CellId).into_iter() -> impl Iterator<Item = CellId> + Clone;
        ends(wall: WallId) -> [PostId; 2];
        sides(wall: WallId) -> [CellId; 2];
        wall_between(a: PostId, b: PostId) -> Option<WallId>;
        post(post: PostId) -> Post;
        cell(cell: CellId) -> Cell;
        wall(wall: WallId) -> Wall;
        wall_id(wall: Wall) -> WallId;
    }

    #[inline(always)]
    fn walls_of(clue: Clue) -> u8 {
        clue.walls()
    }

    fn clue_of(walls: u8) -> Clue {
        Clue::new(walls).expect("a square has four walls")
    }

    #[inline(always)]
    fn squares(self) -> Option<Layout> {
        Some(self)
    }

    #[inline(always)]
    fn square_grid(grid: &Grid) -> Option<&Grid> {
        Some(grid)
    }

    fn square_grid_mut(grid: &mut Grid) -> Option<&mut Grid> {
        Some(grid)
    }

    fn cell_count(self) -> usize {
        self.rows * self.cols
    }

    #[inline(always)]
    fn parity(self) -> Parity {
        Parity::Even
    }

    #[inline(always)]
    fn colour(self, post: PostId) -> usize {
        super::even::colour(post)
    }

    fn wall_ids(self) -> impl Iterator<Item = WallId> {
        self.walls().map(|(wall, _)| wall)
    }

    fn faces(self) -> impl DoubleEndedIterator<Item = CellId> + Clone {
        self.cells()
    }

    #[inline]
    fn corners(self, cell: CellId) -> impl Iterator<Item = PostId> + Clone {
        let [top_left, top_right, bottom_left, bottom_right] = self.cell_posts(cell);
        [top_right, top_left, bottom_left, bottom_right].into_iter()
    }

    fn position(self, post: PostId) -> [f64; 2] {
        let Post { row, col } = self.post(post);
        [col as f64, row as f64]
    }

    fn post_id(self, Post { row, col }: Post) -> PostId {
        self.post_at(row, col)
    }

    fn cell_id(self, Cell { row, col }: Cell) -> CellId {
        self.cell_at(row, col)
    }
}
