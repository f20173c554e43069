//! Changing which clues of a loop are shown, until the puzzle meets its goals.
//!
//! It is a hill climb with three moves. *Padding* adds clues that the grade does not need. An
//! *exchange* adds a few and thins again with the old ones first: each new clue then frees one old
//! clue, or several, or goes again. So one exchange works all over a large board at once. Where
//! there are still too many clues, a *retreat* drops one, and bends the loop until it is not missed.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Random;
use super::field::Field;
use super::fit::Fit;
use super::goals::{Goals, Miss};
use super::order::Measure;
use super::region::Region;
use super::thin::{Orbit, shuffle, thin};
use super::trial::Trial;
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::{ByCell, CellId};

/// An exchange is about as much work as so many paddings.
pub const EXCHANGE_WORK: usize = 5;
/// The work that may bring no new best.
const PATIENCE: usize = 40 * EXCHANGE_WORK;

pub struct Tuner<'a, 'b, 'o, T: Terrain> {
    pub trial: &'a mut Trial<'b, T>,
    pub region: &'a mut Region<T>,
    /// Where the loop may be bent, if it may.
    pub field: Option<&'a Field<T>>,
    /// Where clues may stand.
    pub orbits: &'a [Orbit<'o>],
    pub goals: &'a Goals,
    pub random: &'a mut Random,
}

