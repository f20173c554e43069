//! From a board to a counter that is ready to sweep it.

use super::counter::Counter;
use super::forecast::Forecast;
use crate::board::{Board, Marks};
use crate::budget::{Budget, Stop};
use crate::grid::Grid;
use crate::reduce;
use crate::solve::shared_marks;

/// What the grids, two courses and an answer of small numbers take, at most.
pub const BYTES_PER_SITE: usize = 320;
/// A board up to this wide is swept faster than a search could settle its walls.
const NARROW: usize = 7;

/// Marks the walls that all loops agree on, as far as that is worth its time, and chooses how to
/// sweep the rest. `None` if that shows the board to have no loop.
pub fn prepare<'a>(
    board: &Board,
    marks: &Marks,
    budget: Budget<'a>,
) -> Result<Option<Counter<'a>>, Stop> {
    let mut grid = Grid::new(board, marks);
    if reduce::mark_forced_within(&mut grid, &budget)?.is_err() {
        return Ok(None);
    }
    budget.check()?;
    let is_blank = marks.is_empty() && board.clues().next().is_none();
    if board.rows().min(board.cols()) > NARROW && !is_blank {
        let Some(shared) = shared_marks(board, marks, &budget.rest())? else {
            return Ok(None);
        };
        grid = Grid::new(board, &shared);
    }
    Ok(Some(Counter::new(Forecast::best(&grid, &budget)?, budget)))
}
