//! Searches for the board on which `longest` is slowest, by hill-climbing on the clues.
//!
//! A climb starts from a board of some family, changes a cell or two at a time, and keeps each
//! change that makes the board slower. Noise only ever adds time, so a board's time is the least of
//! several runs, and it must beat the best so far in all of them.
//!
//! With `--work` a board is judged by the work of its race, which has no noise. Large boards are
//! hardest when they are regular, so then a change is repeated across the board.

use std::hint::black_box;
use std::time::{Duration, Instant};

use clap::Parser;
use testkit::rand::Rng;
use testkit::{Family, Grid, Random};
use zombie_fences::{Board, Clue, Limits};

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
    /// Climbs on the race's counted work, and stops a board after this many seconds.
    #[arg(long, value_name = "SECONDS")]
    work: Option<u64>,
    /// Starts every climb from a board of this family.
    #[arg(long, value_parser = |name: &str| Family::named(name).ok_or("no such family"))]
    family: Option<Family>,
    /// How many of the slowest boards to print.
    #[arg(long, default_value_t = 1)]
    top: usize,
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

/// What a climb makes greater.
#[derive(Clone, Copy)]
enum Height {
    Time,
    /// Within a time limit.
    Work(Duration),
}

impl Height {
    /// A climb ends after this many changes in a row have failed.
    fn patience(self) -> usize {
        if matches!(self, Height::Time) { 1500 } else { 25 }
    }

    fn above(self, floor: Duration, grid: &Grid) -> Option<Duration> {
        let Height::Work(limit) = self else { return time_above(floor, grid) };
        let (_, stats) =
            board(grid).query().limits(&Limits::new().time(limit)).longest_with_stats();
        // Even a board that needs no race is above zero.
        let work = 1 + stats.tactics.iter().map(|tactic| tactic.work).sum::<u64>();
        Some(Duration::from_nanos(work)).filter(|&work| work > floor)
    }

    fn changed(self, grid: &Grid, rng: &mut Random) -> Grid {
        let mut grid = grid.clone();
        let (rows, cols) = (grid.rows(), grid.cols());
        for _ in 0..rng.random_range(1..=2) {
            let [down, across] = [rows, cols].map(|size| match self {
                Height::Work(_) => rng.random_range(size.min(3)..=size),
                Height::Time => size,
            });
            let clue = rng.random_bool(0.6).then(|| rng.random_range(0..=3));
            let (top, left) = (rng.random_range(0..down), rng.random_range(0..across));
            for row in (top..rows).step_by(down) {
                (left..cols).step_by(across).for_each(|col| grid.set(row, col, clue));
            }
        }
        grid
    }

    fn climb(self, mut grid: Grid, deadline: Instant, rng: &mut Random) -> (Duration, Grid) {
        let (mut highest, mut failures) = (Duration::ZERO, 0);
        while failures < self.patience() && Instant::now() < deadline {
            let candidate = self.changed(&grid, rng);
            match self.above(highest, &candidate) {
                Some(height) => (grid, highest, failures) = (candidate, height, 0),
                None => failures += 1,
            }
        }
        // The time that won the climb may owe something to a busy moment.
        (self.above(Duration::ZERO, &grid).expect("nothing is below zero"), grid)
    }
}

fn main() {
    let options = Options::parse();
    let (side, mut rng) = (usize::from(options.side), testkit::seeded(options.seed));
    let height =
        options.work.map_or(Height::Time, |limit| Height::Work(Duration::from_secs(limit)));
    let deadline = Instant::now() + Duration::from_secs(options.seconds);
    let mut summits = Vec::new();
    while summits.is_empty() || Instant::now() < deadline {
        let family = options.family.unwrap_or_else(|| Family::any(&mut rng));
        let start = family.board(side, side, &mut rng);
        summits.push(height.climb(start, deadline, &mut rng));
    }
    summits.sort_by_key(|&(height, _)| std::cmp::Reverse(height));
    for (rank, (height, grid)) in summits.iter().take(options.top).enumerate() {
        print!("# {height:.1?}, number {} of {} climbs\n{grid}", rank + 1, summits.len());
    }
}