impl<'o, T: Terrain> Tuner<'_, '_, 'o, T> {
    /// Starts from clues that yield to the grade. Each move counts off `work_left`.
    pub fn run(
        &mut self,
        mut shown: Vec<Orbit<'o>>,
        work_left: &mut usize,
    ) -> Result<Vec<Orbit<'o>>, Stop> {
        let cells = self.region.layout.cell_count() as f64;
        let wanted = self.goals.aim(Measure::Density).map(|it| (it * cells).round() as usize);
        self.pad(&mut shown, wanted.unwrap_or(0), &[])?;
        let (mut miss, mut patience) = (self.miss(&shown)?, PATIENCE);
        while !miss.is_none() && patience > 0 && *work_left > 0 {
            let few = ((self.orbits.len() / 8) >> self.random.random_range(0..4_u32)).max(1);
            let (count, choice) = (clues(&shown), self.random.random_range(0..8_u32));
            let is_roomy = wanted.is_none_or(|wanted| count < wanted);
            let is_padding = if miss.too_hard > 0.0 && is_roomy { choice > 0 } else { choice == 0 };
            let is_crowded = wanted.is_some_and(|wanted| count > wanted);
            let (mut next, region) = (shown.clone(), self.region.clone());
            let work = if let Some(field) = self.field.filter(|_| is_crowded && choice >= 2) {
                self.retreat(&mut next, field)?
            } else if is_padding {
                self.pad(&mut next, count + few.div_ceil(2), &[])?;
                1
            } else {
                let counts = [wanted.unwrap_or(0), count, count.saturating_sub(few)];
                next = self.exchange(&shown, few)?;
                let count = counts[self.random.random_range(0..4_usize).saturating_sub(1)];
                self.pad(&mut next, count, &shown)?;
                EXCHANGE_WORK
            };
            (patience, *work_left) =
                (patience.saturating_sub(work), work_left.saturating_sub(work));
            let after = self.miss(&next)?;
            if after.size() < miss.size() {
                patience = PATIENCE;
            }
            if (after.size(), clues(&next)) <= (miss.size(), count) {
                (shown, miss) = (next, after);
            } else {
                *self.region = region;
            }
        }
        Ok(shown)
    }

    fn miss(&mut self, shown: &[Orbit]) -> Result<Miss, Stop> {
        self.goals.miss(self.trial, self.region, &shown.concat())
    }

    /// Brings in a few clues, by choice those that the mix lacks, and thins.
    fn exchange(&mut self, shown: &[Orbit<'o>], few: usize) -> Result<Vec<Orbit<'o>>, Stop> {
        let (region, quota) =
            (&*self.region, Quota::new(self.goals, self.region, shown, clues(shown)));
        let lacks = |cell| quota.room(region.clue(cell)) > 0.5;
        let mut order = self.hidden(shown);
        shuffle(&mut order, self.random, |cell| if lacks(cell) { 30 } else { 0 });
        order.truncate(few);
        order.extend(shown);
        let is_shown = self.places(shown);
        shuffle(&mut order, self.random, |cell| {
            100 * u32::from(is_shown[cell]) + if lacks(cell) { 0 } else { 60 }
        });
        thin(self.trial, region, *self.goals.grades.end(), &order)
    }

    /// Drops the least missed of a few orbits, if some bends make up for it. Returns the work.
    fn retreat(&mut self, shown: &mut Vec<Orbit<'o>>, field: &Field<T>) -> Result<usize, Stop> {
        const CHOICES: usize = 4;
        const BENDS: usize = 60;
        const BENDS_PER_WORK: usize = 12;
        let (grade, mut least) = (*self.goals.grades.end(), (usize::MAX, Vec::new()));
        for _ in 0..CHOICES {
            let dropped = shown.choose(self.random).copied();
            let rest = Vec::from_iter(shown.iter().copied().filter(|&it| Some(it) != dropped));
            self.trial.start(self.region, &rest.concat());
            least = least.min((self.trial.solve(self.region, grade)?, rest));
        }
        let fit = Fit { field, cells: &least.1.concat(), grades: Grade::Easy..=grade, goals: None };
        let (mut bent, mut bends_left) = (self.region.clone(), BENDS);
        if fit.run(self.trial, &mut bent, &mut bends_left, self.random)? {
            (*self.region, *shown) = (bent, least.1);
        }
        Ok(1 + (BENDS - bends_left) / BENDS_PER_WORK)
    }

    /// Adds clues up to so many, first from the `favoured`. None may let the grade below finish.
    fn pad(
        &mut self,
        shown: &mut Vec<Orbit<'o>>,
        wanted: usize,
        favoured: &[Orbit],
    ) -> Result<(), Stop> {
        let (region, mut count) = (&*self.region, clues(shown));
        if count >= wanted {
            return Ok(());
        }
        let (mut pool, is_favoured) = (self.hidden(shown), self.places(favoured));
        shuffle(&mut pool, self.random, |cell| {
            200 * u32::from(is_favoured[cell]) + if region.is_dead(cell) { 0 } else { 100 }
        });
        self.trial.start(region, &shown.concat());
        let (walls, easier) = (self.trial.slate.open(), self.goals.grades.end().easier());
        let open = easier.map_or(Ok(0), |easier| self.trial.solve(region, easier))?;
        let broad = if self.goals.aim(Measure::Score).is_some() { 1 } else { walls / 8 };
        let mut quota = Quota::new(self.goals, region, shown, wanted);
        // Each pass asks less: of the mix, and then of how much the grade below must leave open.
        for (keeps_mix, least_open) in [(true, broad), (false, broad), (false, 1)] {
            for orbit in std::mem::take(&mut pool) {
                let has_room = orbit.iter().all(|&cell| quota.room(region.clue(cell)) > 0.0);
                let mut fits = 2 * count + orbit.len() <= 2 * wanted && (has_room || !keeps_mix);
                if let Some(easier) = easier.filter(|_| fits && open > 0) {
                    let before = self.trial.slate.checkpoint();
                    self.trial.give(region, orbit.iter().copied());
                    fits = self.trial.solve(region, easier)? >= least_open.clamp(1, open);
                    if !fits {
                        self.trial.slate.rewind(&before);
                    }
                }
                if fits {
                    orbit.iter().for_each(|&cell| quota.take(region.clue(cell)));
                    count += orbit.len();
                }
                if fits { &mut *shown } else { &mut pool }.push(orbit);
            }
        }
        Ok(())
    }

    fn places(&self, orbits: &[Orbit]) -> ByCell<bool> {
        let mut has = ByCell::new(self.region.layout, false);
        orbits.iter().copied().flatten().for_each(|&cell: &CellId| has[cell] = true);
        has
    }

    fn hidden(&self, shown: &[Orbit]) -> Vec<Orbit<'o>> {
        let is_shown = self.places(shown);
        self.orbits.iter().copied().filter(|orbit| !is_shown[orbit[0]]).collect()
    }
}

fn clues(orbits: &[Orbit]) -> usize {
    orbits.iter().map(|orbit| orbit.len()).sum()
}

/// How many more of each clue a puzzle of some number of clues should have.
struct Quota {
    named: Vec<(u8, f64)>,
    /// Of all the others together.
    rest: f64,
}

impl Quota {
    fn new<T: Terrain>(goals: &Goals, region: &Region<T>, shown: &[Orbit], clues: usize) -> Quota {
        let named = Vec::from_iter(goals.mix().map(|(clue, share)| (clue, share * clues as f64)));
        let rest = clues as f64 - named.iter().map(|it| it.1).sum::<f64>();
        let mut quota = Quota { named, rest };
        shown.iter().copied().flatten().for_each(|&cell| quota.take(region.clue(cell)));
        quota
    }

    fn room(&self, clue: u8) -> f64 {
        self.named.iter().find(|it| it.0 == clue).map_or(self.rest, |it| it.1)
    }

    fn take(&mut self, clue: u8) {
        let named = self.named.iter_mut().find(|it| it.0 == clue);
        *named.map_or(&mut self.rest, |it| &mut it.1) -= 1.0;
    }
}
