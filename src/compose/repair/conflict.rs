//! The clues that leave a board with no loop.
//!
//! The suspects are those on which the ladder comes to a contradiction; or, if it comes to none, those
//! that a failed search blames. Then searches leave out every one that is not needed.
//!
//! On a large board a wrong clue has many conflicts, and most are far wider than they need be. So if
//! the suspects are many, the fault is located first, and they are sought again in a ball round it.

use std::collections::VecDeque;

use super::gauge::Gauge;
use super::pool::{Fence, Finder, Patience, Pool};
use super::switches::Switches;
use super::terms::{Clues, clues_of, middle};
use crate::board::{Cell, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::{CellId, Cycle, Grid, Tiled, Topology};
use crate::search::Outcome;

/// So many suspects are worth a search for fewer.
const MANY_SUSPECTS: usize = 200;

/// The answer to [`Query::conflicts`](crate::Query::conflicts).
///
/// ```
/// let found = zombie_fences::Board::parse("1---1\n-0-0-\n-----")?.query().conflicts();
/// assert_eq!((found.sets.len(), found.stop), (2, None));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflicts {
    /// No loop meets the clues in a set, but one does if any of them is left out. No two share a
    /// clue, and without them all the board has a loop.
    pub sets: Vec<Vec<Cell>>,
    /// The limit that came first, if one did. Then there may be more sets.
    pub stop: Option<Stop>,
}

pub fn conflicts(board: impl Tiled<Layout: Terrain>, limits: &Limits) -> Conflicts {
    let (budget, grid) = (Budget::new(limits), Grid::new(board, &Marks::new()));
    let (layout, mut sets) = (grid.layout, Vec::new());
    let outcome = Gauge::new(layout, &budget).and_then(|mut gauge| {
        let finder = &mut Finder::new(Grid::blank(layout), &budget);
        Inquest { finder, gauge: &mut gauge }.separate(clues_of(&grid), |conflict| {
            sets.push(conflict.iter().map(|&cell| layout.cell(cell)).collect());
        })
    });
    sets.sort_unstable();
    Conflicts { sets, stop: outcome.err() }
}

pub enum Finding<T: Topology> {
    Loop(Fence<T>),
    /// In order. Every clue in it is needed.
    Conflict(Vec<CellId>),
}

pub struct Inquest<'a, 'b, T: Terrain> {
    pub finder: &'b mut Finder<'a, T>,
    pub gauge: &'b mut Gauge<'a, T>,
}

