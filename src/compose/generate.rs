//! Drafting puzzles until one meets the recipe, or a fair amount of work has gone into it.
//!
//! Work is counted in drafts and bends, never by the clock, so a seed always ends the same way.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::Random;
use super::fit::Fit;
use super::recipe::{GenerateError, Puzzle, Recipe};
use super::region::Region;
use super::thin::{Orbit, thin};
use super::trial::Trial;
use crate::answer::Solution;
use crate::board::{Board, Cell, Loop, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::deduce::ladder::Slate;
use crate::deduce::{self, Grade, Technique};
use crate::grid::{CellId, Layout};
use crate::solve::solve;

/// The drafts and the bends that may be tried, times the cells of the board. Either is a few seconds.
const DRAFT_WORK: usize = 200_000;
const BEND_WORK: usize = 12_000_000;
/// What-ifs make a draft or a bend about this many times dearer.
const EXPERT_COST: usize = 4;
/// For this many drafts, one that meets the recipe is still turned down if it is dull.
const CHOOSY_DRAFTS: usize = 40;

/// Why a draft was turned down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rejection {
    Unsolved,
    TooEasy,
    NoWayIn,
    Lacks(Technique),
    Dull,
}

impl Recipe {
    /// The puzzle for a seed: the same on every platform, within a version.
    pub fn generate(&self, seed: u64, limits: &Limits) -> Result<Puzzle, GenerateError> {
        self.vet().map_err(|reason| GenerateError::Impossible { reason })?;
        generate(self, seed, limits)
    }
}

fn generate(recipe: &Recipe, seed: u64, limits: &Limits) -> Result<Puzzle, GenerateError> {
    let (budget, layout) = (Budget::new(limits), Layout::new(recipe.rows, recipe.cols));
    let _memory = Slate::reserve(layout, &budget)?;
    let mut setter = Setter::new(recipe, seed, &budget);
    if let Some(fence) = &recipe.hidden {
        setter.vet_loop(&Region::within(layout, fence))?;
    }
    let is_expert = *setter.grades.end() == Grade::Expert;
    let cost = recipe.rows.max(5) * recipe.cols.max(5) * if is_expert { EXPERT_COST } else { 1 };
    let is_fixed = recipe.is_fixed();
    let drafts = if is_fixed { 1 } else { (DRAFT_WORK / cost).max(8) };
    setter.bends_left = (BEND_WORK / cost).clamp(recipe.rows * recipe.cols / 8, 100_000);
    let mut flaws: BTreeMap<Rejection, usize> = BTreeMap::new();
    for draft in 0..drafts {
        let is_choosy = draft < CHOOSY_DRAFTS.min(drafts / 2) && recipe.mask.is_none();
        match setter.draft(is_choosy)? {
            Ok(puzzle) => return Ok(puzzle),
            Err(flaw) => *flaws.entry(flaw).or_default() += 1,
        }
        if setter.bends_left == 0 {
            break;
        }
    }
    let reason = setter.reason(&flaws);
    Err(match is_fixed {
        true => GenerateError::Impossible {
            reason: format!("this loop and this mask make one board, and it {reason}"),
        },
        false => {
            let drafts = flaws.values().sum::<usize>();
            GenerateError::GaveUp {
                reason: format!("gave up after {drafts} drafts; the usual draft {reason}"),
            }
        }
    })
}

struct Setter<'a> {
    recipe: &'a Recipe,
    seed: u64,
    /// It aims at the hardest.
    grades: RangeInclusive<Grade>,
    /// Where clues may stand.
    orbits: Vec<Orbit>,
    cells: Vec<CellId>,
    bends_left: usize,
    trial: Trial<'a>,
    random: Random,
    budget: &'a Budget<'a>,
}

