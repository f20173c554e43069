//! The engines' view of a board: numbered places, flat arrays, and loops that are quick to change.

mod cycle;
pub mod even;
mod layout;
mod pairing;
mod patch;
mod planar;
mod shading;
mod tariff;
mod topology;
mod window;

pub use cycle::Cycle;
pub use even::{Parity, colour};
pub use layout::{Axes, ByCell, ById, ByPost, ByWall, CellId, Id, Layout, Node, PostId, WallId};
pub use pairing::Pairer;
pub use patch::Patch;
pub use planar::Planar;
pub use shading::{Nine, Plus, Quad};
pub use tariff::Tariff;
pub use topology::{Tiled, Topology};
pub use window::{Exit, Window};

use crate::board::{Mark, Marks};

/// A board, with what is known of its walls. The margin's cells are blank and its walls are crosses.
#[derive(Clone, Debug)]
pub struct Grid<T: Topology = Layout> {
    pub layout: T,
    pub clues: ByCell<Option<T::Clue>>,
    pub known: ByWall<Option<Mark>>,
}

impl<T: Topology> Grid<T> {
    /// The marks must lie on the board.
    pub fn new(board: impl Tiled<Layout = T>, marks: &Marks) -> Grid<T> {
        let layout = board.layout();
        let mut known = ByWall::with_margin(layout, None, Some(Mark::Cross));
        for (wall, mark) in marks.iter() {
            known[layout.wall_id(wall)] = Some(mark);
        }
        Grid { layout, clues: board.cell_clues(), known }
    }

    /// With no clue and no mark.
    pub fn blank(layout: T) -> Grid<T> {
        let known = ByWall::with_margin(layout, None, Some(Mark::Cross));
        Grid { layout, clues: ByCell::new(layout, None), known }
    }

    /// Itself, if it is a grid of squares.
    #[inline(always)]
    pub fn squares(&self) -> Option<&Grid> {
        T::square_grid(self)
    }

    /// The walls that a cell asks for.
    #[inline(always)]
    pub fn clue(&self, cell: CellId) -> Option<u8> {
        self.clues[cell].map(T::walls_of)
    }

    /// Whether a loop may use the wall.
    pub fn is_possible(&self, wall: WallId) -> bool {
        self.known[wall] != Some(Mark::Cross)
    }

    /// Whether a loop may visit the post.
    pub fn is_live(&self, post: PostId) -> bool {
        self.layout.post_walls(post).filter(|&wall| self.is_possible(wall)).count() >= 2
    }

    /// The posts of each colour that a loop may visit.
    pub fn live_posts(&self) -> [usize; 2] {
        let (layout, mut counts) = (self.layout, [0; 2]);
        layout.posts().for_each(|it| counts[layout.colour(it)] += usize::from(self.is_live(it)));
        counts
    }

    /// No loop has fewer walls than the clues ask for, each wall serving two at most.
    pub fn least_length(&self) -> usize {
        let clues = self.clues.iter().flatten().map(|&clue| usize::from(T::walls_of(clue)));
        clues.sum::<usize>().div_ceil(2)
    }

    /// A length that no loop exceeds, from the live posts alone.
    pub fn colour_bound(&self) -> usize {
        self.layout.parity().bound(self.live_posts())
    }
}
