//! Searches for the board on which `longest` is slowest, by hill-climbing on the clues.
//!
//! A climb starts from a board of some family, changes a cell or two at a time, and keeps each
//! change that makes the board slower. Noise only ever adds time, so a board's time is the least of
//! several runs, and it must beat the best so far in all of them.

use std::hint::black_box;
use std::time::{Duration, Instant};

use clap::Parser;
use testkit::rand::Rng;
use testkit::{Family, Grid, Random};
use zombie_fences::{Board, Clue};

/// A climb ends after this many changes in a row have failed.
const PATIENCE: usize = 1500;
/// The runs that a board's time is the least of.
const RUNS: usize = 7;

/// Searches for the square board on which `longest` is slowest.
#[derive(Parser)]
struct Options {
    /// The cells a side.
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u16).range(1..=512))]
    side: u16,
    /// How long to search.
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// The seed of the starting boards and the changes.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn board(grid: &Grid) -> Board {
    let clues = grid.cells().iter().map(|cell| cell.and_then(Clue::new)).collect();
    Board::new(grid.rows(), grid.cols(), clues).expect("the size is allowed")
}

/// The board's time, unless a run shows it to be under `floor`.
fn time_above(floor: Duration, grid: &Grid) -> Option<Duration> {
    let board = board(grid);
    (0..RUNS).try_fold(Duration::MAX, |least, _| {
        let start = Instant::now();
        black_box(black_box(&board).longest());
        Some(least.min(start.elapsed())).filter(|&least| least >= floor)
    })
}

fn changed(grid: &Grid, rng: &mut Random) -> Grid {
    let mut grid = grid.clone();
    for _ in 0..rng.random_range(1..=2) {
        let (row, col) = (rng.random_range(0..grid.rows()), rng.random_range(0..grid.cols()));
        grid.set(row, col, rng.random_bool(0.6).then(|| rng.random_range(0..=3)));
    }
    grid
}

fn climb(mut grid: Grid, deadline: Instant, rng: &mut Random) -> (Duration, Grid) {
    let (mut slowest, mut failures) = (Duration::ZERO, 0);
    while failures < PATIENCE && Instant::now() < deadline {
        let candidate = changed(&grid, rng);
        match time_above(slowest, &candidate) {
            Some(time) => (grid, slowest, failures) = (candidate, time, 0),
            None => failures += 1,
        }
    }
    // The time that won the climb may owe something to a busy moment.
    (time_above(Duration::ZERO, &grid).expect("no time is below zero"), grid)
}

fn main() {
    let options = Options::parse();
    let (side, mut rng) = (usize::from(options.side), testkit::seeded(options.seed));
    let deadline = Instant::now() + Duration::from_secs(options.seconds);
    let mut summits = Vec::new();
    while summits.is_empty() || Instant::now() < deadline {
        let start = Family::any(&mut rng).board(side, side, &mut rng);
        summits.push(climb(start, deadline, &mut rng));
    }
    let (time, grid) = summits.iter().max_by_key(|(time, _)| time).expect("there was a climb");
    print!("# {time:.1?}, the slowest of {} climbs\n{grid}", summits.len());
}
