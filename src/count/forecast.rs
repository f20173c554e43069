//! What a sweep is likely to take, and so which way to sweep.
//!
//! An estimate can make a count slow, or refuse it for want of memory, but cannot change its result.
//! It does choose the order in which loops are numbered, so it keeps to the arithmetic that is the
//! same on every platform.

use super::course::Course;
use super::score::Score;
use super::sieve::{Sieved, sieve};
use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::grid::{CellId, Grid};
use crate::sweep::heading::Heading;

/// A little under the 0.80 bits by which each cell of a blank board multiplies its loops.
const BITS_PER_POST: f64 = 0.75;
/// A little over what a clue takes away, on the whole.
const BITS_PER_CLUE: f64 = 3.0;
/// Estimates stop here, short of infinity.
const FAR_TOO_MANY: f64 = 1e100;
/// No address space holds so many states.
const HOPELESS: f64 = 1e19;
/// Another heading is tried while the best would take this many times what a try does.
const WORTH_A_TRY: f64 = 2.0;

/// Whether so little is known that most pairings of a set of plugs are likely to be reached: clues
/// in under a quarter of the open cells, which is about where the two stores are equally fast.
fn is_loose(grid: &Grid) -> bool {
    let layout = grid.layout;
    let marked = |mark| layout.walls().filter(|&(wall, _)| grid.known[wall] == mark).count();
    let clues = layout.cells().filter(|&cell| is_unsettled_clue(grid, cell)).count();
    4 * (2 * clues + marked(Some(Mark::Wall))) < marked(None)
}

fn is_unsettled_clue(grid: &Grid, cell: CellId) -> bool {
    grid.clues[cell].is_some()
        && grid.layout.cell_walls(cell).iter().any(|&wall| grid.known[wall].is_none())
}

/// A course, and what it is likely to take.
pub struct Forecast<'a> {
    pub course: Course,
    pub is_loose: bool,
    /// `None` if no clue or wall could doom a state.
    sieved: Option<Sieved<'a>>,
    /// By stage, with no score. Empty if the board is sieved and not loose, for then none is needed.
    sizes: Vec<Estimate>,
}

