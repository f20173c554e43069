//! How the paths outside a window pair up the walls by which a loop leaves it.
//!
//! One of those paths is often most of the board, and it goes without saying once the others are
//! known. So all are followed at once, a few steps each, until only one is left.

use std::collections::VecDeque;

use super::cycle::Cycle;
use super::layout::{ByPost, Layout};
use super::window::Exit;

/// The steps along one path before the next has its turn.
const STRIDE: usize = 64;

/// Pairs exits, with its buffers.
pub struct Pairer {
    has_exit: ByPost<bool>,
    mates: Vec<usize>,
    /// For each path still open: its exit's index, and how it goes on.
    walkers: VecDeque<(usize, Exit)>,
    /// The steps taken so far.
    pub steps: usize,
}

impl Pairer {
    pub fn new(layout: Layout) -> Pairer {
        let (mates, walkers) = Default::default();
        Pairer { has_exit: ByPost::new(layout, false), mates, walkers, steps: 0 }
    }

    /// For each of all the exits from some region, the index of the one by which its path is back.
    pub fn pair(&mut self, cycle: &Cycle, exits: &[Exit]) -> &[usize] {
        exits.iter().for_each(|&(post, _)| self.has_exit[post] = true);
        self.mates.clear();
        self.mates.extend(0..exits.len());
        self.walkers.clear();
        self.walkers.extend(exits.iter().copied().enumerate());
        let mut paths = exits.len() / 2;
        while paths > 1
            && let Some((own, from)) = self.walkers.pop_front()
        {
            if self.mates[own] == own
                && let Some(back) = self.walk(cycle, own, from)
            {
                let other = exits.iter().position(|&exit| exit == back);
                self.mates.swap(own, other.expect("a path comes back by an exit"));
                paths -= 1;
            }
        }
        let mut last = (0..exits.len()).filter(|&index| self.mates[index] == index);
        if let (Some(a), Some(b)) = (last.next(), last.next()) {
            self.mates.swap(a, b);
        }
        exits.iter().for_each(|&(post, _)| self.has_exit[post] = false);
        &self.mates
    }

    /// Takes a walker back to an exit, or else a stride on and to the end of the queue.
    fn walk(&mut self, cycle: &Cycle, own: usize, (post, way): Exit) -> Option<Exit> {
        for (steps, (post, entry)) in cycle.walk(post, way).enumerate() {
            if self.has_exit[post] {
                self.steps += steps;
                return Some((post, entry));
            } else if steps == STRIDE {
                self.walkers.push_back((own, (post, cycle.way_on(post, entry))));
                break;
            }
        }
        self.steps += STRIDE;
        None
    }
}
