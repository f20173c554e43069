//! The engines' view of a board: numbered places, flat arrays, and loops that are quick to change.

mod cycle;
pub mod even;
mod layout;
mod pairing;
mod patch;
mod shading;
mod tariff;
mod window;

pub use cycle::Cycle;
pub use even::colour;
pub use layout::{Axes, ByCell, ById, ByPost, ByWall, CellId, Id, Layout, Node, PostId, WallId};
pub use pairing::Pairer;
pub use patch::Patch;
pub use shading::{Nine, Plus, Quad};
pub use tariff::Tariff;
pub use window::{Exit, Window};

use crate::board::{Board, Clue, Mark, Marks};

/// A board, with what is known of its walls. The margin's cells are blank and its walls are crosses.
#[derive(Clone, Debug)]
pub struct Grid {
    pub layout: Layout,
    pub clues: ByCell<Option<Clue>>,
    pub known: ByWall<Option<Mark>>,
}

impl Grid {
    /// The marks must lie on the board.
    pub fn new(board: &Board, marks: &Marks) -> Grid {
        let layout = Layout::of(board);
        let mut known = ByWall::with_margin(layout, None, Some(Mark::Cross));
        for (wall, mark) in marks.iter() {
            known[layout.wall_id(wall)] = Some(mark);
        }
        Grid { layout, clues: ByCell::from_rows(layout, board.cells()), known }
    }

    /// Whether a loop may use the wall.
    pub fn is_possible(&self, wall: WallId) -> bool {
        self.known[wall] != Some(Mark::Cross)
    }

    /// Whether a loop may visit the post.
    pub fn is_live(&self, post: PostId) -> bool {
        self.layout.post_walls(post).iter().filter(|&&wall| self.is_possible(wall)).count() >= 2
    }

    /// The posts of each colour that a loop may visit.
    pub fn live_posts(&self) -> [usize; 2] {
        let mut counts = [0; 2];
        self.layout
            .posts()
            .for_each(|post| counts[colour(post)] += usize::from(self.is_live(post)));
        counts
    }

    /// No loop has fewer walls than the clues ask for, each wall serving two at most.
    pub fn least_length(&self) -> usize {
        self.clues.iter().flatten().map(|clue| usize::from(clue.walls())).sum::<usize>().div_ceil(2)
    }

    /// A length that no loop exceeds, from the live posts alone.
    pub fn colour_bound(&self) -> usize {
        even::bound(self.live_posts())
    }
}
