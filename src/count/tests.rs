//! The stores against each other and the brute force. Batches are tiny here, so that small boards
//! have many.

use std::collections::BTreeSet;

use super::*;
use crate::testing::{NO_LIMITS, Sample};

const STORES: [Store; 4] = [Store::Dense, Store::Sparse32, Store::Sparse128, Store::SparseWide];
const WHOLE: Breakdown = Breakdown::new().by_length(true).by_wall(true);

/// With no reduction, so that the sweep must do it all.
fn bare<'a>(board: &'a Board, store: Store, budget: &'a Budget) -> Counter<'a> {
    let (grid, store) = (Grid::new(board, &Marks::new()), Some(store));
    Counter { board, grid, store, budget, _memory: budget.memory() }
}

fn numbers(count: u64) -> Vec<Vec<u64>> {
    (0..count).map(|number| vec![number]).collect()
}

#[test]
fn every_store_gives_the_same_census_and_the_same_sample() {
    let threads = Limits::new().threads(3);
    let (alone, shared) = (Budget::new(&NO_LIMITS), Budget::new(&threads));
    for seed in 0..60 {
        let sample = Sample::new(seed, 1..=7, 2..=8);
        let board = &sample.board;
        let draw = |counter: &Counter| {
            let mut rng = Pcg64::seed_from_u64(seed);
            counter.unrank(None, |total| {
                [(); 5].map(|()| unrank::random_below(total, &mut rng)).into()
            })
        };
        let usual = Counter::new(board, &Marks::new(), &alone).unwrap();
        let census = usual.census(WHOLE).unwrap();
        let longest = census.by_length().unwrap().last().map(|&(length, _)| length);
        assert_eq!(longest, sample.longest, "{sample}");
        for (store, budget) in STORES.into_iter().zip([&shared, &shared, &alone, &alone]) {
            if store != Store::SparseWide || seed % 6 == 0 {
                let counter = bare(board, store, budget);
                assert_eq!(counter.census(WHOLE).unwrap(), census, "{store:?}, {sample}");
                assert_eq!(draw(&counter), draw(&usual), "{store:?}, {sample}");
            }
        }
    }
}

/// So a uniform number gives an exactly uniform loop.
#[test]
fn the_numbers_name_every_loop_once() {
    let budget = Budget::new(&NO_LIMITS);
    let seeded = (0..80).map(|seed| Sample::new(seed, 1..=3, 1..=5).board);
    for board in seeded.chain([Board::blank(4, 4).unwrap()]) {
        let loops: BTreeSet<Loop> = board.query().loops().map(Result::unwrap).collect();
        let lengths: BTreeSet<_> = loops.iter().map(|fence| Some(fence.length())).collect();
        for length in lengths.into_iter().chain([None, Some(0), Some(7), Some(40)]) {
            let is_wanted = |fence: &&Loop| length.is_none_or(|length| fence.length() == length);
            let wanted: Vec<Loop> = loops.iter().filter(is_wanted).cloned().collect();
            for store in [Store::Dense, Store::Sparse32] {
                let all = |total: &Count| numbers(total.to_u128().unwrap() as u64);
                let mut named = bare(&board, store, &budget).unrank(length, all).unwrap();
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
