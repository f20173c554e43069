//! How places are numbered. Nothing outside this module does arithmetic on their ids.
//!
//! A *site* is a post together with the cell at its bottom right and the walls on its right and
//! below it. Sites are numbered by rows, with a margin all round, so that no neighbour needs a check.
//!
//! ```text
//!     post s ●── wall 2s ──● post s + 1
//!            │
//!     wall 2s + 1   cell s
//!            │
//!            ● post s + stride
//! ```

mod axes;
mod id;
mod node;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use axes::Axes;
pub use id::{ByCell, ById, ByPost, ByWall, CellId, Id, Node, PostId, WallId};

use crate::board::{Board, Cell, Post, Wall};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// In cells.
    pub rows: usize,
    pub cols: usize,
    /// The sites in a row. It is odd, so that the parity of a post is its colour on a chessboard.
    stride: u32,
}

/// Sizes, and the way between ids and the places that users see.
impl Layout {
    /// Rows of margin above the first posts, and below the last.
    const MARGIN: usize = 2;

    pub fn new(rows: usize, cols: usize) -> Layout {
        Layout { rows, cols, stride: (cols as u32 + 1) | 1 }
    }

    pub fn of(board: &Board) -> Layout {
        Layout::new(board.rows(), board.cols())
    }

    /// The number of sites, with the margin.
    pub fn sites(self) -> usize {
        (self.rows + 1 + 2 * Self::MARGIN) * self.stride as usize
    }

    /// The number of the board's posts.
    pub fn post_count(self) -> usize {
        (self.rows + 1) * (self.cols + 1)
    }

    fn site(self, row: usize, col: usize) -> u32 {
        (row + Self::MARGIN) as u32 * self.stride + col as u32
    }

    pub fn post_at(self, row: usize, col: usize) -> PostId {
        PostId(self.site(row, col))
    }

    pub fn cell_at(self, row: usize, col: usize) -> CellId {
        CellId(self.site(row, col))
    }

    pub fn wall_id(self, wall: Wall) -> WallId {
        let [start, _] = wall.ends();
        WallId::new(self.post_at(start.row, start.col), wall.is_vertical())
    }

    pub fn post(self, PostId(site): PostId) -> Post {
        Post::new((site / self.stride) as usize - Self::MARGIN, (site % self.stride) as usize)
    }

    pub fn cell(self, cell: CellId) -> Cell {
        let Post { row, col } = self.post(cell.post());
        Cell::new(row, col)
    }

    pub fn wall(self, wall: WallId) -> Wall {
        let start = self.post(wall.start());
        if wall.is_vertical() { Wall::below(start) } else { Wall::right_of(start) }
    }

    /// Whether the cell is on the board.
    pub fn has_cell(self, CellId(site): CellId) -> bool {
        (self.site(0, 0)..self.site(self.rows, 0)).contains(&site)
            && site % self.stride < self.cols as u32
    }

    /// Whether the wall is on the board.
    pub fn has_wall(self, wall: WallId) -> bool {
        self.sides(wall).into_iter().any(|cell| self.has_cell(cell))
    }
}

/// Places, row by row.
impl Layout {
    pub fn posts(self) -> impl DoubleEndedIterator<Item = PostId> + Clone {
        self.posts_in(0..self.rows + 1, 0..self.cols + 1)
    }

