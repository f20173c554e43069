//! Which features the ways of a node have between them.
//!
//! A square has 16 ways, so a set of them is a word, and the answer is six look-ups. A small node of
//! a map goes through a list of its ways. A larger one has too many, and is swept round its ring.

use std::sync::LazyLock;

use super::features::{ACROSS, BLANK, Demand, Features, MOST_SIDES_ACROSS, NodeState, POST};
use crate::bits::members;
use crate::board::Mark;

/// The features of a way, which is the set of its drawn sides.
const fn features_of(way: usize, sides: usize, room: usize) -> u128 {
    let (mut features, mut side, mut across) = (0, 0, 0);
    while side < sides {
        let (this, next) = (way >> side & 1, way >> ((side + 1) % sides) & 1);
        features |= 1 << (side + room * (1 - this)) | 1 << (2 * room + 3 * side + this + next);
        side += 1;
    }
    while across < ACROSS.len() && sides <= MOST_SIDES_ACROSS {
        let [a, b] = ACROSS[across];
        if b < sides && b - a + 1 < sides {
            features |= 1 << (5 * room + 2 * across + ((way >> a ^ way >> b) & 1));
        }
        across += 1;
    }
    features
}

/// All the features that say something of a side.
const fn touching(side: usize, sides: usize, room: usize) -> u128 {
    let (before, mut across) = ((side + sides - 1) % sides, 0);
    let mut features =
        (1 | 1 << room) << side | (7 << (3 * before) | 7 << (3 * side)) << (2 * room);
    while across < ACROSS.len() {
        let [a, b] = ACROSS[across];
        features |= ((a == side || b == side) as u128 * 3) << (5 * room + 2 * across);
        across += 1;
    }
    features
}

/// The numbers of walls that meet a demand, a bit each.
const fn totals(demand: Demand) -> u32 {
    match demand {
        BLANK => u32::MAX,
        POST => 0b101,
        _ => 1 << (demand - 1),
    }
}

/// For squares.
impl Features for u32 {
    const ROOM: usize = 4;
    const SIDES: u32 = 0xff;
    const CROSSES: u32 = 0xf;
    const ALL: u32 = 0xff_ffff;
    const BARE: u32 = SQUARE[0];

    #[inline(always)]
    fn open(NodeState { bans, .. }: NodeState<u32>) -> u32 {
        OPEN[(bans | bans >> 4) as usize & 15]
    }

    #[inline(always)]
    fn implied(NodeState { bans, demand, .. }: NodeState<u32>) -> u32 {
        let [a, b, c, _] = bans.to_le_bytes().map(usize::from);
        let ways = SPARED[0][a] & SPARED[1][b] & SPARED[2][c] & ALLOWED[usize::from(demand) % 8];
        let [low, high] = ways.to_le_bytes().map(usize::from);
        Self::ALL & !(SHOWN[0][low] | SHOWN[1][high])
    }
}

/// The features of each way of a square.
const SQUARE: [u32; 16] = {
    let (mut features, mut way) = ([0; 16], 0);
    while way < 16 {
        features[way] = features_of(way, 4, 4) as u32;
        way += 1;
    }
    features
};

/// The ways that each demand allows, by its low bits.
const ALLOWED: [u16; 8] = {
    let (mut allowed, mut index) = ([0; 8], 0_usize);
    while index < 8 * 16 {
        let (demand, way) = (index / 16, index % 16);
        let totals = totals(if demand == POST as usize % 8 { POST } else { demand as Demand });
        allowed[demand] |= ((totals >> way.count_ones() & 1) as u16) << way;
        index += 1;
    }
    allowed
};

/// For each byte of the bans, the ways that it leaves.
static SPARED: [[u16; 256]; 3] = {
    let (mut spared, mut index) = ([[0; 256]; 3], 0);
    while index < 3 * 256 * 16 {
        let (byte, bans, way) = (index / 4096, index / 16 % 256, index % 16);
        spared[byte][bans] |= ((SQUARE[way] as usize >> (8 * byte) & bans == 0) as u16) << way;
        index += 1;
    }
    spared
};

/// For each byte of a set of ways, the features that they have between them.
static SHOWN: [[u32; 256]; 2] = {
    let (mut shown, mut index) = ([[0; 256]; 2], 0);
    while index < 2 * 256 * 8 {
        let (byte, ways, bit) = (index / 2048, index / 8 % 256, index % 8);
        shown[byte][ways] |= SQUARE[8 * byte + bit] * (ways as u32 >> bit & 1);
        index += 1;
    }
    shown
};

/// By the set of marked sides.
const OPEN: [u32; 16] = {
    let (mut open, mut index) = ([u32::ALL; 16], 0);
    while index < 16 * 4 {
        let (known, side) = (index / 4, index % 4);
        open[known] &= !(touching(side, 4, 4) as u32 * (known as u32 >> side & 1));
        index += 1;
    }
    open
};

