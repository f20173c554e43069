//! The sweep from the first post to the last. A state's value is the number of ways to reach it.

use std::marker::PhantomData;
use std::sync::Arc;

use super::course::Course;
use super::layer::{Batch, Layer, Sorter};
use super::meter::{Meter, rewind};
use super::number::Count;
use super::pairings::{Atlas, Pairings};
use super::piece::Piece;
use super::state::BlockKey;
use super::table::BlockTable;
use super::values::{Extent, ValueShape};
use crate::budget::crew;
use crate::budget::{Budget, Stop};

/// What a batch should hold, for two working copies to fit a core's own cache.
const BATCH_BYTES: usize = if cfg!(test) { 1 << 9 } else { 192 << 10 };
/// What a piece should hold at least, if every batch passes one to every other.
const PIECE_BYTES: usize = if cfg!(test) { 1 } else { 256 };

pub struct CountSweep<'a, P> {
    pub course: &'a Course,
    pub atlas: &'a Atlas,
    pub budget: &'a Budget<'a>,
    pub meter: &'a Meter<'a>,
    pub pairings: PhantomData<P>,
}

impl<'a, P: Pairings> CountSweep<'a, P> {
    /// The number of loops with each score that some loop has.
    pub fn totals(&self) -> Result<Vec<(usize, Count)>, Stop> {
        Ok(totals(&self.course.stages.iter().try_fold(self.start(), |it, _| self.advance(it))?))
    }

    fn start(&self) -> Layer<'a, P> {
        let batch = Arc::new(vec![Piece::unit(BlockKey::default(), self.budget)]);
        Layer { stage: 0, batches: vec![batch], earlier_batches: 1 }
    }

    fn advance(&self, layer: Layer<'a, P>) -> Result<Layer<'a, P>, Stop> {
        let (stage, bytes, earlier_batches) = (layer.stage, layer.bytes(), layer.batches.len());
        // In the first rows, a layer is far smaller than what its batches will grow to.
        let soon = self.course.stages.iter().skip(stage + 1).take(2);
        let grown = soon.map(|stage| stage.least_bytes).fold(bytes, usize::max);
        let batches = (grown / BATCH_BYTES).min((grown / PIECE_BYTES).isqrt()).max(1);
        let sorter = self.sorter(stage + 1, batches, bytes);
        let tools = || [BlockTable::new(self.budget), BlockTable::new(self.budget)];
        crew::share(self.budget, layer.batches, tools, |[table, next], batch| {
            if batch.is_empty() {
                return Ok(());
            }
            table.load(&batch, self.room(stage, &batch))?;
            drop(batch);
            for station in self.course.stations(stage) {
                next.follow(table, station, self.atlas, self.budget)?;
                std::mem::swap(table, next);
            }
            sorter.store(table, &table.values, self.budget)
        })?;
        self.meter.pass(stage);
        Ok(Layer { stage: stage + 1, batches: sorter.finish(), earlier_batches })
    }

    /// Sorts about `bytes` of blocks for a stage; before the first and after the last, into one batch.
    pub fn sorter(&self, stage: usize, batches: usize, bytes: usize) -> Sorter<'a, P> {
        match self.course.stages.get(stage) {
            Some(stage) => Sorter::new(stage.cols.clone(), batches, bytes),
            None => Sorter::new(0..0, 1, 0),
        }
    }

    /// A shape in which no value of a batch overflows during a stage. No term exceeds the sum of
    /// them all, and a post at most doubles that sum, since a state has two moves at most.
    fn room(&self, stage: usize, batch: &Batch<P>) -> ValueShape {
        let stations = self.course.stations(stage);
        let Extent { first, end, bits } = extent(batch);
        let terms = batch.iter().map(|piece| piece.states).sum::<usize>() * (end - first);
        let bits = bits + terms.next_power_of_two().ilog2() as usize + stations.len();
        let scoring = stations.iter().filter(|station| station.scores_on.is_some()).count();
        Extent { first, end: (end + scoring).min(self.course.top_score + 1), bits }.shape()
    }

    /// Takes a batch through a stage again. It leaves a table before each post, and one after all.
    pub fn replay(
        &self,
        stage: usize,
        batch: &Batch<P>,
        tables: &mut Vec<BlockTable<'a, P>>,
    ) -> Result<(), Stop> {
        let stations = self.course.stations(stage);
        tables.resize_with(stations.len() + 1, || BlockTable::new(self.budget));
        tables[0].load(batch, self.room(stage, batch))?;
        for (index, station) in stations.iter().enumerate() {
            let (before, after) = tables.split_at_mut(index + 1);
            after[0].follow(&before[index], station, self.atlas, self.budget)?;
        }
        Ok(())
    }

    /// Every layer, from the last to the first.
    pub fn rewind(&self) -> impl Iterator<Item = Result<Layer<'a, P>, Stop>> {
        rewind(self.start(), self.course.stages.len(), |layer| self.advance(layer))
    }
}

pub fn extent<P: Pairings>(batch: &Batch<P>) -> Extent {
    batch.iter().map(|piece| piece.extent).fold(Extent::ZERO, Extent::union)
}

/// From the last layer, the number of loops with each score that some loop has.
pub fn totals<P: Pairings>(last: &Layer<P>) -> Vec<(usize, Count)> {
    let mut totals = Vec::new();
    for piece in last.pieces() {
        let ValueShape { first, limbs, .. } = piece.extent.shape();
        for (_, value) in piece.blocks().filter(|&(key, _)| key == BlockKey::finished()) {
            totals.extend((first..).zip(value.chunks(limbs).map(Count::from_limbs)));
        }
    }
    totals.retain(|(_, count)| !count.is_zero());
    totals
}
