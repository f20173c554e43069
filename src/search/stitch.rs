//! A first loop on a large board: any set of loops that suits the clues, then stitched into one.
//!
//! Clues are local, and so are the conflicts between them. That there is only one loop is not: a
//! long stray has many spots where it can wriggle without joining anything, and the search tries
//! them in every combination. So long strays are let be at first. Then each is tried at one spot
//! after another, by a small search on a [`Patch`].
//!
//! The result is only the values that the real search tries first, so no verdict depends on it.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Outcome, Search, drawn};
use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::grid::{ByPost, Cycle, Exit, Grid, Pairer, Patch, PostId, Topology, Window};

/// The sizes of the method. Tests shrink them.
#[derive(Clone, Copy, Debug)]
pub struct Stitching {
    /// Strays of more walls are let be at first.
    pub stray: usize,
    /// The side of the first windows, in posts. They grow while a stray resists.
    pub side: usize,
}

impl Stitching {
    pub const USUAL: Stitching = Stitching { stray: 64, side: 10 };
}

/// The propagations for each post that the real search gets first: enough for a board with few
/// conflicts, or one that is plainly split.
const GLANCE: usize = 6;
/// The propagations, for each post of the board, after which the method gives up.
const PATIENCE: usize = 1000;
/// The rounds that may fail to halve the strays. The windows grow after every second one.
const SETBACKS: usize = 8;
/// The propagations for each post of a window.
const WINDOW_WORK: usize = 100;
/// What the cycle, the marks on strays and their lists take, with a patch.
const BYTES_PER_SITE: usize = 16;

impl<T: Topology> Search<'_, T> {
    /// On a large board, readies a new search to find its first loop at once, if there is one.
    pub fn warm_up(&mut self, grid: &Grid<T>, budget: &Budget) -> Result<(), Stop> {
        let glance = GLANCE * grid.layout.post_count();
        if let Some(grid) = grid.squares()
            && self.is_large()
            && self.solve(&[], glance, budget)? == Outcome::Paused
        {
            self.stitch(grid, Stitching::USUAL, budget)?;
        }
        Ok(())
    }

    /// Returns how many loops fewer the stitches made.
    pub(super) fn stitch(
        &mut self,
        grid: &Grid,
        Stitching { mut stray, side }: Stitching,
        budget: &Budget,
    ) -> Result<usize, Stop> {
        let (patience, mut memory) = (PATIENCE * grid.layout.post_count(), budget.memory());
        memory.resize(BYTES_PER_SITE * grid.layout.sites())?;
        let (mut needle, end) = (Needle::new(grid, budget), self.work() + patience);
        while let Some(left) = end.checked_sub(self.work() + needle.work)
            && let Some(cycle) = self.find_loops(grid, stray, left, budget)?
        {
            let resisting = needle.stitch_all(cycle, side)?;
            self.follow(&Cycle::from_fn(self.layout, |wall| needle.cycle.has(wall)));
            // The search can open a stray that windows cannot, at the price of making longer ones.
            let Some(shortest) = resisting else { break };
            stray = shortest.max(2 * stray);
        }
        Ok(needle.stitches)
    }

    /// A loop, or several of more than `stray` walls each.
    fn find_loops(
        &mut self,
        grid: &Grid,
        stray: usize,
        work: usize,
        budget: &Budget,
    ) -> Result<Option<Cycle>, Stop> {
        self.kernel.theory.tolerate(Some(stray));
        let outcome = self.solve(&[], work, budget);
        let is_drawn = |wall| self.kernel.values().is_true(drawn(wall));
        let loops = (outcome == Ok(Outcome::Model)).then(|| Cycle::from_fn(grid.layout, is_drawn));
        // The strays that were let be must not stay on the trail.
        self.prefer([]);
        self.kernel.theory.tolerate(None);
        outcome.map(|_| loops)
    }
}

struct Needle<'a> {
    grid: &'a Grid,
    budget: &'a Budget<'a>,
    /// Several loops, until it is done.
    cycle: Cycle,
    /// The posts of the stray in hand.
    is_own: ByPost<bool>,
    pairer: Pairer,
    random: Pcg64Mcg,
    /// About the propagations so far.
    work: usize,
    stitches: usize,
}

