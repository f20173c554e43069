//! The race itself: turns, helpers, memory and reports. Where it matters who does what and when,
//! the tactics are made for the test.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;
use std::time::Duration;

use crate::answer::Longest;
use crate::board::{Board, Marks};
use crate::budget::{Budget, Lease, Limits, Progress, Stop};
use crate::longest::tactic::{Effort, Field, Profile, Tactic, Threads, Turn};
use crate::longest::{Problem, Stats, TACTICS, Tuning, longest};
use crate::testing::{NO_LIMITS, Sample};

const MIB: usize = 1 << 20;

/// A tactic that is a function of the field, a lease of its own and the number of its turn.
struct Scripted<'a> {
    field: Field<'a>,
    memory: Lease<'a>,
    turns: usize,
    script: fn(Field, &mut Lease, usize) -> Result<Turn, Stop>,
}

impl Tactic for Scripted<'_> {
    fn advance(&mut self, _: Effort) -> Result<Turn, Stop> {
        thread::yield_now();
        self.turns += 1;
        (self.script)(self.field, &mut self.memory, self.turns)
    }
}

macro_rules! scripted {
    ($name:literal, $threads:ident, $script:expr) => {
        Profile {
            name: $name,
            share: |_| 1,
            is_complete: true,
            is_heavy: false,
            threads: Threads::$threads,
            new: |field| {
                Ok(Box::new(Scripted {
                    field,
                    memory: field.budget.memory(),
                    turns: 0,
                    script: $script,
                }))
            },
        }
    };
}

const WORKED: Result<Turn, Stop> = Ok(Turn::Worked(1000));

/// Ends the race, by a claim that is false and that nothing here checks.
fn settle(field: Field) -> Result<Turn, Stop> {
    field.standing.cap(0);
    WORKED
}

fn eager() -> Tuning {
    "helpers-after=0".parse().unwrap()
}

/// The time limit is only there so that a fault fails the test and does not hang it.
fn threads(threads: usize) -> Limits {
    Limits::new().threads(threads).time(Duration::from_secs(60))
}

fn race(tactics: &[Profile], limits: &Limits) -> (Longest, Stats) {
    let (board, marks) = (&Board::blank(8, 8).unwrap(), &Marks::new());
    Problem { board, marks, tactics, tuning: &eager() }.solve(&Budget::new(limits))
}

fn teams_at_work(field: Field) -> usize {
    field.roster.seat(field.team).1
}

#[test]
fn a_tactic_that_is_done_gets_no_more_turns_and_an_idle_one_no_credit() {
    let brief = scripted!("brief", FirstTeam, |_, memory, _| {
        memory.resize(MIB)?;
        Ok(Turn::Done(7))
    });
    let idle = scripted!("idle", FirstTeam, |_, _, _| Ok(Turn::Idle));
    let steady = scripted!("steady", FirstTeam, |field, memory, turn| {
        memory.resize(MIB)?;
        if turn == 50 { settle(field) } else { WORKED }
    });
    let (answer, stats) = race(&[brief, idle, steady], &threads(1).memory(3 * MIB / 2));
    let work = Vec::from_iter(stats.tactics.iter().map(|it| (it.name, it.turns, it.work)));
    assert_eq!((answer, stats.bound_by), (Longest::NoLoop, "steady"));
    assert_eq!(work, [("brief", 1, 7), ("steady", 50, 50_000)]);

    let (answer, _) = race(&[brief, idle], &NO_LIMITS);
    assert_eq!(answer, Longest::Limit { best: None, bound: 80, stop: Stop::Time });
}

#[test]
fn helpers_give_way_when_the_first_team_lacks_memory() {
    static IS_TAKEN: OnceLock<()> = OnceLock::new();
    let hungry = scripted!("hungry", EachTeam, |field, memory, _| {
        if field.team > 0 {
            memory.resize(MIB)?;
            IS_TAKEN.get_or_init(|| ());
        } else if IS_TAKEN.get().is_some() {
            memory.resize(5 * MIB / 2)?;
            return settle(field);
        }
        WORKED
    });
    let (answer, stats) = race(&[hungry], &threads(2).memory(3 * MIB));
    assert_eq!((answer, stats.threads), (Longest::NoLoop, 2));
}

