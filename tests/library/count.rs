//! Counts against the brute force, published numbers, the search and each other.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use zombie_fences::{
    Board, Breakdown, Cancel, Cell, Census, Count, Length, Limits, Loop, Progress, Query, Sampling,
    Stop, Wall,
};

use crate::case;

const WHOLE: Breakdown = Breakdown::new().by_length(true).by_wall(true);

/// OEIS A140517, from 1×1.
const BLANK_SQUARES: [&str; 12] = [
    "1",
    "13",
    "213",
    "9349",
    "1222363",
    "487150371",
    "603841648931",
    "2318527339461265",
    "27359264067916806101",
    "988808811046283595068099",
    "109331355810135629946698361371",
    "36954917962039884953387868334644457",
];

/// Holds a query to the list of all its loops.
fn assert_counts(query: Query, board: &Board, loops: &[Loop], name: &dyn std::fmt::Display) {
    let mut lengths = BTreeMap::new();
    let mut walls: BTreeMap<Wall, u128> = case::walls(board).into_iter().map(|w| (w, 0)).collect();
    for fence in loops {
        *lengths.entry(fence.length()).or_default() += 1;
        fence.walls().for_each(|wall| *walls.entry(wall).or_default() += 1);
    }
    let census = query.census(WHOLE).unwrap();
    assert_eq!(query.count(), Ok(Count::from(loops.len() as u128)), "{name}");
    assert_eq!(census.total().to_u128(), Some(loops.len() as u128), "{name}");
    assert_eq!(small(census.by_length()), lengths, "{name}");
    assert_eq!(small(census.by_wall()), walls, "{name}");
}

fn small<K: Copy + Ord>(counts: Option<&[(K, Count)]>) -> BTreeMap<K, u128> {
    counts.unwrap().iter().map(|(key, count)| (*key, count.to_u128().unwrap())).collect()
}

/// The three sweeps of a census must tell one story.
fn assert_sums(board: &Board, limits: &Limits) -> Census {
    let query = board.query().limits(limits);
    let census = query.census(WHOLE).unwrap();
    let (lengths, walls) = (census.by_length().unwrap(), census.by_wall().unwrap());
    assert_eq!(query.count().unwrap(), *census.total(), "{board:?}");
    assert_eq!(lengths.iter().map(|(_, loops)| loops).sum::<Count>(), *census.total(), "{board:?}");
    assert_eq!(lengths.last().map(|&(length, _)| length), board.longest().length(), "{board:?}");
    let total_length = lengths.iter().fold(Count::default(), |sum, (n, loops)| sum + &(loops * *n));
    assert_eq!(walls.iter().map(|(_, loops)| loops).sum::<Count>(), total_length, "{board:?}");
    census
}

fn draw(query: Query, sampling: Sampling, loops: usize) -> Vec<Loop> {
    query.sample(sampling.expecting(loops)).take(loops).map(Result::unwrap).collect()
}

#[test]
fn small_boards_match_the_brute_force() {
    let cases = case::tiny().step_by(23).chain(case::traps()).chain(case::thin(60).take(20));
    for case in cases.chain(case::seeded(61, 150)).chain(case::marked(62, 300)) {
        assert_counts(case.query(), &case.board, &case.loops, &case);
        for (length, wanted) in [(Length::Any, None), (Length::Longest, case.longest())] {
            let drawn = draw(case.query(), Sampling::new(1).length(length), 3);
            assert_eq!(drawn.len(), if case.loops.is_empty() { 0 } else { 3 }, "{case}");
            let fits = |fence: &Loop| case.has(fence) && wanted.is_none_or(|n| fence.length() == n);
            assert!(drawn.iter().all(fits), "{case}");
        }
    }
}

#[test]
fn blank_squares_match_the_oeis() {
    let limits = Limits::new().threads(2);
    for (side, expected) in (1..).zip(BLANK_SQUARES) {
        let count = Board::blank(side, side).unwrap().query().limits(&limits).count().unwrap();
        assert_eq!(count.to_string(), expected);
    }
}

