//! The lax sweep against every shading of small boards. Whole diagnoses are tested in `tests/judge`.

use std::collections::{BTreeMap, BTreeSet};

use super::probes;
use super::shape::{Bond, Meeting, Shape};
use super::theory::Theory;
use crate::board::{Board, Cell, Wall};
use crate::budget::{Budget, Limits};
use crate::judge::rules::Rules;

/// The cells inside, on a board with a margin all round.
type Cells = BTreeSet<(usize, usize)>;

fn hangs_together(mut rest: Cells, bond: Bond) -> bool {
    let mut pending = Vec::from_iter(rest.pop_first());
    while let Some((row, col)) = pending.pop() {
        let is_near = |&(r, c): &(usize, usize)| match bond {
            Bond::Sides => r.abs_diff(row) + c.abs_diff(col) == 1,
            Bond::Corners => r.abs_diff(row).max(c.abs_diff(col)) == 1,
            Bond::None => true,
        };
        pending.extend(rest.extract_if(.., is_near));
    }
    rest.is_empty()
}

/// The outline of the cells whose bits are set, if the shape admits it.
fn drawing(shape: Shape, board: &Board, bits: u32) -> Option<BTreeSet<Wall>> {
    let (rows, cols) = (board.rows(), board.cols());
    let indices = (0..rows * cols).filter(|index| bits >> index & 1 == 1);
    let inside: Cells = indices.map(|index| (index / cols + 1, index % cols + 1)).collect();
    let sides =
        inside.iter().map(|&(row, col)| BTreeSet::from(Cell::new(row - 1, col - 1).walls()));
    let walls = sides.fold(BTreeSet::new(), |walls, sides| &walls ^ &sides);
    let meets = board.clues().all(|(cell, clue)| {
        let count = cell.walls().iter().filter(|wall| walls.contains(wall)).count() as u8;
        count == clue.walls()
            || (shape.meeting == Meeting::IfTouched && count == 0)
            || (shape.meeting == Meeting::AtMost && count < clue.walls())
    });
    meets.then_some(())?;
    let mut degrees = BTreeMap::new();
    walls
        .iter()
        .flat_map(|wall| wall.ends())
        .for_each(|post| *degrees.entry(post).or_insert(0) += 1);
    let all: Cells =
        (0..rows + 2).flat_map(|row| (0..cols + 2).map(move |col| (row, col))).collect();
    let is_admitted = (shape.may_touch || degrees.values().all(|&degree| degree == 2))
        && hangs_together(&all - &inside, shape.outside)
        && hangs_together(inside, shape.inside);
    is_admitted.then_some(walls)
}

#[test]
fn every_lax_shape_gives_a_drawing_of_the_length_that_is_asked() {
    let (rules, limits) = (Rules::new(1..=3, 0..=4).unwrap(), Limits::new());
    let mut shapes = vec![Shape::LOOP];
    for theory in Theory::all() {
        if let Theory::Lax(shape) = theory {
            shapes.push(shape);
        }
    }
    let telling = ["3-3", "3-/-3", "2-2/-4-/2-2", "23-/-43/2-2"].map(|it| it.replace('/', "\n"));
    let telling = telling.iter().map(|text| Board::parse(text).unwrap());
    for board in probes::boards(&rules, 3).take(30).chain(telling) {
        for &shape in &shapes {
            let shadings = 1..1 << (board.rows() * board.cols());
            let all = Vec::from_iter(shadings.filter_map(|bits| drawing(shape, &board, bits)));
            let most = all.iter().map(BTreeSet::len).max().unwrap_or(0);
            let (budget, fewer) = (&Budget::new(&limits), most.saturating_sub(4));
            let found = [shape.longest(&board, budget), shape.of_length(fewer, &board, budget)];
            for (found, length) in found.into_iter().zip([most, fewer]) {
                let found = BTreeSet::from_iter(found.unwrap().iter().map(|(wall, _)| wall));
                let mut fitting = all.iter().filter(|walls| walls.len() == length).peekable();
                let is_right = match fitting.peek() {
                    Some(_) => fitting.any(|walls| *walls == found),
                    None => found.is_empty(),
                };
                assert!(is_right, "{shape:?} {board:?} {length}");
            }
        }
    }
}

#[test]
fn the_strict_shape_gives_the_longest_loop() {
    let (rules, limits) = (Rules::new(1..=6, 0..=4).unwrap(), Limits::new());
    for board in probes::boards(&rules, 6).take(100) {
        let found = Shape::LOOP.longest(&board, &Budget::new(&limits)).unwrap();
        assert_eq!(found.iter().count(), board.longest().length().unwrap_or(0), "{board:?}");
    }
}

#[test]
fn a_board_that_is_too_large_has_no_lax_drawing() {
    for (rows, cols) in [(1, 11), (65, 1)] {
        let board = Board::blank(rows, cols).unwrap();
        assert_eq!(Shape::LOOP.longest(&board, &Budget::new(&Limits::new())), None);
    }
}
