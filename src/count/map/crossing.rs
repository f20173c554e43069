//! From the states before a post to those after it. They are numbered as they are found, so a
//! crossing that is done again numbers them alike.

use super::mates::{Choice, Fields, Key};
use super::route::Station;
use crate::budget::{Budget, Lease, Stop};
use crate::count::index::Index;

/// The number of the state in which the loop is finished. Its key is all ones, as no other is.
pub const FINISHED: u32 = 0;
/// So many moves are handed over at a time, with a look at the budget.
const HANDFUL: usize = 1 << 11;

/// A choice that leads from one state to another.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: u32,
    pub to: u32,
    pub choice: Choice,
}

/// Takes some moves, and the number of states that they may lead to.
pub type Taker<'t> = &'t mut dyn FnMut(&[Move], usize) -> Result<(), Stop>;

/// States, by their numbers.
pub struct Keys<'a> {
    words: Vec<u64>,
    count: usize,
    _memory: Lease<'a>,
}

impl<'a> Keys<'a> {
    /// `FINISHED`, and the state with no wall.
    pub fn start(fields: &Fields, budget: &Budget<'a>) -> Keys<'a> {
        let words = [u64::MAX, 0].iter().flat_map(|&word| vec![word; fields.words()]).collect();
        Keys { words, count: 2, _memory: budget.memory() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The states after a station. Every move to them goes to `take`.
    pub fn cross(
        &self,
        station: &Station,
        fields: &Fields,
        budget: &Budget<'a>,
        take: Taker,
    ) -> Result<Keys<'a>, Stop> {
        match fields.words() {
            1 => self.cross_as::<[u64; 1]>(station, fields, budget, take),
            2 => self.cross_as::<[u64; 2]>(station, fields, budget, take),
            3 => self.cross_as::<[u64; 3]>(station, fields, budget, take),
            4 => self.cross_as::<[u64; 4]>(station, fields, budget, take),
            _ => self.cross_as::<Box<[u64]>>(station, fields, budget, take),
        }
    }

    fn cross_as<K: Key>(
        &self,
        station: &Station,
        fields: &Fields,
        budget: &Budget<'a>,
        take: Taker,
    ) -> Result<Keys<'a>, Stop> {
        let words = fields.words();
        let (keys, index, memory) = (Vec::new(), Index::default(), budget.memory());
        let mut found = Found { keys, index, room: 0, words, memory };
        let (choices, mut spare) = (station.most_choices(), budget.memory());
        spare.resize(choices.saturating_mul(size_of::<Move>()))?;
        let mut moves = Vec::with_capacity((2 * self.count).min(HANDFUL) + choices);
        found.make_room(self.count + self.count / 2 + choices)?;
        found.index.find_or_push(&mut found.keys, K::of(&self.words[..words]));
        moves.push(Move { from: FINISHED, to: FINISHED, choice: Choice::MISS });
        for (from, key) in (0..).zip(self.words.chunks_exact(words)).skip(1) {
            if found.keys.len() + choices > found.room {
                found.make_room(found.room + found.room / 2 + choices)?;
            }
            fields.pass(
                station,
                K::of(key),
                #[inline(always)]
                |choice, next| {
                    let to =
                        next.map_or(FINISHED, |it| found.index.find_or_push(&mut found.keys, it));
                    moves.push(Move { from, to, choice });
                },
            );
            if moves.len() >= HANDFUL || (from as usize).is_multiple_of(HANDFUL) {
                budget.check()?;
                take(&moves, found.keys.len())?;
                moves.clear();
            }
        }
        budget.check()?;
        take(&moves, found.keys.len())?;
        found.finish()
    }
}

/// The states that are found so far, with room for some more.
struct Found<'a, K> {
    keys: Vec<K>,
    index: Index,
    room: usize,
    /// Of one key.
    words: usize,
    memory: Lease<'a>,
}

impl<'a, K: Key> Found<'a, K> {
    #[cold]
    fn make_room(&mut self, room: usize) -> Result<(), Stop> {
        u32::try_from(room).map_err(|_| Stop::Memory)?;
        // A key is copied, when the list grows and when it is finished.
        let bytes = size_of::<K>() + 2 * size_of::<u64>() * self.words + Index::BYTES_PER_ITEM;
        self.memory.resize(room.saturating_mul(bytes))?;
        self.keys.try_reserve_exact(room - self.keys.len()).map_err(|_| Stop::Memory)?;
        self.index.rebuild(&self.keys, room);
        self.room = room;
        Ok(())
    }

    fn finish(self) -> Result<Keys<'a>, Stop> {
        let Found { keys, words: width, mut memory, .. } = self;
        let (mut words, count) = (Vec::with_capacity(keys.len() * width), keys.len());
        keys.into_iter().for_each(|key| words.extend_from_slice(key.as_ref()));
        memory.resize(size_of_val(&words[..]))?;
        Ok(Keys { words, count, _memory: memory })
    }
}
