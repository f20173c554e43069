//! A bound that is too low gives a wrong answer that looks right, and in a race another tactic may
//! hide it. So the sweep referees each bound alone.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;

use super::cores::COUNTED;
use super::ledger::Ledger;
use super::*;
use crate::Progress;
use crate::search::{Outcome, Search};
use crate::testing::{NO_LIMITS, Sample, swept};

/// The propagations that a ledger gets. One that stalls has still had each of its bounds checked.
const LEDGER_WORK: usize = 30_000;

/// Most are small, since the referee's time triples with each column.
fn sample(seed: u64) -> Sample {
    if seed.is_multiple_of(101) {
        Sample::new(seed, 8..=12, 8..=13)
    } else {
        Sample::new(seed, 1..=7, 3..=11)
    }
}

fn check_colours(sample: &Sample) {
    assert!(sample.grid.colour_bound() >= sample.longest.unwrap_or(0), "{sample}");
}

/// Forced marks keep a longest loop, even when told to want nothing shorter; so does some block.
fn check_reduction(sample: &Sample) {
    let Some(longest) = sample.longest else { return };
    let mut grid = sample.grid.clone();
    reduce::mark_forced(&mut grid, longest).unwrap_or_else(|_| panic!("{sample}"));
    let mut blocks = Blocks::of(&grid);
    while blocks.bound() >= longest {
        if blocks.take_best(&grid).is_some_and(|block| swept(&block) == Some(longest)) {
            return;
        }
    }
    panic!("no block has the longest loop of {sample}");
}

/// With `is_told`, the search knows the answer and may rule out all that is shorter.
fn check_ledgers(sample: &Sample, is_told: bool) {
    let (budget, longest) = (&Budget::new(&NO_LIMITS), sample.longest.unwrap_or(0));
    for posts in COUNTED {
        let search = &mut Search::new(&sample.grid, budget).unwrap();
        search.add_corner_clauses(&sample.grid);
        let mut ledger = Ledger::new(&sample.grid, posts);
        while search.work() < LEDGER_WORK && ledger.bound() > 0 {
            if is_told {
                search.kernel.theory.shortest = longest;
                ledger.harden(longest, search);
            }
            match search.solve(&ledger.wishes, LEDGER_WORK, budget).unwrap() {
                Outcome::Core(mut core) => {
                    core.sort_unstable();
                    ledger.book(search.shrink(core, 100, budget).unwrap());
                    assert!(ledger.bound() >= longest, "{posts:?} on {sample}");
                    ledger.relax(search);
                }
                Outcome::Model => {
                    assert_eq!(search.model().length(), longest, "{posts:?} on {sample}");
                    break;
                }
                Outcome::Paused => break,
            }
        }
    }
}

/// The method for large boards, with no sweep of the whole to help it, and every bound it reports.
fn check_race(sample: &Sample, threads: usize) {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let record = Arc::clone(&reports);
    let limits = Limits::new().threads(threads).on_progress(move |progress| {
        record.lock().unwrap().push(progress);
    });
    let answer = longest_large(&sample.board, &Marks::new(), |_| None, &Budget::new(&limits));
    assert!(!matches!(answer, Longest::Limit { .. }), "{sample}");
    assert_eq!(answer.length(), sample.longest, "{sample}");
    let longest = sample.longest.unwrap_or(0);
    let is_true =
        |report: &Progress| matches!(*report, Progress::Longest { bound, .. } if bound >= longest);
    assert!(reports.lock().unwrap().iter().all(is_true), "{sample}");
}

fn check_all(seed: u64) {
    let sample = sample(seed);
    check_colours(&sample);
    check_reduction(&sample);
    check_ledgers(&sample, seed % 2 == 1);
    check_race(&sample, if seed.is_multiple_of(3) { 3 } else { 1 });
}

#[test]
fn no_bound_is_below_the_sweep() {
    (0..3000).for_each(check_all);
}

#[test]
#[ignore = "takes minutes: cargo test --release --lib million -- --ignored --nocapture"]
fn no_bound_is_below_the_sweep_on_a_million_boards() {
    const BOARDS: u64 = 1_000_000;
    let next = AtomicU64::new(0);
    let work = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for seed in seeds.take_while(|&seed| seed < BOARDS) {
            check_all(seed);
            if (seed + 1).is_multiple_of(BOARDS / 20) {
                println!("{} boards", seed + 1);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
}
