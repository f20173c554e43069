//! One batch of blocks before one post: the working copy, which is meant to stay in the cache.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::course::Station;
use super::layer::Piece;
use super::state::{Atlas, Key, Move, Pairings};
use super::values::{Routes, Shape};
use crate::Stop;
use crate::board::{Budget, Lease};

/// A move from a block of one table to a block of the next.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: u32,
    pub to: u32,
    at: u16,
    pub down: bool,
    pub scores: bool,
}

pub struct Table<'a, P: Pairings> {
    pub keys: Vec<Key<P>>,
    /// The states before each block, and last their total.
    starts: Vec<usize>,
    /// The moves that lead here from the table before.
    pub links: Vec<Link>,
    pub places: FxHashMap<Key<P>, u32>,
    pub values: Values<'a>,
    memory: Lease<'a>,
}

/// A value for each state of a table.
pub struct Values<'a> {
    pub shape: Shape,
    pub words: Vec<u64>,
    memory: Lease<'a>,
}

impl<'a> Values<'a> {
    pub fn new(budget: &Budget<'a>) -> Values<'a> {
        Values { shape: Shape::default(), words: Vec::new(), memory: budget.memory() }
    }

    /// Empties it, with room for so many states.
    fn reset(&mut self, shape: Shape, states: usize) -> Result<(), Stop> {
        let words = states.saturating_mul(shape.width());
        self.shape = shape;
        make_room(&mut self.words, words, size_of::<u64>(), &mut self.memory)
    }

    pub fn zero(&mut self, shape: Shape, states: usize) -> Result<(), Stop> {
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

impl<'a, P: Pairings> Table<'a, P> {
    /// What a block takes besides its values. A hash map may be over half empty, and a table that
    /// is stored or walked has a list of its blocks or links on the side.
    const BLOCK_BYTES: usize = 4 * size_of::<Key<P>>() + 2 * size_of::<Link>() + 24;

    pub fn new(budget: &Budget<'a>) -> Table<'a, P> {
        let (keys, starts, links, places) = Default::default();
        Table { keys, starts, links, places, values: Values::new(budget), memory: budget.memory() }
    }

    /// Empties it, with room for so many blocks.
    fn reset(&mut self, blocks: usize) -> Result<(), Stop> {
        self.starts.clear();
        self.starts.push(0);
        self.links.clear();
        self.places.clear();
        u32::try_from(blocks).map_err(|_| Stop::Memory)?;
        make_room(&mut self.keys, blocks, Self::BLOCK_BYTES, &mut self.memory)
    }

    fn push(&mut self, key: Key<P>) -> u32 {
        self.starts.push(self.states() + key.pairings.states());
        self.keys.push(key);
        self.keys.len() as u32 - 1
    }

    pub fn states(&self) -> usize {
        self.starts[self.keys.len()]
    }

    /// The states of a block.
    pub fn block(&self, block: u32) -> Range<usize> {
        self.starts[block as usize]..self.starts[block as usize + 1]
    }

    /// Becomes a copy of the pieces, whose values must fit `shape`.
    pub fn load(&mut self, pieces: &[Piece<P>], shape: Shape) -> Result<(), Stop> {
        self.reset(pieces.iter().map(|piece| piece.keys.len()).sum())?;
        pieces.iter().flat_map(|piece| &piece.keys).for_each(|&key| _ = self.push(key));
        self.values.reset(shape, self.states())?;
        for piece in pieces {
            piece.extent.shape().append_as(shape, &piece.words, &mut self.values.words);
        }
        Ok(())
    }

    /// Becomes what is left of `before` after one more post.
    pub fn follow(&mut self, before: &Self, station: &Station, atlas: &Atlas) -> Result<(), Stop> {
        self.link(before, station)?;
        let shape = before.values.shape;
        self.values.reset(shape, self.states())?;
        for &link in &self.links {
            let (values, to) = (before.values.of(before.block(link.from)), self.block(link.to));
            let routes = self.routes(before, link, atlas);
            // Blocks are numbered as links first reach them, so that their values can be appended.
            let words = &mut self.values.words;
            if words.len() == to.start * shape.width() {
                if routes.is_none() && !link.scores {
                    words.extend_from_slice(values);
                    continue;
                }
                words.resize(to.end * shape.width(), 0);
            }
            shape.add::<false>(self.values.of_mut(to), values, routes, link.scores);
        }
        Ok(())
    }

    fn link(&mut self, before: &Self, station: &Station) -> Result<(), Stop> {
        self.reset(2 * before.keys.len())?;
        let mut places = std::mem::take(&mut self.places);
        for (from, key) in (0..).zip(&before.keys) {
            for down in [false, true] {
                if let Some(Move { to, at, visits }) = key.pass(&station.step, station.col, down) {
                    let to = *places.entry(to).or_insert_with(|| self.push(to));
                    let scores = station.scores_on == Some(visits);
                    self.links.push(Link { from, to, at: at as u16, down, scores });
                }
            }
        }
        self.places = places;
        Ok(())
    }

    /// Where one of its links leads each state.
    pub fn routes<'t>(&self, before: &Self, link: Link, atlas: &'t Atlas) -> Option<&'t Routes> {
        let (from, to) = (before.keys[link.from as usize], self.keys[link.to as usize]);
        from.pairings.routes(to.pairings, link.at.into(), atlas)
    }
}
