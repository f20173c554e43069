//! A contestant's program, which the tests compile by itself. Its argument names its fault, if any.
//!
//! It decides the walls post by post, and keeps the longest way to each state (Knuth's Simpath).

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::time::Duration;
use std::{env, process, thread};

/// The mate of a post that takes no more walls.
const DONE: u8 = u8::MAX;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// For each post, the other end of its path: itself if it has no wall.
    mates: [u8; 49],
    /// For each cell with a clue, the walls that it still needs.
    needs: [Option<u8>; 36],
    is_closed: bool,
}

impl State {
    fn with_wall(&self, [a, b]: [usize; 2], cells: &[usize], fault: &str) -> Option<State> {
        let (mut next, far_a, far_b) = (self.clone(), self.mates[a], self.mates[b]);
        if far_a == DONE || far_b == DONE || (self.is_closed && fault != "two-loops") {
            return None;
        }
        for &cell in cells {
            if let Some(need) = &mut next.needs[cell] {
                *need = need.checked_sub(1)?;
            }
        }
        (next.mates[a], next.mates[b]) = (DONE, DONE);
        if usize::from(far_a) == b {
            next.is_closed = true;
        } else {
            (next.mates[usize::from(far_a)], next.mates[usize::from(far_b)]) = (far_b, far_a);
        }
        Some(next)
    }
}

fn longest(rows: usize, cols: usize, needs: [Option<u8>; 36], fault: &str) -> i32 {
    let mates = std::array::from_fn(|post| post as u8);
    let mut states = BTreeMap::from([(State { mates, needs, is_closed: false }, 0)]);
    let keep = |states: &mut BTreeMap<State, i32>, state, length: i32| {
        let best = states.entry(state).or_insert(length);
        *best = if fault == "first-loop" { *best } else { length.max(*best) };
    };
    let mut early = -1;
    let cell = |row: usize, col: usize| (row < rows && col < cols).then(|| row * cols + col);
    for post in 0..(rows + 1) * (cols + 1) {
        let (row, col) = (post / (cols + 1), post % (cols + 1));
        let (above, left) = (cell(row.wrapping_sub(1), col), cell(row, col.wrapping_sub(1)));
        let walls = [(col < cols, post + 1, above), (row < rows, post + cols + 1, left)];
        for (_, to, beside) in walls.into_iter().filter(|&(exists, ..)| exists) {
            let cells: Vec<usize> = beside.into_iter().chain(cell(row, col)).collect();
            for (state, length) in states.clone() {
                if let Some(next) = state.with_wall([post, to], &cells, fault) {
                    keep(&mut states, next, length + 1);
                }
            }
        }
        for (mut state, length) in std::mem::take(&mut states) {
            let is_met = above.is_none_or(|cell| state.needs[cell].unwrap_or(0) == 0);
            if is_met && [DONE, post as u8].contains(&state.mates[post]) {
                state.mates[post] = DONE;
                let is_alone = (0..).zip(state.mates).all(|(at, it)| it == DONE || it == at);
                if state.is_closed && is_alone {
                    early = early.max(length);
                }
                keep(&mut states, state, length);
            }
        }
    }
    let loops = states.into_iter().filter(|(state, _)| state.is_closed || fault == "empty-loop");
    let none = if fault == "zero-for-none" { 0 } else { -1 };
    if fault == "early-answer" {
        early
    } else {
        loops.map(|(_, length)| length).max().unwrap_or(none)
    }
}

fn solve_all(fault: &str) {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let is_end = |line: &&str| fault == "zero-row" && *line == "0";
    let mut lines = input.lines().filter(|line| !line.is_empty()).take_while(|line| !is_end(line));
    let (mut needs, mut best) = ([None; 36], -1);
    while let Some(header) = lines.next().filter(|&header| header != "0") {
        let (rows, cols) = header.split_once(' ').unwrap_or((header, header));
        let (rows, cols): (usize, usize) = (rows.parse().unwrap(), cols.parse().unwrap());
        let cells: String = lines.by_ref().take(rows).collect();
        if cells.is_empty() {
            return;
        } else if fault != "stale-clues" {
            needs = [None; 36];
        }
        for (need, cell) in needs.iter_mut().zip(cells.chars()) {
            let clue = cell.to_digit(10).filter(|&clue| clue > 0 || fault != "zero-blank");
            *need = clue.map(|clue| clue as u8).or(*need);
        }
        let answer = longest(rows, cols, needs, fault);
        best = if fault == "stale-best" { best.max(answer) } else { answer };
        match fault {
            "crash" if rows >= 3 && cells.contains('3') => panic!("\x1b[2Jno 3s, please"),
            "spins" if rows == 2 => loop {},
            "hoards" if rows == 2 => {
                std::hint::black_box(vec![1u8; 96 << 20]);
                println!("{best}");
            }
            "slow" if rows >= 2 && cells.contains('3') => hang(),
            "untidy-and-wrong" if rows == 4 => println!("0 "),
            "untidy" | "untidy-and-wrong" => println!("{best} "),
            "six-and-two" if rows % 4 == 2 => println!("0"),
            "swaps-sides" => println!("{}", longest(cols, rows, needs, fault)),
            _ => println!("{best}"),
        }
    }
}

fn hang() {
    thread::sleep(Duration::from_secs(60));
}

/// Starts two children, one in a process group of its own, and notes all three ids in a file.
#[cfg(unix)]
fn breed(file: &str) {
    use std::os::unix::process::CommandExt;
    let mut child = process::Command::new(env::current_exe().unwrap());
    let near = child.arg("hang").spawn().unwrap().id();
    let far = child.process_group(0).spawn().unwrap().id();
    std::fs::write(file, format!("{} {near} {far}\n", process::id())).unwrap();
    hang();
}

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match args[0].as_str() {
        "hang" => hang(),
        "deaf" => {}
        "flood" => (0..1 << 11).for_each(|_| println!("{}", "4".repeat(1 << 16))),
        "flood-errors" => (0..1 << 11).for_each(|_| eprintln!("{}", "4".repeat(1 << 16))),
        "arguments" => {
            eprintln!("{:?}", &args[1..]);
            process::exit(7);
        }
        #[cfg(unix)]
        "breed" => breed(&args[1]),
        fault => solve_all(fault),
    }
}
