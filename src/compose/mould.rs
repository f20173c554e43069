//! Bending a loop to a length, and to a supply of the clues that a mix calls for.
//!
//! It is annealing. A flip changes the clues of one cell and its neighbours, so each is weighed there.

use rand::Rng;

use super::Random;
use super::field::Field;
use super::goals::Goals;
use super::order::Measure;
use super::region::Region;
use crate::budget::{Budget, Stop};
use crate::grid::{CellId, Topology};

/// How often each cell is tried, on average. In the last quarter no flip may make things worse.
const SWEEPS: usize = 80;
/// Thinning can favour a clue or shun it, so the loop need only come within these of its share.
const SUPPLY: (f64, f64) = (0.8, 0.12);

/// The loop as it is weighed.
#[derive(Clone, Copy)]
struct Tally {
    length: f64,
    /// The cells that are a 0 beside another, but for a constant.
    dead: f64,
}

pub fn mould<T: Topology>(
    region: &mut Region<T>,
    field: &Field<T>,
    goals: &Goals,
    random: &mut Random,
    budget: &Budget,
) -> Result<(), Stop> {
    let (layout, cells) = (region.layout, field.cells().len());
    let wanted = goals.aim(Measure::Fill).map(|fill| fill * layout.post_count() as f64);
    let mut supplies = Vec::from_iter(goals.mix().map(|(clue, share)| {
        let count = field.cells().iter().filter(|&&cell| region.clue(cell) == clue).count();
        let [least, most] = [share * SUPPLY.0, share + SUPPLY.1].map(|it| it * cells as f64);
        Supply { clue, count: count as f64, least, most }
    }));
    if wanted.is_none() && supplies.is_empty() {
        return Ok(());
    }
    let mut tally = Tally { length: region.cycle().length() as f64, dead: 0.0 };
    let (wanted, weight) = wanted.map_or((tally.length, 0.1), |wanted| (wanted, 2.0));
    let strain = |tally: Tally, supplies: &[Supply]| {
        let unmet = supplies.iter().map(Supply::unmet).sum::<f64>();
        weight * (tally.length - wanted).abs() + 2.0 * unmet + tally.dead
    };
    let mut near: Vec<CellId> = Vec::new();
    for sweep in 0..SWEEPS {
        budget.check()?;
        for _ in 0..cells {
            let cell = field.any_cell(random);
            if !region.can_flip(cell) {
                continue;
            }
            near.clear();
            near.extend(layout.cells_beside(cell).chain([cell]).filter(|&it| field.has(it)));
            near.sort_unstable();
            near.dedup();
            let before = strain(tally, &supplies);
            flip(region, cell, &near, &mut tally, &mut supplies);
            let rise = strain(tally, &supplies) - before;
            let is_warm = 4 * sweep < 3 * SWEEPS;
            if rise > 0.0 && !(is_warm && random.random::<f64>() * (1.0 + rise * rise * rise) < 0.7)
            {
                flip(region, cell, &near, &mut tally, &mut supplies);
            }
        }
    }
    Ok(())
}

/// How many cells have a clue, and how many should.
struct Supply {
    clue: u8,
    count: f64,
    least: f64,
    most: f64,
}

impl Supply {
    fn unmet(&self) -> f64 {
        (self.least - self.count).max(self.count - self.most).max(0.0)
    }
}

/// Flips a cell, and counts the cells `near` it afresh.
fn flip<T: Topology>(
    region: &mut Region<T>,
    cell: CellId,
    near: &[CellId],
    tally: &mut Tally,
    supplies: &mut [Supply],
) {
    tally.length += region.gain(cell) as f64;
    let mut count = |region: &Region<T>, sign: f64| {
        for &cell in near {
            let clue = region.clue(cell);
            tally.dead += if clue == 0 && region.is_dead(cell) { sign } else { 0.0 };
            supplies.iter_mut().filter(|it| it.clue == clue).for_each(|it| it.count += sign);
        }
    };
    count(region, -1.0);
    region.flip(cell);
    count(region, 1.0);
}
