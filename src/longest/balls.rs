//! On a map, the parts to `redraw` are balls: the posts that are fewest walls away from a hole.
//!
//! Every other wall is held as it is drawn.

use rand::seq::IteratorRandom;

use super::redraw::{Bench, Redraw, Scissors};
use super::tactic::{Profile, Threads};
use crate::board::Mark;
use crate::budget::Stop;
use crate::grid::{ByPost, Cycle, Topology};

impl<T: Topology> Profile<T> {
    pub const BALLS: Self = Profile {
        name: "balls",
        // On a small map the cores' own loops mostly come sooner.
        share: |grid| if grid.layout.post_count() > 1000 { 4 } else { 1 },
        is_complete: false,
        is_heavy: false,
        threads: Threads::EachTeam,
        new: |field| Ok(Box::new(Redraw::new(field, Balls, field.tuning.ball))),
    };
}

struct Balls;

impl<T: Topology> Scissors<T> for Balls {
    fn redraw(
        &mut self,
        bench: &mut Bench<T>,
        cycle: &mut Cycle<T>,
        side: usize,
    ) -> Result<(), Stop> {
        let (mut grid, layout) = (bench.field.grid.clone(), cycle.layout);
        let mut middle = bench.holes.next(bench.field, cycle, &mut bench.random);
        for _ in 0..side {
            let ways = layout.ways(middle).filter(|&(wall, _)| grid.is_possible(wall));
            middle = ways.choose(&mut bench.random).map_or(middle, |(_, next)| next);
        }
        let (mut ball, mut is_free) = (vec![middle], ByPost::new(layout, false));
        is_free[middle] = true;
        let mut done = 0;
        while let Some(&post) = ball.get(done).filter(|_| ball.len() < side * side) {
            done += 1;
            for (wall, next) in layout.ways(post) {
                if grid.is_possible(wall) && !std::mem::replace(&mut is_free[next], true) {
                    ball.push(next);
                }
            }
        }
        for wall in layout.wall_ids().filter(|&it| layout.ends(it).iter().any(|&end| !is_free[end]))
        {
            grid.known[wall] = Some(if cycle.has(wall) { Mark::Wall } else { Mark::Cross });
        }
        bench.work += layout.sites();
        bench.lengthen(&mut grid, cycle, ball.len())
    }
}
