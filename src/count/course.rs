//! The posts in the order of the sweep, cut into stages, and what each post adds to a loop's length.

use std::ops::Range;

use crate::Mark;
use crate::board::Cover;
use crate::board::grid::{Grid, Site, WallId, colour};
use crate::sweep::plan::{Plan, PostStep, Step};

/// The most posts in a stage. More would mean fewer trips through memory, but larger batches.
const STAGE_POSTS: usize = 5;

/// How lengths are told apart. A loop's posts alternate in colour, so its length is twice its posts
/// of one colour; and of those only the posts that some loops visit and others miss need counting.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    colour: usize,
    /// The posts of that colour that every loop visits, and those in doubt.
    certain: usize,
    doubtful: usize,
    /// Whether a loop scores for each doubtful post that it visits, or for each that it misses.
    visits: bool,
    /// Higher scores are dropped.
    pub most: usize,
}

impl Score {
    /// For every length.
    pub fn new(grid: &Grid) -> Score {
        let of_colour = |wanted| {
            let posts = || grid.layout.posts().filter(move |&post| colour(post) == wanted);
            let certain = posts().filter(|&post| is_certain(grid, post)).count();
            let doubtful = posts().filter(|&post| is_doubtful(grid, post)).count();
            Score { colour: wanted, certain, doubtful, visits: true, most: doubtful }
        };
        std::cmp::min_by_key(of_colour(0), of_colour(1), |score| score.doubtful)
    }

    /// For one length, whose score is `most` and as low as can be; `None` if it is out of reach.
    pub fn aiming_at(grid: &Grid, length: usize) -> Option<Score> {
        let score = Score::new(grid);
        let visited = (length / 2).checked_sub(score.certain)?;
        let missed = score.doubtful.checked_sub(visited)?;
        let aimed = Score { visits: visited < missed, most: visited.min(missed), ..score };
        length.is_multiple_of(2).then_some(aimed)
    }

    pub fn length(self, score: usize) -> usize {
        2 * (self.certain + if self.visits { score } else { self.doubtful - score })
    }
}

fn is_certain(grid: &Grid, post: Site) -> bool {
    grid.layout.post_walls(post).iter().any(|&wall| grid.known[wall] == Some(Mark::Wall))
}

fn is_doubtful(grid: &Grid, post: Site) -> bool {
    grid.is_live(post) && !is_certain(grid, post)
}

pub struct Station {
    pub step: PostStep,
    pub col: u32,
    /// `Some(true)` if a visit scores here, and `Some(false)` if a miss does.
    pub scores_on: Option<bool>,
}

/// Some posts side by side in a row.
pub struct Stage {
    pub row: usize,
    pub cols: Range<u32>,
}

pub struct Course<'a> {
    pub grid: &'a Grid,
    pub plan: Plan,
    stations: Vec<Station>,
    pub stages: Vec<Stage>,
    /// Higher scores are dropped.
    pub top_score: usize,
}

impl<'a> Course<'a> {
    pub fn new(grid: &'a Grid, score: Option<Score>) -> Course<'a> {
        let plan = Plan::whole(grid);
        let steps = plan.steps.iter().filter_map(|step| match step {
            Step::Post(step) => Some(*step),
            _ => None,
        });
        let station = |(index, step)| {
            let (row, col) = (index / plan.width, index % plan.width);
            let post = plan.site(row, col);
            let score = score.filter(|it| colour(post) == it.colour && is_doubtful(grid, post));
            Station { step, col: col as u32, scores_on: score.map(|score| score.visits) }
        };
        let stations = steps.enumerate().map(station).collect();
        let parts = plan.width.div_ceil(STAGE_POSTS);
        let cut = |part: usize| (part * plan.width / parts) as u32;
        let stage = |index: usize| {
            let part = index % parts;
            Stage { row: index / parts, cols: cut(part)..cut(part + 1) }
        };
        let stages = (0..plan.height * parts).map(stage).collect();
        Course { grid, plan, stations, stages, top_score: score.map_or(0, |score| score.most) }
    }

    /// The places of a stage's posts in the order of the sweep.
    pub fn posts(&self, stage: usize) -> Range<usize> {
        let Stage { row, cols } = &self.stages[stage];
        let start = row * self.plan.width + cols.start as usize;
        start..start + cols.len()
    }

    pub fn stations(&self, stage: usize) -> &[Station] {
        &self.stations[self.posts(stage)]
    }

    /// The walls that a post has on the sweep's left and above it.
    pub fn arrivals(&self, post: usize) -> [WallId; 2] {
        let site = self.plan.site(post / self.plan.width, post % self.plan.width);
        let [_, _, left, up] = self.plan.directions();
        [left, up].map(|direction| self.grid.layout.post_walls(site)[direction])
    }

    /// The loop that has, for each post, the wall below it or not.
    pub fn draw(&self, downs: &[bool]) -> Cover {
        let mut cover = Cover::from_fn(self.grid.layout, |_| false);
        self.plan.draw(downs, &mut cover);
        cover
    }
}
