//! The boards that are chosen and not drawn: the samples, the edge cases, and the slow ones.

use std::collections::{BTreeSet, HashSet};

use super::rules::{Rules, board, size};
use crate::board::Board;
use crate::format::Reader;

/// The boards of the problem's statement.
const SAMPLES: &str = include_str!("../../examples/sample.txt");
/// Boards that a search has found to be slow, each under a line that says for what.
const SLOWEST: &str = include_str!("slowest.txt");

pub fn samples(rules: &Rules) -> Vec<Board> {
    admitted(rules, read(SAMPLES))
}

/// The edge cases of each size, from the smallest: so a slow program shows its wrong answers first.
pub fn edge_cases(rules: &Rules) -> impl Iterator<Item = Vec<Board>> {
    sizes(rules).into_iter().map(|(rows, cols)| {
        let mut boards = admitted(rules, edge_cases_of(rows, cols));
        boards.sort_by_key(size);
        boards
    })
}

/// Boards of the largest size with very many loops, or very many paths that fail at the last moment.
pub fn slow(rules: &Rules) -> Vec<Board> {
    let side = *rules.sides.end();
    let mut boards = vec![board(side, side, |_, _| None)];
    // A 1 in a corner keeps the loop from that corner's post, and a 3 beside a 0 there has no loop.
    for corner in [&[1][..], &[0, 3]] {
        boards
            .extend(mirrored(side, side, |row, col| corner.get(col).copied().filter(|_| row == 0)));
    }
    admitted(rules, boards.into_iter().chain(twos(side)).chain(read(SLOWEST)))
}

/// Patterns of 2s. Each 2 that a frontier has cut through splits its states, and rules out few.
pub fn twos(side: usize) -> Vec<Board> {
    let mut boards = Vec::new();
    for period in [2, 3] {
        boards.push(board(side, side, |row, col| ((row + col) % period == 0).then_some(2)));
        boards.push(board(side, side, |row, _| (row % period == 1).then_some(2)));
        boards.push(board(side, side, |_, col| (col % period == 1).then_some(2)));
    }
    boards
}

/// Every board of up to four cells.
pub fn tiny(rules: &Rules) -> Vec<Board> {
    let sizes = (1..=4).flat_map(|rows| (1..=4 / rows).map(move |cols| (rows, cols)));
    let boards = sizes.flat_map(|(rows, cols)| {
        // A digit in base 6 for each cell, where 0 is a blank.
        let place = |index: usize| 6_usize.pow(index as u32);
        (0..place(rows * cols)).map(move |code| {
            board(rows, cols, |row, col| (code / place(row * cols + col) % 6).checked_sub(1))
        })
    });
    admitted(rules, boards)
}

/// The squares at both ends of the range of sides; and oblongs, if the format has them.
fn sizes(rules: &Rules) -> Vec<(usize, usize)> {
    let (least, most) = (*rules.sides.start(), *rules.sides.end());
    let sides = rules.sides.clone().filter(|&side| side < least + 4 || side + 2 > most);
    let oblongs = [(least, least + 1), (least, most), (least + 1, most), (most - 1, most)];
    let sizes = sides.map(|side| (side, side)).chain(oblongs).chain(oblongs.map(|(a, b)| (b, a)));
    let sizes =
        sizes.filter(|(rows, cols)| rules.sides.contains(rows) && rules.sides.contains(cols));
    let by_cells: BTreeSet<_> = sizes.map(|(rows, cols)| (rows * cols, rows, cols)).collect();
    by_cells.into_iter().map(|(_, rows, cols)| (rows, cols)).collect()
}

fn edge_cases_of(rows: usize, cols: usize) -> Vec<Board> {
    let mut boards = vec![board(rows, cols, |_, _| None)];
    let depth = |row: usize, col: usize| row.min(col).min(rows - 1 - row).min(cols - 1 - col);
    for clue in 0..=4 {
        let only = |has_clue: &dyn Fn(usize, usize) -> bool| {
            board(rows, cols, |row, col| has_clue(row, col).then_some(clue))
        };
        boards.extend([
            only(&|_, _| true),
            only(&|row, col| (row, col) == (rows / 2, cols / 2)),
            // Rows that look like a header or the final `0`, and lines that part the board.
            only(&|row, _| row == 0),
            only(&|row, _| row == rows / 2),
            only(&|_, col| col == cols / 2),
            // The rim: of 2s, it is met by two loops, one inside the other.
            only(&|row, col| depth(row, col) == 0),
        ]);
        boards.extend(mirrored(rows, cols, |row, col| (row + col == 0).then_some(clue)));
    }
    // The one loop runs round the whole board, through the first post and the last.
    boards.push(board(rows, cols, |row, col| {
        let sides = [row == 0, col == 0, row == rows - 1, col == cols - 1];
        Some(sides.into_iter().filter(|&is_on_rim| is_on_rim).count())
    }));
    boards
}

/// A pattern as seen from each corner.
pub fn mirrored(
    rows: usize,
    cols: usize,
    clue: impl Fn(usize, usize) -> Option<usize>,
) -> [Board; 4] {
    let flip =
        |index: usize, side: usize, flips: bool| if flips { side - 1 - index } else { index };
    [(false, false), (false, true), (true, false), (true, true)].map(|(down, across)| {
        board(rows, cols, |row, col| clue(flip(row, rows, down), flip(col, cols, across)))
    })
}

fn read(text: &str) -> impl Iterator<Item = Board> {
    Reader::new(text.as_bytes()).map(|entry| entry.expect("the text is ours").board)
}

/// Those that the rules admit, each once.
pub fn admitted(rules: &Rules, boards: impl IntoIterator<Item = Board>) -> Vec<Board> {
    let mut seen = HashSet::new();
    boards.into_iter().filter(|board| rules.admit(board) && seen.insert(board.clone())).collect()
}
