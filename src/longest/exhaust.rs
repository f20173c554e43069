//! The exact sweep of the whole block: the tactic that makes a narrow board take linear time,
//! whatever its clues.

use super::race::{Effort, Field, Tactic};
use crate::Stop;
use crate::board::grid::Grid;
use crate::sweep::{NANOS_PER_STATE, Swept, WholeSweep};

/// Gives the sweep its share of the race on a block. Tests leave it out, so that it can referee.
pub type SweepShare = fn(&Grid) -> Option<usize>;

pub struct Exhaust<'a> {
    field: Field<'a>,
    /// Made at the first turn, which most races never come to.
    sweep: Option<WholeSweep<'a>>,
}

impl<'a> Exhaust<'a> {
    /// Its share of a race. The states triple with each column of width, so on a wide board none.
    pub fn share(grid: &Grid) -> Option<usize> {
        let (rows, cols) = (grid.layout.rows, grid.layout.cols);
        let is_long = rows.max(cols) > 4 * rows.min(cols);
        match rows.min(cols) {
            ..=12 if is_long => Some(20),
            ..=15 => Some(2),
            _ => None,
        }
    }

    pub fn new(field: Field<'a>) -> Exhaust<'a> {
        Exhaust { field, sweep: None }
    }
}

impl Tactic for Exhaust<'_> {
    fn advance(&mut self, effort: Effort) -> Result<Effort, Stop> {
        let Field { grid, standing, budget, .. } = self.field;
        let sweep = self.sweep.get_or_insert_with(|| WholeSweep::new(grid, budget));
        let start = sweep.work();
        if let Swept::Wholly(best) = sweep.advance(standing.shortest(), effort / NANOS_PER_STATE)? {
            best.inspect(|best| standing.offer(best));
            standing.cap(0);
        }
        Ok((sweep.work() - start) * NANOS_PER_STATE)
    }
}
