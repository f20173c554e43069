//! The loop with a given number. A uniform number gives a uniform loop.
//!
//! A *walker* goes from the last state back to the first. The ways to reach its state are numbered
//! by the state that they come from, so its number tells it where to step, and what number it has
//! there. States are taken in the order of their keys, and then of their pairings, so a loop's
//! number depends neither on the batches nor on how pairings are held.

use rand::RngCore;

use super::forward::{CountSweep, totals};
use super::number::Count;
use super::pairings::Pairings;
use super::state::BlockKey;
use super::sweeps::{Chooser, Walk};
use super::table::{BlockTable, Link};
use super::values::take;
use crate::budget::Stop;
use crate::budget::crew;

/// Walkers between looks at the budget.
const POLL_WALKERS: usize = 1 << 10;

struct Walker<P: Pairings> {
    key: BlockKey<P>,
    /// The place of its state in the key's block.
    place: u32,
    score: usize,
    /// Which of the ways to that state and score it follows, in limbs.
    number: Vec<u64>,
    /// For each post, whether the wall below it is drawn.
    downs: Walk,
}

impl<'a, P: Pairings> CountSweep<'a, P> {
    /// Among the loops of the top score, the walk of each number's loop.
    pub fn unrank(&self, choose: Chooser) -> Result<Vec<Walk>, Stop> {
        let mut layers = self.rewind();
        let last = layers.next().expect("there is a last layer")?;
        let (score, posts) = (self.course.top_score, self.course.posts(last.stage - 1).end);
        let Some((_, total)) = totals(&last).pop().filter(|&(top, _)| top == score) else {
            return Ok(Vec::new());
        };
        let key = BlockKey::finished();
        let walker = |number| Walker { key, place: 0, score, number, downs: vec![false; posts] };
        let mut walkers: Vec<Walker<P>> = choose(&total).into_iter().map(walker).collect();
        for layer in layers {
            let layer = layer?;
            let (stage, batches) = (layer.stage, layer.batches.len());
            let mut jobs: Vec<_> = layer.batches.into_iter().map(|it| (it, Vec::new())).collect();
            for walker in &mut walkers {
                jobs[walker.key.batch(&self.course.stages[stage].cols, batches)].1.push(walker);
            }
            jobs.retain(|(_, walkers)| !walkers.is_empty());
            crew::share(self.budget, jobs, Vec::new, |tables, (batch, mut walkers)| {
                self.replay(stage, &batch, tables)?;
                self.walk_back(stage, tables, &mut walkers)
            })?;
            self.meter.revisit(stage);
        }
        Ok(walkers.into_iter().map(|walker| walker.downs).collect())
    }

    /// Takes walkers from the end of a stage to its start.
    fn walk_back(
        &self,
        stage: usize,
        tables: &mut [BlockTable<P>],
        walkers: &mut [&mut Walker<P>],
    ) -> Result<(), Stop> {
        for (index, post) in self.course.posts(stage).enumerate().rev() {
            let [before, after] = tables.get_disjoint_mut([index, index + 1]).expect("two tables");
            after.links.sort_unstable_by_key(|link| link.to);
            for links in after.links.chunk_by_mut(|a, b| a.to == b.to) {
                links.sort_unstable_by_key(|link| before.keys[link.from as usize]);
            }
            for walkers in walkers.chunks_mut(POLL_WALKERS) {
                self.budget.check()?;
                for walker in walkers {
                    walker.downs[post] = self.step_back(walker, before, after).down;
                }
            }
        }
        Ok(())
    }

    /// Moves a walker from one table to the one before, and tells by which link.
    fn step_back(
        &self,
        walker: &mut Walker<P>,
        before: &BlockTable<P>,
        after: &BlockTable<P>,
    ) -> Link {
        for &link in equal_range(&after.links, after.find(walker.key), |link| link.to) {
            let Some(score) = walker.score.checked_sub(link.scores.into()) else { continue };
            let straight = [[walker.place; 2]];
            let routes = after.routes(before, link, self.atlas).unwrap_or(&straight);
            for &[place, _] in equal_range(routes, walker.place, |&[_, to]| to) {
                let state = before.block(link.from).start + place as usize;
                let ways = before.values.shape.term(before.values.of(state..state + 1), score);
                if !take(&mut walker.number, ways) {
                    walker.key = before.keys[link.from as usize];
                    (walker.place, walker.score) = (place, score);
                    return link;
                }
            }
        }
        unreachable!("a walker's number is less than the ways to its state")
    }
}

/// The items of a sorted slice that have a given key.
fn equal_range<T>(items: &[T], wanted: u32, key: impl Fn(&T) -> u32) -> &[T] {
    let rest = &items[items.partition_point(|item| key(item) < wanted)..];
    &rest[..rest.iter().take_while(|item| key(item) == wanted).count()]
}

/// A uniform number below `bound`, in limbs: as many random bits as it has, until they are less.
pub fn random_below(bound: &Count, rng: &mut impl RngCore) -> Vec<u64> {
    let bound = bound.0.to_u64_digits();
    let top = bound.len() - 1;
    loop {
        let mut number: Vec<u64> = bound.iter().map(|_| rng.next_u64()).collect();
        number[top] >>= bound[top].leading_zeros();
        if number.iter().rev().lt(bound.iter().rev()) {
            return number;
        }
    }
}
