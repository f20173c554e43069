//! Taking away every clue that a grade can do without.
//!
//! The plain way solves the puzzle afresh for each clue. But the trials of neighbours in the order
//! share nearly all their clues. So the order is halved again and again, as in Junker's QuickXplain
//! (2004): the clues of one half are put on the slate and followed up once, for all the trials of
//! the other. Each clue is then given log n times and not n, and the result is the same.

use std::cmp::Reverse;

use rand::Rng;

use super::Random;
use super::region::Region;
use super::trial::Trial;
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::CellId;

/// Cells whose clues come and go together.
pub type Orbit<'a> = &'a [CellId];

/// Shuffles orbits, but puts each ahead by the most `haste` of its cells. A lead of 100 is certain.
pub fn shuffle(orbits: &mut [Orbit], random: &mut Random, haste: impl Fn(CellId) -> u32) {
    orbits.sort_by_cached_key(|orbit| {
        let haste = orbit.iter().map(|&cell| haste(cell)).max().unwrap_or(0);
        Reverse(haste + random.random_range(0..100_u32))
    });
}

/// Some of the orbits that yield to the grade, with none to spare. All of them together must yield.
/// What comes first is tried first, and mostly goes.
pub fn thin<'o, T: Terrain>(
    trial: &mut Trial<T>,
    region: &Region<T>,
    grade: Grade,
    orbits: &[Orbit<'o>],
) -> Result<Vec<Orbit<'o>>, Stop> {
    trial.start(region, &[]);
    let mut thinning = Thinning { trial, region, grade, kept: Vec::new() };
    thinning.decide(orbits)?;
    Ok(thinning.kept)
}

struct Thinning<'a, 'b, 'o, T: Terrain> {
    trial: &'a mut Trial<'b, T>,
    region: &'a Region<T>,
    grade: Grade,
    kept: Vec<Orbit<'o>>,
}

impl<'o, T: Terrain> Thinning<'_, '_, 'o, T> {
    /// The slate has the clues kept before these orbits, and all that come after them.
    fn decide(&mut self, orbits: &[Orbit<'o>]) -> Result<(), Stop> {
        if self.trial.solve(self.region, self.grade)? == 0 {
            return Ok(());
        }
        if orbits.len() <= 1 {
            self.kept.extend(orbits);
            return Ok(());
        }
        let (first, second) = orbits.split_at(orbits.len() / 2);
        let (before, kept) = (self.trial.slate.checkpoint(), self.kept.len());
        self.trial.give(self.region, second.iter().copied().flatten().copied());
        self.decide(first)?;
        self.trial.slate.rewind(&before);
        self.trial.give(self.region, self.kept[kept..].iter().copied().flatten().copied());
        self.decide(second)
    }
}
