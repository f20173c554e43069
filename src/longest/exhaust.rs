//! The exact sweep of the whole block: the tactic that makes a narrow board take linear time,
//! whatever its clues.

use super::tactic::{Effort, Field, Profile, Tactic, Threads, Turn};
use crate::budget::Stop;
use crate::grid::Grid;
use crate::sweep::{NANOS_PER_STATE, Swept, WholeSweep};

pub const SWEEP: Profile = Profile {
    name: "sweep",
    share,
    is_complete: true,
    is_heavy: false,
    threads: Threads::FirstTeam,
    new: |field| Ok(Box::new(Exhaust { field, sweep: WholeSweep::new(field.grid, field.budget) })),
};

/// Whether the board is so long and narrow that this is its main tactic.
pub fn is_ribbon(grid: &Grid) -> bool {
    let (rows, cols) = (grid.layout.rows, grid.layout.cols);
    rows.min(cols) <= 12 && rows.max(cols) > 4 * rows.min(cols)
}

/// The states triple with each column of width, so on a wide board it has none.
fn share(grid: &Grid) -> usize {
    match grid.layout.rows.min(grid.layout.cols) {
        _ if is_ribbon(grid) => 20,
        ..=15 => 2,
        _ => 0,
    }
}

struct Exhaust<'a> {
    field: Field<'a>,
    sweep: WholeSweep<'a>,
}

impl Tactic for Exhaust<'_> {
    fn advance(&mut self, effort: Effort) -> Result<Turn, Stop> {
        let (standing, start) = (self.field.standing, self.sweep.work());
        let swept = self.sweep.advance(standing.shortest(), effort / NANOS_PER_STATE)?;
        let taken = (self.sweep.work() - start) * NANOS_PER_STATE;
        let Swept::Wholly(best) = swept else { return Ok(Turn::Worked(taken)) };
        best.inspect(|best| standing.offer(best));
        standing.cap(0);
        Ok(Turn::Done(taken))
    }
}