#[test]
fn heavy_tactics_give_way_when_the_complete_one_lacks_memory() {
    let hog = scripted!("hog", FirstTeam, |_, memory, _| memory.resize(2 * MIB).and(WORKED));
    let hog = Profile { is_complete: false, is_heavy: true, ..hog };
    let late = scripted!("late", FirstTeam, |field, memory, turn| {
        if turn < 2000 { WORKED } else { memory.resize(2 * MIB).and_then(|()| settle(field)) }
    });
    let (answer, stats) = race(&[late, hog], &threads(1).memory(3 * MIB));
    assert_eq!((answer, stats.tactics.len()), (Longest::NoLoop, 2));
}

#[test]
fn a_heavy_tactic_leaves_some_memory_to_the_others() {
    let hog = scripted!("hog", FirstTeam, |field, memory, _| {
        assert!(memory.resize(15 * MIB).is_err() && memory.resize(13 * MIB).is_ok());
        settle(field)
    });
    let light = scripted!("light", FirstTeam, |_, memory, _| {
        assert!(memory.resize(15 * MIB).is_ok() && memory.resize(0).is_ok());
        WORKED
    });
    let (_, stats) =
        race(&[light, Profile { is_heavy: true, ..hog }], &threads(1).memory(16 * MIB));
    assert_eq!(stats.bound_by, "hog");
}

#[test]
fn a_race_that_helpers_led_out_of_memory_is_run_again_alone() {
    let misled = scripted!("misled", EachTeam, |field, _, turn| match field.team {
        0 if turn == 1 && teams_at_work(field) == 1 => settle(field),
        0 => Err(Stop::Memory),
        _ => WORKED,
    });
    let (answer, stats) = race(&[misled], &threads(2));
    assert_eq!((answer, stats.threads), (Longest::NoLoop, 1));
}

#[test]
fn more_threads_never_turn_an_answer_into_a_memory_limit() {
    let mut helped = 0;
    for sample in (0..40).map(|seed| Sample::new(seed, 8..=9, 8..=12)) {
        let ask = |limits: Limits| longest(&sample.board, &sample.marks, &limits, &eager());
        let fits =
            |&bytes: &usize| !matches!(ask(threads(1).memory(bytes)).0, Longest::Limit { .. });
        let least = (3..).map(|step| step << 15).find(fits).unwrap();
        let (answer, stats) = ask(threads(3).memory(least));
        assert!(!matches!(answer, Longest::Limit { .. }), "{least} bytes, {sample}");
        assert_eq!(answer.length(), sample.longest, "{sample}");
        helped += usize::from(stats.threads > 1);
    }
    assert!(helped > 10, "{helped}");
}

#[test]
fn a_helper_that_cannot_start_changes_nothing() {
    let mut tuning = eager();
    tuning.helper_stack = Some(usize::MAX / 4);
    let mut with_cores = 0;
    for sample in (0..60).map(|seed| Sample::new(seed, 8..=9, 8..=12)) {
        let [alone, shared] =
            [1, 3].map(|count| longest(&sample.board, &sample.marks, &threads(count), &tuning));
        assert_eq!(alone, shared, "{sample}");
        with_cores +=
            usize::from(alone.1.tactics.iter().any(|it| it.name == "cores" && it.turns > 4));
    }
    assert!(with_cores > 5, "{with_cores}");
}

#[test]
fn a_helper_that_retires_gives_up_its_seat_and_is_not_replaced() {
    let frail = scripted!("frail", EachTeam, |field, _, _| match field.team {
        0 if teams_at_work(field) == 1 && field.budget.spare_thread().is_some() => settle(field),
        0 => WORKED,
        _ => Err(Stop::Memory),
    });
    let (answer, stats) = race(&[frail], &threads(2));
    assert_eq!((answer, stats.threads), (Longest::NoLoop, 2));
}

