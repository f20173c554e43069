//! The main job.

use crate::board::Budget;
use crate::board::grid::Grid;
use crate::sweep::{self, Swept, WholeSweep, narrow};
use crate::{Board, Limits, Longest, Loop, Marks, Stop};

pub fn longest(board: &Board, marks: &Marks, limits: &Limits) -> Longest {
    let budget = Budget::new(limits);
    let found = if narrow::is_narrow(board) && marks.is_empty() {
        narrow::longest(board, &budget)
    } else if board.rows().min(board.cols()) <= sweep::MAX_WIDTH {
        let grid = Grid::new(board, marks);
        WholeSweep::new(&grid, &budget).advance(0, usize::MAX).map(|swept| match swept {
            Swept::Wholly(cover) => cover.map(|cover| cover.posts()),
            Swept::Partly => unreachable!(),
        })
    } else {
        Err(Stop::Memory)
    };
    match found {
        Ok(Some(posts)) => Longest::Optimal(Loop::verified(board, posts)),
        Ok(None) => Longest::NoLoop,
        Err(stop) => {
            Longest::Limit { best: None, bound: Grid::new(board, marks).colour_bound(), stop }
        }
    }
}
