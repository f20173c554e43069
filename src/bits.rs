//! Small sets, as the bits of a word.

use num_traits::PrimInt;

/// The indices of the set bits, lowest first.
#[inline(always)]
pub fn members<W: PrimInt>(mut set: W) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (!set.is_zero()).then(|| {
            let lowest = set.trailing_zeros() as usize;
            set = set & (set - W::one());
            lowest
        })
    })
}