#[test]
fn a_tactic_can_have_all_the_threads_for_its_turns() {
    let light = scripted!("light", EachTeam, |field, _, _| {
        assert!(field.team > 0 || teams_at_work(field) == 3);
        WORKED
    });
    let heavy = scripted!("heavy", AllAtOnce, |field, _, turn| {
        let spare = Vec::from_iter(std::iter::from_fn(|| field.budget.spare_thread()));
        assert_eq!((field.team, teams_at_work(field), spare.len()), (0, 1, 2));
        if turn == 20 { settle(field) } else { WORKED }
    });
    let (answer, stats) = race(&[light, heavy], &threads(3));
    assert_eq!((answer, stats.threads), (Longest::NoLoop, 3));
}

#[test]
fn a_panic_in_any_team_ends_the_race() {
    let in_first = scripted!("first", EachTeam, |field, _, _| {
        assert!(field.team > 0, "on purpose");
        WORKED
    });
    let in_helper = scripted!("helper", EachTeam, |field, _, _| {
        assert!(field.team != 1, "on purpose");
        WORKED
    });
    for tactic in [in_first, in_helper] {
        // With no time limit, a team that played on would never end.
        let limits = Limits::new().threads(3);
        let panic = catch_unwind(AssertUnwindSafe(|| race(&[tactic], &limits))).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"on purpose"));
    }
}

#[test]
fn a_slow_report_holds_up_no_other_team() {
    static HAS_CAPPED: OnceLock<mpsc::Sender<()>> = OnceLock::new();
    let (sender, receiver) = mpsc::channel();
    HAS_CAPPED.get_or_init(|| sender);
    let capper = scripted!("capper", EachTeam, |field, _, _| {
        if field.team == 0 {
            field.standing.cap(60);
        } else if field.standing.local_bound() == 60 {
            field.standing.cap(0);
            HAS_CAPPED.get().unwrap().send(()).unwrap();
        }
        WORKED
    });
    let shared = Arc::new(std::sync::Mutex::new((receiver, Vec::new())));
    let log = Arc::clone(&shared);
    let limits = threads(2).on_progress(move |progress| {
        let Progress::Longest { bound, .. } = progress else { return };
        let (receiver, bounds) = &mut *log.try_lock().expect("reports come one at a time");
        if bound == 60 {
            receiver.recv_timeout(Duration::from_secs(60)).expect("the helper goes on");
        }
        bounds.push(bound);
    });
    assert_eq!(race(&[capper], &limits).0, Longest::NoLoop);
    assert_eq!(shared.lock().unwrap().1, [60, 0]);
}

#[test]
fn any_one_thing_can_be_switched_off() {
    let names = TACTICS.iter().map(|tactic| tactic.name);
    let samples = Vec::from_iter((0..60).map(|seed| Sample::new(seed, 2..=8, 7..=9)));
    let stats = |text: &str| {
        let tuning = text.parse().unwrap();
        Vec::from_iter(samples.iter().map(|sample| {
            let (answer, stats) = longest(&sample.board, &sample.marks, &NO_LIMITS, &tuning);
            assert_eq!(answer.bound(), sample.longest, "{text}, {sample}");
            assert_eq!(answer.length(), sample.longest, "{text}, {sample}");
            assert_eq!(stats.loop_by.is_some(), sample.longest.is_some(), "{text}, {sample}");
            stats
        }))
    };
    let usual = stats("");
    for name in names {
        let without = stats(&format!("{name}=0"));
        assert!(without.iter().flat_map(|it| &it.tactics).all(|it| it.name != name), "{name}");
    }
    for switch in ["tables", "forced", "corners", "harden", "shrink"] {
        assert_ne!(stats(&format!("{switch}=0")), usual, "{switch}");
    }
    for bad in ["cores", "cores=x", "cores=65", "luck=1"] {
        assert!(bad.parse::<Tuning>().is_err(), "{bad}");
    }
}
