//! Cells and posts as one kind of thing, for reasoning at the corners where they meet.
//!
//! ```text
//!   3 ┌─0─┐ 0         3 0 0        Sides run clockwise from the top. Corner k lies between
//!     3   1           3─●─1        sides k and k + 1. A cell's corner k is corner k ^ 2 of
//!   2 └─2─┘ 1         2 2 1        the post there: both mean the same two walls.
//! ```

use super::Layout;
use super::id::{CellId, Node, PostId, WallId};

impl Node {
    #[inline]
    pub fn cell(cell: CellId) -> Node {
        Node(2 * cell.0)
    }

    #[inline]
    pub fn post(post: PostId) -> Node {
        Node(2 * post.0 + 1)
    }

    #[inline]
    pub fn is_post(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn as_cell(self) -> CellId {
        debug_assert!(!self.is_post());
        CellId(self.0 / 2)
    }

    #[inline]
    pub fn as_post(self) -> PostId {
        debug_assert!(self.is_post());
        PostId(self.0 / 2)
    }

    /// Whether it lies above the first row of posts or below the last.
    #[inline]
    pub fn is_above_or_below(self, layout: Layout) -> bool {
        !(layout.site(0, 0)..layout.site(layout.rows + 1, 0)).contains(&(self.0 / 2))
    }

    /// The two cells and the two posts of a wall, each with the side that the wall is to it.
    #[inline]
    pub fn around(wall: WallId, layout: Layout) -> [(Node, usize); 4] {
        let ([near, far], [start, end]) = (layout.sides(wall), layout.ends(wall));
        let [a, b, c, d] = if wall.is_vertical() { [3, 1, 2, 0] } else { [0, 2, 1, 3] };
        [(Node::cell(near), a), (Node::cell(far), b), (Node::post(start), c), (Node::post(end), d)]
    }

    #[inline]
    pub fn wall(self, side: usize, layout: Layout) -> WallId {
        let (here, row) = (self.0 & !1, 2 * layout.stride);
        let walls = match self.is_post() {
            true => [here - row + 1, here, here + 1, here - 2],
            false => [here, here + 3, here + row, here + 1],
        };
        WallId(walls[side % 4])
    }

    /// The next node of its kind on that side.
    #[inline]
    pub fn beyond(self, side: usize, layout: Layout) -> Node {
        let (here, row) = (self.0, 2 * layout.stride);
        Node([here - row, here + 2, here + row, here - 2][side % 4])
    }

    /// The posts at a cell's corners, or the cells at a post's.
    #[inline]
    pub fn corners(self, layout: Layout) -> [Node; 4] {
        let (other, row) = (self.0 ^ 1, 2 * layout.stride);
        match self.is_post() {
            true => [other - row, other, other - 2, other - row - 2].map(Node),
            false => [other + 2, other + row + 2, other + row, other].map(Node),
        }
    }

    #[inline]
    pub fn at_corner(self, corner: usize, layout: Layout) -> Node {
        self.corners(layout)[corner % 4]
    }
}
