//! All the blocks between two stages, sorted into batches.
//!
//! A stage passes a few posts, and so changes only a few columns of a key. Blocks that differ in
//! any other column cannot meet in it. So a layer falls into *batches* that go through a stage each
//! by itself: in the cache, on any thread, and freed as soon as read. The next layer grows into the
//! room that they leave, which is to say that the count works in place.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::crew::lock;
use super::state::{Key, Pairings};
use super::table::{Table, Values};
use super::values::Extent;
use crate::Stop;
use crate::board::{Budget, Lease};

/// The blocks that one batch has passed on to one batch of the next layer.
pub struct Piece<'a, P: Pairings> {
    pub keys: Box<[Key<P>]>,
    pub words: Box<[u64]>,
    pub extent: Extent,
    pub states: usize,
    _memory: Lease<'a>,
}

impl<'a, P: Pairings> Piece<'a, P> {
    /// One state, with the value 1.
    pub fn unit(key: Key<P>, budget: &Budget<'a>) -> Piece<'a, P> {
        let (keys, words) = ([key].into(), [1].into());
        Piece { keys, words, extent: Extent::ONE, states: 1, _memory: budget.memory() }
    }

    /// With its place in a list that may be half empty, and what an allocator keeps for itself.
    fn bytes_for(keys: usize, words: usize) -> usize {
        keys * size_of::<Key<P>>() + words * size_of::<u64>() + 2 * size_of::<Self>() + 32
    }

    pub fn blocks(&self) -> impl Iterator<Item = (Key<P>, &[u64])> {
        let (width, mut rest) = (self.extent.shape().width(), &self.words[..]);
        self.keys.iter().map(move |&key| {
            let values;
            (values, rest) = rest.split_at(key.pairings.states() * width);
            (key, values)
        })
    }
}

pub type Batch<'a, P> = Arc<Vec<Piece<'a, P>>>;

/// A clone shares its blocks.
#[derive(Clone)]
pub struct Layer<'a, P: Pairings> {
    /// The stage that it comes before.
    pub stage: usize,
    pub batches: Vec<Batch<'a, P>>,
    /// How many batches the layer before it had.
    pub earlier_batches: usize,
}

impl<'a, P: Pairings> Layer<'a, P> {
    pub fn pieces(&self) -> impl Iterator<Item = &Piece<'a, P>> {
        self.batches.iter().flat_map(|batch| batch.iter())
    }

    pub fn bytes(&self) -> usize {
        self.pieces().map(|piece| Piece::<P>::bytes_for(piece.keys.len(), piece.words.len())).sum()
    }
}

/// Takes in tables from any thread, and sorts their blocks into batches.
pub struct Sorter<'a, P: Pairings> {
    /// The columns of the stage that the batches are for.
    cols: Range<u32>,
    batches: Vec<Mutex<Vec<Piece<'a, P>>>>,
}

impl<'a, P: Pairings> Sorter<'a, P> {
    pub fn new(cols: Range<u32>, batches: usize) -> Sorter<'a, P> {
        Sorter { cols, batches: (0..batches).map(|_| Mutex::default()).collect() }
    }

    /// Stores the blocks that are not zero, in as few limbs and terms as will hold them.
    pub fn store(
        &self,
        table: &Table<P>,
        values: &Values,
        budget: &Budget<'a>,
    ) -> Result<(), Stop> {
        let extent = Extent::of(&values.words, values.shape);
        let shape = extent.shape();
        let values_of = |block| values.of(table.block(block));
        let mut blocks: Vec<(u32, u32)> = ((0..).zip(&table.keys))
            .filter(|&(block, _)| values_of(block).iter().any(|&limb| limb != 0))
            .map(|(block, key)| (key.batch(&self.cols, self.batches.len()) as u32, block))
            .collect();
        blocks.sort_by_key(|&(batch, _)| batch);
        for blocks in blocks.chunk_by(|a, b| a.0 == b.0) {
            let states: usize = blocks.iter().map(|&(_, block)| table.block(block).len()).sum();
            let mut memory = budget.memory();
            memory.resize(Piece::<P>::bytes_for(blocks.len(), states * shape.width()))?;
            let mut words = Vec::with_capacity(states * shape.width());
            for &(_, block) in blocks {
                values.shape.append_as(shape, values_of(block), &mut words);
            }
            let keys = blocks.iter().map(|&(_, block)| table.keys[block as usize]).collect();
            let piece = Piece { keys, words: words.into(), extent, states, _memory: memory };
            lock(&self.batches[blocks[0].0 as usize]).push(piece);
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<Batch<'a, P>> {
        self.batches.iter().map(|pieces| Arc::new(std::mem::take(&mut *lock(pieces)))).collect()
    }
}
