//! A bound that is too low gives a wrong answer that looks right, and in a race another tactic may
//! hide it. So the sweep referees each bound alone.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::budget::{Budget, Limits, Progress};
use crate::grid::Parity;
use crate::longest::ledger::{Ledger, Posts};
use crate::longest::{Stats, longest};
use crate::reduce::{self, Blocks};
use crate::search::{Outcome, Search};
use crate::testing::{NO_LIMITS, Sample, swept};

/// The propagations that a ledger gets. One that stalls has still had each of its bounds checked.
const LEDGER_WORK: usize = 30_000;

/// The referee's time triples with each column, so each width is rarer than the one before: it
/// is halved so many times.
fn wide_sample(seed: u64, halvings: u32) -> Sample {
    let width = 8 + ((seed / 24 + 1).trailing_zeros() / halvings).min(4) as usize;
    Sample::varied(seed, width..=width, width..=13.min(width + 2))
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
        if blocks.take_best(&grid).is_some_and(|block| swept(&block, longest) == Some(longest)) {
            return;
        }
    }
    panic!("no block has the longest loop of {sample}");
}

/// With `is_told`, the search knows the answer and may rule out all that is shorter.
fn check_ledgers(sample: &Sample, is_told: bool) {
    let (budget, longest) = (&Budget::new(&NO_LIMITS), sample.longest.unwrap_or(0));
    for &posts in Posts::each(Parity::Even) {
        let search = &mut Search::new(&sample.grid, budget).unwrap();
        search.add_corner_clauses(&sample.grid);
        let mut ledger = Ledger::new(&sample.grid, posts);
        while search.work() < LEDGER_WORK && ledger.bound() > 0 {
            if is_told {
                search.overlook_shorter_than(longest);
                ledger.harden(longest, search);
            }
            match search.solve(&ledger.wishes, LEDGER_WORK, budget).unwrap() {
                Outcome::Core(core) => {
                    ledger.book(search.shrink(core, 100, budget).unwrap());
                    assert!(ledger.bound() >= longest, "{posts:?} on {sample}");
                    ledger.relax(search);
                }
                Outcome::Model => {
                    assert_eq!(search.model().length(), longest, "{posts:?} on {sample}");
                    break;
                }
                Outcome::Fitted | Outcome::Paused => break,
            }
        }
    }
}

/// The method for large boards, with no sweep of the whole to help it, and every bound it reports.
fn check_race(sample: &Sample, threads: usize) -> Stats {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let record = Arc::clone(&reports);
    let limits = Limits::new().threads(threads).on_progress(move |progress| {
        record.lock().unwrap().push(progress);
    });
    // In every other race the heavy tactics join at once, and their sweeps are seldom broad enough.
    let heavy = ["", "cores=1,windows=1,heavy-after=0,breadth=8"][sample.seed as usize % 2];
    let tuning = format!("tables=0,sweep=0,helpers-after=0,{heavy}").parse().unwrap();
    let (answer, stats) = longest(&sample.board, &sample.marks, &limits, &tuning);
    assert_eq!((answer.length(), answer.bound()), (sample.longest, sample.longest), "{sample}");
    assert!(stats.tactics.is_empty() || stats.threads == threads, "{stats:?}, {sample}");
    let mut before = (None, usize::MAX);
    for &report in reports.lock().unwrap().iter() {
        let Progress::Longest { length, bound } = report else { panic!("{report:?}") };
        assert!(before.0 <= length && bound <= before.1, "{sample}");
        assert!(bound >= sample.longest.unwrap_or(0), "{sample}");
        before = (length, bound);
    }
    stats
}

/// Returns whether a helper had a part in the race.
fn check_all(seed: u64, sample: &Sample) -> bool {
    check_colours(sample);
    check_reduction(sample);
    check_ledgers(sample, seed % 2 == 1);
    super::priced::check(sample);
    let stats = check_race(sample, 1 + seed as usize % 3);
    stats.tactics.iter().any(|tactic| tactic.helpers_work > 0)
}

#[test]
fn no_bound_is_below_the_sweep_on_narrow_boards() {
    (0..3000).for_each(|seed| _ = check_all(seed, &Sample::varied(seed, 1..=7, 3..=11)));
}

#[test]
fn no_bound_is_below_the_sweep_on_wide_boards() {
    let (mut helped, mut marked) = (0, 0);
    for seed in 0..16 * 24 {
        let sample = wide_sample(seed, 1);
        helped += usize::from(check_all(seed, &sample));
        marked += usize::from(!sample.marks.is_empty() && sample.longest.is_some());
    }
    assert!(helped > 10 && marked > 30, "{helped} helped, {marked} marked");
}

/// Here a reason is asked for after a later fact has given its path's end a third wall.
#[test]
fn the_audit_allows_for_late_facts() {
    check_ledgers(&wide_sample(7057, 2), true);
}

#[test]
#[ignore = "the long form: cargo test --release --lib long_form -- --ignored --nocapture"]
fn long_form_on_wide_boards() {
    const BOARDS: u64 = 100_000;
    let (next, helped) = (AtomicU64::new(0), AtomicU64::new(0));
    let work = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for seed in seeds.take_while(|&seed| seed < BOARDS) {
            helped.fetch_add(check_all(seed, &wide_sample(seed, 2)).into(), Relaxed);
            if (seed + 1).is_multiple_of(BOARDS / 100) {
                println!("{} boards, {} with helpers' work", seed + 1, helped.load(Relaxed));
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
}
