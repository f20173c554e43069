//! At a limit the answer is `Limit`, and what it says is true: running out never reads as a verdict.
//!
//! An easy board may be answered before a limit is first polled, so most of these tests accept a
//! right verdict too. Boards far too large to finish show that the limits do stop the work.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use testkit::Grid;
use zombie_fences::format::Json;
use zombie_fences::{Board, Cancel, Limits, Longest, Progress, Solution, Stop};

use crate::case;
use crate::longest::proved;

fn cancelled() -> Limits {
    let cancel = Cancel::new();
    cancel.cancel();
    Limits::new().cancel(cancel)
}

/// Limits that are spent from the start.
fn spent() -> [(Limits, Stop); 3] {
    [
        (cancelled(), Stop::Cancelled),
        (Limits::new().time(Duration::ZERO), Stop::Time),
        (Limits::new().memory(0), Stop::Memory),
    ]
}

/// Those, and limits that run out at all stages of the work.
fn tight() -> Vec<(Limits, Stop)> {
    let time = [30, 300, 3000]
        .map(|micros| (Limits::new().time(Duration::from_micros(micros)), Stop::Time));
    let memory = [4, 32, 256].map(|kib| (Limits::new().memory(kib << 10), Stop::Memory));
    [spent(), time, memory].concat()
}

fn boards(seed: u64) -> impl Iterator<Item = (Board, Grid)> {
    case::grids(seed, 5..=8, 6..=24).take(50).map(|grid| (case::board(&grid), grid))
}

/// Has loops, and needs much search to find one.
fn huge_board() -> Board {
    case::board(&testkit::planted(120, 120, 0.35, 1.3, &mut testkit::seeded(30)))
}

#[test]
fn solving_a_huge_board_stops_at_each_limit() {
    let board = huge_board();
    for (limits, expected) in spent() {
        let query = board.query().limits(&limits);
        assert!(
            matches!(query.solve(), Solution::Limit { stop, .. } if stop == expected),
            "{expected}"
        );
        assert_eq!(query.shared_marks(), Err(expected));
        assert_eq!(query.loops().take(2).collect::<Vec<_>>(), [Err(expected)]);
    }
}

#[test]
fn the_longest_loop_of_a_huge_board_stops_at_each_limit() {
    let board = huge_board();
    for (limits, expected) in spent() {
        let answer = board.query().limits(&limits).longest();
        assert!(matches!(answer, Longest::Limit { stop, .. } if stop == expected), "{expected}");
    }
}

#[test]
fn longest_brackets_the_truth() {
    for (board, grid) in boards(31) {
        let truth = proved(&board.longest());
        for (limits, expected) in tight() {
            let answer = board.query().limits(&limits).longest();
            let right = match answer {
                Longest::Limit { bound, stop, .. } => {
                    stop == expected && answer.length() <= truth && truth <= Some(bound)
                }
                _ => answer.length() == truth,
            };
            assert!(right, "{answer:?} for {grid:?}, whose longest loop is {truth:?}");
        }
    }
}

#[test]
fn solve_gives_the_true_verdict_or_none() {
    for (board, grid) in boards(32) {
        let truth = board.solve();
        for (limits, expected) in tight() {
            let answer = board.query().limits(&limits).solve();
            let right = match answer {
                Solution::Limit { stop, .. } => stop == expected,
                Solution::Multiple(..) => matches!(truth, Solution::Multiple(..)),
                _ => answer == truth,
            };
            assert!(right, "{answer:?} for {grid:?}, not {truth:?}");
        }
    }
}

#[test]
fn shared_marks_are_whole_or_withheld() {
    for (board, grid) in boards(33).take(20) {
        let truth = board.query().shared_marks();
        for (limits, expected) in tight() {
            let answer = board.query().limits(&limits).shared_marks();
            assert!(answer == truth || answer == Err(expected), "{answer:?} for {grid:?}");
        }
    }
}

