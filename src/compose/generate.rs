//! Drafting puzzles until one meets the order, or a fair amount of work has gone into it.
//!
//! Work is counted in drafts, bends and moves, never by the clock, so a seed always ends the same way.

use std::collections::BTreeMap;

use super::field::Field;
use super::goals::{Miss, has_three_by_zero};
use super::order::{Measure, Order};
use super::puzzle::{GenerateError, Puzzle};
use super::region::Region;
use super::setter::{Draft, Setter};
use super::tune::EXCHANGE_WORK;
use crate::answer::Solution;
use crate::board::{AnyBoard, BoardRef, Loop, Marks, on_either};
use crate::budget::{Budget, Limits, Stop};
use crate::deduce::ladder::{Slate, Terrain};
use crate::deduce::{Grade, Technique};
use crate::grid::Tiled;
use crate::solve::solve;

/// The drafts and the bends that may be tried, times the cells of the board. Either is a few seconds.
const DRAFT_WORK: usize = 200_000;
const BEND_WORK: usize = 12_000_000;
/// What-ifs make a draft or a bend about this many times dearer.
const EXPERT_COST: usize = 4;
/// For this many drafts, one that meets the order is still turned down if it is dull.
const CHOOSY_DRAFTS: usize = 40;
/// Of so many drafts that lie in the ranges and miss the aims, the nearest is taken.
const NEAR_DRAFTS: usize = 3;
/// With so many remote cells in a mask, a loop that roams the whole board is hopeless.
const HOPELESSLY_REMOTE: usize = 12;

/// Why a draft was turned down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rejection {
    Unsolved,
    TooEasy,
    NoWayIn,
    Lacks(Technique),
    Misses(Measure),
    Dull,
}

pub fn generate(
    order: &Order,
    blank: &AnyBoard,
    seed: u64,
    limits: &Limits,
) -> Result<Puzzle<AnyBoard>, GenerateError> {
    let budget = Budget::new(limits);
    on_either!(BoardRef::from(blank), |board| {
        let layout = board.layout();
        let orbits =
            order.vet(blank, layout).map_err(|reason| GenerateError::Impossible { reason })?;
        let _memory = Slate::reserve(layout, &budget)?;
        let setter = Setter::new(order, (blank, layout), &orbits, seed, &budget);
        Critic { setter, flaws: BTreeMap::new(), nearest: None }.run(seed)
    })
}

/// Asks the setter for drafts, and judges them.
struct Critic<'a, T: Terrain> {
    setter: Setter<'a, T>,
    flaws: BTreeMap<Rejection, usize>,
    /// Of the drafts that lie outside the ranges.
    nearest: Option<Miss>,
}

