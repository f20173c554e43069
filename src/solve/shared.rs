//! The walls and crosses that all loops share: in SAT terms, the backbone.
//!
//! The first loop's marks are the candidates. The search is asked to break each in turn; it either
//! proves that it cannot, or finds a loop that strikes off many at once. Where there are no clues
//! that loop is also pushed about, which strikes off whole regions in linear time.

use std::collections::VecDeque;

use crate::board::{Mark, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{ByCell, ByWall, CellId, Cycle, Grid, Tiled, Topology, WallId};
use crate::search::{Outcome, Search, marked};

pub fn shared_marks(
    board: impl Tiled,
    marks: &Marks,
    limits: &Limits,
) -> Result<Option<Marks>, Stop> {
    let (grid, budget) = (Grid::new(board, marks), Budget::new(limits));
    let mut search = Search::new(&grid, &budget)?;
    let Some(first) = search.find(&[], &budget)? else { return Ok(None) };
    let mark = |wall| if first.has(wall) { Mark::Wall } else { Mark::Cross };
    let candidates = grid.layout.wall_ids().map(|wall| (wall, mark(wall))).collect();
    let shared = keep_shared(&grid, &mut search, first, candidates, usize::MAX, &budget)?;
    Ok(Some(shared.into_iter().map(|(id, mark)| (grid.layout.wall(id), mark)).collect()))
}

/// The candidates, which are marks of the `first` loop, less those that some loop breaks. Once a try
/// takes more than `work`, the rest are kept untried.
pub fn keep_shared<T: Topology>(
    grid: &Grid<T>,
    search: &mut Search<T>,
    first: Cycle<T>,
    mut candidates: Vec<(WallId, Mark)>,
    work: usize,
    budget: &Budget,
) -> Result<Vec<(WallId, Mark)>, Stop> {
    let mut shared = Vec::new();
    strike_nearby(grid, first, &mut candidates, budget)?;
    while let Some(&(wall, mark)) = candidates.last() {
        budget.check()?;
        match search.solve(&[!marked(wall, mark)], work, budget)? {
            Outcome::Model => {
                let other = search.model();
                candidates.retain(|&(wall, mark)| other.has(wall) == (mark == Mark::Wall));
                strike_nearby(grid, other, &mut candidates, budget)?;
                search.prefer(candidates.iter().map(|&(wall, mark)| !marked(wall, mark)));
            }
            Outcome::Core(_) => {
                search.add_clause(&[marked(wall, mark)]);
                shared.extend(candidates.pop());
            }
            Outcome::Fitted | Outcome::Paused => break,
        }
    }
    candidates.extend(shared.into_iter().rev());
    Ok(candidates)
}

/// Pushes a loop about, for as long as that strikes off candidates.
fn strike_nearby<T: Topology>(
    grid: &Grid<T>,
    mut cycle: Cycle<T>,
    candidates: &mut Vec<(WallId, Mark)>,
    budget: &Budget,
) -> Result<(), Stop> {
    loop {
        budget.check()?;
        let (before, moved) = (candidates.len(), push_about(grid, &mut cycle));
        candidates.retain(|&(wall, _)| !moved[wall]);
        if candidates.len() == before {
            return Ok(());
        }
    }
}

/// Spreads flips from the loop over the cells that no clue or mark touches, each cell once. Gives
/// the walls that changed.
fn push_about<T: Topology>(grid: &Grid<T>, cycle: &mut Cycle<T>) -> ByWall<bool> {
    let layout = grid.layout;
    let is_loose = |cell: CellId| {
        layout.has_cell(cell)
            && layout.cells_beside(cell).chain([cell]).all(|it| grid.clues[it].is_none())
            && layout.cell_walls(cell).all(|wall| grid.known[wall].is_none())
    };
    let (mut moved, mut flipped) = (ByWall::new(layout, false), ByCell::new(layout, false));
    let mut pending = VecDeque::from_iter(layout.cells());
    while let Some(cell) = pending.pop_front() {
        if !flipped[cell] && is_loose(cell) && cycle.flip(cell) {
            flipped[cell] = true;
            layout.cell_walls(cell).for_each(|wall| moved[wall] = true);
            pending.extend(layout.cells_beside(cell));
        }
    }
    moved
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;

    #[test]
    fn one_loop_pushed_about_a_blank_board_leaves_no_search_to_do() {
        let grid = Grid::new(&Board::blank(71, 71).unwrap(), &Marks::new());
        let layout = grid.layout;
        let square = layout.cell_walls(layout.cell_at(30, 40));
        for cycle in [Cycle::from_fn(layout, |wall| square.contains(&wall)), Cycle::comb(layout)] {
            let mut candidates = layout.walls().map(|(wall, _)| (wall, Mark::Cross)).collect();
            strike_nearby(&grid, cycle, &mut candidates, &Budget::new(&Limits::new())).unwrap();
            assert_eq!(candidates, []);
        }
    }
}
