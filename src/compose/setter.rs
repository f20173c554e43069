//! Making one draft: a loop, and the cells that show its clues.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::Random;
use super::field::Field;
use super::fit::Fit;
use super::goals::Goals;
use super::mould::mould;
use super::order::Order;
use super::region::Region;
use super::thin::{Orbit, shuffle, thin};
use super::trial::Trial;
use super::tune::Tuner;
use crate::board::{AnyBoard, BoardRef, Marks, on_either};
use crate::budget::{Budget, Stop};
use crate::deduce::ladder::Terrain;
use crate::deduce::{self, Explanation, Grade, Technique};
use crate::grid::{ByCell, CellId};

/// On a larger board, a hard puzzle is thinned without bottlenecks: with them the time would grow as
/// the square of its cells.
const MOST_CELLS_WITH_BOTTLENECKS: usize = 2000;

pub struct Draft<T> {
    pub region: Region<T>,
    pub cells: Vec<CellId>,
}

impl<T: Terrain> Draft<T> {
    /// The blank board, with these clues.
    pub fn on(&self, blank: &AnyBoard) -> AnyBoard {
        let clue = |&cell| (self.region.layout.cell(cell), Some(self.region.clue(cell)));
        blank.clone().with(self.cells.iter().map(clue))
    }
}

pub struct Setter<'a, T: Terrain> {
    pub order: &'a Order,
    pub blank: &'a AnyBoard,
    pub goals: Goals,
    /// Where clues may stand.
    pub orbits: Vec<Orbit<'a>>,
    pub bends_left: usize,
    pub tuning_left: usize,
    pub trial: Trial<'a, T>,
    pub budget: &'a Budget<'a>,
    random: Random,
}

impl<'a, T: Terrain> Setter<'a, T> {
    pub fn new(
        order: &'a Order,
        (blank, layout): (&'a AnyBoard, T),
        orbits: &'a [Vec<CellId>],
        seed: u64,
        budget: &'a Budget<'a>,
    ) -> Setter<'a, T> {
        let goals = Goals::new(order, seed, layout, orbits.iter().map(Vec::len).max().unwrap_or(1));
        // A book may take one seed for all its grades, and must not have the same loop in each.
        let random = Random::seed_from_u64(seed ^ (*goals.grades.end() as u64) << 62);
        let (orbits, trial) =
            (orbits.iter().map(Vec::as_slice).collect(), Trial::new(layout, budget));
        Setter { order, blank, goals, orbits, bends_left: 0, tuning_left: 0, trial, budget, random }
    }

    /// Clues that yield to the aim; `None` if no loop was found that has any.
    pub fn draft(&mut self, field: &Field<T>) -> Result<Option<Draft<T>>, Stop> {
        let Some(mut region) = self.draw_loop(field)? else { return Ok(None) };
        if self.order.mask.is_some() {
            return Ok(Some(Draft { region, cells: self.orbits.concat() }));
        }
        let mut shown = self.thin(&region)?;
        if self.goals.has_style() {
            let Setter { trial, orbits, goals, random, tuning_left, .. } = self;
            let field = self.order.hidden.is_none().then_some(field);
            let mut tuner = Tuner { trial, region: &mut region, field, orbits, goals, random };
            shown = tuner.run(shown, tuning_left)?;
        }
        let mut draft = Draft { region, cells: shown.concat() };
        if self.order.needs.contains(&Technique::NestedWhatIf) {
            self.thin_further(&mut draft)?;
        }
        Ok(Some(draft))
    }

    /// A loop that yields to the aim with a clue wherever one may stand.
    fn draw_loop(&mut self, field: &Field<T>) -> Result<Option<Region<T>>, Stop> {
        if let Some(fence) = &self.order.hidden {
            return Ok(Some(Region::within(field.layout, fence)));
        }
        let Setter { goals, trial, random, .. } = self;
        let mut region = Region::winding(field, random);
        mould(&mut region, field, goals, random, self.budget)?;
        let is_masked = self.order.mask.is_some();
        let easiest = if is_masked { *goals.grades.start() } else { Grade::Easy };
        let fit = Fit {
            field,
            cells: &self.orbits.concat(),
            grades: easiest..=*goals.grades.end(),
            goals: (is_masked && goals.has_style()).then_some(goals),
        };
        trial.is_local = false;
        Ok(fit.run(trial, &mut region, &mut self.bends_left, random)?.then_some(region))
    }

    fn thin(&mut self, region: &Region<T>) -> Result<Vec<Orbit<'a>>, Stop> {
        let (grade, trial) = (*self.goals.grades.end(), &mut self.trial);
        if region.layout.cell_count() > MOST_CELLS_WITH_BOTTLENECKS
            && grade == Grade::Hard
            && !self.order.needs.contains(&Technique::Bottleneck)
        {
            trial.is_local = true;
            trial.start(region, &self.orbits.concat());
            trial.is_local = trial.solve(region, grade)? == 0;
        }
        // 0s give much away, so they go first, unless that is wanted. 3s go last.
        let is_for_beginners = self.goals.is_for_beginners;
        let mut order = self.orbits.clone();
        shuffle(&mut order, &mut self.random, |cell| match region.clue(cell) {
            0 if region.is_dead(cell) => 200,
            0 if is_for_beginners => 0,
            0 => 20,
            _ if region.spare_sides(cell) <= 1 => 0,
            _ if is_for_beginners => 40,
            _ => 10,
        });
        thin(trial, region, grade, &order)
    }

    /// Takes away more clues, so long as one loop is left, until plain what-ifs no longer find it.
    fn thin_further(&mut self, draft: &mut Draft<T>) -> Result<(), Stop> {
        let mut is_shown = ByCell::new(draft.region.layout, false);
        draft.cells.iter().for_each(|&cell| is_shown[cell] = true);
        let mut orbits = Vec::from_iter(self.orbits.iter().filter(|it| is_shown[it[0]]));
        orbits.shuffle(&mut self.random);
        for orbit in orbits {
            draft.cells.retain(|cell| !orbit.contains(cell));
            if self.grade(draft)?.is_none() {
                draft.cells.extend(*orbit);
            } else if self.explain(draft).steps().iter().any(|it| it.technique > Technique::WhatIf)
            {
                break;
            }
        }
        Ok(())
    }

    /// `None` unless the clues have just one loop.
    pub fn grade(&self, draft: &Draft<T>) -> Result<Option<Grade>, Stop> {
        let (board, marks, limits) = (draft.on(self.blank), Marks::new(), self.budget.rest());
        Ok(on_either!(BoardRef::from(&board), |it| deduce::grade(it, &marks, &limits))?.grade())
    }

    pub fn explain(&self, draft: &Draft<T>) -> Explanation {
        let (board, marks, limits) = (draft.on(self.blank), Marks::new(), self.budget.rest());
        on_either!(BoardRef::from(&board), |it| deduce::explain(it, &marks, &limits))
    }
}