#[test]
fn well_clued_boards_match_the_search() {
    let mut rng = testkit::seeded(63);
    let mut most = 0;
    for (rows, cols) in [(12, 12), (20, 20), (25, 30), (30, 31), (31, 31), (40, 36)].repeat(2) {
        let grid = testkit::planted(rows, cols, 0.8, 2.0, &mut rng);
        let board = case::board(&grid);
        let loops: Vec<Loop> = board.query().loops().take(500).map(Result::unwrap).collect();
        if loops.len() < 500 {
            most = most.max(loops.len());
            assert_counts(board.query(), &board, &loops, &format_args!("{grid:?}"));
        }
    }
    assert!(most > 2, "some board has several loops");
}

/// A comb with a notch that may be cut or not in each of some teeth, and every other clue given.
#[test]
fn loose_ends_multiply_on_the_widest_boards() {
    for side in [29, 31, 125, 129] {
        let mut board = Board::blank(side, side).unwrap();
        let inside = |row: usize, col: usize| {
            row < side && col < side && (row == 0 || col.is_multiple_of(2))
        };
        let tips = [0, 8, 16, side - 1].map(|col| Cell::new(side - 1, col));
        for (row, col) in (0..side).flat_map(|row| (0..side).map(move |col| (row, col))) {
            let around = [
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ];
            let walls = around.iter().filter(|&&(r, c)| inside(r, c) != inside(row, col)).count();
            if tips.iter().all(|tip| tip.row.abs_diff(row) + tip.col.abs_diff(col) > 1) {
                board.set_clue(Cell::new(row, col), zombie_fences::Clue::new(walls as u8));
            }
        }
        let loops: Vec<Loop> = board.query().loops().map(Result::unwrap).collect();
        assert!(loops.len() >= 16);
        assert_eq!(board.query().count(), Ok(Count::from(loops.len() as u128)), "{side}");
    }
}

#[test]
fn lengths_and_walls_add_up() {
    let limits = Limits::new().threads(2);
    let blanks = [(9, 9), (3, 150)].map(|(rows, cols)| Board::blank(rows, cols).unwrap());
    let others = case::grids(64, 6..=9, 6..=12).take(25).map(|grid| case::board(&grid));
    for board in blanks.into_iter().chain(others) {
        assert_sums(&board, &limits);
    }
}

