//! The usual mistakes: each as a change to the model solution, and as a question to a board.
//!
//! We never run a wrong solution. A board *springs* a trap if we can show a drawing that the wrong
//! solution must accept and that beats the right answer, or can tell its answer outright. Such
//! drawings are put together from the longest loops of parts of the board.

use std::collections::HashSet;
use std::ops::Range;

use rand::Rng;

use super::test::Case;
use crate::board::{Board, Cell, Clue, Post, Wall};
use crate::budget::Limits;
use crate::compose::Random;
use crate::judge::rules::board;

pub struct Trap {
    /// Of the wrong solution, and of the tests that catch it.
    pub name: &'static str,
    /// What the wrong solution does, after "that".
    pub mistake: &'static str,
    /// What the statement says of a sample that springs it, if there is to be one.
    pub lesson: Option<&'static str>,
    /// Passages of `examples/contest.cpp`, each with what the wrong solution has instead.
    pub changes: &'static [(&'static str, &'static str)],
    pub is_sprung_by: fn(&Case, &Limits) -> bool,
}

pub static TRAPS: [Trap; 6] = [
    Trap {
        name: "several_loops",
        mistake: "allows several loops",
        lesson: Some("two separate loops would do better, but a fence is one loop"),
        changes: &[
            (", unless the loop is complete.\n        if (state.is_closed) return false;", "."),
            (
                " No other path may be left over.\n        if (state.plugs.bits != 0) return false;",
                "",
            ),
        ],
        is_sprung_by: has_two_loops,
    },
    Trap {
        name: "touching",
        mistake: "lets the loop touch itself",
        lesson: Some("a figure of eight would do better, but it uses a post twice"),
        changes: &[
            ("two walls or none.", "an even number of walls."),
            ("return arriving + leaving == 0;", "return (arriving + leaving) % 2 == 0;"),
        ],
        is_sprung_by: has_figure_of_eight,
    },
    Trap {
        name: "empty_loop",
        mistake: "counts no walls at all as a loop",
        lesson: Some("building nothing would fit the numbers, but that is no fence"),
        changes: &[("return -1;", "return lengths.empty() ? -1 : 0;")],
        is_sprung_by: |case, _| {
            case.longest.is_none() && case.board.clues().all(|(_, clue)| clue == Clue::Zero)
        },
    },
    Trap {
        name: "zero_as_blank",
        mistake: "takes a 0 for a blank",
        lesson: Some("the answer would be larger if a lot with 0 were a lot without a number"),
        changes: &[("board[row][col] == '-'", "board[row][col] <= '0'")],
        is_sprung_by: gains_without_zeros,
    },
    Trap {
        name: "unchecked_clues",
        mistake: "checks no clue once the loop has closed",
        lesson: None,
        changes: &[(
            "if (!pay(next.debts,",
            "if (state.is_closed) next.debts = Row{};\n                \
             if (!state.is_closed && !pay(next.debts,",
        )],
        is_sprung_by: has_early_loop,
    },
    Trap {
        name: "every_post",
        mistake: "supposes that a loop can always take in every post, or all but one",
        lesson: None,
        changes: &[("return length;", "return (n + 1) * (n + 1) / 2 * 2;")],
        is_sprung_by: |case, _| case.longest.is_some() && !case.is_full(),
    },
];

/// Some clues of a drawing that is no loop: of nothing, of two bands, or of two squares that touch.
/// Few random boards spring the traps that these do.
pub fn bait(side: usize, rng: &mut Random) -> Board {
    let (drawing, at) = (rng.random_range(0..3), rng.random_range(1..side.max(2)));
    let is_inside = |(row, col): (usize, usize)| {
        row.max(col) < side
            && match drawing {
                0 => false,
                1 => row != at,
                _ => (row < at) == (col < at),
            }
    };
    board(side, side, |row, col| {
        let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let around = [(above, col), (row + 1, col), (row, left), (row, col + 1)];
        let walls = around.into_iter().filter(|&cell| is_inside(cell) != is_inside((row, col)));
        rng.random_ratio(1, 2).then(|| walls.count())
    })
}

/// One loop above a row of cells, and one below it.
fn has_two_loops(case: &Case, limits: &Limits) -> bool {
    let n = case.board.rows();
    (1..n - 1).any(|row| {
        let parts = [(0..row, 0..n), (row + 1..n, 0..n)];
        drawing(&case.board, &parts, limits).is_some_and(|walls| beats(&walls, case, n))
    })
}

/// Two loops that meet at a post of the diagonal.
fn has_figure_of_eight(case: &Case, limits: &Limits) -> bool {
    let n = case.board.rows();
    (1..n).any(|at| {
        let parts = [(0..at, 0..at), (at..n, at..n)];
        let is_waist = |wall: &&Wall| wall.ends().contains(&Post::new(at, at));
        drawing(&case.board, &parts, limits).is_some_and(|walls| {
            walls.iter().filter(is_waist).count() == 4 && beats(&walls, case, n)
        })
    })
}

/// A loop above a row of cells, which meets the clues down to that row.
fn has_early_loop(case: &Case, limits: &Limits) -> bool {
    let n = case.board.rows();
    (1..n - 1).any(|row| {
        let walls = drawing(&case.board, &[(0..row, 0..n)], limits);
        walls.is_some_and(|walls| beats(&walls, case, row + 1))
    })
}

fn gains_without_zeros(case: &Case, limits: &Limits) -> bool {
    let mut board = case.board.clone();
    for (cell, _) in case.board.clues().filter(|&(_, clue)| clue == Clue::Zero) {
        board.set_clue(cell, None);
    }
    board.query().limits(limits).longest().length() > case.length()
}

/// The walls of a long loop in each part, if each has one. A part is its rows and its columns.
fn drawing(
    whole: &Board,
    parts: &[(Range<usize>, Range<usize>)],
    limits: &Limits,
) -> Option<HashSet<Wall>> {
    let mut walls = HashSet::new();
    for (rows, cols) in parts {
        let part = board(rows.len(), cols.len(), |row, col| {
            Some(whole.clue(Cell::new(rows.start + row, cols.start + col))?.walls().into())
        });
        let moved = |post: Post| Post::new(rows.start + post.row, cols.start + post.col);
        for wall in part.query().limits(limits).longest().best()?.walls() {
            let [a, b] = wall.ends().map(moved);
            walls.extend(Wall::between(a, b));
        }
    }
    Some(walls)
}

/// Whether the walls are more than the right answer, and meet the clues of the first `rows` rows.
fn beats(walls: &HashSet<Wall>, case: &Case, rows: usize) -> bool {
    let is_met = |(cell, clue): (Cell, Clue)| {
        cell.walls().iter().filter(|wall| walls.contains(wall)).count() == usize::from(clue.walls())
    };
    Some(walls.len()) > case.length()
        && case.board.clues().filter(|(cell, _)| cell.row < rows).all(is_met)
}
