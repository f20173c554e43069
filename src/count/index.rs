//! Finds items in a list that only grows.
//!
//! This is most of a sparse sweep's time. Open addressing on 32-bit indices takes a fifth of the
//! cache that a `HashMap` of the keys does, and is sized anew for each post, so it never rehashes.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// One more than a place in the list, or 0 where free.
#[derive(Default)]
pub struct Index(Vec<u32>);

impl Index {
    pub const BYTES_PER_ITEM: usize = 3 * size_of::<u32>();

    /// Empties it, with room for so many items.
    pub fn reset(&mut self, items: usize) {
        self.0.clear();
        self.0.resize(3 * items + 1, 0);
    }

    /// Makes it that of `list`, whose items differ, with room for so many in all.
    pub fn rebuild<T: Hash + Eq>(&mut self, list: &[T], items: usize) {
        self.reset(items);
        for (place, item) in (1..).zip(list) {
            let slot = self.probe(list, item).expect_err("the items differ");
            self.0[slot] = place;
        }
    }

    /// The item's place in the list, or else the free slot for it.
    #[inline(always)]
    fn probe<T: Hash + Eq>(&self, list: &[T], item: &T) -> Result<u32, usize> {
        let mut slot = spread(item, self.0.len());
        while let Some(place) = self.0[slot].checked_sub(1) {
            if list[place as usize] == *item {
                return Ok(place);
            }
            slot = if slot + 1 == self.0.len() { 0 } else { slot + 1 };
        }
        Err(slot)
    }

    /// The place of an item that is in the list.
    pub fn find<T: Hash + Eq>(&self, list: &[T], item: &T) -> u32 {
        self.probe(list, item).expect("the item is in the list")
    }

    /// The item's place in the list, to which it is added if it is new.
    #[inline(always)]
    pub fn find_or_push<T: Hash + Eq>(&mut self, list: &mut Vec<T>, item: T) -> u32 {
        self.probe(list, &item).unwrap_or_else(|slot| {
            list.push(item);
            self.0[slot] = list.len() as u32;
            list.len() as u32 - 1
        })
    }
}

/// A hash below `range`. The multiplication carries every bit up to the top, where it is read.
#[inline(always)]
pub fn spread(item: impl Hash, range: usize) -> usize {
    let hash = FxBuildHasher.hash_one(item).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((u128::from(hash) * range as u128) >> 64) as usize
}
