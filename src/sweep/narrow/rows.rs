//! Whole rows of the sweep as tables, for boards up to six cells wide.
//!
//! A loop is the border of its inside, so a row of cells is a *mask* of those inside, and the loop
//! is a mask for each row. There are 64 masks at most, so a set of masks is one word, and 128
//! frontiers at most, so a state is one byte. The tables know nothing of clues. `build/tabulate.rs`
//! works them out from the frontier's transition, when the library is built.

pub const MAX_WIDTH: usize = 6;
pub const MASKS: usize = 1 << MAX_WIDTH;
pub const STATES: usize = 128;

/// A set of masks: bit `m` stands for mask `m`.
pub type MaskSet = u64;

/// Above the loop.
pub const UNSTARTED: u8 = 0;

pub const LOSS_DIGITS: usize = 3;
/// Only closing the loop can lose this much.
pub const GREAT_LOSS: usize = (1 << LOSS_DIGITS) - 1;

pub struct RowTable {
    pub width: usize,
    /// For a state and the next row's mask, the next state.
    pub moves: &'static [[u8; MASKS]],
    /// For each number of rows of posts to come, from 0, and each state. The last two rows then
    /// repeat, but that closing the loop loses more.
    pub outlooks: &'static [&'static [Outlook]],
    /// In the same order, the pairs of walls that are lost by closing the loop at once.
    pub closings: &'static [&'static [u8]],
}

/// What a state can do next, if the rest of the board is blank.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The next masks with which the loop can still be finished.
    pub viable: MaskSet,
    /// The pairs of walls by which each next mask falls short of the best, as a set of masks for each
    /// binary digit, highest first.
    pub losses: [MaskSet; LOSS_DIGITS],
}

impl Outlook {
    /// Those of the masks that lose nothing.
    #[inline]
    pub fn lossless(&self, masks: MaskSet) -> MaskSet {
        self.losses.iter().fold(masks, |masks, digit| masks & !digit)
    }

    /// Those of the masks that lose the least, and how much, up to [`GREAT_LOSS`].
    #[inline]
    pub fn cheapest(&self, masks: MaskSet) -> (MaskSet, usize) {
        self.losses.iter().fold((masks, 0), |(masks, loss), digit| {
            let all_have_it = masks & !digit == 0;
            let kept = std::hint::select_unpredictable(all_have_it, masks, masks & !digit);
            (kept, 2 * loss + usize::from(all_have_it))
        })
    }
}

impl RowTable {
    /// With so many rows of posts to come.
    #[inline]
    pub fn outlooks(&self, post_rows: usize) -> &'static [Outlook] {
        self.outlooks[post_rows - 2 * self.repeats(post_rows)]
    }

    /// The pairs of walls that a state loses by closing the loop now. Two more rows have a pair for
    /// each post across.
    pub fn closing(&self, post_rows: usize, state: u8) -> usize {
        let repeats = self.repeats(post_rows);
        usize::from(self.closings[post_rows - 2 * repeats][usize::from(state)])
            + repeats * (self.width + 1)
    }

    fn repeats(&self, post_rows: usize) -> usize {
        (post_rows + 2).saturating_sub(self.outlooks.len()) / 2
    }
}
