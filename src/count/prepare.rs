//! From a board to a counter that is ready to sweep it.

use either::Either;

use super::counter::Counter;
use super::forecast::Forecast;
use super::map::MapCounter;
use super::sweeps::Sweeps;
use crate::board::{BoardRef, Marks};
use crate::budget::{Budget, Stop};
use crate::grid::{Grid, Layout, Tiled, Topology};
use crate::reduce;
use crate::solve::shared_marks;

/// What the grids, two courses and an answer of small numbers take, at most.
pub const BYTES_PER_SITE: usize = 320;
/// A board up to this wide is swept faster than a search could settle its walls.
const NARROW: usize = 7;

pub struct Prepared<'a>(Either<Counter<'a>, MapCounter<'a>>);

impl<'a> Prepared<'a> {
    /// Marks the walls that all loops agree on, as far as that is worth its time, and chooses how
    /// to sweep the rest. `None` if that shows the board to have no loop.
    pub fn new(
        board: BoardRef<'a>,
        marks: &Marks,
        budget: Budget<'a>,
    ) -> Result<Option<Self>, Stop> {
        let counter = match board {
            BoardRef::Squares(board) => {
                let is_wide = board.rows().min(board.cols()) > NARROW;
                let Some(grid) = settle(board, marks, is_wide, &budget)? else { return Ok(None) };
                Some(Either::Left(Counter::new(Forecast::best(&grid, &budget)?, budget)))
            }
            BoardRef::Map(map) => {
                let is_wide = map.cells().len() > NARROW * NARROW;
                let Some(grid) = settle(map, marks, is_wide, &budget)? else { return Ok(None) };
                MapCounter::new(grid, budget)?.map(Either::Right)
            }
        };
        Ok(counter.map(Prepared))
    }

    pub fn sweeps(&mut self) -> &mut dyn Sweeps<'a> {
        either::for_both!(&mut self.0, counter => counter)
    }
}

/// The length of a walk over the board, and the number of sites to claim memory for.
pub fn size(board: BoardRef) -> usize {
    match board {
        BoardRef::Squares(board) => Layout::of(board).post_count(),
        BoardRef::Map(map) => 2 * map.layout().sites(),
    }
}

fn settle<B: Tiled>(
    board: B,
    marks: &Marks,
    is_wide: bool,
    budget: &Budget,
) -> Result<Option<Grid<B::Layout>>, Stop> {
    let mut grid = Grid::new(board, marks);
    if reduce::mark_forced_within(&mut grid, budget)?.is_err() {
        return Ok(None);
    }
    budget.check()?;
    let is_blank = || marks.is_empty() && grid.clues.iter().all(Option::is_none);
    if !is_wide || is_blank() {
        return Ok(Some(grid));
    }
    Ok(shared_marks(board, marks, &budget.rest())?.map(|shared| Grid::new(board, &shared)))
}
