//! The posts in the order of the sweep, cut into stages.

use std::ops::Range;

use super::filter::Filter;
use super::score::Score;
use super::state::PostRule;
use crate::grid::{Cycle, Grid, PostId, WallId};
use crate::sweep::heading::Heading;
use crate::sweep::plan::{Plan, PlanStep};

/// The most posts in a stage. More would mean fewer trips through memory, but larger batches.
const STAGE_POSTS: usize = if cfg!(test) { 3 } else { 8 };

pub struct Station {
    pub rule: PostRule,
    pub col: u32,
    /// See [`Score::at`].
    pub scores_on: Option<bool>,
    /// What a state must get through after this post.
    pub filters: Vec<Filter>,
}

/// Some posts side by side in a row.
pub struct Stage {
    pub row: usize,
    pub cols: Range<u32>,
    /// What the layer before it will take at least, where that can be foreseen.
    pub least_bytes: usize,
}

pub struct Course {
    /// As the sweep sees it: turned, if the heading says so.
    pub grid: Grid,
    is_turned: bool,
    pub plan: Plan,
    pub stations: Vec<Station>,
    pub stages: Vec<Stage>,
    /// Higher scores are dropped.
    pub top_score: usize,
}

impl Course {
    pub fn new(grid: &Grid, Heading { by_rows, is_turned }: Heading) -> Course {
        let grid = if is_turned { turned(grid) } else { grid.clone() };
        let mut plan = Plan::whole_by(&grid, by_rows);
        let steps = std::mem::take(&mut plan.steps).into_iter().filter_map(|step| match step {
            PlanStep::Post(step) => Some(PostRule::new(&step)),
            _ => None,
        });
        let station = |(rule, col)| Station { rule, col, scores_on: None, filters: Vec::new() };
        let stations = steps.zip((0..plan.width as u32).cycle()).map(station).collect();
        let parts = plan.width.div_ceil(STAGE_POSTS);
        let cut = |part: usize| (part * plan.width / parts) as u32;
        let stage = |index: usize| {
            let part = index % parts;
            Stage { row: index / parts, cols: cut(part)..cut(part + 1), least_bytes: 0 }
        };
        let stages = (0..plan.height * parts).map(stage).collect();
        Course { grid, is_turned, plan, stations, stages, top_score: 0 }
    }

    /// Tells loops apart by a score from now on, or by none.
    pub fn keep_score(&mut self, score: Option<Score>) {
        self.top_score = score.map_or(0, |score| score.most);
        for post in 0..self.stations.len() {
            self.stations[post].scores_on =
                score.and_then(|it| it.at(&self.grid, self.post_id(post)));
        }
    }

    /// The places of a stage's posts in the order of the sweep.
    pub fn posts(&self, stage: usize) -> Range<usize> {
        let Stage { row, cols, .. } = &self.stages[stage];
        let start = row * self.plan.width + cols.start as usize;
        start..start + cols.len()
    }

    pub fn stations(&self, stage: usize) -> &[Station] {
        &self.stations[self.posts(stage)]
    }

    /// The walls that a post has on the sweep's left and above it.
    pub fn arrivals(&self, post: usize) -> [WallId; 2] {
        let [_, _, left, up] = self.plan.directions();
        [left, up].map(|direction| self.grid.layout.post_walls(self.post_id(post))[direction])
    }

    fn post_id(&self, post: usize) -> PostId {
        self.plan.post(post / self.plan.width, post % self.plan.width)
    }

    /// The most paths that can be open at once.
    pub fn most_paths(&self) -> usize {
        let downs = self.stations.len() - self.plan.width;
        let is_plug = |post| self.grid.is_possible(self.arrivals(post + self.plan.width)[1]);
        let plugs: Vec<usize> = (0..downs).map(|post| usize::from(is_plug(post))).collect();
        let most = plugs.windows(self.plan.width).map(|row| row.iter().sum()).max();
        most.unwrap_or(0_usize).div_ceil(2)
    }

    /// The wall of the sweep's grid that stands for a wall of the board.
    pub fn wall(&self, wall: WallId) -> WallId {
        if self.is_turned { self.grid.layout.turned(wall) } else { wall }
    }

    /// The board's loop that has, for each post of the sweep, the wall below it or not.
    pub fn draw(&self, downs: &[bool]) -> Cycle {
        let mut cycle = Cycle::from_fn(self.grid.layout, |_| false);
        self.plan.draw(downs, &mut cycle);
        Cycle::from_fn(self.grid.layout, |wall| cycle.has(self.wall(wall)))
    }
}

fn turned(grid: &Grid) -> Grid {
    let (layout, mut turned) = (grid.layout, grid.clone());
    for (cell, image) in layout.cells().zip(layout.cells().rev()) {
        turned.clues[image] = grid.clues[cell];
    }
    for (wall, _) in layout.walls() {
        turned.known[layout.turned(wall)] = grid.known[wall];
    }
    turned
}
