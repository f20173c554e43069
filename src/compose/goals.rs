//! What one puzzle aims at, and by how much a draft misses.
//!
//! An order gives ranges. The seed picks an aim in each, so a series varies, and any of its puzzles
//! can be made again alone. A draft must lie in the ranges, and should lie near the aims.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};

use super::Random;
use super::order::{Measure, Order, Span};
use super::region::Region;
use super::trial::Trial;
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::{ByPost, CellId, Topology};

/// From the first to the ninth decile of janko.at's puzzles, which many setters made.
const PUBLISHED: [(Measure, Span); 3] = [
    (Measure::Density, Span(0.35, 0.51)),
    (Measure::Fill, Span(0.72, 0.96)),
    (Measure::Share(0), Span(0.02, 0.18)),
];
/// The lowest scores have plenty of 0s and 3s, unless another mix is asked for.
const EASIEST: (f64, [(u8, f64); 2]) = (150.0, [(0, 0.12), (3, 0.28)]);
/// A board needs so many cells to open with a 3 by a 0, and still be a puzzle.
const LEAST_FOR_BEGINNERS: usize = 25;

pub struct Goals {
    /// It aims at the hardest.
    pub grades: RangeInclusive<Grade>,
    /// Whether there should be a 3 by a 0, the first pattern that a beginner learns.
    pub is_for_beginners: bool,
    each: BTreeMap<Measure, Goal>,
}

struct Goal {
    aim: f64,
    range: Span,
    /// A draft that is no further from the aim has met it.
    slack: f64,
}

/// How far a draft is from the goals, in units of their slack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Miss {
    pub outside: f64,
    pub off_aim: f64,
    /// How many points its score is above the aim.
    pub too_hard: f64,
    /// The measure that is furthest outside its range, with its value.
    pub worst: Option<(Measure, f64)>,
}

impl Miss {
    pub fn size(&self) -> (f64, f64) {
        (self.outside, self.off_aim)
    }

    pub fn is_none(&self) -> bool {
        self.size() == (0.0, 0.0)
    }
}

/// How far through the range of scores a seed aims, from 0 to 1; and what picks its other aims.
pub fn aims_of(seed: u64) -> (f64, Random) {
    let mut random = Random::seed_from_u64(seed.rotate_left(32) ^ 0x5c04e);
    (random.random(), random)
}

impl Goals {
    /// Clues come and go by `orbit` cells at a time.
    pub fn new(order: &Order, seed: u64, layout: impl Topology, orbit: usize) -> Goals {
        let (standing, mut random) = aims_of(seed);
        let (cells, posts) = (layout.cell_count() as f64, layout.post_count() as f64);
        let mut goal = |measure, Span(least, most), is_binding: bool| {
            let (part, slack, tolerance) = match measure {
                Measure::Score => (standing, 2.0, 5.0),
                Measure::Density => {
                    (random.random(), (0.51 * orbit as f64 / cells).max(0.005), 0.01)
                }
                Measure::Fill => (random.random(), (1.01 / posts).max(0.005), 0.01),
                Measure::Share(_) => (random.random(), (1.5 / cells).max(0.01), 0.02),
            };
            let leeway = if most == 0.0 { 0.0 } else { slack.max(tolerance) };
            let range = match least == most {
                _ if !is_binding => Span(0.0, 1.0),
                true => Span(least - leeway, most + leeway),
                false => Span(least, most),
            };
            (measure, Goal { aim: least + part * (most - least), range, slack })
        };
        let is_free = |measure| match measure {
            Measure::Density => order.mask.is_none(),
            Measure::Fill => order.hidden.is_none(),
            _ => !order.is_fixed(),
        };
        let varied = PUBLISHED.into_iter().filter(|it| order.is_varied && is_free(it.0));
        let mut each = BTreeMap::from_iter(varied.map(|(it, span)| goal(it, span, false)));
        let scores = order.scores().map(|span| (Measure::Score, span));
        let named = order.style.iter().map(|(&measure, &span)| (measure, span));
        each.extend(named.chain(scores).map(|(it, span)| goal(it, span, true)));

        let grades = match (order.scores(), order.least_grade()) {
            (Some(Span(least, most)), _) => {
                let top = if order.mask.is_some() { most } else { each[&Measure::Score].aim };
                Grade::of_score(least as u32)..=Grade::of_score(top as u32)
            }
            (_, Some(grade)) => grade..=grade,
            _ if order.mask.is_some() => Grade::Easy..=Grade::Hard,
            _ => Grade::Easy..=Grade::Medium,
        };
        let lacks = |clue| order.style.get(&Measure::Share(clue)).is_some_and(|it| it.1 < 0.03);
        let is_for_beginners = *grades.end() == Grade::Easy
            && layout.squares().is_some_and(|it| it.cell_count() >= LEAST_FOR_BEGINNERS)
            && order.mask.is_none()
            && !lacks(0)
            && !lacks(3);
        let is_easiest = each.get(&Measure::Score).is_some_and(|it| it.aim < EASIEST.0);
        if is_for_beginners && is_easiest && !each.keys().any(|it| matches!(it, Measure::Share(_)))
        {
            let wish = |aim| Goal { aim, range: Span(0.0, 1.0), slack: 0.04 };
            each.extend(EASIEST.1.map(|(clue, share)| (Measure::Share(clue), wish(share))));
        }
        Goals { grades, is_for_beginners, each }
    }

