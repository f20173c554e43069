//! The variables of a board: four for each site, side by side.
//!
//! A loop is the border of its inside, so a wall is the XOR of its two cells. Clauses learned over
//! cells as well as walls are far stronger than over walls alone.

use crate::board::grid::{Site, WallId};
use crate::search::kernel::{Lit, Var};

pub const PER_SITE: usize = 4;

/// What a variable stands for.
pub enum Meaning {
    Inside(Site),
    Visited(Site),
    Drawn(WallId),
}

impl Meaning {
    #[inline]
    pub fn of(var: Var) -> Meaning {
        match var % PER_SITE {
            2 => Meaning::Inside(var / PER_SITE),
            3 => Meaning::Visited(var / PER_SITE),
            direction => Meaning::Drawn(var / PER_SITE * 2 + direction),
        }
    }
}

pub fn wall_var(wall: WallId) -> Var {
    wall / 2 * PER_SITE + wall % 2
}

pub fn cell_var(cell: Site) -> Var {
    cell * PER_SITE + 2
}

pub fn post_var(post: Site) -> Var {
    post * PER_SITE + 3
}

/// The loop uses the wall.
pub fn drawn(wall: WallId) -> Lit {
    Lit::new(wall_var(wall), true)
}

/// The cell is inside the loop.
pub fn inside(cell: Site) -> Lit {
    Lit::new(cell_var(cell), true)
}

/// The loop visits the post.
pub fn visited(post: Site) -> Lit {
    Lit::new(post_var(post), true)
}
