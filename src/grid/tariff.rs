//! A bound on the length of a loop, and what each local choice takes off it.

use super::layout::{ByCell, ByPost};
use super::shading::{Plus, Quad};

/// The reduced costs of a linear programme, in integers. A loop pays a toll at each post and each
/// clue, by its shading there. For every loop that is still wanted,
///
/// ```text
/// WALL × length + the sum of its tolls ≤ purse
/// ```
#[derive(Clone)]
pub struct Tariff {
    pub purse: i64,
    pub posts: ByPost<[u32; Quad::COUNT]>,
    /// Of no meaning at a blank cell.
    pub clues: ByCell<[u32; Plus::COUNT]>,
}

impl Tariff {
    /// What one wall is worth.
    pub const WALL: i64 = 1 << 16;
    /// The toll of a shading that the clues or the marks rule out.
    pub const BARRED: u32 = u32::MAX;

    /// The most walls that a purse pays for.
    pub fn walls_for(purse: i64) -> usize {
        (purse.max(0) / Self::WALL).try_into().unwrap_or(usize::MAX)
    }

    /// What a loop of this length has left for tolls.
    pub fn spare(&self, length: usize) -> i64 {
        self.purse - Self::WALL * length as i64
    }
}
