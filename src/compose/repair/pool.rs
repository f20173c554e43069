//! Some loops of a draft, seen as the clues that each would put in its blank cells.

use crate::board::{Board, Cell, Clue, Loop, Marks, Post};
use crate::budget::{Budget, Stop};
use crate::solve::Loops;

pub struct LoopPool {
    pub loops: Vec<Loop>,
    /// Whether the draft has no other.
    pub is_complete: bool,
    /// For each loop, the board with all its clues.
    pub filled: Vec<Board>,
    /// The cells in which the loops do not all have the same clue, in reading order.
    telling: Vec<Cell>,
}

impl LoopPool {
    pub fn of(draft: &Board, most: usize, budget: &Budget) -> Result<LoopPool, Stop> {
        // A loop has about a post for each cell, and its board a byte.
        let mut memory = budget.memory();
        memory.resize(most * draft.rows() * draft.cols() * (size_of::<Post>() + 1))?;
        let (marks, limits) = (Marks::new(), budget.rest());
        let loops = Loops::new(draft, &marks, &limits).take(most + 1);
        let loops = loops.collect::<Result<Vec<Loop>, Stop>>()?;
        let filled: Vec<Board> = loops.iter().map(|fence| filled(draft, fence)).collect();
        let varies =
            |&(cell, clue): &(Cell, Clue)| filled.iter().any(|it| it.clue(cell) != Some(clue));
        let clues = filled.first().into_iter().flat_map(Board::clues);
        let telling = clues.filter(varies).map(|(cell, _)| cell).collect();
        Ok(LoopPool { is_complete: loops.len() <= most, loops, filled, telling })
    }

    /// For each other loop, the cells whose clues tell it from this one.
    pub fn differences(&self, index: usize) -> impl Iterator<Item = Vec<Cell>> {
        let (this, others) = (&self.filled[index], self.filled.iter().enumerate());
        others.filter(move |&(other, _)| other != index).map(move |(_, other)| {
            self.telling
                .iter()
                .copied()
                .filter(|&cell| other.clue(cell) != this.clue(cell))
                .collect()
        })
    }

    /// Whether one of the loops has clues that none of the others has.
    pub fn has_a_loop_without_twin(&self) -> bool {
        self.filled
            .iter()
            .any(|this| self.filled.iter().filter(|&other| other == this).count() == 1)
    }

    /// A cell at which two loops with the same clues part ways.
    pub fn where_twins_part(&self) -> Cell {
        let twin = (1..self.loops.len()).find(|&index| self.filled[index] == self.filled[0]);
        let [first, second] = [0, twin.unwrap_or(1)].map(|index| self.loops[index].posts());
        let post = first.iter().zip(second).find(|(a, b)| a != b).map_or(first[0], |(&a, _)| a);
        Cell::new(post.row, post.col)
    }
}

/// A board with every clue of a loop.
pub fn filled(draft: &Board, fence: &Loop) -> Board {
    let (rows, cols) = (draft.rows(), draft.cols());
    let mut counts = vec![0; rows * cols];
    for wall in fence.walls() {
        let [start, _] = wall.ends();
        let (down, right) = if wall.is_vertical() { (0, 1) } else { (1, 0) };
        let beyond = (start.row.wrapping_sub(down), start.col.wrapping_sub(right));
        for (row, col) in [(start.row, start.col), beyond] {
            if row < rows && col < cols {
                counts[row * cols + col] += 1;
            }
        }
    }
    Board::new(rows, cols, counts.into_iter().map(Clue::new).collect())
        .expect("it has a draft's size")
}
