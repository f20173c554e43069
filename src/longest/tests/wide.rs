//! The parts for wide boards, with their sizes shrunk to fit boards that the sweep can referee.

use testkit::rand::Rng;

use crate::board::{Loop, Post};
use crate::budget::Budget;
use crate::grid::{Cycle, Grid, Pairer, Patch, Window};
use crate::longest::ledger::{Ledger, Posts};
use crate::longest::patches::PATCHES;
use crate::longest::tactic::Profile;
use crate::longest::{Problem, Stats};
use crate::search::{Outcome, Search};
use crate::sweep::{Aim, Swept, WholeSweep, Windows};
use crate::testing::{NO_LIMITS, Sample};

fn samples(count: u64) -> impl Iterator<Item = Sample> {
    (0..count).map(|seed| Sample::varied(seed, 5..=8, 6..=14))
}

fn swept_loop(grid: &Grid, budget: &Budget) -> Option<Cycle> {
    let Ok(Swept::Wholly(best)) = WholeSweep::new(grid, budget).advance(0, usize::MAX / 2) else {
        unreachable!("the sweep has no limit")
    };
    best
}

fn race(sample: &Sample, tactics: &[Profile], tuning: &str) -> Stats {
    let Sample { board, marks, longest, .. } = sample;
    let problem = Problem { board, marks, tactics, tuning: &tuning.parse().unwrap() };
    let (answer, stats) = problem.solve(&Budget::new(&NO_LIMITS));
    assert_eq!((answer.length(), answer.bound()), (*longest, *longest), "{sample}");
    stats
}

#[test]
fn the_longest_loop_of_a_patch_is_the_best_redrawing_of_its_window() {
    let (budget, rng, mut gains) = (&Budget::new(&NO_LIMITS), &mut testkit::seeded(0), 0);
    for sample in samples(400) {
        let (grid, layout) = (&sample.grid, sample.grid.layout);
        let mut search = Search::new(grid, budget).unwrap();
        let Some(mut cycle) = search.find(&[], budget).unwrap() else { continue };
        for side in [2, 3, 4, 5, 6].repeat(2) {
            let [row, col] = [layout.rows, layout.cols].map(|last| rng.random_range(0..=last));
            let window = Window::around(layout, Post::new(row, col), side);
            let (exits, mut pairer) = (cycle.exits_from(window), Pairer::new(layout));
            if exits.is_empty() {
                continue;
            }
            let (mut best, mut windows) = (cycle.clone(), Windows::new(grid, budget));
            windows.redraw(&mut best, window, &Aim::default(), usize::MAX / 2).unwrap();
            gains += usize::from(best.length() > cycle.length());

            let patch = Patch::cut(grid, &cycle, window, &exits, pairer.pair(&cycle, &exits));
            assert_eq!(patch.cycle.posts().len(), patch.cycle.length(), "{window:?}, {sample}");
            patch.paste(&swept_loop(&patch.grid, budget).unwrap(), &mut cycle);
            let fence = Loop::verified(&sample.board, &sample.marks, cycle.posts());
            assert_eq!([fence.length(), cycle.length()], [best.length(); 2], "{sample}");
        }
    }
    assert!(gains > 200, "{gains}");
}

#[test]
fn patches_lengthen_loops_and_keep_them_true() {
    let tactics =
        [Profile { share: |_| 1, ..Profile::CORES }, Profile { share: |_| 30, ..PATCHES }];
    let by_patches = |sample: &Sample| race(sample, &tactics, "patch=3").loop_by == Some("patches");
    let count = samples(400).filter(by_patches).count();
    assert!(count > 20, "{count}");
}

#[test]
fn cores_from_windows_hold_for_the_board() {
    let mut changed = 0;
    for sample in samples(400) {
        let [whole, toured, _] =
            ["tour=0", "tour=2", "tour=4"].map(|it| race(&sample, &[Profile::CORES], it));
        changed += usize::from(whole != toured);
    }
    assert!(changed > 100, "{changed}");
}

#[test]
fn clusters_excuse_every_hole_of_a_loop_that_meets_the_bound_and_not_of_a_shorter_one() {
    let (budget, mut excused, mut shorter) = (&Budget::new(&NO_LIMITS), 0, 0);
    for sample in (0..300).map(|seed| Sample::varied(seed, 3..=5, 4..=7)) {
        let (grid, mut ledger) = (&sample.grid, Ledger::new(&sample.grid, Posts::All));
        let mut search = Search::new(grid, budget).unwrap();
        let Some(first) = search.find(&[], budget).unwrap() else { continue };
        while let Outcome::Core(core) = search.solve(&ledger.wishes, usize::MAX, budget).unwrap() {
            ledger.book(core);
            ledger.relax(&mut search);
        }
        for cycle in [search.model(), first] {
            let holes = grid.layout.posts().filter(|&it| grid.is_live(it) && !cycle.visits(it));
            let holes = Vec::from_iter(holes);
            let mut is_excused = vec![false; holes.len()];
            ledger.clusters.excuse(&holes, &mut is_excused);
            let is_longest = Some(cycle.length()) == sample.longest;
            assert_eq!(!is_excused.contains(&false), is_longest, "{sample}");
            excused += usize::from(is_longest && !holes.is_empty());
            shorter += usize::from(!is_longest);
        }
    }
    assert!(excused > 50 && shorter > 50, "{excused} excused, {shorter} shorter");
}
