//! The local rules as tables, worked out at compile time.
//!
//! A rule has up to five variables. Their codes (false, true or open), two bits each, index its
//! table, and the entry says all that follows and the fewest of the variables from which it does.

use crate::search::kernel::OPEN;

/// What follows from some values of a rule's variables. Each byte has a bit for each variable.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Entailed {
    /// The open variables that can have only one value, or [`BROKEN`].
    pub forced: u8,
    pub values: u8,
    /// For each forced variable, those that force it; for a broken rule, first those that break it.
    pub why: [u8; 5],
}

pub const BROKEN: u8 = 1 << 7;

/// Four walls, then whether the post is visited: it has two walls if so, and none if not.
pub static POST: [Entailed; 1024] = table(5, with_walls(0) | with_walls(2) << 16);

/// Four walls, of which the clue's number are drawn.
pub static CLUE: [[Entailed; 256]; 5] = [
    table(4, with_walls(0)),
    table(4, with_walls(1)),
    table(4, with_walls(2)),
    table(4, with_walls(3)),
    table(4, with_walls(4)),
];

/// A set of tuples of five values: bit `t` stands for the tuple whose bits are `t`.
type Tuples = u32;

/// For each variable, the tuples in which it is true.
const TRUE_IN: [Tuples; 5] = [0xAAAA_AAAA, 0xCCCC_CCCC, 0xF0F0_F0F0, 0xFF00_FF00, 0xFFFF_0000];

const fn with_walls(count: u32) -> Tuples {
    let (mut set, mut tuple) = (0, 0_u32);
    while tuple < 16 {
        set |= ((tuple.count_ones() == count) as u32) << tuple;
        tuple += 1;
    }
    set
}

const fn table<const SIZE: usize>(vars: usize, allowed: Tuples) -> [Entailed; SIZE] {
    let mut table = [Entailed { forced: 0, values: 0, why: [0; 5] }; SIZE];
    let mut index = 0;
    while index < SIZE {
        let (mut known, mut values, mut var) = (0, 0, 0);
        while var < vars {
            let code = (index >> (2 * var) & 3) as u8;
            known |= ((code < OPEN) as u8) << var;
            values |= (code & 1) << var;
            var += 1;
        }
        table[index] = judge(vars, allowed, known, values);
        index += 1;
    }
    table
}

const fn judge(vars: usize, allowed: Tuples, known: u8, values: u8) -> Entailed {
    let mut entailed = Entailed { forced: 0, values: 0, why: [0; 5] };
    let left = agreeing(allowed, known, values);
    if left == 0 {
        entailed.forced = BROKEN;
        entailed.why[0] = fewest_against(allowed, known, values);
        return entailed;
    }
    let mut var = 0;
    while var < vars {
        let must_hold = left & !TRUE_IN[var] == 0;
        if known >> var & 1 == 0 && (must_hold || left & TRUE_IN[var] == 0) {
            let contrary = allowed & if must_hold { !TRUE_IN[var] } else { TRUE_IN[var] };
            entailed.forced |= 1 << var;
            entailed.values |= (must_hold as u8) << var;
            entailed.why[var] = fewest_against(contrary, known, values);
        }
        var += 1;
    }
    entailed
}

/// The tuples in which the `known` variables have these values.
const fn agreeing(mut tuples: Tuples, mut known: u8, values: u8) -> Tuples {
    while known != 0 {
        let var = known.trailing_zeros() as usize;
        tuples &= if values >> var & 1 == 1 { TRUE_IN[var] } else { !TRUE_IN[var] };
        known &= known - 1;
    }
    tuples
}

/// A smallest part of `known` whose values rule out all the tuples.
const fn fewest_against(tuples: Tuples, known: u8, values: u8) -> u8 {
    let (mut fewest, mut part) = (known, known);
    while part != 0 {
        part = (part - 1) & known;
        if part.count_ones() <= fewest.count_ones() && agreeing(tuples, part, values) == 0 {
            fewest = part;
        }
    }
    fewest
}