/// For maps.
impl Features for u128 {
    const ROOM: usize = 16;
    const SIDES: u128 = 0xffff_ffff;
    const CROSSES: u128 = 0xffff;
    const ALL: u128 = u128::MAX >> 8;
    const BARE: u128 = features_of(0, Self::ROOM, Self::ROOM);

    #[inline]
    fn open(NodeState { bans, sides, .. }: NodeState<u128>) -> u128 {
        let (ring, known) = (&RINGS[usize::from(sides)], bans as u16 | (bans >> Self::ROOM) as u16);
        members(known).fold(ring.features, |open, side| open & !ring.touching[side])
    }

    #[inline]
    fn implied(state @ NodeState { bans, demand, sides }: NodeState<u128>) -> u128 {
        let ring = &RINGS[usize::from(sides)];
        let shown = match usize::from(sides) <= MOST_SIDES_ACROSS {
            true => ring.shown(bans, totals(demand)),
            false => sweep(state),
        };
        if shown == 0 { Self::ALL } else { ring.features & !shown }
    }
}

/// The tables for a node of a map with some number of sides.
struct Ring {
    /// All that it has.
    features: u128,
    touching: [u128; u128::ROOM],
    /// If it is small, the features of each way, by its number of walls.
    ways: Vec<Vec<u128>>,
}

static RINGS: LazyLock<[Ring; u128::ROOM + 1]> = LazyLock::new(|| std::array::from_fn(Ring::new));

impl Ring {
    fn new(sides: usize) -> Ring {
        let of = |way| features_of(way, sides, u128::ROOM);
        let mut ring = Ring {
            features: (0..sides).fold(of(0) | of(usize::MAX), |all, side| all | of(1 << side)),
            touching: [0; u128::ROOM],
            ways: Vec::new(),
        };
        (0..sides).for_each(|side| ring.touching[side] = touching(side, sides, u128::ROOM));
        if sides <= MOST_SIDES_ACROSS {
            ring.ways.resize(sides + 1, Vec::new());
            (0..1_usize << sides)
                .for_each(|way| ring.ways[way.count_ones() as usize].push(of(way)));
        }
        ring
    }

    #[inline]
    fn shown(&self, bans: u128, totals: u32) -> u128 {
        let ways = members(totals).map_while(|walls| self.ways.get(walls)).flatten();
        ways.fold(0, |shown, &way| shown | if way & bans == 0 { way } else { 0 })
    }
}

/// The features of sides and corners that some way has, by dynamic programming. With the first side
/// fixed, a *move* goes from one side to the next, and a set of bits holds the counts so far.
fn sweep(NodeState { bans, demand, sides }: NodeState<u128>) -> u128 {
    const MOVES: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let features = |side: usize, (this, next): (usize, usize)| {
        u128::marked(side, [Mark::Wall, Mark::Cross][this]) | u128::corner_has(side, this + next)
    };
    let moves = |side| MOVES.into_iter().filter(move |&it| !features(side, it).meets(bans));
    let (sides, mut shown) = (usize::from(sides), 0);
    for first in 0..2 {
        // The counts before each side, drawn or not, from which the demand can still be met.
        let mut hopeful = [[0_u32; 2]; u128::ROOM + 1];
        hopeful[sides][first] = totals(demand);
        for side in (0..sides).rev() {
            moves(side)
                .for_each(|(this, next)| hopeful[side][this] |= hopeful[side + 1][next] >> this);
        }
        let mut reached = [0; 2];
        reached[first] = 1;
        for side in 0..sides {
            let before = std::mem::take(&mut reached);
            for (this, next) in moves(side) {
                let counts = before[this] << this & hopeful[side + 1][next];
                reached[next] |= counts;
                shown |= if counts != 0 { features(side, (this, next)) } else { 0 };
            }
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use testkit::rand::Rng;

    use super::*;

    #[test]
    fn the_implied_bans_are_those_that_no_way_escapes() {
        let (rng, mut with_ways) = (&mut testkit::seeded(0), 0);
        for sides in (2..=12).cycle().take(440) {
            let demand = if rng.random() { POST } else { rng.random_range(0..=sides + 1) };
            let all = RINGS[usize::from(sides)].features;
            let bans = (0..4).fold(all, |bans, _| bans & rng.random::<u128>());
            let ways =
                (0..1_usize << sides).filter(|it| totals(demand) >> it.count_ones() & 1 == 1);
            let ways = ways.map(|way| features_of(way, sides.into(), u128::ROOM));
            let shown = ways.filter(|way| way & bans == 0).reduce(|a, b| a | b);
            let expected = shown.map_or(u128::ALL, |shown| all & !shown);
            assert_eq!(NodeState { bans, demand, sides }.implied(), expected, "{sides} sides");
            with_ways += usize::from(shown.is_some());
        }
        assert!((200..430).contains(&with_ways), "{with_ways}");
    }
}
