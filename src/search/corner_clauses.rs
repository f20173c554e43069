//! What a 1, or a clue that lacks only one wall, says about the walls that lead away from its corners.
//!
//! The rules imply all of this, but only after a decision. As clauses it propagates, which makes
//! cores small and quick to find. It does not pay for 2s. It halves the work of a `solve` on a map,
//! but does not pay for one on squares, where `reduce` has reasoned at the corners first.
//!
//! ```text
//!           │ out
//!     out ──●───┐
//!           │ 1 │ far
//!           └───┘
//!            far
//! ```

use super::kernel::Lit;
use super::{Search, drawn, visited};
use crate::grid::{CellId, Grid, PostId, Topology};

/// The clauses of a corner grow with the square of its walls, so one with more has none.
const MOST_WALLS: usize = 16;

impl<T: Topology> Search<'_, T> {
    pub fn add_corner_clauses(&mut self, grid: &Grid<T>) {
        let mut room = Default::default();
        for cell in grid.layout.cells() {
            let sides = grid.layout.cell_walls(cell).count();
            let clue = grid.clue(cell).map(usize::from).filter(|&it| it == 1 || it + 1 == sides);
            let Some(clue) = clue else { continue };
            for post in grid.layout.corners(cell) {
                self.add_corner(cell, post, clue == 1, &mut room);
            }
        }
    }

    fn add_corner(&mut self, cell: CellId, post: PostId, is_one: bool, room: &mut [Vec<Lit>; 3]) {
        let (layout, [out, far, clause]) = (self.layout, room);
        out.clear();
        far.clear();
        out.extend(
            layout.post_walls(post).filter(|&it| !layout.sides(it).contains(&cell)).map(drawn),
        );
        far.extend(
            layout.cell_walls(cell).filter(|&it| !layout.ends(it).contains(&post)).map(drawn),
        );
        if out.len() + far.len() > MOST_WALLS {
            return;
        }
        let mut add = |lits: &[&[Lit]]| {
            clause.clear();
            clause.extend(lits.iter().copied().flatten());
            self.add_clause(clause);
        };
        // The loop cannot turn round the corner of a 1. It needs every corner of the other.
        add(&[&[visited(post).is(!is_one)], if is_one { out } else { &[] }]);
        for (index, &entry) in out.iter().enumerate() {
            let (before, after) = (&out[..index], &out[index + 1..]);
            if is_one {
                // If it runs into the corner, that is the wall.
                far.iter().for_each(|&far| add(&[before, &[!entry], after, &[!far]]));
            } else {
                // If it runs into the corner, it leaves along the cell, and the far walls are drawn.
                after.iter().for_each(|&other| add(&[&[!entry, !other]]));
                far.iter().for_each(|&far| add(&[&[!entry, far]]));
            }
        }
    }
}
