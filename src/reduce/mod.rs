//! What is plain before any engine starts: walls that are forced, and parts that a loop cannot join.

mod blocks;
mod corners;
mod counts;

use crate::board::{Clue, Mark};
use crate::budget::{Budget, Stop};
use crate::grid::{Grid, Node, Topology, WallId};
pub use blocks::Blocks;
use corners::Corners;

/// The board has been shown to have no loop.
#[derive(Debug)]
pub struct NoLoop;

/// The shapes and the queue of [`Corners`].
const BYTES_PER_SITE: usize = 20;

/// [`mark_forced`] for loops of any length, for a caller that has leased no memory for it.
pub fn mark_forced_within(
    grid: &mut Grid<impl Topology>,
    budget: &Budget,
) -> Result<Result<(), NoLoop>, Stop> {
    let mut memory = budget.memory();
    memory.resize(BYTES_PER_SITE * grid.layout.sites())?;
    Ok(mark_forced(grid, 0))
}

/// Marks walls and crosses that every loop of `shortest` walls or more has.
pub fn mark_forced<T: Topology>(grid: &mut Grid<T>, shortest: usize) -> Result<(), NoLoop> {
    let Some(grid) = T::square_grid_mut(grid) else { return counts::mark(grid) };
    // A loop round one cell or two touches eight cells at most.
    let needy = grid.clues.iter().filter(|&&clue| clue > Some(Clue::Zero));
    let not_tiny = shortest > 6 || needy.take(9).count() == 9;
    if not_tiny {
        mark_paired_threes(grid)?;
    }
    Corners::new(grid, not_tiny)?.mark(grid);
    Ok(())
}

/// Two 3s side by side have walls between and beyond them, and the middle one cannot run straight
/// on. The only exception is the loop round just those two cells.
fn mark_paired_threes(grid: &mut Grid) -> Result<(), NoLoop> {
    let layout = grid.layout;
    for cell in layout.cells() {
        if grid.clues[cell] != Some(Clue::Three) {
            continue;
        }
        let cell = Node::cell(cell);
        // Each pair is met once, from its left or upper cell.
        for side in [1, 2] {
            let other = cell.beyond(side, layout);
            if grid.clues[other.as_cell()] == Some(Clue::Three) {
                for (cell, side) in [(cell, side + 2), (cell, side), (other, side)] {
                    mark(grid, cell.wall(side, layout), Mark::Wall)?;
                }
                for aside in [side + 1, side + 3] {
                    mark(grid, cell.beyond(aside, layout).wall(side, layout), Mark::Cross)?;
                }
            }
        }
    }
    Ok(())
}

fn mark(grid: &mut Grid, wall: WallId, mark: Mark) -> Result<(), NoLoop> {
    if *grid.known[wall].get_or_insert(mark) == mark { Ok(()) } else { Err(NoLoop) }
}