#[test]
fn cancelling_ends_the_loops_with_an_error() {
    let (board, cancel) = (Board::blank(8, 8).unwrap(), Cancel::new());
    let limits = Limits::new().cancel(cancel.clone());
    let mut loops = board.query().limits(&limits).loops();
    assert!(loops.by_ref().take(10).all(|item| item.is_ok()));
    cancel.cancel();
    assert_eq!(loops.by_ref().take(100_000).find_map(Result::err), Some(Stop::Cancelled));
    assert_eq!(loops.next(), None);
}

#[test]
fn progress_can_cancel_and_is_true() {
    let (cancel, reports) = (Cancel::new(), Arc::new(Mutex::new(Vec::new())));
    let (switch, log) = (cancel.clone(), Arc::clone(&reports));
    let limits = Limits::new().cancel(cancel).on_progress(move |progress| {
        log.lock().unwrap().push(progress);
        switch.cancel();
    });
    let answer = huge_board().query().limits(&limits).longest();
    assert!(matches!(answer, Longest::Limit { stop: Stop::Cancelled, .. }));
    for progress in reports.lock().unwrap().iter() {
        let Progress::Longest { length, bound, .. } = *progress else { panic!("{progress:?}") };
        assert!(length <= answer.length() && answer.bound() <= Some(bound), "{progress:?}");
    }
}

#[test]
fn ample_limits_and_threads_change_no_answer() {
    let limits =
        Limits::new().time(Duration::MAX).memory(usize::MAX).threads(3).cancel(Cancel::new());
    for (board, grid) in boards(34) {
        let query = board.query().limits(&limits);
        assert_eq!(proved(&query.longest()), proved(&board.longest()), "{grid:?}");
        let verdicts = [query.solve(), board.solve()].map(|answer| std::mem::discriminant(&answer));
        assert_eq!(verdicts[0], verdicts[1], "{grid:?}");
    }
}

#[test]
fn a_question_gives_its_memory_back() {
    let limits = Limits::new().memory(16 << 20);
    let board = case::board(&testkit::planted(7, 12, 0.3, 1.3, &mut testkit::seeded(35)));
    let truth = proved(&board.longest());
    for _ in 0..500 {
        assert_eq!(proved(&board.query().limits(&limits).longest()), truth);
    }
}

#[test]
fn steps_are_the_same_whether_kept_handed_over_or_written() {
    for (board, _) in boards(31).take(12) {
        let (query, mut steps, mut text) = (board.query(), Vec::new(), Vec::new());
        let whole = query.explain();
        let solution = query
            .explain_each(|step| {
                steps.push(step);
                Ok::<_, ()>(())
            })
            .unwrap();
        assert_eq!((&solution, &steps[..]), (whole.solution(), whole.steps()));
        assert_eq!(Json::new(&board).write_explanation(query, &mut text).unwrap(), solution);
        assert_eq!(text, Json::new(&board).explanation(&whole).to_string().as_bytes());
    }
}

#[test]
fn no_step_is_handed_over_after_an_error_or_a_cancel() {
    let (board, cancel, mut steps) = (Board::parse("33\n--").unwrap(), Cancel::new(), 0);
    let limits = Limits::new().cancel(cancel.clone());
    let query = board.query().limits(&limits);
    assert_eq!(
        query.explain_each(|step| Err(step.text)),
        Err(query.explain().steps()[0].text.clone())
    );
    let solution = query.explain_each(|_| {
        steps += 1;
        cancel.cancel();
        Ok::<_, ()>(())
    });
    assert!(steps == 1 && matches!(solution, Ok(Solution::Limit { stop: Stop::Cancelled, .. })));
}

#[test]
fn a_small_board_never_asks_for_the_size_of_its_limits() {
    let limits = Limits::new().memory_with(|| unreachable!()).threads_with(|| unreachable!());
    assert_eq!(Board::blank(6, 6).unwrap().query().limits(&limits).longest().length(), Some(48));
}