impl<'a> Needle<'a> {
    fn new(grid: &'a Grid, budget: &'a Budget) -> Needle<'a> {
        Needle {
            grid,
            budget,
            cycle: Cycle::empty(grid.layout),
            is_own: ByPost::new(grid.layout, false),
            pairer: Pairer::new(grid.layout),
            random: Pcg64Mcg::seed_from_u64(0),
            work: 0,
            stitches: 0,
        }
    }

    /// Goes over the strays in rounds. Returns the length of the shortest that is left, if any is.
    fn stitch_all(&mut self, cycle: Cycle, first_side: usize) -> Result<Option<usize>, Stop> {
        self.cycle = cycle;
        let (mut loops, mut setbacks) = (self.loops(), 0);
        while loops.len() > 1 && setbacks < SETBACKS {
            let side = first_side + first_side * (setbacks / 2) / 2;
            for &(length, start) in &loops[..loops.len() - 1] {
                // One that has grown or gone has been stitched to another since the round began.
                if self.cycle.visits(start) {
                    let stray = Vec::from_iter(self.cycle.loop_from(start).take(2 * length));
                    if stray.len() < 2 * length {
                        self.stitch(stray, side)?;
                    }
                }
            }
            let left = self.loops();
            setbacks += usize::from(2 * left.len() > loops.len());
            self.stitches += loops.len().saturating_sub(left.len());
            loops = left;
        }
        Ok((loops.len() > 1).then(|| loops[0].0))
    }

    /// The length and a post of each loop, the shortest first.
    fn loops(&mut self) -> Vec<(usize, PostId)> {
        let (mut loops, mut is_seen) = (Vec::new(), ByPost::new(self.grid.layout, false));
        for start in self.grid.layout.posts().filter(|&post| self.cycle.visits(post)) {
            if !is_seen[start] {
                let posts = self.cycle.loop_from(start).inspect(|&post| is_seen[post] = true);
                loops.push((posts.count(), start));
            }
        }
        self.work += self.grid.layout.post_count() / 8 + 1;
        loops.sort_unstable();
        loops
    }

    /// Tries windows along the stray until one joins it to another loop. Failing that, it is rubbed
    /// out if nothing needs it.
    fn stitch(&mut self, stray: Vec<PostId>, side: usize) -> Result<(), Stop> {
        let layout = self.grid.layout;
        stray.iter().for_each(|&post| self.is_own[post] = true);
        let is_foreign = |post| self.cycle.visits(post) && !self.is_own[post];
        let has_room = |&post: &PostId| {
            let is_way_out = |(wall, next)| self.grid.is_possible(wall) && !self.is_own[next];
            layout.ways(post).into_iter().any(is_way_out)
        };
        let first = self.random.random_range(0..side.min(stray.len()));
        let spots =
            stray[first..].chunks(side).filter_map(|posts| posts.iter().copied().find(has_room));
        let mut windows =
            Vec::from_iter(spots.map(|post| Window::around(layout, layout.post(post), side)));
        windows.retain(|window| window.posts(layout).any(is_foreign));
        windows.shuffle(&mut self.random);
        self.work += stray.len() * side / 16;
        let mut is_joined = false;
        while !is_joined && let Some(window) = windows.pop() {
            is_joined = self.redraw(window)?;
        }
        if !is_joined && !stray.iter().any(|&post| self.is_needed(post)) {
            let walls = stray.iter().flat_map(|post| post.own_walls());
            walls.for_each(|wall| self.cycle.set(wall, false));
        }
        stray.iter().for_each(|&post| self.is_own[post] = false);
        Ok(())
    }

    /// Whether a wall that starts at the post is drawn for a clue or a mark.
    fn is_needed(&self, post: PostId) -> bool {
        post.own_walls().into_iter().filter(|&wall| self.cycle.has(wall)).any(|wall| {
            self.grid.known[wall] == Some(Mark::Wall)
                || self.grid.layout.sides(wall).iter().any(|&cell| self.grid.clues[cell].is_some())
        })
    }

    /// Joins the stray to another loop within the window, if a short search finds a way.
    fn redraw(&mut self, window: Window) -> Result<bool, Stop> {
        self.budget.check()?;
        let (exits, steps) = (self.cycle.exits_from(window), self.pairer.steps);
        let mut mates = self.pairer.pair(&self.cycle, &exits).to_vec();
        self.splice_others(&exits, &mut mates);
        let patch = Patch::cut(self.grid, &self.cycle, window, &exits, &mates);
        let mut search = Search::new(&patch.grid, self.budget)?;
        search.follow(&patch.cycle);
        let outcome = search.solve(&[], WINDOW_WORK * window.area(), self.budget)?;
        self.work += search.work() + patch.grid.layout.sites() + (self.pairer.steps - steps) / 16;
        if outcome == Outcome::Model {
            patch.paste(&search.model(), &mut self.cycle);
        }
        Ok(outcome == Outcome::Model)
    }

    /// A patch asks for a single loop, but the other loops in the window may have no way to meet
    /// there. So they are made to seem joined outside, until only the stray is apart. Each splice
    /// hides one loop, so a loop of the patch still leaves the board with fewer than before.
    fn splice_others(&mut self, exits: &[Exit], mates: &mut [usize]) {
        let layout = self.grid.layout;
        let inwards = exits.iter().map(|&(post, way)| (layout.neighbour(post, way), way ^ 2));
        let partners = self.pairer.pair(&self.cycle, &Vec::from_iter(inwards));
        // For each exit, the first exit of its loop.
        let mut loop_of = vec![None; exits.len()];
        for first in 0..exits.len() {
            let mut exit = first;
            while loop_of[exit].is_none() {
                (loop_of[exit], loop_of[mates[exit]]) = (Some(first), Some(first));
                exit = partners[mates[exit]];
            }
        }
        let is_own = |exit: usize| self.is_own[exits[exit % exits.len()].0];
        let loops = (0..exits.len()).filter(|&exit| loop_of[exit] == Some(exit)).count();
        let mut spare = loops.saturating_sub(1 + usize::from((0..exits.len()).any(is_own)));
        let mut gaps = Vec::from_iter(0..exits.len());
        gaps.shuffle(&mut self.random);
        gaps.sort_by_key(|&exit| is_own(exit) || is_own(exit + 1));
        for exit in gaps {
            let (kept, gone) = (loop_of[exit], loop_of[(exit + 1) % exits.len()]);
            if spare > 0 && kept != gone {
                splice(mates, exit);
                loop_of.iter_mut().filter(|own| **own == gone).for_each(|own| *own = kept);
                spare -= 1;
            }
        }
    }
}

/// Pairs an exit with the next, and their two mates with each other. That makes no crossing.
fn splice(mates: &mut [usize], exit: usize) {
    let next = (exit + 1) % mates.len();
    let (a, b) = (mates[exit], mates[next]);
    (mates[a], mates[b]) = (b, a);
    (mates[exit], mates[next]) = (next, exit);
}
