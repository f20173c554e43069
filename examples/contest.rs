//! "Building Zombie Fences" by a frontier sweep. `contest.cpp` is its twin.
//!
//!     rustc --edition 2021 -O examples/contest.rs && ./contest < examples/sample.txt
//!
//! We visit the posts row by row. At each we decide two walls, to the right and down. A *frontier*
//! parts the visited posts (o) from the rest, and a wall that crosses it is a *plug*:
//!
//! ```text
//!     o   o   o   o   o       The numbers are the plugs before the post * in column 2.
//!             3   4   5       Plug 2 comes from its left, and plug 3 from above.
//!     o   o 2 *   .   .       After it, plug 2 goes down from it,
//!     0   1                   and plug 3 to its right.
//! ```
//!
//! Behind the frontier lie paths, each with a plug at both ends. They cannot cross, so their ends
//! pair up like brackets. Drawings with the same brackets, and the same walls owed to clues, can be
//! finished in the same ways: of those we keep only the longest.

use std::collections::HashMap;
use std::io;

/// Rows of cells, each a digit or `-`.
type Board<'a> = [&'a [u8]];

/// A plug is no wall, or the left or the right end of a path.
const NONE: u64 = 0;
const OPEN: u64 = 1;
const CLOSE: u64 = 2;

/// Up to 32 numbers of two bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Row(u64);

impl Row {
    fn get(self, index: usize) -> u64 {
        (self.0 >> (2 * index)) & 3
    }

    fn set(&mut self, index: usize, value: u64) {
        self.0 ^= (self.get(index) ^ value) << (2 * index);
    }
}

/// All that the rest of the sweep needs to know of a drawing.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    plugs: Row,
    /// For each column, the walls that its unfinished cell still needs; 0 if that has no clue.
    debts: Row,
    /// The loop is complete.
    is_closed: bool,
}

/// The other end of the path that ends at the plug `index`: the matching bracket.
fn partner(plugs: Row, mut index: usize) -> usize {
    let (own, mut depth) = (plugs.get(index), 1);
    while depth > 0 {
        index = if own == OPEN { index + 1 } else { index - 1 };
        if plugs.get(index) != NONE {
            depth += if plugs.get(index) == own { 1 } else { -1 };
        }
    }
    index
}

/// Takes the paths through the post in column `col`, if these walls may leave it.
fn connect(mut state: State, col: usize, right: bool, down: bool) -> Option<State> {
    let before = state.plugs;
    let (left, up) = (before.get(col), before.get(col + 1));
    let arriving = u8::from(left != NONE) + u8::from(up != NONE);
    let leaving = u8::from(right) + u8::from(down);
    state.plugs.set(col, NONE);
    state.plugs.set(col + 1, NONE);
    match (arriving, leaving) {
        (0, 0) => {}
        // A new path starts, unless the loop is complete.
        (0, 2) if !state.is_closed => {
            state.plugs.set(col, OPEN);
            state.plugs.set(col + 1, CLOSE);
        }
        // A path goes on.
        (1, 1) => state.plugs.set(if down { col } else { col + 1 }, left | up),
        // A path meets itself. No other path may be left over.
        (2, 0) if (left, up) == (OPEN, CLOSE) => {
            state.is_closed = true;
            return (state.plugs.0 == 0).then_some(state);
        }
        // Two paths become one, between their far ends.
        (2, 0) => {
            let (a, b) = (partner(before, col), partner(before, col + 1));
            state.plugs.set(a.min(b), OPEN);
            state.plugs.set(a.max(b), CLOSE);
        }
        // Every post has two walls or none.
        _ => return None,
    }
    Some(state)
}

/// Counts the walls that leave a post towards the three clues beside them, if those allow it.
fn pay(mut debts: Row, board: &Board, post: (usize, usize), right: u64, down: u64) -> Option<Row> {
    let (row, col) = post;
    let clue = |row: usize, col: usize| char::from(*board.get(row)?.get(col)?).to_digit(10);
    // The cell above gets its last wall.
    if row > 0 && clue(row - 1, col).is_some() && debts.get(col) != right {
        return None;
    }
    // The cell to the left gets its third, and has one to come.
    if col > 0 && clue(row, col - 1).is_some() {
        debts.set(col - 1, debts.get(col - 1).checked_sub(down).filter(|&debt| debt <= 1)?);
    }
    // The cell below gets its first two, and has two to come.
    let debt = clue(row, col).map_or(Some(0), |clue| u64::from(clue).checked_sub(right + down));
    debts.set(col, debt.filter(|&debt| debt <= 2)?);
    Some(debts)
}

/// The length of the longest loop, if there is a loop.
fn longest(board: &Board) -> Option<u64> {
    let n = board.len();
    let mut lengths = HashMap::from([(State::default(), 0)]);
    for (row, col) in (0..=n).flat_map(|row| (0..=n).map(move |col| (row, col))) {
        for (state, length) in std::mem::take(&mut lengths) {
            for (right, down) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                if (right == 1 && col == n) || (down == 1 && row == n) {
                    continue;
                }
                let Some(mut next) = connect(state, col, right == 1, down == 1) else { continue };
                let Some(debts) = pay(state.debts, board, (row, col), right, down) else {
                    continue;
                };
                next.debts = debts;
                // A new row has nothing coming from the left: the plugs move up by one.
                if col == n {
                    next.plugs.0 <<= 2;
                }
                let best = lengths.entry(next).or_insert(0);
                *best = (length + right + down).max(*best);
            }
        }
    }
    lengths.into_iter().find(|(state, _)| state.is_closed).map(|(_, length)| length)
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_whitespace();
    // Only a size ends the input: a row can be `0` too.
    while let Some(n @ 1..) = words.next().and_then(|word| word.parse::<usize>().ok()) {
        let board: Vec<&[u8]> = words.by_ref().take(n).map(str::as_bytes).collect();
        match longest(&board) {
            Some(length) => println!("{length}"),
            None => println!("-1"),
        }
    }
    Ok(())
}
