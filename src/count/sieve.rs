//! Drops the states that lead to no loop, which on a well-clued board are nearly all.
//!
//! A state may be doomed rows before a clue tells it so, and doomed states multiply meanwhile. The
//! cause is almost always close by. So overlapping strips, a few columns wide, are each swept down
//! and back up the whole board, with no pairings and with their sides left free. That finds the
//! *glimpses* of a key through the strip from which the strip can be finished. Every loop shows only
//! those, so a state that shows another is dropped.

use super::course::Course;
use super::filter::Filter;
use super::index::Index;
use super::state::{BlockKey, Glimpse, Unpaired};
use crate::board::Mark;
use crate::budget::{Budget, Lease, Stop};

/// From one strip to the next, in columns.
const STRIDE: usize = 4;
const STRIP: usize = Glimpse::COLUMNS as usize;

/// What the strips tell of a sweep.
pub struct Sieved<'a> {
    /// By row of posts, about how many sets of plugs and owed walls are live after it. It takes
    /// each strip to depend on the one before only through the columns that they share.
    pub keys: Vec<f64>,
    /// The glimpses passed.
    pub work: usize,
    /// For the filters.
    memory: Lease<'a>,
}

/// Gives the course's stations their filters.
pub fn sieve<'a>(course: &mut Course, budget: &Budget<'a>) -> Result<Sieved<'a>, Stop> {
    let (width, height) = (course.plan.width, course.plan.height);
    let mut sieved = Sieved { keys: vec![1.0; height], work: 0, memory: budget.memory() };
    let (mut bytes, mut swept_to) = (0, 0_usize);
    let Some(last) = width.checked_sub(STRIP) else { return Ok(sieved) };
    for first_col in (0..last).step_by(STRIDE).chain([last]) {
        let (mut layers, _memory) = sweep_down(course, first_col, budget)?;
        let shared = swept_to.saturating_sub(first_col) as u32;
        let mut is_live = vec![true; layers.last().map_or(0, |last| last.glimpses.len())];
        for index in (0..height * STRIP).rev() {
            budget.check()?;
            let Glimpses { glimpses, links } = layers.pop().expect("a layer for each post");
            let mut was_live = vec![false; layers[index].glimpses.len()];
            links.iter().for_each(|&[from, to]| was_live[from as usize] |= is_live[to as usize]);
            let live = glimpses.iter().zip(&is_live).filter(|&(_, &is_live)| is_live);
            let live: Vec<Glimpse> = live.map(|(&glimpse, _)| glimpse).collect();

            let (row, col) = (index / STRIP, index % STRIP);
            if links.iter().any(|&[from, to]| was_live[from as usize] && !is_live[to as usize])
                || live.is_empty()
            {
                bytes += 4 * live.len() + 4 * size_of::<Filter>();
                sieved.memory.resize(bytes)?;
                let station = &mut course.stations[row * width + first_col + col];
                station.filters.push(Filter::new(first_col, &live));
            }
            if col == STRIP - 1 {
                let kinds = |columns| distinct(live.iter().map(|it| it.narrowed(columns))) as f64;
                sieved.keys[row] *= kinds(Glimpse::COLUMNS) / kinds(shared).max(1.0);
            }
            sieved.work += glimpses.len();
            is_live = was_live;
        }
        swept_to = first_col + STRIP;
    }
    Ok(sieved)
}

fn distinct(glimpses: impl Iterator<Item = Glimpse>) -> usize {
    let mut glimpses: Vec<Glimpse> = glimpses.collect();
    glimpses.sort_unstable();
    glimpses.chunk_by(Glimpse::eq).count()
}

/// The glimpses after a post, and `[from, to]` for each move that leads to them.
#[derive(Default)]
struct Glimpses {
    glimpses: Vec<Glimpse>,
    links: Vec<[u32; 2]>,
}

/// The layer before a strip's first post, and the one after each.
fn sweep_down<'a>(
    course: &Course,
    first_col: usize,
    budget: &Budget<'a>,
) -> Result<(Vec<Glimpses>, Lease<'a>), Stop> {
    let mut layers = vec![Glimpses { glimpses: vec![Glimpse::default()], links: Vec::new() }];
    let (mut places, mut memory, mut bytes) = (Index::default(), budget.memory(), 0);
    for row in 0..course.plan.height {
        budget.check()?;
        for col in 0..STRIP {
            let post = row * course.plan.width + first_col + col;
            let rule = course.stations[post].rule;
            let left = course.grid.known[course.arrivals(post)[0]].map(|mark| mark == Mark::Wall);
            let mut next = Glimpses::default();
            let before = &layers[layers.len() - 1].glimpses;
            places.reset(4 * before.len());
            for (from, glimpse) in (0..).zip(before) {
                for key in BlockKey::<Unpaired>::showing(*glimpse, col as u32, left) {
                    let moves = [false, true].map(|down| key.pass(rule, col as u32 + 1, down));
                    for glimpse in moves.into_iter().flatten().map(|it| it.to.glimpse(1)) {
                        next.links.push([from, places.find_or_push(&mut next.glimpses, glimpse)]);
                    }
                }
            }
            bytes +=
                size_of::<Glimpses>() + 4 * next.glimpses.capacity() + 8 * next.links.capacity();
            memory.resize(bytes)?;
            layers.push(next);
        }
    }
    Ok((layers, memory))
}
