//! Regular boards, as a setter would write them to break a longest-loop solver.
//!
//! Repeated patterns have many equally good loops and bounds that rest on a count over the whole
//! board. Walls of 0s make a loop choose between rooms, which bounds that allow many loops miss.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::grid::Grid;
use super::random::Random;

/// Clues at even steps down and across.
pub fn lattice(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (down, across) = (Beat::random(2, 5, rng), Beat::random(2, 5, rng));
    let clues = [any_clue(rng), any_clue(rng)];
    let kinds = rng.random_range(1..=2);
    Grid::from_fn(rows, cols, |row, col| {
        let clue = clues[(row / down.period + col / across.period) % kinds];
        (down.hits(row) && across.hits(col)).then_some(clue)
    })
}

/// Rows of one clue, which may stop short of the sides.
pub fn stripes(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (beat, clue, margin) = (Beat::random(2, 7, rng), line_clue(rng), rng.random_range(0..=2));
    Grid::from_fn(rows, cols, |row, col| {
        (beat.hits(row) && col >= margin && col + margin < cols).then_some(clue)
    })
}

/// Diagonals of one clue; at the closest, a chessboard.
pub fn diagonals(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (beat, clue) = (Beat::random(2, 9, rng), line_clue(rng));
    Grid::from_fn(rows, cols, |row, col| beat.hits(row + col).then_some(clue))
}

/// One clue, a knight's move or a longer leap apart.
pub fn knight(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (beat, leap, clue) = (Beat::random(5, 13, rng), rng.random_range(2..=3), any_clue(rng));
    Grid::from_fn(rows, cols, |row, col| beat.hits(leap * row + col).then_some(clue))
}

/// Rings of one clue, at even steps in from the sides.
pub fn rims(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (beat, clue) = (Beat::random(2, 10, rng), rng.random_range(1..=2));
    let first = beat.phase % rows.min(cols).div_ceil(2);
    let beat = Beat { phase: first, ..beat };
    Grid::from_fn(rows, cols, |row, col| {
        let depth = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        beat.hits(depth).then_some(clue)
    })
}

/// A few solid blocks, each of one clue.
pub fn blocks(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let mut grid = Grid::blank(rows, cols);
    for _ in 0..rng.random_range(1..=4) {
        let (down, across) = (span(rows, rows.div_ceil(2), rng), span(cols, cols.div_ceil(2), rng));
        let clue = [0, 1, 2, 2].choose(rng).copied();
        for row in down {
            across.clone().for_each(|col| grid.set(row, col, clue));
        }
    }
    grid
}

/// Rooms parted by 0s, with a door in most sides. A door of `n` cells lets `n - 1` walls through.
pub fn rooms(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (height, width) = (rng.random_range(4..=10), rng.random_range(4..=10));
    let widest_door = rng.random_range(3..=4);
    let mut grid = Grid::from_fn(rows, cols, |row, col| {
        (row % height == height - 1 || col % width == width - 1).then_some(0)
    });
    for top in (0..rows).step_by(height) {
        for left in (0..cols).step_by(width) {
            let mut door = |side: usize| {
                let cells = [0, 2, 3, 3, widest_door, widest_door].choose(rng).map_or(0, |&n| n);
                let start = rng.random_range(0..side.saturating_sub(cells).max(1));
                start..start + cells
            };
            let below = door(width).map(|by| (top + height - 1, left + by));
            let beside = door(height).map(|by| (top + by, left + width - 1));
            for (row, col) in below.chain(beside).filter(|&(row, col)| row < rows && col < cols) {
                grid.set(row, col, None);
            }
        }
    }
    grid
}

/// Straight walls of 0s, of any length and anywhere.
pub fn zero_walls(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let mut grid = Grid::blank(rows, cols);
    for _ in 0..rng.random_range(1..=1 + (rows + cols) / 5) {
        let (row, col) = (rng.random_range(0..rows), rng.random_range(0..cols));
        if rng.random() {
            span(cols, cols, rng).for_each(|col| grid.set(row, col, Some(0)));
        } else {
            span(rows, rows, rng).for_each(|row| grid.set(row, col, Some(0)));
        }
    }
    grid
}

/// Rows of 0s that leave a gap at alternate ends, so that the loop must wind out and back.
pub fn serpent(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (beat, gap) = (Beat::random(3, 7, rng), rng.random_range(1..=4));
    Grid::from_fn(rows, cols, |row, col| {
        let from_gap = if (row / beat.period).is_multiple_of(2) { col } else { cols - 1 - col };
        (beat.hits(row) && from_gap >= gap).then_some(0)
    })
}

/// A small random tile, repeated.
pub fn tiles(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let mut tile = Grid::blank(rng.random_range(3..=6), rng.random_range(3..=6));
    for _ in 0..rng.random_range(2..=4) {
        let (row, col) = (rng.random_range(0..tile.rows()), rng.random_range(0..tile.cols()));
        tile.set(row, col, Some(any_clue(rng)));
    }
    Grid::from_fn(rows, cols, |row, col| tile.clue(row % tile.rows(), col % tile.cols()))
}

/// A small tile that is rich in 1s, repeated with a shift from each band of rows to the next.
pub fn bricks(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let mut tile = Grid::blank(rng.random_range(2..=6), rng.random_range(2..=6));
    let (height, width) = (tile.rows(), tile.cols());
    let clues = (height * width) as f64 * rng.random_range(0.25..0.6);
    for _ in 0..clues.round() as usize {
        let (row, col) = (rng.random_range(0..height), rng.random_range(0..width));
        tile.set(row, col, [1, 1, 1, 1, 2, 3].choose(rng).copied());
    }
    let shift = rng.random_range(0..width);
    Grid::from_fn(rows, cols, |row, col| {
        tile.clue(row % height, (col + row / height * shift) % width)
    })
}

/// Mostly 1s, or else 0s, where a multiple of the row and the column add up to one remainder.
pub fn leaps(rows: usize, cols: usize, rng: &mut Random) -> Grid {
    let (beat, clue) = (Beat::random(3, 9, rng), u8::from(rng.random_ratio(2, 3)));
    let leap = rng.random_range(0..beat.period);
    Grid::from_fn(rows, cols, |row, col| beat.hits(leap * row + col).then_some(clue))
}

/// Every `period`-th number, from `phase`.
struct Beat {
    period: usize,
    phase: usize,
}

impl Beat {
    fn random(shortest: usize, longest: usize, rng: &mut Random) -> Beat {
        let period = rng.random_range(shortest..=longest);
        Beat { period, phase: rng.random_range(0..period) }
    }

    fn hits(&self, number: usize) -> bool {
        number % self.period == self.phase
    }
}

/// A stretch of `0..side`, from 1 to `longest` long.
fn span(side: usize, longest: usize, rng: &mut Random) -> std::ops::Range<usize> {
    let length = rng.random_range(1..=longest);
    let start = rng.random_range(0..=side - length);
    start..start + length
}

fn any_clue(rng: &mut Random) -> u8 {
    rng.random_range(0..=3)
}

/// Mostly 1 or 2, since unbroken lines of 0s or 3s are quickly settled.
fn line_clue(rng: &mut Random) -> u8 {
    [0, 1, 1, 1, 2, 2, 2, 3][rng.random_range(0..8)]
}
