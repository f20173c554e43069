//! The stores against each other and the brute force. Stages and batches are tiny here, so that
//! small boards have many.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::counter::{Counter, Store};
use super::forecast::Forecast;
use super::sweeps::Sweeps;
use super::*;
use crate::board::{Board, Clue, Loop};
use crate::grid::Grid;
use crate::sweep::heading::Heading;
use crate::testing::{NO_LIMITS, Sample};

const STORES: [Store; 4] = [Store::Dense, Store::Sparse32, Store::Sparse128, Store::Sparse640];
const WHOLE: Breakdown = Breakdown::new().by_length(true).by_wall(true);

/// With no reduction, so that the sweep must do it all.
fn bare<'a>(board: &Board, heading: Heading, store: Store, limits: &'a Limits) -> Counter<'a> {
    let budget = Budget::new(limits);
    let forecast = Forecast::new(&Grid::new(board, &Marks::new()), heading, &budget).unwrap();
    let mut counter = Counter::new(forecast, budget);
    counter.store = store;
    counter
}

fn heading(seed: u64) -> Heading {
    Heading { by_rows: seed.is_multiple_of(2), is_turned: seed % 4 >= 2 }
}

fn numbers(count: u64) -> Vec<Vec<u64>> {
    (0..count).map(|number| vec![number]).collect()
}

#[test]
fn every_store_gives_the_same_census_and_the_same_sample() {
    let (alone, shared) = (Limits::new(), Limits::new().threads(3));
    for seed in 0..60 {
        let sample = Sample::new(seed, 1..=7, 2..=7);
        let board = &sample.board;
        let draw = |mut counter: Counter| {
            let mut rng = Pcg64::seed_from_u64(seed);
            let mut number = |total: &Count| unrank::random_below(total, &mut rng);
            counter.unrank(None, &mut |total| (0..5).map(|_| number(total)).collect())
        };
        let census = board.query().census(WHOLE).unwrap();
        let longest = census.by_length().unwrap().last().map(|&(length, _)| length);
        assert_eq!(longest, sample.longest, "{sample}");
        let drawn = draw(bare(board, heading(seed), Store::Dense, &alone));
        for (store, limits) in STORES.into_iter().zip([&shared, &shared, &alone, &alone]) {
            if store != Store::Sparse640 || seed % 7 == 0 {
                let mut counter = bare(board, heading(seed), store, limits);
                assert_eq!(counter.census(WHOLE).unwrap(), census, "{store:?}, {sample}");
                assert_eq!(draw(counter), drawn, "{store:?}, {sample}");
            }
        }
    }
}

/// Along its length a board is too narrow for the sieve, and across it takes one strip or several.
#[test]
fn the_sieve_drops_no_loop() {
    let budget = Budget::new(&NO_LIMITS);
    let (mut sieved, by_wall) = (0, Breakdown::new().by_wall(true));
    for seed in 0..120 {
        let rng = &mut testkit::seeded(seed);
        let (rows, cols) = (3 + seed as usize % 5, 8 + seed as usize % 9);
        let cells = testkit::planted(rows, cols, 0.6, 1.5, rng);
        let clues = cells.cells().iter().map(|cell| cell.and_then(Clue::new)).collect();
        let board = Board::new(rows, cols, clues).unwrap();
        let [along, across] = [false, true].map(|by_rows| {
            let heading = Heading { by_rows, ..heading(seed) };
            let forecast =
                Forecast::new(&Grid::new(&board, &Marks::new()), heading, &budget).unwrap();
            let filters: usize = forecast.course.stations.iter().map(|it| it.filters.len()).sum();
            (filters, Counter::new(forecast, Budget::new(&NO_LIMITS)).census(by_wall).unwrap())
        });
        assert_eq!((along.0, &along.1), (0, &across.1), "{cells:?}");
        sieved += usize::from(across.0 > 0 && across.1.total() > &1.into());
    }
    assert!(sieved > 50, "{sieved}");
}

/// So a uniform number gives an exactly uniform loop.
#[test]
fn the_numbers_name_every_loop_once() {
    let seeded = (0..80).map(|seed| Sample::new(seed, 1..=3, 1..=5).board);
    for (seed, board) in (0..).zip(seeded.chain([Board::blank(4, 4).unwrap()])) {
        let loops: BTreeSet<Loop> = board.query().loops().map(Result::unwrap).collect();
        let lengths: BTreeSet<_> = loops.iter().map(|fence| Some(fence.length())).collect();
        for length in lengths.into_iter().chain([None, Some(0), Some(7), Some(40)]) {
            let is_wanted = |fence: &&Loop| length.is_none_or(|length| fence.length() == length);
            let wanted: Vec<Loop> = loops.iter().filter(is_wanted).cloned().collect();
            for store in [Store::Dense, Store::Sparse32] {
                let mut all = |total: &Count| numbers(total.to_u128().unwrap() as u64);
                let mut counter = bare(&board, heading(seed), store, &NO_LIMITS);
                let walks = counter.unrank(length, &mut all).unwrap();
                let mut named = Vec::from_iter(
                    walks.iter().map(|it| Loop::new(&board, counter.posts(it)).unwrap()),
                );
                named.sort();
                assert_eq!(named, wanted, "{store:?}, {length:?}, {board:?}");
            }
        }
    }
}

#[test]
fn random_numbers_fill_their_range_across_limbs() {
    let mut rng = Pcg64::seed_from_u64(1);
    let bound = Count::from(3 << 64);
    let mut thirds = [0; 3];
    (0..3000).for_each(|_| thirds[unrank::random_below(&bound, &mut rng)[1] as usize] += 1);
    assert!(thirds.iter().all(|drawn| (900..1100).contains(drawn)), "{thirds:?}");
}
