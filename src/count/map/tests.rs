//! The sweep alone against the brute force: with no reduction, and in any order of the posts.

use std::collections::BTreeMap;

use testkit::rand::Rng;
use testkit::rand::seq::SliceRandom;
use testkit::{Polygons, seeded};

use super::*;
use crate::board::{Board, Loop, Map, Mark, Marks};
use crate::count::{Breakdown, Length, Sampling};
use crate::grid::Tiled;
use crate::testing::{NO_LIMITS, Sample};

const WHOLE: Breakdown = Breakdown::new().by_length(true).by_wall(true);

/// A small map with some marks, and the loops that agree with them.
fn case(seed: u64) -> (Map, Marks, Vec<Loop>) {
    let rng = &mut seeded(seed);
    let polygons = Polygons::small(rng);
    let Polygons { posts, cells, clues } = polygons.clone();
    let map = Map::new(posts, cells, clues).unwrap();
    let numbered = |posts: Vec<usize>| posts.into_iter().map(Post::numbered).collect();
    let mut loops =
        Vec::from_iter(polygons.loops().into_iter().map(|it| map.verify(numbered(it)).unwrap()));
    let (mut marks, share) = (Marks::new(), [0.0, 0.1, 0.4][seed as usize % 3]);
    let has = |fence: &Loop, wall| fence.walls().any(|it| it == wall);
    for wall in map.walls().filter(|_| rng.random_bool(share)) {
        // Most marks are true of some loop.
        let is_drawn = loops.last().is_some_and(|it| has(it, wall)) != seed.is_multiple_of(7);
        marks.set(wall, Some(if is_drawn { Mark::Wall } else { Mark::Cross }));
        loops.retain(|it| has(it, wall) == is_drawn);
    }
    (map, marks, loops)
}

/// A counter whose frontier is as wide and ragged as chance makes it.
fn shuffled<'a>(map: &'a Map, marks: &Marks, seed: u64) -> Option<MapCounter<'a>> {
    let mut counter = MapCounter::new(Grid::new(map, marks), Budget::new(&NO_LIMITS)).unwrap()?;
    counter.order.posts.shuffle(&mut seeded(seed));
    counter.route = Route::new(&counter.grid, &counter.order.posts)?;
    // Slots that nothing uses bring in the longer keys.
    counter.route.post_slots += [0, 0, 8, 16, 300][seed as usize % 5];
    Some(counter)
}

#[test]
fn a_census_is_that_of_the_brute_force() {
    let mut odd = 0;
    for seed in 0..150 {
        let (map, marks, loops) = case(seed);
        let count = |loops: usize| Count::from(loops as u128);
        let mut lengths = BTreeMap::new();
        loops.iter().for_each(|fence| *lengths.entry(fence.length()).or_default() += 1);
        let uses = |wall| loops.iter().filter(|fence| fence.walls().any(|it| it == wall)).count();
        let census = map.query().marks(&marks).unwrap().census(WHOLE).unwrap();
        assert_eq!(census.total, count(loops.len()), "seed {seed}");
        assert_eq!(census.by_length, Some(lengths.iter().map(|(&l, &n)| (l, count(n))).collect()));
        assert_eq!(census.by_wall, Some(map.walls().map(|it| (it, count(uses(it)))).collect()));
        match shuffled(&map, &marks, seed) {
            Some(mut counter) => assert_eq!(counter.census(WHOLE).unwrap(), census, "seed {seed}"),
            None => assert_eq!(loops, [], "seed {seed}"),
        }
        odd += lengths.keys().filter(|&length| length % 2 == 1).count();
    }
    assert!(odd > 50, "{odd}");
}

/// So a uniform number gives an exactly uniform loop.
#[test]
fn the_numbers_name_every_loop_once() {
    for seed in 0..60 {
        let (map, marks, loops) = case(seed);
        let Some(mut counter) = shuffled(&map, &marks, seed) else { continue };
        for length in [None, Some(0), Some(3), Some(6), Some(7), loops.last().map(Loop::length)] {
            let mut all =
                |total: &Count| (0..total.to_u128().unwrap() as u64).map(|it| vec![it]).collect();
            let walks = counter.unrank(length, &mut all).unwrap();
            let mut named =
                Vec::from_iter(walks.iter().map(|it| map.verify(counter.posts(it)).unwrap()));
            named.sort();
            let wanted = loops.iter().filter(|fence| length.is_none_or(|it| fence.length() == it));
            assert!(named.iter().eq(wanted), "seed {seed}, {length:?}");
        }
    }
}

