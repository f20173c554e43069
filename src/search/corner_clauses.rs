//! What a 1 or a 3 says about the two walls that lead away from each of its corners.
//!
//! The rules imply all of this, but only after a decision. As clauses it propagates, which makes
//! cores small and quick to find. It does not pay for a single `solve`, nor for 2s.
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
use crate::board::Clue;
use crate::grid::{Grid, WallId};

impl Search<'_> {
    pub fn add_corner_clauses(&mut self, grid: &Grid) {
        let layout = grid.layout;
        for cell in layout.cells() {
            let Some(clue @ (Clue::One | Clue::Three)) = grid.clues[cell] else { continue };
            for post in layout.cell_posts(cell) {
                let (of_cell, of_post) = (layout.cell_walls(cell), layout.post_walls(post));
                let ([a, b], far) = (unshared(of_post, of_cell), unshared(of_cell, of_post));
                let mut add = |clause: &[Lit]| self.add_clause(clause);
                if clue == Clue::One {
                    // The loop cannot turn round the corner; if it runs into it, that is the wall.
                    add(&[!visited(post), a, b]);
                    for far in far {
                        add(&[!a, b, !far]);
                        add(&[a, !b, !far]);
                    }
                } else {
                    // The loop needs the corner; if it runs into it, the far walls are drawn.
                    add(&[visited(post)]);
                    add(&[!a, !b]);
                    for far in far {
                        add(&[!a, far]);
                        add(&[!b, far]);
                    }
                }
            }
        }
    }
}

/// The two of `own` that are not among `others`, as drawn.
fn unshared(own: [WallId; 4], others: [WallId; 4]) -> [Lit; 2] {
    let mut walls = own.into_iter().filter(|wall| !others.contains(wall));
    [(); 2].map(|()| drawn(walls.next().expect("a post and its cell share two walls")))
}
