//! The boards that the tests ask about, each with every loop that the brute force finds on it.

use std::fmt;
use std::ops::RangeInclusive;

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use testkit::{Family, Grid, Random, brute};
use zombie_fences::{Board, Clue, Loop, Mark, Marks, Post, Query, Wall};

/// A question with its whole truth.
pub struct Case {
    grid: Grid,
    pub board: Board,
    pub marks: Marks,
    /// Every loop that agrees with the marks, sorted.
    pub loops: Vec<Loop>,
}

impl Case {
    /// The board with no marks; `None` if it has too many loops to keep.
    pub fn new(grid: Grid) -> Option<Case> {
        const MOST_LOOPS: usize = 10_000;
        let board = board(&grid);
        let mut loops = Vec::new();
        brute::for_each_loop(&grid, |posts| {
            if loops.len() <= MOST_LOOPS {
                loops.push(Loop::new(&board, to_posts(posts)).expect("the verifier accepts it"));
            }
        });
        loops.sort();
        (loops.len() <= MOST_LOOPS).then_some(Case { grid, board, marks: Marks::new(), loops })
    }

    /// Adds marks as a player would: true to one loop, but for a slip now and then.
    fn marked(mut self, rng: &mut Random) -> Case {
        let aim: Vec<Wall> = self.loops.choose(rng).into_iter().flat_map(Loop::walls).collect();
        let share = [0.03, 0.1, 0.3, 0.6, 1.0][rng.random_range(0..5)];
        let slips = [0.0, 0.0, 0.03, 0.2][rng.random_range(0..4)];
        for wall in walls(&self.board) {
            if rng.random_bool(share) {
                let drawn = aim.contains(&wall) != rng.random_bool(slips);
                self.marks.set(wall, Some(if drawn { Mark::Wall } else { Mark::Cross }));
            }
        }
        self.loops
            .retain(|fence| self.marks.iter().all(|(wall, mark)| mark_in(fence, wall) == mark));
        self
    }

    pub fn query(&self) -> Query<'_> {
        self.board.query().marks(&self.marks).expect("the marks are on the board")
    }

    pub fn longest(&self) -> Option<usize> {
        self.loops.iter().map(Loop::length).max()
    }

    pub fn has(&self, fence: &Loop) -> bool {
        self.loops.binary_search(fence).is_ok()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, which has {} loops with {:?}", self.grid, self.loops.len(), self.marks)
    }
}

/// Every board up to 2×3 and 3×2.
pub fn tiny() -> impl Iterator<Item = Case> {
    let sizes = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)];
    sizes.into_iter().flat_map(|(rows, cols)| Grid::all(rows, cols)).filter_map(Case::new)
}

/// Boards of every family, up to 5×5.
pub fn seeded(seed: u64, count: usize) -> impl Iterator<Item = Case> {
    // The brute force is slow to list a large board with next to no clues.
    let quick = |grid: &Grid| grid.cells().iter().filter(|cell| cell.is_none()).count() <= 21;
    grids(seed, 2..=5, 1..=5).filter(quick).filter_map(Case::new).take(count)
}

/// The same, with a player's marks.
pub fn marked(seed: u64, count: usize) -> impl Iterator<Item = Case> {
    let mut rng = testkit::seeded(!seed);
    seeded(seed, count).map(move |case| case.marked(&mut rng))
}

/// Long thin boards, both ways up. All but the thinnest are well clued, for the brute force's sake.
pub fn thin(seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = testkit::seeded(seed);
    let sizes = [(1, 20, 0.1), (1, 64, 0.1), (2, 33, 0.7), (3, 24, 0.8), (2, 70, 0.9)].repeat(8);
    let planted = move |(rows, cols, density)| testkit::planted(rows, cols, density, 2.0, &mut rng);
    sizes.into_iter().map(planted).flat_map(|grid| [grid.turned(), grid]).filter_map(Case::new)
}

/// The boards that trap loop solvers, in all eight positions.
pub fn traps() -> impl Iterator<Item = Case> {
    let all_zeros = ["0", "00/00", "0000/0000/0000/0000"];
    let one_clue = ["0--/---/---", "---/-1-/---", "---/-2-/---", "---/-3-/---", "3---/----"];
    let fours = ["4", "---/-4-/---", "4-4", "44", "4-/-4", "4---/---1", "41/10"];
    let two_clusters = ["3-3/3-3", "3---3/3---3", "33-0-33/---0---", "22-22/22-22", "4--0--4"];
    let clear_of_every_clue =
        ["0--/0--/0--", "000--", "0-0-0/-----/0---0/-----/0---0", "--0--/--0--"];
    let nested = ["222/202/222", "2222/2--2/2--2/2222", "212/141/212", "222/222/222"];
    let sides_of_1 = ["-", "1", "2", "3", "-----", "3-3", "32223", "-1-1-", "2-2"];
    let texts = [
        &all_zeros[..],
        &one_clue,
        &fours,
        &two_clusters,
        &clear_of_every_clue,
        &nested,
        &sides_of_1,
    ];
    let grids = texts.concat().into_iter().flat_map(|text| Grid::parse(text).symmetries());
    grids.map(|grid| Case::new(grid).expect("a trap has few loops"))
}

/// An endless series of boards of every family, with sides in the given ranges.
pub fn grids(
    seed: u64,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> impl Iterator<Item = Grid> {
    let mut rng = testkit::seeded(seed);
    std::iter::repeat_with(move || {
        let (rows, cols) = (rng.random_range(rows.clone()), rng.random_range(cols.clone()));
        Family::any(&mut rng).board(rows, cols, &mut rng)
    })
}

pub fn board(grid: &Grid) -> Board {
    let clues = grid.cells().iter().map(|cell| cell.and_then(Clue::new)).collect();
    Board::new(grid.rows(), grid.cols(), clues).expect("the size is allowed")
}

pub fn to_posts(pairs: &[brute::Post]) -> Vec<Post> {
    pairs.iter().map(|&(row, col)| Post::new(row, col)).collect()
}

/// Every wall of a board.
pub fn walls(board: &Board) -> Vec<Wall> {
    let posts =
        |rows, cols| (0..rows).flat_map(move |row| (0..cols).map(move |col| Post::new(row, col)));
    let across = posts(board.rows() + 1, board.cols()).map(Wall::right_of);
    across.chain(posts(board.rows(), board.cols() + 1).map(Wall::below)).collect()
}

/// What a loop makes of a wall.
pub fn mark_in(fence: &Loop, wall: Wall) -> Mark {
    if fence.walls().any(|used| used == wall) { Mark::Wall } else { Mark::Cross }
}
