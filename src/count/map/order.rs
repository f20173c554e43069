//! The order in which a map's posts are passed. It decides the width of the frontier, and so all
//! of a count's cost.
//!
//! A straight line sweeps over the map, but a post may go early if that narrows the frontier, and
//! late if it widens it. Several directions and degrees of that freedom are tried, for as long as
//! trying costs much less than the best count so far would. All arithmetic here is exactly rounded, so
//! every platform chooses alike.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::budget::{Budget, Stop};
use crate::grid::{ByPost, Grid, Planar, PostId, Topology};

/// What a post of the frontier adds to the logarithm of the states, in tenths of a bit, by the open
/// walls that have come to it. With one it may be a path's end; with two it may also be full.
const WEIGHTS: [i64; 3] = [0, 14, 18];
/// The axes, and the other directions in which squares, triangles and hexagons line up.
const DIRECTIONS: [[f64; 2]; 8] = {
    const ROOT: f64 = 1.732_050_807_568_877_2;
    [[0., 1.], [1., 0.], [1., ROOT], [-1., ROOT], [ROOT, 1.], [-ROOT, 1.], [1., 1.], [-1., 1.]]
};
/// A map may lie at any angle, so the directions of some of its walls are tried too.
const WALLS_TRIED: usize = 16;
/// Each direction is turned by this much, so that a row is passed from one end to the other.
const TILT: f64 = 1.0 / 4096.0;
/// By about how many rows a post waits, for each post that it would add to the frontier. With the
/// last, the line only breaks ties, and the sweep follows a winding corridor.
const FREEDOMS: [i64; 4] = [1, 0, 1 << 20, 4];
/// A try takes about as long as 60 states at each post, so tries get a quarter of a count's time.
const STATES_PER_TRY: f64 = 240.0;
/// The posts of all tries together, at most, once both axes have had theirs.
const MOST_POSTS_TRIED: usize = 1 << 17;

/// The posts that have a possible wall, each with about how many states there are after it.
pub struct Order {
    pub posts: Vec<PostId>,
    pub states: Vec<f64>,
}

impl Order {
    pub fn best(grid: &Grid<Planar>, budget: &Budget) -> Result<Order, Stop> {
        let layout = grid.layout;
        let is_used = |&post: &PostId| layout.post_walls(post).any(|wall| grid.is_possible(wall));
        let mut line = Vec::from_iter(layout.posts().filter(is_used));
        let (mut best, mut tried) = (None::<Order>, 0);
        let most_tried = MOST_POSTS_TRIED.max(2 * FREEDOMS.len() * line.len());
        for direction in directions(layout) {
            sort_along(&mut line, layout, direction);
            for freedom in FREEDOMS {
                let order = Order::along(&line, freedom, grid, budget)?;
                let order = best.filter(|best| best.work() <= order.work()).unwrap_or(order);
                tried += line.len();
                if order.work() <= STATES_PER_TRY * tried as f64 || tried >= most_tried {
                    return Ok(order);
                }
                best = Some(order);
            }
        }
        Ok(best.expect("there is a direction"))
    }

    pub fn work(&self) -> f64 {
        self.states.iter().sum()
    }