impl<'a> Forecast<'a> {
    pub fn new(grid: &Grid, heading: Heading, budget: &Budget<'a>) -> Result<Forecast<'a>, Stop> {
        budget.check()?;
        let (mut course, is_loose) = (Course::new(grid, heading), is_loose(grid));
        let has_demands = grid.known.contains(&Some(Mark::Wall))
            || grid.layout.cells().any(|cell| is_unsettled_clue(grid, cell));
        let sieved = has_demands.then(|| sieve(&mut course, budget)).transpose()?;
        let sizes = if is_loose || !has_demands { sizes(&course, budget)? } else { Vec::new() };
        Ok(Forecast { course, is_loose, sieved, sizes })
    }

    /// The heading that looks quickest. With clues, one can be a hundred times quicker than another.
    pub fn best(grid: &Grid, budget: &Budget<'a>) -> Result<Forecast<'a>, Stop> {
        let by_rows = grid.layout.cols <= grid.layout.rows;
        let mut best = Forecast::new(grid, Heading { by_rows, is_turned: false }, budget)?;
        for (by_rows, is_turned) in [(!by_rows, false), (by_rows, true), (!by_rows, true)] {
            let a_try = (best.sieved.as_ref().map_or(0, |it| it.work)
                + 64 * best.course.stations.len()) as f64;
            if best.total_work() > WORTH_A_TRY * a_try {
                let other = Forecast::new(grid, Heading { by_rows, is_turned }, budget)?;
                if other.total_work() < best.total_work() {
                    best = other;
                }
            }
        }
        Ok(best)
    }

    pub fn total_work(&self) -> f64 {
        self.work().iter().sum()
    }

    /// By stage, in about the time that it takes to pass one key.
    pub fn work(&self) -> Vec<f64> {
        let stages = self.course.stages.iter();
        let per_post: Vec<f64> = match &self.sieved {
            Some(Sieved { keys, .. }) => {
                let after = |row: usize| keys[row].clamp(1.0, FAR_TOO_MANY);
                stages
                    .clone()
                    .map(|it| after(it.row.saturating_sub(1)).midpoint(after(it.row)))
                    .collect()
            }
            // A limb of a dense block is far quicker than a key, but a state costs two limbs more.
            None => self.scored_sizes().map(|it| it.states * (it.limbs + 2.0) / 64.0).collect(),
        };
        stages.zip(per_post).map(|(stage, work)| stage.cols.len() as f64 * work).collect()
    }

    /// Tells loops apart by a score from now on, or by none, and foresees the memory for that.
    pub fn keep_score(&mut self, score: Option<Score>) {
        self.course.keep_score(score);
        let sizes = if self.is_loose { self.scored_sizes().collect() } else { Vec::new() };
        for (stage, size) in self.course.stages.iter_mut().zip(sizes) {
            stage.least_bytes = (8.0 * size.states * size.limbs) as usize;
        }
    }

    /// The sizes, with a term in each value for the scores that are likely by then.
    fn scored_sizes(&self) -> impl Iterator<Item = Estimate> {
        let (course, mut scoring) = (&self.course, 0);
        self.sizes.iter().enumerate().map(move |(stage, size)| {
            let terms = (scoring / 2).min(course.top_score) as f64 + 1.0;
            scoring += course.stations(stage).iter().filter(|it| it.scores_on.is_some()).count();
            Estimate { limbs: terms * size.limbs, ..*size }
        })
    }
}

/// For each stage of a loose board, a low estimate of the layer before it. No sweep gets past a
/// hopeless stage, so the later ones are not looked at.
fn sizes(course: &Course, budget: &Budget) -> Result<Vec<Estimate>, Stop> {
    let Course { grid, plan, .. } = course;
    let is_open = |post| course.arrivals(post).map(|wall| grid.known[wall].is_none());
    let has_clue = |post| is_unsettled_clue(grid, grid.layout.sides(course.arrivals(post)[1])[0]);
    let (mut open, mut clues) = (Vec::new(), Vec::new());
    let (mut sizes, mut bits) = (Vec::with_capacity(course.stages.len()), 0.0_f64);
    for stage in 0..course.stages.len() {
        budget.check()?;
        let posts = course.posts(stage);
        let frontier = posts.start..(posts.start + plan.width).min(course.stations.len());
        open.extend((open.len()..frontier.end).map(is_open));
        clues.extend((clues.len()..frontier.end).map(has_clue));
        // The frontier from its first column: the plugs below the posts passed come first.
        let (ahead, behind) =
            open[frontier.clone()].split_at(plan.width - posts.start % plan.width);
        let across = [[false, open[posts.start][0]]];
        let across = if posts.start.is_multiple_of(plan.width) { &[][..] } else { &across };
        let plugs = [behind, across, ahead].concat();
        let runs = plugs.split(|&[_, is_open]| !is_open);
        let states: f64 = runs.map(|run| motzkin(run.len())).product();
        let states = clues[frontier].iter().filter(|&&is| is).fold(states, |it, _| it / 2.0);
        if states > HOPELESS {
            break;
        }
        sizes.push(Estimate { states: states.max(1.0), limbs: (bits / 64.0).ceil().max(1.0) });
        for post in posts {
            bits += if open[post] == [true; 2] { BITS_PER_POST } else { 0.0 };
            bits -= if clues[post] { BITS_PER_CLUE } else { 0.0 };
        }
    }
    sizes.resize(course.stages.len(), Estimate { states: FAR_TOO_MANY, limbs: 1.0 });
    Ok(sizes)
}

#[derive(Clone, Copy)]
struct Estimate {
    states: f64,
    /// Of one value.
    limbs: f64,
}

/// The ways to use some of so many plugs, and to pair those.
fn motzkin(plugs: usize) -> f64 {
    let next = |(before, last): (f64, f64), n: f64| {
        (last, ((2.0 * n + 1.0) * last + (3.0 * n - 3.0) * before) / (n + 2.0))
    };
    (2..=plugs).map(|n| n as f64).fold((1.0, 1.0), next).1
}