    /// Whether there is more to it than the grade.
    pub fn has_style(&self) -> bool {
        !self.each.is_empty()
    }

    pub fn aim(&self, measure: Measure) -> Option<f64> {
        self.each.get(&measure).map(|goal| goal.aim)
    }

    /// The clues whose share has an aim, each with that.
    pub fn mix(&self) -> impl Iterator<Item = (u8, f64)> {
        self.each.iter().filter_map(|(measure, goal)| match measure {
            Measure::Share(clue) => Some((*clue, goal.aim)),
            _ => None,
        })
    }

    /// The clues must have no other loop.
    pub fn miss<T: Terrain>(
        &self,
        trial: &mut Trial<T>,
        region: &Region<T>,
        cells: &[CellId],
    ) -> Result<Miss, Stop> {
        /// What a missing grade or way in counts for.
        const GRAVE: f64 = 4.0;
        let climb = trial.climb(region, cells)?;
        let faults = [climb.grade < *self.grades.start(), climb.way_in == 0];
        let blemishes = [
            climb.grade < *self.grades.end(),
            climb.way_in < 4,
            !climb.is_broad && self.aim(Measure::Score).is_none(),
        ];
        let count = |flags: &[bool]| flags.iter().filter(|&&it| it).count() as f64;
        let has_no_start = self.is_for_beginners && !has_three_by_zero(region, cells);
        let off_aim = GRAVE * (count(&blemishes) + 10.0 * count(&[has_no_start]));
        let outside = GRAVE * count(&faults);
        let (mut miss, mut worst) = (Miss { outside, off_aim, ..Miss::default() }, 0.0);
        let (layout, clues) = (region.layout, cells.len() as f64);
        for (&measure, &Goal { aim, range: Span(least, most), slack }) in &self.each {
            let value = match measure {
                Measure::Score => trial.score(region, cells)?.into(),
                Measure::Density => clues / layout.cell_count() as f64,
                Measure::Fill => region.cycle().length() as f64 / layout.post_count() as f64,
                Measure::Share(clue) => {
                    let alike = cells.iter().filter(|&&cell| region.clue(cell) == clue);
                    alike.count() as f64 / clues.max(1.0)
                }
            };
            let outside = ((least - value).max(value - most) / slack - 1e-9).max(0.0);
            miss.outside += outside;
            miss.off_aim += ((value - aim).abs() / slack - 1.0).max(0.0);
            if measure == Measure::Score {
                miss.too_hard = value - aim;
            }
            if outside > worst {
                (worst, miss.worst) = (outside, Some((measure, value)));
            }
        }
        Ok(miss)
    }
}

/// Whether a 3 stands beside a 0, or corner to corner with one.
pub fn has_three_by_zero<T: Topology>(region: &Region<T>, cells: &[CellId]) -> bool {
    let mut is_by_zero = ByPost::new(region.layout, false);
    let posts_of = |clue| {
        let alike = cells.iter().filter(move |&&cell| region.clue(cell) == clue);
        alike.flat_map(|&cell| region.layout.corners(cell))
    };
    posts_of(0).for_each(|post| is_by_zero[post] = true);
    posts_of(3).any(|post| is_by_zero[post])
}
