//! The variables of a board: four for each site, side by side.
//!
//! A loop is the border of its inside, so a wall is the XOR of its two cells. Clauses learned over
//! cells as well as walls are far stronger than over walls alone.

use std::ops::Range;

use crate::board::Mark;
use crate::grid::{CellId, Id, PostId, WallId};
use crate::search::kernel::{Lit, Var};

pub const PER_SITE: usize = 4;

/// What a variable stands for.
pub enum Meaning {
    Inside(CellId),
    Visited(PostId),
    Drawn(WallId),
}

impl Meaning {
    #[inline]
    pub fn of(var: Var) -> Meaning {
        let post = post_of(var);
        match var % PER_SITE {
            2 => Meaning::Inside(post.cell()),
            3 => Meaning::Visited(post),
            way => Meaning::Drawn(WallId::new(post, way == 1)),
        }
    }
}

/// The post of a variable's site.
pub fn post_of(var: Var) -> PostId {
    PostId::from_index(var / PER_SITE)
}

/// The wall of a variable that stands for one.
pub fn wall_of(var: Var) -> WallId {
    WallId::new(post_of(var), var % PER_SITE == 1)
}

/// The variables of the sites from one post to another, with both.
pub fn vars_between([first, last]: [PostId; 2]) -> Range<Var> {
    first.index() * PER_SITE..(last.index() + 1) * PER_SITE
}

pub fn wall_var(wall: WallId) -> Var {
    wall.start().index() * PER_SITE + usize::from(wall.is_vertical())
}

pub fn cell_var(cell: CellId) -> Var {
    cell.index() * PER_SITE + 2
}

pub fn post_var(post: PostId) -> Var {
    post.index() * PER_SITE + 3
}

/// The loop uses the wall.
pub fn drawn(wall: WallId) -> Lit {
    Lit::new(wall_var(wall), true)
}

/// The loop agrees with the mark.
pub fn marked(wall: WallId, mark: Mark) -> Lit {
    drawn(wall).is(mark == Mark::Wall)
}

/// The cell is inside the loop.
pub fn inside(cell: CellId) -> Lit {
    Lit::new(cell_var(cell), true)
}

/// The loop visits the post.
pub fn visited(post: PostId) -> Lit {
    Lit::new(post_var(post), true)
}