impl<'a> Setter<'a> {
    fn new(recipe: &'a Recipe, seed: u64, budget: &'a Budget<'a>) -> Setter<'a> {
        let layout = Layout::new(recipe.rows, recipe.cols);
        let mut orbits: Vec<Orbit> = Vec::new();
        for cell in
            (0..recipe.rows).flat_map(|row| (0..recipe.cols).map(move |col| Cell::new(row, col)))
        {
            let orbit = recipe.symmetry.orbit(cell, recipe.rows, recipe.cols);
            if orbit[0] == cell && recipe.mask.as_ref().is_none_or(|mask| mask.contains(&cell)) {
                orbits.push(orbit.iter().map(|cell| layout.cell_at(cell.row, cell.col)).collect());
            }
        }
        let grades = match recipe.grade.or(recipe.needs.last().map(|technique| technique.grade())) {
            Some(grade) => grade..=grade,
            None if recipe.mask.is_some() => Grade::Easy..=Grade::Hard,
            None => Grade::Easy..=Grade::Medium,
        };
        // A book may take one seed for all its grades, and must not have the same loop in each.
        let random = Random::seed_from_u64(seed ^ (*grades.end() as u64) << 62);
        let trial = Trial::new(Slate::new(layout), budget);
        Setter {
            recipe,
            seed,
            grades,
            cells: orbits.concat(),
            orbits,
            bends_left: 0,
            trial,
            random,
            budget,
        }
    }

    /// Fewer clues are never easier, so a loop must at least yield with all that it may have. If no
    /// grade was asked for, the aim rises to what that takes.
    fn vet_loop(&mut self, region: &Region) -> Result<(), GenerateError> {
        let (board, limits) = (board_of(region, &self.cells), self.budget.rest());
        let all =
            if self.recipe.mask.is_some() { "in every cell of the mask" } else { "in every cell" };
        let reason = match deduce::grade(&board, &Marks::new(), &limits)?.grade() {
            None => {
                format!("another loop has the same clues as this one {all}, so no puzzle hides it")
            }
            Some(least) if least <= *self.grades.end() => return Ok(()),
            Some(least) if self.recipe.grade.is_none() => {
                self.grades = least..=least;
                return Ok(());
            }
            Some(least) => format!("this loop is {least} even with a clue {all}"),
        };
        Err(GenerateError::Impossible { reason })
    }

    fn draft(&mut self, is_choosy: bool) -> Result<Result<Puzzle, Rejection>, Stop> {
        let Some(region) = self.draw_loop()? else { return Ok(Err(Rejection::Unsolved)) };
        let mut cells = match self.recipe.mask {
            Some(_) => self.cells.clone(),
            None => {
                thin(&mut self.trial, &region, *self.grades.end(), &self.orbits, &mut self.random)?
            }
        };
        if self.recipe.mask.is_none() && self.recipe.needs.contains(&Technique::NestedWhatIf) {
            self.thin_further(&region, &mut cells)?;
        }
        let grade = match self.judge(&region, &cells, is_choosy)? {
            Ok(grade) => grade,
            Err(flaw) => return Ok(Err(flaw)),
        };
        let (board, limits) = (board_of(&region, &cells), self.budget.rest());
        let (solution, used) = if self.recipe.needs.is_empty() {
            (solve(&board, &Marks::new(), &limits), Vec::new())
        } else {
            let explanation = deduce::explain(&board, &Marks::new(), &limits);
            (explanation.solution().clone(), explanation.techniques())
        };
        // The search shares no reasoning with the ladder. Better no puzzle than a wrong one.
        let solution = match solution {
            Solution::Limit { stop, .. } => return Err(stop),
            Solution::Unique(only)
                if only == Loop::verified(&board, &Marks::new(), region.cycle().posts()) =>
            {
                only
            }
            _ => panic!("a puzzle that the ladder solves has that loop and no other"),
        };
        let lacking =
            self.recipe.needs.iter().find(|&&it| used.iter().all(|&(used, _)| used != it));
        Ok(match lacking {
            Some(&technique) => Err(Rejection::Lacks(technique)),
            None => Ok(Puzzle { board, solution, grade, seed: self.seed }),
        })
    }

    /// A loop that yields to the aim with a clue wherever one may stand.
    fn draw_loop(&mut self) -> Result<Option<Region>, Stop> {
        let layout = self.trial.slate.layout;
        if let Some(fence) = &self.recipe.hidden {
            return Ok(Some(Region::within(layout, fence)));
        }
        let mut region = Region::winding(layout, &mut self.random);
        let easiest = if self.recipe.mask.is_some() { *self.grades.start() } else { Grade::Easy };
        let fit = Fit { cells: &self.cells, grades: easiest..=*self.grades.end() };
        let fits = fit.run(&mut self.trial, &mut region, &mut self.bends_left, &mut self.random)?;
        Ok(fits.then_some(region))
    }

    /// Takes away more clues, so long as one loop is left, until plain what-ifs no longer find it.
    fn thin_further(&mut self, region: &Region, cells: &mut Vec<CellId>) -> Result<(), Stop> {
        let mut orbits = Vec::from_iter(self.orbits.iter().filter(|it| cells.contains(&it[0])));
        orbits.shuffle(&mut self.random);
        for orbit in orbits {
            let fewer = Vec::from_iter(cells.iter().copied().filter(|cell| !orbit.contains(cell)));
            let (board, limits) = (board_of(region, &fewer), self.budget.rest());
            if deduce::grade(&board, &Marks::new(), &limits)?.grade().is_some() {
                *cells = fewer;
                if deduce::explain(&board, &Marks::new(), &limits)
                    .steps()
                    .iter()
                    .any(|step| step.technique > Technique::WhatIf)
                {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The grade of clues that are known to have one loop, if they are good enough.
    fn judge(
        &mut self,
        region: &Region,
        cells: &[CellId],
        is_choosy: bool,
    ) -> Result<Result<Grade, Rejection>, Stop> {
        self.trial.start(region, cells);
        let walls = self.trial.slate.open();
        let (mut grade, mut resisted) = (Grade::Easy, walls);
        let mut open = self.trial.solve(region, grade)?;
        let way_in = self.trial.slate.drawn();
        for &harder in &Grade::ALL[1..] {
            if open > 0 {
                (grade, resisted) = (harder, open);
                open =
                    if harder == Grade::Expert { 0 } else { self.trial.solve(region, harder)? };
            }
        }
        // The last technique should open up a good part of the board, not one last corner.
        let is_dull = grade < *self.grades.end()
            || resisted < walls / 8
            || way_in < 4
            || (self.recipe.hidden.is_none() && !region.spans_the_board());
        Ok(match () {
            _ if grade < *self.grades.start() => Err(Rejection::TooEasy),
            _ if way_in == 0 && !self.recipe.is_fixed() => Err(Rejection::NoWayIn),
            _ if is_choosy && is_dull => Err(Rejection::Dull),
            _ => Ok(grade),
        })
    }

    /// What was wrong with most drafts, and what may help.
    fn reason(&self, flaws: &BTreeMap<Rejection, usize>) -> String {
        let (easiest, aim) = (self.grades.start(), self.grades.end());
        let room =
            if self.recipe.mask.is_some() { "a mask with fewer clues" } else { "a larger board" };
        match flaws.iter().max_by_key(|&(_, count)| count).map(|(&flaw, _)| flaw) {
            Some(Rejection::TooEasy) => format!("is easier than {easiest}: try {room}"),
            Some(Rejection::Lacks(technique)) => {
                format!("does not need `{technique}`: try a larger board")
            }
            Some(Rejection::NoWayIn | Rejection::Dull) => {
                "has no easy way in: try a larger board".to_owned()
            }
            _ if easiest == aim => format!(
                "is not {aim} with one loop: try another grade, or a mask with other gaps between its clues"
            ),
            _ => "has several loops: try a mask with more clues, or smaller gaps".to_owned(),
        }
    }
}

fn board_of(region: &Region, cells: &[CellId]) -> Board {
    let layout = region.layout;
    let mut board = Board::blank(layout.rows, layout.cols).expect("the recipe is vetted");
    cells.iter().for_each(|&cell| board.set_clue(layout.cell(cell), Some(region.clue(cell))));
    board
}
