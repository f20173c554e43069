//! A loop, and whether it is the only one.

mod loops;
mod shared;

pub use loops::Loops;
pub use shared::{keep_shared, shared_marks};

use crate::answer::Solution;
use crate::board::{Loop, Marks, Post};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Grid, Tiled, Topology};
use crate::reduce;
use crate::search::Search;

pub fn solve(board: impl Tiled, marks: &Marks, limits: &Limits) -> Solution {
    let budget = Budget::new(limits);
    let mut found = Vec::new();
    let result = find_two(Grid::new(board, marks), &budget, |posts| {
        found.push(Loop::verified(board.either(), marks, posts));
    });
    let mut found = found.into_iter();
    match (result, found.next(), found.next()) {
        (_, Some(first), Some(second)) => Solution::Multiple(first, second),
        (Err(stop), found, _) => Solution::Limit { found, stop },
        (Ok(()), Some(only), _) => Solution::Unique(only),
        (Ok(()), None, _) => Solution::NoLoop,
    }
}

fn find_two(
    mut grid: Grid<impl Topology>,
    budget: &Budget,
    mut found: impl FnMut(Vec<Post>),
) -> Result<(), Stop> {
    if reduce::mark_forced_within(&mut grid, budget)?.is_err() {
        return Ok(());
    }
    let mut search = Search::new(&grid, budget)?;
    search.warm_up(&grid, budget)?;
    if grid.squares().is_none() && !search.is_large() {
        search.add_corner_clauses(&grid);
    }
    for _ in 0..2 {
        let Some(cycle) = search.find(&[], budget)? else { break };
        found(cycle.posts());
        search.exclude_model();
    }
    Ok(())
}
