//! A loop as the cells inside it, which can be bent a cell at a time and stay one loop.
//!
//! A winding loop is grown as a tree of corridors, and then shaken so that it loses the look of one.

use rand::Rng;

use super::Random;
use crate::board::{Board, Clue, Loop, Mark};
use crate::grid::{ByCell, CellId, Cycle, Layout, WallId};

/// Of 16 bends that would shorten the loop, so many are taken. The fewer, the fuller the board.
const SLACK: u32 = 5;
/// How often each cell is shaken, on average.
const SHAKES: usize = 12;

#[derive(Clone)]
pub struct Region {
    pub layout: Layout,
    inside: ByCell<bool>,
}

impl Region {
    fn empty(layout: Layout) -> Region {
        Region { layout, inside: ByCell::new(layout, false) }
    }

    pub fn within(layout: Layout, fence: &Loop) -> Region {
        let mut inside = ByCell::new(layout, false);
        fence.inside().for_each(|cell| inside[layout.cell_at(cell.row, cell.col)] = true);
        Region { layout, inside }
    }

    pub fn winding(layout: Layout, random: &mut Random) -> Region {
        let mut region = Region::empty(layout);
        let first = region.any_cell(random);
        region.inside[first] = true;
        let mut buds = Vec::from(region.neighbours(first));
        while !buds.is_empty() {
            // Mostly one of the newest, for long corridors.
            let choice = if random.random_ratio(7, 8) { buds.len().min(4) } else { buds.len() };
            let cell = buds.swap_remove(buds.len() - 1 - random.random_range(0..choice));
            if !region.inside[cell] && region.can_flip(cell) && region.walls(cell) == 1 {
                region.flip(cell);
                buds.extend(region.neighbours(cell));
            }
        }
        for _ in 0..SHAKES * layout.rows * layout.cols {
            region.bend(region.any_cell(random), random);
        }
        region
    }

    pub fn any_cell(&self, random: &mut Random) -> CellId {
        let Layout { rows, cols, .. } = self.layout;
        self.layout.cell_at(random.random_range(0..rows), random.random_range(0..cols))
    }

    /// Flips a cell if the loop stays whole and lively. Returns whether it did.
    pub fn bend(&mut self, cell: CellId, random: &mut Random) -> bool {
        if !self.can_flip(cell) {
            return false;
        }
        let walls = self.walls(cell);
        if walls == 3 && !random.random_ratio(SLACK, 16) {
            return false;
        }
        self.flip(cell);
        let spoils = walls > 1 && self.neighbours(cell).into_iter().any(|it| self.is_dead(it));
        if spoils {
            self.flip(cell);
        }
        !spoils
    }

    pub fn flip(&mut self, cell: CellId) {
        self.inside[cell] ^= true;
    }

    pub fn clue(&self, cell: CellId) -> Clue {
        Clue::new(self.walls(cell)).expect("a cell has four sides")
    }

    /// Whether the cell is a 0 beside another.
    pub fn is_dead(&self, cell: CellId) -> bool {
        let is_zero = |cell| self.walls(cell) == 0 && self.layout.has_cell(cell);
        is_zero(cell) && self.neighbours(cell).into_iter().any(is_zero)
    }

    /// Whether the loop reaches all four sides of the board.
    pub fn spans_the_board(&self) -> bool {
        let Layout { rows, cols, .. } = self.layout;
        let is_inside = |row, col| self.inside[self.layout.cell_at(row, col)];
        [0, rows - 1].iter().all(|&row| (0..cols).any(|col| is_inside(row, col)))
            && [0, cols - 1].iter().all(|&col| (0..rows).any(|row| is_inside(row, col)))
    }

    /// What the loop makes of each wall.
    pub fn marks(&self) -> Vec<(WallId, Mark)> {
        let mark = |wall| if self.parts(wall) { Mark::Wall } else { Mark::Cross };
        self.layout.walls().map(|(wall, _)| (wall, mark(wall))).collect()
    }

    pub fn cycle(&self) -> Cycle {
        Cycle::from_fn(self.layout, |wall| self.parts(wall))
    }

    fn parts(&self, wall: WallId) -> bool {
        let [near, far] = self.layout.sides(wall);
        self.inside[near] != self.inside[far]
    }

    fn walls(&self, cell: CellId) -> u8 {
        let differs = |other: CellId| u8::from(self.inside[other] != self.inside[cell]);
        self.neighbours(cell).map(differs).iter().sum()
    }

    fn neighbours(&self, cell: CellId) -> [CellId; 4] {
        let [up, left, down, right] = self.layout.cells_beside(cell);
        [right, down, left, up]
    }

    /// The inside stays in one piece with no hole, and the loop clear of itself, if the loop runs
    /// along the cell and its eight neighbours change colour just twice on the way round.
    fn can_flip(&self, cell: CellId) -> bool {
        if !self.layout.has_cell(cell) {
            return false;
        }
        let [up, level, down] = self.layout.cells_around(cell);
        let ring = [up[0], up[1], up[2], level[2], down[2], down[1], down[0], level[0]];
        let ring = ring.iter().fold(0_u8, |bits, &other| bits << 1 | u8::from(self.inside[other]));
        (ring ^ ring.rotate_left(1)).count_ones() == 2 && self.walls(cell) > 0
    }
}

/// Every clue of a drawing of so many blots, whose borders are loops. Each blot starts as one cell,
/// and grows by cells that join it without closing a gap.
pub fn blots(rows: usize, cols: usize, blots: usize, random: &mut Random) -> Board {
    let layout = Layout::new(rows, cols);
    let mut region = Region::empty(layout);
    let tries = random.random_range(1..=4 * (rows + cols).min(50)) * rows * cols;
    for attempt in 0..blots + tries {
        let cell = region.any_cell(random);
        // An arm grows more readily than a bay fills, so that the loop winds.
        let joins = match region.walls(cell) {
            1 => true,
            2 => random.random_ratio(1, 20),
            _ => false,
        };
        region.inside[cell] |= attempt < blots || (joins && region.can_flip(cell));
    }
    let clues = layout.cells().map(|cell| Some(region.clue(cell)));
    Board::new(rows, cols, clues.collect()).expect("the size is allowed")
}
