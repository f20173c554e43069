//! A loop as the cells inside it, which can be bent a cell at a time and stay one loop.
//!
//! A winding loop is grown as a tree of corridors, and then shaken so that it loses the look of one.

use rand::Rng;

use super::Random;
use super::field::Field;
use crate::board::{Loop, Mark};
use crate::grid::{ByCell, CellId, Cycle, Topology, WallId};

/// Of 16 bends that would shorten the loop, so many are taken. The fewer, the fuller the board.
const SLACK: u32 = 5;
/// How often each cell is shaken, on average.
const SHAKES: usize = 12;

#[derive(Clone)]
pub struct Region<T> {
    pub layout: T,
    inside: ByCell<bool>,
}

impl<T: Topology> Region<T> {
    pub fn empty(layout: T) -> Region<T> {
        Region { layout, inside: ByCell::new(layout, false) }
    }

    pub fn within(layout: T, fence: &Loop) -> Region<T> {
        Region { layout, inside: Cycle::of(layout, fence).shades() }
    }

    pub fn winding(field: &Field<T>, random: &mut Random) -> Region<T> {
        let (mut region, mut buds) = (Region::empty(field.layout), Vec::new());
        region.sprout(field.any_cell(random), &mut buds);
        while !buds.is_empty() {
            // Mostly one of the newest, for long corridors.
            let choice = if random.random_ratio(7, 8) { buds.len().min(4) } else { buds.len() };
            let cell = buds.swap_remove(buds.len() - 1 - random.random_range(0..choice));
            if field.has(cell)
                && !region.has(cell)
                && region.clue(cell) == 1
                && region.can_flip(cell)
            {
                region.sprout(cell, &mut buds);
            }
        }
        for _ in 0..SHAKES * field.cells().len() {
            region.bend(field.any_cell(random), field, random);
        }
        region
    }

    /// Takes a cell in, and notes its neighbours.
    fn sprout(&mut self, cell: CellId, buds: &mut Vec<CellId>) {
        self.flip(cell);
        let before = buds.len();
        buds.extend(self.layout.cells_beside(cell));
        buds[before..].reverse();
    }

    /// Flips a cell if the loop stays whole and lively. Returns whether it did.
    pub fn bend(&mut self, cell: CellId, field: &Field<T>, random: &mut Random) -> bool {
        if !field.has(cell)
            || !self.can_flip(cell)
            || (self.gain(cell) < 0 && !random.random_ratio(SLACK, 16))
        {
            return false;
        }
        let walls = self.clue(cell);
        self.flip(cell);
        let mut beside = self.layout.cells_beside(cell);
        let spoils = walls > 1 && beside.any(|it| field.minds(it) && self.is_dead(it));
        if spoils {
            self.flip(cell);
        }
        !spoils
    }

    pub fn has(&self, cell: CellId) -> bool {
        self.inside[cell]
    }

    pub fn flip(&mut self, cell: CellId) {
        self.inside[cell] ^= true;
    }

    /// The loop's walls round a cell.
    pub fn clue(&self, cell: CellId) -> u8 {
        let differs = |other: CellId| u8::from(self.inside[other] != self.inside[cell]);
        self.layout.cells_beside(cell).map(differs).sum()
    }

    /// The sides of a cell that are not on the loop.
    pub fn spare_sides(&self, cell: CellId) -> usize {
        self.layout.cell_walls(cell).count() - usize::from(self.clue(cell))
    }

    /// How much longer the loop would be with a cell flipped.
    pub fn gain(&self, cell: CellId) -> isize {
        self.spare_sides(cell) as isize - isize::from(self.clue(cell))
    }

    /// Whether the cell is a 0 beside another.
    pub fn is_dead(&self, cell: CellId) -> bool {
        let is_zero = |cell| self.layout.has_cell(cell) && self.clue(cell) == 0;
        is_zero(cell) && self.layout.cells_beside(cell).any(is_zero)
    }

    /// Whether the loop reaches all four sides of the board, if that has four.
    pub fn spans_the_board(&self) -> bool {
        let Some(layout) = self.layout.squares() else { return true };
        let (rows, cols) = (layout.rows, layout.cols);
        let is_inside = |row, col| self.inside[layout.cell_at(row, col)];
        [0, rows - 1].iter().all(|&row| (0..cols).any(|col| is_inside(row, col)))
            && [0, cols - 1].iter().all(|&col| (0..rows).any(|row| is_inside(row, col)))
    }

    /// What the loop makes of each wall.
    pub fn marks(&self) -> Vec<(WallId, Mark)> {
        let mark = |wall| if self.parts(wall) { Mark::Wall } else { Mark::Cross };
        self.layout.wall_ids().map(|wall| (wall, mark(wall))).collect()
    }

    pub fn cycle(&self) -> Cycle<T> {
        Cycle::round(self.layout, &self.inside)
    }

    fn parts(&self, wall: WallId) -> bool {
        let [near, far] = self.layout.sides(wall);
        self.inside[near] != self.inside[far]
    }

    /// The inside stays in one piece with no hole, and the loop clear of itself, if the loop runs
    /// along the cell in one stretch and touches it nowhere else.
    pub fn can_flip(&self, cell: CellId) -> bool {
        if !self.layout.has_cell(cell) || self.clue(cell) == 0 {
            return false;
        }
        let Some(layout) = self.layout.squares() else {
            let is_visited = |&post: &_| self.layout.post_walls(post).any(|wall| self.parts(wall));
            let visits = self.layout.corners(cell).filter(is_visited).count();
            return visits == usize::from(self.clue(cell)) + 1;
        };
        // Then the eight cells round a square change colour just twice.
        let [up, level, down] = layout.cells_around(cell);
        let ring = [up[0], up[1], up[2], level[2], down[2], down[1], down[0], level[0]];
        let ring = ring.iter().fold(0_u8, |bits, &other| bits << 1 | u8::from(self.inside[other]));
        (ring ^ ring.rotate_left(1)).count_ones() == 2
    }
}
