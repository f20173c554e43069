//! What the sieve leaves at a post, for the sweep to test its states against.

use super::index::spread;
use super::pairings::Pairings;
use super::state::{BlockKey, Glimpse};

/// The live glimpses through one strip after one post, as a bit for each hash. A dead one gets
/// through now and then, which costs only time.
pub struct Filter {
    first_col: u32,
    bits: Box<[u64]>,
}

impl Filter {
    pub fn new(first_col: usize, live: &[Glimpse]) -> Filter {
        let bits = vec![0; live.len().div_ceil(2)].into();
        let mut filter = Filter { first_col: first_col as u32, bits };
        for &glimpse in live {
            let place = filter.place(glimpse);
            filter.bits[place / 64] |= 1 << (place % 64);
        }
        filter
    }

    fn place(&self, glimpse: Glimpse) -> usize {
        spread(glimpse, 64 * self.bits.len())
    }

    #[inline]
    pub fn admits<P: Pairings>(&self, key: BlockKey<P>) -> bool {
        let place = self.place(key.glimpse(self.first_col));
        self.bits.get(place / 64).is_some_and(|bits| bits >> (place % 64) & 1 == 1)
    }
}
