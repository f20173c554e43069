//! One batch of blocks before one post: the working copy, which is meant to stay in the cache.

use std::ops::Range;

use super::course::Station;
use super::index::Index;
use super::pairings::{Atlas, Pairings, Routes};
use super::piece::Piece;
use super::state::{BlockKey, Move};
use super::values::ValueShape;
use crate::budget::{Budget, Lease, Stop};

/// Keys to pass, and dense blocks to add, between looks at the budget.
const POLL_KEYS: usize = 1 << 14;
const POLL_BLOCKS: usize = 1 << 8;

/// A move from a block of one table to a block of the next.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: u32,
    pub to: u32,
    at: u16,
    pub down: bool,
    pub scores: bool,
}

pub struct BlockTable<'a, P: Pairings> {
    pub keys: Vec<BlockKey<P>>,
    /// If blocks are dense, the states before each, and last their total.
    starts: Vec<usize>,
    /// The moves that lead here from the table before.
    pub links: Vec<Link>,
    index: Index,
    pub values: Values<'a>,
    memory: Lease<'a>,
}

/// A value for each state of a table.
pub struct Values<'a> {
    pub shape: ValueShape,
    pub words: Vec<u64>,
    memory: Lease<'a>,
}

impl<'a> Values<'a> {
    pub fn new(budget: &Budget<'a>) -> Values<'a> {
        Values { shape: ValueShape::default(), words: Vec::new(), memory: budget.memory() }
    }

    /// Empties it, with room for so many states.
    fn reset(&mut self, shape: ValueShape, states: usize) -> Result<(), Stop> {
        let words = states.saturating_mul(shape.width());
        self.shape = shape;
        make_room(&mut self.words, words, size_of::<u64>(), &mut self.memory)
    }

    pub fn zero(&mut self, shape: ValueShape, states: usize) -> Result<(), Stop> {
        self.reset(shape, states)?;
        self.words.resize(states * shape.width(), 0);
        Ok(())
    }

    pub fn of(&self, states: Range<usize>) -> &[u64] {
        &self.words[states.start * self.shape.width()..states.end * self.shape.width()]
    }

    pub fn of_mut(&mut self, states: Range<usize>) -> &mut [u64] {
        &mut self.words[states.start * self.shape.width()..states.end * self.shape.width()]
    }
}

/// Empties a buffer and gives it room for `length` items, each of which brings `bytes` to `memory`.
fn make_room<T>(
    buffer: &mut Vec<T>,
    length: usize,
    bytes: usize,
    memory: &mut Lease,
) -> Result<(), Stop> {
    buffer.clear();
    if length > buffer.capacity() {
        let capacity = length.saturating_add(length / 4);
        *buffer = Vec::new();
        memory.resize(capacity.saturating_mul(bytes))?;
        buffer.try_reserve_exact(capacity).map_err(|_| Stop::Memory)?;
    }
    Ok(())
}

impl<'a, P: Pairings> BlockTable<'a, P> {
    /// What a block takes besides its values: its links and its start, each in a list that may be
    /// half empty, and its place in the list that is sorted when the table is stored.
    const BLOCK_BYTES: usize =
        size_of::<BlockKey<P>>() + Index::BYTES_PER_ITEM + 2 * size_of::<Link>() + 32;