impl<T: Terrain> Critic<'_, T> {
    fn run(mut self, seed: u64) -> Result<Puzzle<AnyBoard>, GenerateError> {
        let (order, layout) = (self.setter.order, self.setter.trial.slate.layout);
        if let Some(fence) = &order.hidden {
            self.vet_loop(Region::within(layout, fence))?;
        }
        let mut fields = vec![Field::whole(layout)];
        if order.mask.is_some() && !order.is_fixed() {
            match Field::near(layout, &self.setter.orbits.concat()) {
                (_, 0) => {}
                (near, HOPELESSLY_REMOTE..) => fields = vec![near],
                (near, _) => fields.push(near),
            }
        }
        for field in &fields {
            if let Some(draft) = self.choose(field)? {
                return Ok(self.publish(&draft, seed)?);
            }
        }
        let (reason, drafts) = (self.reason(), self.flaws.values().sum::<usize>());
        Err(match order.is_fixed() {
            true => GenerateError::Impossible {
                reason: format!("this loop and this mask make one board, and it {reason}"),
            },
            false => GenerateError::GaveUp {
                reason: format!("gave up after {drafts} drafts; the usual draft {reason}"),
            },
        })
    }

    /// Fewer clues are never easier, so a loop must at least yield with all that it may have. If no
    /// grade was asked for, the aim rises to what that takes.
    fn vet_loop(&mut self, region: Region<T>) -> Result<(), GenerateError> {
        let (setter, order) = (&self.setter, self.setter.order);
        let all = if order.mask.is_some() { "in every cell of the mask" } else { "in every cell" };
        let hardest = order.scores().map(|it| Grade::of_score(it.1 as u32)).or(order.grade);
        let reason = match setter.grade(&Draft { region, cells: setter.orbits.concat() })? {
            None => {
                format!("another loop has the same clues as this one {all}, so no puzzle hides it")
            }
            Some(least) if least <= *setter.goals.grades.end() => return Ok(()),
            Some(least) if hardest.is_none_or(|hardest| least <= hardest) => {
                self.setter.goals.grades = least..=least;
                return Ok(());
            }
            Some(least) => format!("this loop is {least} even with a clue {all}"),
        };
        Err(GenerateError::Impossible { reason })
    }

    /// The first draft that is all that it should be, or else the best that will do.
    fn choose(&mut self, field: &Field<T>) -> Result<Option<Draft<T>>, Stop> {
        let (order, layout, goals) = (self.setter.order, field.layout, &self.setter.goals);
        let (cells, has_style) = (layout.cell_count(), goals.has_style());
        let size = layout.squares().map_or(cells.max(25), |it| it.rows.max(5) * it.cols.max(5));
        let cost = size * if *goals.grades.end() == Grade::Expert { EXPERT_COST } else { 1 };
        let drafts = if order.is_fixed() { 1 } else { (DRAFT_WORK / cost).max(8) };
        let bends = (BEND_WORK / cost / if has_style { 4 } else { 1 }).clamp(cells / 8, 100_000);
        (self.setter.bends_left, self.setter.tuning_left) =
            (bends, EXCHANGE_WORK * (drafts / 2).max(120));
        let (mut best, mut near_drafts): (Option<(Miss, Draft<T>)>, usize) = (None, 0);
        for number in 0..drafts {
            let is_choosy = number < CHOOSY_DRAFTS.min(drafts / 2) && order.mask.is_none();
            let verdict = match self.setter.draft(field)? {
                Some(draft) => self.judge(&draft, is_choosy)?.map(|miss| (miss, draft)),
                None => Err(Rejection::Unsolved),
            };
            match verdict {
                Ok((miss, draft)) if miss.is_none() => return Ok(Some(draft)),
                Ok((miss, draft)) => {
                    best = best.filter(|it| it.0.size() <= miss.size()).or(Some((miss, draft)));
                    near_drafts += 1;
                }
                Err(flaw) => *self.flaws.entry(flaw).or_default() += 1,
            }
            if near_drafts == NEAR_DRAFTS
                || self.setter.bends_left.min(self.setter.tuning_left) == 0
            {
                break;
            }
        }
        Ok(best.map(|(_, draft)| draft))
    }

    /// How far from the aims a draft is, if it is good enough.
    fn judge(
        &mut self,
        draft: &Draft<T>,
        is_choosy: bool,
    ) -> Result<Result<Miss, Rejection>, Stop> {
        let (Draft { region, cells }, Setter { order, goals, trial, .. }) =
            (draft, &mut self.setter);
        let climb = trial.climb(region, cells)?;
        let miss =
            if goals.has_style() { goals.miss(trial, region, cells)? } else { Miss::default() };
        let is_dull = climb.grade < *goals.grades.end()
            || !climb.is_broad
            || climb.way_in < 4
            || (order.hidden.is_none() && !region.spans_the_board())
            || (goals.is_for_beginners && !has_three_by_zero(region, cells));
        let flaw = match miss.worst {
            _ if climb.grade < *goals.grades.start() => Rejection::TooEasy,
            _ if climb.way_in == 0 && !order.is_fixed() => Rejection::NoWayIn,
            Some((measure, _)) => {
                self.nearest = self.nearest.filter(|it| it.size() <= miss.size()).or(Some(miss));
                Rejection::Misses(measure)
            }
            _ if is_choosy && is_dull && !goals.has_style() => Rejection::Dull,
            _ => match self.lacking(draft)? {
                Some(technique) => Rejection::Lacks(technique),
                None => return Ok(Ok(miss)),
            },
        };
        Ok(Err(flaw))
    }

    /// A technique that is asked for, and that the draft's explanation does without.
    fn lacking(&self, draft: &Draft<T>) -> Result<Option<Technique>, Stop> {
        let needs = &self.setter.order.needs;
        if needs.is_empty() {
            return Ok(None);
        }
        let explanation = self.setter.explain(draft);
        if let Solution::Limit { stop, .. } = explanation.solution() {
            return Err(*stop);
        }
        let is_used =
            |technique| explanation.steps().iter().any(|step| step.technique == technique);
        Ok(needs.iter().copied().find(|&technique| !is_used(technique)))
    }

    fn publish(&mut self, draft: &Draft<T>, seed: u64) -> Result<Puzzle<AnyBoard>, Stop> {
        let (board, marks) = (draft.on(self.setter.blank), Marks::new());
        let (solution, limits) = (
            Loop::verified(&board, &marks, draft.region.cycle().posts()),
            self.setter.budget.rest(),
        );
        // The search shares no reasoning with the ladder. Better no puzzle than a wrong one.
        match on_either!(BoardRef::from(&board), |board| solve(board, &marks, &limits)) {
            Solution::Limit { stop, .. } => return Err(stop),
            Solution::Unique(only) if only == solution => {}
            _ => panic!("a puzzle that the ladder solves has that loop and no other"),
        }
        let score = self.setter.trial.score(&draft.region, &draft.cells)?;
        Ok(Puzzle { board, solution, grade: Grade::of_score(score), score, seed })
    }

    /// What was wrong with most drafts, and what may help.
    fn reason(&self) -> String {
        let Setter { order, goals, .. } = &self.setter;
        let (easiest, aim) = (goals.grades.start(), goals.grades.end());
        let room = if order.mask.is_some() { "a mask with fewer clues" } else { "a larger board" };
        let usual = self.flaws.iter().max_by_key(|&(_, count)| count).map(|(&flaw, _)| flaw);
        match (usual, self.nearest.and_then(|miss| miss.worst)) {
            (Some(Rejection::TooEasy), _) => format!("is easier than {easiest}: try {room}"),
            (Some(Rejection::Lacks(technique)), _) => {
                format!("does not need `{technique}`: try a larger board")
            }
            (Some(Rejection::Misses(_)), Some((measure, value))) => format!(
                "misses the {measure}, which was {} at best: try a wider range, or ask for less at once",
                (value * 1000.0).round() / 1000.0
            ),
            (Some(Rejection::NoWayIn | Rejection::Dull), _) => {
                "has no easy way in: try a larger board".to_owned()
            }
            _ if order.mask.is_none() => {
                format!("is not {aim} even with every clue: try another grade")
            }
            _ if goals.has_style() => {
                "does not fit the mask in this style: try wider ranges, or a mask with more clues"
                    .into()
            }
            _ if easiest == aim => format!(
                "is not {aim} with one loop: try another grade, or a mask with other gaps between its clues"
            ),
            _ => "has several loops: try a mask with more clues, or smaller gaps".to_owned(),
        }
    }
}
