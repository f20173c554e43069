//! All the blocks between two stages, sorted into batches.
//!
//! A stage passes a few posts, and so changes only a few columns of a key. Blocks that differ in
//! any other column cannot meet in it. So a layer falls into *batches* that go through a stage each
//! by itself: in the cache, on any thread, and freed as soon as read. The next layer grows into the
//! room that they leave, which is to say that the count works in place.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::pairings::Pairings;
use super::piece::Piece;
use super::table::{BlockTable, Values};
use super::values::{Extent, ValueShape};
use crate::budget::crew::lock;
use crate::budget::{Budget, Stop};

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

    /// What its blocks take, however they happen to be cut into pieces.
    pub fn bytes(&self) -> usize {
        self.pieces().map(|it| size_of_val(&it.keys[..]) + size_of_val(&it.words[..])).sum()
    }
}

const PAGES_PER_BATCH: usize = 16;

/// Takes in tables from any thread, and sorts their blocks into batches.
pub struct Sorter<'a, P: Pairings> {
    /// The columns of the stage that the batches are for.
    cols: Range<u32>,
    batches: Vec<Mutex<Vec<Piece<'a, P>>>>,
    /// Small blocks share pieces of this many words, lest threads queue at the allocator.
    page: usize,
}

impl<'a, P: Pairings> Sorter<'a, P> {
    pub fn new(cols: Range<u32>, batches: usize, bytes: usize) -> Sorter<'a, P> {
        let page = bytes / batches / PAGES_PER_BATCH / size_of::<u64>();
        Sorter { cols, page, batches: (0..batches).map(|_| Mutex::default()).collect() }
    }

    /// Stores the blocks that are not zero, in as few limbs and terms as will hold them.
    pub fn store(
        &self,
        table: &BlockTable<P>,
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
            budget.check()?;
            let states: usize = blocks.iter().map(|&(_, block)| table.block(block).len()).sum();
            let words = states * shape.width();
            let mut pieces = lock(&self.batches[blocks[0].0 as usize]);
            let piece = self.with_room(&mut pieces, shape, [blocks.len(), words], budget)?;
            for &(_, block) in blocks {
                piece.keys.push(table.keys[block as usize]);
                values.shape.append_as(shape, values_of(block), &mut piece.words);
            }
            (piece.extent, piece.states) = (piece.extent.union(extent), piece.states + states);
        }
        Ok(())
    }

    /// For a few words, a page that has room; for many, a new piece of just their size.
    fn with_room<'p>(
        &self,
        pieces: &'p mut Vec<Piece<'a, P>>,
        shape: ValueShape,
        [keys, words]: [usize; 2],
        budget: &Budget<'a>,
    ) -> Result<&'p mut Piece<'a, P>, Stop> {
        let is_small = 4 * words < self.page;
        let open = is_small.then(|| pieces.iter().rposition(|it| it.has_room(shape, words)));
        let (place, room) = match open.flatten() {
            Some(place) => (place, pieces[place].words.capacity()),
            None => {
                pieces.push(Piece::empty(budget));
                (pieces.len() - 1, if is_small { self.page } else { words })
            }
        };
        let piece = &mut pieces[place];
        piece.reserve(piece.keys.len() + keys, room)?;
        Ok(piece)
    }

    pub fn finish(self) -> Vec<Batch<'a, P>> {
        self.batches.iter().map(|pieces| Arc::new(std::mem::take(&mut *lock(pieces)))).collect()
    }
}
