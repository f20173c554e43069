//! The checker and VeriPB are the referees. The tests that need VeriPB are ignored unless asked for.

use std::ffi::OsStr;

use testkit::Polygons;
use zombie_fences_checker::{Claim, Flaw};

use super::formula::Denial;
use super::refute::{Ending, Refutation, Run, rates_for};
use super::{Certificate, derivation};
use crate::answer::{Longest, Solution};
use crate::board::{Board, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::certificates::{self, Folder};
use crate::format::Json;
use crate::grid::{ByPost, Cycle, Grid, Id, Layout, PostId, Tiled, Topology};
use crate::search::Search;
use crate::testing::{NO_LIMITS, Sample, map_of};

/// Makes rare paths common. By the seed, the search restarts and drops clauses all the time, seeks
/// cores in small windows, or hands over to the prices at once or soon. A small map gets arbitrary
/// rates. Says whether they ended it.
fn certify_oddly<T: Topology>(
    (grid, seed): (&Grid<T>, u64),
    best: Option<&Cycle<T>>,
    denial: Denial,
) -> (Certificate, bool) {
    let (budget, seed) = (&Budget::new(&NO_LIMITS), seed as usize);
    let any = ByPost::from_fn(grid.layout, |post: PostId| ((post.index() + seed) % 7 % 3) as u8);
    let is_small_map = grid.squares().is_none() && grid.layout.post_count() < 25;
    let rates = if is_small_map { Some(any) } else { rates_for(grid, budget).unwrap() };
    let mut search = Search::recorded(grid, budget).unwrap();
    if seed % 5 < 3 {
        search.make_frantic();
    }
    best.filter(|_| seed % 3 > 0).inspect(|best| search.follow(best));
    let tuning = ["", "tour=3", "shrink=0", "tour=4,shrink=0"][seed / 2 % 4].parse().unwrap();
    let mut run = Run::new(grid, search, denial, (tuning, rates.as_ref()), budget);
    if let Denial::Longer(_) = denial {
        run.prices_after = [0, usize::MAX, 200, usize::MAX, 0, usize::MAX, usize::MAX][seed % 7];
    }
    let ending = run.finish().unwrap();
    let is_priced = matches!(ending, Ending::Priced(_));
    let texts =
        derivation::write(grid, denial, Refutation { search: run.search, rates, ending }, budget);
    (Certificate(texts.map(Some)), is_priced)
}

/// Shows `check` certificates of every kind, each with the claim that the sweep expects.
fn for_each_certificate(seeds: u64, check: impl Fn(&std::path::Path, Claim, &Sample)) {
    let directory = tempfile::tempdir().unwrap();
    let (folder, mut priced, mut cut, mut unique) =
        (Folder::create(directory.path()).unwrap(), 0, 0, 0);
    for seed in 0..seeds {
        let sample = &Sample::unmarked(seed, 1..=7, 2..=10);
        let (board, mut answer) = (&sample.board, sample.board.longest());
        let best = answer.best().map(|best| Cycle::of(Layout::of(board), best));
        let mut claim = sample.longest.map_or(Claim::NoLoop, Claim::Longest);
        if seed % 13 == 0 {
            let bound = sample.longest.unwrap_or(0) + seed as usize % 4;
            answer = Longest::Limit { best: answer.best().cloned(), bound, stop: Stop::Time };
            claim = Claim::Bounded(sample.longest, bound);
        }
        let denial = Denial::Longer(answer.bound().unwrap_or(0));
        let (certificate, is_priced) = certify_oddly((&sample.grid, seed), best.as_ref(), denial);
        check(
            &folder.save(1, Json::new(board).longest(&answer), &certificate).unwrap(),
            claim,
            sample,
        );
        priced += u64::from(is_priced);
        cut += u64::from(certificate.formula().unwrap().contains("@cut"));

        if let (answer @ Solution::Unique(_), Some(only)) = (&board.solve(), &best) {
            let (certificate, _) = certify_oddly(
                (&sample.grid, seed),
                Some(only),
                Denial::Other(&Vec::from_iter(only.walls())),
            );
            let path = folder.save(2, Json::new(board).solution(answer), &certificate).unwrap();
            check(&path, Claim::Unique, sample);
            unique += 1;
        }
    }
    assert!(
        priced.min(cut).min(unique) > seeds / 40,
        "{priced} priced, {cut} cut, {unique} unique"
    );
}

/// The same on maps with gaps and odd loops.
fn for_each_on_a_map(seeds: u64, check: impl Fn(&std::path::Path, Claim, u64)) {
    let directory = tempfile::tempdir().unwrap();
    let (folder, mut gaps) = (Folder::create(directory.path()).unwrap(), 0);
    for seed in 0..seeds {
        let rng = &mut testkit::seeded(seed);
        let polygons = match seed % 3 {
            0 => Polygons::random(rng, 5, 6).scattered(rng, 0.08),
            _ => Polygons::small(rng),
        };
        let map = &map_of(&polygons);
        let (grid, answer) = (&Grid::new(map, &Marks::new()), map.longest());
        let best = answer.best().map(|best| Cycle::of(map.layout(), best));
        let denial = Denial::Longer(answer.bound().unwrap_or(0));
        let (certificate, _) = certify_oddly((grid, seed), best.as_ref(), denial);
        let path = folder.save(1, Json::of(map).longest(&answer), &certificate).unwrap();
        check(&path, answer.length().map_or(Claim::NoLoop, Claim::Longest), seed);
        gaps += u64::from(certificate.formula().unwrap().starts_with("* gap"));

        if let (answer @ Solution::Unique(_), certificate) = map.query().certify_solution() {
            let path = folder.save(2, Json::of(map).solution(&answer), &certificate).unwrap();
            check(&path, Claim::Unique, seed);
        }
    }
    assert!(gaps > seeds / 10, "{gaps}");
}

#[test]
fn the_checker_accepts_every_line_for_a_map() {
    for_each_on_a_map(150, |path, _, seed| {
        let rejection = zombie_fences_checker::verify(path, OsStr::new("/no/veripb")).unwrap_err();
        assert_eq!(rejection.flaw, Flaw::NoChecker, "{rejection}, seed {seed}");
    });
}

#[test]
#[ignore = "needs VeriPB: .ci/proofs"]
fn veripb_accepts_every_proof_on_a_map() {
    for_each_on_a_map(700, |path, claim, seed| {
        let verification = certificates::verify(path);
        assert_eq!(verification.claim().ok(), Some(claim), "{verification}, seed {seed}");
    });
}

#[test]
fn the_checker_accepts_every_line_of_every_formula() {
    for_each_certificate(400, |path, _, sample| {
        let rejection = zombie_fences_checker::verify(path, OsStr::new("/no/veripb")).unwrap_err();
        assert_eq!(rejection.flaw, Flaw::NoChecker, "{rejection}, {sample}");
    });
}

#[test]
#[ignore = "needs VeriPB: .ci/proofs"]
fn veripb_accepts_every_proof() {
    for_each_certificate(3000, |path, claim, sample| {
        let verification = certificates::verify(path);
        assert_eq!(verification.claim().ok(), Some(claim), "{verification}, {sample}");
    });
}

#[test]
#[should_panic(expected = "a loop that the answer denies")]
fn a_false_claim_gets_no_proof() {
    _ = super::certify(
        &Board::blank(3, 3).unwrap(),
        None,
        Denial::Longer(14),
        &Budget::new(&NO_LIMITS),
    );
}

#[test]
fn a_proof_that_outgrows_the_memory_is_left_out() {
    let board = Board::blank(60, 60).unwrap();
    let certify =
        |mib: usize| board.query().limits(&Limits::new().memory(mib << 20)).certify_longest();
    let (answer, certificate) = certify(4);
    assert_eq!((answer.bound(), certificate.stop()), (Some(3720), Some(Stop::Memory)));
    assert_eq!((certificate.formula(), certificate.proof()), (None, None));
    assert_eq!(certify(32).1.stop(), None);
}
