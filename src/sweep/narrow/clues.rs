//! The clues of one row, as sets of masks, so that all masks are checked at once.
//!
//! A row's mask and the one above it fix three walls of each cell. Masks that leave a clue out of
//! reach of the fourth wall are never tried. For the others, parity says what the fourth must be.

use super::rows::{MASKS, MaskSet};
use crate::board::Clue;

/// The clues of three cells, the left or the right half of a row.
#[derive(Clone, Copy)]
struct Half {
    /// For the three cells above, the masks that leave each clue within reach.
    fitting: [MaskSet; 8],
    /// The cells that have a clue, and an odd one.
    clued: u8,
    odd: u8,
}

const KINDS: usize = 6;
const BLANK: usize = 5;

/// A clue's number, and 5 for none: an index, since a branch on each cell would be a coin toss.
#[inline(always)]
pub fn kind(cell: Option<Clue>) -> usize {
    cell.map_or(BLANK, |clue| usize::from(clue.walls()))
}

/// For a mask `m`, the set of masks that have no bit of `m`.
static DISJOINT: [MaskSet; MASKS] = {
    let mut sets = [0; MASKS];
    let mut pair = 0;
    while pair < MASKS * MASKS {
        let (mask, other) = (pair / MASKS, pair % MASKS);
        sets[mask] |= ((mask & other == 0) as u64) << other;
        pair += 1;
    }
    sets
};

/// For each side, by the kinds of its cells as the digits of a number, the first lowest.
static HALVES: [[Half; KINDS.pow(3)]; 2] = {
    let mut halves = [[Half { fitting: [!0; 8], clued: 0, odd: 0 }; KINDS.pow(3)]; 2];
    let mut pair = 0;
    while pair < 6 * KINDS.pow(3) {
        let (col, kinds) = (pair % 6, pair / 6);
        let clue = kinds / KINDS.pow(col as u32 % 3) % KINDS;
        if clue != BLANK {
            halves[col / 3][kinds].add(col, clue);
        }
        pair += 1;
    }
    halves
};

impl Half {
    const fn add(&mut self, col: usize, clue: usize) {
        const fn inside(cell: usize) -> MaskSet {
            !DISJOINT[cell % MASKS]
        }
        let cell = 1 << col;
        self.clued |= cell as u8;
        self.odd |= (clue % 2 * cell) as u8;
        let (left, right) = (inside(cell) ^ inside(cell >> 1), inside(cell) ^ inside(cell << 1));
        let mut above = 0;
        while above < 8 {
            let top = if above >> (col % 3) & 1 == 1 { !inside(cell) } else { inside(cell) };
            let (one, two) = (top | left | right, top & left | right & (top | left));
            let three = top & left & right;
            self.fitting[above] &= [!one, !two, one & !three, two, three][clue];
            above += 1;
        }
    }
}

#[derive(Clone, Copy)]
pub struct RowClues {
    halves: [&'static Half; 2],
    /// The masks that have no cell with a clue.
    clear: MaskSet,
    clued: u8,
    odd: u8,
}

impl RowClues {
    #[inline(always)]
    pub fn of<const WIDTH: usize>(cells: [Option<Clue>; WIDTH]) -> RowClues {
        let at = |col: usize| cells.get(col).map_or(BLANK, |&cell| kind(cell));
        let half = |side: usize| {
            &HALVES[side][at(3 * side) + KINDS * (at(3 * side + 1) + KINDS * at(3 * side + 2))]
        };
        let halves @ [left, right] = [half(0), half(1)];
        let (clued, odd) = (left.clued | right.clued, left.odd | right.odd);
        RowClues { halves, clear: DISJOINT[usize::from(clued) % MASKS], clued, odd }
    }

    /// The masks that this row may have, under that one.
    #[inline]
    pub fn fitting(&self, above: u8) -> MaskSet {
        let [left, right] = self.halves;
        left.fitting[usize::from(above) % 8] & right.fitting[usize::from(above) / 8 % 8]
    }

    /// The masks that may lie below this row, given the one above and its own, which must fit.
    #[inline]
    pub fn allow_below(&self, above: u8, mask: u8) -> MaskSet {
        // A cell has an odd number of walls if an odd number of its four neighbours are inside.
        let forced = (self.odd ^ above ^ mask << 1 ^ mask >> 1) & self.clued;
        // Adding the forced bits to each mask that is clear of the clues shifts the whole set.
        self.clear << forced
    }
}