    /// The posts of `line`, each moved from its place there by what it does to the frontier.
    fn along(
        line: &[PostId],
        freedom: i64,
        grid: &Grid<Planar>,
        budget: &Budget,
    ) -> Result<Order, Stop> {
        let mut front = Front::new(grid);
        let mut places = ByPost::new(grid.layout, 0);
        (0..).zip(line).for_each(|(place, &post)| places[post] = place);
        let row = line.len().isqrt() as i64;
        let turn = |post: PostId, front: &Front| match front.growth[post] {
            ..0 => (i64::MIN, places[post]),
            growth => (WEIGHTS[1] * i64::from(places[post]) + freedom * row * growth, places[post]),
        };
        let mut queue = BinaryHeap::from_iter(line.iter().map(|&post| Reverse(turn(post, &front))));
        let (mut order, mut changed) =
            (Order { posts: Vec::new(), states: Vec::new() }, Vec::new());
        while order.posts.len() < line.len() {
            let Reverse(entry @ (_, place)): Reverse<(i64, u32)> =
                queue.pop().expect("a post is queued until it is passed");
            let post = line[place as usize];
            if !front.is_passed[post] && entry == turn(post, &front) {
                if order.posts.len() % 1024 == 0 {
                    budget.check()?;
                }
                front.pass(post, &mut changed);
                changed.sort_unstable();
                changed.dedup();
                queue.extend(changed.drain(..).map(|post| Reverse(turn(post, &front))));
                order.posts.push(post);
                order.states.push(states(front.weight));
            }
        }
        Ok(order)
    }
}

fn directions(layout: Planar) -> impl Iterator<Item = [f64; 2]> {
    let step = layout.wall_ids().count().div_ceil(WALLS_TRIED);
    let of_walls = layout.wall_ids().step_by(step).flat_map(move |wall| {
        let [[x, y], [far_x, far_y]] = layout.ends(wall).map(|post| layout.position(post));
        [[far_x - x, far_y - y], [y - far_y, far_x - x]]
    });
    DIRECTIONS.into_iter().chain(of_walls)
}

fn sort_along(line: &mut [PostId], layout: Planar, [across, down]: [f64; 2]) {
    let distance = |post| {
        let [x, y] = layout.position(post);
        x * (across + TILT * down) + y * (down - TILT * across)
    };
    line.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
}

/// About two to the power of a tenth of `weight`: a float's bits are nearly its logarithm.
fn states(weight: i64) -> f64 {
    f64::from_bits(1_f64.to_bits() + weight.min(5000) as u64 * ((1 << 52) / 10))
}

/// The frontier, as far as it tells how many states there are. Only open walls matter to that.
struct Front<'a, 'm> {
    grid: &'a Grid<Planar<'m>>,
    is_passed: ByPost<bool>,
    /// The open walls that have come to each post, up to two.
    arrivals: ByPost<u8>,
    /// What passing each post would add to the weight.
    growth: ByPost<i64>,
    weight: i64,
}

impl<'a, 'm> Front<'a, 'm> {
    fn new(grid: &'a Grid<Planar<'m>>) -> Self {
        let layout = grid.layout;
        let mut growth = ByPost::new(layout, 0);
        layout.posts().for_each(|it| growth[it] = gain(0) * neighbours(grid, it).count() as i64);
        let (is_passed, arrivals) = (ByPost::new(layout, false), ByPost::new(layout, 0));
        Front { grid, is_passed, arrivals, growth, weight: 0 }
    }

    /// Lists the posts whose growth has `changed`.
    fn pass(&mut self, post: PostId, changed: &mut Vec<PostId>) {
        self.is_passed[post] = true;
        self.weight += self.growth[post];
        for next in neighbours(self.grid, post) {
            if self.is_passed[next] {
                continue;
            }
            let before = self.arrivals[next];
            self.arrivals[next] = (before + 1).min(2);
            self.growth[next] -= gain(before) + gain(self.arrivals[post]);
            changed.push(next);
            if before < 2 {
                for beyond in neighbours(self.grid, next).filter(|&it| !self.is_passed[it]) {
                    self.growth[beyond] += gain(before + 1) - gain(before);
                    changed.push(beyond);
                }
            }
        }
    }
}

/// What one more arrival adds to the weight of a post.
fn gain(arrivals: u8) -> i64 {
    WEIGHTS[usize::from(arrivals + 1).min(2)] - WEIGHTS[usize::from(arrivals)]
}

fn neighbours(grid: &Grid<Planar>, post: PostId) -> impl Iterator<Item = PostId> {
    grid.layout.ways(post).filter(|&(wall, _)| grid.known[wall].is_none()).map(|(_, far)| far)
}
