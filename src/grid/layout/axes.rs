//! Rows and columns counted from any post, and perhaps swapped: the board as a sweep sees it.

use super::Layout;
use super::id::PostId;

#[derive(Clone, Copy, Debug, Default)]
pub struct Axes {
    origin: PostId,
    /// What one more column adds to an id, and one more row.
    steps: [u32; 2],
    is_swapped: bool,
}

impl Axes {
    pub fn new(layout: Layout, origin: PostId, is_swapped: bool) -> Axes {
        let steps = if is_swapped { [layout.stride, 1] } else { [1, layout.stride] };
        Axes { origin, steps, is_swapped }
    }

    #[inline]
    pub fn post(self, row: usize, col: usize) -> PostId {
        PostId(self.origin.0 + col as u32 * self.steps[0] + row as u32 * self.steps[1])
    }

    /// Whether its rows are the board's columns.
    pub fn is_swapped(self) -> bool {
        self.is_swapped
    }

    /// The indices in [`Layout::post_walls`] of its right, down, left and up.
    pub fn ways(self) -> [usize; 4] {
        [0, 1, 2, 3].map(|way| way ^ usize::from(self.is_swapped))
    }
}
