//! The loops through each wall.
//!
//! A second sweep runs from the last post to the first, and gives each state the number of ways to
//! finish from it. The loops through a state are its ways in times its ways on, and those through a
//! wall are the sum of that over the states that have the wall as a plug.

use std::mem;
use std::sync::{Arc, Mutex};

use super::forward::{CountSweep, extent, totals};
use super::layer::Batch;
use super::number::Count;
use super::pairings::Pairings;
use super::piece::Piece;
use super::state::BlockKey;
use super::table::{BlockTable, Values};
use super::values::{Extent, Products};
use crate::budget::Stop;
use crate::budget::crew::{self, lock};
use crate::grid::ByWall;

impl<'a, P: Pairings> CountSweep<'a, P> {
    /// The number of loops, with the number through each wall left in `walls`.
    pub fn by_wall(&self, walls: &mut ByWall<Count>) -> Result<Count, Stop> {
        let mut layers = self.rewind();
        let last = layers.next().expect("there is a last layer")?;
        let total = totals(&last).pop().unwrap_or_default().1;
        *walls = ByWall::new(self.course.grid.layout, Count::default());
        if total.is_zero() {
            return Ok(total);
        }
        let mut memory = self.budget.memory();
        memory.resize(walls.len() * (32 + total.0.bits() as usize / 8))?;
        let walls = Mutex::new(walls);

        // The ways on from the end of a stage are sorted as the ways in are at its start.
        let mut ways_on: Vec<Batch<P>> = vec![Batch::default(); last.earlier_batches];
        let (end, cols) = (BlockKey::finished(), &self.course.stages[last.stage - 1].cols);
        ways_on[end.batch(cols, last.earlier_batches)] =
            Arc::new(vec![Piece::unit(end, self.budget)]);
        for layer in layers {
            let layer = layer?;
            let stage = layer.stage;
            let sorter = self.sorter(stage.wrapping_sub(1), layer.earlier_batches, layer.bytes());
            let jobs = layer.batches.into_iter().zip(ways_on).filter(|(_, on)| !on.is_empty());
            let tools = || (Vec::new(), [Values::new(self.budget), Values::new(self.budget)]);
            crew::share(self.budget, jobs.collect(), tools, |(tables, values), (ways_in, on)| {
                self.replay(stage, &ways_in, tables)?;
                self.go_back(stage, tables, &on, values, &walls)?;
                sorter.store(&tables[0], &values[0], self.budget)
            })?;
            ways_on = sorter.finish();
            self.meter.revisit(stage);
        }
        Ok(total)
    }

    /// Takes a batch's ways on from the end of a stage to its start, and leaves them in `later`.
    fn go_back(
        &self,
        stage: usize,
        tables: &[BlockTable<P>],
        ways_on: &Batch<P>,
        [later, earlier]: &mut [Values<'a>; 2],
        walls: &Mutex<&mut ByWall<Count>>,
    ) -> Result<(), Stop> {
        let stations = self.course.stations(stage);
        // Going back, a value is the sum of two at most.
        let shape = Extent { bits: extent(ways_on).bits + stations.len(), ..Extent::ONE }.shape();
        let last = &tables[stations.len()];
        later.zero(shape, last.states())?;
        for piece in ways_on.iter() {
            for (key, values) in piece.blocks() {
                let states = last.block(last.find(key));
                piece.extent.shape().copy_as(shape, values, later.of_mut(states));
            }
        }
        for (index, post) in self.course.posts(stage).enumerate().rev() {
            self.budget.check()?;
            let (before, after) = (&tables[index], &tables[index + 1]);
            earlier.zero(shape, before.states())?;
            after.pull_back(before, later, earlier, self.atlas);
            mem::swap(later, earlier);
            let loops = arriving(before, later, stations[index].col);
            let mut walls = lock(walls);
            for (wall, loops) in self.course.arrivals(post).into_iter().zip(loops) {
                walls[wall].0 += loops.0;
            }
        }
        Ok(())
    }
}

/// The loops through a table that have the wall on the left of the next post, and the one above it.
fn arriving<P: Pairings>(table: &BlockTable<P>, ways_on: &Values, col: u32) -> [Count; 2] {
    let mut sums: [Products; 3] = Default::default();
    for (block, key) in (0..).zip(&table.keys) {
        let [left, up] = key.arrivals(col).map(usize::from);
        if let Some(kind) = (left + 2 * up).checked_sub(1) {
            let [ways_in, ways_on] =
                [&table.values, ways_on].map(|it| (it.of(table.block(block)), it.shape.limbs));
            sums[kind].add(ways_in, ways_on);
        }
    }
    let [left, up, both] = sums.map(|sum| sum.total());
    [left + &both, up + &both]
}
