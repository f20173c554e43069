//! The prices' part in a race: a bound, and a tariff for the guided sweep.

use super::tactic::{Effort, Field, Profile, Tactic, Threads, Turn};
use crate::budget::Stop;
use crate::grid::Grid;
use crate::prices::Pricer;

pub const PRICES: Profile = Profile {
    name: "prices",
    share,
    is_complete: false,
    is_heavy: true,
    threads: Threads::FirstTeam,
    new: |field| {
        let pricer =
            Pricer::new(field.grid, field.tuning.joined && guides(field.grid), field.budget)?;
        Ok(Box::new(Priced { field, pricer, rounds: 0, rest: 0 }))
    },
};

/// The rounds that bring the prices near their best. They come without a break.
const FIRST_ROUNDS: usize = 12;
/// The last so many of them also prepare the first tariff.
const TARIFF_ROUNDS: usize = 3;
/// After each later one, the tactic lets at least so many times its effort go by.
const REST: usize = 12;
const MOST_ROUNDS: usize = 200;

/// Whether a guided sweep can use the tariff.
fn guides(grid: &Grid) -> bool {
    super::guided::headings(grid).next().is_some()
}

/// On a wide board cores bound sooner as a rule, and on a large one the prices would fill memory.
fn share(grid: &Grid) -> usize {
    match grid.layout.post_count() {
        _ if guides(grid) => 60,
        _ if super::exhaust::is_ribbon(grid) => 0,
        ..=5000 => 2,
        _ => 0,
    }
}

struct Priced<'a> {
    field: Field<'a>,
    pricer: Pricer<'a>,
    rounds: usize,
    rest: Effort,
}

impl Tactic for Priced<'_> {
    fn advance(&mut self, effort: Effort) -> Result<Turn, Stop> {
        if self.rest > 0 {
            self.rest = self.rest.saturating_sub(effort);
            return Ok(Turn::Idle);
        }
        let Field { grid, standing, tariff, .. } = self.field;
        let mut taken = self.pricer.improve(standing.shortest().max(grid.least_length()))?;
        standing.cap(self.pricer.bound());
        self.rounds += 1;
        if self.rounds > FIRST_ROUNDS - TARIFF_ROUNDS && guides(grid) {
            taken += self.pricer.improve_tariff()?;
        }
        if self.rounds >= FIRST_ROUNDS && guides(grid) {
            tariff.set(self.pricer.tariff());
            self.rest = taken.saturating_mul(REST);
        }
        Ok(if self.rounds < MOST_ROUNDS { Turn::Worked(taken) } else { Turn::Done(taken) })
    }
}
