//! The board as a guided sweep sees it: turned to a heading, with a tariff in 16 bits.

use crate::board::{Clue, Mark};
use crate::grid::{ByCell, ByWall, Cycle, Grid, Layout, Plus, Quad, Tariff};
use crate::sweep::heading::Heading;

pub type Toll = u16;
/// Above every ceiling. Sums stop here.
pub const NEVER: Toll = Toll::MAX;
/// For each [`Shading`].
pub type Tolls = [Toll; 32];

/// The cells that matter in passing a post: its quad, and the neighbour on the left of cell 2. If
/// that cell has a clue, these give three of its walls, and so the fourth.
///
/// ```text
///        8 │ 4
///       ───●───
///   16   2 │ 1
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Shading(pub u8);

impl Shading {
    pub fn index(self) -> usize {
        usize::from(self.0) % 32
    }

    pub fn quad(self) -> Quad {
        Quad(self.0 & 15)
    }

    /// Whether the cell below cell 2 must be inside, and the plus that this makes; `None` if the
    /// clue cannot be met.
    fn completed(self, clue: Clue) -> Option<(bool, Plus)> {
        let [above, _, own, right] = self.quad().cells();
        let with = |below| (below, Plus::of([own, above, below, self.0 & 16 != 0, right]));
        [false, true].map(with).into_iter().find(|(_, plus)| plus.walls() == clue.walls())
    }
}

/// What passing one post costs, and what it does to the *debts*: the shades that clues require of
/// the cells below them.
#[derive(Clone, Copy)]
pub struct Gate {
    /// The post's toll, with that of the clue on its lower left.
    pub tolls: Tolls,
    /// If that clue's debt is kept, a bit for each shading that requires the inside.
    pub owes: Option<u32>,
    /// Whether the clue on its upper right has a debt to settle.
    pub settles: bool,
}

pub struct Chart {
    /// The turned clues. The marks are in the tolls.
    pub grid: Grid,
    /// For each post, row by row.
    pub gates: Vec<Gate>,
    pub has_forgotten_debts: bool,
    heading: Heading,
    board: Layout,
    purse: i64,
    /// A toll is the tariff's less so many bits. Rounding down only weakens the bound.
    shift: u32,
}

impl Chart {
    /// Tolls are as fine as loops of `shortest` walls allow.
    pub fn new(grid: &Grid, tariff: &Tariff, heading: Heading, shortest: usize) -> Chart {
        let (board, (rows, cols)) = (grid.layout, heading.size(grid.layout));
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let clues: Vec<_> =
            cells.map(|(row, col)| grid.clues[heading.cell(board, row, col)]).collect();
        let layout = Layout::new(rows, cols);
        let known = ByWall::with_margin(layout, None, Some(Mark::Cross));
        let fits = |shift: &u32| tariff.spare(shortest) >> shift < i64::from(NEVER);
        let mut chart = Chart {
            grid: Grid { layout, clues: ByCell::from_rows(layout, &clues), known },
            gates: Vec::with_capacity(layout.post_count()),
            has_forgotten_debts: false,
            heading,
            board,
            purse: tariff.purse,
            shift: (0..).find(fits).expect("any number can be shifted to nothing"),
        };
        for row in 0..=rows {
            (0..=cols).for_each(|col| chart.gates.push(chart.gate(tariff, row, col)));
        }
        chart
    }

    fn gate(&self, tariff: &Tariff, row: usize, col: usize) -> Gate {
        let layout = self.grid.layout;
        let [[_, upper_right, _], [lower_left, ..], _] =
            layout.cells_around(layout.cell_at(row, col));
        let left = self.grid.clues[lower_left];
        let Chart { heading, board, .. } = *self;
        let mut owes = 0;
        let tolls = std::array::from_fn(|index| {
            let shading = Shading(index as u8);
            let post = heading.post(board, row, col);
            let for_post = tariff.posts[post][heading.quad(shading.quad()).index()];
            let for_clue = left.map_or(0, |clue| {
                let Some((below, plus)) = shading.completed(clue) else { return Tariff::BARRED };
                owes |= u32::from(below) << index;
                tariff.clues[heading.cell(board, row, col - 1)][heading.plus(plus).index()]
            });
            if for_post.max(for_clue) == Tariff::BARRED {
                return NEVER;
            }
            ((u64::from(for_post) + u64::from(for_clue)) >> self.shift).try_into().unwrap_or(NEVER)
        });
        Gate { tolls, owes: left.map(|_| owes), settles: self.grid.clues[upper_right].is_some() }
    }

    /// Forgets the debts of a row until its frontiers are about `factor` times fewer. False if that
    /// forgets none. Such a clue is still priced, and the sweep itself still obeys it; the table is
    /// smaller and a little weaker.
    pub fn forget_debts(&mut self, row: usize, factor: f64) -> bool {
        let Layout { cols, .. } = self.grid.layout;
        let first = row * (cols + 1);
        let clue = |col| self.grid.clues[self.grid.layout.cell_at(row, col)];
        let is_kept = |col: usize| self.gates[first + col + 1].owes.is_some();
        let mut cells: Vec<_> = (0..cols).map(|col| (clue(col), is_kept(col))).collect();
        let (wanted, mut has_forgotten) = (frontiers(&cells) / factor, false);
        while frontiers(&cells) > wanted
            && let Some(col) = dearest_debt(&cells)
        {
            cells[col].1 = false;
            self.gates[first + col + 1].owes = None;
            self.gates[first + cols + 1 + col].settles = false;
            has_forgotten = true;
        }
        self.has_forgotten_debts |= has_forgotten;
        has_forgotten
    }

    /// The most that a loop of this length can pay.
    pub fn ceiling(&self, length: usize) -> Toll {
        let spare = (self.purse - Tariff::WALL * length as i64).max(0) >> self.shift;
        spare.try_into().expect("the shortest loop wanted only rises")
    }

    /// What is left of the tariff's purse for a loop that pays this much.
    pub fn left_after(&self, toll: Toll) -> i64 {
        self.purse - (i64::from(toll) << self.shift)
    }

    /// The loop on the board, given for each post whether the cell on its lower right is inside.
    pub fn cycle(&self, shades: &[bool]) -> Cycle {
        let (board, width) = (self.board, self.grid.layout.cols + 1);
        let mut inside = ByCell::new(board, false);
        for index in (0..shades.len()).filter(|&index| shades[index]) {
            inside[self.heading.cell(board, index / width, index % width)] = true;
        }
        Cycle::round(board, &inside)
    }
}

/// The column whose debt adds most to a row's frontiers. Each cell has its clue, and whether its
/// debt is kept.
fn dearest_debt(cells: &[(Option<Clue>, bool)]) -> Option<usize> {
    let without = |&col: &usize| {
        let mut fewer = cells.to_vec();
        fewer[col].1 = false;
        frontiers(&fewer) as u64
    };
    (0..cells.len()).filter(|&col| cells[col].1).min_by_key(without)
}

/// The ways to give a row its upright walls and its debts, whatever the rows above allow.
fn frontiers(cells: &[(Option<Clue>, bool)]) -> f64 {
    // By whether the last upright wall is drawn.
    let mut counts = [1.0, 1.0];
    for &(clue, is_kept) in cells {
        let ways = |sides: u8| match clue.map(|clue| clue.walls().checked_sub(sides)) {
            Some(Some(1)) if is_kept => 2.0,
            None | Some(Some(0..=2)) => 1.0,
            Some(_) => 0.0,
        };
        counts = [0, 1].map(|right| counts[0] * ways(right) + counts[1] * ways(1 + right));
    }
    counts[0] + counts[1]
}