impl<'a, T: Terrain> Inquest<'a, '_, T> {
    /// Shows `take` conflicts that share no clue, and returns a loop of the clues that are left.
    pub fn separate(
        &mut self,
        mut clues: Clues,
        mut take: impl FnMut(Vec<CellId>),
    ) -> Result<Fence<T>, Stop> {
        loop {
            match self.hold(&clues)? {
                Finding::Loop(fence) => return Ok(fence),
                Finding::Conflict(conflict) => {
                    conflict.iter().for_each(|&cell| clues[cell] = None);
                    take(conflict);
                }
            }
        }
    }

    pub fn hold(&mut self, clues: &Clues) -> Result<Finding<T>, Stop> {
        let layout = self.finder.layout();
        let mut suspects = Vec::from_iter(layout.cells().filter(|&cell| clues[cell].is_some()));
        self.gauge.load(clues);
        if let Some(grade) = self.gauge.refuting_grade()? {
            self.gauge.load(&Clues::new(layout, None));
            let mut blamed = Vec::new();
            self.blame(clues, &mut suspects, grade, &mut blamed)?;
            suspects = blamed;
        } else if let Some(fence) = self.first_loop(clues, Patience::Endless)?.loops.pop() {
            return Ok(Finding::Loop(fence));
        } else {
            suspects = self.core(clues, suspects)?;
        }
        if suspects.len() > MANY_SUSPECTS
            && let Some(ball) = self.ball(clues, 2 * suspects.len())?
        {
            suspects = std::cmp::min_by_key(suspects, self.core(clues, ball)?, Vec::len);
        }
        self.shrink(clues, suspects).map(Finding::Conflict)
    }

    /// Those of the suspects that a failed search blames; or all, if it takes long.
    fn core(&mut self, clues: &Clues, suspects: Vec<CellId>) -> Result<Vec<CellId>, Stop> {
        let blank = Grid::blank(self.finder.layout());
        let mut switches = Switches::new(&blank, clues, &suspects, self.finder.budget)?;
        Ok(match switches.solve(&[], |_| true, Patience::Brief)? {
            Outcome::Core(core) => switches.cells_of(&core),
            _ => suspects,
        })
    }

    /// The fewest clues round a fault that are soon seen to have no loop, if `most` will do.
    fn ball(&mut self, clues: &Clues, most: usize) -> Result<Option<Vec<CellId>>, Stop> {
        const SMALLEST: usize = 64;
        let layout = self.finder.layout();
        let mut cells = Vec::from_iter(layout.cells().filter(|&cell| clues[cell].is_some()));
        let [x, y] = self.locate(clues, cells.clone())?;
        cells.sort_by_cached_key(|&cell| {
            let [across, down] = middle(layout, cell);
            // Floats that are not negative are in the order of their bits.
            ((across - x) * (across - x) + (down - y) * (down - y)).to_bits()
        });
        let sizes = std::iter::successors(Some(SMALLEST), |size| Some(size + size / 4));
        for size in sizes.take_while(|&size| size < most.min(cells.len())) {
            if self.soon_refutes(clues, &cells[..size])? {
                return Ok(Some(cells[..size].to_vec()));
            }
        }
        Ok(None)
    }

    /// A point near one fault. Along each axis, as many clues as can be are cut from one end and then
    /// from the other. Each cut is given back a margin, so that the next can come as near.
    fn locate(&mut self, clues: &Clues, mut cells: Vec<CellId>) -> Result<[f64; 2], Stop> {
        /// The margin, in lines of clues.
        const LINES: usize = 10;
        let (layout, lines) = (self.finder.layout(), cells.len().isqrt());
        let mut point = [0.0; 2];
        for (axis, mean) in point.iter_mut().enumerate() {
            let place = |&cell: &CellId| middle(layout, cell)[axis];
            cells.sort_by(|a, b| place(a).total_cmp(&place(b)));
            let line = cells.len().div_ceil(lines);
            for _ in 0..2 {
                let (mut cut, mut too_far) = (0, cells.len());
                while too_far - cut > line {
                    let trial = cut.midpoint(too_far);
                    let is_refuted = self.soon_refutes(clues, &cells[trial..])?;
                    *if is_refuted { &mut cut } else { &mut too_far } = trial;
                }
                *mean += place(&cells[cut]) / 2.0;
                cells.drain(..cut.saturating_sub(LINES * line));
                cells.reverse();
            }
        }
        Ok(point)
    }

    fn soon_refutes(&mut self, all: &Clues, cells: &[CellId]) -> Result<bool, Stop> {
        self.has_no_loop(&only(self.finder.layout(), all, cells), Patience::Glance)
    }

    fn first_loop(&mut self, clues: &Clues, patience: Patience) -> Result<Pool<'a, T>, Stop> {
        self.finder.loops(clues, &Cycle::from_fn(self.finder.layout(), |_| false), 1, patience)
    }

    /// Whether that is proved.
    fn has_no_loop(&mut self, clues: &Clues, patience: Patience) -> Result<bool, Stop> {
        Ok(self.first_loop(clues, patience)?.is_complete)
    }

    /// Adds those of the suspects that the grade needs for a contradiction, beside the clues that the
    /// gauge has. It is Junker's QuickXplain (2004).
    fn blame(
        &mut self,
        clues: &Clues,
        suspects: &mut [CellId],
        grade: Grade,
        blamed: &mut Vec<CellId>,
    ) -> Result<(), Stop> {
        if self.gauge.refutes(grade)? {
            return Ok(());
        } else if suspects.len() <= 1 {
            blamed.extend(&*suspects);
            return Ok(());
        }
        sort_lengthwise(self.finder.layout(), suspects);
        let (first, second) = suspects.split_at_mut(suspects.len() / 2);
        let (before, known) = (self.gauge.checkpoint(), blamed.len());
        self.gauge.give(clues, first.iter().copied());
        self.blame(clues, second, grade, blamed)?;
        self.gauge.rewind(&before);
        self.gauge.give(clues, blamed[known..].iter().copied());
        self.blame(clues, first, grade, blamed)
    }

    /// The clues that are needed lie together, so whole blocks are left out, the largest first. One
    /// that is not soon seen to be needless is halved: loops of half a board are hard to find.
    fn shrink(&mut self, all: &Clues, suspects: Vec<CellId>) -> Result<Vec<CellId>, Stop> {
        /// A block of no more clues is tried clue by clue.
        const SMALL: usize = 12;
        let layout = self.finder.layout();
        let mut clues = only(layout, all, &suspects);
        // The ladder's word is not enough for a verdict.
        assert!(self.has_no_loop(&clues, Patience::Endless)?, "the suspects have no loop");
        let mut missed = VecDeque::from([suspects]);
        while let Some(mut block) = missed.pop_front() {
            sort_lengthwise(layout, &mut block);
            for part in block.chunks(if block.len() <= SMALL { 1 } else { block.len().div_ceil(2) })
            {
                part.iter().for_each(|&cell| clues[cell] = None);
                let patience = if part.len() == 1 { Patience::Endless } else { Patience::Glance };
                if !self.has_no_loop(&clues, patience)? {
                    part.iter().for_each(|&cell| clues[cell] = all[cell]);
                    missed.extend((part.len() > 1).then(|| part.to_vec()));
                }
            }
        }
        Ok(layout.cells().filter(|&cell| clues[cell].is_some()).collect())
    }
}

/// The clues of just these cells.
fn only(layout: impl Topology, all: &Clues, cells: &[CellId]) -> Clues {
    let mut clues = Clues::new(layout, None);
    cells.iter().for_each(|&cell| clues[cell] = all[cell]);
    clues
}

/// Puts cells in order along the longer side of the box round them.
fn sort_lengthwise(layout: impl Topology, cells: &mut [CellId]) {
    let mut placed = Vec::from_iter(cells.iter().map(|&cell| (middle(layout, cell), cell)));
    let [width, height] = [0, 1].map(|axis| {
        let all = placed.iter().map(|(at, _)| at[axis]);
        all.clone().fold(f64::MIN, f64::max) - all.fold(f64::MAX, f64::min)
    });
    let axis = usize::from(height >= width);
    placed.sort_by(|(a, _), (b, _)| a[axis].total_cmp(&b[axis]));
    cells.iter_mut().zip(placed).for_each(|(cell, (_, sorted))| *cell = sorted);
}