/// Pearson's statistic for samples against the uniform distribution on `loops` loops, in standard
/// deviations above its mean.
fn chi_squared(samples: Vec<Loop>, loops: usize) -> f64 {
    let expected = samples.len() as f64 / loops as f64;
    let mut tally = BTreeMap::new();
    samples.into_iter().for_each(|fence| *tally.entry(fence).or_insert(0.0) += 1.0);
    assert_eq!(tally.len(), loops);
    let statistic: f64 = tally.values().map(|seen| (seen - expected).powi(2) / expected).sum();
    let freedom = (loops - 1) as f64;
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn samples_are_uniform() {
    let (blank, clued) = (Board::blank(3, 3).unwrap(), Board::parse("0--\n---\n---").unwrap());
    let wide = Board::blank(3, 4).unwrap();
    let of_length =
        |length| wide.query().loops().flatten().filter(|l| l.length() == length).count();
    let cases = [
        (&blank, Length::Any, 213),
        (&clued, Length::Any, 32),
        (&wide, Length::Exactly(12), of_length(12)),
        (&wide, Length::Longest, of_length(20)),
    ];
    for (seed, (board, length, loops)) in (0..).zip(cases) {
        let sampling = Sampling::new(seed).length(length);
        let deviation = chi_squared(draw(board.query(), sampling, 60 * loops), loops);
        assert!(deviation.abs() < 3.0, "{deviation} for {length:?} on {board:?}");
    }
}

/// Beyond 64 bits there are too many loops to tally, so the walls are tallied instead.
#[test]
fn samples_of_a_huge_count_use_each_wall_as_often_as_all_loops_do() {
    let (board, samples) = (Board::blank(4, 50).unwrap(), 1500);
    let census = board.query().census(Breakdown::new().by_wall(true)).unwrap();
    assert_eq!(census.total().to_u128(), None);
    let mut tally = BTreeMap::new();
    let loops = draw(board.query(), Sampling::new(5), samples);
    loops.iter().flat_map(Loop::walls).for_each(|wall| *tally.entry(wall).or_insert(0.0) += 1.0);
    for (wall, loops) in census.by_wall().unwrap() {
        let (share, samples) = (loops.share_of(census.total()), samples as f64);
        let deviation = (tally[wall] - samples * share) / (samples * share * (1.0 - share)).sqrt();
        assert!(deviation.abs() < 4.5, "{wall}: {deviation}");
    }
}

#[test]
fn a_seed_gives_the_same_loops_under_any_limits() {
    let board = Board::blank(11, 11).unwrap();
    let limits = Limits::new().threads(3).memory(64 << 20);
    let few = draw(board.query(), Sampling::new(9), 2);
    let more = draw(board.query().limits(&limits), Sampling::new(9), 5);
    assert_eq!(few, more[..2]);
    assert_ne!(few[0], few[1]);
}

#[test]
fn a_sample_goes_on_alike_in_little_memory_until_a_limit() {
    let (board, cancel) = (Board::blank(2, 3).unwrap(), Cancel::new());
    let limits = Limits::new().memory(256 << 10).cancel(cancel.clone());
    let at_once = draw(board.query(), Sampling::new(3), 5000);
    let mut endless = board.query().limits(&limits).sample(Sampling::new(3));
    assert!(endless.by_ref().take(5000).map(Result::unwrap).eq(at_once));
    cancel.cancel();
    assert!(endless.eq([Err(Stop::Cancelled)]));
}

#[test]
fn a_board_that_cannot_fit_is_refused_before_any_work() {
    for (side, mib) in [(16, 64), (20, 8 << 10), (26, 1 << 11), (100, 1 << 11), (512, 1 << 11)] {
        let limits = Limits::new().memory(mib << 20).on_progress(|_| panic!("work was begun"));
        let board = Board::blank(side, side).unwrap();
        assert_eq!(board.query().limits(&limits).count(), Err(Stop::Memory));
        assert!(board.query().limits(&limits).sample(Sampling::new(0)).eq([Err(Stop::Memory)]));
    }
}

#[test]
fn tight_memory_gives_the_truth_or_a_limit() {
    let mut outcomes = [0; 2];
    for grid in case::grids(65, 6..=9, 6..=10).take(12) {
        let board = case::board(&grid);
        let truth = board.query().census(WHOLE);
        for kib in [0, 64, 256, 4096] {
            let limits = Limits::new().memory(kib << 10).threads(2);
            let answer = board.query().limits(&limits).census(WHOLE);
            assert!(answer == truth || answer == Err(Stop::Memory), "{grid:?}");
            outcomes[usize::from(answer.is_ok())] += 1;
        }
    }
    assert!(outcomes[0] > 12 && outcomes[1] > 0, "{outcomes:?}");
}

#[test]
fn progress_rises_to_its_total_and_can_cancel() {
    let board = Board::blank(6, 9).unwrap();
    for breakdown in [Breakdown::new(), Breakdown::new().by_wall(true), WHOLE] {
        let reports = Arc::new(Mutex::new(Vec::new()));
        let log = reports.clone();
        let limits = Limits::new().on_progress(move |progress| {
            let Progress::Count { done, total, .. } = progress else { panic!("{progress:?}") };
            log.lock().unwrap().push((done, total));
        });
        board.query().limits(&limits).census(breakdown).unwrap();
        let reports = reports.lock().unwrap();
        let &(done, total) = reports.last().unwrap();
        assert!(reports.is_sorted() && done == total, "{reports:?}");
    }
    let cancel = Cancel::new();
    let limits = Limits::new().cancel(cancel.clone()).on_progress(move |_| cancel.cancel());
    assert_eq!(board.query().limits(&limits).count(), Err(Stop::Cancelled));
}
