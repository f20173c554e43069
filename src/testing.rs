//! Seeded boards for the engines' own tests, each with the sweep's exact answer.

use std::fmt;
use std::ops::RangeInclusive;

use testkit::rand::Rng;
use testkit::{Family, Polygons, Random};

use crate::board::{Board, Clue, Map, Marks};
use crate::budget::{Budget, Limits};
use crate::grid::{Grid, Topology};
use crate::sweep::{Swept, WholeSweep};

pub static NO_LIMITS: Limits = Limits::new();

pub fn map_of(Polygons { posts, cells, clues }: &Polygons) -> Map {
    Map::new(posts.clone(), cells.clone(), clues.clone()).expect("the polygons are a map")
}

pub struct Sample {
    pub seed: u64,
    pub board: Board,
    pub marks: Marks,
    pub grid: Grid,
    pub longest: Option<usize>,
}

impl Sample {
    /// A board of any family, with its width and its length in the given ranges.
    pub fn new(seed: u64, widths: RangeInclusive<usize>, lengths: RangeInclusive<usize>) -> Sample {
        Sample::of(seed, widths, lengths, |rows, cols, rng| Family::any(rng).board(rows, cols, rng))
    }

    /// The same, but more often of the kinds that could trip a bound: regular patterns of 1s, and
    /// boards with only tiny loops. Two in seven have marks.
    pub fn varied(
        seed: u64,
        widths: RangeInclusive<usize>,
        lengths: RangeInclusive<usize>,
    ) -> Sample {
        let sample = Sample::unmarked(seed, widths, lengths);
        if seed % 7 < 2 { sample.with_marks() } else { sample }
    }

    /// As [`varied`](Self::varied), with no marks.
    pub fn unmarked(
        seed: u64,
        widths: RangeInclusive<usize>,
        lengths: RangeInclusive<usize>,
    ) -> Sample {
        let named = |name| Family::named(name).expect("there is such a family");
        Sample::of(seed, widths, lengths, |rows, cols, rng| match seed % 11 {
            0 => named("bricks").board(rows, cols, rng),
            1 => named("leaps").board(rows, cols, rng),
            2 => tiny_loop(rows, cols, rng),
            _ => Family::any(rng).board(rows, cols, rng),
        })
    }

    fn of(
        seed: u64,
        widths: RangeInclusive<usize>,
        lengths: RangeInclusive<usize>,
        cells: impl Fn(usize, usize, &mut Random) -> testkit::Grid,
    ) -> Sample {
        let rng = &mut testkit::seeded(seed);
        let (width, length) = (rng.random_range(widths), rng.random_range(lengths));
        let (rows, cols) = if rng.random() { (width, length) } else { (length, width) };
        let cells = cells(rows, cols, rng);
        let clues = cells.cells().iter().map(|cell| cell.and_then(Clue::new)).collect();
        let board = Board::new(rows, cols, clues).expect("the size is allowed");
        let grid = Grid::new(&board, &Marks::new());
        let marks = Marks::new();
        Sample { seed, longest: referee(&board, &marks, &grid), board, marks, grid }
    }

    /// The same board with a few marks. Most are those of one of its loops, so that most such
    /// samples still have a loop.
    pub fn with_marks(self) -> Sample {
        let (rng, layout) = (&mut testkit::seeded(!self.seed), self.grid.layout);
        let Some(mut all) = self.board.solve().first().map(|fence| layout.marks_of(fence)) else {
            return self;
        };
        let count = rng.random_range(1..=1 + all.len() / 8);
        let mut marks = Marks::new();
        for _ in 0..count {
            let (wall, mark) = all.swap_remove(rng.random_range(0..all.len()));
            let is_true = !rng.random_ratio(1, 2 * count as u32);
            marks.set(layout.wall(wall), Some(if is_true { mark } else { mark.opposite() }));
        }
        let grid = Grid::new(&self.board, &marks);
        Sample { longest: referee(&self.board, &marks, &grid), marks, grid, ..self }
    }
}

/// Many of the clues of the loop round a rectangle of four cells at most.
fn tiny_loop(rows: usize, cols: usize, rng: &mut Random) -> testkit::Grid {
    let [down, across] = [rows, cols].map(|size| {
        let first = rng.random_range(1..=size);
        first..=size.min(first + rng.random_range(0..2))
    });
    let is_inside = |(row, col)| down.contains(&row) && across.contains(&col);
    let shown = rng.random_range(0.2..1.0);
    testkit::Grid::from_fn(rows, cols, |row, col| {
        let beside = [(row, col + 1), (row + 2, col + 1), (row + 1, col), (row + 1, col + 2)];
        let walls = beside.into_iter().filter(|&it| is_inside(it) != is_inside((row + 1, col + 1)));
        rng.random_bool(shown).then(|| walls.count() as u8)
    })
}

impl fmt::Display for Sample {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "seed {}: {:?}, {:?}", self.seed, self.board, self.marks)
    }
}

/// On a wide board the sweep is told of a loop, which makes it far quicker. The other engines cannot
/// mislead it that way: their loop has passed the verifier, and the sweep must find it again.
fn referee(board: &Board, marks: &Marks, grid: &Grid) -> Option<usize> {
    let is_wide = board.rows().min(board.cols()) >= 8;
    let known = is_wide.then(|| board.query().marks(marks).ok()?.longest().length()).flatten();
    let longest = swept(grid, known.unwrap_or(0));
    assert!(longest >= known, "{board:?}, {marks:?}");
    longest
}

/// The length of the longest loop by the sweep alone, if that is `shortest` or more.
pub fn swept(grid: &Grid, shortest: usize) -> Option<usize> {
    let budget = Budget::new(&NO_LIMITS);
    match WholeSweep::new(grid, &budget).advance(shortest, usize::MAX / 2) {
        Ok(Swept::Wholly(best)) => best.map(|cycle| cycle.length()),
        _ => unreachable!("the sweep has no limit"),
    }
}
