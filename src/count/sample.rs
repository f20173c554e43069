//! Uniform loops without end, in memory that does not grow with their number.
//!
//! They are drawn in *chunks*, each of which shares one sweep. The n-th loop is the one with the
//! n-th random number, so it does not matter where the chunks end.

use std::vec;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::census::{Length, Sampling};
use super::number::Count;
use super::prepare::{self, BYTES_PER_SITE, Prepared};
use super::sweeps::Walk;
use super::unrank::random_below;
use crate::answer::Longest;
use crate::board::{BoardRef, Loop, Marks};
use crate::budget::{Budget, Lease, Limits, Stop};
use crate::longest::{Tuning, longest};

/// Beyond the loops expected, each chunk is so many times the one before.
const GROWTH: usize = 16;
/// What a chunk may take, unless the sweep is so dear that more loops should share it.
const CHUNK_BYTES: usize = 4 << 20;
/// Numbers are drawn and walkers sorted with no look at the budget, so this is a few milliseconds.
const MOST_LOOPS: usize = 1 << 17;
/// A chunk takes one part in so many of the free memory, at most, and leaves the rest to the sweep.
const MEMORY_PARTS: usize = 4;

pub struct Samples<'a> {
    board: BoardRef<'a>,
    marks: &'a Marks,
    /// `None` if there is no such loop, or after a limit has been reported.
    source: Option<Result<Urn<'a>, Stop>>,
}

struct Urn<'a> {
    counter: Prepared<'a>,
    length: Option<usize>,
    random: Pcg64,
    chunk: vec::IntoIter<Walk>,
    /// The size of the last chunk, and the loops that are expected after it.
    last_size: usize,
    expected: usize,
    memory: Lease<'a>,
}

impl<'a> Samples<'a> {
    pub fn new(
        board: BoardRef<'a>,
        marks: &'a Marks,
        limits: &'a Limits,
        sampling: Sampling,
    ) -> Self {
        Samples { board, marks, source: Urn::new(board, marks, limits, sampling).transpose() }
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Loop, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = match self.source.as_mut()? {
            Ok(source) => source.next(self.board, self.marks).transpose(),
            Err(stop) => Some(Err(*stop)),
        };
        if !matches!(item, Some(Ok(_))) {
            self.source = None;
        }
        item
    }
}

impl<'a> Urn<'a> {
    fn new(
        board: BoardRef<'a>,
        marks: &Marks,
        limits: &'a Limits,
        Sampling { seed, expected, length }: Sampling,
    ) -> Result<Option<Urn<'a>>, Stop> {
        let budget = Budget::new(limits);
        let length = match length {
            Length::Any => None,
            Length::Exactly(length) => Some(length),
            Length::Longest => match longest(board, marks, limits, &Tuning::default()).0 {
                Longest::Optimal(best) => Some(best.length()),
                Longest::NoLoop => return Ok(None),
                Longest::Limit { stop, .. } => return Err(stop),
            },
        };
        let mut memory = budget.memory();
        memory.resize(BYTES_PER_SITE * prepare::size(board))?;
        let Some(counter) = Prepared::new(board, marks, budget)? else { return Ok(None) };
        let (random, chunk) = (Pcg64::seed_from_u64(seed), vec::IntoIter::default());
        Ok(Some(Urn { counter, length, random, chunk, last_size: 0, expected, memory }))
    }

    fn next(&mut self, board: BoardRef<'a>, marks: &Marks) -> Result<Option<Loop>, Stop> {
        self.counter.sweeps().budget().check()?;
        if self.chunk.len() == 0 {
            self.chunk = vec::IntoIter::default();
            let size = self.make_room(prepare::size(board))?;
            (self.last_size, self.expected) = (size, self.expected.saturating_sub(size));
            let mut numbers =
                |total: &Count| (0..size).map(|_| random_below(total, &mut self.random)).collect();
            self.chunk = self.counter.sweeps().unrank(self.length, &mut numbers)?.into_iter();
        }
        Ok(self
            .chunk
            .next()
            .map(|walk| Loop::verified(board, marks, self.counter.sweeps().posts(&walk))))
    }

    /// Claims the memory for the next chunk, and tells its size.
    fn make_room(&mut self, posts: usize) -> Result<usize, Stop> {
        // A walker with its walk and its number, which has under a bit for each post.
        let walker_bytes = 256 + posts + posts / 8;
        let bytes = |loops: usize| {
            loops.saturating_mul(walker_bytes).saturating_add(BYTES_PER_SITE * posts)
        };
        let most =
            (CHUNK_BYTES / walker_bytes).max(self.counter.sweeps().breadth()).clamp(1, MOST_LOOPS);
        let wanted = if self.expected > 0 { self.expected } else { GROWTH * self.last_size };
        let mut size = wanted.clamp(1, most);
        while size > 1 && self.memory.resize(bytes(MEMORY_PARTS * size)).is_err() {
            size /= 2;
        }
        self.memory.resize(bytes(size))?;
        Ok(size)
    }
}
