//! What can be known of a cell or a post, which are alike in having a ring of sides and a rule about
//! them. Corner k lies between sides k and k + 1.
//!
//! The sides can be drawn in many *ways*, and each way has some *features*, such as "side 2 is
//! drawn" or "corner 1 has one wall". All that is known of a node is the features that are *banned*.
//! Bans strike out ways, and a feature that no remaining way has is banned in turn. That one step
//! is counting, the rule of the posts, corner pairs and diagonal chains alike.
//!
//! In a word with *room* for r sides the features are, from the lowest bit:
//!
//! ```text
//!   r: side drawn | r: side not drawn | 3r: corner has 0, 1, 2 | two each: a pair across is even, odd
//! ```

use std::fmt::Debug;
use std::iter::Sum;
use std::marker::PhantomData;

use num_traits::PrimInt;

use crate::board::Mark;

/// A set of features, a bit each.
pub trait Features: PrimInt + Debug + Sum {
    /// The most sides that it has room for.
    const ROOM: usize;
    /// The features that say whether a side is drawn. The others are about pairs of sides.
    const SIDES: Self;
    /// Those of them that crosses ban.
    const CROSSES: Self;
    const ALL: Self;
    /// How many those are: the top byte is spare.
    const COUNT: usize = 8 * (size_of::<Self>() - 1);
    /// Those that a node with no wall has.
    const BARE: Self;
    const FIRST_OF_A_PAIR: usize = 2 * Self::ROOM;

    /// The features of the sides with no mark, and of the pairs of those.
    fn open(state: NodeState<Self>) -> Self;

    /// Every feature that the bans rule out: [`ALL`](Self::ALL), if they leave no way.
    fn implied(state: NodeState<Self>) -> Self;

    #[inline(always)]
    fn just(feature: usize) -> Self {
        Self::one() << feature
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_zero()
    }

    /// The feature that a mark on a side bans.
    #[inline(always)]
    fn marked(side: usize, mark: Mark) -> Self {
        Self::just(side + if mark == Mark::Wall { Self::ROOM } else { 0 })
    }

    /// The feature that a corner has so many walls.
    #[inline(always)]
    fn corner_has(corner: usize, walls: usize) -> Self {
        Self::just(Self::FIRST_OF_A_PAIR + 3 * corner + walls)
    }
}

/// The most sides of a node whose pairs [`ACROSS`] have features.
pub const MOST_SIDES_ACROSS: usize = 8;

/// The pairs of sides that do not meet, the nearest first. A square has the first two.
pub const ACROSS: [[usize; 2]; 20] = {
    let (mut pairs, mut index, mut gap) = ([[0; 2]; 20], 0, 2);
    while index < pairs.len() {
        let mut first = 0;
        while first + gap < MOST_SIDES_ACROSS {
            pairs[index] = [first, first + gap];
            (index, first) = (index + 1, first + 1);
        }
        gap += 1;
    }
    pairs
};

/// Two sides of a node: below the room its corners, and from there on the pairs [`ACROSS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair<F>(pub usize, PhantomData<F>);

impl<F: Features> Pair<F> {
    #[inline(always)]
    pub fn new(index: usize) -> Pair<F> {
        Pair(index, PhantomData)
    }

    /// The pair that a feature beyond [`Features::SIDES`] is about.
    #[inline(always)]
    pub fn of(feature: usize) -> Pair<F> {
        Pair::new(match feature.checked_sub(5 * F::ROOM) {
            None => (feature - F::FIRST_OF_A_PAIR) / 3,
            Some(across) => F::ROOM + across / 2,
        })
    }

    #[inline(always)]
    pub fn is_corner(self) -> bool {
        self.0 < F::ROOM
    }

    /// Which they are, of a node with so many.
    #[inline(always)]
    pub fn sides(self, sides: usize) -> [usize; 2] {
        match self.is_corner() {
            true => [self.0, if self.0 + 1 == sides { 0 } else { self.0 + 1 }],
            false => ACROSS[self.0 - F::ROOM],
        }
    }

    /// The features in which just one of the two is drawn, if `odd`; or else the others.
    #[inline(always)]
    pub fn with_parity(self, odd: bool) -> F {
        match (self.is_corner(), odd) {
            (true, true) => F::corner_has(self.0, 1),
            (true, false) => F::corner_has(self.0, 0) | F::corner_has(self.0, 2),
            (false, _) => F::just(3 * F::ROOM + 2 * self.0 + usize::from(odd)),
        }
    }

    #[inline(always)]
    pub fn features(self) -> F {
        self.with_parity(true) | self.with_parity(false)
    }

    /// Whether just one of the two is drawn, if the bans tell.
    #[inline]
    pub fn is_odd(self, bans: F) -> Option<bool> {
        [true, false].into_iter().find(|&odd| !self.with_parity(!odd).meets(!bans))
    }
}

/// The pairs that some features are about, in order.
#[inline(always)]
pub fn pairs<F: Features>(features: F) -> impl Iterator<Item = Pair<F>> {
    let mut left = features & !F::SIDES;
    std::iter::from_fn(move || {
        let pair = (!left.is_zero()).then(|| Pair::<F>::of(left.trailing_zeros() as usize))?;
        left = left & !pair.features();
        Some(pair)
    })
}

/// What a node asks of its sides: nothing, or one more than its clue, or two walls or none.
pub type Demand = u8;
pub const BLANK: Demand = 0;
pub const POST: Demand = u8::MAX;

/// What is known of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeState<F> {
    pub bans: F,
    pub demand: Demand,
    pub sides: u8,
}

impl<F: Features> NodeState<F> {
    #[inline(always)]
    pub fn is_blank(self) -> bool {
        self.demand == BLANK
    }

    /// The walls that a cell asks for. It is not for posts.
    #[inline(always)]
    pub fn clue(self) -> Option<usize> {
        usize::from(self.demand).checked_sub(1)
    }

    /// The same node, with only these of its bans.
    #[inline(always)]
    pub fn only(self, features: F) -> NodeState<F> {
        NodeState { bans: self.bans & features, ..self }
    }

    #[inline(always)]
    pub fn mark(self, side: usize) -> Option<Mark> {
        [Mark::Wall, Mark::Cross].into_iter().find(|&mark| self.bans.meets(F::marked(side, mark)))
    }

    /// The set of its sides that have this mark.
    #[inline(always)]
    pub fn sides_with(self, mark: Mark) -> u32 {
        let sides = self.bans >> if mark == Mark::Wall { F::ROOM } else { 0 };
        (sides & F::CROSSES).to_u32().expect("there is room for few sides")
    }

    #[inline(always)]
    pub fn open(self) -> F {
        F::open(self)
    }

    #[inline(always)]
    pub fn implied(self) -> F {
        F::implied(self)
    }
}
