//! A loop, and whether it is the only one.

mod loops;
mod shared;

pub use loops::Loops;
pub use shared::shared_marks;

use crate::board::Budget;
use crate::board::grid::Grid;
use crate::search::Search;
use crate::{Board, Limits, Loop, Marks, Post, Solution, Stop, reduce};

pub fn solve(board: &Board, marks: &Marks, limits: &Limits) -> Solution {
    let budget = Budget::new(limits);
    let mut found = Vec::new();
    let result = find_two(Grid::new(board, marks), &budget, |posts| {
        found.push(Loop::verified(board, posts));
    });
    let mut found = found.into_iter();
    match (result, found.next(), found.next()) {
        (_, Some(first), Some(second)) => Solution::Multiple(first, second),
        (Err(stop), found, _) => Solution::Limit { found, stop },
        (Ok(()), Some(only), _) => Solution::Unique(only),
        (Ok(()), None, _) => Solution::NoLoop,
    }
}

fn find_two(mut grid: Grid, budget: &Budget, mut found: impl FnMut(Vec<Post>)) -> Result<(), Stop> {
    if reduce::mark_forced(&mut grid, 0).is_err() {
        return Ok(());
    }
    let mut search = Search::new(&grid, budget)?;
    for _ in 0..2 {
        let Some(cover) = search.find(&[], budget)? else { break };
        found(cover.posts());
        search.kernel.exclude_model();
    }
    Ok(())
}
