//! What is plain before any engine starts: walls that are forced, and parts that a loop cannot join.

mod blocks;
mod corners;

use crate::board::grid::{Grid, WallId};
use crate::{Clue, Mark};
pub use blocks::Blocks;
use corners::Corners;

/// The board has been shown to have no loop.
#[derive(Debug)]
pub struct NoLoop;

/// Marks walls and crosses that every loop of `shortest` walls or more has.
pub fn mark_forced(grid: &mut Grid, shortest: usize) -> Result<(), NoLoop> {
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
        for (step, aside, way) in [(1, layout.stride, 1), (layout.stride, 1, 0)] {
            if grid.clues[cell] == Some(Clue::Three) && grid.clues[cell + step] == Some(Clue::Three)
            {
                for site in [cell, cell + step, cell + 2 * step] {
                    mark(grid, 2 * site + way, Mark::Wall)?;
                }
                for site in [cell + step - aside, cell + step + aside] {
                    mark(grid, 2 * site + way, Mark::Cross)?;
                }
            }
        }
    }
    Ok(())
}

fn mark(grid: &mut Grid, wall: WallId, mark: Mark) -> Result<(), NoLoop> {
    if *grid.known[wall].get_or_insert(mark) == mark { Ok(()) } else { Err(NoLoop) }
}
