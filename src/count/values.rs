//! Arithmetic on runs of values, laid end to end in 64-bit limbs.
//!
//! A state's *value* is a polynomial: term `t` counts the ways to the state that have scored `t`
//! (see `Score`). Where lengths are not asked for, nothing scores and there is one term.
//!
//! ```text
//! │ state 0                       │ state 1
//! │ first term    │ next term     │ first term    │ …
//! │ low limb, …   │ low limb, …   │ low limb, …   │
//! ```
//!
//! This is the hot code. A library's integers would each own an allocation.

use num_bigint::BigUint;

use super::number::Count;

/// The room that each value has: the terms from `first`, each in so many limbs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ValueShape {
    pub first: usize,
    pub terms: usize,
    pub limbs: usize,
}

/// What some values need: the terms `first..end`, each in so many bits.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub first: usize,
    pub end: usize,
    pub bits: usize,
}

impl Extent {
    pub const ZERO: Extent = Extent { first: usize::MAX, end: 0, bits: 0 };
    pub const ONE: Extent = Extent { first: 0, end: 1, bits: 1 };

    pub fn of(words: &[u64], shape: ValueShape) -> Extent {
        let mut any = vec![0; shape.width()];
        unrolled(
            shape.width(),
            #[inline(always)]
            |width| {
                for value in words.chunks_exact(width) {
                    any[..width].iter_mut().zip(value).for_each(|(any, limb)| *any |= limb);
                }
            },
        );
        let used = any.iter().enumerate().filter(|&(_, &limb)| limb != 0);
        let extents = used.map(|(index, limb)| {
            let first = shape.first + index / shape.limbs;
            let bits = 64 * (index % shape.limbs + 1) - limb.leading_zeros() as usize;
            Extent { first, end: first + 1, bits }
        });
        extents.fold(Extent::ZERO, Extent::union)
    }

    pub fn union(self, other: Extent) -> Extent {
        let (first, end) = (self.first.min(other.first), self.end.max(other.end));
        Extent { first, end, bits: self.bits.max(other.bits) }
    }

    pub fn shape(self) -> ValueShape {
        let (first, terms) = (self.first, self.end.saturating_sub(self.first));
        ValueShape { first, terms, limbs: self.bits.div_ceil(64) }
    }
}

impl ValueShape {
    /// The limbs of one value.
    pub fn width(self) -> usize {
        self.terms * self.limbs
    }

    /// The limbs of one term of a value; none if it has no room for that term.
    pub fn term(self, value: &[u64], term: usize) -> &[u64] {
        let index = term.checked_sub(self.first).filter(|&index| index < self.terms);
        index.map_or(&[], |index| &value[index * self.limbs..][..self.limbs])
    }

    /// Adds each of `values` to the sum across from it.
    pub fn add(self, sums: &mut [u64], values: &[u64]) {
        unrolled(
            self.limbs,
            #[inline(always)]
            |limbs| add_terms(sums, values, limbs),
        );
    }

    /// Adds value `from` to sum `to`, for each `[from, to]`. If they `score`, their terms move up by
    /// one and the last is dropped.
    #[inline(never)]
    pub fn add_along(
        self,
        sums: &mut [u64],
        values: &[u64],
        routes: impl Iterator<Item = [u32; 2]>,
        scores: bool,
    ) {
        let routes = routes.map(|ends| ends.map(|end| end as usize));
        unrolled(
            self.limbs,
            #[inline(always)]
            |limbs| {
                let (width, rise) = (self.width(), usize::from(scores) * limbs);
                if self.terms == 1 && !scores {
                    for [from, to] in routes {
                        add(&mut sums[to * limbs..][..limbs], &values[from * limbs..][..limbs]);
                    }
                } else {
                    for [from, to] in routes {
                        let sum = &mut sums[to * width..][rise..width];
                        add_terms(sum, &values[from * width..][..width], limbs);
                    }
                }
            },
        );
    }

