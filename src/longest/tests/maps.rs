//! The race on maps: against brute force, and against the sweep by way of squares.

use testkit::rand::Rng;
use testkit::{Polygons, seeded};

use crate::board::{Map, Marks, Tiling};
use crate::budget::{Budget, Limits};
use crate::grid::{ByPost, Grid};
use crate::longest::ledger::{Ledger, Posts};
use crate::longest::{Stats, longest};
use crate::search::{Outcome, Search};
use crate::testing::{NO_LIMITS, Sample, map_of};

/// Each makes some rare path common.
const TUNINGS: [&str; 4] =
    ["", "balls=0,forced=0,corners=0,rates=0", "ball=2,balls=60", "ball=3,helpers-after=0"];

fn race(map: &Map, seed: u64) -> (Option<usize>, Stats) {
    let (tuning, limits) = (TUNINGS[seed as usize % 4].parse().unwrap(), Limits::new().threads(2));
    let (answer, stats) = longest(map, &Marks::new(), &limits, &tuning);
    assert_eq!(answer.length(), answer.bound(), "seed {seed}");
    (answer.length(), stats)
}

#[test]
fn the_longest_loop_of_a_small_map_is_the_brute_force_s() {
    let mut odd = 0;
    for seed in 0..600 {
        let polygons = Polygons::small(&mut seeded(seed));
        let expected = polygons.loops().iter().map(Vec::len).max();
        assert_eq!(race(&map_of(&polygons), seed).0, expected, "seed {seed}");
        odd += expected.unwrap_or(0) % 2;
    }
    assert!(odd > 80, "{odd}");
}

#[test]
fn squares_as_a_map_have_the_sweep_s_answer() {
    let mut by_balls = 0;
    for seed in 0..120 {
        let sample = Sample::unmarked(seed, 2..=7, 4..=10);
        let (length, stats) = race(&Map::from(&sample.board), seed);
        assert_eq!(length, sample.longest, "{sample}");
        by_balls += usize::from(stats.loop_by == Some("balls"));
    }
    assert!(by_balls > 5, "{by_balls}");
}

/// These are too large for the brute force, and have long paths whose reasons are cuts.
#[test]
fn every_tuning_gives_one_length_on_a_larger_map() {
    for seed in 0..30 {
        let rng = &mut seeded(seed);
        let density = rng.random_range(0.0..0.15);
        let map = map_of(&Polygons::random(rng, 6, 6).scattered(rng, density));
        let lengths = [0, 1, 2, 3].map(|tuning| race(&map, tuning).0);
        assert_eq!(lengths, [lengths[0]; 4], "seed {seed}");
    }
}

/// Every triangle is cut in three, so the new posts are linked only through the old. A loop has no
/// more of them than of those, which cores alone could find only by trying every way.
#[test]
fn the_rates_see_that_some_posts_are_too_few() {
    let whole = Tiling::Triangles.map(7, 7).unwrap();
    let (mut posts, mut cells) = (whole.posts().to_vec(), Vec::new());
    for cell in whole.cells() {
        posts.push([0, 1].map(|axis| cell.iter().map(|&it| posts[it][axis]).sum::<f64>() / 3.0));
        cells.extend([0, 1, 2].map(|side| vec![cell[side], cell[(side + 1) % 3], posts.len() - 1]));
    }
    let map = Map::new(posts, cells, vec![None; 3 * whole.cells().len()]).unwrap();
    let (answer, certificate) = map.query().certify_longest();
    assert_eq!((answer.length(), certificate.stop()), (Some(2 * whole.posts().len()), None));
}

/// In a race another ledger may hide a bound that is too low.
#[test]
fn any_rates_give_a_ledger_that_ends_at_the_longest_loop() {
    let budget = &Budget::new(&NO_LIMITS);
    for seed in 0..300 {
        let rng = &mut seeded(seed);
        let polygons = Polygons::small(rng);
        let Some(expected) = polygons.loops().iter().map(Vec::len).max() else { continue };
        let map = map_of(&polygons);
        let grid = &Grid::new(&map, &Marks::new());
        let rates = ByPost::from_fn(grid.layout, |_| rng.random_range(0..=2));
        let (mut ledger, mut search) =
            (Ledger::new(grid, Posts::Rated(&rates)), Search::new(grid, budget).unwrap());
        loop {
            assert!(ledger.bound() >= expected, "seed {seed}");
            ledger.harden(expected * (seed as usize % 2), &mut search);
            match search.solve(&ledger.wishes, usize::MAX, budget).unwrap() {
                Outcome::Core(core) => ledger.book(core),
                _ if ledger.relax(&mut search) => {}
                _ => break,
            }
        }
        assert_eq!((ledger.bound(), search.model().length()), (expected, expected), "seed {seed}");
    }
}
