//! What can be known of a cell or a post, which are alike in having four sides and a rule about them.
//!
//! The sides can be drawn in 16 *ways*, and each way has some of 24 *features*, such as "side 2 is
//! drawn" or "corner 1 has one wall". All that is known of a node is the features that are *banned*.
//! Bans strike out ways, and a feature that no remaining way has is banned in turn. That one step
//! is counting, the rule of the posts, corner pairs and diagonal chains alike.

use crate::board::{Clue, Mark};

/// A set of features, a bit each.
pub type Features = u32;

/// The features that say whether a side is drawn. The others are about pairs of sides.
pub const SIDES: Features = 0xff;
/// Those of them that crosses ban.
pub const CROSSES: Features = 0xf;
pub const ALL: Features = 0xff_ffff;
pub const FIRST_PAIR_FEATURE: usize = 8;

/// The feature that a mark on a side bans.
pub const fn marked(side: usize, mark: Mark) -> Features {
    1 << (side % 4 + if matches!(mark, Mark::Wall) { 4 } else { 0 })
}

/// The feature that a corner has so many walls.
pub const fn corner_has(corner: usize, walls: usize) -> Features {
    1 << (FIRST_PAIR_FEATURE + 3 * corner + walls)
}

/// Two sides of a node: 0 to 3 are its corners, 4 is top and bottom, and 5 is right and left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair(pub usize);

impl Pair {
    pub const ALL: [Pair; 6] = [Pair(0), Pair(1), Pair(2), Pair(3), Pair(4), Pair(5)];

    /// The pair that a feature beyond [`SIDES`] is about.
    pub fn of(feature: usize) -> Pair {
        Pair(if feature < 20 { (feature - FIRST_PAIR_FEATURE) / 3 } else { feature / 2 - 6 })
    }

    pub const fn is_corner(self) -> bool {
        self.0 < 4
    }

    pub const fn sides(self) -> [usize; 2] {
        if self.is_corner() { [self.0, (self.0 + 1) % 4] } else { [self.0 - 4, self.0 - 2] }
    }

    /// The features in which just one of the two is drawn, if `odd`; or else the others.
    pub const fn with_parity(self, odd: bool) -> Features {
        match (self.is_corner(), odd) {
            (true, true) => corner_has(self.0, 1),
            (true, false) => corner_has(self.0, 0) | corner_has(self.0, 2),
            (false, _) => 1 << (12 + 2 * self.0 + odd as usize),
        }
    }

    pub const fn features(self) -> Features {
        self.with_parity(true) | self.with_parity(false)
    }

    /// Whether just one of the two is drawn, if the bans tell.
    pub fn is_odd(self, bans: Features) -> Option<bool> {
        [true, false].into_iter().find(|&odd| self.with_parity(!odd) & !bans == 0)
    }
}

/// What a corner's feature is called by the other node that has the corner.
pub fn twin(feature: usize) -> usize {
    FIRST_PAIR_FEATURE + (feature - FIRST_PAIR_FEATURE + 6) % 12
}

/// What is known of a node: its bans, and in the top byte its rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeState(pub u32);

impl NodeState {
    pub const BLANK: NodeState = NodeState(0);
    pub const POST: NodeState = NodeState(6 << 24);

    pub fn with_clue(self, clue: Option<Clue>) -> NodeState {
        NodeState(self.bans() | clue.map_or(0, |clue| u32::from(clue.walls()) + 1) << 24)
    }

    /// Whether it has no rule.
    pub fn is_blank(self) -> bool {
        self.0 == self.bans()
    }

    /// The walls that a cell asks for. It is not for posts.
    pub fn clue(self) -> Option<usize> {
        (self.0 as usize >> 24).checked_sub(1)
    }

    pub fn bans(self) -> Features {
        self.0 & ALL
    }

    /// The same node, with only these of its bans.
    pub fn only(self, features: Features) -> NodeState {
        NodeState(self.0 & (features | !ALL))
    }

    pub fn mark(self, side: usize) -> Option<Mark> {
        [Mark::Wall, Mark::Cross].into_iter().find(|&mark| self.0 & marked(side, mark) != 0)
    }

    pub fn walls(self) -> usize {
        (self.0 & 0xf0).count_ones() as usize
    }

    /// The features of the sides with no mark, and of the pairs of those.
    pub fn open(self) -> Features {
        OPEN[(self.0 | self.0 >> 4) as usize & 15]
    }

    /// Whether the bans rule out that no side is drawn.
    pub fn needs_a_wall(self) -> bool {
        self.0 & features_of(0) != 0
    }

    /// Every feature that the bans rule out: all of them, if they leave no way.
    #[inline]
    pub fn implied(self) -> Features {
        let [a, b, c, rule] = self.0.to_le_bytes().map(usize::from);
        let ways = SPARED[0][a] & SPARED[1][b] & SPARED[2][c] & ALLOWED[rule % 8];
        let [low, high] = ways.to_le_bytes().map(usize::from);
        ALL & !(SHOWN[0][low] | SHOWN[1][high])
    }
}

/// A way is the set of its drawn sides.
const fn features_of(way: usize) -> Features {
    let (mut features, mut side) = (0, 0);
    while side < 4 {
        let (this, next, opposite) =
            (way >> side & 1, way >> ((side + 1) % 4) & 1, way >> (side ^ 2) & 1);
        features |= marked(side, if this == 1 { Mark::Cross } else { Mark::Wall });
        features |= corner_has(side, this + next);
        features |= Pair(4 + side % 2).with_parity(this != opposite);
        side += 1;
    }
    features
}

/// The ways that each rule allows: a blank cell, the clues 0 to 4, and a post.
const ALLOWED: [u16; 8] = {
    let (mut allowed, mut way) = ([u16::MAX, 0, 0, 0, 0, 0, 0, 0], 0_usize);
    while way < 16 {
        allowed[1 + way.count_ones() as usize] |= 1 << way;
        way += 1;
    }
    allowed[6] = allowed[1] | allowed[3];
    allowed
};

/// For each byte of the bans, the ways that it leaves.
static SPARED: [[u16; 256]; 3] = {
    let (mut spared, mut index) = ([[0; 256]; 3], 0);
    while index < 3 * 256 * 16 {
        let (byte, bans, way) = (index / 4096, index / 16 % 256, index % 16);
        spared[byte][bans] |= ((features_of(way) as usize >> (8 * byte) & bans == 0) as u16) << way;
        index += 1;
    }
    spared
};

/// For each byte of a set of ways, the features that they have between them.
static SHOWN: [[Features; 256]; 2] = {
    let (mut shown, mut index) = ([[0; 256]; 2], 0);
    while index < 2 * 256 * 8 {
        let (byte, ways, bit) = (index / 2048, index / 8 % 256, index % 8);
        shown[byte][ways] |= features_of(8 * byte + bit) * (ways as u32 >> bit & 1);
        index += 1;
    }
    shown
};

/// By the set of marked sides.
const OPEN: [Features; 16] = {
    let (mut open, mut index) = ([ALL; 16], 0);
    while index < 16 * 6 {
        let (known, pair) = (index / 6, Pair(index % 6));
        let [a, b] = pair.sides();
        open[known] &= !(known as u32 * 0x11);
        if known & (1 << a | 1 << b) != 0 {
            open[known] &= !pair.features();
        }
        index += 1;
    }
    open
};