    /// Appends values of this shape in another, which must have room for all that is not zero.
    pub fn append_as(self, shape: ValueShape, values: &[u64], out: &mut Vec<u64>) {
        if self == shape {
            return out.extend_from_slice(values);
        }
        let start = out.len();
        out.resize(start + values.len() / self.width() * shape.width(), 0);
        self.copy_as(shape, values, &mut out[start..]);
    }

    /// The same, over zeros.
    pub fn copy_as(self, shape: ValueShape, values: &[u64], out: &mut [u64]) {
        let first = self.first.max(shape.first);
        let end = (self.first + self.terms).min(shape.first + shape.terms);
        let starts = |of: ValueShape| (first..end).map(move |term| (term - of.first) * of.limbs);
        let is_plain = self.terms == 1 && shape.terms == 1;
        unrolled(
            self.limbs.min(shape.limbs),
            #[inline(always)]
            |limbs| {
                let copies = out.chunks_exact_mut(shape.width());
                for (copy, value) in copies.zip(values.chunks_exact(self.width())) {
                    if is_plain {
                        copy[..limbs].copy_from_slice(&value[..limbs]);
                        continue;
                    }
                    for (to, from) in starts(shape).zip(starts(self)) {
                        copy[to..][..limbs].copy_from_slice(&value[from..][..limbs]);
                    }
                }
            },
        );
    }
}

/// Gives `work` a small number as a constant, so that loops of that length unroll.
#[inline(always)]
fn unrolled(length: usize, work: impl FnOnce(usize)) {
    match length {
        1 => work(1),
        2 => work(2),
        3 => work(3),
        4 => work(4),
        5 => work(5),
        6 => work(6),
        _ => work(length),
    }
}

#[inline(always)]
fn add_terms(sums: &mut [u64], terms: &[u64], limbs: usize) {
    for (sum, term) in sums.chunks_exact_mut(limbs).zip(terms.chunks_exact(limbs)) {
        add(sum, term);
    }
}

#[inline(always)]
fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = false;
    for (sum, &limb) in sum.iter_mut().zip(term) {
        (*sum, carry) = sum.carrying_add(limb, carry);
    }
    debug_assert!(!carry, "a shape has room for every sum");
}

/// Takes `term` from `rest`, unless it is more than that.
pub fn take(rest: &mut [u64], term: &[u64]) -> bool {
    let limb = |limbs: &[u64], index: usize| limbs.get(index).copied().unwrap_or(0);
    let from_top = (0..rest.len().max(term.len())).rev();
    if from_top.clone().map(|at| limb(rest, at)).lt(from_top.map(|at| limb(term, at))) {
        return false;
    }
    let mut borrow = false;
    for (index, rest) in rest.iter_mut().enumerate() {
        (*rest, borrow) = rest.borrowing_sub(limb(term, index), borrow);
    }
    true
}

/// A sum of products, as a sum for each limb's place. Each has 64 spare bits, so none carries.
#[derive(Clone, Default)]
pub struct Products(Vec<u128>);

impl Products {
    /// Adds the products of two runs of numbers, each given with the limbs of one number.
    pub fn add(&mut self, (left, left_limbs): (&[u64], usize), (right, limbs): (&[u64], usize)) {
        self.0.resize(self.0.len().max(left_limbs + limbs), 0);
        for (i, j) in (0..left_limbs).flat_map(|i| (0..limbs).map(move |j| (i, j))) {
            let (mut low, mut high, mut at) = (0, 0, (i, j));
            while let (Some(&left), Some(&right)) = (left.get(at.0), right.get(at.1)) {
                let product = u128::from(left) * u128::from(right);
                low += u128::from(product as u64);
                high += product >> 64;
                at = (at.0 + left_limbs, at.1 + limbs);
            }
            self.0[i + j] += low;
            self.0[i + j + 1] += high;
        }
    }

    pub fn total(&self) -> Count {
        Count(self.0.iter().rfold(BigUint::ZERO, |higher, &place| (higher << 64) + place))
    }
}
