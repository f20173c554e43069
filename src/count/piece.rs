//! Blocks as they are stored between stages: packed, and in as few limbs as will hold them.

use super::pairings::Pairings;
use super::state::BlockKey;
use super::values::{Extent, ValueShape};
use crate::budget::{Budget, Lease, Stop};

/// What so many bytes of pieces take from the system. They are freed in another order than they were
/// made in, and by other threads, which was measured to leave gaps of up to a third.
pub fn with_gaps(bytes: usize) -> usize {
    bytes.saturating_add(bytes / 3)
}

/// Some blocks of a batch, all in one shape.
pub struct Piece<'a, P: Pairings> {
    pub keys: Vec<BlockKey<P>>,
    pub words: Vec<u64>,
    pub extent: Extent,
    pub states: usize,
    memory: Lease<'a>,
}

impl<'a, P: Pairings> Piece<'a, P> {
    /// One state, with the value 1.
    pub fn unit(key: BlockKey<P>, budget: &Budget<'a>) -> Piece<'a, P> {
        let (keys, words) = ([key].into(), [1].into());
        Piece { keys, words, extent: Extent::ONE, states: 1, memory: budget.memory() }
    }

    pub fn empty(budget: &Budget<'a>) -> Piece<'a, P> {
        let (keys, words) = Default::default();
        Piece { keys, words, extent: Extent::ZERO, states: 0, memory: budget.memory() }
    }

    /// Makes room for so many keys and words in all.
    pub fn reserve(&mut self, keys: usize, words: usize) -> Result<(), Stop> {
        let held = self.keys.capacity();
        let keys = if keys > held { keys.max(held + held / 2) } else { held };
        // With its place in a list that may be half empty, and what an allocator keeps for itself.
        let overhead = 2 * size_of::<Self>() + 32;
        let bytes = keys * size_of::<BlockKey<P>>() + words * size_of::<u64>();
        self.memory.resize(with_gaps(bytes) + overhead)?;
        self.keys.reserve_exact(keys - self.keys.len());
        self.words.reserve_exact(words - self.words.len());
        Ok(())
    }

    pub fn has_room(&self, shape: ValueShape, words: usize) -> bool {
        self.extent.shape() == shape && self.words.len() + words <= self.words.capacity()
    }

    pub fn blocks(&self) -> impl Iterator<Item = (BlockKey<P>, &[u64])> {
        let (width, mut rest) = (self.extent.shape().width(), &self.words[..]);
        self.keys.iter().map(move |&key| {
            let values;
            (values, rest) = rest.split_at(key.pairings.states() * width);
            (key, values)
        })
    }
}
