//! Boards that are hard for one method or another, in a group's largest size.

use rand::{Rng, SeedableRng};

use crate::board::Board;
use crate::compose::Random;
use crate::judge::fixed;
use crate::judge::rules::{Rules, board};

/// Boards that are hard in the same way.
pub struct Kind {
    pub name: &'static str,
    pub purpose: &'static str,
    pub boards: Vec<Board>,
    /// One without a loop would be easy.
    pub needs_loop: bool,
}

/// Tiles, each with its shift from one band of rows to the next. Of the patterns in the benchmark's
/// `hard20`, these take us about half a second at 20×20, and have different answers.
const BRICKS: [(&[&str], usize); 8] = [
    (&["--1--"], 2),
    (&["----", "-1-3", "---1"], 0),
    (&["---", "1--", "---", "3-1"], 2),
    (&["-3", "-1", "--"], 1),
    (&["------", "-1-11-", "-1----", "---131"], 1),
    (&["----1", "--3-1"], 4),
    (&["-1-", "--1"], 2),
    (&["1--", "3--", "---"], 0),
];

/// Clues, each with the percentage of cells that have it.
const SCATTERED: [(usize, u32); 6] = [(0, 4), (1, 10), (3, 4), (0, 10), (1, 20), (3, 10)];

pub fn kinds(rules: &Rules, seed: u64) -> [Kind; 5] {
    let side = *rules.sides.end();
    let kind = |name, purpose, boards| Kind {
        name,
        purpose,
        boards: fixed::admitted(rules, boards),
        needs_loop: true,
    };
    let zeros = fixed::mirrored(side, side, |row, col| (row + col == 0).then_some(0));
    let mut rng = Random::seed_from_u64(seed);
    let scattered = SCATTERED.map(|(clue, percent)| {
        board(side, side, |_, _| rng.random_ratio(percent, 100).then_some(clue))
    });
    [
        kind(
            "many_loops",
            "Hard for backtracking: very many loops, and none takes in all the posts that parity allows",
            zeros.to_vec(),
        ),
        kind(
            "many_states",
            "Hard for a plain sweep: no clues, or 2s, which split its states and rule out few",
            fixed::twos(side).into_iter().chain([board(side, side, |_, _| None)]).collect(),
        ),
        Kind {
            needs_loop: false,
            ..kind(
                "slow",
                "Hard for a search: a corner that decides the answer late, or a board found by hill-climbing",
                fixed::slow(rules),
            )
        },
        kind(
            "scattered",
            "Hard for a general solver: a few scattered clues, whose cost in posts must be proved",
            scattered.to_vec(),
        ),
        kind(
            "bricks",
            "Hard for fences: a regular pattern rich in 1s, where local bounds fall short",
            BRICKS.map(|(tile, shift)| bricks(side, tile, shift)).to_vec(),
        ),
    ]
}

fn bricks(side: usize, tile: &[&str], shift: usize) -> Board {
    board(side, side, |row, col| {
        let line = tile[row % tile.len()].as_bytes();
        let cell = line[(col + row / tile.len() * shift) % line.len()];
        cell.checked_sub(b'0').map(usize::from)
    })
}
