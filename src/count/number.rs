//! A number of loops, however large.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// An exact number of loops. It displays in decimal.
///
/// ```
/// use zombie_fences::{Board, Count};
/// let count = Board::blank(2, 2)?.query().count()?;
/// assert_eq!(count, Count::from(13));
/// assert_eq!(count.to_u128(), Some(13));
/// assert_eq!(count.share_of(&Count::from(52)), 0.25);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) BigUint);

impl Count {
    pub(super) fn from_limbs(limbs: &[u64]) -> Count {
        let halves = limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]);
        Count(BigUint::new(halves.collect()))
    }

    /// Whether there is no loop.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.0.to_u128()
    }

    /// The number in base 256, the lowest digit first: the way into any library of large integers.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_bytes_le()
    }

    /// About `self / whole`, even where both are beyond the range of a float; 0 if `whole` is 0.
    pub fn share_of(&self, whole: &Count) -> f64 {
        let excess = whole.0.bits().saturating_sub(512);
        let float = |count: &Count| (&count.0 >> excess).to_f64().unwrap_or(f64::INFINITY);
        if whole.is_zero() { 0.0 } else { float(self) / float(whole) }
    }
}

impl From<u128> for Count {
    fn from(number: u128) -> Count {
        Count(number.into())
    }
}

impl Add<&Count> for Count {
    type Output = Count;

    fn add(self, other: &Count) -> Count {
        Count(self.0 + &other.0)
    }
}

impl Mul<usize> for &Count {
    type Output = Count;

    fn mul(self, factor: usize) -> Count {
        Count(&self.0 * factor)
    }
}

impl<'a> Sum<&'a Count> for Count {
    fn sum<I: Iterator<Item = &'a Count>>(counts: I) -> Count {
        counts.fold(Count::default(), Count::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
