//! The prices alone, against the exact sweep and against loops one by one.

use super::*;
use crate::board::Loop;
use crate::grid::{ByCell, Plus, Quad};
use crate::testing::{NO_LIMITS, Sample};

/// What a loop pays, by the tariff's own terms.
fn tolls(grid: &Grid, tariff: &Tariff, fence: &Loop) -> i64 {
    let layout = grid.layout;
    let mut inside = ByCell::new(layout, false);
    fence.inside().for_each(|cell| inside[layout.cell_at(cell.row, cell.col)] = true);
    let at_posts = layout.posts().map(|post| {
        let [[nw, ne, _], [sw, se, _], _] = layout.cells_around(post.cell());
        let quad = Quad::all().find(|quad| quad.cells() == [nw, ne, sw, se].map(|it| inside[it]));
        tariff.posts[post][quad.expect("the loop does not touch itself").index()]
    });
    let at_clues = layout.cells().filter(|&cell| grid.clues[cell].is_some()).map(|cell| {
        let [[_, above, _], [left, _, right], [_, below, _]] = layout.cells_around(cell);
        tariff.clues[cell][Plus::of([cell, above, below, left, right].map(|it| inside[it])).index()]
    });
    at_posts.chain(at_clues).inspect(|&toll| assert_ne!(toll, Tariff::BARRED)).map(i64::from).sum()
}

#[test]
fn every_loop_that_is_wanted_can_pay_its_tolls() {
    let (budget, mut loops, mut outer_cuts) = (&Budget::new(&NO_LIMITS), 0, 0);
    for seed in 0..400 {
        let sample = Sample::varied(seed, 1..=5, 1..=7);
        let shortest = [0, 10, sample.longest.unwrap_or(0)][seed as usize % 3];
        let mut pricer = Pricer::new(&sample.grid, seed % 4 > 0, budget).unwrap();
        (0..1 + seed % 5).for_each(|_| _ = pricer.improve(shortest).unwrap());
        outer_cuts += pricer.cuts.iter().filter(|cut| cut.is_outer).count();
        (0..seed % 2).for_each(|_| _ = pricer.improve_tariff().unwrap());
        let tariff = pricer.tariff();
        assert!(pricer.bound() >= sample.longest.unwrap_or(0) || sample.longest < Some(shortest));
        let all = sample.board.query().marks(&sample.marks).unwrap().loops().take(300);
        for fence in all.map(Result::unwrap).filter(|fence| fence.length() >= shortest) {
            assert!(
                tolls(&sample.grid, &tariff, &fence) <= tariff.spare(fence.length()),
                "{sample}"
            );
            loops += 1;
        }
    }
    assert!(loops > 10_000 && outer_cuts > 100, "{loops} loops, {outer_cuts} outer cuts");
}

#[test]
fn any_prices_at_all_give_a_true_bound() {
    let budget = &Budget::new(&NO_LIMITS);
    let odd = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.3, 1e-9, -7e8];
    for seed in 0..100 {
        let sample = Sample::varied(seed, 3..=6, 4..=7);
        let mut pricer = Pricer::new(&sample.grid, seed % 4 > 0, budget).unwrap();
        (0..3).for_each(|_| _ = pricer.improve(0).unwrap());
        let spoiled = pricer.model.pdhg.dual.iter_mut().rev().step_by(1 + seed as usize).take(3);
        spoiled.for_each(|price| *price = odd[seed as usize % odd.len()]);
        assert!(pricer.bound() >= sample.longest.unwrap_or(0), "{sample}");
    }
}

/// Several loops can cover 438 posts of this board.
#[test]
fn prices_alone_prove_what_only_one_loop_implies() {
    let cell = |row: usize, col: usize| if (2 * row + col) % 5 == 2 { '1' } else { '-' };
    let rows = (0..20).map(|row| String::from_iter((0..20).map(|col| cell(row, col))) + "\n");
    let grid = Grid::new(
        &String::from_iter(rows).parse::<crate::board::Board>().unwrap(),
        &Default::default(),
    );
    let budget = &Budget::new(&NO_LIMITS);
    let mut pricer = Pricer::new(&grid, true, budget).unwrap();
    (0..20).for_each(|_| _ = pricer.improve(432).unwrap());
    assert_eq!(pricer.bound(), 431);
}
