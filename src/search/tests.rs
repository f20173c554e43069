//! The search against the sweep, at a pace that makes its rare paths common.

use super::kernel::{Pace, Theory};
use super::*;
use crate::board::{Board, Loop, Mark, Marks};
use crate::budget::{Cancel, Limits};
use crate::testing::{NO_LIMITS, Sample, swept};

const FRANTIC: Pace =
    Pace { restart: 1, reach: 20, fade: 0.5, clauses: 2, jump: 1, survey: 1, poll: 1 };

impl<T: Topology> Search<'_, T> {
    pub fn make_frantic(&mut self) {
        self.kernel.pace = FRANTIC;
    }
}

fn frantic<'a>(grid: &Grid, budget: &Budget<'a>) -> Search<'a> {
    let mut search = Search::new(grid, budget).unwrap();
    search.make_frantic();
    search
}

#[test]
fn restarts_deletions_and_pauses_change_no_verdict() {
    let budget = &Budget::new(&NO_LIMITS);
    let (mut restarts, mut reductions, mut pauses) = (0, 0, 0);
    for sample in (0..600).map(|seed| Sample::new(seed, 4..=7, 6..=16)) {
        let mut search = frantic(&sample.grid, budget);
        let outcome = loop {
            match search.solve(&[], 20, budget).unwrap() {
                Outcome::Paused => pauses += 1,
                outcome => break outcome,
            }
        };
        assert_eq!(outcome == Outcome::Model, sample.longest.is_some(), "{sample}");
        if outcome == Outcome::Model {
            assert!(Loop::new(&sample.board, search.model().posts()).is_ok(), "{sample}");
        }
        restarts += search.kernel.counters.restarts;
        reductions += search.kernel.counters.reductions;
    }
    assert!(restarts > 100 && reductions > 100 && pauses > 100);
}

#[test]
fn a_core_alone_leaves_no_loop() {
    let (budget, mut cores) = (&Budget::new(&NO_LIMITS), 0);
    for sample in (0..300).map(|seed| Sample::new(seed, 3..=6, 4..=9)) {
        let walls: Vec<_> = sample.grid.layout.walls().map(|(wall, _)| wall).collect();
        // One search answers every question, so that what it keeps is tested too.
        let mut search = frantic(&sample.grid, budget);
        for step in [3, 5, 7, 11] {
            let assumed: Vec<_> = walls.iter().step_by(step).map(|&wall| drawn(wall)).collect();
            let outcome = search.solve(&assumed, usize::MAX, budget).unwrap();
            let Outcome::Core(core) = outcome else {
                assert!(assumed.iter().all(|&lit| search.kernel.values().is_true(lit)), "{sample}");
                continue;
            };
            let mut grid = sample.grid.clone();
            let blamed = walls.iter().filter(|&&wall| core.contains(&drawn(wall)));
            let marks: Vec<_> =
                blamed.map(|&wall| *grid.known[wall].get_or_insert(Mark::Wall)).collect();
            assert!(marks.contains(&Mark::Cross) || swept(&grid, 0).is_none(), "{sample}");
            cores += usize::from(core.len() > 1);
        }
    }
    assert!(cores > 100);
}

#[test]
fn a_search_that_was_stopped_can_go_on() {
    let cancel = Cancel::new();
    cancel.cancel();
    let cancelled = Limits::new().cancel(cancel);
    let (budget, spent) = (&Budget::new(&NO_LIMITS), &Budget::new(&cancelled));
    let mut stops = 0;
    for sample in (0..200).map(|seed| Sample::new(seed, 4..=7, 6..=12)) {
        let mut search = frantic(&sample.grid, budget);
        stops += usize::from(search.find(&[], spent).is_err());
        let found = search.find(&[], budget).unwrap();
        assert_eq!(found.is_some(), sample.longest.is_some(), "{sample}");
    }
    assert!(stops > 100);
}

#[test]
fn the_audit_tells_sound_clauses_from_unsound() {
    let grid = Grid::new(&Board::blank(3, 3).unwrap(), &Marks::new());
    let (layout, budget) = (grid.layout, Budget::new(&NO_LIMITS));
    let search = Search::new(&grid, &budget).unwrap();
    let implies = |clause: &[Lit]| search.kernel.theory.implies(clause, search.kernel.values());
    let (middle, far) = (layout.post_at(1, 1), visited(layout.post_at(3, 3)));

    let branch = layout.post_walls(middle).map(|wall| !drawn(wall));
    assert!(implies(&branch[..3]) && !implies(&branch[..2]));

    let square = layout.cell_walls(middle.cell()).map(|wall| !drawn(wall));
    assert!(implies(&[&square[..], &[!far]].concat()) && !implies(&square));

    let cut = (0..4).map(|col| drawn(WallId::new(layout.post_at(1, col), true)));
    let split: Vec<Lit> = cut.chain([!visited(middle), !far]).collect();
    assert!(implies(&split) && !implies(&split[1..]) && !implies(&split[..5]));
}

#[test]
fn stitching_changes_no_verdict_and_mostly_leaves_nothing_to_search_for() {
    let (budget, mut stitched, mut ready) = (&Budget::new(&NO_LIMITS), 0, 0);
    for seed in 0..900 {
        let sample = Sample::varied(seed, 4..=8, 6..=16);
        let mut search = frantic(&sample.grid, budget);
        search.follow(&Cycle::comb(sample.grid.layout));
        let sizes = stitch::Stitching { stray: 2 + seed as usize % 3 * 2, side: 3 };
        let stitches = search.stitch(&sample.grid, sizes, budget).unwrap();
        let conflicts = search.kernel.counters.conflicts;
        let found = search.find(&[], budget).unwrap();
        assert_eq!(found.is_some(), sample.longest.is_some(), "{sample}");
        if let Some(cycle) = found {
            let fence = Loop::verified(&sample.board, &sample.marks, cycle.posts());
            assert_eq!(fence.length(), cycle.length(), "{sample}");
            stitched += usize::from(stitches > 0);
            ready += usize::from(stitches > 0 && search.kernel.counters.conflicts == conflicts);
        }
    }
    assert!(stitched > 100 && 10 * ready > 9 * stitched, "{ready} ready of {stitched}");
}

#[test]
fn strays_among_the_facts_are_never_let_be() {
    let grid = Grid::new(&Board::parse("-----\n-4-4-\n-----").unwrap(), &Marks::new());
    let budget = &Budget::new(&NO_LIMITS);
    let mut search = Search::new(&grid, budget).unwrap();
    search.stitch(&grid, stitch::Stitching { stray: 2, side: 3 }, budget).unwrap();
    assert_eq!(search.find(&[], budget), Ok(None));
}
