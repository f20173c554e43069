//! What a sweep is likely to take: the choice of a store, the memory, and the progress bar's scale.
//!
//! All of it is estimated, from the walls still open and the clues along the frontier. An estimate
//! can make a count slow or stop it, but cannot change its result.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::course::Course;
use super::forward::halfway;
use crate::Progress;
use crate::board::Budget;
use crate::board::grid::Grid;

/// A little under the 0.80 bits by which each cell of a blank board multiplies its loops.
const BITS_PER_POST: f64 = 0.75;
/// A little over what a clue takes away, on the whole.
const BITS_PER_CLUE: f64 = 3.0;

/// Whether so little is known that most pairings of a set of plugs are likely to be reached.
pub fn is_loose(grid: &Grid) -> bool {
    let layout = grid.layout;
    let clues = layout.cells().filter(|&cell| grid.clues[cell].is_some()).count();
    let known = layout.walls().filter(|&(wall, _)| grid.known[wall].is_some()).count();
    5 * (clues + known / 2) <= layout.rows * layout.cols
}

/// A low estimate of one layer of a loose board.
struct Size {
    states: f64,
    bits: f64,
    terms: f64,
}

/// For each stage, the layer before it.
fn sizes(course: &Course) -> Vec<Size> {
    let Course { grid, plan, .. } = course;
    let is_open = |post: usize| course.arrivals(post).map(|wall| grid.known[wall].is_none());
    let has_clue = |post: usize| {
        let (row, col) = (post / plan.width, post % plan.width);
        row > 0 && grid.clues[plan.site(row - 1, col)].is_some()
    };
    let (mut bits, mut scoring) = (0.0_f64, 0);
    let size = |stage: usize| {
        let posts = course.posts(stage);
        let frontier = posts.start..(posts.start + plan.width).min(plan.width * plan.height);
        let plugs = frontier.clone().filter(|&post| is_open(post)[1]).count();
        let plugs = plugs + usize::from(is_open(posts.start)[0]);
        let clues = frontier.filter(|&post| has_clue(post)).count();
        // The first rows are too shallow to nest many paths.
        let reach = if course.stages[stage].row < 2 { 0.0 } else { 0.5_f64.powi(clues as i32) };
        let terms = (scoring / 2).min(course.top_score) as f64 + 1.0;
        let size = Size { states: (reach * motzkin(plugs)).max(1.0), bits, terms };
        for post in posts {
            bits += if is_open(post) == [true; 2] { BITS_PER_POST } else { 0.0 };
            bits -= if has_clue(post) { BITS_PER_CLUE } else { 0.0 };
        }
        scoring += course.stations(stage).iter().filter(|it| it.scores_on.is_some()).count();
        size
    };
    (0..course.stages.len()).map(size).collect()
}

/// The ways to use some of so many plugs, and to pair those. Past 200, the number for 200.
fn motzkin(plugs: usize) -> f64 {
    let next = |(before, last): (f64, f64), n: f64| {
        (last, ((2.0 * n + 1.0) * last + (3.0 * n - 3.0) * before) / (n + 2.0))
    };
    (2..=plugs.min(200)).map(|n| n as f64).fold((1.0, 1.0), next).1
}

impl Size {
    fn bytes(&self) -> f64 {
        8.0 * self.states * self.terms * (self.bits / 64.0).ceil().max(1.0)
    }
}

/// What the largest layer of a loose board is sure enough to take that it is not worth trying less.
pub fn least_bytes(course: &Course) -> usize {
    sizes(course).iter().map(Size::bytes).fold(0.0, f64::max) as usize
}

/// The share of a question's progress that one sweep makes up.
#[derive(Clone, Copy)]
pub struct Leg {
    pub index: u64,
    pub of: u64,
}

impl Leg {
    pub const ONLY: Leg = Leg { index: 0, of: 1 };
    const UNITS: u64 = 1_000_000;
}

/// Counts the stages done, each by its likely work, and reports them.
pub struct Meter<'a> {
    budget: &'a Budget<'a>,
    leg: Leg,
    /// By stage.
    weights: Vec<u64>,
    /// The work of going back through a stage, in passes forward.
    revisit: u64,
    done: AtomicU64,
    total: u64,
}

impl<'a> Meter<'a> {
    /// For one pass forward, or if there is a `revisit`, for going back through every stage too.
    pub fn new(course: &Course, leg: Leg, revisit: Option<u64>, budget: &'a Budget) -> Meter<'a> {
        let (sizes, loose) = (sizes(course), is_loose(course.grid));
        let most = sizes.iter().map(Size::bytes).fold(0.0, f64::max);
        let weigh = |(stage, size): (usize, &Size)| {
            // A state costs about two limbs more than its value does.
            let share = if loose { (size.bytes() + 16.0 * size.states) / most } else { 1.0 };
            1 + (1e3 * share) as u64 * course.posts(stage).len() as u64
        };
        let weights: Vec<u64> = sizes.iter().enumerate().map(weigh).collect();
        let once: u64 = weights.iter().sum();
        let total = revisit.map_or(once, |revisit| rewinding(&weights) + revisit * once);
        let (revisit, done) = (revisit.unwrap_or(0), AtomicU64::new(0));
        Meter { budget, leg, weights, revisit, done, total }
    }

    pub fn pass(&self, stage: usize) {
        self.add(self.weights[stage]);
    }

    pub fn revisit(&self, stage: usize) {
        self.add(self.revisit * self.weights[stage]);
    }

    fn add(&self, work: u64) {
        let share = (self.done.fetch_add(work, Relaxed) + work) * Leg::UNITS / self.total;
        let (done, total) = (self.leg.index * Leg::UNITS + share, self.leg.of * Leg::UNITS);
        self.budget.report(Progress::Count { done, total });
    }
}

/// The work forward of rewinding through stages with these weights.
fn rewinding(weights: &[u64]) -> u64 {
    if weights.is_empty() {
        return 0;
    }
    let (first, second) = weights.split_at(halfway(0, weights.len()));
    first.iter().sum::<u64>() + rewinding(second) + rewinding(&first[..first.len() - 1])
}