#[test]
fn squares_count_alike_as_a_map() {
    let seeded = (0..30).map(|seed| Sample::new(seed, 1..=6, 2..=10).board);
    // The last has more loops than two limbs hold.
    for board in seeded.chain([Board::blank(2, 110).unwrap()]) {
        let map = Map::from(&board);
        let (ours, theirs) =
            (map.query().census(WHOLE).unwrap(), board.query().census(WHOLE).unwrap());
        assert_eq!((&ours.total, &ours.by_length), (&theirs.total, &theirs.by_length), "{board:?}");
        let counts = |census: &crate::count::Census| {
            Vec::from_iter(census.by_wall().unwrap().iter().map(|(_, loops)| loops.clone()))
        };
        assert_eq!(counts(&ours), counts(&theirs), "{board:?}");
        let longest = Sampling::new(1).length(Length::Longest);
        let drawn = map.query().sample(longest).next().map(|it| it.unwrap().length());
        assert_eq!(drawn, ours.by_length.unwrap().last().map(|&(length, _)| length));
    }
}

#[test]
fn the_order_is_narrow_at_any_angle_along_rings_and_round_a_hub() {
    let width = |map: &Map| {
        let counter = MapCounter::new(Grid::blank(map.layout()), Budget::new(&NO_LIMITS));
        counter.unwrap().unwrap().route.post_slots
    };
    let strip = Map::from(&Board::blank(9, 30).unwrap());
    for (sin, cos) in [0.0, 0.2, 1.57, 2.0].map(f64::sin_cos) {
        let posts = strip.posts().iter().map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]);
        let turned = Map::new(posts.collect(), strip.cells().to_vec(), strip.clues().to_vec());
        assert_eq!(width(&turned.unwrap()), 10);
    }
    let squares = Map::from(&Board::blank(30, 30).unwrap());
    let depth = |at: usize| [at / 30, at % 30].map(|it| it.min(29 - it)).into_iter().min().unwrap();
    let kept = (0..900).filter(|&at| depth(at) % 3 < 2).map(|at| squares.cells()[at].clone());
    let rings =
        Map::new(squares.posts().to_vec(), kept.clone().collect(), vec![None; kept.count()]);
    assert!(width(&rings.unwrap()) <= 8);
    // The tries end once a count is cheap, so this is not the least width. It must not grow.
    for spokes in [200, 2000] {
        let angles = (0..spokes).map(|it| std::f64::consts::TAU * it as f64 / spokes as f64);
        let posts = angles.map(|it| it.sin_cos().into()).chain([[0.0; 2]]).collect();
        let cells = (0..spokes).map(|it| vec![it, (it + 1) % spokes, spokes]).collect();
        let wheel = Map::new(posts, cells, vec![None; spokes]).unwrap();
        assert!(width(&wheel) <= 10, "{spokes} spokes: {}", width(&wheel));
        assert_eq!(
            wheel.query().count().unwrap(),
            Count::from((spokes * (spokes - 1) + 1) as u128)
        );
    }
}

#[test]
fn a_limit_ends_the_count() {
    let limits = crate::budget::Limits::new().memory(1 << 20);
    for side in [12, 60] {
        let map = Map::from(&Board::blank(side, side).unwrap());
        assert_eq!(map.query().limits(&limits).count(), Err(Stop::Memory));
    }
    let (map, cancel) = (Map::from(&Board::blank(5, 5).unwrap()), crate::budget::Cancel::new());
    let limits =
        crate::budget::Limits::new().cancel(cancel.clone()).on_progress(move |_| cancel.cancel());
    assert_eq!(map.query().limits(&limits).count(), Err(Stop::Cancelled));
}
