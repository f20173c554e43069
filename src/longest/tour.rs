//! Where a ledger looks for cores next.
//!
//! Most cores are a few posts wide, but to find one with every wish assumed costs a pass over the
//! board. So a wide board is gone over in overlapping windows, then in larger ones, and only at last
//! as a whole. A window that is slow to yield is left to those that come after it.

use crate::grid::{Layout, Topology, Window};

/// The search draws so many posts beyond a window, to see what its rim cannot do.
const MARGIN: usize = 2;
/// The propagations that a window gets, times its posts and its side.
const PATIENCE: usize = 20;

pub struct Tour {
    layout: Layout,
    side: usize,
    /// The windows of this size that are left, the one in hand last; none once it is the board.
    windows: Vec<Window>,
    /// The work that the window in hand has had.
    spent: usize,
}

impl Tour {
    /// With a first side of 0, it is the whole board from the start.
    pub fn new(layout: impl Topology, side: usize) -> Tour {
        let layout = layout.squares().unwrap_or(Layout::new(1, 1));
        let mut tour = Tour { layout, side, windows: Vec::new(), spent: 0 };
        tour.lay_out();
        tour
    }

    /// Windows pay only while they are under a third of the board.
    fn lay_out(&mut self) {
        if (2..(self.layout.post_count() / 3).isqrt()).contains(&self.side) {
            self.windows.extend(Window::tiles(self.layout, self.side, self.side - self.side / 4));
            self.windows.reverse();
        }
    }

    /// Whose wishes to assume; `None` for the whole board's.
    pub fn window(&self) -> Option<Window> {
        self.windows.last().copied()
    }

    /// What the search must draw to show that they can come true.
    pub fn focus(&self) -> Option<Window> {
        self.window().map(|window| window.grown(self.layout, MARGIN))
    }

    pub fn work_left(&self) -> usize {
        let left =
            |window: Window| (PATIENCE * self.side * window.area()).saturating_sub(self.spent);
        self.window().map_or(usize::MAX, left)
    }

    /// Counts some work, and returns the next window if it is time to turn to it.
    pub fn advance(&mut self, work: usize, is_done: bool) -> Option<Window> {
        self.window()?;
        self.spent += work;
        if !is_done && self.work_left() > 0 {
            return None;
        }
        self.windows.pop();
        self.spent = 0;
        if self.windows.is_empty() {
            self.side += self.side / 2;
            self.lay_out();
        }
        Some(self.window().unwrap_or(Window::whole(self.layout)))
    }
}
