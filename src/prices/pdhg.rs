//! The primal-dual hybrid gradient method for a linear programme.
//!
//! A step is two passes over the matrix, and nothing is factorised, so the method can stop at any
//! time and go on after rows have changed. Step sizes are Pock and Chambolle's diagonal ones (2011).
//! Steps are reflected and drawn towards the start of the run, after Lu and Yang's restarted Halpern
//! iteration (2024).

use super::matrix::{Coefficient, Programme};
use crate::budget::{Budget, Stop};

/// How much longer the dual's steps are made, and the primal's shorter.
const DUAL_WEIGHT: f32 = 1.5;

pub struct Pdhg {
    /// A value for each column.
    pub primal: Vec<f32>,
    /// A price for each row.
    pub dual: Vec<f32>,
}

impl Pdhg {
    /// Only the prices of the first `rows` move.
    pub fn run(
        &mut self,
        programme: &Programme,
        rows: usize,
        steps: usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let moving = || programme.rows.iter().take(rows);
        let (primal_steps, dual_steps) = step_sizes(moving(), self.primal.len());
        let mut costs: Vec<f32> = programme.costs.iter().map(|&cost| f32::from(cost)).collect();
        charge(&mut costs, programme.rows.iter().zip(&self.dual).skip(rows));
        let (primal_start, dual_start) = (self.primal.clone(), self.dual.clone());
        let (mut gradient, mut reflected) = (Vec::new(), self.primal.clone());
        for step in 1..=steps {
            budget.check()?;
            // The last step is a plain one, which leaves the signs right.
            let is_last = step == steps;
            let pull = 1.0 / (step + 1) as f32;
            let next = |start: f32, old: f32, new: f32| match is_last {
                true => new,
                false => pull * start + (1.0 - pull) * (2.0 * new - old),
            };

            gradient.clone_from(&costs);
            charge(&mut gradient, moving().zip(&self.dual));
            let columns = self.primal.iter_mut().zip(&mut reflected).zip(&primal_start);
            for (((value, reflected), &start), (size, slope)) in
                columns.zip(primal_steps.iter().zip(&gradient))
            {
                let new = (*value - size * slope).max(0.0);
                *reflected = 2.0 * new - *value;
                *value = next(start, *value, new);
            }

            for (row, (entries, price)) in moving().zip(&mut self.dual).enumerate() {
                let sum: f32 = entries.iter().map(|e| e.value * reflected[e.column as usize]).sum();
                let new = *price + dual_steps[row] * (f32::from(programme.sides[row]) - sum);
                let new = if row < programme.equations { new } else { new.max(0.0) };
                *price = next(dual_start[row], *price, new);
            }
        }
        Ok(())
    }
}

/// Takes the prices of some rows off the costs of their columns.
fn charge<'r, 'p>(costs: &mut [f32], rows: impl Iterator<Item = (&'r [Coefficient], &'p f32)>) {
    for (entries, price) in rows {
        entries.iter().for_each(|entry| costs[entry.column as usize] -= entry.value * price);
    }
}

/// For each column and each row, one over the sum of its entries' sizes.
fn step_sizes<'r>(
    rows: impl Iterator<Item = &'r [Coefficient]>,
    columns: usize,
) -> (Vec<f32>, Vec<f32>) {
    let mut columns = vec![0.0; columns];
    let rows = rows.map(|entries| {
        entries.iter().for_each(|entry| columns[entry.column as usize] += entry.value.abs());
        DUAL_WEIGHT / entries.iter().map(|entry| entry.value.abs()).sum::<f32>().max(1.0)
    });
    let rows = rows.collect();
    (columns.into_iter().map(|sum: f32| 1.0 / (DUAL_WEIGHT * sum.max(1.0))).collect(), rows)
}