    pub fn new(budget: &Budget<'a>) -> BlockTable<'a, P> {
        let (keys, starts, links, index) = Default::default();
        BlockTable {
            keys,
            starts,
            links,
            index,
            values: Values::new(budget),
            memory: budget.memory(),
        }
    }

    /// Empties it, with room for so many blocks.
    fn reset(&mut self, blocks: usize) -> Result<(), Stop> {
        self.links.clear();
        u32::try_from(blocks).map_err(|_| Stop::Memory)?;
        make_room(&mut self.keys, blocks, Self::BLOCK_BYTES, &mut self.memory)
    }

    /// Gives each block its place among the states.
    fn lay_out(&mut self) {
        if P::IS_DENSE {
            let mut states = 0;
            self.starts.clear();
            self.starts.push(0);
            self.starts.extend(self.keys.iter().map(|key| {
                states += key.pairings.states();
                states
            }));
        }
    }

    pub fn states(&self) -> usize {
        if P::IS_DENSE { self.starts[self.keys.len()] } else { self.keys.len() }
    }

    /// The states of a block.
    pub fn block(&self, block: u32) -> Range<usize> {
        let block = block as usize;
        if P::IS_DENSE { self.starts[block]..self.starts[block + 1] } else { block..block + 1 }
    }

    /// The block under a key that one of its links leads to.
    pub fn find(&self, key: BlockKey<P>) -> u32 {
        self.index.find(&self.keys, &key)
    }

    /// Becomes a copy of the pieces, whose values must fit `shape`.
    pub fn load(&mut self, pieces: &[Piece<P>], shape: ValueShape) -> Result<(), Stop> {
        self.reset(pieces.iter().map(|piece| piece.keys.len()).sum())?;
        pieces.iter().for_each(|piece| self.keys.extend_from_slice(&piece.keys));
        self.lay_out();
        self.values.reset(shape, self.states())?;
        for piece in pieces {
            piece.extent.shape().append_as(shape, &piece.words, &mut self.values.words);
        }
        Ok(())
    }

    /// Becomes what is left of `before` after one more post.
    pub fn follow(
        &mut self,
        before: &Self,
        station: &Station,
        atlas: &Atlas,
        budget: &Budget,
    ) -> Result<(), Stop> {
        self.link(before, station, budget)?;
        let shape = before.values.shape;
        if P::IS_DENSE {
            self.values.reset(shape, self.states())?;
            for link in 0..self.links.len() {
                if link % POLL_BLOCKS == POLL_BLOCKS - 1 {
                    budget.check()?;
                }
                self.carry(before, self.links[link], atlas);
            }
            return Ok(());
        }
        self.values.zero(shape, self.states())?;
        for scores in [false, true].into_iter().take(1 + usize::from(station.scores_on.is_some())) {
            let routes = routes_of(&self.links, scores);
            shape.add_along(&mut self.values.words, &before.values.words, routes, scores);
        }
        Ok(())
    }

    #[inline(never)]
    fn link(&mut self, before: &Self, station: &Station, budget: &Budget) -> Result<(), Stop> {
        let &Station { rule, col, scores_on, ref filters } = station;
        self.reset(2 * before.keys.len())?;
        self.index.reset(2 * before.keys.len());
        for (from, key) in (0..).zip(&before.keys) {
            if (from as usize).is_multiple_of(POLL_KEYS) {
                budget.check()?;
            }
            for down in [false, true] {
                if let Some(Move { to, at, visits }) = key.pass(rule, col, down)
                    && filters.iter().all(|filter| filter.admits(to))
                {
                    let to = self.index.find_or_push(&mut self.keys, to);
                    let scores = scores_on == Some(visits);
                    self.links.push(Link { from, to, at: at as u16, down, scores });
                }
            }
        }
        self.lay_out();
        Ok(())
    }

    /// Adds one dense block to another. Blocks are numbered as links first reach them, so a block's
    /// first link can append its values, and often just copies them.
    fn carry(&mut self, before: &Self, link: Link, atlas: &Atlas) {
        let (values, to) = (before.values.of(before.block(link.from)), self.block(link.to));
        let (shape, routes) = (self.values.shape, self.routes(before, link, atlas));
        let words = &mut self.values.words;
        if words.len() == to.start * shape.width() {
            if routes.is_none() && !link.scores {
                return words.extend_from_slice(values);
            }
            words.resize(to.end * shape.width(), 0);
        }
        let (states, sums) = (to.len() as u32, self.values.of_mut(to));
        match routes {
            Some(routes) => shape.add_along(sums, values, routes.iter().copied(), link.scores),
            None if link.scores => shape.add_along(sums, values, straight(states), true),
            None => shape.add(sums, values),
        }
    }

    /// The transpose of [`follow`](Self::follow), with no score: adds to the value of each state of
    /// `before`, in `sums`, the `values` of the states here that it leads to.
    pub fn pull_back(&self, before: &Self, values: &Values, sums: &mut Values, atlas: &Atlas) {
        let shape = values.shape;
        if !P::IS_DENSE {
            let routes = routes_of(&self.links, false).map(reversed);
            return shape.add_along(&mut sums.words, &values.words, routes, false);
        }
        for &link in &self.links {
            let (sums, values) =
                (sums.of_mut(before.block(link.from)), values.of(self.block(link.to)));
            match self.routes(before, link, atlas) {
                Some(it) => shape.add_along(sums, values, it.iter().copied().map(reversed), false),
                None => shape.add(sums, values),
            }
        }
    }

    /// Where one of its links leads each state.
    pub fn routes<'t>(&self, before: &Self, link: Link, atlas: &'t Atlas) -> Option<&'t Routes> {
        let (from, to) = (before.keys[link.from as usize], self.keys[link.to as usize]);
        from.pairings.routes(to.pairings, link.at.into(), atlas)
    }
}

/// Where blocks are single states, their links are their routes.
fn routes_of(links: &[Link], scores: bool) -> impl Iterator<Item = [u32; 2]> {
    links.iter().filter(move |link| link.scores == scores).map(|link| [link.from, link.to])
}

fn straight(states: u32) -> impl Iterator<Item = [u32; 2]> {
    (0..states).map(|state| [state; 2])
}

fn reversed([from, to]: [u32; 2]) -> [u32; 2] {
    [to, from]
}
