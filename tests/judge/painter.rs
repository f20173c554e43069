//! A third contestant's program, for boards up to 4×4. Its argument names its fault, if any.
//!
//! It tries every set of cells as the inside. Row r, column c is bit 8(r + 1) + c + 1.

use std::io;

fn spread(cells: u64, by_corners: bool) -> u64 {
    let wide = cells | cells << 1 | cells >> 1;
    let base = if by_corners { wide } else { cells };
    wide | base << 8 | base >> 8
}

fn is_connected(cells: u64, by_corners: bool) -> bool {
    let first = cells & cells.wrapping_neg();
    (0..40).fold(first, |reached, _| spread(reached, by_corners) & cells) == cells
}

fn is_one_loop(inside: u64, fault: &str) -> bool {
    let differs = |shift: u32| inside ^ inside >> shift;
    let has_crossing = differs(1) & differs(8) & !differs(9) != 0;
    match fault {
        "no-holes-check" => is_connected(inside, false) && !has_crossing,
        "no-islands-check" => is_connected(!inside, false) && !has_crossing,
        "crossings-only" => !has_crossing,
        "small-islands" => {
            let rest = inside & inside.wrapping_sub(1);
            is_connected(!inside, false) && !has_crossing && [inside, rest].iter().any(|&it| is_connected(it, false))
        }
        "no-check" => true,
        "inside-by-corners" => is_connected(inside, true) && is_connected(!inside, false),
        "outside-by-corners" => is_connected(inside, false) && is_connected(!inside, true),
        _ => is_connected(inside, false) && is_connected(!inside, false),
    }
}

fn longest(rows: &[&str], fault: &str) -> i32 {
    let (n, mut best) = (rows.len(), -1);
    let clues = |row: usize| {
        rows[row]
            .chars()
            .enumerate()
            .filter_map(move |(col, it)| Some((row, col, it.to_digit(10)?)))
    };
    let clues: Vec<_> = (0..n).flat_map(clues).collect();
    for choice in u64::from(!fault.ends_with("from-zero"))..1 << (n * n) {
        let inside = (0..n)
            .fold(0, |all, row| all | (choice >> (row * n) & ((1 << n) - 1)) << (8 * row + 9));
        let is_met = |&(row, col, clue): &(usize, usize, u32)| {
            let cell = 1 << (8 * row + col + 9);
            let unlike = if inside & cell == 0 { inside } else { !inside };
            let is_past = fault == "stops-below" && inside >> (8 * row) == 0;
            is_past || (spread(cell, false) & unlike).count_ones() == clue
        };
        let walls =
            ((inside ^ inside >> 1).count_ones() + (inside ^ inside >> 8).count_ones()) as i32;
        let is_better = if fault == "shortest" { best < 0 || walls < best } else { walls > best };
        if is_better
            && clues.iter().all(is_met)
            && is_one_loop(inside, fault.trim_end_matches("-from-zero"))
        {
            best = if fault == "area" { inside.count_ones() as i32 } else { walls };
        }
    }
    best
}

fn main() {
    let fault = std::env::args().nth(1).unwrap();
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    while let Some(n @ 1..) = words.next().map(|word| word.parse::<usize>().unwrap()) {
        let rows: Vec<&str> = words.by_ref().take(n).collect();
        println!("{}", longest(&rows, &fault));
    }
}
