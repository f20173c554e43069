//! The clues of one row, a bit a cell, so that all are checked at once.

use super::rows::MaskSet;
use crate::Clue;

#[derive(Clone, Copy)]
pub struct RowClues {
    clued: u8,
    /// The bits of each clue's number, lowest first.
    digits: [u8; 3],
    /// The masks whose side walls leave each clue within reach.
    pub fitting: MaskSet,
}

/// For a mask `m`, the set of masks that have no bit of `m`.
static DISJOINT: [MaskSet; 64] = {
    let mut sets = [0; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (mask, other) = (pair / 64, pair % 64);
        sets[mask] |= ((mask & other == 0) as u64) << other;
        pair += 1;
    }
    sets
};

impl RowClues {
    pub const BLANK: RowClues = RowClues { clued: 0, digits: [0; 3], fitting: !0 };

    pub fn add(&mut self, col: usize, clue: Clue) {
        self.clued |= 1 << col;
        for (place, digit) in self.digits.iter_mut().enumerate() {
            *digit |= (clue.walls() >> place & 1) << col;
        }
        let inside = |cell: usize| !DISJOINT[cell % 64];
        let cell = 1 << col;
        let (left, right) = (inside(cell) ^ inside(cell >> 1), inside(cell) ^ inside(cell << 1));
        let by_clue = [!(left | right), !(left & right), !0, left | right, left & right];
        self.fitting &= by_clue[usize::from(clue.walls())];
    }

    /// The masks that may lie below this row, given its own and the one above.
    #[inline]
    pub fn allow_below(&self, above: u8, mask: u8) -> MaskSet {
        // A full adder sums three walls for every cell at once. Parity gives the fourth.
        let (top, left, right) = (above ^ mask, mask ^ mask << 1, mask ^ mask >> 1);
        let (ones, twos) = (top ^ left ^ right, top & left | right & (top ^ left));
        let bottom = ones ^ self.digits[0];
        let carry = ones & bottom;
        let unmet = (twos ^ carry ^ self.digits[1] | twos & carry ^ self.digits[2]) & self.clued;
        // Adding the forced bits to each mask that is clear of the clues shifts the whole set.
        let allowed = DISJOINT[usize::from(self.clued) % 64] << ((mask ^ bottom) & self.clued);
        if unmet == 0 { allowed } else { 0 }
    }
}
