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
use crate::board::Clue;
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::grid::CellId;

/// Cells whose clues come and go together.
pub type Orbit = Vec<CellId>;

/// A set of orbits that yields to the grade, and has none to spare. All of them together must yield.
pub fn thin(
    trial: &mut Trial,
    region: &Region,
    grade: Grade,
    orbits: &[Orbit],
    random: &mut Random,
) -> Result<Vec<CellId>, Stop> {
    // What is tried first mostly goes. So 0s, which give much away, are early, and 3s late.
    let haste = |cell: CellId| match region.clue(cell) {
        Clue::Zero if region.is_dead(cell) => 200,
        Clue::Zero => 20,
        Clue::One | Clue::Two => 10,
        Clue::Three | Clue::Four => 0,
    };
    let mut order: Vec<&Orbit> = orbits.iter().collect();
    order.sort_by_cached_key(|orbit| {
        Reverse(
            orbit.iter().map(|&cell| haste(cell)).max().unwrap_or(0)
                + random.random_range(0..100_u32),
        )
    });
    trial.start(region, &[]);
    let mut thinning = Thinning { trial, region, grade, kept: Vec::new() };
    thinning.decide(&order)?;
    Ok(thinning.kept)
}

struct Thinning<'a, 'b> {
    trial: &'a mut Trial<'b>,
    region: &'a Region,
    grade: Grade,
    kept: Vec<CellId>,
}

impl Thinning<'_, '_> {
    /// The slate has the clues kept before these orbits, and all that come after them.
    fn decide(&mut self, orbits: &[&Orbit]) -> Result<(), Stop> {
        if self.trial.solve(self.region, self.grade)? == 0 {
            return Ok(());
        }
        if let [needed] = orbits {
            self.kept.extend(*needed);
            return Ok(());
        }
        let (first, second) = orbits.split_at(orbits.len() / 2);
        let (before, kept) = (self.trial.slate.checkpoint(), self.kept.len());
        self.trial.give(self.region, second.iter().copied().flatten().copied());
        self.decide(first)?;
        self.trial.slate.rewind(&before);
        self.trial.give(self.region, self.kept[kept..].iter().copied());
        self.decide(second)
    }
}
