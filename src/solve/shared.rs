//! The walls and crosses that all loops share: in SAT terms, the backbone.
//!
//! The first loop's marks are the candidates. The search is asked to break each in turn; it either
//! proves that it cannot, or finds a loop that strikes off many at once.

use crate::board::Budget;
use crate::board::grid::{Grid, WallId};
use crate::search::{Lit, Search, drawn};
use crate::{Board, Limits, Mark, Marks, Stop, Wall};

pub fn shared_marks(board: &Board, marks: &Marks, limits: &Limits) -> Result<Option<Marks>, Stop> {
    let (grid, budget) = (Grid::new(board, marks), Budget::new(limits));
    let mut search = Search::new(&grid, &budget)?;
    let Some(first) = search.find(&[], &budget)? else { return Ok(None) };
    let as_in_first =
        |wall: WallId| -> Lit { if first.has(wall) { drawn(wall) } else { !drawn(wall) } };
    let mut candidates: Vec<(WallId, Wall)> = grid.layout.walls().collect();
    let mut shared = Marks::new();
    while let Some((id, wall)) = candidates.pop() {
        budget.check()?;
        if let Some(other) = search.find(&[!as_in_first(id)], &budget)? {
            candidates.retain(|&(id, _)| other.has(id) == first.has(id));
            search.kernel.backtrack(0);
            candidates.iter().for_each(|&(id, _)| search.kernel.prefer(!as_in_first(id)));
        } else {
            search.kernel.add_clause(&[as_in_first(id)]);
            shared.set(wall, Some(if first.has(id) { Mark::Wall } else { Mark::Cross }));
        }
    }
    Ok(Some(shared))
}