    pub fn posts_in(
        self,
        rows: Range<usize>,
        Range { start, end }: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = PostId> + Clone {
        rows.flat_map(move |row| self.site(row, start)..self.site(row, end)).map(PostId)
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = CellId> + Clone {
        self.posts_in(0..self.rows, 0..self.cols).map(PostId::cell)
    }

    pub fn walls(self) -> impl Iterator<Item = (WallId, Wall)> {
        self.posts().flat_map(move |id| {
            let (post, [right, down]) = (self.post(id), id.own_walls());
            let right = (post.col < self.cols).then(|| (right, Wall::right_of(post)));
            right.into_iter().chain((post.row < self.rows).then(|| (down, Wall::below(post))))
        })
    }

    /// The posts that are off the board.
    pub fn margin(self) -> impl Iterator<Item = PostId> {
        let (first, last) = (self.site(0, 0), self.site(self.rows, self.cols));
        let has_spare_column = self.stride as usize > self.cols + 1;
        let beside = (self.site(0, self.cols + 1)..last).step_by(self.stride as usize);
        let beside = beside.filter(move |_| has_spare_column);
        (0..first).chain(beside).chain(last + 1..self.sites() as u32).map(PostId)
    }

    /// The walls that start on the right or bottom rim and lead off the board.
    pub fn walls_off_the_rim(self) -> impl Iterator<Item = WallId> {
        let right = (0..=self.rows).map(move |row| (self.post_at(row, self.cols), false));
        let bottom = (0..=self.cols).map(move |col| (self.post_at(self.rows, col), true));
        right.chain(bottom).map(|(start, is_vertical)| WallId::new(start, is_vertical))
    }
}

/// What touches what. Of four walls, those at even indices are horizontal, and `index ^ 2` is the
/// opposite one.
impl Layout {
    /// A post's walls: right, down, left, up. An index into them is a *way*.
    #[inline]
    pub fn post_walls(self, PostId(site): PostId) -> [WallId; 4] {
        [2 * site, 2 * site + 1, 2 * (site - 1), 2 * (site - self.stride) + 1].map(WallId)
    }

    /// The post at the far end of one of [`post_walls`](Self::post_walls).
    #[inline]
    pub fn neighbour(self, PostId(site): PostId, way: usize) -> PostId {
        let steps = [1, self.stride, 1_u32.wrapping_neg(), self.stride.wrapping_neg()];
        PostId(site.wrapping_add(steps[way % 4]))
    }

    /// Each of a post's walls, with the post at its far end.
    #[inline]
    pub fn ways(self, post: PostId) -> [(WallId, PostId); 4] {
        let walls = self.post_walls(post);
        [0, 1, 2, 3].map(|way| (walls[way], self.neighbour(post, way)))
    }

    /// The wall that joins two posts of the board, if they are neighbours. Between the end of a row
    /// and the start of the next it may be a wall of the margin.
    #[inline]
    pub fn wall_between(self, a: PostId, b: PostId) -> Option<WallId> {
        let gap = a.0.abs_diff(b.0);
        (gap == 1 || gap == self.stride).then(|| WallId::new(a.min(b), gap != 1))
    }

    /// A cell's walls: top, left, bottom, right.
    #[inline]
    pub fn cell_walls(self, CellId(site): CellId) -> [WallId; 4] {
        [2 * site, 2 * site + 1, 2 * (site + self.stride), 2 * (site + 1) + 1].map(WallId)
    }

    /// The cells beyond [`cell_walls`](Self::cell_walls).
    #[inline]
    pub fn cells_beside(self, CellId(site): CellId) -> [CellId; 4] {
        [site - self.stride, site - 1, site + self.stride, site + 1].map(CellId)
    }

    /// A cell and the eight round it, by rows.
    #[inline]
    pub fn cells_around(self, CellId(site): CellId) -> [[CellId; 3]; 3] {
        [site - self.stride, site, site + self.stride].map(|it| [it - 1, it, it + 1].map(CellId))
    }

    /// The cells round a post, in reading order.
    pub fn post_cells(self, PostId(site): PostId) -> [CellId; 4] {
        [site - self.stride - 1, site - self.stride, site - 1, site].map(CellId)
    }

    /// A cell's posts, in reading order.
    pub fn cell_posts(self, CellId(site): CellId) -> [PostId; 4] {
        [site, site + 1, site + self.stride, site + self.stride + 1].map(PostId)
    }

    /// A wall's two posts, the upper or left one first.
    #[inline]
    pub fn ends(self, wall: WallId) -> [PostId; 2] {
        let PostId(site) = wall.start();
        [site, site + if wall.is_vertical() { self.stride } else { 1 }].map(PostId)
    }

    /// The two cells that a wall parts, the lower or right one first.
    #[inline]
    pub fn sides(self, wall: WallId) -> [CellId; 2] {
        let PostId(site) = wall.start();
        [site, site - if wall.is_vertical() { 1 } else { self.stride }].map(CellId)
    }

    /// Where a wall lies once the board is turned half round.
    pub fn turned(self, wall: WallId) -> WallId {
        let corners = self.site(0, 0) + self.site(self.rows, self.cols);
        WallId::new(PostId(corners - self.ends(wall)[1].0), wall.is_vertical())
    }
}
