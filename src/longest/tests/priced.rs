//! The prices alone, and the guided sweep alone, against the plain sweep.

use crate::answer::Longest;
use crate::board::Loop;
use crate::budget::{Budget, Limits};
use crate::grid::{Cycle, Tariff};
use crate::longest::longest;
use crate::prices::Pricer;
use crate::sweep::guided::{Breadth, GuidedSweep, Setup};
use crate::sweep::heading::Heading;
use crate::testing::{NO_LIMITS, Sample};

const AMPLE: Breadth = Breadth { exact: usize::MAX, beam: usize::MAX };

/// A question to one board: is there a loop of `shortest` walls or more?
struct Question<'a> {
    sample: &'a Sample,
    budget: &'a Budget<'a>,
    shortest: usize,
}

impl Question<'_> {
    fn answer(&self) -> Option<usize> {
        self.sample.longest.filter(|&longest| longest >= self.shortest)
    }

    /// The tariff after a few rounds, each with its bound checked.
    fn tariff(&self) -> Tariff {
        let Question { sample, budget, shortest } = *self;
        let mut pricer = Pricer::new(&sample.grid, sample.seed % 5 > 0, budget).unwrap();
        for _ in 0..sample.seed % 4 + 1 {
            pricer.improve(shortest.max(sample.grid.least_length())).unwrap();
            assert!(pricer.bound() >= self.answer().unwrap_or(0), "{sample}");
        }
        pricer.improve_tariff().unwrap();
        pricer.tariff()
    }

    /// Checks every bound on the way, and that it is exact if it kept every state. Returns whether
    /// it did.
    fn sweep(&self, tariff: &Tariff, setup: Setup) -> bool {
        let Question { sample, budget, shortest } = *self;
        let mut sweep = GuidedSweep::new(&sample.grid, tariff, shortest, setup, budget).unwrap();
        let wanted = self.answer().unwrap_or(0);
        while !sweep.is_over() {
            assert!(sweep.bound() >= wanted, "{setup:?}, {sample}");
            sweep.step(shortest).unwrap();
        }
        let verify = |best: Cycle| Loop::verified(&sample.board, &sample.marks, best.posts());
        let best = sweep.best().map(|best| verify(best).length()).filter(|&it| it >= shortest);
        assert!(sweep.bound() >= wanted || best == self.answer(), "{setup:?}, {sample}");
        let is_exact = sweep.dropped().count() == 0;
        assert!(
            !is_exact || best == self.answer() && sweep.bound() < shortest,
            "{setup:?}, {sample}"
        );
        is_exact
    }
}

/// The seed picks the heading, the threads, how many debts are kept, and whether the sweep is told
/// nothing, a little less than the answer, the answer or more. Returns whether a beam dropped states.
pub fn check(sample: &Sample) -> bool {
    let (seed, longest) = (sample.seed as usize, sample.longest.unwrap_or(0));
    let limits = Limits::new().threads(1 + seed % 3);
    // Told nothing, it is as slow as the plain sweep, so that is left to small boards.
    let least = if sample.board.cells().len() <= 35 { 0 } else { longest.saturating_sub(6) };
    let lengths = [least, longest.saturating_sub(2), longest, longest, longest + 2];
    let shortest = lengths[seed / 5 % 5].max(4);
    let question = Question { sample, budget: &Budget::new(&limits), shortest };
    let (tariff, heading) = (question.tariff(), Heading::all()[seed / 4 % 4]);
    let most_entries = [1 << 40, 8 << heading.size(sample.grid.layout).1, 0][seed / 16 % 3];
    let setup = Setup { heading, most_entries, breadth: AMPLE };
    assert!(question.sweep(&tariff, setup));
    let breadth = Breadth { exact: seed % 47, beam: 1 + seed % 13 };
    !question.sweep(&tariff, Setup { breadth, ..setup })
}

#[test]
fn prices_and_guided_sweeps_agree_with_the_plain_sweep() {
    let beams = (0..600).filter(|&seed| check(&Sample::varied(seed, 1..=7, 1..=9))).count();
    assert!(beams > 50, "{beams}");
}

/// Half the headings run across the long side, where a state fills its word and bundles are many
/// enough to be shared out. The plain sweep referees from the short side.
#[test]
fn guided_sweeps_agree_at_their_full_width() {
    for seed in (0..48).map(|index| 4 * index + index % 3) {
        check(&Sample::varied(seed, 2..=4, 18..=20));
    }
}

/// Windows are off and the search has little say, so that the others have work to do.
const HEAVY: &str = "tables=0,sweep=0,windows=0,cores=1,heavy-after=0,helpers-after=0";

#[test]
fn each_heavy_tactic_wins_races() {
    let mut credits = Vec::new();
    for sample in (0..150).map(|seed| Sample::varied(seed, 8..=9, 8..=11)) {
        let more = ["breadth=16", "joined=0", "guided=0"][sample.seed as usize % 3];
        let tuning = format!("{HEAVY},{more}").parse().unwrap();
        let (answer, stats) = longest(&sample.board, &sample.marks, &NO_LIMITS, &tuning);
        assert_eq!((answer.length(), answer.bound()), (sample.longest, sample.longest), "{sample}");
        credits.push((stats.loop_by, stats.bound_by));
    }
    assert!(credits.iter().any(|&(loop_by, _)| loop_by == Some("guided")));
    for name in ["guided", "prices"] {
        assert!(credits.iter().any(|&(_, bound_by)| bound_by == name), "{name}");
    }
}

#[test]
fn heavy_tactics_never_turn_an_answer_into_a_memory_limit() {
    let [light, heavy] = [",prices=0", ""].map(|more| format!("{HEAVY}{more}").parse().unwrap());
    let mut tried = 0;
    for sample in (0..25).map(|seed| Sample::varied(seed, 8..=9, 8..=10)) {
        let ask = |limits, tuning| longest(&sample.board, &sample.marks, &limits, tuning).0;
        if matches!(ask(Limits::new().memory(300 << 10), &light), Longest::Limit { .. }) {
            continue;
        }
        for (kib, threads) in [(600, 1), (900, 2), (1300, 1), (1800, 3), (2500, 1), (4000, 2)] {
            let answer = ask(Limits::new().memory(kib << 10).threads(threads), &heavy);
            assert_eq!(
                (answer.length(), answer.bound()),
                (sample.longest, sample.longest),
                "{sample}"
            );
        }
        tried += 1;
    }
    assert!(tried > 10, "{tried}");
}
