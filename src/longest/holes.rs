//! Where to try for a longer loop.
//!
//! A *hole* is a live post that the loop misses. On squares a loop alternates colours, so it can
//! only gain
//! holes in pairs, one of each colour. Nearly all the holes of a long loop are inevitable, and the
//! ledgers' `clusters` excuse those. The others are dealt out in rounds, each with a partner.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::tactic::Field;
use crate::board::Post;
use crate::grid::{Cycle, PostId, Topology, colour};

/// A partner is one of so many holes on either side in reading order.
const NEIGHBOURS: usize = 512;
/// An inevitable hole may still have to make way, so one in this many is dealt, excused or not.
const SELECTIVITY: usize = 4;

#[derive(Default)]
pub struct Holes {
    /// As the round began, in reading order: all, and those that it deals.
    all: Vec<PostId>,
    chosen: Vec<PostId>,
    left: Vec<PostId>,
    /// The holes dealt since the last round of them all.
    dealt: usize,
    /// The posts looked at so far, at about a nanosecond each.
    pub work: usize,
}

impl Holes {
    /// The next hole of the round. There must be one in the cycle.
    pub fn next<T: Topology>(
        &mut self,
        field: Field<T>,
        cycle: &Cycle<T>,
        random: &mut impl Rng,
    ) -> PostId {
        loop {
            match self.left.pop() {
                Some(hole) if !cycle.visits(hole) => return hole,
                Some(_) => {}
                None => self.start_round(field, cycle, random),
            }
        }
    }

    fn start_round<T: Topology>(
        &mut self,
        field: Field<T>,
        cycle: &Cycle<T>,
        random: &mut impl Rng,
    ) {
        let is_hole = |&post: &PostId| !cycle.visits(post) && field.grid.is_live(post);
        self.all = cycle.layout.posts().filter(is_hole).collect();
        self.work += cycle.layout.post_count();
        let mut is_excused = vec![false; self.all.len()];
        for clusters in field.standing.clusters().iter().flatten() {
            clusters.excuse(&self.all, &mut is_excused);
        }
        let unexcused = self.all.iter().zip(is_excused).filter(|(_, is_excused)| !is_excused);
        self.chosen = unexcused.map(|(&hole, _)| hole).collect();
        self.dealt += self.chosen.len();
        if self.chosen.is_empty() || self.dealt > SELECTIVITY * self.all.len() {
            self.chosen.clone_from(&self.all);
            self.dealt = 0;
        }
        self.left.clone_from(&self.chosen);
        self.left.shuffle(random);
    }

    /// A fairly near hole of the other colour, or failing that the hole itself. The nearest may be
    /// one that cannot be reached.
    pub fn partner(&self, cycle: &Cycle, hole: PostId, random: &mut impl Rng) -> Post {
        let at = cycle.layout.post(hole);
        let nearest = |holes: &Vec<PostId>| {
            let index = holes.partition_point(|&other| other < hole);
            let near =
                &holes[index.saturating_sub(NEIGHBOURS)..holes.len().min(index + NEIGHBOURS)];
            let draws = (0..(near.len() / 4).max(4)).filter_map(|_| near.choose(random).copied());
            let apt = draws.filter(|&other| colour(other) != colour(hole) && !cycle.visits(other));
            apt.map(|other| cycle.layout.post(other)).min_by_key(|&other| at.distance(other))
        };
        [&self.chosen, &self.all].into_iter().find_map(nearest).unwrap_or(at)
    }
}
