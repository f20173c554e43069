//! The race on maps: against brute force, and against the sweep by way of squares.

use testkit::rand::Rng;
use testkit::{Polygons, seeded};

use crate::board::{Map, Marks};
use crate::budget::Limits;
use crate::longest::{Stats, longest};
use crate::testing::{Sample, map_of};

/// Each makes some rare path common.
const TUNINGS: [&str; 4] =
    ["", "balls=0,forced=0,corners=0", "ball=2,balls=60", "ball=3,helpers-after=0"];

fn race(map: &Map, seed: u64) -> (Option<usize>, Stats) {
    let (tuning, limits) = (TUNINGS[seed as usize % 4].parse().unwrap(), Limits::new().threads(2));
    let (answer, stats) = longest(map, &Marks::new(), &limits, &tuning);
    assert_eq!(answer.length(), answer.bound(), "seed {seed}");
    (answer.length(), stats)
}

#[test]
fn the_longest_loop_of_a_small_map_is_the_brute_force_s() {
    let mut odd = 0;
    for seed in 0..1500 {
        let polygons = Polygons::small(&mut seeded(seed));
        let expected = polygons.loops().iter().map(Vec::len).max();
        assert_eq!(race(&map_of(&polygons), seed).0, expected, "seed {seed}");
        odd += expected.unwrap_or(0) % 2;
    }
    assert!(odd > 200, "{odd}");
}

#[test]
fn squares_as_a_map_have_the_sweep_s_answer() {
    let mut by_balls = 0;
    for seed in 0..200 {
        let sample = Sample::unmarked(seed, 2..=7, 4..=10);
        let (length, stats) = race(&Map::from(&sample.board), seed);
        assert_eq!(length, sample.longest, "{sample}");
        by_balls += usize::from(stats.loop_by == Some("balls"));
    }
    assert!(by_balls > 10, "{by_balls}");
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
